//! Exact odds, and the best use of re-rolls.
//!
//! Every table is worked out in whole numbers when it is first asked for, is kept for the life of the process, and is
//! read without a lock. Bots, standing orders, advice and the `odds` command all read the same ones.

mod advice;
mod armour;
mod attack;
mod clash;
mod duel;
pub(crate) mod fight;
mod figure;
mod now;
mod plain;
mod report;
mod request;
mod sample;
mod throws;
mod wounds;

pub use advice::{best_armour_reroll, best_attack_reroll, best_split, split_means};
pub use clash::{Clash, clash};
pub use figure::{OddsFigure, OddsSpread};
pub(crate) use now::{best_answer, best_reroll_now, best_split_now, splits_now};
pub use report::{
    ChargeOdds, FightOdds, FightSideOdds, FightUnitOdds, FinishOdds, MeleeLine, MeleeStrike, NerveOdds, OddsAnswer,
    OddsSample, RoundOdds, ShotOdds, SplitOdds, StrikeOdds,
};
pub(crate) use request::OddsFault;
pub use request::{ChargeRequest, FightRequest, OddsRequest, ShotRequest, ShotUnit, StrikeRequest, ask};
pub use wounds::{Wounds, mean_wounds, wounds};

use michaelmas_dice::Die;

pub use crate::combat::melee::facts::{MOST_MELEE_UNITS, MeleeFacts, MeleeSide, MeleeTarget, MeleeUnit};

/// B10: how many faces of the D4 bring a charge home. `inch` is an inch in the units of `movement` and `distance`.
pub fn charge_faces(movement: i64, distance: i64, inch: i64) -> u8 {
    let arrives = |&score: &u8| movement.saturating_add(inch.saturating_mul(score.into())) >= distance;
    (1..=Die::D4.sides()).filter(arrives).count() as u8
}

/// A die's place in [`Die::ALL`].
const fn place_of(die: Die) -> usize {
    (die.sides() as usize - 4) / 2
}

#[cfg(test)]
mod tests;
