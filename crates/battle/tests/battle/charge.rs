use michaelmas_battle::geometry::Face;
use michaelmas_battle::state::setup::GroundKind::{Building, Wood};

use crate::support::*;

fn knights_at(x: f64, y: f64) -> Field {
    field().blue("fyrd", FOOT, 4, (20.0, 20.0)).red("knights", HORSE, 3, (x, y))
}

const ROLLED: &str = "activate knights; roll 2";
const CHARGED: &str = "activate knights; roll 2; charge knights fyrd; roll 4";

#[test]
fn b10_move_and_die_must_be_at_least_the_distance() {
    let charge = |score| knights_at(20.0, 9.0).play(&format!("{ROLLED}; charge knights fyrd; roll {score}"));
    assert_eq!((charge(3).front("knights"), charge(3).unit("knights").is_engaged()), ((20.0, 20.0), true));
    assert_eq!((charge(2).front("knights"), charge(2).unit("knights").is_engaged()), ((20.0, 13.0), false));
}

#[test]
fn b10_a_target_beyond_a_four_is_refused_with_both_distances() {
    let refusal = knights_at(20.0, 7.0).play(ROLLED).refusal("charge knights fyrd");
    assert_eq!(refusal.message, "the fyrd are 13.0\" away; these knights reach 12\" at most (B10)");
}

#[test]
fn b10_the_target_lies_within_sixty_degrees_of_straight_ahead() {
    assert!(knights_at(32.0, 18.0).play(ROLLED).refusal("charge knights fyrd").message.contains("more than 60°"));
    assert_eq!(knights_at(20.0, 25.0).play(ROLLED).barred_by("charge knights fyrd"), "B10");
}

#[test]
fn b10_the_charger_ends_square_and_centred_on_the_face_that_it_began_opposite() {
    for (x, y, facing, face, front, ends_facing) in [
        (23.0, 14.0, 340, Face::Front, (20.0, 20.0), 0),
        (30.0, 21.0, 260, Face::Left, (23.15, 20.39), 270),
        (10.0, 19.0, 80, Face::Right, (16.85, 20.39), 90),
        (18.0, 28.0, 170, Face::Rear, (20.0, 20.79), 180),
    ] {
        let battle = knights_at(x, y).formed(facing, 3).play(CHARGED);
        let ended = (
            battle.game.table().contacts[0].face,
            battle.front("knights"),
            battle.unit("knights").place.facing.degrees(),
        );
        assert_eq!(ended, (face, front, ends_facing));
    }
}

#[test]
fn b10_a_second_charger_takes_the_room_that_is_left_on_its_own_side() {
    let mut battle = knights_at(20.0, 14.0).red("second", HORSE, 3, (26.0, 13.0)).play(CHARGED);
    battle.play("activate second; roll 2; charge second fyrd; roll 4");
    assert_eq!(battle.front("second"), (24.72, 20.0));
    assert_eq!(battle.game.table().base_targets(battle.unit("second").id).len(), 1);
}

#[test]
fn b10_a_charge_needs_room_and_a_clear_path() {
    let hemmed = knights_at(20.0, 12.0).ground("barn", Building, [12.0, 18.0, 19.0, 19.9]).ground(
        "byre",
        Building,
        [21.0, 18.0, 28.0, 19.9],
    );
    assert_eq!(
        hemmed.play(ROLLED).refusal("charge knights fyrd").message,
        "there is no room for the knights against the fyrd (B10)"
    );
    let screened = knights_at(20.0, 12.0).blue("screen", BOWS, 5, (20.0, 15.0));
    assert_eq!(screened.play(ROLLED).refusal("charge knights fyrd").message, "the way is barred by the screen (B10)");
}

#[test]
fn b10_at_the_tables_edge_the_charger_shifts_inward() {
    let battle = field().blue("fyrd", FOOT, 1, (1.0, 20.0)).red("knights", HORSE, 3, (5.0, 12.0)).play(CHARGED);
    assert_eq!(battle.front("knights"), (2.36, 20.0));
}

#[test]
fn b28_cavalry_that_charge_into_a_wood_get_neither_bonus() {
    let mut battle = knights_at(20.0, 12.0).ground("wood", Wood, [10.0, 19.9, 30.0, 25.0]).play(CHARGED);
    assert_eq!(battle.play("end; split 0 1").awaited(), "reds 3 D6 attack");
    battle.assert_told("Strength of the reds: 0 Poor = 0.");
}
