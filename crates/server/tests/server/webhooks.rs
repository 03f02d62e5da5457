//! The webhook, against a mock on loopback that answers as Discord's documentation says that it may.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use michaelmas_server::Webhook;

use crate::support::*;

struct Post {
    time: Instant,
    head: Vec<String>,
    body: Value,
}

/// A server whose webhook, at this path, gets these answers in turn and then 204.
fn posting_to(path: &str, answers: &'static [&str]) -> (Served, Receiver<Post>) {
    let (mock, (posted, posts)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let webhook = Webhook::new(&format!("http://{}{path}", mock.local_addr().unwrap()), None);
    std::thread::spawn(move || {
        for (socket, answer) in mock.incoming().zip(answers.iter().chain(std::iter::repeat(&"204 No Content"))) {
            let mut socket = BufReader::new(socket.unwrap());
            let head: Vec<_> = socket.by_ref().lines().map(Result::unwrap).take_while(|it| !it.is_empty()).collect();
            let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
            let mut body = vec![0; length.unwrap()];
            socket.read_exact(&mut body).unwrap();
            let time = Instant::now();
            write!(socket.get_mut(), "HTTP/1.1 {answer}\r\ncontent-length: 0\r\nconnection: close\r\n\r\n").unwrap();
            posted.send(Post { time, head, body: serde_json::from_slice(&body).unwrap() }).unwrap();
        }
    });
    let server = Served::set(|settings| {
        (settings.webhook, settings.public_url) = (webhook.ok(), "https://games.example".parse().ok());
    });
    (server, posts)
}

/// Starts a game, whose first player is then called.
fn call(server: &Client, player: &str) -> Value {
    server.bearing(KEY).create(json!({"scenario": "example-turn", "seats": ["human", "human"], "players": [player]}))
}

fn next(posts: &Receiver<Post>) -> Post {
    posts.recv_timeout(PATIENCE).unwrap()
}

#[test]
fn discord_gets_its_own_user_agent_and_markdown_at_each_of_its_addresses() {
    for (path, field) in [("/api/v10/webhooks/1/a", "content"), ("/api/webhooks/1/a/slack", "text")] {
        let (server, posts) = posting_to(path, &[]);
        let (game, post) = (call(&server, "*Ann*"), next(&posts));
        let agent = format!("user-agent: DiscordBot (https://games.example, {}) Michaelmas", env!("CARGO_PKG_VERSION"));
        assert!(post.head.contains(&agent), "{:?}", post.head);
        let ending = format!("(\\*Ann\\*). <https://games.example/#/game/{}>", text(&game["id"]));
        assert!(text(&post.body[field]).ends_with(&ending), "{}", post.body);
    }
}

#[test]
fn nothing_is_posted_sooner_than_discord_asks() {
    let answers =
        &["429 Slow\r\nretry-after: 2", "204 Done\r\nx-ratelimit-remaining: 0\r\nx-ratelimit-reset-after: 0.5"];
    let (server, posts) = posting_to("/api/webhooks/1/a", answers);
    ["Ann", "Bob"].iter().for_each(|player| _ = call(&server, player));
    let [refused, again, second] = [(); 3].map(|()| next(&posts));
    assert!(again.body == refused.body && text(&second.body["content"]).contains("Bob"));
    assert!(again.time - refused.time >= Duration::from_secs(2));
    assert!(second.time - again.time >= Duration::from_millis(500));
}

#[test]
fn a_redirect_is_not_followed_and_nothing_is_posted_after_a_404() {
    let (server, posts) = posting_to("/api/webhooks/1/a", &["301 Moved\r\nlocation: /elsewhere", "404 Not Found"]);
    ["Ann", "Bob", "Cid"].iter().for_each(|player| _ = call(&server, player));
    for player in ["Ann", "Bob"] {
        let post = next(&posts);
        assert!(post.head[0].starts_with("POST /api/webhooks/1/a ") && text(&post.body["content"]).contains(player));
    }
    call(&server, "Dot");
    assert!(posts.recv_timeout(Duration::from_millis(1500)).is_err());
}
