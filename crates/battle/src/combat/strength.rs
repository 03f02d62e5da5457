//! Fight strength, and the re-rolls that it gives.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::state::profile::{Arm, Grade, Profile, Rank};

/// B21: the factors that are our own. The published ones cannot be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct StrengthRules {
    pub trained: u8,
    pub foot_charge: u8,
    pub flank: u8,
    pub rear: u8,
    /// For each unit that gives Support (B12).
    pub support: u8,
}

impl Default for StrengthRules {
    fn default() -> StrengthRules {
        StrengthRules { trained: 1, foot_charge: 1, flank: 1, rear: 2, support: 1 }
    }
}

/// What one unit brings to a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub grade: Grade,
    pub arm: Arm,
    /// All its bases, in contact or not.
    pub bases: u8,
    pub leader: Option<Rank>,
    /// It charged this turn, rashly or not.
    pub charged: bool,
    /// That charge went into or through wood, marsh or ford (B28), or onto the front of pikes (B33).
    pub rough: bool,
    pub higher_ground: bool,
    pub on_flank: bool,
    /// If it is on a flank too, only the rear counts.
    pub on_rear: bool,
    /// B31: what its bases add.
    pub weight: u8,
    /// B33: what it adds as braced pikes with cavalry on their front.
    pub braced: u8,
}

impl Fighter {
    /// A unit that stands and fights, with nothing in its favour but its grade.
    pub fn plain(profile: &Profile, bases: u8) -> Fighter {
        Fighter {
            grade: profile.grade,
            arm: profile.arm,
            bases,
            leader: None,
            charged: false,
            rough: false,
            higher_ground: false,
            on_flank: false,
            on_rear: false,
            weight: 0,
            braced: 0,
        }
    }

    /// B21: this unit's own factors. Its grade is always one of them, even where that is worth nothing.
    fn factors(self, rules: StrengthRules) -> impl Iterator<Item = (StrengthFactor, u8)> {
        let grade = match self.grade {
            Grade::Skilled => (StrengthFactor::Skilled, 2),
            Grade::Trained => (StrengthFactor::Trained, rules.trained),
            Grade::Poor => (StrengthFactor::Poor, 0),
        };
        let leader = self.leader.map(|rank| match rank {
            Rank::Noble => (StrengthFactor::Noble, 1),
            Rank::General => (StrengthFactor::General, 2),
        });
        let charge = match self.arm {
            Arm::Cavalry => (self.charged && !self.rough).then_some((StrengthFactor::CavalryCharge, 2)),
            Arm::Foot => self.charged.then_some((StrengthFactor::FootCharge, rules.foot_charge)),
        };
        let ground = self.higher_ground.then_some((StrengthFactor::HigherGround, 1));
        let flank = self.on_flank.then_some((StrengthFactor::Flank, rules.flank));
        let face = self.on_rear.then_some((StrengthFactor::Rear, rules.rear)).or(flank);
        let weight = (self.weight > 0).then_some((StrengthFactor::Weight, self.weight));
        let braced = (self.braced > 0).then_some((StrengthFactor::BracedPikes, self.braced));
        [Some(grade), leader, charge, ground, face, weight, braced].into_iter().flatten()
    }
}

/// One row of the table in B21.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StrengthFactor {
    Skilled,
    Trained,
    Poor,
    Noble,
    General,
    CavalryCharge,
    FootCharge,
    HigherGround,
    Flank,
    Rear,
    MoreBases,
    Support,
    Weight,
    BracedPikes,
}

/// One line of a side's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StrengthLine {
    /// The unit that earns it, by its place among the side's units in this fight. None for the side as a whole.
    pub unit: Option<u8>,
    pub factor: StrengthFactor,
    pub value: u8,
}

/// B21: a side's strength, line by line, against `enemy_bases` and with so many `supports` (B12).
pub fn lines(
    rules: &StrengthRules,
    side: &[Fighter],
    enemy_bases: u32,
    supports: u8,
) -> impl Iterator<Item = StrengthLine> {
    let own = side.iter().zip(0..=u8::MAX).flat_map(|(fighter, place)| {
        fighter.factors(*rules).map(move |(factor, value)| StrengthLine { unit: Some(place), factor, value })
    });
    let more_bases = (bases(side) > enemy_bases).then_some((StrengthFactor::MoreBases, 1));
    let support = (supports > 0).then_some((StrengthFactor::Support, supports.saturating_mul(rules.support)));
    own.chain(more_bases.into_iter().chain(support).map(|(factor, value)| StrengthLine { unit: None, factor, value }))
}

/// B21: the sum of [`lines`].
pub fn total(rules: &StrengthRules, side: &[Fighter], enemy_bases: u32, supports: u8) -> u8 {
    lines(rules, side, enemy_bases, supports).fold(0, |sum, line| sum.saturating_add(line.value))
}

/// B21: a side's bases in the fight. Leaders are not bases.
pub fn bases(side: &[Fighter]) -> u32 {
    side.iter().map(|fighter| u32::from(fighter.bases)).sum()
}

/// B22: which of two sides is the stronger, and its re-rolls. Equal sides get none.
pub fn rerolls(strengths: [u8; 2]) -> Option<(usize, u8)> {
    ahead(strengths)
}

/// Which of two totals is the greater, and by how much.
pub(crate) fn ahead(totals: [u8; 2]) -> Option<(usize, u8)> {
    let lead = totals[0].abs_diff(totals[1]);
    match totals[0].cmp(&totals[1]) {
        Ordering::Greater => Some((0, lead)),
        Ordering::Less => Some((1, lead)),
        Ordering::Equal => None,
    }
}

/// B22: the stronger side's two pools of re-rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Split {
    pub attack: u8,
    pub armour: u8,
}

impl Split {
    /// B22: whether it divides all of `rerolls`.
    pub fn is_of(self, rerolls: u8) -> bool {
        self.attack.checked_add(self.armour) == Some(rerolls)
    }

    /// B22: every way to split all of `rerolls`, from all on attack to all on armour.
    pub fn all(rerolls: u8) -> impl Iterator<Item = Split> + Clone {
        (0..=rerolls).map(move |armour| Split { attack: rerolls - armour, armour })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FYRD: Fighter = Fighter {
        grade: Grade::Poor,
        arm: Arm::Foot,
        bases: 4,
        leader: None,
        charged: false,
        rough: false,
        higher_ground: false,
        on_flank: false,
        on_rear: false,
        weight: 0,
        braced: 0,
    };
    const KNIGHTS: Fighter = Fighter {
        grade: Grade::Skilled,
        arm: Arm::Cavalry,
        bases: 3,
        leader: Some(Rank::Noble),
        charged: true,
        ..FYRD
    };

    fn strength(side: &[Fighter], enemy_bases: u32) -> u8 {
        total(&StrengthRules::default(), side, enemy_bases, 0)
    }

    #[test]
    fn b21_the_worked_turn_is_five_against_one() {
        assert_eq!((strength(&[KNIGHTS], 4), strength(&[FYRD], 3)), (5, 1));
    }

    #[test]
    fn b21_each_unit_brings_its_own_factors_but_numbers_count_once() {
        let uphill = Fighter { higher_ground: true, leader: Some(Rank::General), ..FYRD };
        let behind = Fighter { grade: Grade::Trained, charged: true, on_flank: true, on_rear: true, ..FYRD };
        assert_eq!(strength(&[uphill, behind], 7), (1 + 2) + (1 + 1 + 2) + 1);
        assert_eq!(strength(&[uphill, behind], 8), (1 + 2) + (1 + 1 + 2));
    }

    #[test]
    fn rough_ground_takes_the_charge_from_cavalry_alone() {
        assert_eq!(strength(&[Fighter { rough: true, ..KNIGHTS }], 4), 3);
        assert_eq!(strength(&[Fighter { rough: true, charged: true, ..FYRD }], 4), 1);
    }

    #[test]
    fn b22_the_stronger_side_gets_its_lead_in_rerolls() {
        assert_eq!([[5, 1], [2, 3], [4, 4]].map(rerolls), [Some((0, 4)), Some((1, 1)), None]);
    }
}
