use michaelmas_game::{Bot, Game, SideName, near, wording};
use schemars::JsonSchema;
use serde::Serialize;

use crate::HostError;

/// The seat of a person.
pub const HUMAN: &str = "human";
/// The bot that takes a seat which nobody asked for, and stands in where a player delegates.
pub(crate) const CAPTAIN: &str = "captain";
pub(crate) const MARSHAL: &str = "marshal";

/// A bot as players choose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct BotName {
    pub id: &'static str,
    pub about: &'static str,
    /// False for one that exists only to test the balance.
    pub is_opponent: bool,
    /// How hard it is to beat, if it is one of the levels that a player can climb.
    pub level: Option<&'static str>,
}

pub(crate) struct NamedBot<G: Game> {
    pub name: BotName,
    pub bot: &'static dyn Bot<G>,
}

impl<G: Game> NamedBot<G> {
    pub(crate) fn for_testing(id: &'static str, about: &'static str, bot: &'static dyn Bot<G>) -> NamedBot<G> {
        NamedBot { name: BotName { id, about, is_opponent: false, level: None }, bot }
    }
}

/// The proper names of the seats as typed, one for each side.
pub(crate) fn checked(
    seats: &[String],
    sides: &[SideName],
    allowed: &[&'static str],
) -> Result<Vec<String>, HostError> {
    if seats.len() != sides.len() {
        let (ids, needed) = (sides.iter().map(|side| &side.id), wording::counted(sides.len() as i64, "seat"));
        return Err(HostError::Refused(format!("give {needed}, for {}, not {}", wording::listed(ids), seats.len())));
    }
    seats.iter().map(|seat| proper_name(seat, allowed).map(str::to_owned)).collect()
}

pub(crate) fn proper_name(seat: &str, allowed: &[&'static str]) -> Result<&'static str, HostError> {
    let kind = if allowed.contains(&HUMAN) { "seat" } else { "bot" };
    Ok(allowed[near::find(kind, seat, allowed.iter().copied()).map_err(HostError::Refused)?])
}

/// With no seats given the first is a person's. In a game of three or more, captains take those left over.
pub(crate) fn filled(seats: &[String], sides: usize) -> Vec<String> {
    let mut seats = seats.to_vec();
    let may_fill = seats.is_empty() || sides > 2;
    if seats.is_empty() {
        seats.push(HUMAN.to_owned());
    }
    if may_fill && seats.len() < sides {
        seats.resize(sides, CAPTAIN.to_owned());
    }
    seats
}
