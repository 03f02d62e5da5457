//! B29: an invasion, which is a tree of linked battles. Each result picks the next, and the survivors fight on.

mod event;
mod file;
mod game;
mod hosts;
mod scenario;
mod scene;
mod setup;
#[cfg(test)]
mod tests;

pub use event::InvasionEvent;
pub use file::InvasionFile;
pub use game::{Invasion, InvasionSnapshot};
pub use hosts::{Fought, Hosts};
pub use scenario::InvasionScenario;
pub use scene::{InvasionScene, InvasionView};
pub use setup::{DEFENDERS, INVADERS, InvasionSetup, Stage};
