use std::borrow::Cow;
use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Sub};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

const INCH: i32 = 25_400;
/// Far beyond any table, and small enough that no sum of lengths overflows.
const MOST_INCHES: f64 = 1000.0;

/// A length, held in micrometres so that both the inch and the base are exact. Files and JSON give it in inches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Inches(i32);

impl Inches {
    pub const ZERO: Inches = Inches(0);

    #[inline]
    pub const fn new(whole: i32) -> Inches {
        Inches(whole * INCH)
    }

    pub const fn millimetres(whole: i32) -> Inches {
        Inches(whole * 1000)
    }

    /// The nearest length to a number of inches that the program worked out. Use `try_from` for users' numbers.
    pub fn of(inches: f64) -> Inches {
        Inches::from_microns(inches * f64::from(INCH))
    }

    #[inline]
    pub fn from_microns(microns: f64) -> Inches {
        Inches((microns + 0.5_f64.copysign(microns)) as i32)
    }

    #[inline]
    pub const fn microns(self) -> f64 {
        self.0 as f64
    }

    /// In inches to five places, which is enough to read back the same length.
    pub fn as_f64(self) -> f64 {
        (self.microns() / 0.254).round() / 100_000.0 + 0.0
    }

    /// The nearest hundredth of an inch, for orders that people read.
    #[must_use]
    pub fn tidy(self) -> Inches {
        Inches((self.0 + INCH / 200).div_euclid(INCH / 100) * (INCH / 100))
    }

    /// As read off a tape: `13.0"`. It is rounded up, so that what is out of reach never reads as within it.
    pub fn measured(self) -> String {
        format!("{:.1}\"", ((self.microns() - 2.0) / 2540.0).ceil().max(0.0) / 10.0 + 0.0)
    }
}

/// As a rule states it: `12"`, `2.5"`.
impl fmt::Display for Inches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\"", self.tidy().as_f64())
    }
}

impl From<Inches> for f64 {
    fn from(length: Inches) -> f64 {
        length.as_f64()
    }
}

impl TryFrom<f64> for Inches {
    type Error = String;

    fn try_from(inches: f64) -> Result<Inches, String> {
        if inches.abs() <= MOST_INCHES {
            Ok(Inches::of(inches))
        } else {
            Err(format!("a length is a number of inches, {MOST_INCHES} at most"))
        }
    }
}

impl JsonSchema for Inches {
    fn schema_name() -> Cow<'static, str> {
        "Inches".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "number", "description": "A length in inches." })
    }
}

impl Add for Inches {
    type Output = Inches;
    #[inline]
    fn add(self, other: Inches) -> Inches {
        Inches(self.0.saturating_add(other.0))
    }
}

impl Sub for Inches {
    type Output = Inches;
    #[inline]
    fn sub(self, other: Inches) -> Inches {
        Inches(self.0.saturating_sub(other.0))
    }
}

impl Neg for Inches {
    type Output = Inches;
    fn neg(self) -> Inches {
        Inches::ZERO - self
    }
}

impl Mul<i32> for Inches {
    type Output = Inches;
    #[inline]
    fn mul(self, times: i32) -> Inches {
        Inches(self.0.saturating_mul(times))
    }
}

impl Div<i32> for Inches {
    type Output = Inches;
    #[inline]
    fn div(self, parts: i32) -> Inches {
        Inches(self.0 / parts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_survives_being_written_in_inches() {
        for length in (-2_000_000..2_000_000).step_by(997).map(Inches) {
            assert_eq!(serde_json::from_str::<Inches>(&serde_json::to_string(&length).unwrap()).unwrap(), length);
        }
    }

    #[test]
    fn a_length_just_out_of_reach_does_not_read_as_within_it() {
        assert_eq!([Inches::new(12).measured(), Inches::of(12.01).measured()], ["12.0\"", "12.1\""]);
    }

    #[test]
    fn what_is_not_a_length_is_refused() {
        assert!([f64::NAN, f64::INFINITY, -1e9].into_iter().all(|number| Inches::try_from(number).is_err()));
    }
}
