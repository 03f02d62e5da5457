use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// The most dice in one throw.
pub const MOST_DICE: usize = 16;

/// What the dice of one throw show, in the order thrown.
pub type Scores = ArrayVec<u8, MOST_DICE>;

/// One of the five dice (B2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Die {
    D4 = 4,
    D6 = 6,
    D8 = 8,
    D10 = 10,
    D12 = 12,
}

impl Die {
    pub const ALL: [Die; 5] = [Die::D4, Die::D6, Die::D8, Die::D10, Die::D12];

    /// The number of faces, which is also the top score.
    pub const fn sides(self) -> u8 {
        self as u8
    }

    pub fn with_sides(sides: u8) -> Option<Die> {
        Die::ALL.into_iter().find(|die| die.sides() == sides)
    }

    pub const fn can_show(self, score: u8) -> bool {
        score >= 1 && score <= self.sides()
    }

    /// One step better. A D12 stays a D12.
    #[must_use]
    pub fn step_up(self) -> Die {
        Die::with_sides(self.sides() + 2).unwrap_or(self)
    }

    /// One step worse. A D4 stays a D4.
    #[must_use]
    pub fn step_down(self) -> Die {
        Die::with_sides(self.sides() - 2).unwrap_or(self)
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("D{}", self.sides()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no die \"{0}\": the dice are d4, d6, d8, d10 and d12")]
pub struct NoSuchDie(String);

impl FromStr for Die {
    type Err = NoSuchDie;

    fn from_str(text: &str) -> Result<Die, NoSuchDie> {
        let text = text.trim();
        text.strip_prefix(['d', 'D'])
            .and_then(|sides| sides.trim().parse().ok())
            .and_then(Die::with_sides)
            .ok_or_else(|| NoSuchDie(text.chars().take(40).collect()))
    }
}

impl TryFrom<String> for Die {
    type Error = NoSuchDie;

    fn try_from(text: String) -> Result<Die, NoSuchDie> {
        text.parse()
    }
}

impl JsonSchema for Die {
    fn schema_name() -> Cow<'static, str> {
        "Die".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "enum": ["d4", "d6", "d8", "d10", "d12"] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn b2_dice_step_from_d4_to_d12_and_no_further() {
        assert_eq!(Die::ALL.map(Die::step_up), [Die::D6, Die::D8, Die::D10, Die::D12, Die::D12]);
        assert_eq!(Die::ALL.map(Die::step_down), [Die::D4, Die::D4, Die::D6, Die::D8, Die::D10]);
    }

    #[test]
    fn a_die_is_read_in_either_case() {
        assert_eq!(" D10 ".parse(), Ok(Die::D10));
        assert_eq!(serde_json::from_str::<Die>("\"D8\"").unwrap(), Die::D8);
        assert_eq!(serde_json::to_string(&Die::D8).unwrap(), "\"d8\"");
    }

    #[test]
    fn a_die_that_does_not_exist_is_refused_by_name() {
        assert!("d7".parse::<Die>().unwrap_err().to_string().contains("no die \"d7\""));
    }
}
