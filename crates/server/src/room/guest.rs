use michaelmas_game::Side;
use michaelmas_host::Giver;

use super::OpenGame;
use crate::error::{Problem, Result};
use crate::store::Role;

impl Role {
    /// Whether it plays the person's seat in this place.
    pub(crate) fn holds(self, place: usize, is_invited: bool) -> bool {
        match self {
            Role::Host => !is_invited,
            Role::Seat(own) => own.index() == place,
            Role::Onlooker => false,
        }
    }

    pub(crate) fn must_be_host(self) -> Result<()> {
        if self == Role::Host { Ok(()) } else { Err(Problem::forbidden("only the game's host may do this")) }
    }
}

/// Whoever sent a request, and what his token lets him be.
pub(crate) struct Guest {
    pub role: Role,
    /// The sides that he plays.
    pub held: Vec<Side>,
    /// Whose eyes he looks through. `None` sees only what is public.
    pub viewer: Option<Side>,
}

impl Guest {
    pub(crate) fn new(game: &OpenGame, role: Role, side: Option<&str>) -> Result<Guest> {
        let holds = |side: &Side| role.holds(side.index(), game.player(*side).invited);
        let held: Vec<_> = game.table.humans().filter(holds).collect();
        let viewer = match side.map(|id| game.table.side_named(id)).transpose()? {
            Some(side) if held.contains(&side) => Some(side),
            Some(side) => return Err(Problem::forbidden(format!("this link does not play the {}", game.name(side)))),
            None => game.table.awaiting().side().filter(|side| held.contains(side)).or(held.first().copied()),
        };
        Ok(Guest { role, held, viewer })
    }

    pub(crate) fn side(&self) -> Result<Side> {
        self.viewer.ok_or_else(|| Problem::forbidden("this link is for looking on; it holds no seat"))
    }

    pub(super) fn giver(&self, game: &OpenGame) -> Result<Giver> {
        let is_everyone = self.held.len() > 1 && self.held.len() == game.table.humans().count();
        self.side().map(if is_everyone { Giver::SharedScreen } else { Giver::Person })
    }
}
