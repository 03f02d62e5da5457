use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use super::Session;
use crate::Game;
use crate::record::Cause;

/// How a side's dice fell, against what fair dice would give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Luck {
    pub dice: u32,
    /// The sum of their scores.
    pub total: u32,
    pub expected: f64,
    /// Standard deviations above expectation; below it if negative.
    pub deviations: f64,
    pub fortune: Fortune,
}

/// Luck in a word. It takes one standard deviation to be lucky, and two to be very lucky.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Fortune {
    VeryUnlucky,
    Unlucky,
    #[default]
    Even,
    Lucky,
    VeryLucky,
}

impl Fortune {
    fn of(deviations: f64) -> Fortune {
        match deviations {
            ..=-2.0 => Fortune::VeryUnlucky,
            ..=-1.0 => Fortune::Unlucky,
            2.0.. => Fortune::VeryLucky,
            1.0.. => Fortune::Lucky,
            _ => Fortune::Even,
        }
    }
}

impl fmt::Display for Fortune {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Fortune::VeryUnlucky => "Very unlucky",
            Fortune::Unlucky => "Unlucky",
            Fortune::Even => "Even",
            Fortune::Lucky => "Lucky",
            Fortune::VeryLucky => "Very lucky",
        })
    }
}

impl<G: Game> Session<G> {
    /// Each side's luck, in the order of the sides.
    pub fn luck(&self) -> Vec<Luck> {
        let mut sums = vec![(Luck::default(), 0.0); self.sides.len()];
        for step in &self.steps {
            let Cause::Throw { side, die, scores, .. } = &step.cause else { continue };
            let Some((luck, variance)) = sums.get_mut(side.index()) else { continue };
            let faces = f64::from(die.sides());
            for &score in scores {
                luck.dice += 1;
                luck.total += u32::from(score);
                luck.expected += (faces + 1.0) / 2.0;
                *variance += (faces * faces - 1.0) / 12.0;
            }
        }
        let finish = |(luck, variance): (Luck, f64)| {
            let deviations =
                if luck.dice == 0 { 0.0 } else { (f64::from(luck.total) - luck.expected) / variance.sqrt() };
            Luck { deviations, fortune: Fortune::of(deviations), ..luck }
        };
        sums.into_iter().map(finish).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_judged_alike_above_and_below_expectation() {
        let words = [-2.0, -1.0, -0.9, 0.9, 1.0, 2.0].map(|deviations| Fortune::of(deviations).to_string());
        assert_eq!(words, ["Very unlucky", "Unlucky", "Even", "Even", "Lucky", "Very lucky"]);
    }
}
