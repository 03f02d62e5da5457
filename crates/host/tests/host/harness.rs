//! Seeded play of every built-in scenario, with the harness checking it.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use michaelmas_battle::Battle;
use michaelmas_content::BuiltIn;
use michaelmas_game::Game;
use michaelmas_game::content::Choices;
use michaelmas_host::sim::{Batch, Watch};
use michaelmas_host::{GameKind, Scenario, catalogue};

/// Gives the kinds of order that were never played.
#[track_caller]
fn holds(scenario: &str, options: &[&str], bot: &str, games: u64, check_every: u64) -> BTreeSet<&'static str> {
    let choices = Choices { options: options.iter().map(|&option| option.to_owned()).collect(), ..Choices::default() };
    let scenario = Scenario::load(scenario, &BuiltIn, &choices).unwrap();
    let seats = vec![bot.to_owned(); scenario.sides().len()];
    let batch = Batch { games, seats, check_every: Some(check_every), ..Batch::default() };
    let report = batch.run(&scenario, Watch { stop: &AtomicBool::new(false), progress: &|| (), each: &mut |_| Ok(()) });
    let report = report.unwrap();
    assert_eq!((report.games, report.failures), (games, vec![]), "{} between {bot}s", scenario.id);
    report.never_played.unwrap()
}

#[test]
fn every_check_holds_after_every_order_of_random_battles() {
    holds("example-turn", &[], "random", 8, 1);
    holds("mirror", &["morale-zero-holds"], "random", 2, 1);
    holds("mirror", &["full"], "random", 2, 1);
}

#[test]
fn every_check_holds_after_every_order_of_random_campaigns() {
    holds("pay-day", &[], "random", 4, 1);
    holds("thuringian-war", &["winter-quarters"], "random", 2, 1);
    holds("pay-day", &["full"], "random", 1, 1);
}

#[test]
fn the_full_game_holds_between_captains() {
    for scenario in ["hastings", "invasion"] {
        holds(scenario, &["full"], "captain", 1, 10);
    }
    holds("pay-day", &["full"], "captain", 3, 10);
}

#[test]
fn every_scenario_is_played_to_a_result_and_no_kind_of_order_goes_unplayed_unnoticed() {
    let (mut in_battles, mut in_campaigns) = (Vec::new(), Vec::new());
    for listing in catalogue(&BuiltIn).unwrap() {
        let never = if listing.game == GameKind::Battle { &mut in_battles } else { &mut in_campaigns };
        never.extend(["random", "captain"].map(|bot| holds(&listing.id, &[], bot, 1, 40)));
    }
    in_campaigns.push(holds("thuringian-war", &["winter-quarters"], "random", 6, 40));
    let in_none = |games: Vec<BTreeSet<_>>| Vec::from_iter(games.into_iter().reduce(|all, one| &all & &one).unwrap());
    // What no bot gives here is left to the rule tests, which check each line in the same ways.
    assert_eq!(in_none(in_battles), ["resign", "standing"]);
    let in_campaigns =
        in_none(in_campaigns).into_iter().filter(|kind| Battle::VERBS.iter().all(|it| it.word() != *kind));
    // These games are basic ones. The campaign's own random play gives each of the full game's orders.
    let of_full_game = [
        "reserve", "fortify", "relieve", "sally", "terms", "trade", "send", "halt", "offer", "decline", "renounce",
        "play",
    ];
    let unplayed: Vec<&str> = in_campaigns.filter(|kind| !of_full_game.contains(kind)).collect();
    assert_eq!(unplayed, ["crown", "result"]);
}
