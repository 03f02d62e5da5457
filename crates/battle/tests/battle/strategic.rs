use michaelmas_battle::state::profile::Rank;

use crate::support::*;

fn facing_off(away: f64) -> Field {
    field().blue("foe", HORSE, 3, (20.0, 10.0 + away)).red("spears", FOOT, 4, (20.0, 10.0))
}

const ROLLED: &str = "activate spears; roll 4";

#[test]
fn b12_a_forced_march_is_a_double_move_that_stays_six_inches_off() {
    assert_eq!(facing_off(20.0).play(ROLLED).play("march spears").front("spears"), (20.0, 18.0));
    assert_eq!(facing_off(12.0).play(ROLLED).play("march spears").front("spears"), (20.0, 16.0));
    assert_eq!(facing_off(12.0).play(ROLLED).barred_by("march spears 6.1"), "B12");
    assert_eq!(facing_off(5.0).play(ROLLED).barred_by("march spears -3"), "B12");
}

#[test]
fn b12_a_forced_march_may_not_pass_close_by_an_enemy() {
    let mut battle =
        field().red("horse", HORSE, 1, (20.0, 10.0)).blue("foe", FOOT, 1, (27.0, 17.0)).play("activate horse; roll 4");
    assert_eq!(battle.barred_by("march horse 16"), "B12");
}

#[test]
fn b12_reform_takes_any_facing_and_any_legal_width_about_the_centre() {
    let mut battle = facing_off(20.0).play(ROLLED);
    let centre = battle.unit("spears").place.at;
    assert_eq!([battle.barred_by("reform spears 0 5"), battle.barred_by("reform spears 0 0")], ["B2", "B2"]);
    let spears = battle.play("reform spears 170 2").unit("spears");
    assert_eq!((spears.place.at, spears.place.facing.degrees(), spears.formation.ranks()), (centre, 170, 2));
}

#[test]
fn b12_regroup_removes_the_spare_wound() {
    assert_eq!(facing_off(20.0).wounded().play(ROLLED).play("regroup spears").unit("spears").spare, 0);
    assert_eq!(facing_off(20.0).play(ROLLED).barred_by("regroup spears"), "B12");
}

#[test]
fn b12_support_adds_strength_in_both_turns_until_the_next_activation() {
    let mut battle =
        facing_off(3.0).red("friends", FOOT, 2, (27.0, 12.0)).play("activate friends; roll 4; support friends");
    assert_eq!(battle.play("activate spears; roll 2; charge spears foe; roll 1; end").awaited(), "reds split 3");
    assert_eq!(battle.blank_fight().play("end").awaited(), "reds split 2");
    assert_eq!(battle.blank_fight().stand_all().awaited(), "reds split 1");
}

#[test]
fn b12_a_shieldwall_raises_armour_and_blunts_cavalry_from_the_front() {
    let charge = "shieldwall spears; end; activate foe; roll 2; charge foe spears; roll 4; end";
    let mut front = facing_off(6.0).play(ROLLED);
    assert_eq!(front.play(charge).play("split 0 1").awaited(), "blues 3 D6 attack");
    assert_eq!(front.play("roll 1 1 6").awaited(), "reds 1 D6 armour");
    let mut rear = facing_off(6.0).formed(180, 4).play(ROLLED);
    assert_eq!(rear.play(charge).play("split 0 3").awaited(), "blues 3 D8 attack");
    assert_eq!(rear.play("roll 1 1 4").awaited(), "reds 1 D4 armour");
}

#[test]
fn b12_a_shieldwall_lasts_until_the_unit_moves() {
    let mut battle = facing_off(30.0).play("activate spears; roll 4; shieldwall spears; end");
    assert!(battle.stand_all().stand_all().stand_all().unit("spears").shieldwall);
    assert!(!battle.play("activate spears; roll 2; turn spears left 5").unit("spears").shieldwall);
}

#[test]
fn b12_a_feigned_flight_draws_the_nearest_foot_forward_on_one_to_three() {
    let feint = |score| {
        let mut battle = field()
            .red("horse", HORSE, 3, (20.0, 20.0))
            .blue("fyrd", FOOT, 4, (20.0, 28.0))
            .play("activate horse; roll 4; feign horse");
        assert_eq!((battle.front("horse"), battle.awaited()), ((20.0, 12.0), "blues 1 D6 discipline".into()));
        battle.play(&format!("roll {score}")).front("fyrd")
    };
    assert_eq!([feint(3), feint(4)], [(20.0, 24.0), (20.0, 28.0)]);
    assert_eq!(facing_off(6.0).play(ROLLED).barred_by("feign spears"), "B12");
}

#[test]
fn b37_in_the_full_game_no_leader_holds_back_foot_from_a_feigned_flight() {
    let tempted = || {
        let both = field().red("horse", HORSE, 3, (20.0, 20.0)).blue("fyrd", FOOT, 4, (20.0, 28.0));
        both.led_by("earl", Rank::Noble)
    };
    let feint = "activate horse; roll 4; feign horse; roll 3";
    assert_eq!(tempted().play(feint).awaited(), "blues inspire");
    assert_eq!(tempted().full().play(feint).front("fyrd"), (20.0, 24.0));
}
