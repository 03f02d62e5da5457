//! Who plays a game and on what terms: what is kept of it beside the saved game.

use michaelmas_game::wording::thousands;
use serde::{Deserialize, Serialize};

use super::clock::{Turn, is_default};
use crate::api::{ErrorReply, Result};

const LONGEST_NAME: u32 = 40;

/// Stored as JSON, so these names are part of a store's format. A new field needs a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seating {
    /// One for each side.
    pub players: Vec<Player>,
    /// Whether anyone has been invited by a link, or has played by one.
    pub online: bool,
    pub chosen_seed: bool,
    pub turn_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_the_day: bool,
    pub turn: Option<Turn>,
    /// The latest timed turns before this one, to which an undo may lead back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub past_turns: Vec<Turn>,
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
    /// The length of the talk when the player took the seat over. Earlier whispers were between other people.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_remark: u32,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_plain_line() {
        assert_eq!(checked_name(" Jü\nrg\u{202e}en ").unwrap().unwrap(), "Jü rgen");
        assert_eq!(checked_name(" \t").unwrap(), None);
        assert!(checked_name(&"é".repeat(40)).is_ok() && checked_name(&"é".repeat(41)).is_err());
    }
}
