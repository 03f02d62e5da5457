//! Taking a person's order.

use michaelmas_game::{Awaiting, Refusal, Side, Words};

use super::{OpenGame, Visit};
use crate::Giver;
use crate::api::{ErrorReply, GameReply, LogPlace, NewOrder, Reason, Result};

impl Visit<'_> {
    /// The reply has what the order caused, unless `place` asks for more.
    pub fn order(&mut self, NewOrder { order, step, follows }: &NewOrder, mut place: LogPlace) -> Result<GameReply> {
        let side = self.side()?;
        let game = &self.open.game;
        if place.last.is_none() {
            place.since.get_or_insert(game.log_length());
        }
        if game.is_stale(side, order, *step) {
            let stale = format!("the order was for step {step}, and the game is at step {}", game.step());
            return Err(ErrorReply::new(Reason::Stale, stale));
        }
        let is_undo = Words::new(order).accept("undo");
        let is_free = game.is_free(side, order);
        let other = self.other_awaited(side).filter(|_| !is_undo && !is_free);
        let reason = if other.is_some() { Reason::NotYourTurn } else { Reason::Refused };
        let refused = |refusal: Refusal| ErrorReply { reason, ..refusal.into() };
        // The game takes a roll from anyone, for it does not know who sits where.
        if let Some(other) = other.filter(|_| Words::new(order).accept("roll")) {
            return Err(refused(Refusal::new(format!("the game waits for the {}", self.open.side_name(other)))));
        }
        let giver = if self.is_shared_screen() { Giver::SharedScreen(side) } else { Giver::Person(side) };
        let game = &mut self.open.game;
        if *follows { game.follow_on(giver, order) } else { game.give(giver, order) }.map_err(refused)?;
        if is_undo {
            self.open.note_undo(self.platform.now())?;
        } else if !is_free {
            self.open.player_mut(side).last_move = self.open.game.log_length();
        }
        self.welcome();
        self.commit().map(|()| self.reply(place))
    }

    /// The side that is awaited, if the visitor cannot act for it as `side`.
    fn other_awaited(&self, side: Side) -> Option<Side> {
        match self.open.game.awaiting() {
            Awaiting::Throw { .. } if self.is_awaited() => None,
            _ if self.open.game.also_awaited().contains(&side) => None,
            awaiting => awaiting.side().filter(|&awaited| awaited != side),
        }
    }
}

impl OpenGame {
    /// Refuses an undo into a turn whose time is up, since it would only hand that turn to the captain.
    fn note_undo(&mut self, now: i64) -> Result<()> {
        let length = self.game.log_length();
        self.is_unstored = true;
        self.cuts.note(length);
        self.seating.players.iter_mut().for_each(|player| player.last_move = player.last_move.min(length));
        self.seating.rewind(self.awaited_person(), length);
        if self.seating.deadline().is_some_and(|deadline| deadline <= now) {
            return Err(ErrorReply::refused("the time for that turn has run out, so its orders stand"));
        }
        Ok(())
    }
}
