//! The answers to questions about odds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{OddsFigure, OddsSpread};
use crate::combat::strength::{Split, StrengthFactor};
use crate::combat::strike::Strike;
use crate::geometry::Inches;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum OddsAnswer {
    Strike(StrikeOdds),
    Shot(ShotOdds),
    Fight(Box<FightOdds>),
    Charge(ChargeOdds),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StrikeOdds {
    pub wounds: OddsSpread,
}

/// A strike that gets no reply and has no re-rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ShotOdds {
    pub strike: Strike,
    pub wounds: OddsSpread,
    /// By the target.
    pub bases_lost: OddsSpread,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ChargeOdds {
    pub arrives: OddsFigure,
    /// The least score of the D4 that is enough. Missing if none is, and then the charge may not be tried.
    pub needs: Option<u8>,
    /// The farthest that the unit could reach.
    pub reach: Inches,
}

/// One round of a fight, with the best split and the best re-rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FightOdds {
    /// Missing when every figure is exact, as it is with one unit a side.
    pub sampled: Option<OddsSample>,
    pub sides: [FightSideOdds; 2],
    pub draw: OddsFigure,
    /// The side that has the re-rolls, if either has.
    pub stronger: Option<u8>,
    pub rerolls: u8,
    pub best_split: Split,
    /// Every split, from all on attack to all on armour.
    pub splits: Vec<SplitOdds>,
    pub finish: Option<FinishOdds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OddsSample {
    pub fights: u32,
    /// A sampled chance is within this of the truth at least 19 times in 20.
    pub margin: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FightSideOdds {
    pub strength: u8,
    pub lines: Vec<MeleeLine>,
    pub strikes: Vec<MeleeStrike>,
    pub wounds_dealt: OddsSpread,
    /// That it takes fewer wounds than it deals.
    pub wins: OddsFigure,
    pub units: Vec<FightUnitOdds>,
}

/// One unit's dice against one enemy. Both are named by their place in their side's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MeleeStrike {
    pub unit: u8,
    pub target: u8,
    pub strike: Strike,
}

/// B21: one line of a side's fight strength.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MeleeLine {
    /// The name of the unit that earns it. Missing for the side as a whole.
    pub unit: Option<String>,
    pub factor: StrengthFactor,
    /// The factor in words.
    pub label: String,
    pub value: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FightUnitOdds {
    pub name: String,
    pub bases_lost: OddsSpread,
    /// That it has bases left, and flees.
    pub breaks: OddsFigure,
    pub destroyed: OddsFigure,
    /// That its leader falls or is captured. Missing if it has none.
    pub leader_lost: Option<OddsFigure>,
    /// Missing if nothing could make it test its nerve, as in the basic game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nerve: Option<NerveOdds>,
}

/// B32
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NerveOdds {
    /// That the unit has to test.
    pub tests: OddsFigure,
    /// That it has to, and fails. This is a part of the unit's own `breaks`.
    pub breaks: OddsFigure,
}

/// What one split would give the stronger side, in mean wounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SplitOdds {
    pub split: Split,
    pub dealt: f64,
    pub taken: f64,
}

/// The fight carried on until one side has no unit left in it, with no help arriving.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FinishOdds {
    /// How things stand after each round, so the last is the outcome. The list ends when fewer than one fight in ten
    /// thousand goes on, or after the twenty rounds that a battle of usual length has room for.
    pub rounds: Vec<RoundOdds>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RoundOdds {
    /// For each side, that by now the enemy has broken or been destroyed and it has not.
    pub has_won: [OddsFigure; 2],
    /// That it is over with no winner: both are destroyed, or those who are left are no longer in contact.
    pub no_winner: OddsFigure,
    pub goes_on: OddsFigure,
    /// The mean bases that each side has lost by now.
    pub bases_lost: [OddsFigure; 2],
}
