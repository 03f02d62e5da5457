//! What is still to happen: a stack of steps, whose top is what the battle awaits.

use schemars::JsonSchema;
use serde::Serialize;

use crate::combat::CombatPending;
use crate::state::event::{DisciplineTest, StrikeDice};
use crate::state::ids::UnitId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pending {
    // One of these four lies at the bottom of the stack until the battle ends.
    Deploy,
    Lot,
    Command,
    Fights,

    Act { unit: UnitId, score: u8, inspired: bool },
    ChargeRoll { unit: UnitId, target: UnitId },
    TorchRoll { unit: UnitId, ground: u8 },
    Combat(CombatPending),
}

impl From<CombatPending> for Pending {
    fn from(step: CombatPending) -> Pending {
        Pending::Combat(step)
    }
}

impl From<Pending> for Option<CombatPending> {
    fn from(step: Pending) -> Option<CombatPending> {
        if let Pending::Combat(step) = step { Some(step) } else { None }
    }
}

/// B7
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "ActionAllowance")]
pub enum Allowance {
    Rash,
    Simple,
    Strategic,
}

/// A decision that is awaited, with what it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// `Place`, `Ride`, `Join` or `Ready`.
    Deploy,
    /// `Activate`, `Ride`, `Join` or `End`.
    Command,
    /// `Act`, `Inspire` or `Pass`.
    Act { unit: UnitId, score: u8, allows: Allowance, may_inspire: bool },
    /// `Inspire` or `Pass`.
    Inspire { unit: UnitId, test: DisciplineTest, score: u8 },
    /// `Fight`.
    Fight,
    /// `Split`.
    Split { rerolls: u8 },
    /// `Reroll` or `Pass`.
    Reroll { dice: StrikeDice, most: u8 },
    /// `Chase` or `Hold`.
    Chase { unit: UnitId, target: UnitId },
}
