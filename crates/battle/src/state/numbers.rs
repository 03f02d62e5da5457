//! The numbers of the rules: the published ones as constants, and our own as content.

use std::sync::LazyLock;

use michaelmas_game::content::{Faults, Source};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::strength::StrengthRules;
use crate::combat::strike::MissileDice;
use crate::geometry::Inches;
use crate::state::profile::{Arm, Missile, Rank};

/// B13
pub const LEADER_MOVE: Inches = Inches::new(8);
/// B25
pub const FOOT_FLIGHT: Inches = Inches::new(4);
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
    /// Reads a rules file, and points at each number that the game cannot be played with.
    pub fn read(source: &Source) -> Result<Rules, Faults> {
        let rules: Rules = source.toml()?;
        let mut faults = Faults::default();
        for (key, cause) in rules.faults() {
            let mut start = 0;
            let line = source.text.split_inclusive('\n').find_map(|line| {
                start += line.len();
                let is_it = line.split_once('=').is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case(key));
                is_it.then(|| start - line.len()..start - line.len() + line.trim_end().len())
            });
            faults.push(
                line.map_or_else(|| source.fault_in_file(cause.clone()), |line| source.fault(line, cause.clone())),
            );
        }
        faults.or(rules)
    }

    /// Each number that is out of bounds: its key, and the cause.
    pub(crate) fn faults(&self) -> impl Iterator<Item = (&'static str, String)> {
        let whole = [
            ("pivot", self.pivot, 0, 180),
            ("free-arc", self.free_arc, 0, 180),
            ("charge-arc", self.charge_arc, 0, 90),
            ("shooting-arc", self.shooting_arc, 0, 90),
            ("feint-resisted-on", self.feint_resisted_on, 1, 12),
            ("leader-falls-on", self.leader_falls_on, 0, 10),
            ("hold-back-on", self.hold_back_on, 1, 12),
            ("rally-on", self.rally_on, 1, 12),
            ("rally-with-leader-on", self.rally_with_leader_on, 1, 12),
            ("break-percent", self.break_percent, 1, 99),
            ("trained", self.strength.trained, 0, 5),
            ("foot-charge", self.strength.foot_charge, 0, 5),
            ("flank", self.strength.flank, 0, 5),
            ("rear", self.strength.rear, 0, 5),
            ("support", self.strength.support, 0, 5),
        ];
        let lengths = [
            ("keep-off", self.keep_off),
            ("march-keep-off", self.march_keep_off),
            ("support-range", self.support_range),
            ("feint-range", self.feint_range),
            ("refuge-range", self.refuge_range),
            ("noble-inspire-range", self.noble_inspire_range),
            ("general-inspire-range", self.general_inspire_range),
            ("cavalry-flight", self.cavalry_flight),
            ("wood-sight", self.wood_sight),
            ("bow", self.ranges.bow),
            ("crossbow", self.ranges.crossbow),
            ("javelin", self.ranges.javelin),
            ("sling", self.ranges.sling),
        ];
        let whole = whole.map(|(key, value, least, most)| (key, f64::from(value), f64::from(least), f64::from(most)));
        let all = whole.into_iter().chain(lengths.map(|(key, length)| (key, length.as_f64(), 0.1, 72.0)));
        all.filter(|(_, value, least, most)| value < least || value > most)
            .map(|(key, value, least, most)| (key, format!("{key} is {value}; it runs from {least} to {most}")))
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

/// The built-in numbers.
impl Default for Rules {
    fn default() -> Rules {
        static BUILT_IN: LazyLock<Rules> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../../content/rules/battle.toml")).expect("the built-in rules are sound")
        });
        *BUILT_IN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_that_cannot_be_played_with_gets_its_line() {
        let text = include_str!("../../../../content/rules/battle.toml");
        assert_eq!(Rules::read(&Source::new("battle.toml", text)), Ok(Rules::default()));
        let faults =
            Rules::read(&Source::new("mine.toml", &text.replace("keep-off = 1 ", "keep-off = -1"))).unwrap_err();
        assert_eq!(faults.to_string(), "mine.toml:7: keep-off is -1; it runs from 0.1 to 72");
    }
}
