//! The library, as a bot's author uses it.

use michaelmas::{Asked, ErrorKind, Game, NewGame};

fn worked_turn() -> Game {
    NewGame::new("example-turn").seats(["human", "human"]).table_dice().start().unwrap()
}

#[test]
fn a_copy_goes_its_own_way_with_the_same_dice() {
    let mut game = NewGame::new("example-turn").seed(7).start().unwrap();
    let mut copy = game.clone();
    let before = game.save();
    copy.order("activate knights").unwrap();
    assert_eq!(game.save(), before);
    game.order("activate knights").unwrap();
    assert_eq!(game.save(), copy.save());
}

#[test]
fn it_says_what_is_asked_and_hints_only_at_decisions() {
    let mut game = worked_turn();
    assert!(matches!(game.asked(), Some(Asked::Decision { kind: "order", count: None, .. })));
    game.clone().order(&game.hint().unwrap()).unwrap();
    game.order("activate knights").unwrap();
    assert!(matches!(game.asked(), Some(Asked::Roll { count: 1, faces: 10, purpose: "discipline", .. })));
    assert_eq!(game.hint().unwrap_err().kind(), ErrorKind::Refused);
    game.order("resign").unwrap();
    assert_eq!(game.asked(), None);
}

#[test]
fn armies_and_points_are_chosen() {
    let start = |points| NewGame::new("pitched-battle").armies(["vikings", "bretons"]).points(points).seed(1).start();
    let units = |game: &Game| {
        let reply: serde_json::Value = serde_json::from_str(&game.reply_json()).unwrap();
        reply["view"]["units"].as_array().unwrap().len()
    };
    let [small, large] = [200, 800].map(|points| start(points).unwrap());
    assert!(units(&small) < units(&large));
    assert!(large.reply_json().contains("Breton") && large.reply_json().contains("Viking"));
}

#[test]
fn errors_have_kinds() {
    assert_eq!(worked_turn().order("charge knights fyrd").unwrap_err().kind(), ErrorKind::Refused);
    assert_eq!(NewGame::new("agincourt").start().unwrap_err().kind(), ErrorKind::Scenario);
    assert_eq!(NewGame::new("hastings").points(300).start().unwrap_err().kind(), ErrorKind::Scenario);
    assert_eq!(Game::open(&worked_turn().save()[..500]).unwrap_err().kind(), ErrorKind::DamagedSave);
    assert_eq!(Game::open(br#"{"format": 99}"#).unwrap_err().kind(), ErrorKind::NewerSave);
}

#[test]
fn a_program_that_fights_neutrals_is_never_offered_their_orders() {
    let scenario = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/feud.toml");
    let mut game = NewGame::new(scenario).option("full").seats(["human", "hoarder"]).seed(1).start().unwrap();
    for line in ["raise meissen knights 100 with henry", "end", "feud wettins-1 meissen", "method fight"] {
        game.order(line).unwrap();
    }
    while !game.log().iter().any(|line| line.contains("win the battle")) {
        let legal = game.legal();
        assert!(!legal.iter().any(|line| line.starts_with("activate challengers")), "{legal:?}");
        game.order(&legal[0]).unwrap();
    }
    assert!(game.log().iter().any(|line| line.contains("Challengers' Pikemen")));
}
