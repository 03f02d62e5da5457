//! When the bots move, and on which threads.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use michaelmas_bots::interruptibly;
use michaelmas_host::Thought;
use michaelmas_host::api;
use michaelmas_host::open_game::{Decision, Next, OpenGame};

use crate::app::{Shared, locked};
use crate::error::{Problem, Result};
use crate::room::{HeldRoom, Room, RoomPlatform};
use crate::thinkers::Queue;

/// How long quick bots play on before their moves are stored and others may have the room.
const STINT: Duration = Duration::from_millis(8);
/// The wait after the bots have met trouble.
const REST: Duration = Duration::from_secs(5);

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
    let Thought { side, bot, step, .. } = thought;
    let is_due = move |open: &OpenGame| {
        let is_its_turn = open.game().bots_turn().is_some_and(|due| due.side == side && due.bot == bot);
        is_its_turn && !open.game().is_stale(side, "", step)
    };
    let thinking = app.thinkers.think(Queue::of_bot(bot), |go_on| interruptibly(go_on, || Decision::of(thought)));
    let decision = tokio::select! {
        decision = thinking => decision?,
        ended = wait_while(app, room, is_due) => return ended.map(|()| true),
    };
    let give = move |held: HeldRoom<'_>| {
        if let Some((game, platform)) = open_if_kept(held)? {
            game.take_decision(decision, &platform)?;
        }
        Ok(true)
    };
    room.hold(app, give).await
}

/// Thinks for a person who waits: a hint, or a review.
pub(crate) async fn advise<T: Send + 'static>(
    app: &Shared,
    room: &Arc<Room>,
    work: impl FnOnce() -> api::Result<T> + Send + 'static,
) -> Result<T> {
    let _place = app.lanes.hints.join()?;
    tokio::select! {
        advice = app.thinkers.think(Queue::Hints, |go_on| interruptibly(go_on, work)) => Ok(advice??),
        ended = wait_while(app, room, |_| true) => ended.and(Err(Problem::no_game())),
    }
}

/// Returns once the game is deleted, or `holds` is no longer true of it.
async fn wait_while(
    app: &Shared,
    room: &Arc<Room>,
    holds: impl Fn(&OpenGame) -> bool + Copy + Send + 'static,
) -> Result<()> {
    let mut bell = room.bell.subscribe();
    while room.hold(app, move |held| Ok(open_if_kept(held)?.is_some_and(|(game, _)| holds(game)))).await? {
        bell.changed().await.map_err(Problem::internal)?;
    }
    Ok(())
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
