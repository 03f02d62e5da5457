use michaelmas_dice::BotRng;
use michaelmas_game::{Bot, Game, View};

/// Gives any legal order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl<G: Game> Bot<G> for Random {
    fn choose(&self, view: &G::View<'_>, rng: &mut BotRng) -> G::Order {
        view.sample(rng)
    }
}
