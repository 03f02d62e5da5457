//! Who plays a game and on what terms: what is kept of it beside the saved game.

use michaelmas_game::Side;
use michaelmas_game::wording::thousands;
use serde::{Deserialize, Serialize};

use crate::api::{ErrorReply, Result};

const LONGEST_NAME: u32 = 40;
const LONGEST_TURN: u32 = 90 * 24 * 3600;

/// Stored as JSON, so these names are part of a store's format. A new field needs a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seating {
    /// One for each side.
    pub players: Vec<Player>,
    /// Whether anyone has been invited by a link, or has played by one.
    pub online: bool,
    pub chosen_seed: bool,
    pub turn_seconds: Option<u32>,
    pub turn: Option<Turn>,
    pub talk_length: u32,
    pub version: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Player {
    pub name: Option<String>,
    pub invited: bool,
    pub joined: bool,
    /// The length of the log after the player's last order.
    pub last_move: usize,
}

/// A stretch in which the game awaits one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub side: Side,
    /// The game's version when it began.
    pub began: u64,
    pub deadline: Option<i64>,
    /// Whether the captain has taken it over.
    pub overdue: bool,
}

impl Seating {
    pub(super) fn deadline(&self) -> Option<i64> {
        self.turn?.deadline
    }

    /// Starts the clock if the game has come to await another person. Tells whether it has.
    pub(super) fn await_person(&mut self, side: Option<Side>, now: i64) -> bool {
        if self.turn.map(|turn| turn.side) == side {
            return false;
        }
        // The clock counts whole seconds, and the one begun is given free.
        let deadline = self.turn_seconds.map(|seconds| now + 1 + i64::from(seconds));
        self.turn = side.map(|side| Turn { side, began: self.version, deadline, overdue: false });
        side.is_some()
    }
}

/// Someone's text, trimmed, without the characters that could make it pass for something else on a screen.
pub(super) fn checked_text(what: &str, text: &str, longest: u32) -> Result<Option<String>> {
    let turns_text = |it: &char| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain: String =
        text.chars().filter(|it| !turns_text(it)).map(|it| if it.is_control() { ' ' } else { it }).collect();
    let plain = plain.trim();
    if plain.chars().count() > longest as usize {
        return Err(ErrorReply::refused(format!("{what} is at most {} characters long", thousands(longest))));
    }
    Ok(Some(plain.to_owned()).filter(|plain| !plain.is_empty()))
}

pub(super) fn checked_name(name: &str) -> Result<Option<String>> {
    checked_text("a player's name", name, LONGEST_NAME)
}

pub(super) fn checked_turn(seconds: Option<u32>) -> Result<Option<u32>> {
    match seconds {
        Some(seconds) if !(1..=LONGEST_TURN).contains(&seconds) => {
            Err(ErrorReply::refused("the time for a turn is from 1 second to 90 days"))
        }
        seconds => Ok(seconds),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_runs_on_while_the_same_person_is_awaited() {
        let mut seating = Seating { turn_seconds: Some(60), ..Seating::default() };
        assert!(seating.await_person(Some(Side(0)), 100));
        assert!(!seating.await_person(Some(Side(0)), 130));
        assert_eq!(seating.deadline(), Some(161));
        assert!(seating.await_person(Some(Side(1)), 140));
        assert_eq!(seating.deadline(), Some(201));
        assert!(!seating.await_person(None, 150));
        assert_eq!(seating.deadline(), None);
    }

    #[test]
    fn a_name_is_one_plain_line() {
        assert_eq!(checked_name(" Jü\nrg\u{202e}en ").unwrap().unwrap(), "Jü rgen");
        assert_eq!(checked_name(" \t").unwrap(), None);
        assert!(checked_name(&"é".repeat(40)).is_ok() && checked_name(&"é".repeat(41)).is_err());
    }
}
