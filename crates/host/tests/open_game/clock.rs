//! The time for a turn.

use michaelmas_host::Change;

use crate::*;

fn timed() -> Hosted {
    Hosted::worked_turn(json!({"turn_seconds": 60}))
}

/// Plays until the turn passes from the Normans.
fn end_turn(hosted: &mut Hosted) {
    while hosted.reply(FIRST).your_turn {
        hosted.play_one();
    }
}

#[test]
fn the_clock_runs_on_while_the_same_person_is_awaited() {
    let mut hosted = timed();
    hosted.platform.now.set(30);
    let reply = hosted.order(FIRST, "activate knights");
    assert_eq!((reply.deadline, reply.seconds_left), (Some(61), Some(31)));
    end_turn(&mut hosted);
    assert_eq!(hosted.reply(SECOND).deadline, Some(91));
    assert_eq!(hosted.platform.changes.borrow().last(), Some(&Change::PersonAwaited));
    assert_eq!(hosted.order(SECOND, "resign").seconds_left, None);
}

#[test]
fn the_clock_runs_on_when_the_end_of_a_turn_is_undone() {
    let mut hosted = timed();
    hosted.platform.now.set(30);
    end_turn(&mut hosted);
    hosted.platform.now.set(40);
    hosted.reopen();
    assert_eq!(hosted.order(FIRST, "undo").deadline, Some(61));
    assert_eq!(hosted.platform.kept.borrow().wake, Some(61));
    assert_eq!(hosted.order(FIRST, "undo").deadline, Some(61));
}

#[test]
fn the_clock_runs_on_when_a_bots_answer_is_undone_too() {
    let mut hosted = Hosted::worked_turn(json!({"turn_seconds": 60, "seats": ["human", "captain"]}));
    hosted.platform.now.set(30);
    end_turn(&mut hosted);
    hosted.move_quick_bots();
    assert_eq!(hosted.reply(FIRST).deadline, Some(91));
    assert_eq!(hosted.order(FIRST, "undo").deadline, Some(61));
}

#[test]
fn a_turn_whose_time_is_up_cannot_be_had_back() {
    let mut hosted = timed();
    hosted.platform.now.set(30);
    end_turn(&mut hosted);
    hosted.platform.now.set(70);
    let before = json!(hosted.reply(SECOND));
    assert!(refusal(hosted.send(FIRST, "undo", false)).1.contains("has run out"));
    assert_eq!(json!(hosted.reply(SECOND)), before);
}

#[test]
fn the_captain_moves_at_the_deadline_and_not_before() {
    let mut hosted = timed();
    hosted.platform.now.set(60);
    hosted.move_quick_bots();
    assert_eq!(hosted.open.game().step(), 0);
    hosted.platform.now.set(61);
    hosted.move_quick_bots();
    assert!(hosted.reply(SECOND).your_turn);
    assert_eq!(hosted.heard(SECOND), ["Time ran out for the Normans, so the captain moves for them."]);
}

#[test]
fn time_in_which_the_platform_was_away_does_not_lose_a_turn() {
    let mut hosted = timed();
    hosted.platform.now.set(5000);
    hosted.platform.started.set(5_000_000);
    hosted.reopen();
    assert_eq!(hosted.reply(FIRST).seconds_left, Some(60));
}

#[test]
fn no_clock_runs_while_a_battle_is_fought_with_miniatures() {
    let new = json!({"scenario": "pay-day", "seats": ["human", "human"], "turn_seconds": 60, "seed": 1});
    let mut hosted = Hosted::start(new);
    let kind = |hosted: &mut Hosted| json!(hosted.reply(FIRST).reply.awaiting)["kind"].clone();
    let awaited = |hosted: &Hosted| Role::Seat(hosted.open.seating().turn.unwrap().side);
    while kind(&mut hosted) != "method" {
        let role = awaited(&hosted);
        let attack = hosted.reply(role).reply.legal.into_iter().find(|line| line.starts_with("attack"));
        match attack.or_else(|| (kind(&mut hosted) == "withdraw").then(|| "pass".into())) {
            Some(line) => hosted.order(role, &line),
            None => hosted.play_one(),
        };
    }
    let attacker = awaited(&hosted);
    assert!(hosted.order(attacker, "method tabletop").deadline.is_some());
    let defender = awaited(&hosted);
    assert_eq!(hosted.order(defender, "accept").deadline, None);

    hosted.platform.now.set(4 * 3600);
    hosted.platform.started.set(1000);
    hosted.reopen();
    hosted.move_quick_bots();
    assert_eq!((kind(&mut hosted), hosted.platform.kept.borrow().wake), (json!("result"), None));
    assert_eq!(hosted.order(attacker, "result draw").deadline, None);
    assert_eq!(hosted.order(defender, "accept").seconds_left, Some(61));
}
