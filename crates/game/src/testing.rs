//! Tools for the tests of every game.

mod script;

pub use script::Script;
