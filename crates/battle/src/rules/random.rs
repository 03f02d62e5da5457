//! Picks for random play. Seeded games depend on the very draws that these make.

use michaelmas_dice::BotRng;
use rand::RngExt;

use crate::geometry::{Facing, Inches};
use crate::state::board::{Board, Unit};
use crate::state::ids::{UnitId, UnitSet, enemy_of};

pub(super) fn one_of(mut units: UnitSet, rng: &mut BotRng) -> Option<UnitId> {
    units.nth(rng.random_range(0..units.size().max(1) as u32) as usize)
}

pub(super) fn up_to(most: Inches, rng: &mut BotRng) -> Inches {
    Inches::from_microns(most.microns() * f64::from(rng.random_range(1..=16_u8)) / 16.0)
}

pub(super) fn any_facing(rng: &mut BotRng) -> Facing {
    Facing::new(rng.random_range(0..360))
}

pub(super) fn enemy_within(board: &Board, unit: &Unit, reach: Inches, rng: &mut BotRng) -> Option<UnitId> {
    let is_near = |&enemy: &UnitId| unit.footprint.may_be_within(&board.unit(enemy).footprint, reach.microns());
    one_of(board.army(enemy_of(unit.side)).filter(is_near).collect(), rng)
}
