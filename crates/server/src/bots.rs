//! Moves the bots, and the captain for a player whose time has run out.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use michaelmas_game::wording::spaced;
use michaelmas_game::{Awaiting, MOST_ORDERS, Refusal};
use michaelmas_host::{Giver, Thought, fresh_seed};
use tokio::sync::Semaphore;

use crate::app::{Shared, locked, now};
use crate::error::{Problem, Result};
use crate::room::{Doorway, Room, Sitting};

pub(crate) const CAPTAIN: &str = "captain";
/// The bots that do not search, the better first. They think inside the game's room.
pub(crate) const QUICK_BOTS: [&str; 2] = [CAPTAIN, "random"];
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

enum Next {
    Stint,
    Search(Thought),
    Rest,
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
    let Next::Search(thought) = next else { return Ok(matches!(next, Next::Stint)) };
    let (side, bot, step) = (thought.side, thought.bot, thought.step);
    let line = app.lanes.thinking.run(app, || Ok(thought.think())).await?;
    let give = move |doorway: Doorway<'_>| {
        let Some(mut sitting) = sit_if_kept(doorway)? else { return Ok(true) };
        let table = &sitting.game.table;
        let is_still_due = table.bots_turn().is_some_and(|due| (due.side, due.bot) == (side, bot));
        if is_still_due && !table.is_stale(side, line.as_deref().unwrap_or_default(), step) {
            give_or_fall_back(&mut sitting, Giver::Bot(side), line)?;
            sitting.commit()?;
        }
        Ok(true)
    };
    room.hold(app, give).await
}

/// `None` if the game has been deleted.
fn sit_if_kept(doorway: Doorway<'_>) -> Result<Option<Sitting<'_>>> {
    let is_kept = doorway.game.is_some() || doorway.app.store.listed(&doorway.room.id)?.is_some();
    is_kept.then(|| doorway.sit()).transpose()
}

fn stint(doorway: Doorway<'_>) -> Result<Next> {
    let room = doorway.room;
    let next = sit_if_kept(doorway)?.map_or(Ok(Next::Rest), |mut sitting| {
        let step = sitting.game.table.step();
        let next = play_quickly(&mut sitting);
        if sitting.game.table.step() != step || sitting.game.is_unstored {
            sitting.commit()?;
        }
        next
    })?;
    if matches!(next, Next::Rest) {
        // Cleared while the room is held, so that the next order finds it clear.
        room.is_driven.store(false, SeqCst);
    }
    Ok(next)
}

fn play_quickly(sitting: &mut Sitting<'_>) -> Result<Next> {
    let started = Instant::now();
    if is_overdue(sitting) {
        stand_in(sitting)?;
        // Stored at once, because storing is what ends the turn when another is awaited.
        return Ok(Next::Stint);
    }
    while let Some(thought) = sitting.game.table.bots_turn() {
        if thought.step > MOST_ORDERS {
            return Err(Problem::refused("the game has gone on too long for bots to play"));
        } else if !QUICK_BOTS.contains(&thought.bot) {
            return Ok(Next::Search(thought));
        } else if started.elapsed() > STINT {
            return Ok(Next::Stint);
        }
        give_or_fall_back(sitting, Giver::Bot(thought.side), thought.think())?;
    }
    Ok(Next::Rest)
}

fn is_overdue(sitting: &Sitting<'_>) -> bool {
    sitting.game.company.deadline().is_some_and(|deadline| deadline <= now())
}

/// Makes one decision or throw for the player whose time has run out.
fn stand_in(sitting: &mut Sitting<'_>) -> Result<()> {
    let Some(turn) = &mut sitting.game.company.turn else { return Ok(()) };
    let side = turn.side;
    if !std::mem::replace(&mut turn.overdue, true) {
        sitting.game.is_unstored = true;
        sitting.announce(format!("Time ran out for the {}, so the captain moves for them.", sitting.game.name(side)));
    }
    let line = match sitting.game.table.awaiting() {
        Awaiting::Throw { die, count, .. } => Ok(format!("roll {}", spaced(fresh_seed()?.throw(0, die, count)))),
        _ => sitting.game.table.ask_bot(CAPTAIN)?.think(),
    };
    give_or_fall_back(sitting, Giver::Bot(side), line)
}

/// A fault in one bot must not end the game, so simpler ones are asked in its place.
fn give_or_fall_back(sitting: &mut Sitting<'_>, giver: Giver, line: Result<String, Refusal>) -> Result<()> {
    let table = &mut sitting.game.table;
    let mut given = line.and_then(|line| table.give(giver, &line));
    for bot in QUICK_BOTS {
        let Err(refusal) = &given else { break };
        tracing::warn!("a bot of game {} failed, and `{bot}` is asked instead: {refusal}", sitting.room.id);
        given = table.ask_bot(bot)?.think().and_then(|line| table.give(giver, &line));
    }
    // The refusal could tell of the bot's secrets, so players are not shown it.
    given.map_err(|_| Problem::refused("no bot can find an order that the rules accept; the server's log says why"))
}
