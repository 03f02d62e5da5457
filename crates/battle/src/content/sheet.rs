//! A roster added up: its points, its profiles and the limits of its list that it breaks.

use michaelmas_game::wording::counted;
use schemars::JsonSchema;
use serde::Serialize;

use super::army::profile_cells;
use super::{Roster, RosterLeader, RosterUnit};
use crate::state::profile::{Profile, Rank};
use michaelmas_game::content::reading::columns;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct RosterSheet {
    pub army: String,
    pub army_name: String,
    pub points: u32,
    /// The bases of all units. Leaders are not bases.
    pub bases: u32,
    pub units: Vec<SheetUnit>,
    pub leaders: Vec<SheetLeader>,
    pub broken_limits: Vec<BrokenLimit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct SheetUnit {
    /// The name of its type.
    pub unit: String,
    /// The player's own name for it.
    pub name: Option<String>,
    pub bases: u8,
    pub points: u32,
    pub profile: Profile,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct SheetLeader {
    /// The name of his type.
    pub unit: String,
    pub name: Option<String>,
    pub rank: Rank,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct BrokenLimit {
    /// The unit type or leader type that it concerns, if it is about one.
    pub unit: Option<String>,
    pub text: String,
}

impl Roster {
    pub fn sheet(&self) -> RosterSheet {
        let unit = |unit: &RosterUnit| {
            let (kind, bases) = (&self.list.units[unit.kind], unit.bases);
            let points = kind.points * u32::from(bases);
            SheetUnit { unit: kind.name.clone(), name: unit.name.clone(), bases, points, profile: kind.profile }
        };
        let leader = |leader: &RosterLeader| {
            let kind = &self.list.leaders[leader.kind];
            SheetLeader { unit: kind.name.clone(), name: leader.name.clone(), rank: kind.rank, points: kind.points }
        };
        RosterSheet {
            army: self.army.clone(),
            army_name: self.list.name.clone(),
            points: self.points(),
            bases: self.units.iter().map(|unit| u32::from(unit.bases)).sum(),
            units: self.units.iter().map(unit).collect(),
            leaders: self.leaders.iter().map(leader).collect(),
            broken_limits: self.broken_limits(),
        }
    }

    pub fn broken_limits(&self) -> Vec<BrokenLimit> {
        let points = self.points();
        let mut broken = Vec::new();
        if self.leaders.is_empty() {
            broken.push(BrokenLimit { unit: None, text: "A force needs a leader.".into() });
        }
        let mut breaks = |unit: &String, text| broken.push(BrokenLimit { unit: Some(unit.clone()), text });
        for (place, kind) in self.list.leaders.iter().enumerate() {
            let (name, count) = (&kind.name, self.leaders.iter().filter(|leader| leader.kind == place).count());
            if count > kind.most.into() {
                breaks(name, format!("{name}: at most {} in a force, not {count}.", kind.most));
            }
            if count > 0 && points < kind.smallest_force {
                breaks(name, format!("{name}: only in a force of {} points or more.", kind.smallest_force));
            }
        }
        for (place, kind) in self.list.units.iter().enumerate() {
            let (name, least, most) = (&kind.name, kind.bases.least, kind.bases.most);
            for unit in self.units.iter().filter(|unit| unit.kind == place && !(least..=most).contains(&unit.bases)) {
                breaks(name, format!("{name}: {least} to {most} bases in a unit, not {}.", unit.bases));
            }
            let (spent, least, most) = (self.spent_on(place) * 100, kind.share.least, kind.share.most);
            if spent < points * u32::from(least) {
                breaks(name, format!("{name}: at least {least}% of the points, not {}%.", spent / points));
            } else if spent > points * u32::from(most) {
                breaks(name, format!("{name}: at most {most}% of the points, not {}%.", spent.div_ceil(points)));
            }
        }
        broken
    }

    /// The roster as it was understood, in lines for people.
    pub fn describe(&self) -> String {
        let sheet = self.sheet();
        let called =
            |kind: &String, name: &Option<String>| name.as_ref().map_or(kind.clone(), |n| format!("{n} ({kind})"));
        let heads = ["Unit", "Bases", "Points", "Attack", "Armour", "Morale", "Discipline", "Notes"];
        let mut rows = vec![heads.map(String::from).to_vec()];
        for unit in &sheet.units {
            let row = vec![called(&unit.unit, &unit.name), unit.bases.to_string(), unit.points.to_string()];
            rows.push([row, profile_cells(&unit.profile)].concat());
        }
        for leader in &sheet.leaders {
            rows.push(vec![called(&leader.unit, &leader.name), String::new(), leader.points.to_string()]);
        }
        let limits: String = sheet.broken_limits.iter().map(|limit| format!("  {}\n", limit.text)).collect();
        let verdict = if limits.is_empty() { "It keeps to the list's limits." } else { "It breaks these limits:" };
        let (points, bases) = (counted(sheet.points, "point"), counted(sheet.bases, "base"));
        format!("Roster: {}, {points}, {bases}\n\n{}\n{verdict}\n{limits}", sheet.army_name, columns(&rows))
    }
}
