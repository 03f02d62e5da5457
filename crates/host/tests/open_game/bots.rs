//! The bots' turns, and what a platform is told.

use michaelmas_dice::Seed;
use michaelmas_game::content::Choices;
use michaelmas_host::api::Hint;
use michaelmas_host::open_game::Decision;
use michaelmas_host::{Change, Scenario};

use crate::*;

#[test]
fn bots_that_are_stopped_and_reopened_play_the_game_that_they_would_have() {
    let seats = ["captain", "captain"].map(String::from);
    let mut hosted = Hosted::start(json!({"scenario": "example-turn", "seats": seats, "seed": 5}));
    loop {
        assert_eq!(hosted.platform.kept.borrow().wake, Some(0));
        let mut orders = 0..3;
        let next = hosted.open.move_bots(&hosted.platform, || orders.next().is_some()).unwrap();
        hosted.reopen();
        if matches!(next, Next::Rest) {
            break;
        }
    }
    let scenario = Scenario::load("example-turn", &michaelmas_content::BuiltIn, &Choices::default()).unwrap();
    let mut alone = scenario.start(&seats, Seed::from_number(5), false).unwrap();
    alone.play_bots().unwrap();
    assert!(hosted.open.game().save().to_bytes() == alone.save().to_bytes());
    let changes = hosted.platform.changes.take();
    assert!(changes.len() > 3 && changes.ends_with(&[Change::BotsAwaited, Change::Ended]), "{changes:?}");
}

#[test]
fn a_searching_bots_order_is_dropped_if_its_seat_changed_hands_meanwhile() {
    for (is_handed_over, step) in [(false, 1), (true, 0)] {
        let mut hosted = Hosted::start(json!({"scenario": "example-turn", "seats": ["marshal-quick", "human"]}));
        let Next::Search(thought) = hosted.move_quick_bots() else { panic!("the marshal was not asked") };
        if is_handed_over {
            hosted.hand_over(FIRST, "human");
        }
        hosted.open.take_decision(Decision::of(thought), &hosted.platform).unwrap();
        hosted.reopen();
        assert_eq!(hosted.open.game().step(), step);
    }
}

#[test]
fn an_order_that_cannot_be_stored_is_refused_and_nobody_hears_of_it() {
    let mut hosted = Hosted::worked_turn(json!({}));
    let before = json!(hosted.reply(FIRST));
    hosted.platform.changes.take();
    hosted.platform.is_full.set(true);
    assert_eq!(refusal(hosted.send(FIRST, "activate knights", false)).0, Reason::StorageFull);
    assert_eq!(json!(hosted.reply(FIRST)), before);
    assert_eq!(hosted.platform.changes.take(), []);
}

#[test]
fn a_hint_holds_its_order_as_a_line_and_as_data() {
    let mut hosted = Hosted::start(json!({"scenario": "example-turn", "seed": 1}));
    let hint = json!(Hint::of(hosted.visit(FIRST, |visit| visit.hint()).unwrap()).unwrap());
    let verb = hint["order"].as_str().unwrap().split(' ').next().unwrap();
    assert_eq!(hint["structured"]["type"], verb, "{hint}");
    assert!(hint["why"].as_str().unwrap().ends_with('.'), "{hint}");
}
