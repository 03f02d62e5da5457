//! The marshal in a battle. Worth is in bases, and work in orders given in trials.

use michaelmas_battle::geometry::Inches;
use michaelmas_battle::invasion::{Invasion, InvasionView};
use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_battle::state::ids::SIDES;
use michaelmas_battle::state::order::{Action, Order};
use michaelmas_battle::state::setup::Standing;
use michaelmas_battle::{Battle, BattleView};
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Bot, Game, Side, View};
use rand::RngExt;

use super::Marshal;
use super::dice::{Future, mix};
use super::luck::Luck;
use super::search::{Search, Trial};
use crate::battle::{best_order, candidates, position_score};

const SEARCH: Search = Search { work: 20_000, doubt: 1.0, noise: 1.0 };
/// The share of the captain's opinion that is believed.
const TRUST: f64 = 0.4;
const MOST_CANDIDATES: usize = 10;
/// An order that the captain thinks so much worse than its own is not tried.
const HOPELESS: f64 = 2.0;
/// Two moves that end nearer than this count as one.
const ALIKE: Inches = Inches::new(2);
/// A trial plays the rest of this turn, the enemy's answer, and one more turn.
const TURNS: u64 = 3;
/// What a won battle counts for. Any more, and one lucky ending would outweigh all the other trials.
const VICTORY: f64 = 15.0;

impl Bot<Battle> for Marshal {
    fn choose(&self, view: &BattleView<'_>, rng: &mut BotRng) -> Order {
        choose(view, self.work(SEARCH.work), rng)
    }
}

impl Bot<Invasion> for Marshal {
    fn choose(&self, view: &InvasionView<'_>, rng: &mut BotRng) -> Order {
        Bot::<Battle>::choose(self, &view.battle, rng)
    }
}

pub(super) fn choose(view: &BattleView<'_>, work: u64, rng: &mut BotRng) -> Order {
    let Some((side, question)) = view.viewer().zip(view.question()) else { return Order::Pass };
    let (mut orders, regrets) = shortlist(view.board(), candidates(view.board(), question));
    let (seed, mut events) = (rng.random(), Vec::new());
    let best = Search { work, ..SEARCH }.best(&regrets, |place, future| {
        let (score, luck, work) = play_on(view, side, &orders[place], Future::new(seed, future), &mut events);
        Trial { worth: score - luck, work }
    });
    orders.swap_remove(best)
}

/// The captain's choice, then the best of the others that are not much like one already taken.
fn shortlist(board: &Board, candidates: Vec<(Order, f64)>) -> (Vec<Order>, Vec<f64>) {
    let are_alike = |one: &Order, other: &Order| match (one, other) {
        (
            Order::Act { unit, action: one @ Action::Move { .. } },
            Order::Act { action: other @ Action::Move { .. }, .. },
        )
        | (
            Order::Act { unit, action: one @ Action::March { .. } },
            Order::Act { action: other @ Action::March { .. }, .. },
        ) => {
            let ends = board.end_of(*unit, *one).zip(board.end_of(*unit, *other));
            ends.is_some_and(|(one, other)| one.at.distance(other.at) < ALIKE)
        }
        _ => false,
    };
    let (mut orders, mut regrets) = (Vec::new(), Vec::new());
    for (order, regret) in candidates {
        if orders.len() < MOST_CANDIDATES && regret <= HOPELESS && !orders.iter().any(|known| are_alike(known, &order))
        {
            orders.push(order);
            regrets.push(regret * TRUST);
        }
    }
    (orders, regrets)
}

fn turn(board: &Board) -> u64 {
    2 * u64::from(board.round) + u64::from(board.active != board.first)
}

/// Gives `order`, and lets captains play both sides on. Returns the score that they leave, how much of it was luck,
/// and the work done.
pub(super) fn play_on(
    view: &BattleView<'_>,
    side: Side,
    order: &Order,
    mut future: Future,
    events: &mut Vec<BattleEvent>,
) -> (f64, f64, u64) {
    let (mut battle, horizon) = (view.guess(&mut future.rng()), turn(view.board()) + TURNS);
    let (mut luck, mut work, mut subject) = (Luck::of(side), 0, 0);
    events.clear();
    battle.play(side, order, events);
    // The engine then makes the best splits and re-rolls without asking.
    for side in SIDES {
        if battle.table().verdict.is_none() {
            battle.play(side, &Order::Standing(Standing::All), events);
        }
    }
    loop {
        let board = battle.table();
        for event in events.drain(..) {
            luck.see(board, &event);
            match event {
                BattleEvent::Activated { unit } => subject = unit.index(),
                BattleEvent::FightBegan { units, .. } => subject = units.first().map_or(0, |unit| unit.index()),
                _ => {}
            }
        }
        let awaited = battle.awaiting();
        if awaited == Awaiting::Over || turn(board) >= horizon {
            return (position_score(board, side).clamp(-VICTORY, VICTORY), luck.gained(), work);
        }
        if let (Awaiting::Decision { .. }, Some((asked, question))) = (awaited, battle.question()) {
            let order = best_order(board, question);
            battle.play(asked, &order, events);
            work += 1;
        } else {
            let unit = board.current_strike().map_or(subject, |thrown| thrown.aimed.unit.index());
            let occasion = mix(turn(board), unit as u64);
            future.settle(&mut battle, awaited, occasion, events);
        }
    }
}
