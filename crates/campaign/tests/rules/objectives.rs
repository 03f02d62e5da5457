//! C41: armies that go on by themselves, and months in which nobody is asked.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::{Awaiting, Game};

use crate::driver::*;
use crate::fixture::*;

/// `reds-1` has been sent at the muster, and the blues have mustered as given.
fn sent(place: &str, blues: &str) -> Played {
    let mut game = start(war());
    game.play(&format!("raise redburg {HOST} with red1; send reds-1 {place}; end; {blues}"));
    game
}

/// The month in which the reds are next needed, and for what: no question is a throw.
fn needed(game: &mut Played) -> (Month, Option<Question>) {
    game.pass_until(|game| game.game.awaiting().side() == Some(REDS));
    (game.board().date.month, game.question().map(|(_, question)| question))
}

fn is_sent(game: &Played) -> bool {
    game.army("reds-1").unwrap().objective.is_some()
}

#[test]
fn c41_an_army_that_is_sent_marches_and_besieges_unasked_until_it_has_its_success() {
    let mut game = sent("blueburg", "");
    assert_eq!((needed(&mut game), game.area_of("reds-1")), ((June, None), "east"));
    assert_eq!(needed(game.play("roll 6")), (July, None));
    assert_eq!(needed(game.play("roll 2")), (July, Some(Question::MonthEnd)));
    assert!(game.holder("blueburg") == Some(REDS) && !is_sent(&game));
}

#[test]
fn c41_an_army_that_is_sent_to_an_area_asks_again_once_it_is_there() {
    let mut game = sent("east", "");
    assert_eq!((needed(&mut game), game.area_of("reds-1")), ((July, Some(Question::Turn)), "east"));
    let mut game = sent("area isle", "");
    assert_eq!((needed(&mut game), game.area_of("reds-1")), ((June, Some(Question::Turn)), "isle"));
}

#[test]
fn c41_in_a_turn_it_sets_out_at_once() {
    let mut game = start(war());
    game.play(&format!("raise redburg {HOST} with red1")).turn(May, REDS).refuses("send reds-1 west", "C17", "");
    assert_eq!(game.play("send reds-1 market").area_of("reds-1"), "middle");
    assert!(matches!(game.play("end").game.awaiting(), Awaiting::Throw { side: REDS, .. }));
}

#[test]
fn c41_it_stops_at_a_neutral_crossing_and_keeps_its_objective_while_it_tries_it() {
    let mut game = sent("north", "");
    assert_eq!(needed(&mut game), (June, Some(Question::Turn)));
    assert_eq!((needed(game.play("end")), game.area_of("reds-1")), ((July, Some(Question::Turn)), "middle"));
    assert!(is_sent(game.play("march reds-1 north; roll 1")));
}

#[test]
fn c41_its_house_is_asked_when_an_enemy_is_within_one_area_and_after_august() {
    assert_eq!(needed(&mut sent("blueburg", "raise blueburg knights 51 with blue1")), (June, Some(Question::Turn)));
    assert_eq!(needed(&mut sent("blueburg", "raise blueburg knights 50 with blue1")), (June, None));
    let mut game = sent("citadel", "");
    for (month, score) in [(May, 2), (June, 1), (July, 1), (August, 2)] {
        assert_eq!(needed(&mut game), (month, None));
        game.play(&format!("roll {score}"));
    }
    assert_eq!(needed(&mut game), (August, Some(Question::MonthEnd)));
    assert_eq!(needed(game.play("end")), (September, Some(Question::Turn)));
}

#[test]
fn c41_it_gives_up_at_another_order_when_it_falls_back_or_when_its_target_is_closed() {
    for (lines, is_kept) in [
        ("march reds-1 east; pass", true),
        ("march reds-1 west", false),
        ("marry reds-1 heiress red1", false),
        ("halt reds-1", false),
        ("truce blues; accept; end", false),
        ("march reds-1 east; accept; withdraw; roll 6", false),
    ] {
        let mut game = sent("blueburg", "raise blueburg knights 100 with blue1");
        assert_eq!(is_sent(game.turn(June, REDS).play(lines)), is_kept, "{lines}");
    }
}

#[test]
fn c41_no_army_is_sent_where_its_way_is_closed() {
    let mut game = in_the_middle(war(), &format!("{HOST} with red1"));
    game.refuses("send reds-1 south", "C17", "no leave").refuses("halt reds-1", "C41", "not been sent");
    game.play("as blues standing leave reds yes; send reds-1 south; as blues standing leave reds no; end");
    assert!(!is_sent(&game));
}

#[test]
fn c41_before_august_an_army_is_disbanded_in_its_turn_and_the_months_end_is_not_asked() {
    let mut game = in_the_middle(war(), &format!("{HOST} with red1"));
    assert_eq!(needed(game.play("end")), (June, Some(Question::Turn)));
    game.play("disband reds-1").next_month();
    assert_eq!(game.rows("reds-1", June), ["pay 0 disbanded", "fee -17500 disbanded"]);
    let mut game = in_the_middle(war(), &format!("{HOST} with red1"));
    game.turn(August, REDS).refusal("disband reds-1");
    assert_eq!(needed(game.play("end")), (August, Some(Question::MonthEnd)));
}
