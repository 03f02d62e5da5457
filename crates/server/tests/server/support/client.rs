//! A plain HTTP client. The load benchmark uses it too.

use std::io::{BufRead, BufReader, Lines};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request, Response};
use ureq::{Agent, Body, BodyReader};

/// Long enough for a machine that is busy with much else.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub(crate) struct Client {
    agent: Agent,
    /// What every path follows.
    pub base: String,
    headers: Vec<(&'static str, String)>,
}

pub(crate) struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Answer {
    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.bytes).unwrap()
    }

    /// Checks the status and the form of an error, and that its message has these words.
    #[track_caller]
    pub(crate) fn fails(&self, status: u16, words: &str) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        let reply: Value = serde_json::from_slice(&self.bytes).unwrap();
        assert!(reply["error"].get("rule").is_some() && text(&reply["error"]["message"]).contains(words), "{reply}");
        reply
    }
}

#[track_caller]
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

#[track_caller]
pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}

impl Client {
    pub(crate) fn new(url: &str) -> Client {
        let config = Agent::config_builder().http_status_as_error(false).proxy(None).timeout_global(Some(PATIENCE));
        // A server that refuses a request before it has read the body may close the connection, so none is used twice.
        Client { agent: config.max_idle_connections(0).build().into(), base: url.to_owned(), headers: Vec::new() }
    }

    pub(crate) fn with(&self, name: &'static str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.push((name, value.to_owned()));
        client
    }

    pub(crate) fn bearing(&self, secret: &str) -> Client {
        self.with("authorization", &format!("Bearer {secret}"))
    }

    /// A client for one game's routes.
    pub(crate) fn at(&self, game: &Value, token: &Value) -> Client {
        let base = format!("{}/api/games/{}", self.base, text(&game["id"]));
        Client { base, headers: Vec::new(), ..self.clone() }.bearing(text(token))
    }

    /// A client for the seat of one side of a game just created.
    pub(crate) fn seat(&self, game: &Value, side: &str) -> Client {
        self.at(game, &game["tokens"][side])
    }

    /// A client for each person's seat, in the order of the sides.
    pub(crate) fn seats(&self, game: &Value) -> Vec<Client> {
        game["tokens"].as_object().unwrap().keys().map(|side| self.seat(game, side)).collect()
    }

    fn open(&self, method: &str, path: &str, body: &[u8]) -> Result<Response<Body>, ureq::Error> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.base));
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        if body.is_empty() && method != "POST" {
            self.agent.run(request.body(())?)
        } else {
            self.agent.run(request.body(body)?)
        }
    }

    pub(crate) fn try_send(&self, method: &str, path: &str, body: &[u8]) -> Result<Answer, ureq::Error> {
        let (parts, body) = self.open(method, path, body)?.into_parts();
        Ok(Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            bytes: body.into_with_config().read_to_vec()?,
        })
    }

    #[track_caller]
    pub(crate) fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Answer {
        self.try_send(method, path, body.as_ref()).unwrap()
    }

    pub(crate) fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "")
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body.to_string())
    }

    pub(crate) fn put(&self, path: &str, body: Value) -> Answer {
        self.send("PUT", path, body.to_string())
    }

    #[track_caller]
    pub(crate) fn create(&self, game: Value) -> Value {
        self.post("/api/games", game).ok()
    }

    /// Gives an order for the present step.
    pub(crate) fn order(&self, order: &str) -> Answer {
        self.post("/orders", json!({"order": order, "step": self.get("?last=0").ok()["step"]}))
    }

    /// Asks for the game until it is as wanted.
    #[track_caller]
    pub(crate) fn until(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let started = Instant::now();
        loop {
            let reply = self.get("?last=0").ok();
            if is_wanted(&reply) {
                return reply;
            }
            assert!(started.elapsed() < PATIENCE, "still at: {} {}", reply["prompt"], reply["trouble"]);
            std::thread::sleep(Duration::from_millis(15));
        }
    }

    /// Waits for this seat's turn, or the end.
    #[track_caller]
    pub(crate) fn turn(&self) -> Value {
        self.until(|reply| reply["awaiting"].is_null() || !list(&reply["legal"]).is_empty())
    }

    pub(crate) fn follow(&self, query: &str) -> Stream {
        let response = self.open("GET", &format!("/live{query}"), b"").unwrap();
        assert_eq!(response.status(), 200);
        Stream(BufReader::new(response.into_body().into_reader()).lines())
    }
}

/// The data of server-sent events.
pub(crate) struct Stream(Lines<BufReader<BodyReader<'static>>>);

impl Iterator for Stream {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let data = |line: String| Some(serde_json::from_str(line.strip_prefix("data: ")?).unwrap());
        self.0.by_ref().map_while(Result::ok).find_map(data)
    }
}

/// One of a reply's legal orders, picked by its step, as the body that gives it.
pub(crate) fn some_order(reply: &Value) -> Value {
    let (legal, step) = (list(&reply["legal"]), reply["step"].as_u64().unwrap());
    let place = (step + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33;
    json!({"order": legal[place as usize % legal.len()], "step": step})
}
