use crate::support::*;

fn apart() -> Field {
    field().red("spears", FOOT, 4, (10.0, 10.0)).red("bows", BOWS, 2, (30.0, 10.0)).blue("foe", FOOT, 4, (10.0, 30.0))
}

#[test]
fn b5_one_side_takes_its_whole_turn_and_then_the_other() {
    let mut battle = apart().play("");
    assert_eq!(battle.barred_by("as blues activate foe"), "B5");
    assert_eq!(battle.barred_by("activate foe"), "B5");
    assert_eq!(battle.stand_all().awaited(), "blues order");
    assert_eq!((battle.stand_all().awaited(), battle.game.table().round), ("reds order".into(), 2));
}

#[test]
fn the_lot_may_give_either_side_the_first_turn_of_every_round() {
    let mut battle = apart().with(|setup| setup.first = None).play("draw 1");
    assert_eq!(battle.awaited(), "blues order");
    assert_eq!(battle.stand_all().game.table().round, 1);
    assert_eq!(battle.stand_all().game.table().round, 2);
}

#[test]
fn b6_every_unengaged_unit_rolls_once_in_any_order() {
    let mut battle = apart().play("activate bows; roll 2; pass");
    assert_eq!(battle.refusal("end").message, "the spears have yet to roll (B6)");
    assert_eq!(battle.barred_by("activate bows"), "B6");
    assert_eq!(battle.refusal("advance spears").message, "the spears must roll first: activate spears (B6)");
}

#[test]
fn b6_an_engaged_unit_does_not_roll() {
    let mut battle = field().red("spears", FOOT, 4, (10.0, 10.0)).blue("foe", FOOT, 4, (10.0, 14.0)).play("");
    battle.play("activate spears; roll 2; charge spears foe; roll 1; end").blank_fight();
    assert_eq!(battle.barred_by("activate foe"), "B6");
    battle.play("end");
}

#[test]
fn b7_a_two_or_three_allows_a_simple_action_and_a_four_a_strategic_one() {
    let mut battle = apart().play("activate spears; roll 3");
    assert_eq!(battle.barred_by("shieldwall spears"), "B7");
    battle.play("advance spears 1; activate bows; roll 4; support bows");
    assert_eq!(battle.barred_by("advance bows 1"), "B6");
}

#[test]
fn b8_a_rash_unit_makes_its_full_move_toward_the_nearest_enemy() {
    let battle = apart().blue("far", FOOT, 4, (40.0, 40.0)).play("activate spears; roll 1");
    assert_eq!((battle.front("spears"), battle.awaited()), ((10.0, 14.0), "reds order".into()));
}

#[test]
fn b8_rash_bows_shoot_at_the_nearest_enemy() {
    let near = apart().blue("farther", FOOT, 1, (34.0, 20.0)).blue("nearer", FOOT, 1, (28.0, 18.0));
    near.play("activate bows; roll 1").assert_told("The bows shoot at the nearer, 8.0\" away");
}

#[test]
fn b8_rash_bows_with_no_shot_advance_and_rash_javelins_never_shoot() {
    assert_ne!(apart().play("activate bows; roll 1").front("bows"), (30.0, 10.0));
    let javelins = michaelmas_battle::state::profile::Profile {
        missile: Some(michaelmas_battle::state::profile::Missile::Javelin),
        ..FOOT
    };
    let battle =
        field().red("men", javelins, 2, (10.0, 10.0)).blue("foe", FOOT, 4, (10.0, 14.5)).play("activate men; roll 1");
    assert_eq!(battle.front("men"), (10.0, 13.5));
}

#[test]
fn b8_a_rash_move_that_reaches_the_enemy_is_a_charge_with_no_die() {
    let mut battle =
        field().red("horse", HORSE, 3, (10.0, 10.0)).blue("foe", FOOT, 3, (10.0, 18.0)).play("activate horse; roll 1");
    assert!(battle.unit("horse").is_engaged());
    assert_eq!(battle.play("end; split 0 2").awaited(), "reds 3 D8 attack");
}

#[test]
fn b8_a_rash_move_stops_where_the_way_is_blocked() {
    use michaelmas_battle::state::setup::GroundKind::River;
    let battle = apart().ground("river", River, [0.0, 12.0, 48.0, 14.0]).play("activate spears; roll 1");
    assert_eq!(battle.front("spears"), (10.0, 12.0));
    let battle = apart().red("friends", FOOT, 4, (10.0, 14.2)).play("activate spears; roll 1");
    assert_eq!(battle.front("spears"), (10.0, 13.41));
}
