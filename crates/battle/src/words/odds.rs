//! The factors of fight strength, and why a question about odds is refused.

use std::fmt;

use michaelmas_dice::MOST_DICE;
use michaelmas_game::{Refusal, near};

use crate::combat::melee::facts::{LONGEST_NAME, MOST_MELEE_UNITS, MeleeFault};
use crate::combat::strength::StrengthFactor;
use crate::combat::strike::MOST_FIGHT_DICE;
use crate::odds::OddsFault;
use crate::state::formation::MOST_BASES;
use crate::state::numbers::Rules;

impl fmt::Display for StrengthFactor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            StrengthFactor::Skilled => "Skilled",
            StrengthFactor::Trained => "Trained",
            StrengthFactor::Poor => "Poor",
            StrengthFactor::Noble => "Noble",
            StrengthFactor::General => "General",
            StrengthFactor::CavalryCharge => "cavalry charge",
            StrengthFactor::FootCharge => "charge on foot",
            StrengthFactor::HigherGround => "higher ground",
            StrengthFactor::Flank => "on the flank",
            StrengthFactor::Rear => "on the rear",
            StrengthFactor::MoreBases => "more bases",
            StrengthFactor::Support => "support",
            StrengthFactor::Weight => "weight of numbers",
            StrengthFactor::BracedPikes => "braced pikes",
        })
    }
}

impl From<MeleeFault> for Refusal {
    fn from(fault: MeleeFault) -> Refusal {
        match fault {
            MeleeFault::NameTooLong(name) => {
                Refusal::new(format!("the name {} is over {LONGEST_NAME} characters", near::quoted(&name)))
            }
            MeleeFault::Units(count) => {
                Refusal::new(format!("a side has {count} units in the fight; it needs 1 to {MOST_MELEE_UNITS}"))
            }
            MeleeFault::Bases { name, bases } => {
                Refusal::by_rule("B2", format!("the {name} have {bases} bases; a unit has 1 to {MOST_BASES}"))
            }
            MeleeFault::SpareWounds { name, wounds } => Refusal::by_rule(
                "B18",
                format!("the {name} have {wounds} spare wounds; a unit has one at most, since two remove a base"),
            ),
            MeleeFault::Width { name, width, widest } => {
                Refusal::by_rule("B2", format!("the {name} cannot stand {width} wide; they stand 1 to {widest} wide"))
            }
            MeleeFault::NoShields { name } => {
                Refusal::by_rule("B12", format!("the {name} cannot be in shieldwall; only foot with shields can"))
            }
            MeleeFault::NoMissiles { name } => {
                Refusal::by_rule("B11", format!("the {name} have nothing to shoot with"))
            }
            MeleeFault::NoSuchTarget { name, enemies } => {
                Refusal::new(format!("the {name} strike at an enemy that is not there; the fight has only {enemies}"))
            }
            MeleeFault::TargetTwice { name } => Refusal::by_rule(
                "B19",
                format!("the {name} strike twice at one enemy; there is one strike for each striker and target"),
            ),
            MeleeFault::TooManyStrike { name, striking, bases } => Refusal::by_rule(
                "B20",
                format!("the {name} strike with {striking} bases but have {bases}, and a base strikes once"),
            ),
        }
    }
}

impl From<OddsFault> for Refusal {
    fn from(fault: OddsFault) -> Refusal {
        match fault {
            OddsFault::Dice(dice) => Refusal::new(format!("odds are worked out for 1 to {MOST_DICE} dice, not {dice}")),
            OddsFault::DiceWithRerolls(dice) => Refusal::by_rule(
                "B20",
                format!("with re-rolls the limit is {MOST_FIGHT_DICE} dice, the most that a fight gives, not {dice}"),
            ),
            OddsFault::BelowZero(distance) => {
                Refusal::new(format!("a distance cannot be below zero, as {distance} is"))
            }
            OddsFault::Rules(rules) => unsound_rules(&rules),
        }
    }
}

/// For rules that came with a request.
pub(super) fn unsound_rules(rules: &Rules) -> Refusal {
    let causes: Vec<_> = rules.faults().map(|(_, cause)| cause).collect();
    Refusal::new(format!("these rules cannot be played: {}", causes.join("; ")))
}
