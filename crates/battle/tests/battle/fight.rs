use michaelmas_battle::state::profile::{Grade, Profile, Rank};
use michaelmas_battle::state::setup::GroundKind::Hill;

use crate::support::*;

fn lines(own: u8, theirs: u8) -> Field {
    field().red("spears", FOOT, own, (20.0, 10.0)).blue("foe", FOOT, theirs, (20.0, 14.0))
}

const CHARGED: &str = "activate spears; roll 2; charge spears foe; roll 1";
const FOUGHT: &str = "activate spears; roll 2; charge spears foe; roll 1; end";

/// The spears on the foe's front, and the horse on its left flank.
fn front_and_flank() -> Field {
    lines(2, 4).red("horse", HORSE, 2, (30.0, 14.5)).formed(270, 2)
}

const BOTH: &str =
    "activate horse; roll 2; charge horse foe; roll 1; activate spears; roll 2; charge spears foe; roll 1; end";

#[test]
fn b19_a_fight_goes_on_in_both_turns_with_the_active_side_first() {
    let mut battle = lines(4, 4).play(FOUGHT);
    assert_eq!(battle.blank_fight().play("end").awaited(), "blues 4 D6 attack");
    assert_eq!(battle.play("roll 1 1 1 1").awaited(), "reds 4 D6 attack");
}

#[test]
fn b19_the_active_player_picks_the_order_of_fights_until_one_is_left() {
    let mut battle =
        lines(4, 4).red("second", FOOT, 2, (35.0, 10.0)).blue("other", FOOT, 2, (35.0, 14.0)).play(CHARGED);
    assert_eq!(battle.play("activate second; roll 2; charge second other; roll 1; end").awaited(), "reds fight");
    assert_eq!(battle.play("fight other; split 0 1; roll 1 1; roll 1 1; split 0 1").awaited(), "reds 4 D6 attack");
}

#[test]
fn b20_only_bases_in_contact_strike_and_a_corner_counts() {
    let mut battle = lines(2, 5).play(FOUGHT);
    assert_eq!(battle.play("roll 1 1").awaited(), "blues 3 D6 attack");
    let mut battle = lines(2, 4).play(FOUGHT);
    assert_eq!(battle.play("roll 1 1").awaited(), "blues 4 D6 attack");
}

#[test]
fn b20_cavalry_roll_the_better_die_only_in_the_turn_of_their_charge() {
    let mut battle = field()
        .red("spears", HORSE, 3, (20.0, 10.0))
        .led_by("odo", Rank::Noble)
        .blue("foe", FOOT, 3, (20.0, 14.0))
        .play(FOUGHT);
    assert_eq!(battle.play("split 0 3").awaited(), "reds 4 D8 attack");
    assert_eq!(battle.blank_fight().play("end; split 0 1; roll 1 1 1").awaited(), "reds 4 D6 attack");
}

#[test]
fn b20_a_base_strikes_once_and_prefers_the_enemy_on_its_front() {
    let battle = front_and_flank().play(BOTH);
    let strikes = &battle.game.table().combat.as_ref().unwrap().strikes;
    let dice: Vec<_> = strikes.iter().map(|it| (it.aimed.unit.0, it.aimed.target.0, it.aimed.strike.dice)).collect();
    assert_eq!(dice, [(0, 1, 2), (2, 1, 2), (1, 0, 4)]);
}

#[test]
fn b20_no_strike_passes_five_bases_and_a_leader() {
    let column = field().blue("foe", FOOT, 8, (20.0, 14.0)).formed(90, 1).led_by("earl", Rank::Noble).red(
        "spears",
        FOOT,
        5,
        (17.0, 10.0),
    );
    assert_eq!(column.play(FOUGHT).play("roll 1 1 1 1 1").awaited(), "blues 6 D6 attack");
}

#[test]
fn b21_every_factor_of_a_fight_of_three_is_counted_and_told() {
    let skilled = Profile { grade: Grade::Skilled, ..FOOT };
    let battle = front_and_flank().with(|setup| setup.units[1].profile = skilled).play(BOTH);
    battle.assert_told(
        "1 charge on foot (spears) + 0 Poor (horse) + 2 cavalry charge (horse) + 1 on the flank (horse) = 4",
    );
    battle.assert_told("Strength of the blues: 2 Skilled = 2. That gives the reds 2 re-rolls.");
}

#[test]
fn b21_higher_ground_counts_only_against_an_enemy_below() {
    let fought = |edge| lines(4, 4).ground("hill", Hill, [10.0, edge, 30.0, 20.0]).play(FOUGHT);
    fought(14.0).assert_told("Strength of the blues: 0 Poor + 1 higher ground = 1. Nobody has re-rolls.");
    fought(12.0).assert_told("Strength of the blues: 0 Poor = 0.");
}

#[test]
fn b22_all_rerolls_are_split_and_each_names_a_die_that_was_thrown() {
    let mut battle = lines(4, 3).play(FOUGHT);
    assert_eq!([battle.barred_by("split 1 0"), battle.barred_by("split 255 3"), battle.barred_by("pass")], ["B22"; 3]);
    battle.play("split 2 0; roll 1 1 2 6");
    assert_eq!(
        battle.refusal("reroll 2 2").message,
        "the dice show 1 1 2 6, so there is no 2 left to throw again (B22)"
    );
    assert_eq!(battle.barred_by("reroll 1 1 2"), "B22");
    assert_eq!(battle.play("reroll 2 1; roll 2 5").awaited(), "blues 1 D4 armour");
}

#[test]
fn b22_one_pool_serves_all_of_a_sides_strikes() {
    let mut battle = front_and_flank().play(BOTH);
    assert_eq!(battle.play("split 3 1; roll 1 1; reroll 1 1; roll 1 1; roll 1 1").awaited(), "reds reroll 1");
}

#[test]
fn standing_orders_take_the_best_split_and_rerolls_at_once() {
    let mut battle = lines(4, 3).play(FOUGHT);
    assert_eq!(battle.play("as reds standing enemy-turn").awaited(), "reds split 2");
    assert_eq!(battle.play("split 2 0; roll 1 1 6 6; as reds standing all").awaited(), "reds 2 D6 reroll");
    assert_eq!(lines(4, 3).play("standing all").play(FOUGHT).awaited(), "reds 4 D6 attack");
}

#[test]
fn b23_a_unit_that_will_be_wiped_out_still_strikes_with_all_its_bases() {
    let mut battle =
        lines(4, 2).blue("rest", FOOT, 4, (40.0, 40.0)).play(&format!("{FOUGHT}; split 0 2; roll 6 6 6 6"));
    assert_eq!(battle.awaited(), "blues 2 D6 attack");
    battle.play("roll 6 6");
    assert_eq!((battle.unit("spears").formation.bases, battle.unit("foe").is_on_table()), (3, false));
}

#[test]
fn b24_each_losing_unit_tests_and_on_a_draw_nobody_does() {
    let mut battle =
        front_and_flank().play(&format!("{BOTH}; split 4 0; roll 1 1; pass; roll 1 1; pass; roll 6 1 1 1"));
    assert_eq!(battle.play("roll 2").awaited(), "reds 1 D6 morale");
    assert_eq!(battle.play("roll 1").awaited(), "reds 1 D4 flight");
    assert_eq!(lines(4, 4).play(&format!("{FOUGHT}; split 0 1; roll 6 1 1 1; roll 6 1 1 1")).awaited(), "blues order");
}

#[test]
fn b24_exactly_zero_holds_only_under_the_option() {
    let tested = |holds| {
        let lines = lines(4, 4).with(|setup| setup.morale_zero_holds = holds);
        lines.play(&format!("{FOUGHT}; split 0 1; roll 6 1 1 1; roll 1 1 1 1; roll 1")).awaited()
    };
    assert_eq!([tested(false), tested(true)], ["blues 1 D4 flight", "blues order"]);
}

#[test]
fn b2_an_enemy_left_out_of_contact_closes_up() {
    let mut battle = lines(2, 4)
        .red("horse", HORSE, 2, (10.0, 14.5))
        .formed(90, 2)
        .play("activate horse; roll 2; charge horse foe; roll 1");
    battle.stand_all().play("split 0 2; roll 6 6; roll 1; roll 6");
    assert_eq!((battle.front("horse"), battle.unit("horse").is_engaged()), ((18.43, 14.39), true));
}

#[test]
fn b2_an_enemy_with_no_room_to_close_up_is_disengaged() {
    let mut battle = lines(2, 4)
        .red("horse", HORSE, 2, (10.0, 14.5))
        .formed(90, 2)
        .ground("hut", michaelmas_battle::state::setup::GroundKind::Building, [17.2, 15.0, 18.0, 16.0])
        .play("");
    battle
        .play("activate horse; roll 2; charge horse foe; roll 1")
        .stand_all()
        .play("split 0 2; roll 6 6; roll 1; roll 6");
    assert!(!battle.unit("horse").is_engaged() && !battle.unit("foe").is_engaged());
}
