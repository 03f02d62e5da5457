//! The strike, for shooting and fighting alike: which dice are thrown, and the wounds that their scores make.

use arrayvec::ArrayVec;
use michaelmas_dice::{Die, MOST_DICE, Scores};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::state::profile::{Arm, Missile, Profile};

/// B20: the most bases that strike at one enemy.
pub const MOST_STRIKING_BASES: u8 = 5;
/// B20: the most dice of one strike in a fight, the leader's included.
pub const MOST_FIGHT_DICE: u8 = MOST_STRIKING_BASES + 1;

/// So many attack dice against one armour die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Strike {
    pub dice: u8,
    pub attack: Die,
    pub armour: Die,
}

/// What bears on one unit's strike at another in a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blow {
    /// The bases that strike at this enemy.
    pub bases: u8,
    /// Whether a leader's die joins this strike.
    pub leader: bool,
    /// Whether the striker charged this turn, rashly or not (B8).
    pub charged: bool,
    /// Whether that charge went into or through wood, marsh or ford (B28).
    pub rough: bool,
    /// Whether the target is in shieldwall and is struck on its front (B12).
    pub shieldwall: bool,
    pub pikes: Option<PikeEffect>,
}

/// B33: what pikes do to a strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PikeEffect {
    /// It is made by cavalry at their front, and gains nothing from a charge.
    Stopped,
    /// It is theirs, braced, at cavalry on their front: a step up.
    Braced,
    /// It is theirs, at an enemy on their flank or rear: a D4.
    Outflanked,
}

impl PikeEffect {
    /// `fronts` is whether the striker, and whether the target, meets the other with its front.
    pub fn of(striker: &Profile, is_braced: bool, target: &Profile, fronts: [bool; 2]) -> Option<PikeEffect> {
        match (striker.pikes, fronts) {
            (true, [false, _]) => Some(PikeEffect::Outflanked),
            (true, _) if is_braced && target.arm == Arm::Cavalry => Some(PikeEffect::Braced),
            (_, [_, true]) if target.pikes && striker.arm == Arm::Cavalry => Some(PikeEffect::Stopped),
            _ => None,
        }
    }
}

/// What shelters the target of a shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cover {
    /// It is in shieldwall and is shot at from its front (B12).
    pub shieldwall: bool,
    /// It is in a wood (B28).
    pub wood: bool,
}

impl Strike {
    /// B20, with B12, B28 and B33.
    pub fn in_fight(striker: &Profile, target: &Profile, blow: Blow) -> Strike {
        let impetus = striker.arm == Arm::Cavalry && blow.charged && !blow.rough && !blow.shieldwall;
        Strike {
            dice: blow.bases.min(MOST_STRIKING_BASES) + u8::from(blow.leader),
            attack: match blow.pikes {
                None => stepped(striker.attack, impetus),
                Some(PikeEffect::Stopped) => striker.attack,
                Some(PikeEffect::Braced) => striker.attack.step_up(),
                Some(PikeEffect::Outflanked) => Die::D4,
            },
            armour: stepped(target.armour, blow.shieldwall),
        }
    }

    /// B11, with B12 and B28: one `missile` die a base.
    pub fn shot(missile: Die, bases: u8, target: &Profile, cover: Cover) -> Strike {
        Strike { dice: bases, attack: missile, armour: stepped(stepped(target.armour, cover.shieldwall), cover.wood) }
    }
}

fn stepped(die: Die, up: bool) -> Die {
    if up { die.step_up() } else { die }
}

/// B11: the die of each weapon. Only the bow's is a published rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MissileDice {
    pub crossbow: Die,
    pub javelin: Die,
    pub sling: Die,
}

impl Default for MissileDice {
    fn default() -> MissileDice {
        MissileDice { crossbow: Die::D8, javelin: Die::D6, sling: Die::D4 }
    }
}

impl MissileDice {
    pub fn of(&self, missile: Missile) -> Die {
        match missile {
            Missile::Bow => Die::D6,
            Missile::Crossbow => self.crossbow,
            Missile::Javelin => self.javelin,
            Missile::Sling => self.sling,
        }
    }
}

/// What came of one attack die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ScoreResult {
    /// A 1 (B16).
    Discarded,
    /// Above the top face of the armour die: a wound, with no armour die rolled (B17).
    Outright,
    Stopped,
    /// Its armour die fell short: a wound.
    Through,
}

/// An attack score, and the armour score that is set against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PairedScore {
    pub attack: u8,
    pub armour: Option<u8>,
    pub result: ScoreResult,
}

/// Every attack die of a strike, lowest score first.
pub type Pairing = ArrayVec<PairedScore, MOST_DICE>;

/// B16, B17: whether an armour die is rolled for this score.
const fn is_contested(score: u8, armour: Die) -> bool {
    score > 1 && score <= armour.sides()
}

/// B17: how many armour dice the defender rolls against these attack scores.
pub fn armour_dice(attack: &[u8], armour: Die) -> u8 {
    attack.iter().filter(|&&score| is_contested(score, armour)).count() as u8
}

/// B16, B17: the wounds that the `attack` scores make against the `saves` thrown on `armour` dice.
pub fn wounds(attack: &[u8], armour: Die, saves: &[u8]) -> u8 {
    wounds_in(&pair(attack, armour, saves))
}

pub(crate) fn wounds_in(pairing: &[PairedScore]) -> u8 {
    pairing.iter().filter(|pair| matches!(pair.result, ScoreResult::Outright | ScoreResult::Through)).count() as u8
}

/// B17: a pairing that stops as many scores as can be stopped.
///
/// Each score, from the lowest, takes the lowest armour die left that stops it; no other choice could stop more.
pub fn pair(attack: &[u8], armour: Die, saves: &[u8]) -> Pairing {
    let saves = sorted(saves);
    let mut unpaired = saves.iter().copied();
    let mut too_low = Scores::new();
    let mut pairing = Pairing::new();
    for attack in sorted(attack) {
        let (armour, result) = if is_contested(attack, armour) {
            let stopper = unpaired.by_ref().find(|&save| {
                if save < attack {
                    too_low.push(save);
                }
                save >= attack
            });
            match stopper {
                Some(save) => (Some(save), ScoreResult::Stopped),
                None => (too_low.pop(), ScoreResult::Through),
            }
        } else {
            (None, if attack > 1 { ScoreResult::Outright } else { ScoreResult::Discarded })
        };
        pairing.push(PairedScore { attack, armour, result });
    }
    pairing
}

fn sorted(scores: &[u8]) -> Scores {
    let mut scores: Scores = scores.iter().copied().take(MOST_DICE).collect();
    scores.sort_unstable();
    scores
}

/// What wounds leave of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Losses {
    pub bases_lost: u8,
    pub bases_left: u8,
    /// The odd wound that stays on the unit: 0 or 1.
    pub spare: u8,
}

/// B18: `wounds` fall on a unit of `bases` that already bears `spare`.
pub fn losses(bases: u8, spare: u8, wounds: u8) -> Losses {
    let borne = spare.saturating_add(wounds);
    let bases_lost = (borne / 2).min(bases);
    let bases_left = bases - bases_lost;
    Losses { bases_lost, bases_left, spare: if bases_left == 0 { 0 } else { borne % 2 } }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::state::profile::Grade;

    const KNIGHTS: Profile = Profile {
        attack: Die::D6,
        armour: Die::D8,
        morale: Die::D8,
        discipline: Die::D10,
        grade: Grade::Skilled,
        arm: Arm::Cavalry,
        missile: None,
        shields: false,
        feigns: false,
        pikes: false,
    };
    const FOOT: Profile = Profile { attack: Die::D4, armour: Die::D4, arm: Arm::Foot, shields: true, ..KNIGHTS };
    const CHARGE: Blow = Blow { bases: 3, leader: true, charged: true, rough: false, shieldwall: false, pikes: None };

    fn most_stopped(scores: &[u8], saves: &[u8]) -> u8 {
        let Some((score, scores)) = scores.split_first() else { return 0 };
        let with = |place: usize| {
            u8::from(saves[place] >= *score) + most_stopped(scores, &[&saves[..place], &saves[place + 1..]].concat())
        };
        (0..saves.len()).map(with).max().unwrap_or(0)
    }

    #[test]
    fn b16_ones_are_discarded_and_every_other_score_is_kept() {
        assert_eq!(armour_dice(&[1, 3, 4, 4], Die::D8), 3);
        assert_eq!(wounds(&[1, 1, 2], Die::D8, &[1]), 1);
    }

    #[test]
    fn b17_a_score_above_the_armour_die_wounds_with_no_die_rolled() {
        assert_eq!(armour_dice(&[6, 3, 4, 7], Die::D4), 2);
        assert_eq!(wounds(&[6, 3, 4, 7], Die::D4, &[1, 4]), 3);
    }

    #[test]
    fn b17_armour_stops_a_score_that_it_equals() {
        let pairs = pair(&[6, 3], Die::D6, &[4, 3]);
        assert_eq!(pairs[0], PairedScore { attack: 3, armour: Some(3), result: ScoreResult::Stopped });
        assert_eq!(pairs[1], PairedScore { attack: 6, armour: Some(4), result: ScoreResult::Through });
    }

    #[test]
    fn b18_two_wounds_remove_a_base_and_an_odd_one_stays() {
        assert_eq!(losses(4, 0, 3), Losses { bases_lost: 1, bases_left: 3, spare: 1 });
        assert_eq!(losses(4, 1, 1), Losses { bases_lost: 1, bases_left: 3, spare: 0 });
        assert_eq!(losses(1, 1, 4), Losses { bases_lost: 1, bases_left: 0, spare: 0 });
    }

    #[test]
    fn b20_charging_cavalry_roll_a_better_die_and_a_leader_adds_one() {
        assert_eq!(Strike::in_fight(&KNIGHTS, &FOOT, CHARGE), Strike { dice: 4, attack: Die::D8, armour: Die::D4 });
        assert_eq!(Strike::in_fight(&FOOT, &KNIGHTS, CHARGE).attack, Die::D4);
        assert_eq!(Strike::in_fight(&KNIGHTS, &FOOT, Blow { bases: 8, ..CHARGE }).dice, 6);
    }

    #[test]
    fn a_shieldwall_or_rough_ground_blunts_a_charge() {
        let at_wall = Strike::in_fight(&KNIGHTS, &FOOT, Blow { shieldwall: true, ..CHARGE });
        assert_eq!((at_wall.attack, at_wall.armour), (Die::D6, Die::D6));
        assert_eq!(Strike::in_fight(&KNIGHTS, &FOOT, Blow { rough: true, ..CHARGE }).attack, Die::D6);
    }

    #[test]
    fn a_wood_and_a_shieldwall_each_step_armour_up_against_missiles() {
        assert_eq!(Strike::shot(Die::D6, 2, &FOOT, Cover { shieldwall: true, wood: true }).armour, Die::D8);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(17), ..ProptestConfig::default() })]

        #[test]
        fn b17_no_pairing_stops_more_than_the_engines(dice in prop::collection::vec((2..=8u8, 1..=8u8), 0..=6)) {
            let (attack, saves): (Vec<u8>, Vec<u8>) = dice.into_iter().unzip();
            prop_assert_eq!(wounds(&attack, Die::D8, &saves), attack.len() as u8 - most_stopped(&attack, &saves));
            let shown: Vec<u8> = pair(&attack, Die::D8, &saves).iter().filter_map(|pair| pair.armour).collect();
            prop_assert_eq!(sorted(&shown), sorted(&saves));
        }
    }
}
