//! Tools for the tests of every game.

mod damage;
pub mod harness;
mod script;
mod shapes;

pub use damage::edits_that_panic;
pub use script::Script;
pub use shapes::{Flow, Shapes};
