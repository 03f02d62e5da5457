use michaelmas_battle::Battle;
use michaelmas_battle::state::event::{LeaderExit, UnitExit};
use michaelmas_battle::state::profile::Rank;
use michaelmas_battle::state::setup::GroundKind::River;
use michaelmas_game::testing::Script;

use crate::support::*;

fn lines(y: f64) -> Field {
    field().blue("rest", FOOT, 1, (45.0, 45.0)).red("spears", FOOT, 4, (20.0, y - 4.0)).blue("foe", FOOT, 4, (20.0, y))
}

const ROUT: &str =
    "activate spears; roll 2; charge spears foe; roll 1; end; split 0 1; roll 6 1 1 1; roll 1 1 1 1; roll 1";

/// The foe break, and throw `score` for their flight.
fn routed(field: Field, score: u8) -> Script<Battle> {
    field.play(&format!("{ROUT}; roll {score}"))
}

#[test]
fn b25_a_broken_unit_bolts_four_inches_and_a_d4_straight_back() {
    let battle = routed(lines(14.0), 3);
    assert_eq!(
        (battle.front("foe"), battle.unit("foe").is_fleeing(), battle.unit("spears").is_engaged()),
        ((20.0, 21.0), true, false)
    );
    assert_eq!(routed(lines(14.0).with(|setup| setup.units[2].profile = HORSE), 3).front("foe"), (20.0, 25.0));
}

#[test]
fn b25_a_unit_broken_from_the_flank_flees_sideways() {
    let mut battle =
        field().blue("foe", FOOT, 2, (20.0, 14.0)).red("spears", FOOT, 2, (25.0, 14.5)).formed(270, 2).play("");
    battle.play("activate spears; roll 2; charge spears foe; roll 1; end; split 0 2; roll 6 1; roll 1; roll 1; roll 2");
    assert_eq!(battle.front("foe"), (14.0, 14.0));
}

#[test]
fn b25_a_flight_runs_on_past_whatever_it_would_end_on() {
    let crowded = lines(14.0).blue("second", FOOT, 4, (20.0, 19.5)).blue("third", FOOT, 4, (22.0, 20.5));
    assert_eq!(routed(crowded, 1).front("foe"), (20.0, 21.29));
}

#[test]
fn b25_a_unit_that_leaves_the_table_or_cannot_get_away_is_lost() {
    assert_eq!(routed(lines(43.0), 1).unit("foe").exit, Some(UnitExit::FledTable));
    let battle = routed(lines(14.0).ground("river", River, [0.0, 16.0, 48.0, 17.0]), 1);
    assert_eq!((battle.unit("foe").exit, battle.awaited()), (Some(UnitExit::Trapped), "blues order".into()));
}

#[test]
fn b25_a_unit_held_front_and_rear_is_lost_and_its_leader_taken() {
    let mut battle =
        lines(14.0).led_by("earl", Rank::Noble).red("behind", FOOT, 4, (20.0, 18.0)).formed(180, 4).play("");
    battle.play(
        "activate spears; roll 2; charge spears foe; roll 1; activate behind; roll 2; charge behind foe; roll 1; end",
    );
    battle.play("split 0 4; roll 6 1 1 1; roll 1 1 1 1; roll 1 1 1 1 1; roll 1; roll 4");
    assert_eq!(
        (battle.unit("foe").exit, battle.leader("earl").exit),
        (Some(UnitExit::Trapped), Some(LeaderExit::Captured))
    );
}

#[test]
fn b26_the_winner_holds_back_on_a_four_and_otherwise_chases() {
    assert_eq!(routed(lines(14.0), 3).play("hold; roll 4").front("spears"), (20.0, 14.0));
    let mut battle = routed(lines(14.0), 3);
    assert_eq!(battle.play("hold; roll 3").awaited(), "reds 1 D4 chase");
    assert_eq!((battle.play("roll 1").front("spears"), battle.awaited()), ((20.0, 19.0), "blues order".into()));
}

#[test]
fn b26_a_chaser_that_catches_up_strikes_without_reply_and_stops_an_inch_short() {
    let mut battle = routed(lines(14.0), 3);
    assert_eq!(
        (battle.play("chase; roll 3").front("spears"), battle.awaited()),
        ((20.0, 20.0), "reds 4 D6 attack".into())
    );
    assert_eq!((battle.play("roll 6 1 1 1").awaited(), battle.unit("foe").formation.bases), ("blues order".into(), 3));
}

#[test]
fn b26_a_later_charge_at_a_fleeing_unit_strikes_the_same_way() {
    let mut battle =
        lines(14.0).red("horse", HORSE, 3, (32.0, 26.0)).formed(270, 3).play("activate horse; roll 2; pass");
    battle.play(ROUT).play("roll 1");
    battle.play("hold; roll 4; activate foe; roll 1; roll 1").stand_all();
    assert_eq!(battle.play("activate horse; roll 2; charge horse foe; roll 4").awaited(), "reds 3 D8 attack");
    assert!(!battle.play("roll 1 1 1").unit("horse").is_engaged());
}

#[test]
fn b27_a_fleeing_unit_rallies_on_a_four_or_flees_again() {
    let rallied = |dice: &str| {
        let mut battle = routed(lines(14.0), 3);
        battle.play("hold; roll 4; activate foe").play(dice);
        (battle.unit("foe").is_fleeing(), battle.front("foe"), battle.awaited())
    };
    assert_eq!(rallied("roll 4"), (false, (20.0, 21.0), "blues order".into()));
    assert_eq!(rallied("roll 3; roll 2"), (true, (20.0, 27.0), "blues order".into()));
}

#[test]
fn b27_a_leader_in_range_makes_it_a_three_and_may_inspire_a_failure() {
    let mut battle = routed(lines(14.0).noble(BLUE, "earl", (25.0, 22.0)), 3);
    assert_eq!(battle.play("hold; roll 4; activate foe; roll 2").awaited(), "blues inspire");
    assert!(!battle.play("inspire; roll 3").unit("foe").is_fleeing());
}
