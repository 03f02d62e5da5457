//! C44: princes' characters, their deaths, and the houses' strengths.

use michaelmas_battle::state::profile::Profile;
use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::Side;
use serde_json::Value;

use crate::driver::*;
use crate::fixture::*;

/// The second prince of a house has this character.
fn with(house: Side, command: u8, mark: Option<Trait>) -> Setup {
    let mut setup = court();
    setup.houses[house.index()].characters = vec![Character::ORDINARY, Character { command, mark }];
    setup
}

fn strong(strength: Strength) -> Setup {
    let mut setup = court();
    setup.houses[0].strength = Some(strength);
    setup
}

fn facing(setup: Setup, reds: &str) -> Played {
    let mut game = start(setup);
    game.play(&format!("raise redburg {HOST} with {reds}; end; raise market knights 100 with blue2"));
    game.play("standing interception never").turn(May, REDS).play("march reds-1 middle");
    game
}

/// Of the reds, as they take the field.
fn knights(setup: Setup, commanders: &str) -> Profile {
    let mut game = facing(setup, commanders);
    game.play("attack reds-1 blues-1; pass");
    game.board().engagement.as_ref().unwrap().field.as_ref().unwrap().units[0].profile
}

fn chance(choice: &Value) -> String {
    serde_json::from_value::<Fraction>(choice["chance"].clone()).unwrap().to_string()
}

#[test]
fn c44_the_best_commander_sets_the_armys_dice_on_the_table() {
    let plain = knights(court(), "red1 red2");
    let great = knights(with(REDS, 3, Some(Trait::Valiant)), "red1 red2");
    assert_eq!(great, Profile { discipline: plain.discipline.step_up(), morale: plain.morale.step_up(), ..plain });
    assert_eq!(knights(with(REDS, 1, Some(Trait::Valiant)), "red1 red2"), plain);
    assert_eq!(knights(with(REDS, 1, None), "red2"), Profile { discipline: plain.discipline.step_down(), ..plain });
    assert_eq!(knights(strong(Strength::Iron), "red1"), Profile { armour: plain.armour.step_up(), ..plain });
}

#[test]
fn c44_the_muster_says_who_would_lead() {
    let told = start(with(REDS, 3, Some(Trait::Wary))).preview(REDS, "raise redburg knights 5 with red1 red2");
    assert_says(&told["detail"], &["Red2 leads it: command 3, wary."]);
}

#[test]
fn c44_command_counts_in_a_storm_and_a_withdrawal() {
    let storm = |command| chance(&facing(with(REDS, command, None), "red2").preview(REDS, "storm reds-1 bridge"));
    assert_eq!([1, 2, 3].map(storm), ["7/12", "13/18", "5/6"]);
    let withdrawal = |command| {
        chance(&facing(with(BLUES, command, None), "red1").play("attack reds-1 blues-1").preview(BLUES, "withdraw"))
    };
    assert_eq!([1, 2, 3].map(withdrawal), ["1/6", "1/3", "1/2"]);
    let mut game = facing(with(BLUES, 2, Some(Trait::Valiant)), "red1");
    assert_eq!(game.play("attack reds-1 blues-1").question(), Some((REDS, Question::Method)));
}

#[test]
fn c44_the_wary_the_dreaded_the_swift_and_the_grasping_on_the_map() {
    let is_intercepted = |setup| {
        let mut game = start(setup);
        game.play(&format!("raise redburg {HOST} with red2; end; raise market knights 100 with blue1"));
        game.turn(May, REDS).play("march reds-1 middle").question() != Some((REDS, Question::Turn))
    };
    assert!(is_intercepted(court()) && !is_intercepted(with(REDS, 2, Some(Trait::Wary))));
    besieged(with(REDS, 3, Some(Trait::Dreaded)), "raise blueburg knights 9 with blue1").refuses(
        "sally market",
        "C44",
        "dreaded",
    );

    let mut setup = with(BLUES, 2, Some(Trait::Swift));
    setup.rules.defence.as_mut().unwrap().reach = 1;
    besieged(setup.clone(), "reserve abbey knights 200 with blue1").refuses("relieve blues-1 market", "C35", "too far");
    besieged(setup, "reserve abbey knights 200 with blue2").play("relieve blues-1 market");

    let mut game = facing(with(REDS, 2, Some(Trait::Grasping)), "red2");
    assert_says(&game.preview(REDS, "plunder reds-1")["detail"], &["6,000 to 16,000"]);
    game.play("plunder reds-1; roll 1").logs("of 6,000 marks");
}

#[test]
fn c44_the_pious_in_the_church_and_the_eloquent_before_the_electors() {
    let mut game = start(with(REDS, 2, Some(Trait::Pious)));
    game.play("study red1; study red2").asked(February, REDS, Question::Diet);
    assert_eq!(["red1", "red2"].map(|it| chance(&game.preview(REDS, &format!("stand {it} abbacy")))), ["7/12", "5/6"]);

    let mut game = start(with(REDS, 2, Some(Trait::Eloquent)));
    game.asked(February, REDS, Question::Diet).play("gifts keep 1000 citadel 1000; gifts keep 1249 citadel 1251; end");
    game.logs("the lord of keep for the Reds").logs("the lord of citadel for the Blues");
}

#[test]
fn c44_a_death_settles_at_the_months_end_whether_his_alliance_lasts() {
    for (score, allies) in [(4, 1), (3, 0)] {
        let mut setup = court();
        setup.rules.storm.garrisons = 1;
        let mut game = facing(setup, "red1 red2");
        game.play("offer blues match reds-1 red1 bluea; accept");
        game.turn(June, REDS).play("storm reds-1 citadel; roll 1 1; roll 1 1; roll 3 3; end; end");
        while game.question().is_some() {
            game.play("end");
        }
        game.play(&format!("roll {score}")).turn(August, REDS);
        assert_eq!([REDS, BLUES].map(|house| game.board().allies(house).count()), [allies; 2]);
    }
}

#[test]
fn c44_each_houses_strength() {
    let mut game = facing(strong(Strength::Frontier), "red1");
    assert_eq!(game.turn(June, REDS).play("march reds-1 north").area_of("reds-1"), "north");

    let mut game = facing(strong(Strength::Charters), "red1");
    game.play("feud reds-1 riot; method tabletop; result reds");
    assert_eq!(game.board().allies(REDS).next().unwrap().until, Some(3));

    let mut game = start(strong(Strength::Silver));
    assert_eq!(game.asked(February, REDS, Question::Diet).worth(REDS), 144_000);
    let mut game = start(strong(Strength::Empire));
    assert_eq!(game.asked(February, REDS, Question::Diet).board()[REDS].cards, 1);
}
