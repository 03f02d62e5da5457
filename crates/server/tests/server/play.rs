//! The routes of one game.

use std::sync::Barrier;

use crate::support::*;

#[test]
fn a_plain_client_plays_a_bot_to_the_end_and_the_export_verifies() {
    let server = Served::new();
    let game = server.create(json!({"scenario": "mirror", "seats": ["human", "captain"]}));
    let seats = server.seats(&game);
    assert_eq!(seats.len(), 1);
    seats[0].post("/join", json!({"randomness": "abc123"})).ok();
    let mut step = 0;
    while let Some(answer) = play_one(&seats) {
        let next = answer.ok()["step"].as_u64().unwrap();
        assert!(std::mem::replace(&mut step, next) < next);
    }
    let end = seats[0].get("").ok();
    let saved = michaelmas_host::read_saved(&seats[0].get("/export").bytes).unwrap();
    let verified = michaelmas_host::verify(&saved).unwrap();
    assert!(verified.over && verified.seeded > 0);
    assert_eq!(verified.commitment.to_string(), end["commitment"]);
    assert_eq!(saved.head.seed.unwrap().to_string(), end["result"]["seed"]);
    assert_eq!(end["seats"][0]["randomness"], "abc123");
    assert!(seats[0].get("/report").text().starts_with("<!DOCTYPE html>"));
    seats[0].order("end").fails(422, "the game is over");
}

#[test]
fn a_wrong_stale_or_refused_order_gets_its_status_and_changes_nothing() {
    let server = Served::new();
    let (game, normans, saxons) = server.worked_turn();
    let (other, ..) = server.worked_turn();
    normans.order("activate knights").ok();
    let before = normans.get("?since=0").ok();
    let roll = json!({"order": "roll 6", "step": 1});
    server.post(&format!("/api/games/{}/orders", text(&game["id"])), roll.clone()).fails(401, "Bearer");
    server.at(&game, &other["host_token"]).post("/orders", roll.clone()).fails(401, "not one of this game's");
    server.at(&game, &game["watch_token"]).post("/orders", roll.clone()).fails(403, "holds no seat");
    server.at(&json!({"id": "none"}), &game["host_token"]).get("").fails(404, "no such game");
    saxons.post("/orders", roll).fails(403, "waits for the Normans");
    saxons.order("end").fails(403, "");
    saxons.get(&format!("?side={}", text(&before["side"]))).fails(403, "does not play");
    for step in [0, 2, u64::MAX] {
        normans.post("/orders", json!({"order": "roll 6", "step": step})).fails(409, "is at step 1");
    }
    normans.order("roll 60").fails(422, "60");
    normans.order("activat archers").fails(422, "activate");
    assert_eq!(normans.get("?since=0").ok(), before);
    assert_eq!(saxons.get("").ok()["legal"], json!([]));
}

#[test]
fn of_two_orders_sent_at_once_for_one_step_exactly_one_is_taken() {
    let server = Served::new();
    let seats = server.seats(&server.create(json!({"scenario": "mirror", "seats": ["human", "human"], "seed": 1})));
    for step in 0..25 {
        let mut replies = seats.iter().map(|seat| (seat, seat.get("").ok()));
        let (seat, reply) = replies.find(|(_, reply)| reply["awaiting"]["side"] == reply["side"]).unwrap();
        assert_eq!(reply["step"], step);
        let start = Barrier::new(2);
        let send = || (start.wait(), seat.post("/orders", some_order(&reply)).status).1;
        let mut statuses =
            std::thread::scope(|scope| [scope.spawn(send), scope.spawn(send)].map(|it| it.join().unwrap()));
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409]);
    }
}

#[test]
fn a_follower_who_keeps_the_log_as_told_has_it_right_through_undos() {
    let server = Served::new();
    let (_, normans, saxons) = server.worked_turn();
    let (mut stream, mut log) = (saxons.follow("?since=0"), Vec::<Value>::new());
    let orders = [&["activate knights", "roll 6"][..], &["undo", "undo", "activate archers", "roll 3"], &["undo"]];
    for orders in orders {
        let step = orders.iter().fold(Value::Null, |_, order| normans.order(order).ok()["step"].clone());
        for reply in &mut stream {
            log.retain(|event| event["number"].as_u64() < reply["since"].as_u64());
            log.extend_from_slice(list(&reply["events"]));
            if reply["step"] == step {
                break;
            }
        }
        assert_eq!(log, list(&saxons.get("/log").ok()["events"]));
    }
    assert_eq!(server.restart().get("/api/games").ok()["games"][0]["step"], 7);
}

#[test]
fn a_bots_moves_are_pushed() {
    let server = Served::new();
    let game = server.create(json!({"scenario": "mirror", "seats": ["human", "captain"], "seed": 2}));
    let seats = server.seats(&game);
    let mut stream = seats[0].follow("");
    let answered =
        std::iter::from_fn(|| play_one(&seats)).map(|it| it.ok()).find(|it| it["awaiting"]["side"] != it["side"]);
    let step = answered.unwrap()["step"].as_u64();
    let pushed =
        stream.find(|reply| reply["step"].as_u64() > step && reply["awaiting"]["side"] == reply["side"]).unwrap();
    assert!(!list(&pushed["legal"]).is_empty());
    assert_eq!(pushed["players"][0]["present"], true);
    let missed = seats[0].get("").ok();
    assert!(missed["since"] == missed["last_move"] && !list(&missed["events"]).is_empty());
}

#[test]
fn the_past_questions_and_a_hint_can_be_asked_for() {
    let server = Served::new();
    let (_, normans, saxons) = server.worked_turn();
    let opening = normans.get("").ok();
    let hint = normans.get("/hint").ok();
    saxons.get("/hint").fails(422, "no decision of yours");
    normans.post("/query", json!({"type": "reach", "id": "knights"})).ok();
    normans.post("/query", json!({"type": "weather"})).fails(422, "weather");
    normans.get("/ledger").fails(422, "campaign");
    normans.get("/chronicle").fails(422, "campaign");
    normans.order(text(&hint["order"])).ok();
    normans.order("undo").ok();
    for order in ["activate knights", "roll 6", "charge knights fyrd", "roll 2"] {
        normans.order(order).ok();
    }
    let corners =
        |reply: &Value| list(&reply["view"]["units"]).iter().map(|unit| unit["corners"].clone()).collect::<Vec<_>>();
    assert_eq!(corners(&normans.get(&format!("/scene?after={}", opening["log_length"])).ok()), corners(&opening));
    assert_ne!(corners(&normans.get("/scene?after=999999").ok()), corners(&opening));
    assert_eq!(normans.get("/log?from=9&to=2").ok()["events"], json!([]));
}

#[test]
fn a_shared_screen_plays_every_seat_with_one_token() {
    let server = Served::new();
    let game = server.create(json!({"scenario": "pay-day", "seats": ["human", "human"], "shared_screen": true}));
    let screen = server.at(&game, &game["host_token"]);
    let first = screen.get("").ok();
    assert_eq!((list(&first["held"]).len(), &first["online"]), (2, &json!(false)));
    let handed_over = (0..50).map(|_| play_one(std::slice::from_ref(&screen)).unwrap().ok());
    let handed_over = handed_over.into_iter().find(|reply| reply["awaiting"]["side"] != first["side"]).unwrap();
    assert_eq!(handed_over["side"], first["side"], "the next player's secrets must wait until he asks");
    assert_eq!(screen.get("").ok()["side"], handed_over["awaiting"]["side"]);
    assert!(screen.get("/ledger.csv").text().starts_with("year,month,house,army,"));
    assert_eq!(screen.get("/ledger").ok()["rows"][0]["reason"], "opening");
    assert_eq!(screen.get("/chronicle").ok(), json!({"years": []}));
}

#[test]
fn a_game_is_exported_imported_and_deleted() {
    let server = Served::new();
    let (game, normans, saxons) = server.worked_turn();
    normans.order("activate knights").ok();
    let file = normans.get("/export").bytes;
    let copy = server.send("POST", "/api/games/import", &file).ok();
    server.send("POST", "/api/games/import", &file[..file.len() / 2]).fails(422, "cut short");
    let mut stream = saxons.follow("");
    saxons.send("DELETE", "", "").fails(403, "host");
    server.at(&game, &game["host_token"]).send("DELETE", "", "").ok();
    assert!(text(&stream.by_ref().last().unwrap()["error"]["message"]).contains("deleted"));
    let server = server.restart();
    assert_eq!(list(&server.get("/api/games").ok()["games"]).len(), 1);
    let copy = server.at(&copy, &copy["host_token"]);
    assert_eq!(copy.order("roll 6").ok()["step"], 2);
}
