use std::sync::Arc;

use michaelmas_game::Side;

use crate::combat::aftermath::Aftermath;
use crate::state::board::Board;
use crate::state::pending::{Pending, Question};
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

    pub fn aftermath(&self) -> Aftermath {
        self.board.aftermath()
    }

    /// The decision that is awaited, and whose it is.
    pub fn question(&self) -> Option<(Side, Question)> {
        self.steps.last()?.question(&self.board)
    }
}
