//! Games in memory. Each has a room, in which one thing happens at a time.

mod company;
mod guest;
mod open_game;
mod sitting;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

pub(crate) use company::{Company, Player, checked_name, checked_text, checked_turn};
pub(crate) use guest::Guest;
use michaelmas_game::{MOST_SIDES, SavedGame, Side, guarded};
pub(crate) use open_game::OpenGame;
pub(crate) use sitting::Sitting;
use tokio::sync::watch;

use crate::app::{Shared, locked, now};
use crate::error::{Problem, Result};
use crate::store::Write;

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
pub(crate) struct Doorway<'a> {
    pub app: &'a Shared,
    pub room: &'a Arc<Room>,
    pub game: &'a mut Option<OpenGame>,
}

impl Room {
    /// Waits for the room, then does `work` on a blocking thread. It runs to its end even if the caller has gone.
    pub(crate) async fn hold<T: Send + 'static>(
        self: &Arc<Room>,
        app: &Shared,
        work: impl FnOnce(Doorway<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (room, mut game) = (self.clone(), self.game.clone().lock_owned().await);
        let held = move |app: &Shared| {
            let result = guarded(|| work(Doorway { app, room: &room, game: &mut game }));
            // What is in memory may be ahead of the disk, so the game is read anew.
            if result.is_err() || game.as_ref().is_some_and(|game| game.is_unstored) {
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

impl<'a> Doorway<'a> {
    /// Seats a game that is new to the database. It is kept only if the sitting is committed.
    pub(crate) fn found(self, mut game: OpenGame, time: i64) -> Sitting<'a> {
        let SavedGame { setup, steps, .. } = game.table.save();
        game.table.take_changes();
        game.is_unstored = true;
        let mut sitting = Sitting::new(self.app, self.room, self.game.insert(game));
        sitting.writes.push(Write::Create { time, setup, steps });
        sitting
    }

    /// Opens the game, from the database if need be.
    pub(crate) fn sit(self) -> Result<Sitting<'a>> {
        let Doorway { app, room, game } = self;
        let open = match game.take() {
            Some(open) => open,
            None => app.rooms.noting_damage(&room.id, OpenGame::load(app, &room.id))?,
        };
        Ok(Sitting::new(app, room, game.insert(open)))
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
            Err(problem) if problem.status.is_client_error() => {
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
