//! A game that is being played from a store: its players and their powers, its clock, its talk and its bots' turns.
//!
//! Whoever holds an [`OpenGame`] lets one thing happen to it at a time. Each request is a [`Visit`]. A change is in
//! the store before anyone hears of it, and a game that [is unstored](OpenGame::is_unstored) after any call must be
//! dropped and loaded again.

mod bots;
mod clock;
mod cursor;
mod hosting;
mod listing;
mod orders;
mod pace;
mod reading;
mod seating;
mod start;
mod talk;
mod visit;

pub(crate) use bots::QUICK_BOTS;
pub use bots::{Decision, Next};
use clock::AwaitedPerson;
pub use clock::Turn;
use cursor::Cuts;
use michaelmas_game::{Awaiting, OpenError, Side};
pub use seating::{Player, Seating};
pub use start::Unopened;
pub use visit::{Role, Visit};

use crate::api::Result;
use crate::store::{GameUpdate, StoredGame, Write};
use crate::{AnyGame, Change, GameKind, HUMAN, Platform};

pub struct OpenGame {
    id: String,
    game: Box<dyn AnyGame>,
    kind: GameKind,
    seating: Seating,
    cuts: Cuts,
    /// To be stored along with the game.
    writes: Vec<Write>,
    is_unstored: bool,
    was_over: bool,
}

impl OpenGame {
    fn new(id: &str, game: Box<dyn AnyGame>, seating: Seating) -> Result<OpenGame> {
        let damaged = |fault: &str| OpenError::Damaged(fault.into());
        let kind =
            serde_json::from_value(game.head().game.as_str().into()).map_err(|_| damaged("its game is unknown"))?;
        if seating.players.len() != game.sides().len() {
            return Err(damaged("its players do not match its sides").into());
        }
        let drawn = michaelmas_game::guarded(|| game.reply(None, usize::MAX).undos);
        let undos = drawn.map_err(|fault| damaged(&format!("its latest state cannot be shown ({fault})")))?;
        let was_over = game.awaiting() == Awaiting::Over;
        Ok(OpenGame {
            id: id.to_owned(),
            game,
            kind,
            seating,
            cuts: Cuts::after(undos),
            writes: Vec::new(),
            is_unstored: false,
            was_over,
        })
    }

    pub fn load(id: &str, platform: &dyn Platform) -> Result<OpenGame> {
        let missing = || OpenError::Damaged("a part of it is missing from the database".into());
        let StoredGame { saved, mut seating } = platform.store().game(id)?.ok_or_else(missing)?;
        seating.give_respite(platform.started() / 1000);
        OpenGame::new(id, crate::open_with(&saved, platform.fresh_seed()?)?, seating)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// Whether it has changed in a way that the store does not hold.
    pub fn is_unstored(&self) -> bool {
        self.is_unstored || !self.writes.is_empty()
    }

    /// When the bots must next be moved: 0 while one is awaited, or else the end of a timed turn.
    pub fn wake(&self) -> Option<i64> {
        if self.awaited_person().is_none() && !self.is_over() { Some(0) } else { self.seating.deadline() }
    }

    /// Its bytes in memory, estimated from what games of each kind were seen to take.
    pub fn weight(&self) -> usize {
        let setup = if self.kind == GameKind::Campaign { 256 << 10 } else { 32 << 10 };
        setup + self.game.log_length() * 400
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.seating.players[side.index()]
    }

    fn player_mut(&mut self, side: Side) -> &mut Player {
        &mut self.seating.players[side.index()]
    }

    fn side_id(&self, side: Side) -> String {
        self.game.sides()[side.index()].id.clone()
    }

    pub fn side_name(&self, side: Side) -> &str {
        &self.game.sides()[side.index()].name
    }

    fn seat(&self, side: Side) -> &str {
        &self.game.head().seats[side.index()]
    }

    fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        Side::all(self.game.sides().len())
    }

    fn is_over(&self) -> bool {
        self.game.awaiting() == Awaiting::Over
    }

    /// A bot's table dice are for the first person who is still in the game.
    fn awaited_person(&self) -> Option<Side> {
        match self.game.awaiting() {
            Awaiting::Throw { side, .. } if self.seat(side) != HUMAN => {
                self.game.humans().min_by_key(|&side| self.game.has_resigned(side))
            }
            awaiting => awaiting.side().filter(|_| self.game.bots_turn().is_none()),
        }
    }

    /// The people who may answer the awaited question before their turn.
    pub fn also_awaited_people(&self) -> impl Iterator<Item = Side> {
        self.game.also_awaited().into_iter().filter(|&side| self.seat(side) == HUMAN)
    }

    fn issue(&mut self, role: Role, platform: &dyn Platform) -> Result<String> {
        let token = platform.new_token()?;
        self.writes.push(Write::Grant(role, token.clone()));
        Ok(token)
    }

    /// Stores every change, and only then lets the world know.
    fn commit(&mut self, platform: &dyn Platform) -> Result<()> {
        let time = platform.now();
        self.is_unstored = true;
        self.answer_out_of_turn()?;
        self.seating.version += 1;
        let person = self.awaited_person().map(|side| AwaitedPerson { side, is_timed: !self.game.is_on_tabletop() });
        let is_new_turn = self.seating.await_person(person, self.game.log_length(), time);
        let is_over = self.is_over();
        let is_bots_turn = person.is_none() && !is_over;
        let update = GameUpdate {
            time,
            wake: self.wake(),
            outline: self.outline(),
            seating: self.seating.clone(),
            changes: self.game.take_changes(),
        };
        self.writes.push(Write::Update(Box::new(update)));
        platform.store().write(&self.id, std::mem::take(&mut self.writes))?;
        self.is_unstored = false;
        let was_over = std::mem::replace(&mut self.was_over, is_over);
        let change = if is_bots_turn {
            Change::BotsAwaited
        } else if is_new_turn {
            Change::PersonAwaited
        } else if is_over && !was_over {
            Change::Ended
        } else {
            Change::Other
        };
        platform.stored(self, change);
        Ok(())
    }
}
