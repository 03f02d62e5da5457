//! Orders as people type them, orders as programs read them, and what the log tells.

use std::sync::Arc;

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::{Game, Words};
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

fn read(game: &Played, line: &str) -> Result<Order, String> {
    Words::new(line).whole(|words| game.game.parse(REDS, words)).map_err(|refusal| refusal.message)
}

/// The reds and the blues in the middle, in a world with names of several words.
fn with_long_names() -> Played {
    let mut setup = empire();
    Arc::make_mut(&mut setup.map).fortresses[fortress("market").index()].name = "Market on the Main".into();
    setup.houses[0].princes[1].name = "Henry the Illustrious".into();
    setup.deck[1].name = "The Count of Württemberg".into();
    face_to_face(setup, "knights 100 with red1 red2 reda", "knights 100 with blue1", June)
}

#[test]
fn an_order_is_taken_as_people_type_it() {
    let game = with_long_names();
    for (typed, meant) in [
        ("give blues 1,000", "give blues 1000"),
        ("Give the Blues 12.500 marks", "give blues 12500"),
        ("march reds-1 north 1 000", "march reds-1 north 1000"),
        ("gifts the lord of keep 10,000, market 2,500", "gifts keep 10000 market 2500"),
        ("raise redburg knights 200, pikemen 1,500 with red3", "raise redburg knights 200 pikemen 1500 with red3"),
        (
            "raise Redburg 200 knights, 1,500 missile troops and 100 siege specialists with Red3 and Redb",
            "raise redburg knights 200 missile 1500 specialists 100 with red3 redb",
        ),
        ("reinforce reds-1 missile troops 1,000", "reinforce reds-1 missile 1000"),
        ("exchange reds-1 blues-1 pikemen -1,000", "exchange reds-1 blues-1 pikemen -1000"),
        ("besiege Reds 1 Market on the Main", "besiege reds-1 market"),
        ("attack the Reds' 1st army the Blues' 1st army", "attack reds-1 blues-1"),
        ("marry Henry the Illustrious the Count of Wurttemberg Reda", "marry reds-1 count reda"),
    ] {
        assert_eq!(read(&game, typed).map(|order| game.game.write(&order)).as_deref(), Ok(meant), "{typed}");
    }
}

#[test]
fn a_line_with_no_sure_reading_is_refused() {
    let game = with_long_names();
    for (typed, fault) in [
        ("give blues 1,5", "\"5\" is one word too many"),
        ("give blues 2.50", "\"2.50\" is not a whole number for the sum"),
        ("give blues 9,999,999,999", "\"9999999999\" is out of range for the sum"),
        ("raise redburg knights 50, 400 with red3", "there is no kind of troops \"with\""),
        ("storm reds-1 Market on the Main now", "\"now\" is one word too many"),
    ] {
        let refusal = read(&game, typed).unwrap_err();
        assert!(refusal.starts_with(fault), "{typed}: {refusal}");
    }
}

#[test]
fn an_order_is_an_object_tagged_by_its_type() {
    let game = host();
    let object = |line| json!(read(&game, line).unwrap());
    assert_eq!(object("give blues 5"), json!({"type": "give", "to": 1, "marks": 5}));
    assert_eq!(object("method captain"), json!({"type": "method", "method": "captain"}));
    assert_eq!(object("gifts"), json!({"type": "gifts", "gifts": []}));
    assert_eq!(object("standing offers decline"), json!({"type": "standing", "order": {"offers": "decline"}}));
    assert_eq!(json!(Order::Battle(BattleOrder::End)), json!({"type": "battle", "order": {"type": "end"}}));
}

#[test]
fn c1_every_date_is_the_chronicles() {
    let mut game = host();
    game.play("study red2; truce blues; accept; feud reds-1 quarrel; roll 6 6; roll 6 6").next_year();
    game.logs("May 1250 begins").logs("January 1250/51 begins").logs("April 1251 begins");
    game.logs("will be trained in March 1250/51").logs("before the end of March 1250/51");
    game.logs("to the end of March 1251/52");
    assert!(!game.log().contains("year 1") && game.prompt(REDS).starts_with("April 1251"));
}

#[test]
fn c20_the_log_tells_a_heavy_defeats_fee_and_a_leaders_death() {
    let mut game = face_to_face(setup(), &format!("{HOST} with red1 red2"), &format!("{HOST} with blue1"), June);
    let line = game.take_to_tabletop().result_line("blues", [8, 1]);
    game.play(&format!("{line} dead red1"));
    assert!(game.prompt(BLUES).contains("Red1 is killed"), "{}", game.prompt(BLUES));
    game.play("accept").logs("Its fee of 17,500 marks goes to the Blues at the month's end.").next_month();
    assert_eq!(game.rows("reds-1", June).last().unwrap(), "fee -17500 disbanded");
}

#[test]
fn c25_a_match_is_offered_with_all_its_terms() {
    let mut game = in_the_middle(setup(), "knights 50 with red1");
    game.play("march reds-1 east; propose reds-1 red1 bluea").logs("the Reds pay a dowry of");
    game.logs("each house gains an ally with").logs("a truce to the end of March 1251/52");
}
