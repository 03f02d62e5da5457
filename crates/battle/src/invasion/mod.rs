//! B29: an invasion, which is a tree of linked battles. Each result picks the next, and the survivors fight on.

mod event;
mod file;
mod game;
mod hosts;
mod rules;
mod saved;
mod scenario;
mod setup;
mod show;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use event::InvasionEvent;
pub use file::InvasionFile;
pub use hosts::{Fought, Hosts};
pub use saved::InvasionSnapshot;
pub use scenario::InvasionScenario;
pub use setup::{DEFENDERS, INVADERS, InvasionSetup, Stage};
pub use show::{InvasionScene, InvasionView};
pub use state::Invasion;
