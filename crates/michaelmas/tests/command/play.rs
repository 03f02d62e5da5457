use serde_json::{Value, json};

use crate::{AT_THE_TABLE, Folder, WORKED_TURN, assert_says};

fn replies(orders: impl Into<Vec<u8>>) -> Vec<Value> {
    Folder::new().pipe(&format!("{AT_THE_TABLE} --json"), orders).replies()
}

fn unit<'a>(reply: &'a Value, id: &str) -> &'a Value {
    reply["view"]["units"].as_array().unwrap().iter().find(|unit| unit["id"] == id).unwrap()
}

#[test]
fn the_worked_turn_gives_every_result_in_its_table() {
    let replies = replies(WORKED_TURN);
    assert_eq!(replies.len(), 25);
    assert!(replies.iter().all(|reply| reply["error"].is_null()));
    let roll = |side, count, sides, purpose| json!({"kind": "roll", "side": side, "count": count, "sides": sides, "purpose": purpose});
    for (after, awaiting) in [
        (1, roll("normans", 1, 10, "discipline")),
        (3, roll("normans", 1, 4, "charge")),
        (7, roll("normans", 2, 6, "attack")),
        (8, roll("saxons", 2, 6, "armour")),
        (11, json!({"kind": "split", "side": "normans", "count": 4})),
        (12, roll("normans", 4, 8, "attack")),
        (13, json!({"kind": "reroll", "side": "normans", "count": 2})),
        (15, roll("saxons", 2, 4, "armour")),
        (16, roll("saxons", 4, 4, "attack")),
        (17, roll("normans", 3, 8, "armour")),
        (20, roll("saxons", 1, 4, "morale")),
        (21, roll("saxons", 1, 4, "flight")),
        (22, json!({"kind": "chase", "side": "normans"})),
        (23, roll("normans", 1, 10, "restraint")),
        (24, json!({"kind": "order", "side": "saxons"})),
    ] {
        assert_eq!(replies[after]["awaiting"], awaiting, "after order {after}");
    }
    let state = |id| ["bases", "wounds", "fleeing"].map(|field| unit(&replies[24], id)[field].clone());
    assert_eq!(state("fyrd"), [json!(3), json!(1), json!(true)]);
    assert_eq!(state("housecarls"), [json!(4), json!(1), json!(false)]);
    assert_eq!(state("knights"), [json!(3), json!(0), json!(false)]);
}

#[test]
fn a_refused_order_gives_its_reason_and_changes_nothing() {
    let long = "x".repeat(100_000);
    let bad: [(&[u8], &str); 6] = [
        (b"roll 11", "a D10 shows 1 to 10"),
        (b"roll 1 2", "give 1 score, not 2"),
        (b"rol 3", "did you mean \"roll\"?"),
        (b"charge knigts fyrd", "did you mean \"knights\"?"),
        (b"\xff\xfe\0", "there is no order"),
        (long.as_bytes(), "at most 2000 bytes"),
    ];
    let replies = replies(
        [b"activate knights".as_slice()].into_iter().chain(bad.map(|it| it.0)).collect::<Vec<_>>().join(&b'\n'),
    );
    for (reply, (_, reason)) in replies[2..].iter().zip(bad) {
        assert_says(reply["error"]["message"].as_str().unwrap(), reason);
        assert_eq!((&reply["view"], &reply["step"], &reply["events"]), (&replies[1]["view"], &json!(1), &json!([])));
    }
    assert_eq!(replies.len(), 2 + bad.len());
}

#[test]
fn typed_dice_can_be_taken_back_but_the_engines_cannot() {
    let typed = replies("activate knights\nroll 6\ncharge knights fyrd\nroll 2\nundo\nundo\n");
    assert_eq!((&typed[6]["view"], &typed[6]["step"]), (&typed[2]["view"], &json!(6)));
    let seeded = Folder::new().pipe("play example-turn --seed 1 --json", "activate knights\nundo\n").replies();
    assert_says(seeded[2]["error"]["message"].as_str().unwrap(), "seal");
}

#[test]
fn another_person_at_the_screen_may_resign_at_any_time() {
    let last = replies("as saxons resign\n").pop().unwrap();
    assert_eq!((&last["awaiting"], &last["result"]["winner"]), (&Value::Null, &json!("normans")));
}

#[test]
fn a_person_sees_the_board_the_question_and_every_die() {
    insta::assert_snapshot!(Folder::new().pipe(AT_THE_TABLE, WORKED_TURN).ok());
}

#[test]
fn the_terminal_answers_questions_without_moving_the_game() {
    let out = Folder::new().pipe("play example-turn --seed 1", "help\nhelp charge\nhint\nlegal\nboard\nhlep\n").ok();
    for words in ["charge UNIT", "The marshal would play: ", "activate archers", "did you mean \"help\"?"] {
        assert_says(&out, words);
    }
}

#[test]
fn a_script_is_warned_of_a_pin_or_a_lost_year_and_is_not_asked() {
    let orders = "activate knights\nroll 6\nadvance knights\n";
    let out = Folder::new().pipe(&format!("{AT_THE_TABLE} --option full"), orders).ok();
    assert_says(&out, "> advance knights\n! The knights are pinned by");
    assert!(!Folder::new().pipe(AT_THE_TABLE, orders).ok().contains("\n! "));
    let out = Folder::new().pipe("play interregnum --seed 1", "end\n").ok();
    assert_says(&out, "> end\n! ");
    assert!(!out.contains("Not done"));
}

#[test]
fn the_map_and_the_calendar_are_drawn_for_a_campaign() {
    let out = Folder::new().pipe("play pay-day --seed 1", "").ok();
    assert_says(&out, "[APR] May Jun Jul Aug  |  win or pay: Sep Oct Nov");
    assert_says(&out, "~ river");
}

#[test]
fn the_captain_plays_the_neutrals_for_people_at_a_terminal_and_for_a_program() {
    let folder = Folder::new();
    folder.write("feud.toml", include_str!("../feud.toml"));
    let play = "play feud.toml --option full --seats human,hoarder --seed 1";
    let orders = "raise meissen knights 100 with henry\nend\nfeud wettins-1 meissen\nmethod fight\nready\n";
    let replies = folder.pipe(&format!("{play} --json --save game.json"), orders).replies();
    let last = replies.last().unwrap();
    assert!(replies.iter().all(|reply| reply["error"].is_null()), "{replies:?}");
    assert_eq!((&last["awaiting"]["side"], &last["awaiting"]["kind"]), (&json!("wettins"), &json!("order")));
    let legal = last["legal"].to_string();
    assert!(legal.contains("activate wettins") && !legal.contains("challengers"), "{legal}");
    folder.run("verify game.json").ok();
    assert_says(folder.pipe(play, orders).ok(), "how shall the battle with the Challengers be fought?");
}

#[test]
fn a_years_chronicle_is_printed_once_as_it_ends_and_again_when_asked_for() {
    let orders = "chronicle\nend\nrest\nchronicle 1247\nchronicle 1300\n";
    let out = Folder::new().pipe("play thuringian-war --seats human,hoarder --seed 1", orders).ok();
    assert_says(&out, "> chronicle\nThe chronicle is written when a year ends");
    assert_eq!(out.matches("The chronicle of 1247: The quiet year").count(), 1, "{out}");
    assert!(out.find("The chronicle of 1247") < out.find("April 1248"), "{out}");
    assert_says(&out, "> chronicle 1247\n1247: The quiet year\n\nIn this year no house drew the sword");
    assert_says(&out, "Refused: there is no year \"1300\" in the chronicle, which has only 1247");
}
