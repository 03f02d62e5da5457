use michaelmas_battle::geometry::Point;
use michaelmas_battle::state::event::LeaderExit;
use michaelmas_battle::state::profile::Rank;
use michaelmas_battle::state::setup::Post;

use crate::support::*;

fn armies() -> Field {
    field().blue("foe", FOOT, 4, (20.0, 14.0)).red("spears", FOOT, 4, (20.0, 10.0))
}

const CHARGED: &str = "activate spears; roll 2; charge spears foe; roll 1";

#[test]
fn b3_a_side_may_have_several_nobles_and_a_general() {
    let battle = armies().led_by("duke", Rank::General).noble(RED, "odo", (5.0, 5.0)).noble(RED, "hugh", (6.0, 5.0));
    battle.play(CHARGED).play("end").assert_told("0 Poor + 2 General + 1 charge on foot = 3");
}

#[test]
fn b13_a_leader_goes_eight_inches_any_way_once_in_a_turn() {
    let mut battle = armies().noble(RED, "odo", (30.0, 10.0)).play("");
    assert_eq!(battle.barred_by("move odo 30 1.9"), "B13");
    assert_eq!(battle.play("move odo 30 2").barred_by("move odo 30 3"), "B13");
    battle.stand_all().stand_all().play("move odo 30 3");
}

#[test]
fn b13_a_leader_joins_a_unit_that_has_charged_counts_in_the_fight_and_cannot_leave_it() {
    let mut battle = armies().noble(RED, "odo", (30.0, 12.0)).play(CHARGED);
    assert_eq!(battle.play("move odo 23 13.5; end; split 0 2").awaited(), "reds 5 D6 attack");
    assert_eq!(battle.blank_fight().play("end").blank_fight().barred_by("move odo 20 10"), "B13");
}

#[test]
fn b13_a_unit_has_one_leader() {
    let mut battle = armies().led_by("odo", Rank::Noble).noble(RED, "hugh", (20.0, 5.0)).play("");
    assert_eq!(battle.refusal("join hugh spears").message, "the spears already have odo with them (B13)");
    battle.play("move odo 15 5; join hugh spears");
}

#[test]
fn b13_an_overrun_leader_joins_a_friend_within_eight_inches_or_is_captured() {
    let overrun = |x| {
        let battle = field().red("spears", FOOT, 4, (20.0, 10.0)).blue("foe", FOOT, 1, (x, 20.0)).noble(
            BLUE,
            "earl",
            (20.0, 13.5),
        );
        *battle.play("activate spears; roll 2; advance spears 4").leader("earl")
    };
    assert!(matches!(overrun(22.0).post, Post::With(_)));
    assert_eq!(overrun(30.0).exit, Some(LeaderExit::Captured));
}

#[test]
fn b14_a_leader_lets_one_discipline_die_be_thrown_again_in_a_turn() {
    let mut battle =
        armies().red("bows", BOWS, 2, (28.0, 10.0)).noble(RED, "odo", (25.0, 8.0)).play("activate spears; roll 1");
    assert_eq!(battle.awaited(), "reds inspire");
    assert_eq!(battle.play("inspire; roll 2").barred_by("inspire"), "B14");
    assert_eq!(battle.play("pass; activate bows; roll 3").barred_by("inspire"), "B14");
}

#[test]
fn b14_inspire_stands_beside_the_actions_and_uses_the_nearest_leader() {
    let far = Post::Alone(Point::of(34.0, 10.0));
    let mut battle =
        armies().leader(RED, "duke", Rank::General, far).noble(RED, "odo", (25.0, 8.0)).play("activate spears; roll 3");
    assert_eq!(battle.awaited(), "reds order");
    battle.play("inspire; roll 1");
    assert_eq!([battle.leader("odo").inspired, battle.leader("duke").inspired], [true, false]);
    assert!(battle.unit("spears").is_engaged());
}

#[test]
fn b14_a_noble_reaches_six_inches_and_a_general_twelve() {
    let asks = |rank, y| {
        armies().leader(RED, "odo", rank, Post::Alone(Point::of(20.0, y))).play("activate spears; roll 1").awaited()
    };
    assert_eq!([asks(Rank::Noble, 16.0), asks(Rank::Noble, 16.1)], ["reds inspire", "reds order"]);
    assert_eq!([asks(Rank::General, 22.0), asks(Rank::General, 22.1)], ["reds inspire", "reds order"]);
}

#[test]
fn b15_a_leader_whose_unit_loses_bases_falls_on_a_one() {
    let shot = |scores: &str| {
        let battle = field().red("bows", BOWS, 2, (20.0, 10.0)).blue("rest", FOOT, 4, (40.0, 40.0)).blue(
            "foe",
            FOOT,
            1,
            (20.0, 18.0),
        );
        battle.led_by("earl", Rank::Noble).play(&format!("activate bows; roll 2; shoot bows foe; roll {scores}"))
    };
    assert_eq!(shot("6 1").awaited(), "reds order");
    assert_eq!(shot("6 6").play("roll 1").leader("earl").exit, Some(LeaderExit::Fallen));
    let earl = *shot("6 6").play("roll 2").leader("earl");
    assert!(earl.exit.is_none() && matches!(earl.post, Post::Alone(_)));
}

#[test]
fn b15_a_leader_whose_unit_is_wiped_out_in_a_fight_is_captured() {
    let battle =
        field().red("spears", FOOT, 2, (20.0, 10.0)).blue("foe", FOOT, 1, (20.0, 14.0)).led_by("earl", Rank::Noble);
    let mut battle = battle.play(&format!("{CHARGED}; end; split 0 1; roll 6 6; roll 1 1; roll 9"));
    assert_eq!(battle.leader("earl").exit, Some(LeaderExit::Captured));
    assert_eq!(battle.refusal("end").message, "the battle is over");
}
