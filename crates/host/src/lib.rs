//! Starts, opens and runs a game of any kind, with people and bots in its seats.
//!
//! The command, the server and the library all go through [`Scenario`] and [`AnyGame`], so none of them is written
//! once for each game. [`open_game`], [`tools`] and [`StoredShelf`] answer the [`api`] for any [`Platform`].
//!
//! Only the feature `system` may use threads, the clock, files or the system's randomness. `scripts/check-wasm` holds
//! the rest to that.

mod any_game;
pub mod api;
pub mod check;
mod error;
#[cfg(feature = "system")]
pub mod files;
mod games;
pub mod html;
pub mod ledger;
pub mod open_game;
mod picture;
mod platform;
mod playable;
mod reply;
mod report;
mod review;
mod scenario;
mod seats;
mod shelf;
pub mod sim;
pub mod store;
#[cfg(feature = "system")]
mod system;
pub mod tools;

pub use any_game::{AnyGame, Decided, Thought};
pub use error::HostError;
pub use games::{GameKind, begin_again, open_with, read_saved, read_saved_as_found, verify};
pub use michaelmas_game::session::{Changes, Giver, Undo};
pub use picture::Picture;
pub use platform::{Change, Platform};
pub use reply::{Awaited, Ending, Json, LogEntry, Reply, Seat};
pub use review::Reviewing;
pub use scenario::{Listing, Scenario, catalogue};
pub use seats::{BotName, HUMAN};
pub use shelf::StoredShelf;
#[cfg(feature = "system")]
pub use system::{fresh_seed, open};
