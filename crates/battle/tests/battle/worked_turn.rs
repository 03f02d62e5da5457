use michaelmas_battle::Battle;
use michaelmas_game::testing::Script;

use crate::support::{Played, built_in_with};

/// Each line of the worked turn, after what is awaited before it.
const WORKED_TURN: [(&str, &str); 23] = [
    ("normans order", "activate knights"),
    ("normans 1 D10 discipline", "roll 6"),
    ("normans order", "charge knights fyrd"),
    ("normans 1 D4 charge", "roll 2"),
    ("normans order", "activate archers"),
    ("normans 1 D6 discipline", "roll 3"),
    ("normans order", "shoot archers housecarls"),
    ("normans 2 D6 attack", "roll 3 6"),
    ("saxons 2 D6 armour", "roll 4 3"),
    ("normans order", "join norman-noble knights"),
    ("normans order", "end"),
    ("normans split 4", "split 2 2"),
    ("normans 4 D8 attack", "roll 1 3 4 7"),
    ("normans reroll 2", "reroll 1"),
    ("normans 1 D8 reroll", "roll 6"),
    ("saxons 2 D4 armour", "roll 1 4"),
    ("saxons 4 D4 attack", "roll 1 3 4 4"),
    ("normans 3 D8 armour", "roll 2 5 8"),
    ("normans reroll 2", "reroll 2"),
    ("normans 1 D8 reroll", "roll 3"),
    ("saxons 1 D4 morale", "roll 3"),
    ("saxons 1 D4 flight", "roll 2"),
    ("normans chase", "hold"),
];

fn worked_turn(options: &[&str]) -> String {
    let mut script = Script::<Battle>::new(built_in_with("example-turn", options, 0));
    for (asked, line) in WORKED_TURN.into_iter().chain([("normans 1 D10 restraint", "roll 7")]) {
        assert_eq!(script.awaited(), asked, "before \"{line}\"");
        script.play(line);
    }
    assert_eq!(script.awaited(), "saxons order");
    script.log()
}

#[test]
fn the_worked_turn_asks_each_question_and_gives_each_result() {
    insta::assert_snapshot!("worked-turn", worked_turn(&[]));
}

#[test]
fn the_worked_turn_is_word_for_word_the_same_in_the_full_game() {
    assert_eq!(worked_turn(&["full"]), worked_turn(&[]));
}
