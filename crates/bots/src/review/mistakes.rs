//! Finding the orders that cost most. The worst of many guesses looks worse than it is, so each stage uses new futures.

use michaelmas_dice::BotRng;
use michaelmas_game::{Game, Side};
use rand::SeedableRng;

use super::{Doubt, Gain, Part, Reviewed};
use crate::marshal::may_go_on;

const SHOWN: usize = 3;
/// An order is called a mistake only if it cost this much of the chance of winning, and so many standard errors.
const LEAST_COST: f64 = 0.005;
const SURE: f64 = 1.5;

pub struct Mistake<G: Game> {
    /// As it stood before the order, after so many events.
    pub game: G,
    pub after: usize,
    pub given: G::Order,
    pub better: G::Order,
    pub why: String,
    /// In chance of winning.
    pub cost: Gain,
}

pub(super) struct Suspects<G: Game> {
    side: Side,
    worst: Vec<Mistake<G>>,
}

impl<G: Reviewed> Suspects<G> {
    pub(super) fn of(side: Side) -> Suspects<G> {
        Suspects { side, worst: Vec::new() }
    }

    pub(super) fn see(&mut self, game: &G, after: usize, given: &G::Order) {
        let is_choice = game.part() == Part::Choice && game.awaiting().side() == Some(self.side) && !G::is_free(given);
        let doubt = is_choice.then(|| game.doubt(self.side, given, &mut BotRng::seed_from_u64(after as u64)));
        if let Some(Doubt { better, why, guess }) = doubt.flatten() {
            let cost = Gain { mean: guess, error: 0.0 };
            self.worst.push(Mistake { game: game.clone(), after, given: given.clone(), better, why, cost });
            self.keep(G::SIFTING.0);
        }
    }

    pub(super) fn costliest(mut self) -> Vec<Mistake<G>> {
        let mut first = 0;
        for (count, futures) in [G::SIFTING, G::MEASURING] {
            self.keep(count);
            for it in self.worst.iter_mut().filter(|_| may_go_on()) {
                it.cost = it.game.gain(self.side, &it.given, &it.better, first..first + futures);
            }
            self.worst.retain(|it| it.cost.mean > 0.0);
            first += futures;
        }
        self.worst.retain(|it| it.cost.mean >= LEAST_COST.max(SURE * it.cost.error));
        self.keep(SHOWN);
        self.worst
    }

    fn keep(&mut self, count: usize) {
        self.worst.sort_by(|one, other| other.cost.mean.total_cmp(&one.cost.mean));
        self.worst.truncate(count);
    }
}
