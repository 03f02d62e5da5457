//! Chances and means as they are reported.

use std::collections::BTreeMap;
use std::fmt::Display;

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::{Num, ToPrimitive};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A chance or a mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OddsFigure {
    pub value: f64,
    /// The same as a fraction in its lowest terms, "35/72". Missing where the figure was sampled.
    pub exact: Option<String>,
}

/// The chance of 0, 1, 2 ... of something, and its mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OddsSpread {
    pub chances: Vec<OddsFigure>,
    pub mean: OddsFigure,
}

impl OddsFigure {
    /// `ways` out of a `total` that is a product of the sides of dice.
    pub fn of(ways: u128, total: u128) -> OddsFigure {
        OddsFigure { value: ways as f64 / total as f64, exact: Some(lowest_terms(ways, total)) }
    }
}

impl OddsSpread {
    /// From the ways to 0, 1, 2 ... among all the throws of some dice.
    pub(super) fn of(ways: &[u128]) -> OddsSpread {
        let total = ways.iter().sum();
        OddsSpread {
            chances: ways.iter().map(|&ways| OddsFigure::of(ways, total)).collect(),
            mean: OddsFigure::of(ways.iter().zip(0..).map(|(ways, count)| ways * count).sum(), total),
        }
    }
}

/// What ways are counted out of: every throw of some dice, or a number of sampled fights.
pub(super) struct Total {
    pub(super) ways: BigUint,
    pub(super) is_exact: bool,
}

impl Total {
    pub(super) fn figure(&self, ways: &BigUint) -> OddsFigure {
        OddsFigure {
            value: Ratio::new_raw(ways.clone(), self.ways.clone()).to_f64().unwrap_or(0.0),
            exact: self.is_exact.then(|| lowest_terms(ways.clone(), self.ways.clone())),
        }
    }

    /// The chance that an outcome `is` so.
    pub(super) fn chance<K>(&self, ways: &BTreeMap<K, BigUint>, is: impl Fn(&K) -> bool) -> OddsFigure {
        self.figure(&ways.iter().filter(|(outcome, _)| is(outcome)).map(|(_, ways)| ways).sum())
    }

    /// The spread of what `count` reads off each outcome.
    pub(super) fn spread<K>(&self, ways: &BTreeMap<K, BigUint>, count: impl Fn(&K) -> u8) -> OddsSpread {
        let most = ways.keys().map(&count).max().unwrap_or(0);
        OddsSpread {
            chances: (0..=most).map(|number| self.chance(ways, |outcome| count(outcome) == number)).collect(),
            mean: self.figure(&ways.iter().map(|(outcome, ways)| ways * count(outcome)).sum()),
        }
    }
}

/// No die has a prime factor past 5, which makes this far quicker than a greatest common divisor.
fn lowest_terms<N: Num + Clone + From<u8> + Display>(mut ways: N, mut total: N) -> String {
    for factor in [128, 2, 243, 3, 125, 5].map(N::from) {
        let divides = |number: &N| (number.clone() % factor.clone()).is_zero();
        while divides(&ways) && divides(&total) {
            (ways, total) = (ways / factor.clone(), total / factor.clone());
        }
    }
    format!("{ways}/{total}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fraction_is_in_its_lowest_terms() {
        let written = [(630, 1296), (0, 1000), (12u128.pow(20), 12u128.pow(20))].map(|(a, b)| lowest_terms(a, b));
        assert_eq!(written, ["35/72", "0/1", "1/1"]);
    }
}
