//! The marshal in a battle.

use michaelmas_battle::board::Board;
use michaelmas_battle::event::BattleEvent;
use michaelmas_battle::ids::SIDES;
use michaelmas_battle::invasion::{Invasion, InvasionView};
use michaelmas_battle::order::Order;
use michaelmas_battle::setup::Standing;
use michaelmas_battle::{Battle, BattleView};
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Bot, Game, Side, View};
use rand::RngExt;

use super::Marshal;
use super::dice::{Future, mix};
use super::luck::Luck;
use super::search::{Search, Trial};
use crate::battle::{best_order, candidates, position_score};

impl Bot<Battle> for Marshal {
    fn choose(&self, view: &BattleView<'_>, rng: &mut BotRng) -> Order {
        choose(view, self.work(2000), rng)
    }
}

impl Bot<Invasion> for Marshal {
    fn choose(&self, view: &InvasionView<'_>, rng: &mut BotRng) -> Order {
        Bot::<Battle>::choose(self, &view.battle, rng)
    }
}

pub(super) fn choose(view: &BattleView<'_>, work: u64, rng: &mut BotRng) -> Order {
    let Some((side, question)) = view.viewer().zip(view.question()) else { return Order::Pass };
    let mut shortlist = shortlist(view.board(), candidates(view.board(), question));
    let regrets: Vec<_> = shortlist.iter().map(|(_, regret)| *regret * 0.7).collect();
    let (start, seed, mut events) = (view.guess(rng), rng.random(), Vec::new());
    let search = Search { work, doubt: 0.6, noise: 1.0 };
    let best = search.best(&regrets, |place, future| {
        play_on(start.clone(), side, &shortlist[place].0, Future::new(seed, future), &mut events)
    });
    shortlist.swap_remove(best).0
}

/// The captain's choice, and the best of the others that are not much like one already taken.
fn shortlist(board: &Board, candidates: Vec<(Order, f64)>) -> Vec<(Order, f64)> {
    let are_alike = |one: &Order, other: &Order| match (one, other) {
        (&Order::Act(unit, one), &Order::Act(_, other))
            if std::mem::discriminant(&one) == std::mem::discriminant(&other) =>
        {
            use michaelmas_battle::order::Action::{March, Move};
            matches!(one, Move(_) | March(_))
                && board.end_of(unit, one).at.distance(board.end_of(unit, other).at).as_f64() < 2.0
        }
        _ => false,
    };
    let mut shortlist: Vec<(Order, f64)> = Vec::new();
    for (order, regret) in candidates {
        if shortlist.len() < 5 && regret <= 1.2 && shortlist.iter().all(|(known, _)| !are_alike(known, &order)) {
            shortlist.push((order, regret));
        }
    }
    shortlist
}

/// Gives `order`, lets the captains play both sides for a few turns, and scores what they leave, less its luck.
fn play_on(mut battle: Battle, side: Side, order: &Order, mut future: Future, events: &mut Vec<BattleEvent>) -> Trial {
    let turn = |board: &Board| 2 * u64::from(board.round) + u64::from(board.active != board.first);
    let horizon = turn(battle.table()) + 3;
    let (mut luck, mut work, mut subject) = (Luck::of(side), 0, 0);
    events.clear();
    battle.play(side, order, events);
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
                BattleEvent::FightBegan { units, .. } => {
                    subject = units.iter().map(|unit| unit.index()).min().unwrap_or(0)
                }
                _ => {}
            }
        }
        let awaited = battle.awaiting();
        if awaited == Awaiting::Over || turn(board) >= horizon {
            let score = position_score(board, side).clamp(-15.0, 15.0);
            return Trial { worth: score - luck.gained(), work };
        }
        if let (Awaiting::Decision { .. }, Some((asked, question))) = (awaited, battle.question()) {
            let order = best_order(board, question);
            battle.play(asked, &order, events);
            work += 1;
        } else {
            let striker = board.current_strike().map_or(subject, |thrown| thrown.aimed.unit.index());
            let occasion = mix(turn(board), striker as u64);
            future.settle(&mut battle, awaited, occasion, events);
        }
    }
}
