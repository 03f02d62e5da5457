//! Choosing among a few candidates by playing each of them on in the same imagined futures.

use super::interrupt::may_go_on;
use crate::review::Gain;

/// A rival is kept while it is within so many standard errors of the first choice.
const HOPE: f64 = 1.4;
/// A gain below this share of the doubt is not worth looking for.
const TRIFLE: f64 = 0.06;
/// What a unit of luck is first taken to be worth, and for how much luck, squared, that guess counts.
const LUCK: (f64, f64) = (0.3, 4.0);

/// What one decision may spend, and how far the rules of thumb are trusted. Worth is in log odds of winning.
#[derive(Clone, Copy)]
pub(super) struct Search {
    /// In the unit that [`Trial::work`] is counted in.
    pub work: u64,
    /// How far an order's true worth usually lies from what the rules of thumb make of it.
    pub doubt: f64,
    /// How far the worth of two orders usually differs in one future by chance alone.
    pub noise: f64,
}

/// One order played on in one future.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trial {
    pub worth: f64,
    /// How much better than their odds the dice fell, in any unit. Its mean is nothing.
    pub luck: f64,
    pub work: u64,
}

/// What an order has gained over another in the same futures.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gains {
    count: f64,
    /// Sums of the gain, of the luck, and of their squares and product.
    gain: f64,
    luck: f64,
    squares: [f64; 3],
}

impl Gains {
    pub(crate) fn add(&mut self, tried: Trial, against: Trial) {
        let (gain, luck) = (tried.worth - against.worth, tried.luck - against.luck);
        (self.count, self.gain, self.luck) = (self.count + 1.0, self.gain + gain, self.luck + luck);
        self.squares.iter_mut().zip([gain * gain, gain * luck, luck * luck]).for_each(|(sum, more)| *sum += more);
    }

    /// From these trials alone.
    pub(crate) fn measured(&self) -> Gain {
        let price = if self.squares[2] > 0.0 { self.squares[1] / self.squares[2] } else { 0.0 };
        let (mean, variance) = self.less_luck(price, 0.0);
        Gain { mean, error: (variance / self.count).sqrt() }
    }

    /// What a unit of luck has been worth.
    fn price_of_luck<'a>(all: impl Iterator<Item = &'a Gains>) -> f64 {
        let sums = all.fold((LUCK.0 * LUCK.1, LUCK.1), |sums, it| (sums.0 + it.squares[1], sums.1 + it.squares[2]));
        sums.0 / sums.1
    }

    /// The mean gain without the luck, and the variance of one trial. A few trials may agree by chance, so the usual
    /// `noise` counts as two more.
    fn less_luck(&self, price: f64, noise: f64) -> (f64, f64) {
        let sum = self.gain - price * self.luck;
        let squares = self.squares[0] - 2.0 * price * self.squares[1] + price * price * self.squares[2];
        let spread = (squares - sum * sum / self.count).max(0.0);
        (sum / self.count, (spread + 2.0 * noise * noise) / (self.count + 1.0))
    }
}

/// An order against the first choice.
struct Rival {
    place: usize,
    /// What it is thought to lose.
    regret: f64,
    gains: Gains,
}

impl Search {
    /// The place of the best candidate, given what each is thought to lose against the first.
    /// `trial` plays a candidate on in a numbered future.
    ///
    /// Every rival is tried beside the first, future by future. The weaker half are dropped at each stage, and any
    /// that is plainly worse at once. A rival is taken only if the trials outweigh what was thought of it.
    pub(super) fn best(&self, regrets: &[f64], mut trial: impl FnMut(usize, u32) -> Trial) -> usize {
        let rival = |(place, &regret): (usize, &f64)| Rival { place, regret, gains: Gains::default() };
        let mut rivals: Vec<_> = regrets.iter().enumerate().skip(1).map(rival).collect();
        let stages = u64::from(rivals.len().next_power_of_two().ilog2()) + 1;
        let (mut spent, mut futures, mut stage, mut best) = (0, 0, 1, 0);
        while !rivals.is_empty() && spent < self.work {
            // Futures come in mirrored pairs.
            for future in futures..futures + 2 {
                let own = trial(0, future);
                spent += own.work.max(1);
                for rival in &mut rivals {
                    if !may_go_on() {
                        return 0;
                    }
                    let tried = trial(rival.place, future);
                    rival.gains.add(tried, own);
                    spent += tried.work;
                }
            }
            futures += 2;

            let price = Gains::price_of_luck(rivals.iter().map(|rival| &rival.gains));
            let belief = |rival: &Rival| self.belief(rival, price);
            rivals.sort_by(|one, other| belief(other).0.total_cmp(&belief(one).0));
            rivals.retain(|rival| belief(rival).0 + HOPE * belief(rival).1 > TRIFLE * self.doubt);
            while spent * stages >= self.work * stage && stage < stages {
                rivals.truncate(rivals.len().div_ceil(2));
                stage += 1;
            }
            best = rivals.first().filter(|rival| belief(rival).0 > 0.0).map_or(0, |rival| rival.place);
            if matches!(&rivals[..], [only] if belief(only).0 > 2.0 * HOPE * belief(only).1) {
                break;
            }
        }
        best
    }

    /// What a rival gains over the first choice, and the standard error of that: what was thought of it and the
    /// trials, each weighted by how sure it is.
    fn belief(&self, rival: &Rival, price_of_luck: f64) -> (f64, f64) {
        let (mean, variance) = rival.gains.less_luck(price_of_luck, self.noise);
        let (by_trials, by_thumb) = (rival.gains.count / variance, 1.0 / (self.doubt * self.doubt));
        let weight = by_trials + by_thumb;
        ((mean * by_trials - rival.regret * by_thumb) / weight, (1.0 / weight).sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marshal::dice::mix;

    const SEARCH: Search = Search { work: 400, doubt: 1.0, noise: 1.0 };

    /// Each candidate's worth, under luck that is ten times as large but mostly shared.
    fn best(worths: &[f64], regrets: &[f64]) -> (usize, u64) {
        let luck = |one: u64, other: u32| (mix(one, other.into()) % 1000) as f64 / 1000.0;
        let mut work = 0;
        let best = SEARCH.best(regrets, |place, future| {
            work += 1;
            Trial { worth: worths[place] + 10.0 * luck(99, future) + luck(place as u64, future), luck: 0.0, work: 1 }
        });
        (best, work)
    }

    #[test]
    fn a_better_order_is_found_although_the_captain_thinks_less_of_it() {
        assert_eq!(best(&[0.0, -0.5, 0.2, 1.0, -2.0], &[0.0, 0.1, 0.2, 0.6, 0.8]).0, 3);
    }

    #[test]
    fn a_search_that_may_go_on_is_the_same_and_one_that_may_not_ends_at_once() {
        let search = || best(&[0.0, -0.5, 0.2, 1.0, -2.0], &[0.0, 0.1, 0.2, 0.6, 0.8]);
        assert_eq!(crate::interruptibly(Box::new(|| false), search), (0, 1));
        assert_eq!(search().0, 3);
        assert_eq!(crate::interruptibly(Box::new(|| true), search), search());
    }

    #[test]
    fn the_captains_order_stands_when_none_is_better_and_the_budget_is_kept() {
        let (place, work) = best(&[0.0, -0.1, -0.1, -0.2], &[0.0, 0.1, 0.1, 0.1]);
        assert!(place == 0 && work <= SEARCH.work + 8, "{place} after {work}");
        assert_eq!(best(&[0.0], &[0.0]), (0, 0));
    }
}
