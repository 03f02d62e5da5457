//! Finds the marshal's priorities in the basic campaign, and prints them as the table in `src/marshal/tempers.rs`.
//!
//! `cargo run --release -p michaelmas-bots --example tune -- ROUNDS [FIRST_SEED]`
//!
//! It is an evolution strategy that starts from the present table. Each game of `interregnum` is played twice: with
//! some houses' weights shaken, and with them shaken the opposite way. The weights then move toward whichever did
//! better. No search is made, and the other houses are captains.

use std::array::from_fn;
use std::sync::Arc;

use michaelmas_bots::campaign::{Temper, advance};
use michaelmas_bots::{Captain, Marshal};
use michaelmas_campaign::content::CampaignScenario;
use michaelmas_campaign::{Campaign, Setup, TaskKind};
use michaelmas_content::BuiltIn;
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::{Game, Run, Side};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

const PAIRS_A_ROUND: u64 = 250;
/// More would give more trials from each game, but against rivals who are no longer captains.
const SHAKEN_HOUSES: u64 = 2;
/// In logarithms of the weights, as are the steps.
const SHAKE: f64 = 0.35;
const STEP: f64 = 2.0;
/// Draws a weight that makes no difference back toward the captain's.
const PULL: f64 = 0.01;
/// What coming near to the task counts for, beside 1 for a win. It tells more than wins alone.
const NEARNESS: f64 = 1.0;

type Logs = [f64; Temper::WEIGHTS];

/// How one shaken house fared.
struct Fortune {
    task: TaskKind,
    has_won: bool,
    reward: f64,
}

fn play(setup: &Arc<Setup>, seed: u64, logs: &[Logs; 5], shakes: &[(Side, Logs)], sign: f64) -> Vec<Fortune> {
    let mut events = Vec::new();
    let mut run = Run::<Campaign>::begin(setup.clone(), Seed::from_number(seed), &mut events);
    run.settle_all(&mut events);
    let task = |game: &Campaign, house| game.view(Some(house)).task().expect("every house has a task");
    let temper = |(house, shake): &(Side, Logs)| {
        let logs = logs[task(&run.game, *house).kind as usize];
        (
            *house,
            Temper { factors: from_fn(|place| (logs[place] + sign * SHAKE * shake[place]).exp()), has_foresight: true },
        )
    };
    let tempers: Vec<_> = shakes.iter().map(temper).collect();
    while let Some(side) = run.game.awaiting().side() {
        let temper = tempers.iter().find(|(house, _)| *house == side);
        let order = temper.map_or_else(|| run.ask(&Captain, side), |(_, temper)| run.ask(temper, side));
        run.play(side, &order, &mut events);
        run.settle_all(&mut events);
        events.clear();
    }
    let board = run.game.view(None).board();
    let fortune = |&(house, _): &(Side, Logs)| {
        let task = task(&run.game, house);
        let has_won = board.ending.as_ref().is_some_and(|ending| ending.winner == Some(house));
        Fortune {
            task: task.kind,
            has_won,
            reward: f64::from(has_won) + NEARNESS * advance(board, house, task).powi(3),
        }
    };
    shakes.iter().map(fortune).collect()
}

fn main() {
    let mut numbers = std::env::args().skip(1).map(|number| number.parse::<u64>().expect("a whole number"));
    // Far from the seeds that the marshal's strength is measured on.
    let (rounds, first_seed) = (numbers.next().unwrap_or(30).max(1), numbers.next().unwrap_or(1_000_000));
    let source = BuiltIn.fetch(Kind::Scenario, "interregnum", None).expect("it is built in");
    let setup = CampaignScenario::read(&source, &BuiltIn, &Choices::default()).expect("it is sound").setup(0);
    let mut logs = TaskKind::ALL.map(|kind| Marshal::temper(kind).factors.map(f64::ln));
    let mut later_rounds = Vec::new();

    for round in 0..rounds {
        let pair = |number: u64| {
            let seed = first_seed + round * PAIRS_A_ROUND + number;
            let mut rng = BotRng::seed_from_u64(seed);
            let mut shake =
                || from_fn(|place| f64::from(place < Temper::TUNED) * if rng.random() { 1.0 } else { -1.0 });
            let shakes: Vec<_> = (0..SHAKEN_HOUSES).map(|n| (Side(((seed + 2 * n) % 5) as u8), shake())).collect();
            let [up, down] = [1.0, -1.0].map(|sign| play(&setup, seed, &logs, &shakes, sign));
            shakes.into_iter().zip(up.into_iter().zip(down)).collect::<Vec<_>>()
        };
        let trials: Vec<_> = (0..PAIRS_A_ROUND).into_par_iter().flat_map_iter(pair).collect();

        eprint!("Round {round}, wins:");
        for (kind, logs) in TaskKind::ALL.into_iter().zip(&mut logs) {
            let trials = trials.iter().filter(|(_, (up, _))| up.task == kind);
            let games = 2.0 * trials.clone().count().max(1) as f64;
            for (place, log) in logs.iter_mut().enumerate() {
                let gains = trials.clone().map(|((_, shake), (up, down))| shake[place] * (up.reward - down.reward));
                *log += STEP * gains.sum::<f64>() / games - PULL * *log;
            }
            let wins: f64 = trials.map(|(_, (up, down))| f64::from(up.has_won) + f64::from(down.has_won)).sum();
            eprint!(" {} {:.0}%", kind.id(), 100.0 * wins / games);
        }
        eprintln!();
        later_rounds.extend((round >= rounds / 2).then_some(logs));
    }
    for place in 0..Temper::TUNED {
        // Any one round's weights are partly luck.
        let mean =
            |task: usize| later_rounds.iter().map(|logs| logs[task][place]).sum::<f64>() / later_rounds.len() as f64;
        println!("{:.2?}", from_fn::<_, 5, _>(|task| mean(task).exp()));
    }
}
