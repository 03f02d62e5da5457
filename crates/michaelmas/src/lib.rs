//! Play Michaelmas from Rust: start a game, give orders as text, and read what happens.
//!
//! ```
//! let mut game = michaelmas::NewGame::new("example-turn").seats(["human", "human"]).table_dice().start()?;
//! for order in ["activate knights", "roll 6", "charge knights fyrd", "roll 2"] {
//!     game.order(order)?;
//! }
//! assert_eq!(game.awaiting().as_deref(), Some("normans"));
//! assert_eq!(game.order("activate knights").unwrap_err().rule(), Some("B6"));
//! # Ok::<(), michaelmas::Error>(())
//! ```
//!
//! Depend on this crate with `default-features = false` to leave out the command and the server, and the need for Node.

#![warn(missing_docs)]

mod library;

pub use library::{Asked, Error, ErrorKind, Game, NewGame, Outcome};
