//! Running the pending steps.

use crate::combat::{CombatPending, procedure};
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

    /// Runs every step that needs neither a player nor a die.
    pub(crate) fn run(&mut self) {
        while let Some(&step) = self.steps.last() {
            let waits = match step {
                Pending::Command => {
                    self.overrun_leaders();
                    !self.end_if_decided()
                }
                Pending::Fights => !self.end_if_decided() && self.ask_for_fight(),
                Pending::Combat(step) => self.waits_for(step),
                _ => true,
            };
            if waits {
                return;
            }
        }
    }

    /// Whether a combat's step awaits a player or a die. If not, it is taken.
    fn waits_for(&mut self, step: CombatPending) -> bool {
        if step.runs_by_itself(self.board) {
            self.steps.pop();
            let Ok(()) = procedure::proceed(self, step);
        } else if let Some(order) = self.board.standing_answer(step) {
            self.steps.pop();
            procedure::answer(self, step, &order);
        } else {
            return true;
        }
        false
    }

    /// Carries on from the throw that was awaited.
    pub(crate) fn thrown(&mut self, scores: &[u8]) {
        let (Some(step), Some(&score)) = (self.steps.pop(), scores.first()) else { return };
        match step {
            Pending::ChargeRoll { unit, target } => self.charge_thrown(unit, target, score),
            Pending::TorchRoll { unit, ground } => self.torch(unit, ground, Some(score)),
            Pending::Combat(step) => {
                let Ok(()) = procedure::thrown(self, step, scores);
            }
            _ => self.steps.push(step),
        }
    }
}
