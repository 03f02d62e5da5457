//! Taking back orders and typed rolls.

use michaelmas_content::BuiltIn;
use michaelmas_dice::Seed;
use michaelmas_game::content::Choices;
use michaelmas_game::{Awaiting, Side};
use michaelmas_host::{AnyGame, Giver, Scenario, Undo, open, read_saved, verify};

use crate::{play_on, start};

const NORMANS: Side = Side(0);

fn with_table_dice(scenario: &str) -> Box<dyn AnyGame> {
    let seats = ["human", "human"].map(str::to_owned);
    Scenario::load(scenario, &BuiltIn, &Choices::default()).unwrap().start(&seats, Seed::from_number(1), true).unwrap()
}

#[track_caller]
fn give(game: &mut dyn AnyGame, lines: &str) {
    lines.split("; ").for_each(|line| game.give_typed(line).unwrap_or_else(|refusal| panic!("{line}: {refusal}")));
}

/// Everything but the counts that only grow.
fn position(game: &dyn AnyGame) -> (String, Vec<String>, Awaiting) {
    let reply = game.reply(None, 0);
    (reply.view.get().to_owned(), reply.events.into_iter().map(|event| event.text).collect(), game.awaiting())
}

fn reopened(game: &dyn AnyGame) -> Box<dyn AnyGame> {
    open(&read_saved(&game.save().to_bytes()).unwrap()).unwrap()
}

#[test]
fn at_one_screen_a_roll_is_taken_back_after_the_other_side_is_asked() {
    let mut game = with_table_dice("example-turn");
    give(
        &mut *game,
        "activate knights; roll 6; charge knights fyrd; roll 2; activate archers; roll 3; advance archers 1; end",
    );
    while !matches!(game.awaiting(), Awaiting::Throw { .. }) {
        let line = game.reply(game.at_keyboard(), usize::MAX).legal.remove(0);
        give(&mut *game, &line);
    }
    let before = position(&*game);
    let Awaiting::Throw { count, .. } = game.awaiting() else { unreachable!() };
    give(&mut *game, &format!("roll{}", " 1".repeat(count.into())));
    let other = Some(Side(1));
    assert!(game.shared_reply(other, 0).can_undo && !game.reply(other, 0).can_undo);
    give(&mut *game, "undo");
    assert_eq!(position(&*game), before);
}

#[test]
fn every_order_of_a_long_run_is_undone_in_turn_after_reopening() {
    for scenario in ["mirror", "pay-day"] {
        let (mut game, mut positions) = (with_table_dice(scenario), Vec::new());
        for score in (1..=4).cycle().take(230) {
            let line = match game.awaiting() {
                Awaiting::Throw { count, .. } => format!("roll{}", format!(" {score}").repeat(count.into())),
                Awaiting::Decision { .. } => game.ask_bot("captain").unwrap().think().unwrap(),
                _ => break,
            };
            let before = game.copy();
            give(&mut *game, &line);
            positions.push(before);
            if scenario == "pay-day" && positions.len() > 20 && game.reply(game.at_keyboard(), usize::MAX).can_undo {
                break;
            }
        }
        let (mut game, mut undone) = (reopened(&*game), 0);
        while game.give_typed("undo").is_ok() {
            let before = positions.pop().unwrap();
            assert_eq!((game.log_length(), game.awaiting()), (before.log_length(), before.awaiting()));
            assert_eq!(game.scene_after(None, usize::MAX).get(), before.scene_after(None, usize::MAX).get());
            undone += 1;
        }
        assert!(if scenario == "mirror" { undone == 200 } else { undone > 0 }, "{scenario}: {undone}");
        verify(&game.save()).unwrap();
    }
}

#[test]
fn one_undo_takes_back_a_gesture() {
    let mut game = with_table_dice("example-turn");
    give(&mut *game, "activate knights");
    let before = position(&*game);
    give(&mut *game, "roll 6");
    game.follow_on(Giver::SharedScreen(NORMANS), "advance knights 1").unwrap();
    give(&mut *game, "undo");
    assert_eq!(position(&*game), before);
}

#[test]
fn a_turn_starts_again_and_the_one_before_it_stands() {
    let mut game = with_table_dice("example-turn");
    give(&mut *game, "activate knights; roll 6; advance knights 1; activate archers; roll 3; advance archers 1; end");
    let start_of_turn = position(&*game);
    assert!(game.give_typed("undo turn").unwrap_err().message.contains("no order has been given in this turn"));
    give(&mut *game, "activate fyrd; roll 4; advance fyrd 1; activate housecarls");
    let mut game = reopened(&*game);
    give(&mut *game, "undo turn");
    assert_eq!(position(&*game), start_of_turn);
    assert!(game.can_undo(Giver::Person(NORMANS), Undo::Order));
}

#[test]
fn a_turn_goes_back_only_as_far_as_the_engines_dice() {
    let mut game = start("example-turn", &["human", "human"], 1);
    give(&mut *game, "activate knights");
    let after_the_die = position(&*game);
    let line = game.reply(Some(NORMANS), 0).legal.into_iter().find(|line| line.starts_with("advance")).unwrap();
    give(&mut *game, &format!("{line}; undo turn"));
    assert_eq!(position(&*game), after_the_die);
    assert!(game.give_typed("undo").is_err());
}

#[test]
fn a_house_starts_its_own_muster_again_and_not_its_rivals() {
    let mut game = start("pay-day", &["human", "human"], 1);
    give(&mut *game, "end");
    let start_of_muster = position(&*game);
    let line = game.ask_bot("captain").unwrap().think().unwrap();
    give(&mut *game, &line);
    let next = game.ask_bot("captain").unwrap().think().unwrap();
    give(&mut *game, &format!("{next}; undo turn"));
    assert_eq!(position(&*game), start_of_muster);
}

#[test]
fn nobody_undoes_an_ending_that_has_shown_him_the_seed() {
    let mut game = start("example-turn", &["human", "human"], 1);
    game.give(Giver::Person(NORMANS), "resign").unwrap();
    assert!(game.reply(Some(NORMANS), 0).result.unwrap().seed.is_some());
    assert!(game.give(Giver::Person(NORMANS), "undo").is_err());
}

#[test]
fn a_seats_copy_keeps_nothing_for_undo() {
    let mut game = start("pay-day", &["human", "human"], 1);
    play_on(&mut *game, 1);
    give(&mut *game, "end");
    assert!(game.save().latest.get().contains("\"undo\":"));
    assert!(!game.save_for(Some(Side(0))).latest.get().contains("\"undo\":"));
}
