//! B31 to B35: what the full game adds.

use michaelmas_battle::state::profile::{Grade, Profile, Rank};
use michaelmas_battle::state::setup::GroundKind;

use crate::support::*;

const PIKES: Profile = Profile { pikes: true, ..FOOT };
const SHOOT: &str = "activate bows; roll 4; shoot bows line";
const CHARGE: &str = "activate attackers; roll 4; charge attackers line; roll 4; end";

fn full(field: Field) -> Field {
    field.with(|setup| setup.rules = setup.rules.for_game(true))
}

/// The red attackers stand on the flank of the blue line.
fn outflanked(line: Profile) -> Field {
    field().red("attackers", FOOT, 3, (17.0, 20.4)).formed(90, 3).blue("line", line, 4, (24.0, 20.0))
}

fn under_fire(bases: u8) -> Field {
    field().red("bows", BOWS, 4, (24.0, 10.0)).blue("line", FOOT, bases, (24.0, 20.0))
}

#[test]
fn b31_each_base_beyond_four_adds_to_fight_strength() {
    let deep = field().red("attackers", FOOT, 7, (24.0, 16.0)).blue("line", FOOT, 7, (24.0, 20.0));
    assert_eq!(full(deep).play(CHARGE).awaited(), "reds split 1");
    let against_fewer = field().red("attackers", FOOT, 7, (24.0, 16.0)).blue("line", FOOT, 4, (24.0, 20.0));
    assert_eq!(against_fewer.clone().play(CHARGE).awaited(), "reds split 2");
    assert_eq!(full(against_fewer).play(CHARGE).awaited(), "reds split 5");
}

#[test]
fn b31_a_small_unit_tests_its_nerve_at_a_wound() {
    let wounded = |bases| full(under_fire(bases)).play(&format!("{SHOOT}; roll 5 1 1 1")).awaited();
    assert_eq!([wounded(2), wounded(3)], ["blues 1 D6 nerve", "reds order"]);
}

#[test]
fn b32_a_unit_charged_in_the_flank_tests_its_nerve_in_the_full_game_alone() {
    assert_eq!(outflanked(FOOT).play(CHARGE).blank_fight().awaited(), "blues order");
    let tested = |score: u8| {
        let mut battle = full(outflanked(FOOT)).play(CHARGE);
        battle.blank_fight().play(&format!("roll {score}")).awaited()
    };
    assert_eq!([tested(6), tested(5)], ["blues order", "blues 1 D4 flight"]);
}

#[test]
fn b32_a_friend_near_steadies_a_unit_and_is_shaken_by_its_flight_unless_he_is_better() {
    let with_friend = |friend| full(outflanked(FOOT).blue("friend", friend, 4, (32.0, 20.0))).play(CHARGE);
    assert_eq!(with_friend(FOOT).blank_fight().play("roll 4").awaited(), "blues order");
    let mut battle = with_friend(FOOT);
    battle.blank_fight().play("roll 3; roll 4");
    battle.assert_told("at the flight of the line: with 4 bases they need 5 on a D6, roll 4, and break");
    let better = Profile { grade: Grade::Trained, ..FOOT };
    assert_eq!(with_friend(better).blank_fight().play("roll 3").awaited(), "blues 1 D4 flight");
}

#[test]
fn b32_those_near_a_general_who_falls_test_their_nerve() {
    let tests = |rank| {
        let led = under_fire(8).led_by("lord", rank);
        let army = led.blue("near", FOOT, 8, (36.0, 26.0)).blue("far", FOOT, 8, (24.0, 40.0));
        let mut battle = full(army).play(&format!("{SHOOT}; roll 5 5 1 1; roll 1"));
        std::iter::from_fn(|| battle.awaited().ends_with("nerve").then(|| drop(battle.play("roll 6")))).count()
    };
    assert_eq!([tests(Rank::General), tests(Rank::Noble)], [2, 0]);
}

#[test]
fn b33_pikes_stop_a_charge_of_horse_and_strike_better_when_braced() {
    let horse = |line| full(field().blue("line", line, 3, (24.0, 20.0)).red("attackers", HORSE, 3, (24.0, 12.0)));
    let first_strike = |line| {
        let mut battle = horse(line).play(CHARGE);
        if battle.awaited().contains("split") {
            battle.play("split 0 2");
        }
        battle.awaited()
    };
    assert_eq!([first_strike(FOOT), first_strike(PIKES)], ["reds 3 D8 attack", "reds 3 D6 attack"]);

    let waiting = horse(PIKES).with(|setup| setup.first = Some(BLUE));
    let mut battle = waiting.play(&format!("activate line; roll 4; shieldwall line; end; {CHARGE}"));
    assert_eq!(battle.awaited(), "blues split 2");
    assert_eq!(battle.play("split 0 2; roll 1 1 1").awaited(), "blues 3 D8 attack");
}

#[test]
fn b33_pikes_taken_in_the_flank_strike_with_a_d4_and_their_bases_do_not_steady_them() {
    let mut battle = full(outflanked(PIKES)).play(CHARGE);
    battle.blank_fight().play("roll 6");
    battle.assert_told("their pikes facing the wrong way");
    assert_eq!(battle.awaited(), "blues 1 D4 flight");
}

#[test]
fn b34_a_front_pins_what_stands_close_before_it() {
    let before = |bases| field().red("horse", HORSE, 3, (24.0, 18.0)).blue("line", FOOT, bases, (24.0, 20.0));
    let across = "move horse 27 17.6";
    before(4).play("activate horse; roll 4").play(across);
    full(before(2)).play("activate horse; roll 4").play(across);
    let mut battle = full(before(4).blue("other", FOOT, 3, (32.0, 24.0))).play("activate horse; roll 4");
    assert_eq!([battle.barred_by(across), battle.barred_by("charge horse other")], ["B34", "B34"]);
    battle.play("advance horse -2");
}

#[test]
fn b35_a_hill_hides_what_lies_beyond_it_but_not_what_stands_on_it() {
    let behind = under_fire(4).ground("hill", GroundKind::Hill, [10.0, 13.0, 38.0, 17.0]);
    behind.clone().play(SHOOT);
    assert!(full(behind).play("activate bows; roll 4").refusal("shoot bows line").message.contains("a hill (B35)"));
    full(under_fire(4).ground("hill", GroundKind::Hill, [10.0, 13.0, 38.0, 24.0])).play(SHOOT);
}
