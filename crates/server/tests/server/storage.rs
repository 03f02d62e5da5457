//! The database: restarts, damage, a full disk, backups.

use michaelmas_server::{Server, backup};
use rusqlite::Connection;

use crate::support::*;

fn duel(server: &Client) -> Value {
    server.create(json!({"scenario": "mirror", "seats": ["human", "human"], "seed": 3}))
}

/// All but what tells one run of the server from another.
fn stored(seat: &Client) -> Value {
    let mut reply = seat.get("?since=0").ok();
    reply["started"] = Value::Null;
    reply
}

#[test]
fn a_game_closed_for_want_of_memory_or_by_a_restart_opens_as_it_was() {
    let server = Served::set(|settings| settings.limits.cache_mib = 0);
    let (game, normans, _) = server.worked_turn();
    let mut stream = normans.follow("");
    normans.order("activate knights").ok();
    normans.order("roll 5").ok();
    normans.order("undo").ok();
    // A game that has been closed no longer knows where the log was cut, and sends all of it.
    let is_closed = || normans.get("?last=0&undos=0").ok()["since"] == 0;
    assert_eq!(normans.until(|_| is_closed())["can_undo"], true);
    normans.order("roll 6").ok();
    assert!(stream.any(|reply| reply["step"] == 4));
    drop(stream);
    let mut before = stored(&normans);
    before["players"][0]["present"] = json!(false);
    let server = server.restart();
    assert_eq!(stored(&server.seats(&game)[0]), before);
}

#[test]
fn tokens_and_the_key_are_not_in_the_data_folder() {
    let server = Served::new();
    let game = duel(&server);
    let files = std::fs::read_dir(server.data.path()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let kept = String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).into_owned();
    assert!(kept.contains(text(&game["id"])) && !kept.contains(KEY));
    for token in game["tokens"].as_object().unwrap().values().chain([&game["host_token"], &game["watch_token"]]) {
        assert!(text(token).len() == 40 && !kept.contains(text(token)));
    }
}

#[test]
fn a_damaged_game_says_so_can_be_deleted_and_keeps_no_other_from_opening() {
    let server = Served::new();
    let harms = [
        "UPDATE states SET latest = '{\"steps\": ' WHERE game = ?",
        "UPDATE states SET company = '{}' WHERE game = ?",
        "UPDATE setups SET setup = '[]' WHERE game = ?",
        "DELETE FROM steps WHERE game = ? AND number = 0",
        "DELETE FROM states WHERE game = ?",
    ];
    let (games, whole) = (harms.map(|_| duel(&server)), duel(&server));
    let data = server.stop();
    let database = Connection::open(data.path().join("michaelmas.db")).unwrap();
    for (harm, game) in harms.iter().zip(&games) {
        assert_eq!(database.execute(harm, [text(&game["id"])]), Ok(1));
    }
    database.execute("UPDATE games SET brief = '', wake = 0 WHERE id = ?", [text(&games[0]["id"])]).unwrap();
    drop(database);
    let server = Served::on(data, |_| ());
    for game in &games {
        server.seats(game)[0].get("").fails(422, "damaged");
    }
    let listed = server.get("/api/games").ok();
    assert_eq!(list(&listed["games"]).iter().filter(|game| game["damaged"].is_string()).count(), harms.len());
    play_one(&server.seats(&whole)).unwrap().ok();
    for game in &games {
        server.at(game, &game["host_token"]).send("DELETE", "", "").ok();
    }
}

#[test]
fn a_full_database_refuses_the_order_changes_nothing_and_play_goes_on_when_there_is_room() {
    let server = Served::set(|settings| settings.limits.storage_mib = 1);
    let (game, ballast) = (duel(&server), duel(&server));
    let seats = server.seats(&game);
    let fill = || server.seats(&ballast)[0].post("/talk", json!({"text": "€".repeat(1000)}));
    std::iter::repeat_with(fill)
        .find(|answer| answer.status != 200)
        .unwrap()
        .fails(507, "limit of 1 MiB (--max-storage)");
    let (before, refused) = loop {
        let (before, answer) = (stored(&seats[0]), play_one(&seats).unwrap());
        if answer.status != 200 {
            break (before, answer);
        }
    };
    refused.fails(507, "limit of 1 MiB (--max-storage)");
    assert_eq!(stored(&seats[0]), before);
    server.post("/api/games", json!({"scenario": "pay-day"})).fails(507, "limit of 1 MiB (--max-storage)");
    assert_eq!(list(&server.get("/api/games").ok()["games"]).len(), 2);
    server.at(&ballast, &ballast["host_token"]).send("DELETE", "", "").ok();
    assert_eq!(play_one(&seats).unwrap().ok()["step"], before["step"].as_u64().unwrap() + 1);
}

#[test]
fn a_backup_made_during_play_is_a_database_that_plays_on() {
    let (server, restored) = (Served::new(), tempfile::tempdir().unwrap());
    let (game, file) = (duel(&server), restored.path().join("michaelmas.db"));
    let seats = server.seats(&game);
    let first = play_one(&seats).unwrap().ok();
    std::thread::scope(|scope| {
        let playing = scope.spawn(|| (0..20).for_each(|_| _ = play_one(&seats).unwrap().ok()));
        loop {
            assert_eq!(backup(server.data.path(), &file).unwrap().games, 1);
            if playing.is_finished() {
                break;
            }
        }
    });
    assert!(backup(server.data.path(), &server.data.path().join("michaelmas.db")).is_err());
    assert!(backup(&restored.path().join("nowhere"), &file).unwrap_err().to_string().contains("no such file"));
    assert_eq!(std::fs::read_dir(restored.path()).unwrap().count(), 1);
    let restored = Served::on(restored, |_| ());
    assert!(play_one(&restored.seats(&game)).unwrap().ok()["step"].as_u64() > first["step"].as_u64());
}

#[test]
fn a_newer_or_foreign_database_is_named_and_left_alone() {
    let data = Served::new().stop();
    let path = data.path().join("michaelmas.db");
    let refusal = || {
        let before = std::fs::read(&path).unwrap();
        let refusal = Server::bind(settings(data.path())).err().unwrap().to_string();
        assert!(std::fs::read(&path).unwrap() == before);
        refusal
    };
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 999).unwrap();
    assert!(refusal().contains("newer Michaelmas"));
    std::fs::write(&path, "a letter to my aunt, and no database").unwrap();
    assert!(refusal().contains("not a database"));
}
