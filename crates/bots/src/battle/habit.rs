//! Captains with one bad habit each, to show that the full game punishes it.

use michaelmas_battle::geometry::Face;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::{Battle, BattleView};
use michaelmas_dice::BotRng;
use michaelmas_game::Bot;

use super::{Style, Tactics};

/// A captain that differs in one thing, and plays all the rest as well as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Takes every face for a front: neither covers its own flanks nor works round to the enemy's.
    IgnoresFlanks,
    /// Leaves each unit to itself: none waits for another, stands by it, gives Support or comes to its fight.
    LeavesUnsupported,
    /// Leaves a hill that it has only to hold, and attacks until it must go back to score.
    ComesDown,
}

impl Habit {
    /// A face as a captain with this habit, or with none, sees it.
    pub(super) fn sees(habit: Option<Habit>, face: Face) -> Face {
        if habit == Some(Habit::IgnoresFlanks) { Face::Front } else { face }
    }
}

impl Bot<Battle> for Habit {
    fn choose(&self, view: &BattleView<'_>, rng: &mut BotRng) -> Order {
        Tactics::of(Style { habit: Some(*self), ..Style::CAPTAIN }).choose(view, rng)
    }
}
