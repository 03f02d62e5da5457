//! A fight as players describe it: who is in it, and what applies to each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::state::formation::{Formation, MOST_BASES};
use crate::state::profile::{Profile, Rank};

/// The most units of one side in a fight with no board.
pub const MOST_MELEE_UNITS: usize = 8;
/// The most characters in a name.
pub(crate) const LONGEST_NAME: usize = 200;

/// One side's part in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MeleeSide {
    pub units: Vec<MeleeUnit>,
    /// How many friendly units give it Support (B12).
    #[serde(default)]
    pub supports: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MeleeUnit {
    pub name: String,
    pub profile: Profile,
    pub bases: u8,
    /// Its spare wound: 0 or 1.
    #[serde(default)]
    pub wounds: u8,
    #[serde(default)]
    pub leader: Option<Rank>,
    #[serde(default)]
    pub facts: MeleeFacts,
}

/// What applies to one unit in a fight. Whatever is left out does not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MeleeFacts {
    /// It charged this turn, or came into contact by a rash action (B8).
    pub charged: bool,
    /// Its charge went into or through wood, marsh or ford.
    pub rough: bool,
    pub higher_ground: bool,
    /// It is on its enemy's flank.
    pub on_flank: bool,
    /// It is on its enemy's rear.
    pub on_rear: bool,
    pub shieldwall: bool,
    /// B32: a steady friend from outside the fight stands near enough to back it. The umpire asks instead.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub backed: bool,
    /// The bases in its front rank. Without it: one rank of up to five, or else two.
    pub width: Option<u8>,
    /// Whom it strikes. Without any: the enemy that names it, or else the one at its own place in the other list.
    pub targets: Vec<MeleeTarget>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MeleeTarget {
    /// The enemy's place in the other side's list of units in this fight.
    pub unit: u8,
    /// The bases that strike at it, and 0 for an enemy that is only touched. Without it: those that touch when the two
    /// stand centre to centre.
    #[serde(default)]
    pub bases: Option<u8>,
    /// The blows fall on its flank or rear, where a shieldwall is no help. Without it: as `on_flank` and `on_rear` say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outflanked: Option<bool>,
}

/// Why what was described could not be on a table. Units are given by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MeleeFault {
    NameTooLong(String),
    Units(usize),
    Bases { name: String, bases: u8 },
    SpareWounds { name: String, wounds: u8 },
    Width { name: String, width: u8, widest: u8 },
    NoShields { name: String },
    NoMissiles { name: String },
    NoSuchTarget { name: String, enemies: usize },
    TargetTwice { name: String },
    TooManyStrike { name: String, striking: u32, bases: u8 },
}

pub(crate) fn check_name(name: &str) -> Result<(), MeleeFault> {
    name.chars().nth(LONGEST_NAME).map_or(Ok(()), |_| Err(MeleeFault::NameTooLong(name.into())))
}

/// B2, B18
pub(crate) fn check_unit(name: &str, bases: u8, wounds: u8) -> Result<(), MeleeFault> {
    check_name(name)?;
    if !(1..=MOST_BASES).contains(&bases) {
        return Err(MeleeFault::Bases { name: name.into(), bases });
    }
    if wounds > 1 { Err(MeleeFault::SpareWounds { name: name.into(), wounds }) } else { Ok(()) }
}

/// B2
pub(crate) fn check_width(name: &str, bases: u8, width: Option<u8>) -> Result<(), MeleeFault> {
    match width.map(|width| Formation::new(bases, width)).filter(|formation| !formation.is_legal()) {
        Some(wrong) => Err(MeleeFault::Width { name: name.into(), width: wrong.width, widest: wrong.widest() }),
        None => Ok(()),
    }
}

/// B12
pub(crate) fn check_shieldwall(name: &str, profile: &Profile, in_shieldwall: bool) -> Result<(), MeleeFault> {
    if in_shieldwall && !profile.can_form_shieldwall() {
        Err(MeleeFault::NoShields { name: name.into() })
    } else {
        Ok(())
    }
}

impl MeleeUnit {
    pub(super) fn check(&self, enemies: usize) -> Result<(), MeleeFault> {
        let MeleeUnit { ref name, bases, ref facts, .. } = *self;
        check_unit(name, bases, self.wounds)?;
        check_width(name, bases, facts.width)?;
        check_shieldwall(name, &self.profile, facts.shieldwall)?;
        for (place, target) in facts.targets.iter().enumerate() {
            if usize::from(target.unit) >= enemies {
                return Err(MeleeFault::NoSuchTarget { name: name.clone(), enemies });
            }
            if facts.targets[..place].iter().any(|earlier| earlier.unit == target.unit) {
                return Err(MeleeFault::TargetTwice { name: name.clone() });
            }
        }
        match facts.targets.iter().filter_map(|target| target.bases).map(u32::from).sum() {
            striking if striking > bases.into() => {
                Err(MeleeFault::TooManyStrike { name: name.clone(), striking, bases })
            }
            _ => Ok(()),
        }
    }
}
