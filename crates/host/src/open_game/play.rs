//! Reading and playing the game.

use michaelmas_game::{Awaiting, Refusal, Side, Words};

use super::{Role, Visit};
use crate::api::{
    Download, ErrorReply, Format, GameAnswer, GameQuery, GameReply, Ledger, LogPage, LogPlace, LogRange, NewOrder,
    PastScene, Reason, ReplayPlace, Result, SeatedPlayer,
};
use crate::{Giver, HUMAN, Thought};

impl Visit<'_> {
    /// With the events since the seat's last order, unless `place` asks for others.
    pub fn reply(&self, place: LogPlace) -> GameReply {
        let (open, seating) = (&*self.open, &self.open.seating);
        let last_move = self.viewer.map_or(0, |side| open.player(side).last_move);
        let since = open.cuts.first_unread(place, last_move, open.game.log_length());
        let seated = |side| {
            let player = open.player(side);
            SeatedPlayer {
                side: open.side_id(side),
                name: player.name.clone(),
                invited: player.invited,
                joined: player.joined,
                present: self.platform.is_present(side),
            }
        };
        GameReply {
            reply: open.game.reply(self.viewer, since),
            id: open.id.clone(),
            since,
            held: self.held.iter().map(|&side| open.side_id(side)).collect(),
            is_host: self.role == Role::Host,
            online: seating.online,
            players: open.sides().map(seated).collect(),
            last_move,
            talk_length: seating.talk_length,
            turn_seconds: seating.turn_seconds,
            deadline: seating.deadline(),
            chosen_seed: seating.chosen_seed,
            trouble: self.platform.trouble(),
            version: seating.version,
        }
    }

    /// Takes a person's order and stores it. The reply has what it caused, unless `place` asks for more.
    pub fn order(&mut self, NewOrder { order, step }: &NewOrder, mut place: LogPlace) -> Result<GameReply> {
        let giver = self.giver()?;
        let (side, game) = (giver.side(), &self.open.game);
        if place.last.is_none() {
            place.since.get_or_insert(game.log_length());
        }
        if game.is_stale(side, order, *step) {
            let stale = format!("the order was for step {step}, and the game is at step {}", game.step());
            return Err(ErrorReply::new(Reason::Stale, stale));
        }
        let (is_undo, is_roll) = (Words::new(order).accept("undo"), Words::new(order).accept("roll"));
        let is_free = game.is_free(side, order);
        let other = self.other_awaited(side).filter(|_| !is_undo && !is_free);
        let reason = if other.is_some() { Reason::NotYourTurn } else { Reason::Refused };
        let refused = |refusal: Refusal| ErrorReply { reason, ..refusal.into() };
        if let Some(other) = other.filter(|_| is_roll) {
            return Err(refused(Refusal::new(format!("the game waits for the {}", self.open.side_name(other)))));
        }
        self.open.game.give(giver, order).map_err(refused)?;
        let length = self.open.game.log_length();
        if is_undo {
            self.open.cuts.note(length);
            self.open.seating.players.iter_mut().for_each(|player| player.last_move = player.last_move.min(length));
        } else if !is_free {
            self.open.player_mut(side).last_move = length;
        }
        self.welcome();
        self.commit().map(|()| self.reply(place))
    }

    fn giver(&self) -> Result<Giver> {
        let is_everyone = self.held.len() > 1 && self.held.len() == self.open.game.humans().count();
        self.side().map(if is_everyone { Giver::SharedScreen } else { Giver::Person })
    }

    /// The side that is awaited, if this visitor cannot act for it. Anyone seated may throw a bot's table dice.
    fn other_awaited(&self, side: Side) -> Option<Side> {
        match self.open.game.awaiting() {
            Awaiting::Throw { side: owner, .. } if self.held.contains(&owner) || self.open.seat(owner) != HUMAN => None,
            awaiting => awaiting.side().filter(|&awaited| awaited != side),
        }
    }

    pub fn log(&self, LogRange { from, to }: LogRange) -> LogPage {
        LogPage { events: self.open.game.log(self.viewer, from.unwrap_or(0)..to.unwrap_or(usize::MAX)) }
    }

    pub fn scene(&self, ReplayPlace { after }: ReplayPlace) -> PastScene {
        PastScene { view: self.open.game.scene_after(self.viewer, after) }
    }

    pub fn query(&self, GameQuery(query): &GameQuery) -> Result<GameAnswer> {
        Ok(GameAnswer(self.open.game.answer(self.viewer, query.get())?))
    }

    /// The thinking for a hint, which is done away from the game.
    pub fn hint(&self) -> Result<Thought> {
        match (self.side()?, self.open.game.awaiting()) {
            (own, Awaiting::Decision { side, .. }) if side == own => Ok(self.open.game.hint()?),
            _ => Err(ErrorReply::refused("no decision of yours is awaited, so there is nothing to advise on")),
        }
    }

    pub fn ledger(&self) -> Result<Ledger> {
        let rows = self.open.game.ledger().ok_or_else(|| ErrorReply::refused("only a campaign keeps accounts"))?;
        Ok(Ledger { rows })
    }

    pub fn ledger_csv(&self) -> Result<Download> {
        Ok(Download::new("accounts", Format::Csv, crate::ledger::csv(&self.ledger()?.rows)))
    }

    pub fn report(&self) -> Download {
        Download::new(&self.open.game.head().title, Format::Html, self.open.game.report())
    }

    pub fn export(&self) -> Download {
        let saved = self.open.game.save_for(self.viewer);
        Download::new(&saved.head.title, Format::Json, saved.to_bytes())
    }
}
