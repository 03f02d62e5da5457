use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

#[test]
fn the_scene_has_the_fields_that_other_programs_rely_on() {
    let scene = start(empire()).scene(Some(REDS));
    assert_eq!(json!([scene["year"], scene["month"], scene["battle"]]), json!([1, "april", null]));
    let house = &scene["houses"][0];
    assert_eq!(
        json!([house["id"], house["treasury"], house["debt"], house["task"]]),
        json!(["reds", 100_000, 0, "crown"])
    );
}

#[test]
fn an_armys_choices_give_the_cost_the_chance_or_the_reason() {
    let mut game = host();
    let answer = game.turn(June, REDS).query(REDS, json!({"type": "choices", "army": "reds-1"}));
    let choices = answer["choices"].as_array().unwrap();
    let choice = |order: &str| choices.iter().find(|choice| choice["order"] == order).unwrap();
    let crossing = choice("march reds-1 north 2000");
    assert_eq!(json!([crossing["cost"], crossing["chance"]]), json!([2000, {"numerator": 5, "denominator": 6}]));
    assert_eq!(
        ["march reds-1 south", "storm reds-1 aachen"].map(|order| &choice(order)["refusal"]["rule"]),
        ["C17", "C22"]
    );
    let allowed =
        choices.iter().filter(|choice| choice["refusal"].is_null()).map(|choice| choice["order"].as_str().unwrap());
    assert!(allowed.eq(game.legal(REDS).iter().filter(|line| line.contains("reds-1"))));
}

#[test]
fn a_muster_is_previewed_with_running_totals() {
    let preview = |troops| {
        start(setup()).query(REDS, json!({"type": "muster", "army": null, "troops": troops}))["muster"].clone()
    };
    let muster = preview(json!({"knights": 200, "pikemen": 1500}));
    assert_eq!(
        json!([muster["rate"], muster["treasury_after"], muster["left"]["mercenaries"]]),
        json!([17_500, 82_500, 500])
    );
    assert_eq!(
        muster["dues"][5],
        json!({"month": "september", "stays": {"pay": 17_500, "fee": 0}, "disbands": {"pay": 17_500, "fee": 17_500}, "with_success": 0,
            "if_stays": 17_500, "if_disbands": 35_000, "owes": 17_500,
            "text": "September: 17,500 marks if it stays and 35,000 marks if it disbands; nothing after a military success."})
    );
    assert_eq!(preview(json!({"knights": 301}))["refusal"]["rule"], "C14");
}

#[test]
fn typed_questions_are_answered_in_words() {
    let game = in_the_middle(empire(), &format!("{HOST} with red1"));
    let answers = [
        ("armies", "reds-1 in middle, with red1: 200 knights and 1,500 pikemen. Rate 17,500."),
        ("dues", "September     17,500    35,000"),
        ("choices red1", "storm reds-1 market"),
        ("preview storm reds-1 market", "17% (1/6)"),
        ("plan reds-1 blueburg", "Blueburg"),
        ("family blues", "bluea: Bluea, princess; at home"),
        ("opportunities", "heiress: Heiress, a marriage at Keep in middle."),
        ("houses", "Fiefs: redburg and redport."),
        ("electors", "blueburg: the lord of blueburg, seated at blueburg, votes for the Blues."),
        ("task", "Your task is to have one of the family elected"),
        ("where keep", "north (over the Rhine at bridge)"),
        ("where kepe", "did you mean \"keep\"?"),
        ("armies now", "one word too many"),
        ("units", "none is being fought"),
    ];
    for (question, answer) in answers {
        assert!(game.consult(REDS, question).contains(answer), "{question}: {}", game.consult(REDS, question));
    }
}

#[test]
fn a_misspelt_or_malformed_order_is_refused_with_the_cause() {
    let mut game = start(setup());
    let lines = [
        ("rasie redburg", "did you mean \"raise\"?"),
        ("raise redbrug knights 10 with red1", "did you mean \"redburg\"?"),
        ("raise redburg knigts 10 with red1", "did you mean \"knights\"?"),
        ("raise redburg pikemen 1.50 with red1", "not a whole number"),
        ("raise redburg knights -5 with red1", "below 0"),
        ("raise redburg knights 2000000000 with red1", "more than 1,000,000"),
        ("raise redburg knights 5 knights 5 with red1", "given twice"),
        ("raise redburg knights 5 with red1 red1", "named twice"),
        ("raise redburg knights 5 with", "the person is missing"),
        ("give blues 99999999999999999999", "out of range"),
        ("standing battles sometimes", "choose from ask, fight, captain"),
        ("accept", "raise armies, then \"end\""),
    ];
    for (line, reason) in lines {
        game.refuses(line, "", reason);
    }
    game.refuses("charge knights fyrd", "C19", "not fighting one").play("  RAISE  Redburg KNIGHTS 10 With RED1 # go");
}

#[test]
fn a_rules_file_with_an_unplayable_number_is_refused_with_the_line() {
    use michaelmas_game::content::{Kind, Shelf, Source};
    let text = michaelmas_content::BuiltIn
        .fetch(Kind::Rules, "campaign", None)
        .unwrap()
        .text
        .replace("knights-a-base = 25", "knights-a-base = 0");
    let line = text.lines().position(|line| line.starts_with("knights-a-base")).unwrap() + 1;
    let faults = Rules::read(&Source::new("rules.toml", &text)).unwrap_err().to_string();
    assert!(faults.starts_with(&format!("rules.toml:{line}: \"knights-a-base\" in [war] has 0")), "{faults}");
}
