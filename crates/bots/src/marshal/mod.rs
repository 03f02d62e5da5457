//! The marshal: it takes the best orders by rule of thumb, and plays each of them on through the real engine.
//!
//! It starts from a guess made from its own view, and throws dice of its own. Its budget counts steps of the engine,
//! never time, so it makes the same choice on every machine.

pub(crate) mod battle;
pub(crate) mod battle_trials;
pub(crate) mod campaign;
mod deployment;
pub(crate) mod dice;
mod interrupt;
mod luck;
pub(crate) mod search;
mod tempers;
#[cfg(test)]
mod tests;

pub use interrupt::interruptibly;
pub(crate) use interrupt::may_go_on;

/// Plays by search. The three strengths differ only in how much work they may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Marshal {
    Quick,
    #[default]
    Usual,
    Deep,
}

impl Marshal {
    /// The work that this strength may do, where the usual strength may do `usual`.
    fn work(self, usual: u64) -> u64 {
        match self {
            Marshal::Quick => usual / 4,
            Marshal::Usual => usual,
            Marshal::Deep => usual * 10,
        }
    }
}
