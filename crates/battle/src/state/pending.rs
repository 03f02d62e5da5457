//! What is still to happen: a stack of steps, whose top is what the battle awaits.

use michaelmas_dice::Die;
use michaelmas_game::{Audience, Awaiting, Side};
use schemars::JsonSchema;
use serde::Serialize;

use crate::combat::{CombatPending, Throw};
use crate::state::board::Board;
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

impl Pending {
    /// The decision that this step asks for, and whose it is.
    pub(crate) fn question(self, board: &Board) -> Option<(Side, Question)> {
        let side_of = |unit: UnitId| board.unit(unit).side;
        Some(match self {
            Pending::Deploy => (board.active, Question::Deploy),
            Pending::Command => (board.active, Question::Command),
            Pending::Fights => (board.active, Question::Fight),
            Pending::Act { unit, score, inspired } => {
                let may_inspire = !inspired && board.can_be_inspired(unit);
                (side_of(unit), Question::Act { unit, score, allows: Allowance::of(score), may_inspire })
            }
            Pending::Combat(step) => step.question(board)?,
            Pending::Lot | Pending::ChargeRoll { .. } | Pending::TorchRoll { .. } => return None,
        })
    }

    /// `None` for a step that runs by itself.
    pub(crate) fn awaiting(self, board: &Board) -> Option<Awaiting> {
        if let Pending::Combat(step) = self
            && let Some(Throw { side, die, count, purpose }) = step.throw(board)
        {
            return Some(Awaiting::Throw { side, die, count, purpose: purpose.id() });
        }
        let one = |unit: UnitId, die, purpose| Awaiting::Throw { side: board.unit(unit).side, die, count: 1, purpose };
        Some(match self {
            Pending::Lot => Awaiting::Draw { among: 2, count: 1, purpose: "first-turn", audience: Audience::EVERYONE },
            Pending::ChargeRoll { unit, .. } => one(unit, Die::D4, "charge"),
            Pending::TorchRoll { unit, .. } => one(unit, Die::D6, "fire"),
            // By far the commonest question, so the search for a leader who could inspire is left out.
            Pending::Act { unit, .. } => Awaiting::Decision { side: board.unit(unit).side, kind: "order", count: None },
            _ => {
                let (side, question) = self.question(board)?;
                let (kind, count) = match question {
                    Question::Deploy => ("deploy", None),
                    Question::Command | Question::Act { .. } => ("order", None),
                    Question::Inspire { .. } => ("inspire", None),
                    Question::Fight => ("fight", None),
                    Question::Split { rerolls } => ("split", Some(rerolls)),
                    Question::Reroll { most, .. } => ("reroll", Some(most)),
                    Question::Chase { .. } => ("chase", None),
                };
                Awaiting::Decision { side, kind, count }
            }
        })
    }
}
