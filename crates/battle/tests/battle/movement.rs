use michaelmas_battle::geometry::Inches;
use michaelmas_battle::state::setup::GroundKind::{Building, Ford, Marsh, River};

use crate::support::*;

/// The spears' centre is at (10, 10).
fn open() -> Field {
    field().red("spears", FOOT, 2, (10.0, 10.0 + 10.0 / 25.4)).blue("foe", FOOT, 4, (10.0, 40.0))
}

const ROLLED: &str = "activate spears; roll 2";

#[test]
fn b1_a_base_is_forty_millimetres_by_twenty() {
    let battle = open().red("block", FOOT, 7, (30.0, 10.0)).play("");
    let [left, right, rear, _] = battle.unit("block").footprint.corners().map(|corner| corner.point());
    assert_eq!(
        [left.distance(right), right.distance(rear)],
        [Inches::millimetres(4 * 40), Inches::millimetres(2 * 20)]
    );
}

#[test]
fn b9_foot_move_four_inches_and_cavalry_eight() {
    let mut battle = open().red("horse", HORSE, 3, (30.0, 10.0)).play(ROLLED);
    assert_eq!(battle.refusal("advance spears 4.01").message, "that move takes 4.1\"; these spears have 4\" (B9)");
    battle.play("move spears 10 14; activate horse; roll 2");
    assert_eq!(battle.barred_by("advance horse 8.01"), "B9");
    assert_eq!(battle.play("advance horse").front("horse"), (30.0, 18.0));
}

#[test]
fn b9_a_unit_may_pivot_by_a_right_angle_and_no_more() {
    let mut battle = open().play(ROLLED);
    assert_eq!([battle.barred_by("move spears 10 12 91"), battle.barred_by("turn spears 350")], ["B9", "B9"]);
    assert_eq!(battle.play("move spears 10 14 left").unit("spears").place.facing.degrees(), 270);
}

#[test]
fn b9_travel_to_the_side_or_rear_costs_double() {
    let mut battle = open().play(ROLLED);
    assert!(battle.refusal("move spears 12.1 10").message.contains("more than 60° off their facing counted double"));
    assert_eq!(battle.barred_by("advance spears -2.1"), "B9");
    battle.play("move spears 13.46 12");
}

#[test]
fn b9_a_full_move_is_allowed_at_every_facing() {
    for degrees in 0..360 {
        let mut battle =
            field().red("horse", HORSE, 3, (20.0, 20.0)).formed(degrees, 3).blue("foe", FOOT, 1, (44.0, 44.0)).play("");
        battle.play("activate horse; roll 2; advance horse 8");
    }
}

#[test]
fn b9_a_unit_passes_through_friends_but_may_not_end_on_them() {
    let mut battle = open().red("friends", FOOT, 4, (10.0, 12.0)).play(ROLLED);
    assert_eq!(battle.refusal("advance spears 2").message, "the spears would end on top of the friends (B9)");
    battle.play("advance spears 4");
}

#[test]
fn b9_a_unit_passes_through_no_enemy_and_keeps_an_inch_from_them() {
    let mut battle =
        field().red("horse", HORSE, 2, (10.0, 10.0)).blue("foe", FOOT, 1, (11.0, 13.0)).play("activate horse; roll 2");
    assert_eq!(battle.refusal("advance horse 8").message, "the way is barred by the foe (B9)");
    assert_eq!(battle.barred_by("advance horse 2.1"), "B9");
    assert_eq!(battle.play("advance horse").front("horse"), (10.0, 12.0));
}

#[test]
fn b9_a_unit_that_begins_within_an_inch_may_end_no_nearer() {
    let mut battle = field().red("spears", FOOT, 2, (10.0, 10.0)).blue("foe", FOOT, 4, (10.0, 10.5)).play(ROLLED);
    assert_eq!(battle.barred_by("advance spears 0.1"), "B9");
    battle.play("advance spears -0.1");
}

#[test]
fn b9_a_unit_ends_on_the_table() {
    let mut battle = field().red("spears", FOOT, 2, (10.0, 46.0)).blue("foe", FOOT, 4, (30.0, 30.0)).play(ROLLED);
    assert_eq!(battle.barred_by("advance spears 2.01"), "B9");
    assert_eq!(battle.play("advance spears").front("spears"), (10.0, 48.0));
}

#[test]
fn b28_each_inch_in_slow_ground_counts_twice() {
    let battle = open().ground("marsh", Marsh, [0.0, 12.0, 20.0, 20.0]).play("activate spears; roll 2; advance spears");
    assert_eq!(battle.unit("spears").place.at.y, Inches::new(13));
}

#[test]
fn b28_a_river_is_crossed_only_at_a_ford_wide_enough() {
    let river = || open().ground("river", River, [0.0, 11.0, 48.0, 12.0]);
    assert_eq!(river().play(ROLLED).refusal("advance spears 3").message, "the way is barred by the river (B9)");
    assert_eq!(river().play(ROLLED).barred_by("advance spears 1.5"), "B28");
    assert_eq!(
        river().ground("ford", Ford, [9.0, 10.9, 11.0, 12.1]).play(ROLLED).barred_by("advance spears 2.5"),
        "B9"
    );
    river().ground("ford", Ford, [8.0, 11.0, 12.0, 12.0]).play(ROLLED).play("advance spears 3");
}

#[test]
fn b28_a_building_small_enough_to_hide_under_a_unit_is_still_impassable() {
    assert_eq!(
        open().ground("well", Building, [10.5, 12.9, 10.8, 13.1]).play(ROLLED).barred_by("advance spears 3"),
        "B28"
    );
}

#[test]
fn a_bad_number_or_name_is_refused_with_its_cause() {
    let mut battle = open().play(ROLLED);
    assert_eq!(battle.refusal("advance spears nan").message, "\"nan\" is not a number of inches, for the distance");
    assert_eq!(battle.refusal("move spears 1e30 4").message, "\"1e30\" is not a number of inches, for x");
    assert_eq!(battle.refusal("advance speers").message, "there is no unit \"speers\"; did you mean \"spears\"?");
    battle.play("MOVE  Spears (10.5\", 12) 15°");
}
