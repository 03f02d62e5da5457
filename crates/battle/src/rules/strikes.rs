//! B22: a player's re-rolls, and the standing orders that make them for him.

use michaelmas_dice::Scores;
use michaelmas_game::Side;

use crate::combat::strength::Split;
use crate::combat::{CombatPending, strikes};
use crate::odds;
use crate::rules::refusal::{Bar, need};
use crate::state::board::Board;
use crate::state::combat::{Thrown, places_of};
use crate::state::event::StrikeDice;
use crate::state::order::Order;
use crate::state::setup::Standing;

impl Board {
    /// The strike whose dice are being thrown.
    pub fn current_strike(&self) -> Option<&Thrown> {
        strikes::current(self)
    }

    /// B22
    pub(crate) fn check_reroll(&self, dice: StrikeDice, most: u8, chosen: &[u8]) -> Result<(), Bar> {
        let thrown = self.current_strike().ok_or(Bar::NotAsked)?;
        places_of(chosen, thrown.scores(dice)).map_err(Bar::NoSuchScore)?;
        need(chosen.len() <= most.into(), Bar::TooManyRerolls { most })
    }

    /// B22: the best split for the stronger side of the fight that has just begun.
    pub fn best_split(&self) -> Split {
        odds::best_split_now(self)
    }

    /// B22: the best scores of the current strike to throw again, lowest first. It may be none.
    pub fn best_reroll(&self, dice: StrikeDice) -> Scores {
        odds::best_reroll_now(self, dice)
    }

    /// The answer that a side's standing orders give to a step, if they cover it.
    pub(super) fn standing_answer(&self, step: CombatPending) -> Option<Order> {
        let (_, question) = step.question(self).filter(|&(side, _)| self.stands_in_for(side))?;
        odds::best_answer(self, question)
    }

    fn stands_in_for(&self, side: Side) -> bool {
        match self.standing[side.index()] {
            Standing::None => false,
            Standing::EnemyTurn => self.active != side,
            Standing::All => true,
        }
    }
}
