//! A server in a process of its own, to be signalled. `MICHAELMAS_KILLS` sets how often it is killed.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use michaelmas_server::Server;

use crate::support::*;

#[test]
#[ignore = "the other tests of this file run it as their server"]
fn serve() {
    if let Some(data) = std::env::var_os("MICHAELMAS_TEST_DATA") {
        Server::bind(settings(data.as_ref())).unwrap().run(|server| println!("\n{}", server.url())).unwrap();
    }
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// `limit` is a line of shell that runs first.
fn start(data: &Path, limit: &str) -> (Process, Client) {
    let script = format!("{limit}\nexec \"$0\" crashes::serve --exact --ignored --nocapture");
    let mut command = Command::new("sh");
    command.args(["-c", &script]).arg(std::env::current_exe().unwrap()).env("MICHAELMAS_TEST_DATA", data);
    let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let client = Client::new(&lines.find(|line| line.starts_with("http://")).unwrap());
    (process, client)
}

/// Plays until the server goes or the game ends, and keeps the last reply to an order.
fn play_on(seat: &Client, answered: &mut Value) -> Result<(), ureq::Error> {
    loop {
        let reply = seat.try_send("GET", "?last=0", b"")?.ok();
        if reply["awaiting"].is_null() {
            return Ok(());
        } else if list(&reply["legal"]).is_empty() {
            std::thread::sleep(Duration::from_millis(2));
        } else {
            *answered = seat.try_send("POST", "/orders?since=0", some_order(&reply).to_string().as_bytes())?.ok();
        }
    }
}

#[test]
fn a_killed_server_loses_no_answered_order_and_its_bots_go_on() {
    let kills = std::env::var("MICHAELMAS_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let (data, mut orders, mut bots_caught) = (tempfile::tempdir().unwrap(), 0, 0);
    let mut games = ["mirror", "hastings", "pay-day"].map(|scenario| (scenario, Value::Null, Value::Null));
    for kill in 0..=kills {
        let (process, server) = start(data.path(), "");
        for (scenario, game, answered) in &mut games {
            if !answered.is_null() {
                let seat = &server.seats(game)[0];
                let (opened, events) = (seat.get("?since=0").ok(), list(&answered["events"]));
                assert!(opened["step"].as_u64() >= answered["step"].as_u64(), "an answered order was lost");
                let mut log = list(&opened["events"]).iter();
                assert!(events.iter().all(|event| log.any(|kept| kept == event)), "the log has changed");
                bots_caught += u32::from(answered["awaiting"]["side"] != answered["side"]);
                if seat.turn()["awaiting"].is_null() {
                    michaelmas_host::verify(&michaelmas_host::read_saved(&seat.get("/export").bytes).unwrap()).unwrap();
                    (orders, *game, *answered) = (orders + opened["step"].as_u64().unwrap(), Value::Null, Value::Null);
                }
            }
            if game.is_null() {
                *game = server.create(json!({"scenario": scenario, "seats": ["human", "captain"]}));
            }
            if answered.is_null() {
                *answered = play_one(&server.seats(game)).unwrap().ok();
            }
        }
        if kill < kills {
            std::thread::scope(|scope| {
                for (_, game, answered) in &mut games {
                    scope.spawn(|| play_on(&server.seats(game)[0], answered));
                }
                std::thread::sleep(Duration::from_millis(40 + kill * 37 % 200));
                drop(process);
            });
        }
    }
    println!("{kills} kills; {orders} orders in finished games; {bots_caught} times a bot was to move");
}

#[test]
fn bots_go_on_after_a_kill_with_nobody_asking_for_their_game() {
    let data = tempfile::tempdir().unwrap();
    let (process, server) = start(data.path(), "");
    server.create(json!({"scenario": "hastings", "seats": ["random", "random"]}));
    drop(process);
    let database = rusqlite::Connection::open(data.path().join("michaelmas.db")).unwrap();
    assert_eq!(database.query_row("SELECT wake FROM games", [], |row| row.get(0)), Ok(0), "it ended too soon");
    let (_process, server) = start(data.path(), "");
    let is_over = || server.get("/api/games").ok()["games"][0]["result"].is_string();
    assert!((0..PATIENCE.as_secs() * 20).any(|_| (std::thread::sleep(Duration::from_millis(50)), is_over()).1));
}

#[test]
fn sigterm_stops_the_server_cleanly_with_players_following() {
    let data = tempfile::tempdir().unwrap();
    let (mut process, server) = start(data.path(), "");
    let stream = server.seats(&server.create(json!({"scenario": "example-turn"})))[0].follow("");
    let signal = Command::new("sh").args(["-c", &format!("kill -TERM {}", process.0.id())]).status();
    assert!(signal.unwrap().success() && process.0.wait().unwrap().success());
    assert_eq!(stream.count(), 1);
    assert!(!data.path().join("michaelmas.db-wal").exists(), "the database was not closed");
}

#[test]
fn a_write_that_the_system_refuses_is_refused_to_the_player_and_loses_nothing() {
    let data = tempfile::tempdir().unwrap();
    let (process, server) = start(data.path(), "trap '' XFSZ; ulimit -f 400");
    let game = server.create(json!({"scenario": "mirror", "seats": ["human", "human"], "seed": 3}));
    let (seats, mut step) = (server.seats(&game), json!(0));
    let refused = loop {
        seats[0].post("/talk", json!({"text": "€".repeat(1000)}));
        match play_one(&seats).unwrap() {
            answer if answer.status == 200 => step = answer.ok()["step"].clone(),
            answer => break answer,
        }
    };
    refused.fails(507, "disk is full");
    assert_eq!(seats[0].get("").ok()["step"], step);
    drop(process);
    let (_process, server) = start(data.path(), "");
    assert_eq!(play_one(&server.seats(&game)).unwrap().ok()["step"], step.as_u64().unwrap() + 1);
}
