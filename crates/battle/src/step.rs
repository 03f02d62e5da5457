//! What is still to happen: a stack of steps, whose top is what the battle awaits.

use michaelmas_dice::Die;
use michaelmas_game::{Audience, Awaiting, Side};

use crate::board::Board;
use crate::event::{BattleEvent, DisciplineTest, StrikeDice};
use crate::ids::{LeaderId, UnitId, UnitSet};
use crate::scene::Allowance;
use crate::strike;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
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

impl Step {
    /// The decision that this step asks for, and whose it is.
    pub(crate) fn question(self, board: &Board) -> Option<(Side, Question)> {
        let side_of = |unit: UnitId| board.unit(unit).side;
        Some(match self {
            Step::Deploy => (board.active, Question::Deploy),
            Step::Command => (board.active, Question::Command),
            Step::Fights => (board.active, Question::Fight),
            Step::Act { unit, score, inspired } => {
                let may_inspire = !inspired && board.can_be_inspired(unit);
                (side_of(unit), Question::Act { unit, score, allows: Allowance::of(score), may_inspire })
            }
            Step::Inspire { unit, test, score } => (side_of(unit), Question::Inspire { unit, test, score }),
            Step::Split => {
                let (side, rerolls) = board.combat.as_ref()?.rerolls()?;
                (side, Question::Split { rerolls })
            }
            Step::OfferReroll(dice) => {
                let (side, most) = board.rerolls_for(dice)?;
                (side, Question::Reroll { dice, most })
            }
            Step::OfferChase { unit, quarry } => {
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
            Step::Lot => Awaiting::Draw { among: 2, count: 1, purpose: "first-turn", audience: Audience::EVERYONE },
            Step::Discipline { unit, test, .. } => {
                let purpose = if test == DisciplineTest::Restraint { "restraint" } else { "discipline" };
                one(unit, board.unit(unit).profile.discipline, purpose)
            }
            Step::ChargeRoll { unit, .. } => one(unit, Die::D4, "charge"),
            Step::TorchRoll { unit, .. } => one(unit, Die::D6, "fire"),
            Step::Fate { leader, .. } => throw(board.leader(leader).side, Die::D10, 1, "fate"),
            Step::Morale { unit, .. } => one(unit, board.unit(unit).profile.morale, "morale"),
            Step::Flight { unit } => one(unit, Die::D4, "flight"),
            Step::ChaseRoll { unit, .. } => one(unit, Die::D4, "chase"),
            Step::Throw(dice) | Step::Reroll { dice, .. } => {
                let thrown = board.combat.as_ref()?.current()?;
                let (aimed, strike) = (thrown.aimed, thrown.aimed.strike);
                let (owner, die, count, purpose) = match dice {
                    StrikeDice::Attack => (aimed.unit, strike.attack, strike.dice, "attack"),
                    StrikeDice::Armour => {
                        (aimed.target, strike.armour, strike::armour_dice(&thrown.attack, strike.armour), "armour")
                    }
                };
                let (count, purpose) = match self {
                    Step::Reroll { places, .. } => (places.count_ones() as u8, "reroll"),
                    _ => (count, purpose),
                };
                throw(board.unit(owner).side, die, count, purpose)
            }
            // By far the commonest question, so the search for a leader who could inspire is left out.
            Step::Act { unit, .. } => Awaiting::Decision { side: board.unit(unit).side, kind: "order", count: None },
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

/// A battle while its rules run. Each rule's file adds what that rule does.
pub(crate) struct Play<'a> {
    pub board: &'a mut Board,
    pub steps: &'a mut Vec<Step>,
    pub events: &'a mut Vec<BattleEvent>,
}

impl Play<'_> {
    pub(crate) fn emit(&mut self, event: BattleEvent) {
        self.board.apply(&event);
        self.events.push(event);
    }

    /// Puts steps ahead of all that are pending, to be taken in the order given.
    pub(crate) fn next(&mut self, steps: impl IntoIterator<Item = Step>) {
        let below = self.steps.len();
        self.steps.extend(steps);
        self.steps[below..].reverse();
    }

    /// Runs every step that needs neither a player nor a die.
    pub(crate) fn run(&mut self) {
        while let Some(&step) = self.steps.last() {
            let waits = match step {
                Step::Command => {
                    self.overrun_leaders();
                    !self.end_if_decided()
                }
                Step::Fights => !self.end_if_decided() && self.ask_for_fight(),
                Step::Split => self.ask_for_split(),
                Step::OfferReroll(dice) => self.ask_for_reroll(dice),
                Step::OfferChase { unit, quarry } if self.board.quarry(unit, quarry).is_some() => true,
                Step::OfferChase { .. } | Step::Judge | Step::Rout | Step::EndCombat => {
                    self.steps.pop();
                    match step {
                        Step::Judge => self.judge_fight(),
                        Step::Rout => self.rout(),
                        Step::EndCombat if self.board.combat.is_some() => self.emit(BattleEvent::CombatEnded),
                        _ => {}
                    }
                    false
                }
                _ => true,
            };
            if waits {
                return;
            }
        }
    }

    /// Carries on from the throw that was awaited.
    pub(crate) fn thrown(&mut self, scores: &[u8]) {
        let (Some(step), Some(&score)) = (self.steps.pop(), scores.first()) else { return };
        match step {
            Step::Discipline { unit, test, inspired } => self.discipline_thrown(unit, test, inspired, score),
            Step::ChargeRoll { unit, target } => self.charge_thrown(unit, target, score),
            Step::TorchRoll { unit, ground } => self.torch(unit, ground, Some(score)),
            Step::Throw(dice) => self.strike_thrown(dice, scores),
            Step::Reroll { dice, places } => self.reroll_thrown(dice, places, scores),
            Step::Fate { leader, taken } => self.fate_thrown(leader, taken, score),
            Step::Morale { unit, margin } => self.morale_thrown(unit, margin, score),
            Step::Flight { unit } => self.flee(unit, score),
            Step::ChaseRoll { unit, target } => self.chase_thrown(unit, target, score),
            _ => self.steps.push(step),
        }
    }
}
