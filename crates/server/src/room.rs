//! Games in memory. Each has a room, in which one thing happens at a time.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use michaelmas_dice::Seed;
use michaelmas_game::{MOST_SIDES, Side, guarded};
use michaelmas_host::open_game::OpenGame;
use michaelmas_host::{Change, Platform, api};
use tokio::sync::watch;

use crate::app::{Shared, locked, now};
use crate::error::{Problem, Result};
use crate::{bots, secret, webhook};

/// A game that nobody follows is closed after this many idle seconds.
const IDLE: i64 = 3600;

pub(crate) struct Room {
    pub id: String,
    /// `None` while the game is in the database alone.
    game: Arc<tokio::sync::Mutex<Option<OpenGame>>>,
    /// Rung whenever those who follow the game have something new to see.
    pub bell: watch::Sender<()>,
    /// Whether a task is moving the bots.
    pub is_driven: AtomicBool,
    pub trouble: Mutex<Option<String>>,
    present: [AtomicU32; MOST_SIDES],
    used: AtomicI64,
    /// Roughly its bytes in memory.
    weight: AtomicUsize,
}

/// A room that is held, whose game may not be open yet.
pub(crate) struct HeldRoom<'a> {
    pub app: &'a Shared,
    pub room: &'a Arc<Room>,
    pub game: &'a mut Option<OpenGame>,
}

impl Room {
    /// Waits for the room, then does `work` on a blocking thread. It runs to its end even if the caller has gone.
    pub(crate) async fn hold<T: Send + 'static>(
        self: &Arc<Room>,
        app: &Shared,
        work: impl FnOnce(HeldRoom<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (room, mut game) = (self.clone(), self.game.clone().lock_owned().await);
        let held = move |app: &Shared| {
            let result = guarded(|| work(HeldRoom { app, room: &room, game: &mut game }));
            // What is in memory may be ahead of the disk, so the game is read anew.
            if result.is_err() || game.as_ref().is_some_and(OpenGame::is_unstored) {
                *game = None;
            }
            room.used.store(now(), Relaxed);
            room.weight.store(game.as_ref().map_or(0, OpenGame::weight), Relaxed);
            result.map_err(|fault| Problem::internal(format_args!("in game {}: {fault}", room.id)))?
        };
        app.blocking(held).await
    }

    pub(crate) fn is_present(&self, side: Side) -> bool {
        self.present[side.index()].load(Relaxed) > 0
    }

    /// Counts these sides' players as present until the result is dropped.
    pub(crate) fn attend(self: &Arc<Room>, sides: Vec<Side>) -> Presence {
        let arrivals = sides.iter().filter(|side| self.present[side.index()].fetch_add(1, Relaxed) == 0);
        if arrivals.count() > 0 {
            self.bell.send_replace(());
        }
        Presence { room: self.clone(), sides }
    }
}

pub(crate) struct Presence {
    room: Arc<Room>,
    pub sides: Vec<Side>,
}

impl Drop for Presence {
    fn drop(&mut self) {
        let departures = self.sides.iter().filter(|side| self.room.present[side.index()].fetch_sub(1, Relaxed) == 1);
        if departures.count() > 0 {
            self.room.bell.send_replace(());
        }
    }
}

impl<'a> HeldRoom<'a> {
    pub(crate) fn platform(&self) -> RoomPlatform<'a> {
        RoomPlatform { app: self.app, room: self.room }
    }

    /// Opens the game, from the database if need be.
    pub(crate) fn open(self) -> Result<(&'a mut OpenGame, RoomPlatform<'a>)> {
        let (id, platform) = (&self.room.id, self.platform());
        let open = match self.game.take() {
            Some(open) => open,
            None => self.app.rooms.noting_damage(id, OpenGame::load(id, &platform).map_err(Problem))?,
        };
        Ok((self.game.insert(open), platform))
    }
}

/// The server, as the game in one room meets it.
#[derive(Clone, Copy)]
pub(crate) struct RoomPlatform<'a> {
    pub app: &'a Shared,
    pub room: &'a Arc<Room>,
}

impl Platform for RoomPlatform<'_> {
    fn store(&self) -> &dyn michaelmas_host::store::Store {
        &self.app.store
    }

    fn now(&self) -> i64 {
        now()
    }

    fn started(&self) -> i64 {
        self.app.started
    }

    fn fresh_seed(&self) -> api::Result<Seed> {
        Ok(michaelmas_host::fresh_seed()?)
    }

    fn new_token(&self) -> api::Result<String> {
        Ok(secret::new_token()?)
    }

    fn stored(&self, game: &OpenGame, change: Change) {
        *locked(&self.room.trouble) = None;
        self.room.bell.send_replace(());
        match change {
            Change::BotsAwaited => bots::wake(self.app, self.room),
            Change::PersonAwaited => webhook::call_player(*self, game),
            Change::Ended => webhook::tell_result(self.app, game),
            Change::Other => {}
        }
    }

    fn is_present(&self, side: Side) -> bool {
        self.room.is_present(side)
    }

    fn trouble(&self) -> Option<String> {
        locked(&self.room.trouble).clone()
    }
}

#[derive(Default)]
pub(crate) struct Rooms {
    rooms: Mutex<BTreeMap<String, Arc<Room>>>,
    /// The games that would not open, and why.
    damaged: Mutex<BTreeMap<String, String>>,
}

impl Rooms {
    pub(crate) fn room(&self, id: &str) -> Arc<Room> {
        let empty = || Room {
            id: id.to_owned(),
            game: Arc::default(),
            bell: watch::Sender::new(()),
            is_driven: AtomicBool::new(false),
            trouble: Mutex::default(),
            present: Default::default(),
            used: AtomicI64::new(0),
            weight: AtomicUsize::new(0),
        };
        locked(&self.rooms).entry(id.to_owned()).or_insert_with(|| Arc::new(empty())).clone()
    }

    pub(crate) fn damage(&self, id: &str) -> Option<String> {
        locked(&self.damaged).get(id).cloned()
    }

    fn noting_damage(&self, id: &str, opened: Result<OpenGame>) -> Result<OpenGame> {
        match &opened {
            Err(problem) if problem.status().is_client_error() => {
                tracing::warn!("game {id} does not open: {}", problem.message());
                locked(&self.damaged).insert(id.to_owned(), problem.message().to_owned())
            }
            _ => locked(&self.damaged).remove(id),
        };
        opened
    }

    /// Closes idle games, and those used longest ago until the rest fit in `budget` bytes.
    pub(crate) fn tidy(&self, budget: usize) {
        let rooms = locked(&self.rooms).values().cloned().collect::<Vec<_>>();
        let mut rooms: Vec<_> = rooms.into_iter().map(|room| (room.used.load(Relaxed), room)).collect();
        rooms.sort_by_key(|(used, _)| *used);
        let mut weight: usize = rooms.iter().map(|(_, room)| room.weight.load(Relaxed)).sum();
        let long_ago = now() - IDLE;
        for (used, room) in rooms {
            if (weight > budget || (used < long_ago && room.bell.is_closed()))
                && let Ok(mut game) = room.game.try_lock()
            {
                *game = None;
                weight = weight.saturating_sub(room.weight.swap(0, Relaxed));
            }
        }
        // Rooms are handed out under this lock, so one that nobody else holds now cannot come to have a double.
        locked(&self.rooms).retain(|_, room| Arc::strong_count(room) > 1 || room.weight.load(Relaxed) > 0);
    }
}
