//! What a kind of unit is, whatever table it stands on.

use michaelmas_dice::Die;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// B1: four dice, a grade, foot or cavalry, and equipment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Profile {
    pub attack: Die,
    pub armour: Die,
    pub morale: Die,
    pub discipline: Die,
    pub grade: Grade,
    pub arm: Arm,
    pub missile: Option<Missile>,
    pub shields: bool,
    /// Whether it may take the Feigned Flight action (B12).
    pub feigns: bool,
    /// B33: known only to the full game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pikes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Poor,
    Trained,
    Skilled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Arm {
    Foot,
    Cavalry,
}

/// B11
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Missile {
    Bow,
    Crossbow,
    Javelin,
    Sling,
}

impl Profile {
    /// B12, B33: pikes in shieldwall are braced.
    pub fn can_form_shieldwall(&self) -> bool {
        self.arm == Arm::Foot && (self.shields || self.pikes)
    }

    /// B12
    pub fn can_feign(&self) -> bool {
        self.arm == Arm::Cavalry && self.feigns
    }
}

impl Missile {
    /// B11: whether half a move may come before the shot.
    pub fn allows_moving(self) -> bool {
        self != Missile::Crossbow
    }

    /// B8: whether a rash action is a shot, where there is a target.
    pub fn is_shot_rashly(self) -> bool {
        matches!(self, Missile::Bow | Missile::Crossbow)
    }
}

/// B3: the two ranks of leader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    Noble,
    General,
}
