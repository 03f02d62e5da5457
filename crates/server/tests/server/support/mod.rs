mod client;

use std::ops::Deref;
use std::path::Path;
use std::thread::JoinHandle;

pub(crate) use client::*;
use michaelmas_server::{Server, Settings};
pub(crate) use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::oneshot;

pub(crate) const KEY: &str = "the-operators-own-key";

pub(crate) fn settings(data: &Path) -> Settings {
    Settings { operator_key: Some(KEY.into()), ..Settings::new(([127, 0, 0, 1], 0).into(), data.into()) }
}

/// A server on a thread of this process, and a client of it.
pub(crate) struct Served {
    client: Client,
    running: Running,
    pub data: TempDir,
}

struct Running(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Drop for Running {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            thread.join().unwrap();
        }
    }
}

impl Deref for Served {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Served {
    pub(crate) fn new() -> Served {
        Served::set(|_| ())
    }

    pub(crate) fn set(change: impl FnOnce(&mut Settings)) -> Served {
        Served::on(tempfile::tempdir().unwrap(), change)
    }

    pub(crate) fn on(data: TempDir, change: impl FnOnce(&mut Settings)) -> Served {
        let mut settings = settings(data.path());
        change(&mut settings);
        let (server, (stop, stopped)) = (Server::bind(settings).unwrap(), oneshot::channel::<()>());
        let client = Client::new(&server.url());
        let thread = std::thread::spawn(|| server.run_until(async { _ = stopped.await }).unwrap());
        Served { client, running: Running(Some((stop, thread))), data }
    }

    pub(crate) fn stop(self) -> TempDir {
        drop(self.running);
        self.data
    }

    pub(crate) fn restart(self) -> Served {
        Served::on(self.stop(), |_| ())
    }

    /// The worked turn, between two people with table dice: the game, the Normans and the Saxons.
    pub(crate) fn worked_turn(&self) -> (Value, Client, Client) {
        let game = self.create(json!({"scenario": "example-turn", "seats": ["human", "human"], "table_dice": true}));
        let [normans, saxons] = self.seats(&game).try_into().ok().unwrap();
        (game, normans, saxons)
    }
}

/// Has whichever of these seats is awaited give an order. `None` once the game is over.
pub(crate) fn play_one(seats: &[Client]) -> Option<Answer> {
    let is_ours = |reply: &Value| {
        let is_person = |seat: &Value| seat["side"] == reply["awaiting"]["side"] && seat["seat"] == "human";
        reply["awaiting"].is_null() || list(&reply["seats"]).iter().any(is_person)
    };
    seats[0].until(is_ours);
    let mut replies = seats.iter().map(|seat| (seat, seat.get("?last=0").ok()));
    let (seat, reply) = replies.find(|(_, reply)| !list(&reply["legal"]).is_empty())?;
    Some(seat.post("/orders", some_order(&reply)))
}
