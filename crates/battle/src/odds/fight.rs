//! The odds of a whole fight: exact for one unit a side, and sampled for more.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::figure::Total;
use super::{
    FightOdds, FightSideOdds, FightUnitOdds, FinishOdds, MeleeLine, MeleeSide, MeleeStrike, MeleeUnit, NerveOdds,
    OddsSample, RoundOdds, best_split, duel, now, sample,
};
use crate::combat::melee::Melee;
use crate::combat::strength::{self, Split};
use crate::combat::strike::Strike;
use crate::combat::{FightPlan, Forces};
use crate::state::event::FightLine;
use crate::state::ids::SIDES;

/// The rounds of fighting that a battle of ten rounds has room for.
pub(super) const MOST_ROUNDS: usize = 20;

/// A round's strikes side by side, with the re-rolls that bear on them.
pub(super) struct Lineup {
    pub(super) dice: [Vec<Strike>; 2],
    stronger: usize,
    rerolls: u8,
    best_split: Split,
}

impl Lineup {
    pub(super) fn of(melee: &Melee<'_>, plan: &FightPlan) -> Lineup {
        let dice: [Vec<_>; 2] = SIDES.map(|side| {
            plan.strikes.iter().filter(|aimed| melee.side_of(aimed.unit) == side).map(|aimed| aimed.strike).collect()
        });
        let (stronger, rerolls) = strength::rerolls(FightLine::totals(&plan.lines)).unwrap_or((0, 0));
        let best_split = best_split(rerolls, &dice[stronger], &dice[1 - stronger]);
        Lineup { dice, stronger, rerolls, best_split }
    }

    /// B22: the attack re-rolls and the armour re-rolls that bear on the strikes of `side`, under the best split.
    pub(super) fn pools(&self, side: usize) -> (u8, u8) {
        if side == self.stronger { (self.best_split.attack, 0) } else { (0, self.best_split.armour) }
    }
}

/// What a round leaves of one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Left {
    pub(super) bases: u8,
    pub(super) wounds: u8,
    pub(super) has_leader: bool,
    pub(super) broke: bool,
    /// B32: missing if it made no test.
    pub(super) nerve_failed: Option<bool>,
}

impl Left {
    pub(super) fn fights_on(self) -> bool {
        self.bases > 0 && !self.broke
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
    pub(super) fn new(melee: &Melee<'_>) -> FirstRound {
        let left = SIDES.map(|side| vec![BTreeMap::new(); melee.army(side).size()]);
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

/// The odds of `melee`, which was joined from `sides`.
pub(crate) fn odds(melee: &Melee<'_>, sides: &[MeleeSide; 2], to_finish: bool) -> FightOdds {
    let (first, total, rounds, sampled) = if melee.units.len() == 2 {
        let (first, total) = duel::first_round(melee);
        (first, total, to_finish.then(|| duel::to_finish(melee)), None)
    } else {
        let fights = sample::fights(melee);
        let (first, total, rounds) = sample::play(melee, fights, to_finish);
        let margin = 0.98 / f64::from(fights).sqrt();
        (first, total, to_finish.then_some(rounds), Some(OddsSample { fights, margin }))
    };

    let plan = melee.plan();
    let side = |side: usize| {
        let (units, place) = (&sides[side].units, |unit| melee.member(unit).place);
        let lines = plan.lines.iter().filter(|line| line.side == SIDES[side]).map(|line| MeleeLine {
            unit: line.unit.map(|unit| units[usize::from(place(unit))].name.clone()),
            factor: line.factor,
            label: line.factor.to_string(),
            value: line.value,
        });
        let strikes = plan.strikes.iter().filter(|aimed| melee.side_of(aimed.unit) == SIDES[side]);
        let strikes =
            strikes.map(|it| MeleeStrike { unit: place(it.unit), target: place(it.target), strike: it.strike });
        FightSideOdds {
            strength: FightLine::totals(&plan.lines)[side],
            lines: lines.collect(),
            strikes: strikes.collect(),
            wounds_dealt: total.spread(&first.taken, |taken| taken[1 - side]),
            wins: total.chance(&first.taken, |taken| taken[side] < taken[1 - side]),
            units: units.iter().zip(&first.left[side]).map(|(unit, left)| unit_odds(unit, left, &total)).collect(),
        }
    };
    let Lineup { dice, stronger, rerolls, best_split } = Lineup::of(melee, &plan);
    FightOdds {
        sampled,
        sides: [0, 1].map(side),
        draw: total.chance(&first.taken, |taken| taken[0] == taken[1]),
        stronger: (rerolls > 0).then_some(stronger as u8),
        rerolls,
        best_split,
        splits: now::splits(rerolls, &dice[stronger], &dice[1 - stronger]),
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
        nerve: left.keys().any(|left| left.nerve_failed.is_some()).then(|| NerveOdds {
            tests: total.chance(left, |left| left.nerve_failed.is_some()),
            breaks: total.chance(left, |left| left.nerve_failed == Some(true)),
        }),
    }
}
