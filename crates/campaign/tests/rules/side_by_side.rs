//! C41: houses that answer a month's end side by side.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::{Game, View};

use crate::driver::*;
use crate::fixture::*;

/// The reds are asked first, the blues have two armies, and the greens none.
fn at_augusts_end(setup: Setup) -> Played {
    let mut game = start(setup);
    game.play(&format!("raise redburg {HOST} with red1; end"));
    game.play("raise blueburg knights 100 with blue1; raise blueburg knights 60 with blue2").month_end(August, REDS);
    game
}

#[test]
fn c41_a_months_end_comes_out_the_same_whichever_house_answers_first() {
    let mut in_order = at_augusts_end(war());
    in_order.play("disband reds-1; end; disband blues-2; end");
    let mut early = at_augusts_end(war());
    early.play("as blues disband blues-2; disband reds-1; as blues end");
    assert_eq!((early.question(), early.game.also_awaited()), (Some((REDS, Question::MonthEnd)), vec![]));
    early.refuses("as blues disband blues-1", "C5", "for the Reds").play("end");
    assert_eq!((early.board().date.month, early.question()), (September, in_order.question()));
    for house in [REDS, BLUES] {
        assert_eq!(early.board()[house], in_order.board()[house]);
    }
    assert_eq!(early.board().armies, in_order.board().armies);
}

#[test]
fn c41_each_house_that_may_answer_is_asked_and_the_rest_are_told_who_decides() {
    let game = at_augusts_end(war());
    let prompt = |viewer| game.game.view(viewer).prompt();
    assert_eq!(game.game.also_awaited(), [BLUES]);
    assert!(prompt(Some(BLUES)).contains("Keep your armies, or disband them?"), "{}", prompt(Some(BLUES)));
    assert!(prompt(None).contains("The Reds and the Blues are deciding"), "{}", prompt(None));
}

#[test]
fn c5_a_turn_is_waited_for_and_in_the_basic_game_so_is_a_months_end() {
    at_augusts_end(setup()).refuses("as blues disband blues-2", "C5", "for the Reds");
    at_augusts_end(war()).turn(September, REDS).refuses("as blues end", "C5", "for the Reds");
}
