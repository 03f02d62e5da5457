//! When the bots move, and on which threads.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use michaelmas_host::open_game::{Decision, Next, OpenGame};
use tokio::sync::Semaphore;

use crate::app::{Shared, locked};
use crate::error::{Problem, Result};
use crate::room::{HeldRoom, Room, RoomPlatform};

/// How long quick bots play on before their moves are stored and others may have the room.
const STINT: Duration = Duration::from_millis(8);
/// The wait after the bots have met trouble.
const REST: Duration = Duration::from_secs(5);
const MOST_WAITING: usize = 64;

/// One kind of heavy work: so many at once, the rest in the order in which they came.
pub(crate) struct Lane {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Lane {
    fn new(at_once: usize) -> Lane {
        Lane { running: Arc::new(Semaphore::new(at_once.max(1))), waiting: Semaphore::new(MOST_WAITING) }
    }

    async fn run<T: Send + 'static>(
        &self,
        app: &Shared,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let permit = self.running.clone().acquire_owned().await.map_err(Problem::internal)?;
        app.blocking(move |_| (work(), permit).0).await
    }

    /// For work that a request asks for, which is refused when too much is waiting already.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        app: &Shared,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let busy = |_| Problem::too_many(format!("{MOST_WAITING} such requests are waiting already; try again soon"));
        let _place = self.waiting.try_acquire().map_err(busy)?;
        self.run(app, work).await
    }
}

pub(crate) struct Lanes {
    quick_bots: Semaphore,
    /// Searching bots and hints.
    pub thinking: Lane,
    /// Odds, files to check, imports.
    pub reckoning: Lane,
    pub simulating: Lane,
    /// Live streams.
    pub following: Arc<Semaphore>,
}

impl Lanes {
    pub(crate) const MOST_STREAMS: usize = 10_000;

    pub(crate) fn new(thinkers: u16) -> Lanes {
        Lanes {
            // They spend much of a stint waiting for the disk.
            quick_bots: Semaphore::new(usize::from(thinkers) + 3),
            thinking: Lane::new(thinkers.into()),
            reckoning: Lane::new(2),
            simulating: Lane::new(1),
            following: Arc::new(Semaphore::new(Lanes::MOST_STREAMS)),
        }
    }
}

/// Has the bots of a game move until a person is awaited, unless they are at it already.
pub(crate) fn wake(app: &Shared, room: &Arc<Room>) {
    if !room.is_driven.swap(true, SeqCst) {
        tokio::spawn(drive(app.clone(), room.clone()));
    }
}

async fn drive(app: Shared, room: Arc<Room>) {
    while !*app.stopping.borrow() {
        match advance(&app, &room).await {
            Ok(true) => {}
            Ok(false) => return,
            Err(problem) => {
                let trouble = Some(problem.message().to_owned());
                if std::mem::replace(&mut *locked(&room.trouble), trouble.clone()) != trouble {
                    tracing::warn!("the bots of game {} cannot go on: {}", room.id, problem.message());
                    room.bell.send_replace(());
                }
                // The database still says that they are due, so they will be woken again.
                tokio::time::sleep(REST).await;
                return room.is_driven.store(false, SeqCst);
            }
        }
    }
}

/// Tells whether there is more to do.
async fn advance(app: &Shared, room: &Arc<Room>) -> Result<bool> {
    let permit = app.lanes.quick_bots.acquire().await;
    let next = room.hold(app, stint).await?;
    drop(permit);
    let Next::Search(thought) = next else { return Ok(matches!(next, Next::MoveAgain)) };
    let decision = app.lanes.thinking.run(app, || Ok(Decision::of(thought))).await?;
    let give = move |held: HeldRoom<'_>| {
        if let Some((game, platform)) = open_if_kept(held)? {
            game.take_decision(decision, &platform)?;
        }
        Ok(true)
    };
    room.hold(app, give).await
}

/// `None` if the game has been deleted.
fn open_if_kept(held: HeldRoom<'_>) -> Result<Option<(&mut OpenGame, RoomPlatform<'_>)>> {
    let is_kept = held.game.is_some() || held.app.store.listed(&held.room.id)?.is_some();
    is_kept.then(|| held.open()).transpose()
}

fn stint(held: HeldRoom<'_>) -> Result<Next> {
    let room = held.room;
    let next = open_if_kept(held)?.map_or(Ok(Next::Rest), |(game, platform)| {
        let started = Instant::now();
        game.move_bots(&platform, || started.elapsed() <= STINT)
    })?;
    if matches!(next, Next::Rest) {
        // Cleared while the room is held, so that the next order finds it clear.
        room.is_driven.store(false, SeqCst);
    }
    Ok(next)
}
