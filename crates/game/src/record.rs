//! The parts of a saved game. Every name here is part of the format that `docs/saved-games.md` describes.

use michaelmas_dice::{Commitment, Die, Picks, Scores, Seed};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Audience, Side};

/// What a saved game says about itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Head {
    /// [`Game::KIND`](crate::Game::KIND)
    pub game: String,
    /// The [`Game::REVISION`](crate::Game::REVISION) under which play began.
    pub revision: u32,
    /// The scenario's id, or the path of its file.
    pub scenario: String,
    pub title: String,
    /// `human` or a bot's name, for each side.
    pub seats: Vec<String>,
    /// Whether the players type the dice.
    pub table_dice: bool,
    pub commitment: Commitment,
    /// Absent from a seat's copy of a game that is not over.
    pub seed: Option<Seed>,
    /// Whether the record began as a seat's copy, with the seed and the others' secrets left out.
    pub partial: bool,
    /// The names that the players gave, for each side, in a game that was exported from the page.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Option<String>>,
}

/// One thing that moved the game on, and the events that followed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Step<Events> {
    pub cause: Cause,
    pub events: Events,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cause {
    Start,
    Order {
        side: Side,
        line: String,
    },
    Throw {
        side: Side,
        die: Die,
        scores: Scores,
        typed: bool,
    },
    Draw {
        picks: Picks,
        audience: Audience,
    },
    /// A player's own randomness, mixed into the seed for every later throw.
    Stir {
        side: Side,
        randomness: String,
    },
    /// Left out of a seat's copy.
    Secret,
}

impl Cause {
    pub(crate) fn side(&self) -> Option<Side> {
        match *self {
            Cause::Order { side, .. } | Cause::Throw { side, .. } | Cause::Stir { side, .. } => Some(side),
            Cause::Start | Cause::Draw { .. } | Cause::Secret => None,
        }
    }
}

/// The latest state, from which play goes on.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Latest<Snapshot> {
    /// How many steps lead here, so that a lost one is noticed.
    pub steps: usize,
    pub chances: u64,
    pub orders: u64,
    pub counter: StepCounter,
    pub snapshot: Snapshot,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<SavedUndo<Snapshot>>,
}

/// The orders that can still be taken back, and the game as it stood before the first of them.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct SavedUndo<Snapshot> {
    pub orders: u64,
    pub snapshot: Snapshot,
    pub marks: Vec<Mark>,
}

/// Where a person gave an order.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "UndoMark")]
pub(crate) struct Mark {
    pub by: Side,
    /// How many steps came before it.
    pub steps: usize,
    /// [`Game::turn`](crate::Game::turn)
    pub turn: u32,
}

/// The number that grows with every accepted order, and which of its earlier values a seat may still quote.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct StepCounter {
    pub step: u64,
    pub undos: u64,
    /// The step after the last order that was not free.
    pub fresh_from: u64,
    /// For each side, the step after its own last order.
    pub last_by: [u64; crate::MOST_SIDES],
}

impl StepCounter {
    pub(crate) fn makes_sense(&self) -> bool {
        let earlier = [self.undos, self.fresh_from].into_iter().chain(self.last_by);
        self.step <= u32::MAX.into() && earlier.max() <= Some(self.step)
    }

    pub(crate) fn count(&mut self, side: Side, is_free: bool) {
        self.step += 1;
        self.last_by[side.index()] = self.step;
        if !is_free {
            self.fresh_from = self.step;
        }
    }

    /// A free order is stale only after the seat's own orders, so that a repeat is caught and others' play is no bar.
    pub(crate) fn is_stale(&self, side: Side, quoted: u64, is_free: bool) -> bool {
        quoted > self.step || quoted < self.last_by[side.index()] || (!is_free && quoted < self.fresh_from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_free_order_makes_only_its_own_seats_step_stale() {
        let mut counter = StepCounter::default();
        counter.count(Side(1), true);
        assert!(!counter.is_stale(Side(0), 0, false));
        assert!(counter.is_stale(Side(1), 0, true));
        assert!(counter.is_stale(Side(0), 2, false));
    }

    #[test]
    fn anothers_order_makes_a_step_stale_for_all_but_free_orders() {
        let mut counter = StepCounter::default();
        counter.count(Side(1), false);
        assert!(counter.is_stale(Side(0), 0, false));
        assert!(!counter.is_stale(Side(0), 0, true));
    }
}
