use michaelmas_battle::state::profile::{Missile, Profile};
use michaelmas_battle::state::setup::GroundKind::{Building, Hill, Wood};

use crate::support::*;

fn armed(missile: Missile, away: f64) -> Field {
    let profile = Profile { missile: Some(missile), ..BOWS };
    field().red("men", profile, 3, (20.0, 10.0)).blue("foe", FOOT, 4, (20.0, 10.0 + away))
}

const ROLLED: &str = "activate men; roll 2";
const SHOT: &str = "activate men; roll 2; shoot men foe";

#[test]
fn b11_each_weapon_has_its_range_and_rolls_one_die_a_base() {
    let weapons =
        [(Missile::Bow, 12.0, 6), (Missile::Crossbow, 12.0, 8), (Missile::Javelin, 5.0, 6), (Missile::Sling, 8.0, 4)];
    for (missile, range, sides) in weapons {
        assert_eq!(armed(missile, range).play(SHOT).awaited(), format!("reds 3 D{sides} attack"));
        assert_eq!(armed(missile, range + 0.01).play(ROLLED).barred_by("shoot men foe"), "B11");
    }
}

#[test]
fn b11_half_a_move_may_come_first_but_not_with_crossbows() {
    let mut battle = armed(Missile::Bow, 13.9).play(ROLLED);
    assert_eq!(battle.barred_by("shoot men foe from 20 11.7"), "B11");
    assert_eq!(battle.play("shoot men foe from 20 11.6").front("men"), (20.0, 11.99));
    assert_eq!(armed(Missile::Crossbow, 8.0).play(ROLLED).barred_by("shoot men foe from 20 11"), "B11");
}

#[test]
fn b11_shooting_has_no_rerolls_and_no_morale_test() {
    let mut battle = armed(Missile::Bow, 8.0).play(SHOT);
    assert_eq!((battle.play("roll 6 6 6").awaited(), battle.unit("foe").formation.bases), ("reds order".into(), 3));
}

#[test]
fn b11_an_engaged_enemy_or_one_behind_cannot_be_shot_at() {
    let mut battle = armed(Missile::Bow, 8.0)
        .red("spears", FOOT, 2, (28.0, 18.5))
        .formed(270, 2)
        .blue("behind", FOOT, 1, (20.0, 4.0))
        .play("");
    battle.play("activate spears; roll 2; charge spears foe; roll 4").play(ROLLED);
    assert!(battle.refusal("shoot men foe").message.contains("engaged"));
    assert!(battle.refusal("shoot men behind").message.contains("60°"));
}

#[test]
fn b11_units_and_buildings_block_sight_but_a_hill_sees_over_units() {
    let screened = || armed(Missile::Bow, 10.0).red("screen", FOOT, 5, (20.0, 12.0));
    assert!(screened().play(ROLLED).refusal("shoot men foe").message.contains("cannot see"));
    screened().ground("hill", Hill, [15.0, 5.0, 25.0, 10.5]).play(SHOT);
    assert_eq!(
        armed(Missile::Bow, 10.0)
            .ground("hall", Building, [15.0, 13.0, 25.0, 14.0])
            .play(ROLLED)
            .barred_by("shoot men foe"),
        "B11"
    );
}

#[test]
fn b28_a_wood_raises_armour_and_hides_what_is_more_than_two_inches_in() {
    let wooded = |edge| armed(Missile::Bow, 10.0).ground("wood", Wood, [10.0, edge, 30.0, 25.0]);
    assert_eq!(wooded(18.0).play(SHOT).play("roll 1 1 5").awaited(), "blues 1 D6 armour");
    assert_eq!(wooded(17.9).play(ROLLED).barred_by("shoot men foe"), "B11");
}

#[test]
fn b2_losses_come_off_the_rear_rank_and_then_alternate_ends() {
    let mut battle =
        field().red("men", BOWS, 2, (20.0, 10.0)).blue("foe", FOOT, 5, (20.0, 18.0)).formed(180, 4).play("");
    // Facing down the table, the foe's right is toward x = 0.
    for (width, x) in [(4, 20.0), (3, 20.79), (2, 20.0), (1, 20.79)] {
        battle.play(SHOT).play("roll 6 6; end").stand_all();
        let foe = battle.unit("foe").formation;
        assert_eq!((foe.width, foe.ranks(), battle.front("foe")), (width, 1, (x, 18.0)));
    }
}

#[test]
fn b18_an_odd_wound_counts_toward_the_next_base() {
    let battle = armed(Missile::Bow, 8.0).wounded().play(&format!("{SHOT}; roll 6 1 1"));
    assert_eq!((battle.unit("foe").formation.bases, battle.unit("foe").spare), (3, 0));
}
