//! Starts, opens and runs a game of any kind, with people and bots in its seats.
//!
//! The command, the server and the library all go through [`Scenario`] and [`AnyGame`], so none of them is written
//! once for each game.

mod any_game;
pub mod check;
mod error;
pub mod files;
mod games;
pub mod html;
pub mod ledger;
mod picture;
mod playable;
mod reply;
mod report;
mod scenario;
mod seats;
pub mod sim;

pub use any_game::{AnyGame, Thought};
pub use error::HostError;
pub use games::{GameKind, open, verify};
pub use michaelmas_game::session::{Changes, Giver};
pub use picture::Picture;
pub use reply::{Awaited, Ending, Json, LogEntry, Reply, Seat};
pub use scenario::{Listing, Scenario, catalogue, fresh_seed};
pub use seats::{BotName, HUMAN};
