use std::sync::Arc;

use crate::state::board::Board;
use crate::state::pending::Pending;
use crate::state::setup::Setup;

/// A battle's whole state.
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub(crate) board: Board,
    pub(crate) steps: Vec<Pending>,
}

impl Battle {
    /// The table and everything on it, without the copy that [`michaelmas_game::Game::board`] makes.
    pub fn table(&self) -> &Board {
        &self.board
    }

    pub fn setup(&self) -> &Arc<Setup> {
        self.board.setup()
    }
}
