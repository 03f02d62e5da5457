//! A roll that is won or lost, and how it fell.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Fraction;

/// A roll of one or two D6 that is won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignTrial")]
pub struct Attempt {
    pub dice: u8,
    pub modifier: i8,
    /// What the throw and the modifier must come to.
    pub needs: u8,
    /// A throw of this or less fails whatever the modifier.
    pub always_fails: u8,
}

impl Attempt {
    /// `throw` is the total of the dice.
    pub fn is_won_by(self, throw: u8) -> bool {
        throw > self.always_fails && i16::from(throw) + i16::from(self.modifier) >= self.needs.into()
    }

    #[must_use]
    pub fn plus(self, modifier: i8) -> Attempt {
        Attempt { modifier: self.modifier.saturating_add(modifier), ..self }
    }

    pub fn chance(self) -> Fraction {
        let passes = |throw| self.is_won_by(throw);
        if self.dice == 1 { Fraction::of_d6(passes) } else { Fraction::of_2d6(passes) }
    }
}

/// An attempt, and how it fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignThrow")]
pub struct Throw {
    #[serde(rename = "trial")]
    pub attempt: Attempt,
    pub scores: Vec<u8>,
    pub won: bool,
}

impl Throw {
    pub(crate) fn new(attempt: Attempt, scores: &[u8]) -> Throw {
        Throw { attempt, scores: scores.to_vec(), won: attempt.is_won_by(scores.iter().sum()) }
    }
}
