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
