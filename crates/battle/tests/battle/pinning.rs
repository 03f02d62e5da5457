//! B34, B35: fronts that pin, and hills that hide.

use michaelmas_battle::state::setup::GroundKind;
use michaelmas_game::{Game, View};

use crate::support::{BOWS, FOOT, Field, HORSE, Played, field};

const ROLL: &str = "activate us; roll 4";

fn before(bases: u8) -> Field {
    field().red("us", HORSE, 3, (20.0, 18.0)).blue("them", FOOT, bases, (20.0, 20.0))
}

/// Facing along the enemy's front, from beyond its end.
fn passing() -> Field {
    field().red("us", HORSE, 1, (14.0, 18.0)).formed(90, 1).blue("them", FOOT, 4, (20.0, 20.0))
}

#[test]
fn b34_a_pinned_unit_may_go_toward_the_enemy_or_away_or_turn_but_not_across() {
    assert_eq!(before(4).full().play(ROLL).barred_by("move us 23 17.6"), "B34");
    for order in ["advance us 0.5", "advance us -3", "move us 21 15", "turn us left 10", "charge us them"] {
        before(4).full().play(ROLL).play(order);
    }
    before(4).play(ROLL).play("move us 23 17.6");
}

#[test]
fn b34_a_move_across_a_front_stops_at_its_edge() {
    assert_eq!(passing().full().play(ROLL).barred_by("advance us 8"), "B34");
    let (x, _) = passing().full().play(ROLL).play("advance us").front("us");
    assert!((16.8..=16.86).contains(&x), "{x}");
    assert_eq!(passing().play(ROLL).play("advance us").front("us"), (22.0, 18.0));
}

#[test]
fn b34_a_pinned_unit_charges_only_an_enemy_that_pins_it_and_no_charge_crosses_a_front() {
    let other = |field: Field, front| field.blue("other", FOOT, 3, front).formed(270, 3).full().play(ROLL);
    assert_eq!(other(before(4), (28.0, 19.0)).barred_by("charge us other"), "B34");
    assert_eq!(other(passing(), (25.0, 17.5)).barred_by("charge us other"), "B34");
}

#[test]
fn b34_a_small_unit_and_one_that_is_fighting_pin_nobody() {
    before(2).full().play(ROLL).play("move us 23 17.6");
    let mut script = before(4).red("friend", FOOT, 3, (20.0, 24.0)).formed(180, 3).full().play("");
    assert!(script.game.view(None).scene().units[0].dangers.pinned.is_some());
    script.play("activate friend; roll 3; charge friend them; roll 4").play(ROLL).play("move us 23 17.6");
}

#[test]
fn b35_a_hill_blocks_sight_unless_the_shooter_or_the_target_stands_on_it() {
    let hill = |from, to| {
        let both = field().red("us", BOWS, 2, (20.0, 7.0)).blue("them", FOOT, 4, (20.0, 17.0));
        both.ground("barrow", GroundKind::Hill, [14.0, from, 30.0, to])
    };
    assert_eq!(hill(10.5, 14.5).full().play(ROLL).barred_by("shoot us them"), "B11");
    for field in [hill(10.5, 14.5), hill(5.0, 14.5).full(), hill(10.5, 19.0).full(), hill(10.5, 11.2).full()] {
        field.play(ROLL).play("shoot us them");
    }
}
