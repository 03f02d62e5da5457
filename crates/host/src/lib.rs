//! Starts, opens and runs a game of any kind, with people and bots in its seats.
//!
//! The command, the server and the library all go through [`Scenario`] and [`AnyGame`], so none of them is written
//! once for each game.

mod any_game;
pub mod api;
pub mod check;
mod error;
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
mod scenario;
mod seats;
mod shelf;
pub mod sim;
pub mod store;
pub mod tools;

pub use any_game::{AnyGame, Thought};
pub use error::HostError;
pub use games::{GameKind, open, open_with, verify};
pub use michaelmas_game::session::{Changes, Giver};
pub use picture::Picture;
pub use platform::{Change, Platform};
pub use reply::{Awaited, Ending, Json, LogEntry, Reply, Seat};
pub use scenario::{Listing, Scenario, catalogue, fresh_seed};
pub use seats::{BotName, HUMAN};
pub use shelf::StoredShelf;
