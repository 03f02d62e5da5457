//! What both games share: the [`Game`] trait, what is awaited, refusals, content files and records of play.

mod awaiting;
pub mod content;
mod game;
pub mod near;
mod refusal;
mod side;
pub mod testing;
pub mod wording;
mod words;

pub use awaiting::{Awaiting, Chance, Outcome};
pub use game::{Bot, Game, Told, View};
pub use refusal::Refusal;
pub use side::{Audience, MOST_SIDES, Side, SideName};
pub use words::{LONGEST_ORDER, Verb, Words};
