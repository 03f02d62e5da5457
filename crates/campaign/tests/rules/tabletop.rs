use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

fn on_the_tabletop() -> Played {
    let mut game = face_to_face(setup(), &format!("{HOST} with red1"), &format!("{HOST} with blue1"), October);
    game.take_to_tabletop();
    game
}

#[test]
fn the_tabletop_takes_both_houses() {
    let mut game = face_to_face(setup(), "knights 100 with red1", "knights 100 with blue1", June);
    game.play("attack reds-1 blues-1; pass; method tabletop; pass").refuses("method tabletop", "C19", "declined");
    assert_eq!(game.legal(REDS), ["method fight", "method captain"]);
}

#[test]
fn the_scene_gives_the_order_of_battle_and_the_ground() {
    let scene = on_the_tabletop().scene(None);
    let bases = |unit: &serde_json::Value| unit["bases"].as_u64().unwrap();
    for force in scene["engagement"]["forces"].as_array().unwrap() {
        assert_eq!(force["units"].as_array().unwrap().iter().map(bases).sum::<u64>(), 14);
    }
    assert_eq!(scene["engagement"]["forces"][1]["leaders"], json!(["blue1"]));
    assert!(scene["battle"]["ground"].is_array());
}

#[test]
fn an_impossible_result_is_refused() {
    let mut game = on_the_tabletop();
    let unit = game.scene(None)["engagement"]["forces"][0]["units"][0]["id"].as_str().unwrap().to_owned();
    let lines = [
        (format!("result reds {unit} 9"), "C19", "cannot lose 9"),
        (format!("result reds {unit} 1 {unit} 1"), "C19", "given twice"),
        (game.result_line("reds", [8, 0]), "B30", "so the Blues have won"),
        (game.result_line("draw", [0, 8]), "B30", "so the Reds have won"),
        (game.result_line("reds", [8, 8]), "B30", "it is a draw"),
        (game.result_line("blues", [14, 0]) + &format!(" fled {unit}"), "C19", "both be destroyed and flee"),
        ("result reds dead blue1".into(), "B15", "lost no base"),
        (game.result_line("reds", [0, 1]) + " dead blue1 captured blue1", "C19", "two fates"),
        ("result reds dead blue2".into(), "", "did you mean \"blue1\""),
    ];
    for (line, rule, reason) in lines {
        game.refuses(&line, rule, reason);
    }
}

#[test]
fn a_result_is_previewed_as_men_lost_and_money_owed_and_applied_only_when_confirmed() {
    let mut game = on_the_tabletop();
    let line = game.result_line("reds", [1, 10]);
    let preview = game.query(BLUES, json!({"type": "result", "order": line}))["sides"].clone();
    assert_eq!(
        [&preview[0]["owes"], &preview[1]["owes"]],
        [&json!({"pay": 0, "fee": 0}), &json!({"pay": 17_500, "fee": 17_500})]
    );
    assert!(preview[1]["text"].as_str().unwrap().contains("demoralised"));
    assert_eq!(game.play(&line).army("reds-1").unwrap().lost, Troops::NONE);
    assert!(game.prompt(BLUES).contains("accept a win for the Reds ("));
    assert_eq!(json!(game.play("accept").army("reds-1").unwrap().lost), preview[0]["lost"]);
}

#[test]
fn a_disputed_result_is_entered_again_or_the_battle_is_fought_here() {
    let mut game = on_the_tabletop();
    assert_eq!(game.play("result reds; pass").game.question(), Some((BLUES, Question::Result)));
    game.play("result blues; pass; pass; method fight; method fight");
    assert_eq!(game.game.question(), Some((REDS, Question::Battle)));
}
