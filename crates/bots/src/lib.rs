//! The computer's players, and batches of games between them.

pub mod batch;
pub mod battle;
pub mod campaign;
mod marshal;
mod random;
mod tally;

pub use marshal::{Marshal, interruptibly};
pub use random::Random;
pub use tally::{Figure, Measured, Tally};

/// Plays by rules of thumb.
#[derive(Clone, Copy, Debug, Default)]
pub struct Captain;
