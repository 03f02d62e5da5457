//! What is foretold of the full game's orders. `forecast` holds random choices to it.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::{CampaignEvent as Event, *};

use crate::driver::*;
use crate::fixture::*;
use crate::sequel::Sequel;

/// Moments of [`crowded_war`] that random play seldom comes to.
pub(crate) fn starts() -> Vec<Campaign> {
    let defenders = "reserve abbey knights 200 with blue1 blue2; raise blueburg knights 100 with blue3";
    let siege = || besieged(crowded_war(), defenders);
    let [mut joint, mut beaten, mut sheltered] = [siege(), siege(), siege()];
    joint.play("relieve blues-1 market; pass");
    beaten.play("relieve blues-1 market; pass; pass").fight("reds", [1, 0], "");
    sheltered.play("relieve blues-1 market; pass; pass").fight("reds", [1, 0], "").play("accept");
    sheltered.turn(June, REDS).play("end; roll 2").turn(July, REDS);
    let mut sent = start(crowded_war());
    sent.play(&format!("raise redburg {HOST} with red1; send reds-1 blueburg; end; raise market {HOST} with blue1"));
    sent.turn(May, REDS);
    let mut seat = in_the_middle(crowded_war(), &format!("{HOST} with red1"));
    seat.turn(June, REDS).play("march reds-1 east; besiege reds-1 blueburg; roll 6").turn(July, REDS);
    let (city, captive) = (before_the_city(crowded_war()), with_a_captive(crowded_war()));
    let all = [start(crowded_war()), siege(), joint, beaten, sheltered, sent, seat, city, captive];
    all.iter().map(|played| played.game.clone()).collect()
}

pub(crate) const CHECKED: [&str; 9] =
    ["interception", "a sally", "a day set", "submission", "a sack", "works", "neutrals", "help", "a place given up"];

/// Holds a forecast against what follows the order when the dice are sixes. Gives what it could check.
pub(crate) fn check(given: &Sequel, order: &Order, forecast: &Forecast, case: &str) -> Vec<&'static str> {
    let after = given.clone().idle(6, |it| it.game.question().is_some());
    let (board, asked) = (after.board(), after.game.question().map(|(_, question)| question));
    let is_taken = after.has(|event| matches!(event, Event::FortressTaken { .. }));
    let effects = forecast.effects.iter().filter_map(|effect| match effect {
        Effect::War(effect) => Some(effect),
        _ => None,
    });
    // No army walks into an interception unwarned, unless another of its house's has moved before it.
    if let Some(Question::Intercept { army, enemy }) = asked
        && (order.army() == Some(enemy) || *order == Order::End && given.start.question().unwrap().0 == enemy.house)
    {
        let warns = |effect: &WarEffect| matches!(effect, WarEffect::MayBeIntercepted(able) if able.contains(&army));
        assert!(effects.clone().any(warns) || after.board().army(enemy).unwrap().moves > 1, "{case}");
    }
    let holds = |effect: &WarEffect| {
        let (what, holds) = match *effect {
            WarEffect::MayBeIntercepted(ref able) => match asked {
                Some(Question::Intercept { army, enemy }) if order.army() == Some(enemy) || able.contains(&army) => {
                    ("interception", able.contains(&army))
                }
                _ => return None,
            },
            WarEffect::Sally { won, failed, .. } => {
                let steps = |it: Sequel| {
                    it.events.into_iter().find_map(|event| match event {
                        Event::SallyMade { steps, .. } => Some(steps),
                        _ => None,
                    })
                };
                ("a sally", [6, 1].map(|score| steps(given.clone().throw(&[score]))) == [Some(won), Some(failed)])
            }
            WarEffect::Yields { fortress, month } => {
                let fallen = given.clone().idle(1, |it| it.board().besieger(fortress).is_none());
                let is_yielding =
                    |event: &Event| matches!(*event, Event::FortressTaken { fortress: it, .. } if it == fortress);
                let when = fallen.accounts(REDS).into_iter().find(|it| is_yielding(it.1)).map(|it| it.0);
                // The game may end, or the besieger disband, before the day.
                ("a day set", when? == month)
            }
            WarEffect::Submit(ref lesser) if is_taken => {
                let submits = |&place| {
                    after.has(|it| matches!(*it, Event::FortressSubmitted { fortress, .. } if fortress == place))
                };
                ("submission", lesser.iter().all(submits))
            }
            WarEffect::Sack { marks, .. } if is_taken => (
                "a sack",
                after.has(|event| matches!(*event, Event::SeatSacked { marks: taken, .. } if taken == marks)),
            ),
            WarEffect::Works { walls, garrison } => {
                let defences = board.defences(*board.works.last()?);
                ("works", (defences.walls, defences.garrison) == (walls, garrison))
            }
            WarEffect::Neutrals { neutrals, bases } => {
                let battle = board.engagement.as_ref().filter(|it| it.neutrals == Some(neutrals))?;
                (
                    "neutrals",
                    [REDS, BLUES].map(|side| battle.field.as_ref().unwrap().bases(side)) == bases.map(u16::from),
                )
            }
            WarEffect::Joins { round, .. } => {
                let helpers = board.engagement.as_ref()?.helpers.len();
                let laid_out =
                    after.clone().idle(1, |it| it.game.question().is_some_and(|it| it.1 == Question::Method));
                let field = laid_out.board().engagement.as_ref()?.field.clone()?;
                ("help", field.reserves[helpers - 1].round == round)
            }
            WarEffect::GivesUp(fortress) => (
                "a place given up",
                after.has(|it| matches!(*it, Event::FortressTaken { fortress: place, .. } if place == fortress)),
            ),
            _ => return None,
        };
        assert!(holds, "{what}: {case}");
        Some(what)
    };
    effects.filter_map(holds).collect()
}

#[test]
fn the_end_of_a_turn_tells_where_a_sent_army_goes_who_may_meet_it_and_what_it_besieges() {
    let mut game = start(war());
    game.play(&format!("raise redburg {HOST} with red1; send reds-1 market; end; raise market knights 90 with blue1"));
    let parts = ["marches on to Middle", "intercepted there by the Blues' 1st army (90 men)", "lays siege to Market"];
    assert_says(&game.turn(May, REDS).preview(REDS, "end")["detail"], &parts);
    assert_says(&before_the_city(war()).preview(REDS, "end")["detail"], &["only if you then beat its relief"]);
}

#[test]
fn an_army_that_is_sent_to_a_fortress_is_told_whether_it_counts_and_if_it_is_there_the_chances() {
    let game = in_the_middle(war(), &format!("{HOST} with red1"));
    assert_eq!(game.preview(REDS, "send reds-1 blueburg")["counts"], true);
    let [sent, ordered] = ["send", "besiege"].map(|verb| game.preview(REDS, &format!("{verb} reds-1 market")));
    assert_eq!(sent["detail"], ordered["detail"]);
}

#[test]
fn a_relief_is_told_the_bases_that_its_field_then_has() {
    let mut setup = war();
    setup.rules.war.knights_a_base = 5;
    let mut game = besieged(setup, "reserve abbey knights 300 with blue1");
    let detail = game.preview(BLUES, "relieve blues-1 market")["detail"].clone();
    let field = game.play("relieve blues-1 market; pass").board().engagement.as_ref().unwrap().field.clone().unwrap();
    let garrison: u16 = field.reserves[0].units.iter().map(|&it| u16::from(field.unit(it).formation.bases)).sum();
    let [relief, besieger] = [REDS, BLUES].map(|side| field.bases(side));
    assert_says(
        &detail,
        &[&format!("{besieger} bases against your {}", relief - garrison), "on your side with 1 base"],
    );
}
