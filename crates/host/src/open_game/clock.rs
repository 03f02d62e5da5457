//! Whose turn it is, and how long he has for it.

use michaelmas_game::Side;
use serde::{Deserialize, Serialize};

use super::Seating;
use crate::api::{ErrorReply, Result};

const LONGEST_TURN: u32 = 90 * 24 * 3600;
/// After a restart a timed player has this many seconds at least, since he could not move while the server was away.
const RESPITE: u32 = 600;
const TURNS_REMEMBERED: usize = 16;

/// A stretch in which the game awaits one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub side: Side,
    /// The game's version when it began.
    pub began: u64,
    pub deadline: Option<i64>,
    /// Whether the captain has taken it over.
    pub overdue: bool,
    /// The length of the log when it began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_event: usize,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The person who must act next.
#[derive(Clone, Copy)]
pub(super) struct AwaitedPerson {
    pub side: Side,
    /// False while a battle is fought with miniatures, which takes as long as it takes.
    pub is_timed: bool,
}

impl Seating {
    pub(super) fn deadline(&self) -> Option<i64> {
        self.turn?.deadline
    }

    pub(super) fn set_clock(&mut self, seconds: Option<u32>) -> Result<()> {
        if seconds.is_some_and(|seconds| !(1..=LONGEST_TURN).contains(&seconds)) {
            return Err(ErrorReply::refused("the time for a turn is from 1 second to 90 days"));
        }
        self.turn_seconds = seconds;
        self.forget_turns(|_| true);
        Ok(())
    }

    /// These sides have their whole time when they are next awaited.
    pub(super) fn forget_turns(&mut self, is_forgotten: impl Fn(Side) -> bool) {
        self.turn.take_if(|turn| is_forgotten(turn.side));
        self.past_turns.retain(|turn| !is_forgotten(turn.side));
    }

    /// `started` is when the server came back.
    pub(super) fn give_respite(&mut self, started: i64) {
        let earliest = self.turn_seconds.map(|seconds| started + i64::from(seconds.min(RESPITE)));
        for deadline in self.turn.iter_mut().chain(&mut self.past_turns).filter_map(|turn| turn.deadline.as_mut()) {
            *deadline = earliest.unwrap_or_default().max(*deadline);
        }
    }

    /// Starts the clock if the game has come to await another person. Tells whether it has.
    pub(super) fn await_person(&mut self, person: Option<AwaitedPerson>, log_length: usize, now: i64) -> bool {
        // The clock counts whole seconds, and the one begun is given free.
        let seconds = self.turn_seconds.filter(|_| person.is_some_and(|person| person.is_timed));
        let deadline = seconds.map(|seconds| now + 1 + i64::from(seconds));
        let side = person.map(|person| person.side);
        let is_another = self.turn.map(|turn| turn.side) != side;
        if is_another || deadline.is_some() != self.deadline().is_some() {
            self.past_turns.extend(self.turn.filter(|turn| turn.deadline.is_some()));
            self.past_turns.drain(..self.past_turns.len().saturating_sub(TURNS_REMEMBERED));
            let began = self.version;
            self.turn = side.map(|side| Turn { side, began, deadline, overdue: false, first_event: log_length });
        }
        is_another && side.is_some()
    }

    /// After an undo, takes up the turn that the game is back in, whose clock has run on meanwhile.
    pub(super) fn rewind(&mut self, side: Option<Side>, log_length: usize) {
        let stands = |turn: &Turn| turn.first_event <= log_length;
        let is_awaited = |turn: &Turn| Some(turn.side) == side;
        self.past_turns.retain(stands);
        self.turn = self.turn.filter(stands).filter(is_awaited).or_else(|| {
            let place = self.past_turns.iter().rposition(is_awaited)?;
            self.past_turns.drain(place..).next()
        });
    }
}
