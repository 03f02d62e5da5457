//! Orders as people type them, and moves and names as the log tells them.

use michaelmas_battle::Battle;
use michaelmas_battle::show::query::{BattleAnswer, BattleQuery};
use michaelmas_battle::state::profile::Rank;
use michaelmas_battle::state::setup::GroundKind;
use michaelmas_game::testing::Script;
use michaelmas_game::{Game, View, Words};

use crate::support::*;

fn rolled() -> Script<Battle> {
    let field = field().red("knights", HORSE, 3, (20.0, 10.0)).noble(RED, "odo", (10.0, 5.0));
    let field = field.blue("fyrd-a", FOOT, 3, (20.0, 20.0)).ground("knoll", GroundKind::Hill, [14.0, 12.0, 18.0, 16.0]);
    let named = field.with(|setup| {
        setup.units[0].name = "Norman Knights".into();
        setup.units[1].name = "Greater Fyrd".into();
    });
    named.play("activate knights; roll 6")
}

/// The line that the engine would write for what was typed.
fn read(typed: &str) -> String {
    let battle = rolled().game;
    let order = Words::new(typed).whole(|words| battle.parse(RED, words));
    order.map_or_else(|refusal| refusal.message, |order| battle.write(&order))
}

#[test]
fn an_order_is_taken_as_people_write_it() {
    for (typed, line) in [
        ("advance knights 2,5", "advance knights 2.5"),
        ("Advance the Norman Knights by 2,5 inches", "advance knights 2.5"),
        ("advance knights -1,5\"", "advance knights -1.5"),
        ("advance knights 12,7cm", "advance knights 5"),
        ("advance knights 254 mm", "advance knights 10"),
        ("move knights to 20,5 12,5 facing 10", "move knights 20.5 12.5 10"),
        ("move odo 10,5 6", "move odo 10.5 6"),
        ("charge knights Greater Fyrd", "charge knights fyrd-a"),
        ("charge Norman Knights at the Greater Fyrd", "charge knights fyrd-a"),
        ("join odo to the Norman Knights", "join odo knights"),
        ("turn knights 30 degrees left", "turn knights left 30"),
    ] {
        assert_eq!(read(typed), line, "{typed}");
    }
}

#[test]
fn a_comma_parts_two_numbers_unless_only_a_decimal_is_allowed() {
    assert_eq!(read("move knights 20,12"), "move knights 20 12 0");
    assert_eq!(read("move knights (20,12) 5"), "move knights 20 12 5");
    assert_eq!(read("march knights 20,8"), "march knights 20 8 0");
    assert_eq!(read("march knights 1,5"), read("march knights 1.5"));
    assert_eq!(read("split 1,2"), "split 1 2");
    assert_eq!(read("advance knights 2,5,1"), "\"5\" is one word too many");
}

#[test]
fn the_log_tells_a_move_by_its_length_its_way_and_what_it_ends_near() {
    for (order, told) in [
        ("advance knights 4", "move 4.0\" ahead, and end 6.0\" from the Greater Fyrd."),
        ("advance knights -2", "move 2.0\" back, and end 12.0\" from the Greater Fyrd."),
        (
            "move knights 17 13.6063 330",
            "move 5.0\" ahead and to their left, onto the knoll, turning 30° to their left,",
        ),
        ("move knights 23 9.6063", "move 3.0\" to their right,"),
        ("turn knights right 45", "turn 45° to their right."),
        ("reform knights 180 2", "reform 2 wide, turning about."),
    ] {
        rolled().play(order).assert_told(&format!("The Norman Knights {told}"));
    }
    rolled().play("pass; move odo 10 9.6").assert_told("Odo goes 4.6\", to a spot 7.7\" from the Norman Knights.");
}

#[test]
fn two_sides_with_one_list_are_told_apart() {
    let twins = |names: [&str; 2]| {
        let reds = field().red("bows-1", BOWS, 2, (20.0, 10.0)).led_by("noble-1", Rank::Noble);
        let both = reds.blue("bows-2", BOWS, 2, (20.0, 18.0)).led_by("noble-2", Rank::Noble);
        let named = both.with(|setup| {
            for (side, number) in ["1st", "14th"].into_iter().enumerate() {
                setup.sides[side].name = names[side].into();
                setup.units[side].name = format!("{number} Archers");
                setup.leaders[side].name = format!("the {number} Noble");
            }
        });
        named.play("activate bows-1; roll 3; inspire; roll 3; shoot bows-1 bows-2")
    };
    twins(["Normans (reds)", "Normans (blues)"])
        .assert_told("The 1st Archers (reds) shoot at the 14th Archers (blues),");
    twins(["Raiders", "Defenders"]).assert_told("The 1st Noble (Raiders) inspires the 1st Archers (Raiders)");
}

#[test]
fn an_order_is_described_as_advice() {
    let describe =
        |line: &str| match rolled().game.view(Some(RED)).answer(&BattleQuery::Describe { order: line.into() }) {
            Ok(BattleAnswer::Describe { text, .. }) => text,
            other => panic!("{other:?}"),
        };
    assert_eq!(describe("charge knights fyrd-a"), "Charge the Greater Fyrd with the Norman Knights.");
    assert_eq!(describe("turn knights left 30"), "Turn the Norman Knights 30° to their left.");
    assert_eq!(describe("march knights 3"), "A Forced March for the Norman Knights: 3.0\" ahead.");
    assert_eq!(describe("pass"), "Have the Norman Knights stand still.");
}
