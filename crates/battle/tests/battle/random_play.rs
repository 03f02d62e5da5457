use michaelmas_battle::Battle;
use michaelmas_game::testing::harness::random_game;

use crate::support::built_in;

#[test]
fn random_play_of_the_worked_turns_table_keeps_every_promise() {
    for seed in 0..4 {
        random_game::<Battle>(built_in("example-turn", seed), seed);
    }
}

#[test]
fn random_play_of_mirror_keeps_every_promise() {
    random_game::<Battle>(built_in("mirror", 0), 1);
}

#[test]
fn random_play_of_crowded_tables_keeps_every_promise() {
    for seed in 0..4 {
        random_game::<Battle>(crate::crowds::crowd(seed).into(), seed);
    }
}

#[test]
fn random_play_of_the_full_game_keeps_every_promise() {
    for seed in 0..4 {
        let mut setup = crate::crowds::crowd(seed);
        setup.rules = setup.rules.for_game(true);
        random_game::<Battle>(setup.into(), seed);
    }
}
