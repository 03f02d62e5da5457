//! A server under load on loopback: `cargo bench -p michaelmas-server --bench load [-- SECONDS]`.
//! `-- thinking` measures only how long a player waits beside deep searches.
//!
//! The server runs in a process of its own, with its database in Cargo's target folder, on the real disk.
//! `MICHAELMAS_BIN` names a built `michaelmas` to measure in place of this build.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/support/client.rs"]
mod client;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use client::{Client, list, some_order, text};
use michaelmas_server::{Server, Settings};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

const GAMES: usize = 500;
/// One game in so many is a campaign of two people and three captains. The rest are battles between two people.
const CAMPAIGN_IN: usize = 5;
const ORDERS_A_SECOND: u32 = 200;
const SENDERS: u32 = 20;
const MARSHALS_GAMES: usize = 8;
const DEEP_GAMES: usize = 5;

struct Process(Child);

impl Process {
    fn start(data: &Path) -> (Process, Client) {
        let binary = std::env::var_os("MICHAELMAS_BIN").unwrap_or_else(|| std::env::current_exe().unwrap().into());
        let mut command = Command::new(binary);
        command.args(["serve", "--no-open", "--listen", "127.0.0.1:0", "--data"]).arg(data);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let ready = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        (Process(child), Client::new(ready.rsplit(' ').next().unwrap()))
    }

    /// Linux alone tells it.
    fn peak_memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap_or_default();
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        kib.map_or("unknown".into(), |kib: u64| format!("{} MB", kib * 1024 / 1_000_000))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

fn main() {
    if let Some(data) = std::env::args_os().skip_while(|word| word != "--data").nth(1) {
        let server = Server::bind(Settings::new(([127, 0, 0, 1], 0).into(), data.into())).unwrap();
        return server.run(|server| println!("{}", server.url())).unwrap();
    }
    let seconds = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(30);
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    rlimit::increase_nofile_limit(8192).unwrap();
    if !std::env::args().any(|word| word == "thinking") {
        one_player(&data.path().join("one"));
        a_club(&data.path().join("club"), seconds);
    }
    beside_deep_searches(&data.path().join("deep"));
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    println!(
        "{what}, {} times: median {:.1} ms, 99th percentile {:.1} ms, most {:.1} ms",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed(), result)
}

fn one_player(data: &Path) {
    let (process, server) = Process::start(data);
    for scenario in ["hastings", "interregnum"] {
        let mut times = Vec::new();
        while times.len() < 500 {
            let seat = &server.seats(&server.create(json!({"scenario": scenario, "seed": times.len()})))[0];
            while let Some(reply) = Some(seat.turn()).filter(|reply| !reply["awaiting"].is_null() && times.len() < 500)
            {
                let (time, answer) = timed(|| seat.post("/orders", some_order(&reply)));
                answer.ok();
                times.push(time);
            }
        }
        report(&format!("An order in {scenario}"), times);
    }
    let finished = (0..).map(|seed| {
        let game = server.create(json!({"scenario": "interregnum", "seats": vec!["captain"; 5], "seed": seed}));
        (server.at(&game, &game["host_token"]).turn(), game)
    });
    let (end, game) = finished.into_iter().find(|(end, _)| end["view"]["year"] == 6).unwrap();
    drop(process);
    for (what, query) in [("as the page opens it", "?last=400"), ("with its whole log", "?since=0")] {
        let open = |_| {
            let (_process, server) = Process::start(data);
            server.get("/api/catalogue").ok();
            let (time, answer) = timed(|| server.at(&game, &game["host_token"]).get(query));
            assert_eq!(answer.ok()["step"], end["step"]);
            time
        };
        report(
            &format!("Opening six years ({} events) from disk, {what}", end["log_length"]),
            (0..5).map(open).collect(),
        );
    }
}

/// Starts a game for two people, each of whom follows it live.
fn start_game(server: &Client, followers: &tokio::runtime::Runtime, number: usize) -> Value {
    let scenario = if number.is_multiple_of(CAMPAIGN_IN) { "interregnum" } else { "mirror" };
    let game = server.create(json!({"scenario": scenario, "seats": ["human", "human"]}));
    for token in game["tokens"].as_object().unwrap().values() {
        let (address, id) = (&server.base["http://".len()..], text(&game["id"]));
        let head = format!(
            "GET /api/games/{id}/live HTTP/1.1\r\nHost: {address}\r\nAuthorization: Bearer {}\r\n\r\n",
            text(token)
        );
        let mut socket = followers.block_on(async {
            let (mut socket, mut status) = (tokio::net::TcpStream::connect(address).await.unwrap(), [0; 12]);
            socket.write_all(head.as_bytes()).await.unwrap();
            socket.read_exact(&mut status).await.unwrap();
            assert_eq!(&status, b"HTTP/1.1 200");
            socket
        });
        followers.spawn(async move { tokio::io::copy(&mut socket, &mut tokio::io::sink()).await });
    }
    game
}

/// The seat that is awaited and its order. `None` while a bot moves, or when the game is over.
fn next_order(server: &Client, game: &Value) -> Option<(Client, Value)> {
    let mut replies = server.seats(game).into_iter().map(|seat| (seat.get("?last=0").ok(), seat));
    replies.find(|(reply, _)| !list(&reply["legal"]).is_empty()).map(|(reply, seat)| (seat, some_order(&reply)))
}

/// Each order is timed from when it was due, so that a slow answer cannot hide by holding up the next.
fn send_orders(server: &Client, games: &[Value], first: Instant, count: u32) -> Vec<Duration> {
    let (server, mut games) = (Client::new(&server.base), games.iter().cycle());
    let send = |number| {
        let (seat, order) = games.by_ref().take(10_000).find_map(|game| next_order(&server, game)).unwrap();
        let due = first + Duration::from_secs(1) * SENDERS * number / ORDERS_A_SECOND;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        let (answer, time) = (seat.post("/orders", order), due.elapsed());
        assert_eq!(answer.status, 200, "{}", answer.text());
        time
    };
    (0..count).map(send).collect()
}

fn a_club(data: &Path, seconds: u32) {
    let (process, server) = Process::start(data);
    let followers = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_io().build().unwrap();
    let games: Vec<_> = (0..GAMES).map(|number| start_game(&server, &followers, number)).collect();
    let load = |what: &str| {
        let (start, each) = (Instant::now() + Duration::from_secs(1), seconds * ORDERS_A_SECOND / SENDERS);
        let times = std::thread::scope(|scope| {
            let sender = |(place, games)| {
                let (server, first) = (&server, start + Duration::from_secs(1) * place / ORDERS_A_SECOND);
                scope.spawn(move || send_orders(server, games, first, each))
            };
            let senders: Vec<_> = (0..).zip(games.chunks(GAMES / SENDERS as usize)).map(sender).collect();
            senders.into_iter().flat_map(|sender| sender.join().unwrap()).collect()
        });
        report(&format!("{GAMES} games, {} followers, {ORDERS_A_SECOND} orders a second{what}", GAMES * 2), times);
    };
    load("");
    let marshals = |_| server.create(json!({"scenario": "hastings", "seats": ["marshal", "marshal"]}));
    let marshals: Vec<_> = (0..MARSHALS_GAMES).map(marshals).collect();
    load(", while marshals think");
    let ends: Vec<_> = marshals.iter().map(|game| server.at(game, &game["host_token"]).get("?last=0").ok()).collect();
    let orders: u64 = ends.iter().filter_map(|reply| reply["step"].as_u64()).sum();
    let playing = ends.iter().filter(|reply| !reply["awaiting"].is_null()).count();
    println!("The marshals gave {orders} orders, and {playing} of their {MARSHALS_GAMES} games were still going");
    println!("The server's peak memory: {}", process.peak_memory());
}

/// A person follows the hints against `marshal-quick`.
fn beside_deep_searches(data: &Path) {
    const HINTS: usize = 60;
    let (_process, server) = Process::start(data);
    let deep = |seed| {
        let game = server.create(json!({"scenario": "hastings", "seats": vec!["marshal-deep"; 2], "seed": seed}));
        server.at(&game, &game["host_token"])
    };
    let deep: Vec<_> = (0..DEEP_GAMES).map(deep).collect();
    for scenario in ["hastings", "interregnum"] {
        let game = server.create(json!({"scenario": scenario, "seats": ["human", "marshal-quick"], "seed": 1}));
        let (seat, mut hints, mut moves) = (server.seats(&game).remove(0), Vec::new(), Vec::new());
        let mut reply = seat.turn();
        while hints.len() < HINTS && !reply["awaiting"].is_null() {
            if list(&reply["legal"]).is_empty() {
                let (time, next) = timed(|| seat.until(|next| next["step"] != reply["step"]));
                moves.push(time);
                reply = next;
            } else {
                let (time, hint) = timed(|| seat.get("/hint").ok());
                hints.push(time);
                reply = seat.post("/orders", json!({"order": hint["order"], "step": hint["step"]})).ok();
            }
        }
        report(&format!("A hint in {scenario}, beside {DEEP_GAMES} games of marshal-deep"), hints);
        report("A move of marshal-quick there", moves);
    }
    assert!(deep.iter().all(|game| !game.get("?last=0").ok()["awaiting"].is_null()), "a deep game ended too soon");
}
