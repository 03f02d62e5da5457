//! The state of two armies between exchanges.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::begin::side_numbered;
use super::open::Row;
use super::{UmpireArmy, UmpireFault};
use crate::combat::melee::facts;
use crate::combat::morale;
use crate::content::Roster;
use crate::state::event::LeaderExit;
use crate::state::formation::Formation;
use crate::state::ids::{SIDES, UnitId};
use crate::state::numbers::Rules;
use crate::state::profile::{Profile, Rank};
use crate::state::setup::{Post, Setup};

/// The most units, and the most leaders, of one side.
pub(crate) const MOST_ROWS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UmpireSheet {
    pub sides: [UmpireSide; 2],
    #[serde(default)]
    pub morale_zero_holds: bool,
    /// The full game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub full: bool,
    /// The numbers of the O rules, in place of the built-in ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Box<Rules>>,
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
    /// B2: the bases in its front rank, while it has so many. Without it: one rank of up to five, or else two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub width: Option<u8>,
    /// B29: the bases with which it left by the edge of escape. They are not lost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub escaped: Option<u8>,
    /// B36: the round in which it is due, while it is in reserve. It takes part in nothing until this is taken off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reserve: Option<u8>,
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
    /// The two armies of a battle as it begins, under its rules.
    pub fn of(setup: &Setup) -> UmpireSheet {
        let side = |side: Side| {
            let units = setup.units.iter().zip((0..).map(UnitId)).filter(|(unit, _)| unit.side == side);
            let units = units.map(|(unit, id)| UmpireUnit {
                reserve: setup.reserve_of(id).map(|reserve| reserve.round),
                wounds: unit.wounded.into(),
                ..UmpireUnit::new(unit.name.clone(), unit.profile, unit.formation)
            });
            let leaders = setup.leaders.iter().filter(|leader| leader.side == side).map(|leader| {
                let unit = match leader.post {
                    Post::With(unit) => {
                        Some(setup.units[..unit.index()].iter().filter(|it| it.side == side).count() as u8)
                    }
                    Post::Alone(_) => None,
                };
                UmpireLeader { name: leader.name.clone(), rank: leader.rank, unit, lost: None }
            });
            UmpireSide { name: setup.side(side).name.clone(), units: units.collect(), leaders: leaders.collect() }
        };
        let full = setup.rules.is_full();
        let rules = (setup.rules != Rules::default().for_game(full)).then(|| Box::new(setup.rules));
        UmpireSheet { sides: SIDES.map(side), morale_zero_holds: setup.morale_zero_holds, full, rules }
    }

    pub(super) fn check(&self) -> Result<(), UmpireFault> {
        if self.rules.as_ref().is_some_and(|rules| rules.faults().next().is_some()) {
            return Err(UmpireFault::Rules);
        }
        self.sides.iter().try_for_each(UmpireSide::check)
    }

    /// B30
    pub(super) fn armies(&self, rules: &Rules) -> [UmpireArmy; 2] {
        self.sides.each_ref().map(|side| {
            let starting_bases = side.units.iter().map(|unit| u16::from(unit.starting_bases)).sum();
            let kept: u16 = side.units.iter().map(UmpireUnit::bases_kept).sum();
            let breaks_at = morale::army_breaks_at(starting_bases, rules.break_percent);
            UmpireArmy { starting_bases, bases_lost: starting_bases - kept, breaks_at }
        })
    }

    pub(super) fn unit(&self, row: Row) -> &UmpireUnit {
        &self.sides[row.side.index()].units[usize::from(row.place)]
    }

    /// A unit that is on the sheet and on the table.
    pub(super) fn find(&self, side: u8, place: u8) -> Result<Row, UmpireFault> {
        let side = side_numbered(side)?;
        let army = &self.sides[side.index()];
        match army.units.get(usize::from(place)) {
            None => Err(UmpireFault::NoSuchUnit { army: army.name.clone(), unit: place }),
            Some(unit) if unit.bases == 0 => Err(UmpireFault::Gone { name: unit.name.clone() }),
            Some(unit) if unit.reserve.is_some() => Err(UmpireFault::InReserve { name: unit.name.clone() }),
            Some(_) => Ok(Row { side, place }),
        }
    }

    /// B27: the same, and not fleeing.
    pub(super) fn find_steady(&self, side: u8, place: u8) -> Result<Row, UmpireFault> {
        let row = self.find(side, place)?;
        if self.unit(row).fleeing { Err(UmpireFault::Fleeing { name: self.unit(row).name.clone() }) } else { Ok(row) }
    }
}

impl UmpireUnit {
    /// A unit that is whole and steady.
    pub fn new(name: String, profile: Profile, Formation { bases, width }: Formation) -> UmpireUnit {
        UmpireUnit {
            name,
            profile,
            starting_bases: bases,
            bases,
            wounds: 0,
            fleeing: false,
            shieldwall: false,
            width: Some(width),
            escaped: None,
            reserve: None,
        }
    }

    fn bases_kept(&self) -> u16 {
        u16::from(self.bases) + u16::from(self.escaped.unwrap_or(0))
    }

    fn check(&self) -> Result<(), UmpireFault> {
        let UmpireUnit { ref name, starting_bases: starting, .. } = *self;
        facts::check_unit(name, starting, self.wounds)?;
        facts::check_width(name, starting, self.width)?;
        facts::check_shieldwall(name, &self.profile, self.shieldwall)?;
        match self.bases_kept() {
            bases if bases > starting.into() => {
                Err(UmpireFault::MoreThanItBeganWith { name: name.clone(), bases, starting })
            }
            _ => Ok(()),
        }
    }
}

impl UmpireSide {
    /// A roster before the battle, with its leaders alone. Those who share a name are numbered.
    pub fn of(roster: &Roster) -> UmpireSide {
        let sheet = roster.sheet();
        let names = numbered(sheet.units.iter().map(|unit| unit.name.clone().unwrap_or_else(|| unit.unit.clone())));
        let units = sheet
            .units
            .iter()
            .zip(names)
            .map(|(unit, name)| UmpireUnit::new(name, unit.profile, Formation::usual(unit.bases)));
        let names = sheet.leaders.iter().map(|leader| leader.name.clone().unwrap_or(format!("the {}", leader.unit)));
        let leaders = sheet.leaders.iter().zip(numbered(names));
        let leaders = leaders.map(|(leader, name)| UmpireLeader { name, rank: leader.rank, unit: None, lost: None });
        UmpireSide { units: units.collect(), leaders: leaders.collect(), name: sheet.army_name }
    }

    /// B36: he is not lost, nor with a unit that is still to come.
    pub(super) fn has_on_table(&self, leader: &UmpireLeader) -> bool {
        let unit = leader.unit.and_then(|unit| self.units.get(usize::from(unit)));
        leader.lost.is_none() && unit.is_none_or(|unit| unit.reserve.is_none())
    }

    /// The place in the list of leaders of the one who is with `unit`.
    pub(super) fn leader_of(&self, unit: u8) -> Option<u8> {
        self.leaders
            .iter()
            .position(|leader| leader.lost.is_none() && leader.unit == Some(unit))
            .map(|place| place as u8)
    }

    fn check(&self) -> Result<(), UmpireFault> {
        facts::check_name(&self.name)?;
        if self.units.len().max(self.leaders.len()) > MOST_ROWS {
            return Err(UmpireFault::TooManyRows { army: self.name.clone() });
        }
        self.units.iter().try_for_each(UmpireUnit::check)?;
        for (leader, place) in self.leaders.iter().zip(0..) {
            facts::check_name(&leader.name)?;
            let Some(with) = leader.unit.filter(|_| leader.lost.is_none()) else { continue };
            let Some(unit) = self.units.get(usize::from(with)) else {
                return Err(UmpireFault::LeaderWithNobody { leader: leader.name.clone() });
            };
            if self.leader_of(with) != Some(place) {
                return Err(UmpireFault::TwoLeaders { name: unit.name.clone() });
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
