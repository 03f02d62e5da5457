//! Tools for the tests of every game.

pub mod harness;
mod script;

pub use script::Script;
