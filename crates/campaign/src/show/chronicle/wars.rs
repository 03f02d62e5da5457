//! A year's fighting, sorted by who fought whom, and the choice of what is told in full.

use std::cmp::Reverse;

use michaelmas_game::Side;

use super::deeds::{Dated, Deed, Taking};
use crate::Board;

/// How many deeds are told in full of the greatest war, and of the next. Any other war gets a clause.
const ROOM: [usize; 2] = [3, 2];
/// What weighs less is no war, but a raid or a skirmish.
const LEAST_WAR: u32 = 5;

pub(crate) struct War<'a> {
    /// The one that struck first this year comes first.
    pub(crate) houses: [Side; 2],
    /// For how many years in a row they have fought, this one included.
    pub(crate) years: u8,
    /// Whether they have fought in any earlier year.
    pub(crate) is_old: bool,
    /// In the order in which they happened.
    pub(crate) told: Vec<&'a Dated>,
    pub(crate) passed_over: Vec<&'a Dated>,
}

fn weight(board: &Board, deeds: &[Dated], houses: [Side; 2], year: u8) -> u32 {
    let theirs = deeds.iter().filter(|dated| dated.date.year == year && dated.deed.is_between(houses));
    theirs.map(|dated| dated.deed.weight(board)).sum()
}

/// The greatest first.
pub(super) fn of<'a>(board: &Board, deeds: &'a [Dated], earlier: &[Dated]) -> Vec<War<'a>> {
    let year = board.date.year;
    let mut pairs: Vec<[Side; 2]> = Vec::new();
    for deed in deeds.iter().map(|dated| &dated.deed) {
        if !pairs.iter().any(|&pair| deed.is_between(pair)) {
            pairs.extend(deed.enemies());
        }
    }
    pairs.sort_by_key(|&pair| Reverse(weight(board, deeds, pair, year)));
    let war = |(rank, houses): (usize, [Side; 2])| {
        let is_war = weight(board, deeds, houses, year) >= LEAST_WAR;
        let room = ROOM.get(rank).copied().filter(|_| is_war).unwrap_or(0);
        // Faith that they broke with each other is part of their story, and takes no other deed's place.
        let is_perfidy = |dated: &&Dated| matches!(dated.deed, Deed::Perfidy { house, with } if room > 0 && houses.contains(&house) && houses.contains(&with));
        let theirs = deeds.iter().filter(|it| is_perfidy(it) || it.deed.is_between(houses) && !is_outdone(it, deeds));
        let (told, passed_over) = weightiest(board, theirs.collect(), room + deeds.iter().filter(is_perfidy).count());
        let fought_in = |&year: &u8| weight(board, earlier, houses, year) >= LEAST_WAR;
        let years = 1 + (1..year).rev().take_while(fought_in).count() as u8;
        War { houses, years, is_old: (1..year).any(|year| fought_in(&year)), told, passed_over }
    };
    pairs.into_iter().enumerate().map(war).collect()
}

/// A repulse is forgotten if the house came again that year, to take the place or to be thrown back once more.
fn is_outdone(dated: &Dated, deeds: &[Dated]) -> bool {
    let Deed::Repulse { force: first, fortress: place, .. } = dated.deed else { return false };
    deeds.iter().any(|other| match other.deed {
        Deed::Taking(Taking { force, fortress, .. }) => (force.house, fortress) == (first.house, place),
        Deed::Repulse { force, fortress, .. } => {
            (force.house, fortress) == (first.house, place) && other.date > dated.date
        }
        _ => false,
    })
}

/// The `room` weightiest and the rest, each in their first order.
pub(crate) fn weightiest<'a>(board: &Board, deeds: Vec<&'a Dated>, room: usize) -> (Vec<&'a Dated>, Vec<&'a Dated>) {
    let mut ranked: Vec<_> = deeds.into_iter().enumerate().collect();
    ranked.sort_by_key(|(_, dated)| Reverse(dated.deed.weight(board)));
    let rest = ranked.split_off(room.min(ranked.len()));
    let in_order = |mut part: Vec<(usize, &'a Dated)>| {
        part.sort_by_key(|(place, _)| *place);
        part.into_iter().map(|(_, dated)| dated).collect()
    };
    (in_order(ranked), in_order(rest))
}
