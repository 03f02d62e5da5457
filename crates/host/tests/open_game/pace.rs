use super::*;

fn by_the_day(scenario: &str, seats: [&str; 2], seed: u64) -> Hosted {
    Hosted::start(json!({"scenario": scenario, "seats": seats, "options": ["full"], "seed": seed, "by_the_day": true}))
}

/// Plays to the end, and gives the view at each call of another person.
fn calls(hosted: &mut Hosted) -> Vec<Value> {
    let (mut calls, mut last) = (Vec::new(), None);
    while let (Next::Rest, Some(turn)) = (hosted.move_quick_bots(), hosted.open.seating().turn) {
        if last.replace(turn.began) != Some(turn.began) {
            calls.push(json!(hosted.open.game().reply(None, usize::MAX).view));
        }
        let line = hosted.open.game().ask_bot("captain").unwrap().think().unwrap();
        hosted.order(Role::Seat(turn.side), &line);
    }
    assert!(hosted.open.game().outcome().is_some());
    calls
}

#[test]
fn a_round_of_a_battle_calls_each_person_once_where_live_play_calls_him_more_often() {
    let most_in_a_round =
        |calls: Vec<Value>| calls.chunk_by(|one, other| one["round"] == other["round"]).map(<[_]>::len).max();
    let mut live = by_the_day("example-turn", ["human", "human"], 1);
    live.visit(Role::Host, |visit| visit.set_pace(read(json!({"by_the_day": false})))).unwrap();
    assert!(most_in_a_round(calls(&mut live)) > Some(2));
    assert_eq!(most_in_a_round(calls(&mut by_the_day("example-turn", ["human", "human"], 1))), Some(2));
    assert_eq!(most_in_a_round(calls(&mut by_the_day("example-turn", ["captain", "human"], 1))), Some(1));
}

#[test]
fn a_month_with_no_battle_or_bargain_calls_each_person_once_in_the_mean() {
    let (mut calls_made, mut months) = (0, 0);
    for seed in 1..=3 {
        let mut hosted = by_the_day("thuringian-war", ["human", "human"], seed);
        let calls = calls(&mut hosted);
        let log = json!(hosted.open.game().log(None, 0..usize::MAX));
        for month in log.as_array().unwrap().chunk_by(|_, next| next["type"] != "month-began") {
            let is_of = |kinds: &[&str]| month.iter().any(|event| kinds.iter().any(|kind| event["type"] == *kind));
            if month[0]["type"] == "month-began" && !is_of(&["army-attacked", "battle-joined", "envoy-sent"]) {
                let is_then = |view: &&Value| ["year", "month"].iter().all(|it| view[it] == month[0]["date"][it]);
                (calls_made, months) = (calls_made + calls.iter().filter(is_then).count(), months + 1);
            }
        }
    }
    println!("{calls_made} calls in {months} months");
    assert!(months > 40 && (months / 2..=2 * months).contains(&calls_made), "{calls_made} calls in {months} months");
}

#[test]
fn people_answer_a_months_end_side_by_side_and_neither_makes_the_others_order_stale() {
    let mut hosted = by_the_day("pay-day", ["human", "human"], 1);
    for muster in [true, false, true, false] {
        let role = Role::Seat(hosted.open.seating().turn.unwrap().side);
        let raise = hosted.reply(role).reply.legal.into_iter().find(|line| muster && line.starts_with("raise "));
        hosted.order(role, raise.as_deref().unwrap_or("end"));
    }
    while hosted.open.game().also_awaited().is_empty() {
        hosted.order(Role::Seat(hosted.open.seating().turn.unwrap().side), "pass");
    }
    let (turn, step) = (hosted.open.seating().turn.unwrap(), hosted.open.game().step());
    let (first, second) = (Role::Seat(turn.side), Role::Seat(hosted.open.game().also_awaited()[0]));
    let before = hosted.reply(second);
    assert!(before.your_turn && before.reply.legal.contains(&"end".to_owned()));
    assert_eq!(hosted.visit(second, |visit| visit.hint()).unwrap().side, hosted.open.game().also_awaited()[0]);

    let end = |hosted: &mut Hosted, role| {
        let order = NewOrder { order: "end".into(), step, follows: false };
        hosted.visit(role, |visit| visit.order(&order, LogPlace::default()))
    };
    assert!(!end(&mut hosted, second).unwrap().your_turn);
    assert_eq!(refusal(end(&mut hosted, second)).0, Reason::Stale);
    hosted.reopen();
    assert_eq!(hosted.open.seating().turn, Some(turn));
    assert_ne!(json!(end(&mut hosted, first).unwrap().reply.view)["month"], json!(before.reply.view)["month"]);
}

#[test]
fn the_pace_is_the_hosts_to_set_is_kept_and_does_not_go_with_table_dice() {
    let mut hosted = by_the_day("example-turn", ["human", "human"], 1);
    hosted.reopen();
    assert!(hosted.reply(SECOND).by_the_day);
    assert!(hosted.visit(SECOND, |visit| visit.set_pace(read(json!({"by_the_day": false})))).is_err());
    let refused =
        Hosted::worked_turn(json!({})).visit(Role::Host, |visit| visit.set_pace(read(json!({"by_the_day": true}))));
    assert!(refusal(refused).1.contains("table dice"));
}
