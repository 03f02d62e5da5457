use michaelmas_game::Side;
use michaelmas_host::api::Review;
use michaelmas_host::{AnyGame, Giver};

use crate::{full, play_on, start, start_with};

fn review(game: &dyn AnyGame, side: u8) -> Review {
    let review = game.review(Side(side)).unwrap().think().unwrap();
    let chance = |place: usize| review.points[place].chances[usize::from(side)];
    let swing = review.dice + review.battles.unwrap_or(0.0) + review.choices;
    assert!((chance(review.points.len() - 1) - chance(0) - swing).abs() < 0.002);
    assert!(review.points.iter().all(|point| (point.chances.iter().sum::<f64>() - 1.0).abs() < 0.01));
    assert!(review.mistakes.len() <= 3 && review.mistakes.is_sorted_by(|one, other| one.cost >= other.cost));
    review
}

fn resign(game: &mut dyn AnyGame, side: u8) {
    game.give(Giver::Person(Side(side)), "resign").unwrap();
}

/// The Normans' first turn of the worked example with table dice, after which they give up.
fn worked_turn(orders: &str) -> Box<dyn AnyGame> {
    let scenario = michaelmas_host::Scenario::load("example-turn", &michaelmas_content::BuiltIn, &Default::default());
    let seats = ["human", "human"].map(String::from);
    let mut game = scenario.unwrap().start(&seats, michaelmas_dice::Seed::from_number(1), true).unwrap();
    orders.split("; ").for_each(|line| game.give_typed(line).unwrap());
    resign(&mut *game, 0);
    game
}

#[test]
fn a_game_is_reviewed_only_once_it_is_over() {
    let refusal = start("pay-day", &["human", "captain"], 1).review(Side(0)).err().unwrap();
    assert!(refusal.to_string().contains("once it is over"));
}

#[test]
fn a_blunder_is_named_with_a_better_order_that_could_have_been_given() {
    let game = worked_turn("activate knights; roll 6; turn knights 90");
    let found = review(&*game, 0);
    let [mistake] = &found.mistakes[..] else { panic!("{} mistakes", found.mistakes.len()) };
    assert!(mistake.given.order.starts_with("turn knights") && mistake.cost > 0.01 && !mistake.why.is_empty());
    let mended = worked_turn(&format!("activate knights; roll 6; {}", mistake.better.order));
    assert!(review(&*mended, 0).mistakes.is_empty());
}

#[test]
fn a_bad_throw_is_laid_on_the_dice_and_a_good_one_too() {
    let dice = |score| {
        review(&*worked_turn(&format!("activate knights; roll 6; charge knights fyrd; roll 2; activate archers; roll 3; pass; end; standing all; as saxons standing all; roll {score}")), 0).dice
    };
    assert!(dice("8 8 8") > dice("1 1 1") + 0.02);
}

#[test]
fn what_one_side_gains_by_the_dice_the_other_loses_and_a_saved_game_gives_the_same() {
    let mut game = start("invasion", &["human", "human"], 2);
    play_on(&mut *game, 3);
    while game.outcome().is_none() {
        resign(&mut *game, 1);
    }
    let [first, second] = [review(&*game, 0), review(&*michaelmas_host::open(&game.save()).unwrap(), 1)];
    assert!((first.dice + second.dice).abs() < 0.002 && first.points.last().unwrap().chances == [1.0, 0.0]);
}

#[test]
fn a_campaign_has_a_point_for_each_month_and_a_muster_of_nobody_is_a_mistake() {
    let mut game = start_with("pay-day", &full(), &["human", "captain"], 1);
    game.play_bots().unwrap();
    while game.outcome().is_none() {
        let legal = game.reply(Some(Side(0)), 0).legal;
        game.give_typed(legal.iter().find(|line| ["end", "pass"].contains(&line.as_str())).unwrap()).unwrap();
        game.play_bots().unwrap();
    }
    let found = review(&*game, 0);
    assert!(found.points[0].when.starts_with("April") && found.points[1].when.starts_with("May"));
    assert!(found.mistakes[0].when.starts_with("April") && found.mistakes[0].better.order.starts_with("raise"));
    assert!(found.choices < -0.2, "{}", found.choices);
}
