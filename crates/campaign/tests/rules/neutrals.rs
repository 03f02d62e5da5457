//! C37: battles against men of no house.

use std::sync::Arc;

use michaelmas_campaign::*;
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::session::{Giver, Session, Start, verify};
use michaelmas_game::{Awaiting, Game, View};
use rand::SeedableRng;

use crate::driver::*;
use crate::fixture::*;

fn in_a_feud() -> Played {
    let mut game = in_the_middle(war(), &format!("{HOST} with red1"));
    game.play("feud reds-1 quarrel");
    game
}

/// Enters a result, which nobody is asked to confirm.
fn settle<'a>(game: &'a mut Played, winner: &str, lost: [u8; 2], fates: &str) -> &'a mut Played {
    let line = game.play("method tabletop").result_line(winner, lost);
    game.play(&format!("{line} {fates}"))
}

#[test]
fn c37_a_feud_is_a_battle_against_its_men_which_nobody_joins() {
    let mut game = start(war());
    game.play(&format!("raise redburg {HOST} with red1; raise redburg knights 100 with red2")).turn(Month::May, REDS);
    game.play("march reds-1 middle; march reds-2 middle; feud reds-1 quarrel");
    let neutrals = game.board().engagement.as_ref().unwrap().neutrals.unwrap();
    assert_eq!((neutrals.troops.counts(), game.question()), ([100, 540, 360, 0], Some((REDS, Question::Method))));
}

#[test]
fn c37_a_feud_that_is_won_brings_its_ally_and_a_success_but_no_prestige_for_a_battle() {
    let mut game = in_a_feud();
    settle(&mut game, "reds", [1, 5], "").logs("are allied to the lords of Bridge");
    let army = game.army("reds-1").unwrap();
    assert_eq!((army.success, army.lost.men(), game.board()[REDS].battles_won), (true, 61, 0));
}

#[test]
fn c37_an_army_that_does_not_win_falls_back_and_loses_nobody_captive() {
    for (winner, lost) in [("draw", 1), ("challengers", 12)] {
        let mut game = in_a_feud();
        settle(&mut game, winner, [lost, 0], "captured red1").logs("The Reds fail to win the battle");
        assert_eq!((game.area_of("reds-1"), game.board()[REDS].demoralised), ("west", false));
        assert!(!game.person("red1").is_captive() && game.board().alliances.is_empty());
    }
}

#[test]
fn c37_a_result_against_neutrals_must_agree_with_who_broke_and_may_be_left_for_the_screen() {
    let mut game = in_a_feud();
    game.play("method tabletop");
    let [lost, won] = [game.result_line("reds", [8, 0]), game.result_line("draw", [0, 5])];
    game.refuses(&lost, "B30", "you have not won").refuses(&won, "B30", "you have won").refusal("result blues");
    assert_eq!(game.play("pass; method fight").question(), Some((REDS, Question::Battle)));
}

#[test]
fn c37_a_neutral_city_falls_only_when_its_relief_is_beaten() {
    for (winner, holder, area) in [("reds", Some(REDS), "middle"), ("draw", None, "west")] {
        let mut game = before_the_city(war());
        game.play("end; roll 2");
        assert_eq!(game.board().engagement.as_ref().unwrap().neutrals.unwrap().troops.men(), 1250);
        settle(&mut game, winner, [1, 1], "");
        assert_eq!((game.holder("aachen"), game.steps("aachen"), game.area_of("reds-1")), (holder, None, area));
    }
}

#[test]
fn c37_a_houses_city_has_no_such_relief() {
    let mut setup = war();
    setup.houses[1].fiefs.push(fortress("aachen"));
    assert_eq!(before_the_city(setup).play("end; roll 2").holder("aachen"), Some(REDS));
}

#[test]
fn c37_a_house_may_resign_before_a_citys_relief_and_the_game_still_opens() {
    for (setup, lines) in [(war(), "resign"), (war_of_three(&[]), "method fight; resign")] {
        let mut game = before_the_city(setup);
        game.play("end; roll 6").play(lines);
        Campaign::restore(game.setup.clone(), game.game.snapshot()).unwrap();
        assert_eq!((game.holder("aachen"), &game.board().engagement), (None, &None));
    }
}

/// The reds have chosen to fight a feud move by move, and type their own dice.
fn at_the_table() -> Session<Campaign> {
    let (name, seats) = (String::from("test"), vec!["human".into(); 2]);
    let start = Start { scenario: name.clone(), title: name, seats, table_dice: true, seed: Seed::from_number(1) };
    let mut session = Session::<Campaign>::new(Arc::new(war()), start);
    for line in
        ["raise redburg knights 100 with red1", "end", "march reds-1 middle", "feud reds-1 riot", "method fight"]
    {
        while session.game().awaiting().side() == Some(BLUES) {
            session.give(Giver::Person(BLUES), "end").unwrap();
        }
        session.give(Giver::Person(REDS), line).unwrap();
    }
    session
}

#[test]
fn c37_a_person_cannot_give_the_neutrals_orders_but_may_give_free_ones_and_take_back_his_own() {
    let mut session = at_the_table();
    let before = session.game().board();
    session.give(Giver::Person(REDS), "ready").unwrap();
    for giver in [Giver::Person(REDS), Giver::SharedScreen(REDS), Giver::Person(BLUES)] {
        session.give(giver, "ready").unwrap_err();
    }
    session.give(Giver::Bot(REDS), "ready").unwrap();
    session.give(Giver::Person(REDS), "undo").unwrap();
    assert!(session.game().board() == before && !session.game().is_delegated());
    session.give(Giver::Person(REDS), "ready").unwrap();
    session.give(Giver::Person(REDS), "standing rerolls best").unwrap();
    session.give(Giver::Person(REDS), "resign").unwrap();
    assert_eq!(session.game().outcome().unwrap().winner, Some(BLUES));
}

#[test]
fn c37_a_person_types_only_his_own_dice_and_the_battle_opens_and_verifies() {
    let (mut session, mut rng) = (at_the_table(), BotRng::seed_from_u64(1));
    let (mut typed, mut for_neutrals) = (0, 0);
    while session.game().view(None).board().engagement.is_some() {
        let (game, is_theirs) = (session.game(), session.game().is_for_captain_alone());
        let line = match game.awaiting() {
            Awaiting::Throw { count, .. } => format!("roll{}", " 3".repeat(count.into())),
            _ => game.write(&game.view(Some(REDS)).sample(&mut rng)),
        };
        assert!(is_theirs == game.is_delegated() && !(is_theirs && line.starts_with("roll ")));
        typed += u64::from(line.starts_with("roll "));
        if is_theirs {
            session.give(Giver::Person(REDS), &line).unwrap_err();
            for_neutrals += 1;
            if for_neutrals == 5 {
                session = Session::open(&session.save(), Seed::from_number(0)).unwrap();
            }
        }
        session.give(if is_theirs { Giver::Bot(REDS) } else { Giver::Person(REDS) }, &line).unwrap();
    }
    assert!(typed > 0 && for_neutrals > 5);
    assert_eq!(verify::<Campaign>(&session.save()).unwrap().typed, typed);
}
