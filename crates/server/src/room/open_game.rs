use michaelmas_game::{Awaiting, OpenError, Side};
use michaelmas_host::{AnyGame, GameKind, HUMAN};
use rusqlite::{Error, ErrorCode};

use super::{Company, Player};
use crate::api::{BriefSeat, GameOutline, LogPlace};
use crate::app::App;
use crate::error::{Problem, Result};
use crate::store::StoredGame;

/// After a restart a timed player has this many seconds at least, since he could not move while the server was away.
const RESPITE: u32 = 600;
const UNDOS_REMEMBERED: usize = 64;

pub(crate) struct OpenGame {
    pub table: Box<dyn AnyGame>,
    pub company: Company,
    pub kind: GameKind,
    /// Whether it has changed in a way that the database does not hold.
    pub is_unstored: bool,
    /// For each of the latest undos, its number and the length to which it cut the log.
    cuts: Vec<(u64, usize)>,
    /// Set when the log is cut, so that a reader who knew more is told anew.
    pub undos: u64,
}

impl OpenGame {
    pub(crate) fn new(table: Box<dyn AnyGame>, company: Company) -> Result<OpenGame> {
        let damaged = |fault: &str| Problem::from(OpenError::Damaged(fault.into()));
        let kind =
            serde_json::from_value(table.head().game.as_str().into()).map_err(|_| damaged("its game is unknown"))?;
        if company.players.len() != table.sides().len() {
            return Err(damaged("its players do not match its sides"));
        }
        let drawn = michaelmas_game::guarded(|| table.reply(None, usize::MAX).undos);
        let undos = drawn.map_err(|fault| damaged(&format!("its latest state cannot be shown ({fault})")))?;
        Ok(OpenGame { table, company, kind, is_unstored: false, cuts: Vec::new(), undos })
    }

    pub(super) fn load(app: &App, id: &str) -> Result<OpenGame> {
        let unread = |error: Error| match (&error, error.sqlite_error_code()) {
            (Error::FromSqlConversionFailure(..), _) | (_, Some(ErrorCode::DatabaseCorrupt)) => {
                OpenError::Damaged(format!("the database's copy cannot be read ({error})")).into()
            }
            _ => Problem::from(error),
        };
        let missing = || OpenError::Damaged("a part of it is missing from the database".into());
        let StoredGame { saved, mut company } = app.store.game(id).map_err(unread)?.ok_or_else(missing)?;
        if let (Some(turn), Some(seconds)) = (&mut company.turn, company.turn_seconds) {
            turn.deadline = turn.deadline.max(Some(app.started + i64::from(seconds.min(RESPITE))));
        }
        OpenGame::new(michaelmas_host::open(&saved)?, company)
    }

    /// Estimated from the memory that games of each kind were seen to take.
    pub(super) fn weight(&self) -> usize {
        let setup = if self.kind == GameKind::Campaign { 256 << 10 } else { 32 << 10 };
        setup + self.table.log_length() * 400
    }

    pub(crate) fn player(&self, side: Side) -> &Player {
        &self.company.players[side.index()]
    }

    pub(crate) fn player_mut(&mut self, side: Side) -> &mut Player {
        &mut self.company.players[side.index()]
    }

    pub(crate) fn id(&self, side: Side) -> String {
        self.table.sides()[side.index()].id.clone()
    }

    pub(crate) fn name(&self, side: Side) -> &str {
        &self.table.sides()[side.index()].name
    }

    pub(crate) fn seat(&self, side: Side) -> &str {
        &self.table.head().seats[side.index()]
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        Side::all(self.table.sides().len())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table.awaiting() == Awaiting::Over
    }

    /// The person who must act next. A bot's table dice are thrown by the first person at the table.
    pub(super) fn awaited_person(&self) -> Option<Side> {
        match self.table.awaiting() {
            Awaiting::Throw { side, .. } if self.seat(side) != HUMAN => self.table.humans().next(),
            awaiting => awaiting.side().filter(|_| self.table.bots_turn().is_none()),
        }
    }

    pub(super) fn note_undo(&mut self) {
        let length = self.table.log_length();
        self.undos += 1;
        if self.cuts.len() == UNDOS_REMEMBERED {
            self.cuts.remove(0);
        }
        self.cuts.push((self.undos, length));
        self.company.players.iter_mut().for_each(|player| player.last_move = player.last_move.min(length));
    }

    /// The first event that a reader at `place` lacks or has wrongly.
    pub(super) fn first_unread(&self, place: LogPlace, usual: usize) -> usize {
        let length = self.table.log_length();
        let first = place.since.or(place.last.map(|last| length.saturating_sub(last))).unwrap_or(usual).min(length);
        let Some(known) = place.undos.filter(|&known| known != self.undos) else { return first };
        match self.cuts.iter().position(|&(undo, _)| undo - 1 == known) {
            Some(missed) => self.cuts[missed..].iter().fold(first, |first, &(_, cut)| first.min(cut)),
            None => 0,
        }
    }

    pub(super) fn outline(&self) -> GameOutline {
        let seat = |side| BriefSeat {
            side: self.id(side),
            name: self.name(side).to_owned(),
            seat: self.seat(side).to_owned(),
            player: self.player(side).name.clone(),
            invited: self.player(side).invited,
        };
        let awaited = self.company.turn.map(|turn| turn.side).or(self.table.awaiting().side());
        GameOutline {
            title: self.table.head().title.clone(),
            scenario: self.table.head().scenario.clone(),
            game: self.kind,
            seats: self.sides().map(seat).collect(),
            awaiting: awaited.map(|side| self.id(side)),
            prompt: self.table.prompt(None),
            result: self.table.outcome().map(|outcome| outcome.text),
            online: self.company.online,
            step: self.table.step(),
            deadline: self.company.deadline(),
        }
    }
}
