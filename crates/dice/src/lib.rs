//! Dice, throws and the seeded source that they come from.

mod die;
mod seed;

pub use die::{Die, MOST_DICE, NoSuchDie, Scores};
pub use seed::{BotRng, Commitment, Picks, Seed};
