//! What is kept of games and of users' files, whatever keeps it.

use michaelmas_game::SavedGame;
use michaelmas_game::content::{Kind, Source};
use michaelmas_game::saved::Part;

use crate::Changes;
use crate::api::{GameOutline, Remark, Result};
use crate::open_game::{Role, Seating};

/// The caller lets one thing happen to a game at a time, so a store need not guard against two.
pub trait Store {
    /// `None` if a part of it is missing.
    fn game(&self, id: &str) -> Result<Option<StoredGame>>;
    /// The remarks numbered from `since` on, whispers included.
    fn talk(&self, id: &str, since: u32) -> Result<Vec<Remark>>;
    /// Makes all of the writes or none, and returns once they would outlast a crash.
    fn write(&self, id: &str, writes: Vec<Write>) -> Result<()>;
}

#[derive(Clone)]
pub struct StoredGame {
    pub saved: SavedGame,
    pub seating: Seating,
}

/// A game's row in a list, which is read without opening the game.
pub struct Listed {
    pub id: String,
    pub created: i64,
    pub updated: i64,
    /// `None` if it cannot be read.
    pub outline: Option<GameOutline>,
}

/// A change to the game or the file whose id goes with it.
pub enum Write {
    /// An `Update` comes with it.
    Create {
        time: i64,
        setup: Part,
        steps: Vec<Part>,
    },
    Update(Box<GameUpdate>),
    Delete,
    /// A seat's or the onlookers' token replaces the last one. A store keeps no more of it than it needs to know it.
    Grant(Role, String),
    Revoke(Role),
    Say(Remark),
    SaveContent(Kind, Source),
    DeleteContent(Kind),
}

pub struct GameUpdate {
    pub time: i64,
    /// See [`OpenGame::wake`](crate::open_game::OpenGame::wake).
    pub wake: Option<i64>,
    pub outline: GameOutline,
    pub seating: Seating,
    pub changes: Changes,
}
