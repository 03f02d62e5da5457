use std::ops::DerefMut;

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;

use crate::driver::*;
use crate::fixture::*;

#[test]
fn c1_a_game_lasts_at_most_six_years_of_twelve_months() {
    let mut game = start(Setup { years: 6, ..setup() });
    game.pass_until(|_| false);
    let months = game.events.iter().filter(|event| matches!(event, CampaignEvent::MonthBegan { .. }));
    assert_eq!((months.count(), game.board().date), (72, Date { year: 6, month: March }));
    assert!(Setup { years: 7, ..setup() }.check().unwrap_err().contains("one to six years"));
}

#[test]
fn c3_nothing_moves_in_april_and_nobody_is_raised_after_it() {
    let mut game = start(setup());
    game.play("raise redburg knights 50 with red1").refuses("march reds-1 middle", "C3", "nothing moves");
    game.play("end; end").refuses("raise redburg knights 50 with red2", "C3", "only at April's muster");
    assert_eq!(game.board().date.month, May);
}

#[test]
fn c4_an_army_moves_and_then_takes_one_action() {
    let mut game = host();
    game.play("marry reds-1 heiress red1").refuses("plunder reds-1", "C4", "has taken its action");
    game.turn(June, REDS).play("plunder reds-1; roll 1").refuses("march reds-1 west", "C4", "nor move");
}

#[test]
fn c4_an_attack_is_the_months_action() {
    let mut game = face_to_face(setup(), "knights 200 with red1", "knights 200 with blue1", June);
    game.battle("reds", [0, 1], "").refuses("marry reds-1 heiress red1", "C4", "has taken its action");
}

#[test]
fn c5_the_houses_play_in_a_new_order_each_month() {
    let mut game = start(setup());
    Played::deref_mut(&mut game).play("end; end; draw 1 0");
    assert_eq!(game.game.question(), Some((BLUES, Question::Turn)));
    game.refuses("as reds end", "C5", "for the Blues to decide").play("end; end");
    assert_eq!((game.board().date.month, game.game.question()), (June, Some((REDS, Question::Turn))));
}

#[test]
fn c5_armies_disband_only_when_all_have_played() {
    let mut game = host();
    game.refuses("disband reds-1", "C5", "month's end").play("end; end").refuses(
        "plunder reds-1",
        "C5",
        "play is over",
    );
    assert!(game.play("disband reds-1").army("reds-1").is_none());
    assert_eq!((game.worth(REDS), game.play("end").worth(REDS)), (82_500, 65_000));
}

#[test]
fn c5_months_with_nothing_to_decide_pass_by_themselves() {
    let mut game = start(setup());
    game.play("end; end; rest; rest");
    assert_eq!(
        (game.board().date, game.game.question()),
        (Date { year: 2, month: April }, Some((REDS, Question::Muster)))
    );
}

#[test]
fn a_resting_house_is_still_asked_when_it_can_stand_for_a_post() {
    let mut game = start(setup());
    game.play("study red1; end; end; rest; rest");
    assert_eq!((game.board().date.month, game.game.question()), (February, Some((REDS, Question::Turn))));
}
