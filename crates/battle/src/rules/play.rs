//! Running the pending steps.

use crate::state::board::Board;
use crate::state::event::BattleEvent;
use crate::state::pending::Pending;

/// A battle while its rules run. Each rule's file adds what that rule does.
pub(crate) struct Play<'a> {
    pub board: &'a mut Board,
    pub steps: &'a mut Vec<Pending>,
    pub events: &'a mut Vec<BattleEvent>,
}

impl Play<'_> {
    pub(crate) fn emit(&mut self, event: BattleEvent) {
        self.board.apply(&event);
        self.events.push(event);
    }

    /// Puts steps ahead of all that are pending, to be taken in the order given.
    pub(crate) fn next(&mut self, steps: impl IntoIterator<Item = Pending>) {
        let below = self.steps.len();
        self.steps.extend(steps);
        self.steps[below..].reverse();
    }

    /// Runs every step that needs neither a player nor a die.
    pub(crate) fn run(&mut self) {
        while let Some(&step) = self.steps.last() {
            let waits = match step {
                Pending::Command => {
                    self.overrun_leaders();
                    !self.end_if_decided()
                }
                Pending::Fights => !self.end_if_decided() && self.ask_for_fight(),
                Pending::Split => self.ask_for_split(),
                Pending::OfferReroll(dice) => self.ask_for_reroll(dice),
                Pending::OfferChase { unit, quarry } if self.board.quarry(unit, quarry).is_some() => true,
                Pending::OfferChase { .. } | Pending::Judge | Pending::Rout | Pending::EndCombat => {
                    self.steps.pop();
                    match step {
                        Pending::Judge => self.judge_fight(),
                        Pending::Rout => self.rout(),
                        Pending::EndCombat if self.board.combat.is_some() => self.emit(BattleEvent::CombatEnded),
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
            Pending::Discipline { unit, test, inspired } => self.discipline_thrown(unit, test, inspired, score),
            Pending::ChargeRoll { unit, target } => self.charge_thrown(unit, target, score),
            Pending::TorchRoll { unit, ground } => self.torch(unit, ground, Some(score)),
            Pending::Throw(dice) => self.strike_thrown(dice, scores),
            Pending::Reroll { dice, places } => self.reroll_thrown(dice, places, scores),
            Pending::Fate { leader, taken } => self.fate_thrown(leader, taken, score),
            Pending::Morale { unit, margin } => self.morale_thrown(unit, margin, score),
            Pending::Flight { unit } => self.flee(unit, score),
            Pending::ChaseRoll { unit, target } => self.chase_thrown(unit, target, score),
            _ => self.steps.push(step),
        }
    }
}
