//! Turning rosters into the units and leaders of a set-up, each with a name and an id of its own.

use michaelmas_game::Side;
use michaelmas_game::near::id_of;

use super::{ArmyList, Roster, UnitType};
use crate::geometry::{Place, Point};
use crate::state::formation::Formation;
use crate::state::profile::Rank;
use crate::state::setup::{LeaderSetup, Post, Setup, UnitSetup};

impl UnitType {
    /// A unit that has yet to be given its id and its place.
    pub(crate) fn unit(&self, side: Side, bases: u8) -> UnitSetup {
        UnitSetup {
            id: String::new(),
            name: self.name.clone(),
            kind: self.name.clone(),
            side,
            points: self.points * u32::from(bases),
            profile: self.profile,
            formation: Formation::usual(bases),
            wounded: false,
            place: Place::default(),
        }
    }
}

impl LeaderSetup {
    /// The Noble who takes over a side that has lost all its leaders.
    pub(crate) fn successor(setup: &Setup, side: Side) -> LeaderSetup {
        LeaderSetup::unposted(format!("the new leader of the {}", setup.side(side).name), side, Rank::Noble)
    }

    /// A leader who has yet to be given his id and his post.
    pub(crate) fn unposted(name: String, side: Side, rank: Rank) -> LeaderSetup {
        LeaderSetup { id: String::new(), name, side, rank, post: Post::Alone(Point::default()) }
    }
}

impl ArmyList {
    /// For a leader with no name of his own: "the Norman Noble".
    pub(crate) fn title(&self, leader_type: &str) -> String {
        match &self.adjective {
            Some(adjective) => format!("the {adjective} {leader_type}"),
            None => format!("the {leader_type}"),
        }
    }
}

impl Roster {
    pub(crate) fn enlist(&self, side: Side, setup: &mut Setup) {
        for unit in &self.units {
            let enlisted = self.list.units[unit.kind].unit(side, unit.bases);
            setup.units.push(UnitSetup { name: unit.name.clone().unwrap_or(enlisted.name), ..enlisted });
        }
        for leader in &self.leaders {
            let kind = &self.list.leaders[leader.kind];
            let name = leader.name.clone().unwrap_or_else(|| self.list.title(&kind.name));
            setup.leaders.push(LeaderSetup::unposted(name, side, kind.rank));
        }
    }
}

/// Gives an id to each unit and leader that lacks one, and numbers those that share a name: "2nd Thegns", `thegns-2`.
pub(crate) fn christen(setup: &mut Setup) {
    let units = setup.units.iter_mut().map(|unit| (&mut unit.id, &mut unit.name));
    let mut all: Vec<_> = units.chain(setup.leaders.iter_mut().map(|it| (&mut it.id, &mut it.name))).collect();
    let stems: Vec<String> = all.iter().map(|(_, name)| stem(name)).collect();
    for (place, stem) in stems.iter().enumerate() {
        let namesakes = |among: &[String]| among.iter().filter(|other| *other == stem).count();
        let number = (namesakes(&stems) > 1).then(|| namesakes(&stems[..=place]));
        if all[place].0.is_empty() {
            let numbered = (number.unwrap_or(2)..).map(|number| format!("{stem}-{number}"));
            let mut ids = number.is_none().then(|| stem.clone()).into_iter().chain(numbered);
            let id = ids.find(|id| all.iter().all(|(other, _)| *other != id));
            *all[place].0 = id.unwrap_or_default();
        }
        if let Some(number) = number {
            let name = &mut *all[place].1;
            name.insert_str(if name.starts_with("the ") { 4 } else { 0 }, &format!("{} ", ordinal(number)));
        }
    }
}

/// A name as the start of an id.
pub(crate) fn stem(name: &str) -> String {
    let id = id_of(name.strip_prefix("the ").unwrap_or(name));
    let short = id_of(&id[..id.len().min(60)]);
    if short.is_empty() { "nameless".into() } else { short }
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 10, number / 10 % 10) {
        (1, tens) if tens != 1 => "st",
        (2, tens) if tens != 1 => "nd",
        (3, tens) if tens != 1 => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// The names of two sides, told apart by their ids if they would be the same.
pub(crate) fn distinct_names(ids: [&str; 2], names: [&str; 2]) -> [String; 2] {
    [0, 1]
        .map(|side| if names[0] == names[1] { format!("{} ({})", names[side], ids[side]) } else { names[side].into() })
}
