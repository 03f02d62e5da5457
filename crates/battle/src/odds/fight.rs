//! The odds of a whole fight: exact for one unit a side, and sampled for more.

use std::collections::BTreeMap;

use michaelmas_dice::Die;
use num_bigint::BigUint;

use super::figure::Total;
use super::melee::{Melee, MeleeUnit};
use super::{
    FightOdds, FightSideOdds, FightUnitOdds, FinishOdds, MeleeStrike, OddsSample, RoundOdds, SplitOdds, best_split,
    duel, sample, split_means,
};
use crate::combat::morale;
use crate::combat::strength::{self, Split};
use crate::combat::strike::{self, Strike};
use crate::state::numbers::Rules;

/// The rounds of fighting that a battle of ten rounds has room for.
pub(super) const MOST_ROUNDS: usize = 20;
/// B15
pub(crate) const FATE_DIE: Die = Die::D10;

/// The rules and options that a fight is held under.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) zero_holds: bool,
}

/// What is settled before any die is rolled.
pub(crate) struct Lineup {
    pub(crate) strengths: [u8; 2],
    pub(crate) strikes: [Vec<MeleeStrike>; 2],
    /// The dice of `strikes` alone.
    pub(crate) dice: [Vec<Strike>; 2],
    pub(crate) stronger: usize,
    pub(crate) rerolls: u8,
    pub(crate) best_split: Split,
}

impl Lineup {
    pub(crate) fn of(melee: &Melee, rules: &Rules) -> Lineup {
        let strengths = melee.strengths(rules);
        let strikes = [0, 1].map(|side| melee.strikes(side));
        let dice = strikes.each_ref().map(|strikes| strikes.iter().map(|aimed| aimed.strike).collect::<Vec<_>>());
        let (stronger, rerolls) = strength::rerolls(strengths).unwrap_or((0, 0));
        let best_split = best_split(rerolls, &dice[stronger], &dice[1 - stronger]);
        Lineup { strengths, strikes, dice, stronger, rerolls, best_split }
    }

    /// B22: the attack re-rolls and the armour re-rolls that bear on the strikes of `side`, under `split`.
    pub(crate) fn pools(&self, side: usize, split: Split) -> (u8, u8) {
        if side == self.stronger { (split.attack, 0) } else { (0, split.armour) }
    }

    /// Every split with what it gives, or none if there is nothing to split.
    pub(crate) fn splits(&self) -> Vec<SplitOdds> {
        let odds = |split| {
            let (dealt, taken) = split_means(split, &self.dice[self.stronger], &self.dice[1 - self.stronger]);
            SplitOdds { split, dealt, taken }
        };
        Split::all(self.rerolls).filter(|_| self.rerolls > 0).map(odds).collect()
    }
}

/// What a round leaves of one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Left {
    pub(super) bases: u8,
    pub(super) wounds: u8,
    pub(super) has_leader: bool,
    pub(super) broke: bool,
}

/// What a unit's wounds cost it, with the faces of its two remaining dice that would make it worse.
pub(super) struct Peril {
    pub(super) left: Left,
    /// Faces of the fate die on which its leader falls.
    pub(super) falling: u8,
    /// Faces of its morale die on which it breaks.
    pub(super) breaking: u8,
}

impl Peril {
    /// B15, B18, B24: a unit of `side` takes `wounds`, in a round in which each side has `taken` so many.
    pub(super) fn of(unit: &MeleeUnit, side: usize, wounds: u8, taken: [u8; 2], terms: Terms<'_>) -> Peril {
        let losses = strike::losses(unit.bases, unit.wounds, wounds);
        let stands = losses.bases_left > 0;
        let has_leader = stands && unit.leader.is_some();
        let lost_by = morale::loser(taken).filter(|&(loser, _)| loser == side && stands);
        Peril {
            left: Left { bases: losses.bases_left, wounds: losses.spare, has_leader, broke: false },
            falling: if has_leader && losses.bases_lost > 0 { terms.rules.leader_falls_on } else { 0 },
            breaking: lost_by.map_or(0, |(_, by)| morale::breaking_faces(unit.profile.morale, by, terms.zero_holds)),
        }
    }
}

impl Left {
    pub(super) fn fights_on(self) -> bool {
        self.bases > 0 && !self.broke
    }

    pub(super) fn apply(self, unit: &mut MeleeUnit) {
        unit.bases = if self.fights_on() { self.bases } else { 0 };
        unit.wounds = self.wounds;
        unit.leader = unit.leader.filter(|_| self.has_leader);
    }
}

/// The ways in which the first round goes.
pub(super) struct FirstRound {
    /// By the wounds that each side takes.
    pub(super) taken: BTreeMap<[u8; 2], BigUint>,
    /// For each side's units, by what is left of them.
    pub(super) left: [Vec<BTreeMap<Left, BigUint>>; 2],
}

impl FirstRound {
    pub(super) fn new(melee: &Melee) -> FirstRound {
        let left = melee.sides.each_ref().map(|side| vec![BTreeMap::new(); side.units.len()]);
        FirstRound { taken: BTreeMap::new(), left }
    }

    /// Counts one way for the round to go. `left` holds every unit, the first side's first.
    pub(super) fn count(&mut self, taken: [u8; 2], left: impl IntoIterator<Item = Left>, ways: &BigUint) {
        *self.taken.entry(taken).or_default() += ways;
        for (counted, left) in self.left.iter_mut().flatten().zip(left) {
            *counted.entry(left).or_default() += ways;
        }
    }
}

/// The ways in which a fight stands after some round.
#[derive(Clone, Default)]
pub(super) struct Standing {
    /// By who is left in it: neither side, the first, the second, both.
    pub(super) left_in: [BigUint; 4],
    pub(super) bases_lost: [BigUint; 2],
}

impl Standing {
    pub(super) fn count(&mut self, left_in: [bool; 2], bases_lost: [u8; 2], ways: &BigUint) {
        self.left_in[usize::from(left_in[0]) + 2 * usize::from(left_in[1])] += ways;
        for (sum, lost) in self.bases_lost.iter_mut().zip(bases_lost) {
            *sum += ways * lost;
        }
    }

    pub(super) fn odds(&self, total: &Total) -> RoundOdds {
        let [no_winner, first, second, goes_on] = self.left_in.each_ref().map(|ways| total.figure(ways));
        let bases_lost = self.bases_lost.each_ref().map(|ways| total.figure(ways));
        RoundOdds { has_won: [first, second], no_winner, goes_on, bases_lost }
    }
}

/// Whether so few fights go on that further rounds would not show.
pub(super) fn is_all_but_over(round: &RoundOdds) -> bool {
    round.goes_on.value < 1e-4
}

pub(crate) fn odds(melee: &Melee, terms: Terms<'_>, to_finish: bool) -> FightOdds {
    let lineup = Lineup::of(melee, terms.rules);
    let is_duel = melee.sides.iter().all(|side| side.units.len() == 1);
    let (first, total, rounds, sampled) = if is_duel {
        let (first, total) = duel::first_round(melee, terms);
        (first, total, to_finish.then(|| duel::to_finish(melee, terms)), None)
    } else {
        let fights = sample::fights(melee);
        let (first, total, rounds) = sample::play(melee, terms, fights, to_finish);
        let margin = 0.98 / f64::from(fights).sqrt();
        (first, total, to_finish.then_some(rounds), Some(OddsSample { fights, margin }))
    };

    let side = |side: usize| FightSideOdds {
        strength: lineup.strengths[side],
        lines: melee.lines(side, terms.rules),
        strikes: lineup.strikes[side].clone(),
        wounds_dealt: total.spread(&first.taken, |taken| taken[1 - side]),
        wins: total.chance(&first.taken, |taken| taken[side] < taken[1 - side]),
        units: melee.units(side).map(|(place, unit)| unit_odds(unit, &first.left[side][place], &total)).collect(),
    };
    FightOdds {
        sampled,
        sides: [0, 1].map(side),
        draw: total.chance(&first.taken, |taken| taken[0] == taken[1]),
        stronger: (lineup.rerolls > 0).then_some(lineup.stronger as u8),
        rerolls: lineup.rerolls,
        best_split: lineup.best_split,
        splits: lineup.splits(),
        finish: rounds.map(|rounds| FinishOdds { rounds }),
    }
}

fn unit_odds(unit: &MeleeUnit, left: &BTreeMap<Left, BigUint>, total: &Total) -> FightUnitOdds {
    FightUnitOdds {
        name: unit.name.clone(),
        bases_lost: total.spread(left, |left| unit.bases - left.bases),
        breaks: total.chance(left, |left| left.broke),
        destroyed: total.chance(left, |left| left.bases == 0),
        leader_lost: unit.leader.map(|_| total.chance(left, |left| !left.has_leader)),
    }
}
