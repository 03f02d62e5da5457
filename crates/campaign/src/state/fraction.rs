use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An exact chance, in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignChance")]
pub struct Fraction {
    pub numerator: u64,
    pub denominator: u64,
}

impl Fraction {
    pub const NEVER: Fraction = Fraction { numerator: 0, denominator: 1 };
    pub const SURE: Fraction = Fraction { numerator: 1, denominator: 1 };

    /// `ways` out of `all`, which is not 0.
    pub fn new(ways: u64, all: u64) -> Fraction {
        let (numerator, denominator) = num_rational::Ratio::new(ways, all).into_raw();
        Fraction { numerator, denominator }
    }

    /// The chance that the score of one D6 passes a test.
    pub fn of_d6(passes: impl Fn(u8) -> bool) -> Fraction {
        Fraction::new((1..=6).filter(|&score| passes(score)).count() as u64, 6)
    }

    /// The chance that the total of 2D6 passes a test.
    pub fn of_2d6(passes: impl Fn(u8) -> bool) -> Fraction {
        Fraction::new((2..=12).filter(|&total| passes(total)).map(|total| 6 - u64::from(total.abs_diff(7))).sum(), 36)
    }

    pub fn value(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// To the nearest whole, but 0 only for never and 100 only for sure.
    pub fn percent(self) -> u8 {
        let nearest = (self.value() * 100.0).round() as u8;
        if self == Fraction::NEVER || self == Fraction::SURE { nearest } else { nearest.clamp(1, 99) }
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}
