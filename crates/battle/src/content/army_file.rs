//! An army list as it is written.

use michaelmas_dice::Die;
use michaelmas_game::content::{Faults, Source, Spanned};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{ArmyList, LARGEST_FORCE, LeaderType, Spread, UnitType};
use crate::state::formation::MOST_BASES;
use crate::state::ids::MOST_LEADERS;
use crate::state::profile::{Arm, Grade, Missile, Profile, Rank};
use michaelmas_game::content::reading::{Reading, file_id};

const MOST_TYPES: usize = 100;
const DEAREST: u32 = 500;

/// An army list: the kinds of unit and leader that one people can field.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ArmyFile {
    /// What the army is called: "Normans".
    #[schemars(with = "String")]
    name: Spanned<String>,
    /// What goes before the title of a leader with no name: "Norman".
    #[schemars(with = "Option<String>")]
    adjective: Option<Spanned<String>>,
    /// Its way of fighting, in a sentence or two.
    #[schemars(with = "Option<String>")]
    about: Option<Spanned<String>>,
    /// Its kinds of leader. At least one is a Noble.
    leaders: Vec<LeaderTypeFile>,
    /// Its kinds of unit.
    units: Vec<UnitTypeFile>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct LeaderTypeFile {
    /// What rosters call him: "Noble".
    #[schemars(with = "String")]
    name: Spanned<String>,
    /// A General adds more fight strength than a Noble, and inspires from further away.
    rank: Rank,
    /// What he costs.
    #[schemars(with = "u32")]
    points: Spanned<u32>,
    /// The most in one force. Without it, as many as the game allows.
    #[schemars(with = "Option<u8>")]
    most: Option<Spanned<u8>>,
    /// The points that a force must have to field one.
    #[schemars(with = "Option<u32>")]
    smallest_force: Option<Spanned<u32>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct UnitTypeFile {
    /// What rosters and scenarios call it: "Norman Knights".
    #[schemars(with = "String")]
    name: Spanned<String>,
    /// A line about these troops.
    #[schemars(with = "Option<String>")]
    about: Option<Spanned<String>>,
    /// The die that each base rolls in a fight.
    attack: Die,
    /// The die that stops blows and missiles.
    armour: Die,
    /// The die that it rolls after losing a fight.
    morale: Die,
    /// The die that it rolls to act, to rally and to hold back.
    discipline: Die,
    /// Adds 0, 1 or 2 to fight strength.
    grade: Grade,
    /// Foot, unless this says cavalry.
    arm: Option<Arm>,
    /// What it shoots with, if anything.
    missile: Option<Missile>,
    /// Whether it has shields. Foot with shields can form a shieldwall.
    #[serde(default)]
    shields: bool,
    /// Whether it has pikes, which count in the full game. Only foot can.
    #[schemars(with = "Option<bool>")]
    pikes: Option<Spanned<bool>>,
    /// Whether it can feign flight. Only cavalry can.
    #[schemars(with = "Option<bool>")]
    feigns: Option<Spanned<bool>>,
    /// What one base costs.
    #[schemars(with = "u32")]
    points: Spanned<u32>,
    /// The bases in one unit. Without it, 1 to 8 and usually 4.
    #[schemars(with = "Option<Spread>")]
    bases: Option<Spanned<Spread>>,
    /// What all units of this type cost, in percent of the force's points. Without it, 0 to 100 and usually 10.
    #[schemars(with = "Option<Spread>")]
    share: Option<Spanned<Spread>>,
}

impl ArmyFile {
    pub(super) fn checked(self, source: &Source) -> Result<ArmyList, Faults> {
        let mut reading = Reading::of(source);
        if self.units.len() + self.leaders.len() > MOST_TYPES {
            return Err(source
                .fault_in_file(format!("a list has at most {MOST_TYPES} kinds of unit and leader"))
                .into());
        }
        let list = ArmyList {
            id: file_id(source),
            name: reading.name(&self.name),
            adjective: self.adjective.as_ref().map(|adjective| reading.name(adjective)),
            about: reading.prose(self.about.as_ref()),
            leaders: self.leaders.iter().map(|leader| leader.checked(&mut reading)).collect(),
            units: self.units.iter().map(|unit| unit.checked(&mut reading)).collect(),
        };
        let leaders = self.leaders.iter().map(|leader| &leader.name);
        reading.distinct("name", leaders.chain(self.units.iter().map(|unit| &unit.name)));

        let mut refuse_list = |cause: &str| reading.refuse(self.name.span(), cause);
        if !list.leaders.iter().any(|leader| leader.rank == Rank::Noble && leader.smallest_force == 0) {
            refuse_list("the list needs a leader of rank \"noble\" whom a force of any size may field (B3)");
        }
        if list.units.iter().all(|unit| unit.share.usual == 0) {
            refuse_list("the list needs a unit type with a usual share above 0");
        }
        let least: u32 = list.units.iter().map(|unit| u32::from(unit.share.least)).sum();
        if least > 100 {
            refuse_list(&format!("the least shares of the units add up to {least}%, so no force could keep to them"));
        }
        reading.faults.or(list)
    }
}

impl LeaderTypeFile {
    fn checked(&self, reading: &mut Reading<'_>) -> LeaderType {
        let most = MOST_LEADERS as u8;
        let smallest = self.smallest_force.as_ref();
        LeaderType {
            name: reading.name(&self.name),
            rank: self.rank,
            points: reading.within("points", &self.points, 0..=DEAREST),
            most: self.most.as_ref().map_or(most, |given| reading.within("most", given, 1..=most)),
            smallest_force: smallest.map_or(0, |points| reading.within("smallest-force", points, 0..=LARGEST_FORCE)),
        }
    }
}

impl UnitTypeFile {
    fn checked(&self, reading: &mut Reading<'_>) -> UnitType {
        let UnitTypeFile { attack, armour, morale, discipline, grade, missile, shields, .. } = *self;
        let arm = self.arm.unwrap_or(Arm::Foot);
        let feigns = self.feigns.as_ref().filter(|feigns| *feigns.get_ref());
        if let (Some(feigns), Arm::Foot) = (feigns, arm) {
            reading.refuse(feigns.span(), "only cavalry can feign flight (B12)");
        }
        let pikes = self.pikes.as_ref().filter(|pikes| *pikes.get_ref());
        if let (Some(pikes), Arm::Cavalry) = (pikes, arm) {
            reading.refuse(pikes.span(), "only foot can carry pikes (B33)");
        }
        let (feigns, pikes) = (feigns.is_some(), pikes.is_some());
        UnitType {
            name: reading.name(&self.name),
            about: reading.prose(self.about.as_ref()),
            profile: Profile { attack, armour, morale, discipline, grade, arm, missile, shields, feigns, pikes },
            points: reading.within("points", &self.points, 1..=DEAREST),
            bases: spread(reading, "bases", self.bases.as_ref(), Spread { least: 1, usual: 4, most: MOST_BASES }),
            share: spread(reading, "share", self.share.as_ref(), Spread { least: 0, usual: 10, most: 100 }),
        }
    }
}

/// `widest` is both the default and the bounds.
fn spread(reading: &mut Reading<'_>, key: &str, given: Option<&Spanned<Spread>>, widest: Spread) -> Spread {
    let Some(given) = given else { return widest };
    let Spread { least, usual, most } = *given.get_ref();
    if ![widest.least, least, usual, most, widest.most].is_sorted() {
        let bounds = format!("from {} to {}", widest.least, widest.most);
        let cause = format!("{key} needs least, usual and most in rising order {bounds}, not {least}, {usual}, {most}");
        reading.refuse(given.span(), cause);
    }
    *given.get_ref()
}
