//! Who is asking, and what his token lets him be.

use michaelmas_game::Side;

use super::OpenGame;
use crate::api::{ErrorReply, Reason, Result, TokenRole};
use crate::{HUMAN, Platform};

/// What a token stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Seat(Side),
    Onlooker,
}

impl Role {
    /// Whether it plays the person's seat in this place.
    pub(super) fn holds(self, place: usize, is_invited: bool) -> bool {
        match self {
            Role::Host => !is_invited,
            Role::Seat(own) => own.index() == place,
            Role::Onlooker => false,
        }
    }

    pub fn must_be_host(self) -> Result<()> {
        if self == Role::Host { Ok(()) } else { Err(forbidden("only the game's host may do this")) }
    }
}

impl From<Role> for TokenRole {
    fn from(role: Role) -> TokenRole {
        match role {
            Role::Host => TokenRole::Host,
            Role::Seat(_) => TokenRole::Seat,
            Role::Onlooker => TokenRole::Onlooker,
        }
    }
}

fn forbidden(message: impl Into<String>) -> ErrorReply {
    ErrorReply::new(Reason::Forbidden, message)
}

/// One request to an open game. Each of the game's routes is a method.
pub struct Visit<'a> {
    pub(super) open: &'a mut OpenGame,
    pub(super) platform: &'a dyn Platform,
    pub(super) role: Role,
    pub(super) held: Vec<Side>,
    /// Whose eyes the visitor looks through. `None` sees only what is public.
    pub(super) viewer: Option<Side>,
}

impl OpenGame {
    /// `side` picks one of the sides that the role plays. By default it is the awaited one, or else the first.
    pub fn visit<'a>(&'a mut self, role: Role, side: Option<&str>, platform: &'a dyn Platform) -> Result<Visit<'a>> {
        if let Role::Seat(own) = role
            && self.game.head().seats.get(own.index()).is_some_and(|seat| seat != HUMAN)
        {
            let news = format!("the host has handed the {} to the computer", self.side_name(own));
            return Err(ErrorReply::new(Reason::SeatGivenToBot, news));
        }
        let holds = |side: &Side| role.holds(side.index(), self.player(*side).invited);
        let held: Vec<_> = self.game.humans().filter(holds).collect();
        let viewer = match side.map(|id| self.game.side_named(id)).transpose()? {
            Some(side) if held.contains(&side) => Some(side),
            Some(side) => return Err(forbidden(format!("this link does not play the {}", self.side_name(side)))),
            None => self.game.awaiting().side().filter(|side| held.contains(side)).or(held.first().copied()),
        };
        Ok(Visit { open: self, platform, role, held, viewer })
    }
}

impl Visit<'_> {
    /// The sides that the visitor plays.
    pub fn held(&self) -> &[Side] {
        &self.held
    }

    pub(super) fn side(&self) -> Result<Side> {
        self.viewer.ok_or_else(|| forbidden("this link is for looking on; it holds no seat"))
    }

    /// Whether all the game's people are at the visitor's screen, and there are several.
    pub(super) fn is_shared_screen(&self) -> bool {
        self.held.len() > 1 && self.held.len() == self.open.game.humans().count()
    }

    /// Whether the awaited decision or throw is the visitor's to give. Anyone seated may throw a bot's table dice.
    pub(super) fn is_awaited(&self) -> bool {
        if self.open.also_awaited_people().any(|side| self.held.contains(&side)) {
            return true;
        }
        let Some(turn) = self.open.seating.turn else { return false };
        let is_for_bot = self.open.game.awaiting().side() != Some(turn.side);
        self.held.iter().any(|&side| side == turn.side || (is_for_bot && !self.open.game.has_resigned(side)))
    }

    /// Notes that a seat's own link is in use. Tells whether that is news.
    pub(super) fn welcome(&mut self) -> bool {
        let Role::Seat(side) = self.role else { return false };
        self.open.seating.online = true;
        !std::mem::replace(&mut self.open.player_mut(side).joined, true)
    }

    pub(super) fn commit(&mut self) -> Result<()> {
        self.open.commit(self.platform)
    }
}
