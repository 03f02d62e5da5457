//! Every game and scenario, through the table that the command and the server use.

mod chronicle;
mod edited_saves;
mod fixtures;
mod fuzz;
mod golden;
mod harness;
mod replies;
mod review;
mod rule_numbers;
mod secrets;
mod shapes;
mod undo;

use michaelmas_content::BuiltIn;
use michaelmas_dice::Seed;
use michaelmas_game::content::Choices;
use michaelmas_host::{AnyGame, Giver, Scenario};

fn full() -> Choices {
    Choices { options: vec!["full".into()], ..Choices::default() }
}

fn start(scenario: &str, seats: &[&str], seed: u64) -> Box<dyn AnyGame> {
    start_with(scenario, &Choices::default(), seats, seed)
}

fn start_with(scenario: &str, choices: &Choices, seats: &[&str], seed: u64) -> Box<dyn AnyGame> {
    let seats: Vec<_> = seats.iter().map(|&seat| seat.to_owned()).collect();
    Scenario::load(scenario, &BuiltIn, choices).unwrap().start(&seats, Seed::from_number(seed), false).unwrap()
}

/// Has the captain give up to so many orders, whoever's they are.
fn play_on(table: &mut dyn AnyGame, orders: usize) {
    for _ in 0..orders {
        let Ok(thought) = table.ask_bot("captain") else { return };
        table.give(Giver::Bot(thought.side), &thought.think().unwrap()).unwrap();
    }
}
