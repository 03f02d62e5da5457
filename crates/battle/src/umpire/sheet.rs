//! The state of two armies between exchanges.

use michaelmas_game::{Refusal, near, refuse};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::Roster;
use crate::odds::melee;
use crate::state::event::LeaderExit;
use crate::state::numbers::Rules;
use crate::state::profile::{Profile, Rank};

/// The most units, and the most leaders, of one side.
const MOST_ROWS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UmpireSheet {
    pub sides: [UmpireSide; 2],
    #[serde(default)]
    pub morale_zero_holds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UmpireSide {
    /// A plural that reads after "the": "Normans".
    pub name: String,
    pub units: Vec<UmpireUnit>,
    #[serde(default)]
    pub leaders: Vec<UmpireLeader>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UmpireUnit {
    /// A plural that reads after "the": "Norman Knights".
    pub name: String,
    pub profile: Profile,
    pub starting_bases: u8,
    /// 0 once it is destroyed or has left the table.
    pub bases: u8,
    /// Its spare wound: 0 or 1.
    #[serde(default)]
    pub wounds: u8,
    #[serde(default)]
    pub fleeing: bool,
    #[serde(default)]
    pub shieldwall: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UmpireLeader {
    /// With its own article, if it needs one: "the Noble", "Odo".
    pub name: String,
    pub rank: Rank,
    /// The unit that he is with, by its place in his side's list.
    #[serde(default)]
    pub unit: Option<u8>,
    /// How he left the table, if he has.
    #[serde(default)]
    pub lost: Option<LeaderExit>,
}

impl UmpireSheet {
    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.sides.iter().try_for_each(UmpireSide::check)
    }
}

impl UmpireSide {
    /// A roster before the battle, with its leaders alone. Those who share a name are numbered.
    pub fn of(roster: &Roster) -> UmpireSide {
        let sheet = roster.sheet();
        let names = numbered(sheet.units.iter().map(|unit| unit.name.clone().unwrap_or_else(|| unit.unit.clone())));
        let units = sheet.units.iter().zip(names).map(|(unit, name)| UmpireUnit {
            name,
            profile: unit.profile,
            starting_bases: unit.bases,
            bases: unit.bases,
            wounds: 0,
            fleeing: false,
            shieldwall: false,
        });
        let names = sheet.leaders.iter().map(|leader| leader.name.clone().unwrap_or(format!("the {}", leader.unit)));
        let leaders = sheet.leaders.iter().zip(numbered(names));
        let leaders = leaders.map(|(leader, name)| UmpireLeader { name, rank: leader.rank, unit: None, lost: None });
        UmpireSide { units: units.collect(), leaders: leaders.collect(), name: sheet.army_name }
    }

    /// B30
    pub fn is_broken(&self, rules: &Rules) -> bool {
        let starting: u32 = self.units.iter().map(|unit| u32::from(unit.starting_bases)).sum();
        let left: u32 = self.units.iter().map(|unit| u32::from(unit.bases)).sum();
        starting.saturating_sub(left) * 100 > starting * u32::from(rules.break_percent)
    }

    /// The place in the list of leaders of the one who is with `unit`.
    pub(super) fn leader_of(&self, unit: usize) -> Option<usize> {
        self.leaders.iter().position(|leader| leader.lost.is_none() && leader.unit.map(usize::from) == Some(unit))
    }

    fn check(&self) -> Result<(), Refusal> {
        melee::check_name(&self.name)?;
        if self.units.len().max(self.leaders.len()) > MOST_ROWS {
            return Err(Refusal::new(format!("the {} have over {MOST_ROWS} units or leaders", self.name)));
        }
        for unit in &self.units {
            let UmpireUnit { name, bases, starting_bases, .. } = unit;
            melee::check_unit(name, *starting_bases, unit.wounds)?;
            melee::check_shieldwall(name, &unit.profile, unit.shieldwall)?;
            if bases > starting_bases {
                return Err(Refusal::new(format!("the {name} have {bases} bases, but began with {starting_bases}")));
            }
        }
        for (place, leader) in self.leaders.iter().enumerate() {
            melee::check_name(&leader.name)?;
            let Some(with) = leader.unit.map(usize::from).filter(|_| leader.lost.is_none()) else { continue };
            let Some(unit) = self.units.get(with) else {
                return Err(Refusal::new(format!("{} is with a unit that is not listed", near::quoted(&leader.name))));
            };
            if self.leader_of(with) != Some(place) {
                refuse!("B13", "the {} have two leaders; a unit has one at most", unit.name);
            }
        }
        Ok(())
    }
}

fn numbered(names: impl Iterator<Item = String>) -> Vec<String> {
    let names: Vec<_> = names.collect();
    let count = |among: &[String], name| among.iter().filter(|&other| other == name).count();
    let number = |(place, name)| match count(&names, name) {
        1 => String::clone(name),
        _ => format!("{name} {}", count(&names[..=place], name)),
    };
    names.iter().enumerate().map(number).collect()
}
