//! Links, the host's powers, talk and the webhook.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;

use michaelmas_server::{Webhook, WebhookFormat};

use crate::support::*;

fn two_people(server: &Served) -> (Value, Client, String) {
    let game = server.create(json!({"scenario": "example-turn", "seats": ["human", "human"], "players": ["Ann"]}));
    let host = server.at(&game, &game["host_token"]);
    let second = text(&host.get("").ok()["seats"][1]["side"]).to_owned();
    (game, host, second)
}

fn said(client: &Client) -> Vec<String> {
    list(&client.get("/talk").ok()["remarks"]).iter().map(|remark| text(&remark["text"]).to_owned()).collect()
}

#[test]
fn the_host_holds_his_own_seat_and_not_his_friends() {
    let server = Served::new();
    let (game, host, second) = two_people(&server);
    assert_eq!(list(&host.get("").ok()["held"]).len(), 1);
    host.get(&format!("?side={second}")).fails(403, "does not play");
    let friend = server.seat(&game, &second);
    let joined = friend.post("/join", json!({"name": " <b>Bo</b> ", "randomness": "1"})).ok();
    assert_eq!((&joined["players"][1]["name"], &joined["players"][1]["joined"]), (&json!("<b>Bo</b>"), &json!(true)));
    assert_eq!(friend.post("/join", json!({"randomness": "2"})).ok()["seats"][1]["randomness"], "1");
    friend.post("/join", json!({"randomness": "\n"})).fails(422, "letters and digits");
    friend.post("/join", json!({"name": "x".repeat(41)})).fails(422, "at most 40");
    friend.post(&format!("/seats/{second}/link"), json!({})).fails(403, "host");
    friend.put(&format!("/seats/{second}"), json!({"seat": "captain"})).fails(403, "host");
    friend.post("/watch-link", json!({})).fails(403, "host");
    friend.put("/clock", json!({"turn_seconds": 1})).fails(403, "host");
    let kept =
        json!({"games": [{"id": game["id"], "token": game["tokens"][&second]}, {"id": game["id"], "token": "x"}]});
    let briefs = server.post("/api/games/briefs", kept).ok();
    assert_eq!((list(&briefs["games"]).len(), &briefs["games"][0]["held"]), (1, &json!([second])));
}

#[test]
fn the_host_may_invite_a_friend_to_the_first_seat() {
    let server = Served::new();
    let game = server.create(json!({"scenario": "hastings", "seats": ["human", "human"], "invited": ["Normans"]}));
    let reply = server.at(&game, &game["host_token"]).get("").ok();
    assert!(list(&reply["held"]).len() == 1 && reply["side"] != "normans" && reply["online"] == true);
    server.post("/api/games", json!({"scenario": "hastings", "invited": ["nomans"]})).fails(422, "normans");
}

#[test]
fn a_new_link_ends_the_old_one_even_for_a_follower() {
    let server = Served::new();
    let (game, host, second) = two_people(&server);
    let (friend, onlooker) = (server.seat(&game, &second), server.at(&game, &game["watch_token"]));
    let streams = [friend.follow(""), onlooker.follow("")];
    let link = host.post(&format!("/seats/{second}/link"), json!({})).ok();
    let watch = host.post("/watch-link", json!({})).ok();
    for (old, stream) in [friend, onlooker].iter().zip(streams) {
        old.get("").fails(401, "replaced");
        assert!(text(&stream.last().unwrap()["error"]["message"]).contains("replaced"));
    }
    assert_eq!(server.at(&game, &link["token"]).get("").ok()["side"], second);
    assert!(said(&server.at(&game, &watch["token"]))[0].contains("new link"));
}

#[test]
fn a_seat_goes_to_a_bot_and_then_to_another_person() {
    let server = Served::new();
    let (game, host, second) = two_people(&server);
    let path = format!("/seats/{second}");
    host.put(&path, json!({"seat": "captian"})).fails(422, "captain");
    host.put("/seats/nobody", json!({"seat": "captain"})).fails(404, "nobody");
    assert_eq!(host.put(&path, json!({"seat": "captain"})).ok()["token"], Value::Null);
    let dismissed = server.seat(&game, &second);
    assert_eq!(dismissed.get("").fails(401, "to the computer")["reason"], "seat-given-to-bot");
    dismissed.get("/talk").fails(401, "to the computer");
    host.post(&format!("{path}/link"), json!({})).fails(422, "a bot plays");
    let seats = [host.clone()];
    let handed_over =
        std::iter::from_fn(|| play_one(&seats)).map(|it| it.ok()).find(|it| it["awaiting"]["side"] == second);
    assert!(host.turn()["step"].as_u64() > handed_over.unwrap()["step"].as_u64());
    let newcomer = server.at(&game, &host.put(&path, json!({"seat": "human"})).ok()["token"]);
    assert_eq!(newcomer.get("").ok()["held"], json!([second]));
    assert_eq!(dismissed.get("").fails(401, "replaced")["reason"], "bad-token");
    host.put(&path, json!({"seat": "human", "here": true})).ok();
    newcomer.get("").fails(401, "replaced");
    assert_eq!(list(&host.get("").ok()["held"]).len(), 2);
}

#[test]
fn the_last_person_keeps_his_seat_where_dice_are_typed() {
    let server = Served::new();
    let game = server.create(json!({"scenario": "example-turn", "table_dice": true}));
    let host = server.at(&game, &game["host_token"]);
    let before = host.get("").ok();
    host.put(&format!("/seats/{}", text(&before["side"])), json!({"seat": "captain"})).fails(422, "table dice");
    assert_eq!(host.get("").ok(), before);
}

#[test]
fn the_captain_finishes_a_turn_that_runs_out_of_time() {
    let server = Served::new();
    let (game, normans, saxons) = server.worked_turn();
    let host = server.at(&game, &game["host_token"]);
    host.put("/clock", json!({"turn_seconds": 0})).fails(422, "from 1 second");
    host.put("/clock", json!({"turn_seconds": 1})).ok();
    assert!(normans.get("").ok()["deadline"].is_i64());
    saxons.until(|reply| reply["step"] != 0 && reply["awaiting"]["side"] == reply["side"]);
    host.put("/clock", json!({"turn_seconds": null})).ok();
    assert_eq!(said(&saxons)[1], "Time ran out for the Normans, so the captain moves for them.");
    let after = normans.get("").ok();
    assert_eq!((&after["seats"][0]["seat"], &after["deadline"]), (&json!("human"), &Value::Null));
}

#[test]
fn a_player_resigns_out_of_turn_with_an_old_step() {
    let server = Served::new();
    let (_, normans, saxons) = server.worked_turn();
    let first = normans.order("activate knights").ok();
    let end = saxons.post("/orders", json!({"order": "resign", "step": 0})).ok();
    assert_eq!((&end["result"]["winner"], &end["awaiting"]), (&first["side"], &Value::Null));
}

#[test]
fn talk_is_heard_by_all_and_a_whisper_by_two() {
    let server = Served::new();
    let game =
        server.create(json!({"scenario": "interregnum-3", "seats": ["human", "human", "human"], "players": ["Ann"]}));
    let (seats, onlooker) = (server.seats(&game), server.at(&game, &game["watch_token"]));
    assert_eq!(seats[0].post("/talk", json!({"text": "Well met"})).ok()["speaker"], "Ann");
    seats[0].post("/talk", json!({"text": "A truce?", "to": seats[1].get("").ok()["side"]})).ok();
    seats[0].post("/talk", json!({"text": " "})).fails(422, "empty");
    seats[0].post("/talk", json!({"text": "x".repeat(1001)})).fails(422, "1,000");
    onlooker.post("/talk", json!({"text": "Charge!"})).fails(403, "looking on");
    let heard = [&seats[0], &seats[1], &seats[2], &onlooker].map(|client| said(client).join("|"));
    assert_eq!(heard, ["Well met|A truce?", "Well met|A truce?", "Well met", "Well met"]);
    assert_eq!(onlooker.get("").ok()["talk_length"], 2);
}

/// Answers one request to a mock webhook, and gives its body.
fn receive(mock: &TcpListener, status: u16) -> Value {
    let mut socket = BufReader::new(mock.accept().unwrap().0);
    let head: Vec<_> = socket.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap()];
    socket.read_exact(&mut body).unwrap();
    write!(socket.get_mut(), "HTTP/1.1 {status} \r\ncontent-length: 0\r\nconnection: close\r\n\r\n").unwrap();
    serde_json::from_slice(&body).unwrap()
}

#[test]
fn the_webhook_calls_the_absent_player_and_tells_the_result() {
    for (format, field) in [(WebhookFormat::Discord, "content"), (WebhookFormat::Slack, "text")] {
        let mock = TcpListener::bind("127.0.0.1:0").unwrap();
        let webhook = Webhook::new(&format!("http://{}/hook", mock.local_addr().unwrap()), Some(format));
        let server = Served::set(|settings| settings.webhook = webhook.ok());
        server.create(json!({"scenario": "hastings"}));
        let game =
            server.create(json!({"scenario": "example-turn", "seats": ["human", "human"], "players": ["@everyone"]}));
        let refused = receive(&mock, 500);
        assert!(text(&refused[field]).ends_with("it is the turn of the Normans (@\u{200b}everyone)."), "{refused}");
        assert_eq!(receive(&mock, 200), refused);
        let end = server.seats(&game)[0].order("resign").ok();
        assert!(text(&receive(&mock, 200)[field]).ends_with(text(&end["result"]["text"])));
    }
}
