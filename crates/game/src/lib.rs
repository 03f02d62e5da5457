//! What both games share: the [`Game`] trait, what is awaited, refusals, content files and records of play.

mod awaiting;
pub mod content;
mod game;
mod guard;
mod kinds;
pub mod near;
mod record;
mod refusal;
mod run;
pub mod saved;
pub mod session;
mod side;
pub mod testing;
pub mod wording;
mod words;

pub use awaiting::{Awaiting, Chance, Outcome};
pub use game::{Bot, Game, Told, View};
pub use guard::guarded;
pub use kinds::{AwaitedKind, DecidedBy, Purpose};
pub use record::Head;
pub use refusal::Refusal;
pub use run::{MOST_ORDERS, Run};
pub use saved::{OpenError, SavedGame};
pub use side::{Audience, MOST_SIDES, Side, SideName};
pub use words::{LONGEST_ORDER, Verb, Words};
