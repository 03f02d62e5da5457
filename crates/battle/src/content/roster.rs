//! A roster: one player's force, picked from an army list.

use std::sync::Arc;

use michaelmas_game::content::{Faults, Shelf, Source};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::army::Entry;
use super::{ArmyList, roster_csv, roster_file};
use crate::state::formation::MOST_BASES;
use crate::state::ids::{MOST_LEADERS, MOST_UNITS};
use michaelmas_game::content::reading::{tidy, tidy_name};

/// A force that the game can field. It may still break its list's limits, for points are optional (B4).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// The list as the roster names it: a built-in id or a file.
    pub army: String,
    pub list: Arc<ArmyList>,
    pub units: Vec<RosterUnit>,
    pub leaders: Vec<RosterLeader>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterUnit {
    /// Its place among the list's unit types.
    pub kind: usize,
    pub bases: u8,
    /// The player's own name for it.
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterLeader {
    /// His place among the list's leader types.
    pub kind: usize,
    pub name: Option<String>,
}

/// A roster as plain data, which is how the army builder holds it and how it is written as TOML.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterDraft {
    pub army: String,
    pub units: Vec<RosterLine>,
}

/// One unit, or `bases` leaders of one type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterLine {
    /// The name of a unit type or leader type in the list.
    pub unit: String,
    pub bases: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

impl Roster {
    pub fn empty(army: &str, list: Arc<ArmyList>) -> Roster {
        // However a built-in id was spelt, it is one army. A path must be kept as it is.
        let army = if army.contains(['.', '/', '\\']) { army.trim() } else { &list.id };
        Roster { army: army.into(), list, units: Vec::new(), leaders: Vec::new() }
    }

    /// Reads TOML or CSV, whichever the file holds.
    pub fn read(source: &Source, shelf: &dyn Shelf) -> Result<Roster, Faults> {
        Roster::read_with_notes(source, shelf).map(|(roster, _)| roster)
    }

    /// Also says what was assumed, and which parts of a spreadsheet were left out: a title, a total, other columns.
    pub fn read_with_notes(source: &Source, shelf: &dyn Shelf) -> Result<(Roster, Vec<String>), Faults> {
        let (roster, notes) = match is_toml(source) {
            true => (roster_file::read(source, shelf)?, Vec::new()),
            false => roster_csv::read(source, shelf)?,
        };
        if roster.units.is_empty() {
            return Err(source.fault_in_file("the roster has no units").into());
        }
        Ok((roster, source.encoding_note().into_iter().chain(notes).collect()))
    }

    /// Takes up the army builder's roster, which may still be empty.
    pub fn from_draft(draft: &RosterDraft, shelf: &dyn Shelf) -> Result<Roster, Faults> {
        let blame = |cause: String| Faults::from(Source::new("roster", "").fault_in_file(cause));
        let mut roster = Roster::empty(&draft.army, ArmyList::fetch(shelf, &draft.army, None, blame)?.into());
        for line in &draft.units {
            roster.add(&line.unit, Some(line.bases), line.name.as_deref()).map_err(blame)?;
        }
        Ok(roster)
    }

    /// Adds a line so many times. The limits of a force stop a number that is too large.
    pub(super) fn add_times(
        &mut self,
        times: u32,
        unit: &str,
        bases: Option<u32>,
        name: Option<&str>,
    ) -> Result<(), String> {
        match self.list.entry(&tidy(unit))? {
            Entry::Leader(_) if times > 0 => self.add(unit, Some(bases.unwrap_or(1).saturating_mul(times)), name),
            _ => (0..times).try_for_each(|_| self.add(unit, bases, name)),
        }
    }

    /// Adds one unit, or `bases` leaders. Only a leader may go without a number.
    fn add(&mut self, unit: &str, bases: Option<u32>, name: Option<&str>) -> Result<(), String> {
        let name = name.filter(|name| !tidy(name).is_empty()).map(tidy_name).transpose()?;
        match self.list.entry(&tidy(unit))? {
            Entry::Unit(kind) => {
                let unit = &self.list.units[kind].name;
                let given = bases.ok_or_else(|| format!("the number of bases of these {unit} is missing"))?;
                let bases = u8::try_from(given).ok().filter(|bases| (1..=MOST_BASES).contains(bases));
                let bases = bases.ok_or_else(|| format!("a unit has 1 to {MOST_BASES} bases, not {given} (B2)"))?;
                if self.units.len() == MOST_UNITS {
                    return Err(format!("a force has at most {MOST_UNITS} units"));
                }
                self.units.push(RosterUnit { kind, bases, name });
            }
            Entry::Leader(kind) => {
                let count = bases.unwrap_or(1) as usize;
                if count == 0 {
                    return Err("a leader counts as 1 base, not 0".into());
                } else if count > MOST_LEADERS - self.leaders.len() {
                    return Err(format!("a force has at most {MOST_LEADERS} leaders"));
                } else if count > 1 && name.is_some() {
                    return Err(format!("{count} leaders cannot share one name; give each his own line"));
                }
                self.leaders.extend(std::iter::repeat_n(RosterLeader { kind, name }, count));
            }
        }
        Ok(())
    }

    pub fn points(&self) -> u32 {
        let leaders: u32 = self.leaders.iter().map(|leader| self.list.leaders[leader.kind].points).sum();
        leaders + (0..self.list.units.len()).map(|kind| self.spent_on(kind)).sum::<u32>()
    }

    /// What all the units of one type cost.
    pub(super) fn spent_on(&self, kind: usize) -> u32 {
        let bases: u32 = self.units.iter().filter(|unit| unit.kind == kind).map(|unit| u32::from(unit.bases)).sum();
        bases * self.list.units[kind].points
    }

    /// The units, then the leaders.
    pub fn draft(&self) -> RosterDraft {
        let line = |unit: &String, bases: u8, name: &Option<String>| RosterLine {
            unit: unit.clone(),
            bases: bases.into(),
            name: name.clone(),
        };
        let units = self.units.iter().map(|unit| line(&self.list.units[unit.kind].name, unit.bases, &unit.name));
        let leaders = self.leaders.iter().map(|leader| line(&self.list.leaders[leader.kind].name, 1, &leader.name));
        RosterDraft { army: self.army.clone(), units: units.chain(leaders).collect() }
    }

    /// With a byte-order mark, without which Excel garbles accents.
    pub fn to_csv(&self) -> String {
        format!("\u{feff}{}", roster_csv::write(&self.draft()))
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(&self.draft()).expect("a draft is only strings and small numbers")
    }
}

/// Goes by the text, for a file from the page or a pipe has no telling name.
fn is_toml(source: &Source) -> bool {
    let opens_toml = |line: &str| {
        let key = line.split_once('=').map(|(key, _)| key.trim().trim_matches(['"', '\'']).to_lowercase());
        line.trim_start().starts_with("[[") || key.is_some_and(|key| key == "army" || key == "units")
    };
    source.text.lines().any(opens_toml) || (source.name.to_lowercase().ends_with(".toml") && !source.text.contains(','))
}
