//! What is done in a held room: reading the game, changing it, and storing the change.

use std::sync::Arc;

use axum::http::StatusCode;
use michaelmas_game::{Awaiting, Refusal, Side, Words};
use michaelmas_host::HUMAN;

use super::{Guest, OpenGame, Room};
use crate::api::{GameReply, LogPlace, NewOrder, Remark, SeatedPlayer};
use crate::app::{Shared, locked, now};
use crate::error::{Problem, Result};
use crate::secret::{Hashed, new_token};
use crate::store::{GameUpdate, Role, Write};
use crate::{bots, webhook};

pub(crate) struct Sitting<'a> {
    pub app: &'a Shared,
    pub room: &'a Arc<Room>,
    pub game: &'a mut OpenGame,
    /// To be stored along with the game.
    pub writes: Vec<Write>,
    was_over: bool,
}

impl<'a> Sitting<'a> {
    pub(super) fn new(app: &'a Shared, room: &'a Arc<Room>, game: &'a mut OpenGame) -> Sitting<'a> {
        Sitting { app, room, was_over: game.is_over(), game, writes: Vec::new() }
    }

    /// With the events since the seat's last order, unless `place` asks for others.
    pub(crate) fn reply(&self, guest: &Guest, place: LogPlace) -> GameReply {
        let (game, company) = (&*self.game, &self.game.company);
        let last_move = guest.viewer.map_or(0, |side| game.player(side).last_move);
        let since = game.first_unread(place, last_move);
        let seated = |side| {
            let player = game.player(side);
            let (name, present) = (player.name.clone(), self.room.is_present(side));
            SeatedPlayer { side: game.id(side), name, invited: player.invited, joined: player.joined, present }
        };
        GameReply {
            reply: game.table.reply(guest.viewer, since),
            id: self.room.id.clone(),
            since,
            held: guest.held.iter().map(|&side| game.id(side)).collect(),
            is_host: guest.role == Role::Host,
            online: company.online,
            players: game.sides().map(seated).collect(),
            last_move,
            talk_length: company.talk_length,
            turn_seconds: company.turn_seconds,
            deadline: company.deadline(),
            chosen_seed: company.chosen_seed,
            trouble: locked(&self.room.trouble).clone(),
            version: company.version,
        }
    }

    /// Takes a person's order and stores it.
    pub(crate) fn order(&mut self, guest: &Guest, NewOrder { order, step }: &NewOrder) -> Result<()> {
        let giver = guest.giver(self.game)?;
        let (side, table) = (giver.side(), &self.game.table);
        if table.is_stale(side, order, *step) {
            let stale = format!("the order was for step {step}, and the game is at step {}", table.step());
            return Err(Problem::new(StatusCode::CONFLICT, stale));
        }
        let (is_undo, is_roll) = (Words::new(order).accept("undo"), Words::new(order).accept("roll"));
        let is_free = table.is_free(side, order);
        let other = self.other_awaited(guest, side).filter(|_| !is_undo && !is_free);
        let wrong_seat = |refusal: Refusal| Problem::from(refusal).with(StatusCode::FORBIDDEN);
        if let Some(other) = other.filter(|_| is_roll) {
            return Err(wrong_seat(Refusal::new(format!("the game waits for the {}", self.game.name(other)))));
        }
        self.game.table.give(giver, order).map_err(if other.is_some() { wrong_seat } else { Problem::from })?;
        if is_undo {
            self.game.note_undo();
        } else if !is_free {
            self.game.player_mut(side).last_move = self.game.table.log_length();
        }
        self.welcome(guest);
        self.commit()
    }

    /// The side that is awaited, if this guest cannot act for it. Anyone seated may throw a bot's table dice.
    fn other_awaited(&self, guest: &Guest, side: Side) -> Option<Side> {
        match self.game.table.awaiting() {
            Awaiting::Throw { side: owner, .. } if guest.held.contains(&owner) || self.game.seat(owner) != HUMAN => {
                None
            }
            awaiting => awaiting.side().filter(|&awaited| awaited != side),
        }
    }

    /// Notes that a seat's own link is in use. Tells whether that is news.
    pub(crate) fn welcome(&mut self, guest: &Guest) -> bool {
        let Role::Seat(side) = guest.role else { return false };
        self.game.company.online = true;
        !std::mem::replace(&mut self.game.player_mut(side).joined, true)
    }

    pub(crate) fn issue(&mut self, role: Role) -> Result<String> {
        let token = new_token()?;
        self.writes.push(Write::Grant(role, Hashed::of(&token)));
        Ok(token)
    }

    /// Adds a line to the table talk, and returns it for a speaker to be filled in.
    pub(crate) fn remark(&mut self, text: String) -> Remark {
        let number = self.game.company.talk_length;
        self.game.company.talk_length = number.saturating_add(1);
        Remark { number, time: now(), side: None, speaker: None, to: None, text }
    }

    /// Tells the table of something that the host or the server did.
    pub(crate) fn announce(&mut self, text: String) {
        let remark = self.remark(text);
        self.writes.push(Write::Say(remark));
    }

    /// Stores every change, and only then lets the world know. If it fails, the room forgets them all.
    pub(crate) fn commit(&mut self) -> Result<()> {
        let (game, time) = (&mut *self.game, now());
        game.is_unstored = true;
        game.company.version += 1;
        let person = game.awaited_person();
        let is_new_turn = game.company.await_person(person, time);
        let is_bots_turn = person.is_none() && !game.is_over();
        self.writes.push(Write::Update(Box::new(GameUpdate {
            time,
            wake: if is_bots_turn { Some(0) } else { game.company.deadline() },
            brief: serde_json::to_string(&game.outline()).map_err(Problem::internal)?,
            company: serde_json::to_string(&game.company).map_err(Problem::internal)?,
            changes: game.table.take_changes(),
        })));
        self.app.store.write(&self.room.id, std::mem::take(&mut self.writes))?;
        game.is_unstored = false;
        *locked(&self.room.trouble) = None;
        self.room.bell.send_replace(());
        if is_bots_turn {
            bots::wake(self.app, self.room);
        } else if is_new_turn {
            webhook::call_player(self);
        } else if game.is_over() && !std::mem::replace(&mut self.was_over, true) {
            webhook::tell_result(self);
        }
        Ok(())
    }
}
