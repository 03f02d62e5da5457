//! Seeded play of every built-in scenario, with the harness checking it.

use std::sync::atomic::AtomicBool;

use michaelmas_content::BuiltIn;
use michaelmas_game::content::Choices;
use michaelmas_host::sim::{Batch, Watch};
use michaelmas_host::{Scenario, catalogue};

#[track_caller]
fn holds(scenario: &str, options: &[&str], bot: &str, games: u64, check_every: u64) {
    let choices = Choices { options: options.iter().map(|&option| option.to_owned()).collect(), ..Choices::default() };
    let scenario = Scenario::load(scenario, &BuiltIn, &choices).unwrap();
    let seats = vec![bot.to_owned(); scenario.sides().len()];
    let batch = Batch { games, seats, check_every: Some(check_every), ..Batch::default() };
    let report = batch.run(&scenario, Watch { stop: &AtomicBool::new(false), progress: &|| (), each: &mut |_| Ok(()) });
    let report = report.unwrap();
    assert_eq!((report.games, report.failures), (games, vec![]), "{} between {bot}s", scenario.id);
}

#[test]
fn every_check_holds_after_every_order_of_random_battles() {
    holds("example-turn", &[], "random", 8, 1);
    holds("mirror", &["morale-zero-holds"], "random", 2, 1);
}

#[test]
fn every_check_holds_after_every_order_of_random_campaigns() {
    holds("pay-day", &[], "random", 4, 1);
    holds("thuringian-war", &["winter-quarters"], "random", 2, 1);
}

#[test]
fn every_scenario_is_played_to_a_result_by_random_bots_and_by_captains() {
    for listing in catalogue(&BuiltIn).unwrap() {
        holds(&listing.id, &[], "random", 1, 40);
        holds(&listing.id, &[], "captain", 1, 40);
    }
}
