//! What is still to happen: a stack of steps, whose top is what the battle awaits.

use michaelmas_dice::Die;
use michaelmas_game::{Audience, Awaiting, Side};
use schemars::JsonSchema;
use serde::Serialize;

use crate::combat::strike;
use crate::state::board::Board;
use crate::state::event::{DisciplineTest, StrikeDice};
use crate::state::ids::{LeaderId, UnitId, UnitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pending {
    // One of these four lies at the bottom of the stack until the battle ends.
    Deploy,
    Lot,
    Command,
    Fights,

    Discipline {
        unit: UnitId,
        test: DisciplineTest,
        inspired: bool,
    },
    Inspire {
        unit: UnitId,
        test: DisciplineTest,
        score: u8,
    },
    Act {
        unit: UnitId,
        score: u8,
        inspired: bool,
    },
    ChargeRoll {
        unit: UnitId,
        target: UnitId,
    },
    TorchRoll {
        unit: UnitId,
        ground: u8,
    },

    Split,
    Throw(StrikeDice),
    OfferReroll(StrikeDice),
    /// `places` has a bit for each die that is thrown again.
    Reroll {
        dice: StrikeDice,
        places: u16,
    },
    /// `taken`: he is captured if he lives.
    Fate {
        leader: LeaderId,
        taken: bool,
    },
    Judge,
    Morale {
        unit: UnitId,
        margin: u8,
    },
    Rout,
    Flight {
        unit: UnitId,
    },
    OfferChase {
        unit: UnitId,
        quarry: UnitSet,
    },
    ChaseRoll {
        unit: UnitId,
        target: UnitId,
    },
    EndCombat,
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
            Pending::Inspire { unit, test, score } => (side_of(unit), Question::Inspire { unit, test, score }),
            Pending::Split => {
                let (side, rerolls) = board.combat.as_ref()?.rerolls()?;
                (side, Question::Split { rerolls })
            }
            Pending::OfferReroll(dice) => {
                let (side, most) = board.rerolls_for(dice)?;
                (side, Question::Reroll { dice, most })
            }
            Pending::OfferChase { unit, quarry } => {
                (side_of(unit), Question::Chase { unit, target: board.quarry(unit, quarry)? })
            }
            _ => return None,
        })
    }

    /// `None` for a step that runs by itself.
    pub(crate) fn awaiting(self, board: &Board) -> Option<Awaiting> {
        let throw = |side, die, count, purpose| Awaiting::Throw { side, die, count, purpose };
        let one = |unit: UnitId, die, purpose| throw(board.unit(unit).side, die, 1, purpose);
        Some(match self {
            Pending::Lot => Awaiting::Draw { among: 2, count: 1, purpose: "first-turn", audience: Audience::EVERYONE },
            Pending::Discipline { unit, test, .. } => {
                let purpose = if test == DisciplineTest::Restraint { "restraint" } else { "discipline" };
                one(unit, board.unit(unit).profile.discipline, purpose)
            }
            Pending::ChargeRoll { unit, .. } => one(unit, Die::D4, "charge"),
            Pending::TorchRoll { unit, .. } => one(unit, Die::D6, "fire"),
            Pending::Fate { leader, .. } => throw(board.leader(leader).side, Die::D10, 1, "fate"),
            Pending::Morale { unit, .. } => one(unit, board.unit(unit).profile.morale, "morale"),
            Pending::Flight { unit } => one(unit, Die::D4, "flight"),
            Pending::ChaseRoll { unit, .. } => one(unit, Die::D4, "chase"),
            Pending::Throw(dice) | Pending::Reroll { dice, .. } => {
                let thrown = board.combat.as_ref()?.current()?;
                let (aimed, strike) = (thrown.aimed, thrown.aimed.strike);
                let (owner, die, count, purpose) = match dice {
                    StrikeDice::Attack => (aimed.unit, strike.attack, strike.dice, "attack"),
                    StrikeDice::Armour => {
                        (aimed.target, strike.armour, strike::armour_dice(&thrown.attack, strike.armour), "armour")
                    }
                };
                let (count, purpose) = match self {
                    Pending::Reroll { places, .. } => (places.count_ones() as u8, "reroll"),
                    _ => (count, purpose),
                };
                throw(board.unit(owner).side, die, count, purpose)
            }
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
