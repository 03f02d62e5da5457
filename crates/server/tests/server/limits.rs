//! Limits under requests that come all at once, and connections that stall.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::Barrier;
use std::time::{Duration, Instant};

use crate::support::*;

fn at_once(count: usize, request: impl Fn() -> Answer + Sync) -> Vec<Answer> {
    let start = Barrier::new(count);
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|_| scope.spawn(|| (start.wait(), request()).1)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn send(server: &Client, text: &str) -> TcpStream {
    let mut socket = TcpStream::connect(&server.base["http://".len()..]).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.write_all(text.as_bytes()).unwrap();
    socket
}

fn status(mut socket: &TcpStream) -> u16 {
    let mut start = [0; 12];
    socket.read_exact(&mut start).unwrap();
    str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

#[test]
fn thirty_games_asked_for_at_once_stop_at_the_limit() {
    let server = Served::set(|settings| settings.limits.games = 5);
    let mut answers = at_once(30, || server.post("/api/games", json!({"scenario": "example-turn"})));
    answers.retain(|answer| answer.status != 200);
    assert_eq!(answers.len(), 25);
    answers.iter().for_each(|answer| _ = answer.fails(429, "at most 5 games"));
    assert_eq!(list(&server.get("/api/games").ok()["games"]).len(), 5);
}

#[test]
fn files_saved_at_once_stop_at_the_limit_on_storage() {
    let server = Served::set(|settings| settings.limits.storage_mib = 1);
    let file = format!("{}\n#{}", server.get("/api/content/army/vikings").text(), "x".repeat(200_000));
    let path = || format!("/api/content/army/{:?}", std::thread::current().id());
    let mut answers = at_once(12, || server.send("PUT", &path(), &file));
    answers.retain(|answer| answer.status != 200);
    assert_eq!(answers.len(), 8);
    answers.iter().for_each(|answer| _ = answer.fails(507, "limit of 1 MiB (--max-storage)"));
    assert!(std::fs::metadata(server.stop().path().join("michaelmas.db")).unwrap().len() <= 1 << 20);
}

#[test]
fn exactly_five_hundred_onlookers_who_come_at_once_follow_and_no_seat_is_locked_out() {
    let server = Served::new();
    let (game, normans, _) = server.worked_turn();
    let [id, token] = ["id", "watch_token"].map(|field| text(&game[field]));
    let follow = format!("GET /api/games/{id}/live HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n");
    let mut crowd: Vec<_> = (0..520).map(|_| send(&server, &follow)).collect();
    crowd.iter_mut().for_each(|socket| socket.write_all(b"\r\n").unwrap());
    let statuses: Vec<_> = crowd.iter().map(status).collect();
    assert_eq!([200, 429].map(|wanted| statuses.iter().filter(|&&status| status == wanted).count()), [500, 20]);
    for player in [normans, server.at(&game, &game["host_token"])] {
        assert_eq!(player.follow("").next().unwrap()["step"], 0);
    }
    drop(crowd);
    let started = Instant::now();
    while status(&send(&server, &format!("{follow}\r\n"))) != 200 {
        assert!(started.elapsed() < PATIENCE, "those who left still hold their places");
    }
}

fn impatient() -> Served {
    Served::set(|settings| settings.patience = Duration::from_secs(1))
}

/// Sends this again and again until the server hangs up.
#[track_caller]
fn is_closed_despite(mut socket: TcpStream, text: &str, pause: Duration) {
    socket.set_write_timeout(Some(PATIENCE)).unwrap();
    let started = Instant::now();
    let error = loop {
        assert!(started.elapsed() < PATIENCE, "it is still open");
        match socket.write_all(text.as_bytes()) {
            Ok(()) => std::thread::sleep(pause),
            Err(error) => break error,
        }
    };
    assert!(!matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut), "it is still open");
}

#[test]
fn a_connection_that_falls_silent_is_closed_but_a_quiet_game_is_still_followed() {
    let server = impatient();
    let (_, normans, _) = server.worked_turn();
    let mut stream = normans.follow("");
    let silences = [
        ("", ""),
        ("GET /api/server HTTP/1.1\r\nHost: local", ""),
        ("GET /api/server HTTP/1.1\r\nHost: localhost\r\n\r\n", "HTTP/1.1 200"),
        ("POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{", "HTTP/1.1 408"),
    ];
    for (mut socket, reply) in silences.map(|(sent, reply)| (send(&server, sent), reply)) {
        let mut said = String::new();
        socket.read_to_string(&mut said).unwrap();
        assert!(said.starts_with(reply), "{said}");
    }
    normans.order("activate knights").ok();
    assert!(stream.any(|reply| reply["step"] == 1));
}

#[test]
fn a_request_that_trickles_is_closed() {
    let server = impatient();
    let long_body = "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999\r\n\r\n";
    for start in ["GET / HTTP/1.1\r\nCookie: ", long_body] {
        is_closed_despite(send(&server, start), " ", Duration::from_millis(50));
    }
}

#[test]
fn a_client_that_reads_no_reply_is_closed() {
    let server = impatient();
    let request = "GET /api/docs/battle-rules HTTP/1.1\r\nHost: localhost\r\n\r\n";
    is_closed_despite(send(&server, ""), request, Duration::from_millis(2));
}
