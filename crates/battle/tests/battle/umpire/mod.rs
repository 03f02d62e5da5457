//! The umpire against the game: random skirmishes are played on a board, and every shot, fight and rally in them is
//! settled again by the umpire, with the same dice and what the players would have seen on the table.

mod onlooker;
mod skirmish;

use std::collections::BTreeMap;

use michaelmas_battle::Battle;
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Chance, Game};
use rand::{RngExt, SeedableRng};

use self::onlooker::Onlooker;

const SKIRMISHES: u64 = 400;

/// Fails on any disagreement, and unless each of `cases` came up.
fn agrees(full: bool, cases: &[&str]) {
    let mut seen = BTreeMap::new();
    for seed in 0..SKIRMISHES {
        let mut dice = BotRng::seed_from_u64(seed);
        let mut battle = Battle::opening(skirmish::any(&mut dice, full));
        let (mut onlooker, mut events) = (Onlooker::new(battle.clone(), seed, &mut seen), Vec::new());
        battle.begin(&mut events);
        loop {
            events.drain(..).for_each(|event| onlooker.sees(&event));
            if let Awaiting::Throw { side, die, count, purpose } = battle.awaiting() {
                let scores: Vec<u8> = (0..count).map(|_| dice.random_range(1..=die.sides())).collect();
                onlooker.sees_throw(side, die, purpose.into(), &scores);
                battle.settle(Chance::Throw(&scores), &mut events);
            } else if let Some((side, question)) = battle.question() {
                let order = skirmish::order(&battle, side, question, &mut dice);
                onlooker.sees_order(side, question, &order);
                battle.play(side, &order, &mut events);
            } else {
                break;
            }
        }
    }

    let times = |case: &str| seen.get(case).copied().unwrap_or(0);
    for case in cases {
        assert!(times(case) >= 3, "too few of \"{case}\" in {seen:#?}");
    }
    assert!(times("set aside") * 50 < times("agreed"), "{seen:#?}");
}

#[test]
fn the_umpire_agrees_with_the_full_game_too() {
    let causes = ["general lost", "flank charged", "few left", "friend broke"];
    agrees(true, &[causes, ["backed", "bystander flees", "pikes", "braced pikes"]].concat());
}

#[test]
fn the_umpire_asks_for_the_dice_that_the_game_does_and_reaches_the_same_results() {
    let cases = [
        "fight of 2",
        "fight of 3",
        "fight of 4",
        "dice divided among enemies",
        "flank or rear",
        "shieldwall",
        "shot",
        "re-roll",
        "leader falls",
        "leader captured",
        "leader carried off",
        "off the table",
        "trapped",
        "held back",
        "inspired to hold back",
        "chase falls short",
        "caught by a chase",
        "caught by charging cavalry's chase",
        "caught by a charge",
        "rallied",
        "inspired to rally",
        "army breaks",
    ];
    agrees(false, &cases);
}
