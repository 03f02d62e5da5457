//! The marshal in a campaign. Worth is in marks, and work in orders given in trials, of which a captain's order on the
//! map counts for ten.
//!
//! A trial is the rest of the year, played by the rules of thumb with the marshal's own priorities. The rivals keep up
//! their sieges, answer offers and defend themselves, but begin nothing: what they would begin is mostly noise, at
//! four times the work. Only a house that seeks the crown must reckon with all that they do.

use michaelmas_campaign::rules::relief;
use michaelmas_campaign::{Campaign, CampaignEvent, CampaignView, EndedBy, Order, Question, Task, TaskKind};
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Bot, Game, Side, View};
use rand::RngExt;

use super::dice::Future;
use super::search::{Search, Trial};
use super::{Marshal, battle};
use crate::campaign::{Temper, candidates, position, rivalry};

const SEARCH: Search = Search { work: 7000, doubt: 12_000.0, noise: 25_000.0 };
/// One vote is so much of that task that a lucky siege would outweigh all else.
const CROWN_NOISE: f64 = 80_000.0;
/// An army is raised for the whole year, so that choice is given more.
const MUSTER_WORK: u64 = 20_000;
/// Field battles are larger than most, and each is a small part of the game.
const BATTLE_WORK: u64 = 2000;
const MAP_ORDER_WORK: u64 = 10;
const MOST_CANDIDATES: usize = 6;
/// An order that the captain thinks so much worse than its own is not tried.
const HOPELESS: f64 = 40_000.0;
/// What winning by the task adds to a position that already counts the task as done, and what a month sooner adds.
const VICTORY: f64 = 200_000.0;
const A_MONTH_SOONER: f64 = 5000.0;

impl Bot<Campaign> for Marshal {
    fn choose(&self, view: &CampaignView<'_>, rng: &mut BotRng) -> Order {
        let temper = temper(view);
        let work = match (view.question(), view.battle()) {
            (Some(Question::Battle), Some(field)) => {
                return Order::Battle(battle::choose(&field, self.work(BATTLE_WORK), rng));
            }
            // A trial knows nothing of the others' sealed gifts, and would always find the least gift enough.
            // Nor can it see the good of a promise.
            (Some(Question::Gifts | Question::Diet | Question::Bargain { .. }), _) => return temper.choose(view, rng),
            (Some(Question::Muster), _) => MUSTER_WORK,
            _ => SEARCH.work,
        };
        let hopeful = candidates(view, &temper, rng).into_iter().filter(|(_, regret)| *regret <= HOPELESS);
        let (mut orders, regrets): (Vec<_>, Vec<_>) = hopeful.take(MOST_CANDIDATES).unzip();
        let Some(house) = view.viewer().filter(|_| !orders.is_empty()) else { return temper.choose(view, rng) };
        // A trial whose rivals begin nothing cannot see the good of a truce, a reserve, a work or most cards.
        let is_kept_home =
            |order: &Order| order.army().and_then(|it| view.board().army(it)).is_some_and(|it| it.reserve);
        let keeps_reserve =
            orders[0] == Order::End && view.question() == Some(Question::MonthEnd) && orders.iter().any(is_kept_home);
        let is_at_court = matches!(orders[0], Order::Offer { .. } | Order::Renounce { .. } | Order::Play { .. });
        if keeps_reserve
            || is_at_court
            || matches!(orders[0], Order::Truce { .. } | Order::Reserve { .. } | Order::Fortify { .. })
        {
            return orders.swap_remove(0);
        }
        let (seed, mut events) = (rng.random(), Vec::new());
        let noise = if seeks_crown(view) { CROWN_NOISE } else { SEARCH.noise };
        let best = Search { work: self.work(work), noise, ..SEARCH }.best(&regrets, |place, future| {
            play_on(view, house, &orders[place], Future::new(seed, future), &mut events)
        });
        orders.swap_remove(best)
    }
}

/// Its own priorities were found in the basic game, and do no better than the captain's in the full one.
fn temper(view: &CampaignView<'_>) -> Temper {
    let task = view.task().filter(|_| view.board().rules().regard.is_none());
    task.map_or(Temper::EVEN, |task| Marshal::temper(task.kind))
}

fn seeks_crown(view: &CampaignView<'_>) -> bool {
    view.task().is_some_and(|task| task.kind == TaskKind::Crown)
}

/// Gives `order`, and plays on until next April.
fn play_on(
    view: &CampaignView<'_>,
    house: Side,
    order: &Order,
    mut future: Future,
    events: &mut Vec<CampaignEvent>,
) -> Trial {
    let (mut rng, temper) = (future.rng(), temper(view));
    let (mut game, year, mut work) = (view.guess(&mut rng), view.board().date.year, 0);
    game.play(house, order, events);
    loop {
        events.clear();
        let awaited = game.awaiting();
        if awaited == Awaiting::Over || game.view(None).board().date.year > year {
            return Trial {
                worth: worth(&game, house, view.task(), &temper, year)
                    - rivalry(game.view(None).board(), house, view.task()),
                work,
            };
        }
        let Some((asked, question)) = game.question() else {
            // A house's third siege roll is the same in whichever month it falls, so a change of plan keeps its luck.
            future.settle(&mut game, awaited, 0, events);
            continue;
        };
        let is_idle = asked != house && !seeks_crown(view);
        let commander = if asked == house { &temper } else { &Temper::EVEN };
        let (order, cost) = match question {
            Question::Turn if is_idle && relief::besieged(game.view(None).board(), asked).next().is_none() => {
                (Order::Rest, 1)
            }
            Question::Muster | Question::MonthEnd | Question::Diet if is_idle => (Order::End, 1),
            Question::Battle => (commander.choose(&game.view(Some(asked)), &mut rng), 2),
            _ => (commander.choose(&game.view(Some(asked)), &mut rng), MAP_ORDER_WORK),
        };
        work += cost;
        game.play(asked, &order, events);
    }
}

/// How a trial that began in `year` has left the house.
fn worth(game: &Campaign, house: Side, task: Option<Task>, temper: &Temper, year: u8) -> f64 {
    let board = game.view(None).board();
    let Some(ending) = &board.ending else { return position(board, house, task, temper) };
    match ending.by {
        // C32: a task that is not done is worth nothing now.
        EndedBy::Prestige | EndedBy::Resignation => position(board, house, None, temper),
        EndedBy::Task if ending.winner == Some(house) => {
            let months = 12 * usize::from(board.date.year - year) + board.date.month.index();
            position(board, house, None, temper).max(position(board, house, task, temper)) + VICTORY
                - A_MONTH_SOONER * months as f64
        }
        EndedBy::Task => position(board, house, task, temper) - VICTORY,
    }
}
