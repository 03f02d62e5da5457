//! The computer's players, and batches of games between them.

mod advice;
pub mod batch;
pub mod battle;
pub mod campaign;
pub mod chance;
mod levels;
mod marshal;
mod plans;
mod random;
pub mod review;
mod tally;

pub use advice::{Advice, Advised};
pub use levels::Level;
pub use marshal::{Marshal, interruptibly};
pub use plans::{Rusher, SetPlan};
pub use random::Random;
pub use tally::{Figure, Measured, Tally};

/// Plays by rules of thumb.
#[derive(Clone, Copy, Debug, Default)]
pub struct Captain;
