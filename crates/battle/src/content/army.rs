//! An army list: the kinds of unit and leader that one people can field, with their points and limits (B4).

use michaelmas_game::content::{Faults, Kind, Shelf, Source};
use michaelmas_game::near;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ArmyFile;
use crate::state::profile::{Arm, Profile, Rank};
use michaelmas_game::content::reading::columns;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ArmyList {
    pub id: String,
    pub name: String,
    /// What goes before the title of a leader with no name: "Norman".
    pub adjective: Option<String>,
    /// Its way of fighting.
    pub about: String,
    pub leaders: Vec<LeaderType>,
    pub units: Vec<UnitType>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct UnitType {
    pub name: String,
    pub about: String,
    pub profile: Profile,
    /// The cost of one base.
    pub points: u32,
    /// The bases in one unit.
    pub bases: Spread,
    /// What all units of this type cost, in percent of the force's points.
    pub share: Spread,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LeaderType {
    pub name: String,
    pub rank: Rank,
    pub points: u32,
    /// The most in one force.
    pub most: u8,
    /// The points that a force must have to field one.
    pub smallest_force: u32,
}

/// Two limits, and what a force that the game picks aims for between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spread {
    /// The lower limit.
    pub least: u8,
    /// What the game aims for when it picks a force.
    pub usual: u8,
    /// The upper limit.
    pub most: u8,
}

/// A place in one of a list's two tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Unit(usize),
    Leader(usize),
}

impl ArmyList {
    pub fn read(source: &Source) -> Result<ArmyList, Faults> {
        source.toml::<ArmyFile>()?.checked(source)
    }

    /// Reads the list that the file `from` calls `name`. If there is none, the fault is the one that `blame` makes.
    pub(crate) fn fetch(
        shelf: &dyn Shelf,
        name: &str,
        from: Option<&Source>,
        blame: impl FnOnce(String) -> Faults,
    ) -> Result<ArmyList, Faults> {
        ArmyList::read(&shelf.fetch(Kind::Army, name.trim(), from).map_err(blame)?)
    }

    /// The unit type of that name, whatever its case, spacing, accents and number.
    pub fn unit_type(&self, name: &str) -> Result<&UnitType, String> {
        self.find(name, self.units.iter().map(|unit| unit.name.as_str())).map(|place| &self.units[place])
    }

    pub(super) fn entry(&self, name: &str) -> Result<Entry, String> {
        let names = self.units.iter().map(|unit| unit.name.as_str());
        let names = names.chain(self.leaders.iter().map(|leader| leader.name.as_str()));
        let place = self.find(name, names)?;
        Ok(place.checked_sub(self.units.len()).map_or(Entry::Unit(place), Entry::Leader))
    }

    /// A singular does for a plural and a plural for a singular, where only one name fits.
    fn find<'a>(&self, name: &str, names: impl Iterator<Item = &'a str> + Clone) -> Result<usize, String> {
        near::find("unit type", name, names.clone()).or_else(|cause| {
            let wanted = singular(name);
            match names.enumerate().filter(|(_, name)| singular(name) == wanted).collect::<Vec<_>>()[..] {
                [(place, _)] => Ok(place),
                _ => Err(format!("in the list of the {} {cause}", self.name)),
            }
        })
    }

    /// The list as it was understood, in lines for people.
    pub fn describe(&self) -> String {
        let heads = ["Unit", "Points a base", "Bases", "Share", "Attack", "Armour", "Morale", "Discipline", "Notes"];
        let mut rows = vec![heads.map(String::from).to_vec()];
        for unit in &self.units {
            let (bases, share) = (unit.bases, unit.share);
            let mut row = vec![unit.name.clone(), unit.points.to_string()];
            row.push(format!("{}-{}, usually {}", bases.least, bases.most, bases.usual));
            row.push(format!("{}-{}%, usually {}%", share.least, share.most, share.usual));
            row.extend(profile_cells(&unit.profile));
            rows.push(row);
        }
        let leader = |leader: &LeaderType| {
            let from = Some(leader.smallest_force).filter(|&points| points > 0);
            let from = from.map_or(String::new(), |points| format!(", in a force of {points} points or more"));
            let limit = format!("at most {}{from}", leader.most);
            vec![leader.name.clone(), format!("{:?}", leader.rank), format!("{} points", leader.points), limit]
        };
        let leaders: Vec<_> = self.leaders.iter().map(leader).collect();
        format!("Army list: {}\n{}\n\n{}\nLeaders\n{}", self.name, self.about, columns(&rows), columns(&leaders))
    }
}

/// The words of a name, each without the ending of a plural: "Men-at-Arms" is man, at, arm.
fn singular(name: &str) -> Vec<String> {
    let word = |word: &str| match (word.strip_suffix("men"), word.strip_suffix("ies")) {
        (Some(stem), _) => format!("{stem}man"),
        (_, Some(stem)) => format!("{stem}y"),
        _ => word.strip_suffix('s').unwrap_or(word).to_owned(),
    };
    near::id_of(name).split('-').map(word).collect()
}

/// The four dice, then grade and equipment.
pub(super) fn profile_cells(profile: &Profile) -> Vec<String> {
    let mut notes = vec![format!("{:?}", profile.grade)];
    notes.extend((profile.arm == Arm::Cavalry).then(|| "cavalry".into()));
    notes.extend(profile.missile.map(|missile| format!("{missile:?}s").to_lowercase()));
    notes.extend(profile.shields.then(|| "shields".into()));
    notes.extend(profile.pikes.then(|| "pikes".into()));
    notes.extend(profile.feigns.then(|| "feigned flight".into()));
    let dice = [profile.attack, profile.armour, profile.morale, profile.discipline];
    dice.iter().map(ToString::to_string).chain([notes.join(", ")]).collect()
}
