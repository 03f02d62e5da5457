//! C45, C46: cards and the diet.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::{Game, Side};

use crate::driver::*;
use crate::fixture::*;

impl Played {
    /// As if the house had drawn them.
    pub(crate) fn holding(&mut self, house: Side, cards: &[&str]) -> &mut Played {
        for id in cards {
            let card = IntrigueId(self.setup.intrigues.iter().position(|card| card.id == *id).unwrap() as u16);
            for event in [CampaignEvent::IntrigueDrawn { house }, CampaignEvent::IntrigueSeen { house, card }] {
                self.game.apply(&event);
                self.events.push(event);
            }
        }
        self
    }
}

fn at_market() -> Played {
    besieged(court(), "raise blueburg knights 10 with blue1")
}

#[test]
fn c45_a_card_is_drawn_for_an_opportunity_and_by_the_poorest_house_at_the_diet() {
    let mut game = in_the_middle(court(), "knights 25 with red1");
    let held = |game: &Played| [REDS, BLUES, GREENS].map(|house| game.board()[house].cards);
    assert_eq!(held(game.play("marry reds-1 heiress red1")), [1, 0, 0]);
    assert_eq!(held(game.asked(February, REDS, Question::Diet)), [1, 0, 1]);
    assert!(game.consult(REDS, "cards").contains("You receive 9,000 marks. Play it at the diet."));
}

#[test]
fn c45_a_card_needs_its_moment_and_its_target_and_one_is_played_in_a_month() {
    let mut game = start(court());
    game.refuses("play ban on blues", "C45", "do not hold").holding(REDS, &["silver", "ban", "knights", "mercenaries"]);
    game.refuses("play silver", "C45", "only at the diet").refuses("play ban", "C45", "needs a rival house");
    game.play("truce greens; accept").refuses("play ban on greens", "C45", "truce");
    game.play("play knights; raise redburg knights 340 with red1").refuses("play ban on blues", "C45", "no more");
    game.turn(May, REDS).refuses("play mercenaries", "C45", "only in April").play("play Ban on the Blues");
    assert_eq!(
        (game.worth(BLUES), game.board()[BLUES].demoralised, game.board().regard(BLUES, REDS)),
        (94_000, true, -2)
    );
    let before = game.asked(February, REDS, Question::Diet).worth(REDS);
    assert_eq!(game.play("play silver").worth(REDS), before + 9000);
    game.ledger();
}

#[test]
fn c45_a_gate_takes_the_place_as_the_armys_action_and_a_mine_never_does() {
    let mut game = at_market();
    game.turn(May, BLUES).holding(REDS, &["gate", "mine"]).turn(June, REDS);
    assert_eq!(game.preview(REDS, "play gate on market")["counts"], true);
    game.play("play gate on market");
    assert_eq!((game.holder("market"), game.army("reds-1").map(|it| it.acted && it.success)), (Some(REDS), Some(true)));

    let mut game = at_market();
    assert_eq!(game.holding(REDS, &["mine"]).turn(June, REDS).play("play mine on market").steps("market"), Some(2));
    let mut game = at_market();
    game.play("terms market").holding(REDS, &["gate"]).turn(June, REDS).refuses("play gate market", "C35", "yield");
}

#[test]
fn c45_sickness_and_desertion_thin_an_army_which_is_still_paid_for_the_month() {
    for (card, knights, pikemen) in [("sickness", 160, 1200), ("desertion", 200, 1350)] {
        let mut game = at_market();
        let army = game.holding(BLUES, &[card]).play(&format!("play {card} on reds-1")).army("reds-1").unwrap();
        assert_eq!((army.troops, army.reckoned().rate()), (Troops { knights, pikemen, ..Troops::NONE }, Marks(17_500)));
    }
}

#[test]
fn c45_cards_that_change_the_map() {
    let mut game = start(court());
    game.holding(REDS, &["homage", "masons"]).holding(BLUES, &["revolt", "robbers"]);
    game.refuses("play homage on keep", "C45", "no vote").play("play homage on bridge; end");
    assert_says(&game.preview(BLUES, "play revolt on bridge")["detail"], &["the Reds lose 10,000 marks"]);
    assert_says(&game.preview(BLUES, "play robbers on redport")["detail"], &["the Reds lose 20,000 marks"]);
    game.refuses("play revolt on redport", "C45", "conquest").play("play revolt on bridge");
    assert_eq!(game.holder("bridge"), None);
    game.turn(May, REDS).play("play masons on redburg").turn(May, BLUES).play("play robbers on redburg");
    assert_eq!((game.board().works_at(fortress("redburg")), game.board().revenue(REDS).income), (1, Marks(20_000)));
}

#[test]
fn c45_poison_escape_and_a_spy() {
    let mut game = with_a_captive(court());
    game.holding(REDS, &["poison", "spy"]).holding(BLUES, &["escape"]);
    game.refuses("play poison on blue1", "C45", "at home").play("play poison on blue3; roll 4");
    game.turn(June, BLUES).play("play escape on blue1");
    assert_eq!(["blue3", "blue1"].map(|it| game.person(it).whereabouts), [Whereabouts::Dead, Whereabouts::Home]);
    game.turn(July, REDS).play("play spy on blues");
    let known = [REDS, GREENS].map(|viewer| game.game.view(Some(viewer)).task_of(BLUES).map(|task| task.kind));
    assert_eq!(known, [Some(TaskKind::Wealth), None]);
}

#[test]
fn c45_the_cards_that_were_played_return_when_the_deck_runs_out() {
    let mut setup = court();
    setup.intrigues.truncate(2);
    let mut game = start(setup);
    assert_eq!(game.holding(REDS, &["knights"]).play("play knights").board().cards_left(), 1);
    assert_eq!(game.holding(BLUES, &["silver"]).board().cards_left(), 1);
}

#[test]
fn c46_each_house_is_asked_once_in_a_winter_and_may_build_and_seal_gifts() {
    let mut game = start(court());
    game.pass_until(|game| game.board().date.month >= December);
    let mut asked = Vec::new();
    while game.board().date.year == 1 {
        asked.push((game.board().date.month, game.question().unwrap()));
        game.play(if asked.len() == 1 { "fortify redburg; study red1; gifts keep 500" } else { "end" });
    }
    assert_eq!(asked, [REDS, BLUES, GREENS].map(|house| (February, (house, Question::Diet))));
    game.logs("the lord of keep for the Reds");
    assert_eq!(game.board().works_at(fortress("redburg")), 1);

    let mut setup = court();
    setup.rules.election.from_year = 2;
    start(setup).asked(February, REDS, Question::Diet).refuses("gifts keep 5", "C46", "where the electors vote");
}
