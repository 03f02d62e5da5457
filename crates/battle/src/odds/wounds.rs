//! The exact distribution of a strike's wounds.

use std::sync::OnceLock;

use michaelmas_dice::{Die, MOST_DICE};

use super::attack::Plan;
use super::throws::MOST;
use super::{place_of, plain};
use crate::combat::strike::{MOST_FIGHT_DICE, Strike};

/// The ways to make 0, 1, 2 ... wounds.
pub(super) type Ways = [u128; MOST_DICE + 1];

/// How likely a strike is to make each number of wounds, from none to one a die.
#[derive(Clone, Debug, PartialEq)]
pub struct Wounds {
    dice: usize,
    ways: Ways,
    total: u128,
    chances: [f64; MOST_DICE + 1],
    mean: f64,
}

impl Wounds {
    fn new(dice: u8, ways: Ways) -> Wounds {
        let total: u128 = ways.iter().sum();
        let chances = ways.map(|ways| ways as f64 / total as f64);
        let mean = ways.iter().zip(0..).map(|(ways, wounds)| ways * wounds).sum::<u128>() as f64 / total as f64;
        Wounds { dice: dice.into(), ways, total, chances, mean }
    }

    pub fn chances(&self) -> &[f64] {
        &self.chances[..=self.dice]
    }

    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The chances exactly, each out of [`Wounds::total`].
    pub fn ways(&self) -> &[u128] {
        &self.ways[..=self.dice]
    }

    pub fn total(&self) -> u128 {
        self.total
    }
}

/// B16, B17, B22: a strike's wounds when each side makes the best use of its re-rolls.
///
/// Only a fight has re-rolls, so past its six dice they are not counted. Nor are dice past the sixteenth.
pub fn wounds(strike: Strike, attack_rerolls: u8, armour_rerolls: u8) -> &'static Wounds {
    const PAIRS: usize = Die::ALL.len() * Die::ALL.len();
    const COUNTS: usize = MOST + 1;
    type Cell = OnceLock<Box<Wounds>>;
    static PLAIN: [[Cell; MOST_DICE + 1]; PAIRS] = [const { [const { OnceLock::new() }; MOST_DICE + 1] }; PAIRS];
    static REROLLED: [OnceLock<Box<[Cell]>>; PAIRS] = [const { OnceLock::new() }; PAIRS];

    let strike = Strike { dice: strike.dice.min(MOST_DICE as u8), ..strike };
    let (attack, armour) = (attack_rerolls.min(strike.dice), armour_rerolls.min(strike.dice));
    let pair = place_of(strike.attack) * Die::ALL.len() + place_of(strike.armour);
    let dice = usize::from(strike.dice);
    if (attack, armour) == (0, 0) || strike.dice > MOST_FIGHT_DICE {
        return PLAIN[pair][dice].get_or_init(|| Box::new(Wounds::new(strike.dice, plain::ways(strike))));
    }
    let cells = REROLLED[pair].get_or_init(|| (0..COUNTS.pow(3)).map(|_| OnceLock::new()).collect());
    cells[(dice * COUNTS + usize::from(attack)) * COUNTS + usize::from(armour)]
        .get_or_init(|| Box::new(Wounds::new(strike.dice, Plan::of(strike, armour).ways(attack))))
}

/// The mean of [`wounds`].
pub fn mean_wounds(strike: Strike, attack_rerolls: u8, armour_rerolls: u8) -> f64 {
    wounds(strike, attack_rerolls, armour_rerolls).mean
}
