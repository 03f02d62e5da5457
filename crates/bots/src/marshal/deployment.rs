//! How the marshal draws up its army.

use std::sync::{Arc, Mutex, Weak};

use michaelmas_battle::Battle;
use michaelmas_battle::geometry::Place;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::state::setup::Setup;
use michaelmas_dice::BotRng;
use michaelmas_game::{Game, Side};
use rand::SeedableRng;

use super::battle_trials::Trials;
use super::dice::Future;
use super::interrupt::may_go_on;
use super::search::Search;
use crate::battle::{Deployment, Plan};

const SEARCH: Search = Search { work: 0, doubt: 0.3, noise: 0.6 };
/// It may spend as much on its line as on so many orders.
const ORDERS: u64 = 2;
const IMAGINED: usize = 80;
/// Those of them that look best are played on, for so many action phases.
const TRIED: usize = 8;
const PHASES: u8 = 6;

/// All that the choice of a line depends on.
struct Occasion {
    setup: Weak<Setup>,
    side: Side,
    work: u64,
    enemy: Vec<Place>,
}

/// A line takes an order for each unit, and a bot keeps nothing between orders. So it is chosen anew for each, by what
/// those orders do not change, and the latest choices are kept here only to save the time.
static CHOSEN: Mutex<Vec<(Occasion, Deployment)>> = Mutex::new(Vec::new());
const KEPT: usize = 64;

pub(super) fn next_order(battle: &Battle, side: Side, work: u64) -> Order {
    let enemy = battle.table().enemies_of(side).map(|unit| unit.place).collect();
    let now = Occasion { setup: Arc::downgrade(battle.setup()), side, work, enemy };
    let is_same =
        |it: &Occasion| it.setup.ptr_eq(&now.setup) && (it.side, it.work, &it.enemy) == (side, work, &now.enemy);
    let known = CHOSEN.lock().ok().and_then(|chosen| Some(chosen.iter().find(|(it, _)| is_same(it))?.1.clone()));
    if let Some(line) = known {
        return line.next_order(battle.table());
    }
    let line = choose(&as_given(battle, side), side, work * ORDERS);
    let order = line.next_order(battle.table());
    if may_go_on()
        && let Ok(mut chosen) = CHOSEN.lock()
    {
        chosen.insert(0, (now, line));
        chosen.truncate(KEPT);
    }
    order
}

/// The battle as it was before the side moved anything, with the enemy's units where they are now.
fn as_given(battle: &Battle, side: Side) -> Battle {
    let (mut given, mut events) = (Battle::opening(battle.setup().clone()), Vec::new());
    given.begin(&mut events);
    if let Some((enemy, _)) = given.question().filter(|(asked, _)| *asked != side) {
        for unit in battle.table().units_of(enemy) {
            given.play(
                enemy,
                &Order::Place { unit: unit.id, place: unit.place, width: unit.formation.width },
                &mut events,
            );
        }
        given.play(enemy, &Order::Ready, &mut events);
    }
    given
}

fn choose(given: &Battle, side: Side, work: u64) -> Deployment {
    let mut rng = BotRng::seed_from_u64(0);
    let imagined = (0..IMAGINED).filter_map(|_| Deployment::imagine(given.table(), side, &mut rng));
    let glance = Trials::from(given, side, 1);
    let lines = [Deployment::default()].into_iter().chain(imagined).filter_map(|line| {
        let battle = line.carried_out(given, side)?;
        let looks = (0..2).map(|future| glance.play(battle.clone(), None, Plan::default(), Future::new(0, future)));
        Some((looks.map(|trial| trial.worth).sum::<f64>() / 2.0, line, battle))
    });
    let mut lines: Vec<_> = lines.collect();
    lines.sort_by(|one, other| other.0.total_cmp(&one.0));
    lines.truncate(TRIED);
    let regrets: Vec<_> = lines.iter().map(|(looks, ..)| (lines[0].0 - looks) / 2.0).collect();
    let trials = Trials::from(given, side, PHASES);
    let best = Search { work, ..SEARCH }.best(&regrets, |place, future| {
        trials.play(lines[place].2.clone(), None, Plan::default(), Future::new(1, future))
    });
    lines.into_iter().nth(best).map_or_else(Deployment::default, |(_, line, _)| line)
}
