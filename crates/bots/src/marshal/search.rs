//! Choosing among the captain's candidates by playing each of them on in the same imagined futures.

use super::interrupt::may_go_on;

/// A rival is kept while it is within so many standard errors of the captain's choice.
const HOPE: f64 = 1.0;

/// What one decision may spend, and how far the captain is trusted.
#[derive(Clone, Copy)]
pub(super) struct Search {
    /// In the unit that [`Trial::work`] is counted in.
    pub work: u64,
    /// How far an order's true worth usually lies from what the captain thinks of it.
    pub doubt: f64,
    /// How far the worth of two orders usually differs in one future by chance alone.
    pub noise: f64,
}

/// One order played on in one future.
pub(super) struct Trial {
    pub worth: f64,
    pub work: u64,
}

/// An order against the captain's own.
struct Rival {
    place: usize,
    /// What the captain thinks that it loses.
    regret: f64,
    sum: f64,
    squares: f64,
}

impl Search {
    /// The place of the best candidate, given what the captain thinks that each loses against its own, the first.
    /// `trial` plays a candidate on in a numbered future.
    ///
    /// Every rival is tried beside the captain's choice, future by future. The weaker half are dropped at each stage,
    /// and any that is plainly worse at once. A rival is taken only if the trials outweigh the captain's opinion.
    pub(super) fn best(&self, regrets: &[f64], mut trial: impl FnMut(usize, u32) -> Trial) -> usize {
        let rival = |(place, &regret): (usize, &f64)| Rival { place, regret, sum: 0.0, squares: 0.0 };
        let mut rivals: Vec<_> = regrets.iter().enumerate().skip(1).map(rival).collect();
        let stages = u64::from(rivals.len().next_power_of_two().ilog2()) + 1;
        let (mut spent, mut futures, mut stage) = (0, 0, 1);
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
                    let gain = tried.worth - own.worth;
                    (rival.sum, rival.squares) = (rival.sum + gain, rival.squares + gain * gain);
                    spent += tried.work;
                }
            }
            futures += 2;

            let belief = |rival: &Rival| self.belief(rival, futures);
            rivals.sort_by(|one, other| belief(other).0.total_cmp(&belief(one).0));
            rivals.retain(|rival| belief(rival).0 + HOPE * belief(rival).1 > 0.0);
            while spent * stages >= self.work * stage && stage < stages {
                rivals.truncate(rivals.len().div_ceil(2));
                stage += 1;
            }
            if matches!(&rivals[..], [only] if belief(only).0 > 2.0 * HOPE * belief(only).1) {
                break;
            }
        }
        rivals.first().filter(|rival| futures > 0 && self.belief(rival, futures).0 > 0.0).map_or(0, |rival| rival.place)
    }

    /// What a rival gains over the captain's choice, and the standard error of that: the captain's opinion and the
    /// trials, each weighted by how sure it is.
    fn belief(&self, rival: &Rival, futures: u32) -> (f64, f64) {
        let count = f64::from(futures);
        let spread = (rival.squares - rival.sum * rival.sum / count).max(0.0);
        // A few trials may agree by chance, so the usual noise counts as two more.
        let variance = (spread + 2.0 * self.noise * self.noise) / (count + 1.0);
        let (by_trials, by_captain) = (count / variance, 1.0 / (self.doubt * self.doubt));
        let weight = by_trials + by_captain;
        ((rival.sum / variance - rival.regret * by_captain) / weight, (1.0 / weight).sqrt())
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
            Trial { worth: worths[place] + 10.0 * luck(99, future) + luck(place as u64, future), work: 1 }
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
