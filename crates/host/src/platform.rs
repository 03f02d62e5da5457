//! All that an open game needs from outside. The server is one platform, and the site's worker is another.

use michaelmas_dice::Seed;
use michaelmas_game::Side;

use crate::api::Result;
use crate::open_game::OpenGame;
use crate::store::Store;

/// The surroundings of one game.
pub trait Platform {
    fn store(&self) -> &dyn Store;
    /// In seconds since 1970.
    fn now(&self) -> i64;
    /// When this run of the program began, in milliseconds since 1970.
    fn started(&self) -> i64;
    /// A seed that nobody can guess.
    fn fresh_seed(&self) -> Result<Seed>;
    /// A token that nobody can guess.
    fn new_token(&self) -> Result<String>;

    /// Called once a change is in the store, to tell those who follow the game and to wake its bots.
    fn stored(&self, game: &OpenGame, change: Change);

    /// Whether a side's player is following the game live.
    fn is_present(&self, _side: Side) -> bool {
        false
    }

    /// Why the bots could not go on when they last tried.
    fn trouble(&self) -> Option<String> {
        None
    }
}

/// What a stored change calls for, besides showing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// [`OpenGame::move_bots`] is due.
    BotsAwaited,
    /// Another person's turn has begun.
    PersonAwaited,
    Ended,
    Other,
}
