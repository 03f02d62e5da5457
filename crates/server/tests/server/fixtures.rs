//! A database of each format version, which every later release must open and play on.
//!
//! After a new migration, `cargo test -p michaelmas-server make_the_fixture -- --ignored` adds the next one.

use std::path::{Path, PathBuf};

use crate::support::*;

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn versions() -> usize {
    std::fs::read_dir(folder("migrations")).unwrap().count()
}

fn fixture(version: usize, ending: &str) -> PathBuf {
    folder("tests/fixtures").join(format!("database-{version}.{ending}"))
}

#[test]
#[ignore = "it writes a fixture"]
fn make_the_fixture() {
    assert!(!fixture(versions(), "db").exists(), "a released fixture is never made again");
    let (server, mut games) = (Served::new(), Vec::new());
    server.send("PUT", "/api/content/army/danes", server.get("/api/content/army/vikings").bytes).ok();
    for (scenario, second) in [("hastings", "human"), ("invasion", "captain"), ("pay-day", "captain")] {
        let mut game = server.create(json!({"scenario": scenario, "seats": ["human", second], "seed": 1}));
        let seats = server.seats(&game);
        seats[0].post("/join", json!({"name": "First", "randomness": "abc"})).ok();
        seats[0].post("/talk", json!({"text": "Well met"})).ok();
        (0..8).for_each(|_| _ = play_one(&seats).unwrap().ok());
        let reply = if second == "human" { seats[0].get("").ok() } else { seats[0].turn() };
        (game["step"], game["log_length"]) = (reply["step"].clone(), reply["log_length"].clone());
        games.push(game);
    }
    std::fs::create_dir_all(folder("tests/fixtures")).unwrap();
    let database = rusqlite::Connection::open(server.data.path().join("michaelmas.db")).unwrap();
    database.execute("VACUUM INTO ?", [fixture(versions(), "db").to_str()]).unwrap();
    std::fs::write(fixture(versions(), "json"), format!("{:#}\n", Value::from(games))).unwrap();
}

#[test]
fn the_database_of_every_format_opens_and_plays_on() {
    for version in 1..=versions() {
        let data = tempfile::tempdir().unwrap();
        std::fs::copy(fixture(version, "db"), data.path().join("michaelmas.db")).unwrap();
        let games: Value = serde_json::from_slice(&std::fs::read(fixture(version, "json")).unwrap()).unwrap();
        let server = Served::on(data, |_| ());
        assert_eq!(server.get("/api/games").ok()["games"][0]["seats"][0]["player"], "First");
        assert_eq!(server.get("/api/content/army/danes").status, 200);
        for game in list(&games) {
            let seats = server.seats(game);
            let reply = seats[0].get("?since=0").ok();
            assert_eq!((&reply["step"], &reply["log_length"]), (&game["step"], &game["log_length"]));
            assert_eq!(seats[0].get("/talk").ok()["remarks"][0]["text"], "Well met");
            seats[0].get("/scene?after=5").ok();
            let played = std::iter::from_fn(|| play_one(&seats)).take(20).map(|answer| answer.ok());
            assert!(played.last().unwrap()["step"].as_u64() > game["step"].as_u64());
        }
        michaelmas_server::backup(server.data.path(), &server.data.path().join("sound.db")).unwrap();
    }
}
