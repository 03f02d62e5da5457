use std::sync::Arc;

use michaelmas_dice::{BotRng, Seed};
use rand::SeedableRng;

use crate::record::Cause;
use crate::{Awaiting, Bot, Chance, Game, Side};

/// No game of ours comes near this many orders; one that passes it is going round in circles.
pub const MOST_ORDERS: u64 = 1_000_000;

/// A game and its source of chance, with no record kept. Batches play on this, and a session wraps it.
#[derive(Clone)]
pub struct Run<G> {
    pub game: G,
    pub(crate) seed: Seed,
    pub(crate) bots_key: u64,
    /// Throws and draws made from the seed so far.
    pub(crate) chances: u64,
    /// Orders in force so far.
    pub(crate) orders: u64,
}

impl<G: Game> Run<G> {
    pub fn begin(setup: Arc<G::Setup>, seed: Seed, events: &mut Vec<G::Event>) -> Run<G> {
        let mut game = G::opening(setup);
        game.begin(events);
        Run { game, seed, bots_key: seed.bots_key(), chances: 0, orders: 0 }
    }

    pub fn orders(&self) -> u64 {
        self.orders
    }

    /// What `bot` would have `side` do now. The same position in the same game always gets the same answer.
    pub fn ask(&self, bot: &dyn Bot<G>, side: Side) -> G::Order {
        bot.choose(&self.game.view(Some(side)), &mut self.bots_rng())
    }

    pub fn bots_rng(&self) -> BotRng {
        BotRng::seed_from_u64(self.bots_key.wrapping_add(self.orders))
    }

    /// Carries out an order that the game accepts.
    pub fn play(&mut self, side: Side, order: &G::Order, events: &mut Vec<G::Event>) {
        self.orders += 1;
        self.game.play(side, order, events);
    }

    /// Throws and draws until a decision or the result is awaited.
    pub fn settle_all(&mut self, events: &mut Vec<G::Event>) {
        while self.settle_next(events).is_some() {}
    }

    /// Makes the awaited throw or draw, if there is one, and says how it fell.
    pub(crate) fn settle_next(&mut self, events: &mut Vec<G::Event>) -> Option<Cause> {
        let cause = match self.game.awaiting() {
            Awaiting::Throw { side, die, count, .. } => {
                let scores = self.seed.throw(self.chances, die, count);
                self.game.settle(Chance::Throw(&scores), events);
                Cause::Throw { side, die, scores, typed: false }
            }
            Awaiting::Draw { among, count, audience, .. } => {
                let picks = self.seed.draw(self.chances, among, count);
                self.game.settle(Chance::Draw(&picks), events);
                Cause::Draw { picks, audience }
            }
            Awaiting::Decision { .. } | Awaiting::Over => return None,
        };
        self.chances += 1;
        Some(cause)
    }
}
