//! The numbers of the rules: the published ones as constants, and our own as content.

use std::sync::LazyLock;

use michaelmas_dice::Die;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::strength::StrengthRules;
use crate::combat::strike::MissileDice;
use crate::geometry::Inches;
use crate::state::profile::{Arm, Missile, Rank};

/// B13
pub const LEADER_MOVE: Inches = Inches::new(8);
/// B10, B26: the die that is added to a charge or a chase, in inches.
pub const CHARGE_DIE: Die = Die::D4;
/// B25
pub const FOOT_FLIGHT: Inches = Inches::new(4);
/// B7: the least discipline score that allows a simple action.
pub const SIMPLE_ON: u8 = 2;
/// B7: the least discipline score that allows a strategic action.
pub const STRATEGIC_ON: u8 = 4;

/// B9
pub const fn full_move(arm: Arm) -> Inches {
    match arm {
        Arm::Foot => Inches::new(4),
        Arm::Cavalry => Inches::new(8),
    }
}

/// The numbers of the O rules. Lengths are in inches and angles in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "BattleRules")]
pub struct Rules {
    /// B9: the most that a unit turns in one move.
    pub pivot: u8,
    /// B9: travel further off a unit's facing than this costs double.
    pub free_arc: u8,
    /// B9: a move ends at least this far from every enemy.
    pub keep_off: Inches,
    /// B10
    pub charge_arc: u8,
    /// B11
    pub shooting_arc: u8,
    /// B12: a Forced March stays this far from every enemy.
    pub march_keep_off: Inches,
    /// B12
    pub support_range: Inches,
    /// B12: foot this near are tempted by a Feigned Flight.
    pub feint_range: Inches,
    /// B12
    pub feint_resisted_on: u8,
    /// B13: an overrun leader joins a friend this near.
    pub refuge_range: Inches,
    /// B14
    pub noble_inspire_range: Inches,
    /// B14
    pub general_inspire_range: Inches,
    /// B15: a leader falls on this score or less.
    pub leader_falls_on: u8,
    /// B25
    pub cavalry_flight: Inches,
    /// B26
    pub hold_back_on: u8,
    /// B27
    pub rally_on: u8,
    /// B27
    pub rally_with_leader_on: u8,
    /// B28
    pub wood_sight: Inches,
    /// B30: an army breaks when it has lost more than this share of its bases.
    pub break_percent: u8,
    pub ranges: MissileRanges,
    pub missile_dice: MissileDice,
    pub strength: StrengthRules,
}

/// B11
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MissileRanges {
    pub bow: Inches,
    pub crossbow: Inches,
    pub javelin: Inches,
    pub sling: Inches,
}

impl Rules {
    /// B11
    pub fn range(&self, missile: Missile) -> Inches {
        match missile {
            Missile::Bow => self.ranges.bow,
            Missile::Crossbow => self.ranges.crossbow,
            Missile::Javelin => self.ranges.javelin,
            Missile::Sling => self.ranges.sling,
        }
    }

    /// B14
    pub fn inspire_range(&self, rank: Rank) -> Inches {
        match rank {
            Rank::Noble => self.noble_inspire_range,
            Rank::General => self.general_inspire_range,
        }
    }

    /// B25: how far a unit flees before the D4 is added.
    pub fn flight(&self, arm: Arm) -> Inches {
        match arm {
            Arm::Foot => FOOT_FLIGHT,
            Arm::Cavalry => self.cavalry_flight,
        }
    }
}

/// The built-in numbers.
impl Default for Rules {
    fn default() -> Rules {
        static BUILT_IN: LazyLock<Rules> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../../content/rules/battle.toml")).expect("the built-in rules are sound")
        });
        *BUILT_IN
    }
}
