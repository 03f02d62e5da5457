//! Tools for the tests of every game.

pub mod harness;
mod script;
mod shapes;

pub use script::Script;
pub use shapes::{Flow, Shapes};
