//! B22: the best split of the re-rolls, and the best dice to re-roll.
//!
//! The best split is the one with the most mean wounds dealt less mean wounds taken. Where a pool serves several
//! strikes, those still to come are valued as if what is left were shared out among them beforehand.

use arrayvec::ArrayVec;
use michaelmas_dice::Scores;

use super::armour::Defence;
use super::attack::{Plan, dice_of};
use super::mean_wounds;
use super::throws::{Kinds, MOST};
use crate::combat::strength::Split;
use crate::combat::strike::Strike;

/// Strikes past this many in one fight are given no re-rolls beforehand.
const MOST_STRIKES: usize = 32;
/// Means that differ by less than this are equal but for rounding.
const ROUNDING: f64 = 1e-13;

/// One side's pool, handed out a re-roll at a time. Each further re-roll gains a strike less than the one before it, so
/// giving each to the strike that gains most finds the best shares.
pub(super) struct Shares<'a> {
    strikes: &'a [Strike],
    pool: Pool,
    given: [u8; MOST_STRIKES],
}

#[derive(Clone, Copy)]
pub(super) enum Pool {
    Attack,
    Armour,
}

impl<'a> Shares<'a> {
    pub(super) fn of(strikes: &'a [Strike], pool: Pool, rerolls: u8) -> Shares<'a> {
        let mut shares = Shares { strikes, pool, given: [0; MOST_STRIKES] };
        for _ in 0..rerolls {
            shares.give();
        }
        shares
    }

    /// Each strike with its attack re-rolls and its armour re-rolls.
    pub(super) fn each(&self) -> impl Iterator<Item = (Strike, u8, u8)> {
        self.strikes.iter().enumerate().map(|(place, &strike)| {
            let given = self.given.get(place).copied().unwrap_or(0);
            match self.pool {
                Pool::Attack => (strike, given, 0),
                Pool::Armour => (strike, 0, given),
            }
        })
    }

    fn mean(&self) -> f64 {
        self.each().map(|(strike, attack, armour)| mean_wounds(strike, attack, armour)).sum()
    }

    /// The strike that the next re-roll should go to, and the wounds that it would make or save.
    fn next(&self) -> Option<(usize, f64)> {
        let gain = |(&strike, &given): (&Strike, &u8)| match self.pool {
            Pool::Attack => mean_wounds(strike, given + 1, 0) - mean_wounds(strike, given, 0),
            Pool::Armour => mean_wounds(strike, 0, given) - mean_wounds(strike, 0, given + 1),
        };
        let gains = self.strikes.iter().zip(&self.given).map(gain).enumerate().filter(|(_, gain)| *gain > ROUNDING);
        gains.reduce(|best, next| if next.1 > best.1 + ROUNDING { next } else { best })
    }

    fn give(&mut self) -> f64 {
        self.next().map_or(0.0, |(place, gain)| {
            self.given[place] += 1;
            gain
        })
    }
}

/// The best shares of `rerolls` among our strikes and theirs. Equal gains, and re-rolls to spare, go to attack.
pub(super) fn best_shares<'a>(rerolls: u8, ours: &'a [Strike], theirs: &'a [Strike]) -> (Split, [Shares<'a>; 2]) {
    let (mut attack, mut armour) = (Shares::of(ours, Pool::Attack, 0), Shares::of(theirs, Pool::Armour, 0));
    let mut on_armour = 0;
    for _ in 0..rerolls {
        match (attack.next(), armour.next()) {
            (makes, Some((place, saves))) if makes.is_none_or(|(_, makes)| saves > makes + ROUNDING) => {
                armour.given[place] += 1;
                on_armour += 1;
            }
            (Some((place, _)), _) => attack.given[place] += 1,
            (None, _) => break,
        }
    }
    (Split { attack: rerolls - on_armour, armour: on_armour }, [attack, armour])
}

/// B22: how the side that makes `ours` and suffers `theirs` should split its re-rolls.
pub fn best_split(rerolls: u8, ours: &[Strike], theirs: &[Strike]) -> Split {
    best_shares(rerolls, ours, theirs).0
}

/// The mean wounds that a side deals and takes with this split.
pub fn split_means(split: Split, ours: &[Strike], theirs: &[Strike]) -> (f64, f64) {
    (Shares::of(ours, Pool::Attack, split.attack).mean(), Shares::of(theirs, Pool::Armour, split.armour).mean())
}

/// B22: the attack `scores` to throw again, out of a `pool` that also serves this side's `later` strikes.
///
/// Among equally good choices it takes the fewest dice, then the lowest scores. It takes none of a throw that no fight
/// could give.
pub fn best_attack_reroll(strike: Strike, scores: &[u8], pool: u8, later: &[Strike]) -> Scores {
    let Some(scores) = rising(scores.iter().copied()) else { return Scores::new() };
    if pool == 0 || !scores.iter().all(|&score| strike.attack.can_show(score)) {
        return Scores::new();
    }
    let plan = Plan::of(Strike { dice: scores.len() as u8, ..strike }, 0);
    let choices: ArrayVec<_, { MOST + 1 }> = plan.choices(&scores).collect();
    let scale = plan.scale() as f64;
    let count = best_count(choices.iter().map(|&(_, mean)| mean as f64 / scale), pool, later, Pool::Attack);
    dice_of(choices[count].0).map(|die| scores[die]).collect()
}

/// B22: the `saves` to throw again against the `attack` scores, out of a `pool` that also serves against the enemy's
/// `later` strikes. Ties and impossible throws are as in [`best_attack_reroll`].
pub fn best_armour_reroll(strike: Strike, attack: &[u8], saves: &[u8], pool: u8, later: &[Strike]) -> Scores {
    let contested = rising(attack.iter().copied().filter(|score| (2..=strike.armour.sides()).contains(score)));
    let (Some(contested), Some(saves)) = (contested, rising(saves.iter().copied())) else { return Scores::new() };
    if pool == 0 || contested.len() != saves.len() {
        return Scores::new();
    }
    let defence = Defence::against(&contested, strike.armour);
    let scale = f64::from(defence.scale());
    let count = best_count(defence.choices(&saves).map(|mean| -f64::from(mean) / scale), pool, later, Pool::Armour);
    saves[..count].iter().copied().collect()
}

/// How many re-rolls to spend here, given the `worth` of spending none, one, two and so on.
fn best_count(worth: impl Iterator<Item = f64>, pool: u8, later: &[Strike], kind: Pool) -> usize {
    let most = pool.min(MOST as u8);
    let mut shares = Shares::of(later, kind, pool - most);
    let mut worth_later = [0.0; MOST + 1];
    for spent in (0..usize::from(most)).rev() {
        worth_later[spent] = worth_later[spent + 1] + shares.give();
    }
    let totals = worth.zip(&worth_later[..=most.into()]).map(|(here, later)| here + later).enumerate();
    totals.reduce(|best, next| if next.1 > best.1 + ROUNDING { next } else { best }).map_or(0, |(count, _)| count)
}

fn rising(scores: impl Iterator<Item = u8>) -> Option<Kinds> {
    let mut rising = Kinds::new();
    for score in scores {
        rising.try_push(score).ok()?;
    }
    rising.sort_unstable();
    Some(rising)
}
