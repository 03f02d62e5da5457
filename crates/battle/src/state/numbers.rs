//! The numbers of the rules: the published ones as constants, and our own as content.

use std::sync::LazyLock;

use michaelmas_dice::Die;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::strength::StrengthRules;
use crate::combat::strike::MissileDice;
use crate::geometry::Inches;
use crate::state::profile::{Arm, Missile, Profile, Rank};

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
    /// This section and the rest belong to the full game. In a game's own rules, one that is missing is off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<SizeRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shock: Option<ShockRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pikes: Option<PikeRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pinning: Option<PinningRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hills: Option<HillRules>,
}

/// B31
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct SizeRules {
    /// A unit of so many bases or fewer is small.
    pub small: u8,
    /// Each base beyond so many adds 1 to a unit's fight strength.
    pub large: u8,
}

/// B32: what a test of nerve must come to for each cause, and what adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ShockRules {
    pub general_lost: u8,
    pub flank: u8,
    pub few_left: u8,
    pub friend_broke: u8,
    /// A unit thinks nothing of an enemy on its flank or rear whom it outnumbers so many times.
    pub outnumbers: u8,
    /// Added for a steady friend within `friend-range`.
    pub backed: u8,
    /// Added for a leader with the unit.
    pub leader: u8,
    /// A friend this near backs a unit, and shakes it by breaking.
    pub friend_range: Inches,
    /// The loss of a General shakes those this near him.
    pub general_range: Inches,
}

/// B33
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct PikeRules {
    /// The fight strength that braced pikes add with cavalry on their front.
    pub strength: u8,
}

/// B34
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct PinningRules {
    /// How far ahead of a unit its front pins.
    pub depth: Inches,
    /// A move further off the line of its facing than this crosses its front.
    pub arc: u8,
}

/// B35
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct HillRules {
    /// How far one sees through a hill.
    pub sight: Inches,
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
    /// The rules of the full game, with the built-in numbers for each section that these lack, or else of the basic one.
    #[must_use]
    pub fn for_game(self, full: bool) -> Rules {
        if !full {
            return Rules { size: None, shock: None, pikes: None, pinning: None, hills: None, ..self };
        }
        Rules {
            size: self.size.or(BUILT_IN.size),
            shock: self.shock.or(BUILT_IN.shock),
            pikes: self.pikes.or(BUILT_IN.pikes),
            pinning: self.pinning.or(BUILT_IN.pinning),
            hills: self.hills.or(BUILT_IN.hills),
            ..self
        }
    }

    /// Whether a game under these rules is the full game.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.shock.is_some()
    }

    /// B31
    #[inline]
    pub fn is_small(&self, bases: u8) -> bool {
        self.size.is_some_and(|size| bases <= size.small)
    }

    /// B31: what a unit's bases add to its fight strength.
    #[inline]
    pub fn weight(&self, bases: u8) -> u8 {
        self.size.map_or(0, |size| bases.saturating_sub(size.large))
    }

    /// B32: whether so many bases on the flank or rear of so many others are enough to shock them.
    #[inline]
    pub fn can_shock(&self, bases: u8, target_bases: u8) -> bool {
        self.shock.is_some_and(|shock| target_bases < bases.saturating_mul(shock.outnumbers))
    }

    /// A profile without the equipment that these rules do not know.
    pub fn equip(&self, profile: Profile) -> Profile {
        Profile { pikes: profile.pikes && self.pikes.is_some(), ..profile }
    }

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

static BUILT_IN: LazyLock<Rules> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../content/rules/battle.toml")).expect("the built-in rules are sound")
});

/// The built-in numbers of the basic game.
impl Default for Rules {
    fn default() -> Rules {
        BUILT_IN.for_game(false)
    }
}
