//! The one procedure for fighting, which needs no table: the game, the sampled odds and the umpire all run it.
//!
//! It reads the units through [`Forces`] and acts through [`Arena`], which leave only measuring and moving to whoever
//! runs it. A combat is a stack of [`CombatPending`] steps, each awaiting a throw, a decision or nothing:
//!
//! | File | Rules |
//! |---|---|
//! | `plan` | Fight strength, and who strikes whom with what (B19 to B21) |
//! | `strikes` | The split, the throws and the re-rolls (B16, B17, B22) |
//! | `losses` | Bases and leaders lost (B15, B18, B23) |
//! | `rout` | Morale, flight and the chase (B24 to B26) |
//! | `shock` | Tests of nerve, in the full game (B32) |
//! | `discipline` | Holding back, rallying and Inspire (B14, B26, B27) |
//!
//! A new factor or die belongs in `plan`, `strength` and `strike`. A new test is a step in `pending`, with an arm in
//! `procedure`.

pub mod aftermath;
mod arena;
pub(crate) mod discipline;
pub(crate) mod losses;
pub(crate) mod melee;
pub mod morale;
mod pending;
pub(crate) mod plan;
pub(crate) mod procedure;
pub(crate) mod rout;
pub mod shock;
pub mod strength;
pub mod strike;
pub(crate) mod strikes;

pub(crate) use arena::Arena;
pub use arena::{Combatant, FlightEnd, Footing, Forces, Shares};
pub(crate) use pending::{CombatPending, Throw};
pub use pending::{FATE_DIE, ThrowPurpose};
pub use plan::FightPlan;
