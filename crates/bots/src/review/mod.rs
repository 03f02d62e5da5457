//! The review of a finished game: how the chances went, how much of that was dice, and one side's costliest orders.

mod battle;
mod campaign;
mod dice;
mod mistakes;

use std::ops::Range;

use michaelmas_dice::BotRng;
use michaelmas_game::session::{Session, Untraceable};
use michaelmas_game::{Game, MOST_SIDES, Side};

use self::dice::Swings;
pub use self::mistakes::Mistake;
use self::mistakes::Suspects;
use crate::marshal::may_go_on;

pub type Chances = [f64; MOST_SIDES];

/// What a review needs of a game.
pub trait Reviewed: Game {
    /// How many doubtful orders are tried, and in how many futures: first to sift them, then afresh to measure.
    const SIFTING: (usize, u32);
    const MEASURING: (usize, u32);

    /// Each side's chance for one who knows every secret, unless an action is half done.
    fn chances(&self) -> Option<Chances>;
    /// "Round 3, the Normans' turn", "June 1251".
    fn when(&self) -> String;
    fn part(&self) -> Part;
    /// The captain's answer to what is asked.
    fn usual_order(&self, side: Side, rng: &mut BotRng) -> Self::Order;
    /// An order that may be better than the one given, and a rough guess at how much.
    fn doubt(&self, side: Side, given: &Self::Order, rng: &mut BotRng) -> Option<Doubt<Self::Order>>;
    /// The chance of winning that `better` gains over `given` in these futures.
    fn gain(&self, side: Side, given: &Self::Order, better: &Self::Order, futures: Range<u32>) -> Gain;
}

/// What an awaited decision counts as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Choice,
    /// Splits and re-rolls, which go with the throws that they concern.
    Dice,
    /// Anything in a campaign's field battle.
    Battle,
}

pub struct Doubt<Order> {
    pub better: Order,
    pub why: String,
    pub guess: f64,
}

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gain {
    pub mean: f64,
    pub error: f64,
}

pub struct Point {
    /// How many events had happened.
    pub after: usize,
    pub when: String,
    pub chances: Chances,
}

pub struct Review<G: Game> {
    /// One as each turn or month begins, and one for the end.
    pub points: Vec<Point>,
    /// What the side gained in chance by throws and draws falling better than their odds; and by field battles going
    /// better than they would have between captains. The rest of its swing was choice.
    pub dice: f64,
    pub battles: Option<f64>,
    /// The costliest first.
    pub mistakes: Vec<Mistake<G>>,
}

pub fn review<G: Reviewed>(session: &Session<G>, side: Side) -> Result<Review<G>, Untraceable> {
    let (mut points, mut swings, mut suspects) = (Vec::<Point>::new(), Swings::of(side), Suspects::of(side));
    session.retrace(|game, after, order| {
        if !may_go_on() {
            return;
        }
        swings.see(game, order.is_some_and(|(_, order)| G::is_free(order)));
        if let Some((_, order)) = order.filter(|(giver, _)| *giver == side && !game.is_delegated()) {
            suspects.see(game, after, order);
        }
        let when = if game.outcome().is_some() { "The end".to_owned() } else { game.when() };
        if points.last().is_none_or(|last| last.when != when)
            && let Some(chances) =
                game.chances().or_else(|| (order.is_some() && points.is_empty()).then(|| dice::expected(game, 0)))
        {
            points.push(Point { after, when, chances });
        }
    })?;
    Ok(Review { points, dice: swings.dice, battles: swings.battles, mistakes: suspects.costliest() })
}
