//! What chance gave: each run of throws is made again many times, and what came of it is held against their mean.

use michaelmas_game::{Awaiting, Side};

use super::{Chances, Part, Reviewed};
use crate::marshal::dice::Future;

/// A position is played on so many times at most, or until so many orders have been given.
const FUTURES: u32 = 128;
const ORDERS: u32 = 2500;

pub(super) struct Swings<G> {
    side: Side,
    /// The game as the present run of throws began, and whether a field battle is part of it.
    before: Option<(G, bool)>,
    runs: u64,
    pub dice: f64,
    pub battles: Option<f64>,
}

impl<G: Reviewed> Swings<G> {
    pub(super) fn of(side: Side) -> Swings<G> {
        Swings { side, before: None, runs: 0, dice: 0.0, battles: None }
    }

    /// A free order, such as resigning, is a choice even in the middle of the throws.
    pub(super) fn see(&mut self, game: &G, is_free_order: bool) {
        let is_decision = matches!(game.awaiting(), Awaiting::Decision { .. });
        if !is_free_order && game.awaiting() != Awaiting::Over && !(is_decision && game.part() == Part::Choice) {
            // What falls before the first choice, such as the deal of the tasks, is the position that the game began in.
            if self.runs > 0 {
                self.before.get_or_insert_with(|| (game.clone(), false)).1 |=
                    is_decision && game.part() == Part::Battle;
            }
            return;
        }
        self.runs += 1;
        if let Some((before, is_battle)) = self.before.take() {
            let [before, after] = [&before, game].map(|game| expected(game, self.runs)[self.side.index()]);
            *(if is_battle { self.battles.get_or_insert(0.0) } else { &mut self.dice }) += after - before;
        }
    }
}

/// The mean chances at the next position that can be weighed, with captains in command.
pub(super) fn expected<G: Reviewed>(game: &G, seed: u64) -> Chances {
    if let Some(chances) = game.chances() {
        return chances;
    }
    let (mut sums, mut futures, mut orders, mut events) = (Chances::default(), 0, 0, Vec::new());
    while futures < FUTURES && (orders < ORDERS || futures % 2 == 1) {
        let (mut game, mut future) = (game.clone(), Future::new(seed, futures));
        let mut rng = future.rng();
        let chances = loop {
            events.clear();
            match (game.chances(), game.awaiting()) {
                (Some(chances), _) => break chances,
                (None, Awaiting::Decision { side, .. }) => {
                    orders += 1;
                    game.play(side, &game.usual_order(side, &mut rng), &mut events);
                }
                (None, awaited) => future.settle(&mut game, awaited, 0, &mut events),
            }
        };
        sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
        futures += 1;
    }
    sums.map(|sum| sum / f64::from(futures))
}
