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
    start_in(Command::new("sh"), data, limit)
}

fn start_in(mut shell: Command, data: &Path, limit: &str) -> (Process, Client) {
    let script = format!("{limit}\nexec \"$0\" crashes::serve --exact --ignored --nocapture");
    shell.args(["-c", &script]).arg(std::env::current_exe().unwrap()).env("MICHAELMAS_TEST_DATA", data);
    let mut process = Process(shell.stdout(Stdio::piped()).spawn().unwrap());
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

/// The disk is a small one in memory, which only the server's process has mounted.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_no_delete_and_play_then_goes_on() {
    let unshared = || {
        let mut shell = Command::new("unshare");
        shell.args(["--map-root-user", "--mount", "sh"]);
        shell
    };
    let data = tempfile::tempdir().unwrap();
    let mount = format!("mount -t tmpfs -o size=6m none '{}' || exit", data.path().display());
    if !unshared().args(["-c", &mount]).status().is_ok_and(|status| status.success()) {
        return eprintln!("skipped: this system lets no user mount a disk of his own");
    }
    let (process, server) = start_in(unshared(), data.path(), &mount);
    let duel = || server.post("/api/games", json!({"scenario": "mirror", "seats": ["human", "human"], "seed": 3}));
    let (kept, mut games) = (duel().ok(), Vec::new());
    let refused = loop {
        match duel() {
            answer if answer.status == 200 => games.push(answer.ok()),
            answer => break answer,
        }
    };
    refused.fails(507, "disk is full");
    assert!(games.len() > 10, "{}", games.len());
    let filler = format!("/proc/{}/root{}/another-programs-log", process.0.id(), data.path().display());
    let mut filler = std::fs::File::create(filler).unwrap();
    for game in &games {
        std::io::copy(&mut std::io::repeat(1), &mut filler).unwrap_err();
        server.at(game, &game["host_token"]).send("DELETE", "", "").ok();
    }
    (0..20).for_each(|_| _ = play_one(&server.seats(&kept)).unwrap().ok());
    duel().ok();
    server.get("/api/health").ok();
}

#[test]
#[cfg(target_os = "linux")]
fn a_hint_comes_while_deep_searches_run_and_they_stop_with_their_games() {
    let data = tempfile::tempdir().unwrap();
    let (process, server) = start(data.path(), "");
    // In hundredths of a second, so it does not matter how busy the machine is.
    let work_done = || -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", process.0.id())).unwrap();
        stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2).map(|it| it.parse::<u64>().unwrap()).sum()
    };
    let deep = |_| server.create(json!({"scenario": "hastings", "seats": ["marshal-deep", "marshal-deep"], "seed": 1}));
    let games: Vec<_> = (0..5).map(deep).collect();
    let asking = server.seats(&server.create(json!({"scenario": "example-turn", "seed": 1}))).remove(0);
    let started = work_done();
    while work_done() < started + 100 {
        std::thread::sleep(Duration::from_millis(50));
    }
    assert!(asking.get("/hint").ok()["order"].is_string());
    games.iter().for_each(|game| _ = server.at(game, &game["host_token"]).send("DELETE", "", "").ok());
    let deleted = work_done();
    std::thread::sleep(Duration::from_secs(2));
    assert!(work_done() - deleted < 15, "{}", work_done() - deleted);
}
