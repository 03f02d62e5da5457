//! Shares the cores among searching bots and hints.
//!
//! Each kind of thought has a queue of its own, and those at the heads of the queues take turns at the cores. So a
//! hint waits for other hints, and never for the end of a deep search.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::error::{Problem, Result};

const TURN: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub(crate) enum Queue {
    Hints,
    Quick,
    Usual,
    Deep,
}

const QUEUES: usize = 4;

impl Queue {
    pub(crate) fn of_bot(bot: &str) -> Queue {
        match bot {
            "veteran" | "marshal-quick" => Queue::Quick,
            "marshal-deep" => Queue::Deep,
            _ => Queue::Usual,
        }
    }
}

/// Work calls this often. It returns when it is the work's turn, and tells whether its answer is still wanted.
pub(crate) type GoOn = Box<dyn FnMut() -> bool>;

pub(crate) struct Thinkers {
    queues: [Arc<Semaphore>; QUEUES],
    cores: Arc<Semaphore>,
    turn: Duration,
}

impl Thinkers {
    pub(crate) fn new(cores: u16) -> Thinkers {
        let places = || Arc::new(Semaphore::new(cores.max(1).into()));
        Thinkers { queues: std::array::from_fn(|_| places()), cores: places(), turn: TURN }
    }

    /// A thought that waits for its next turn keeps its thread.
    pub(crate) fn most_threads(cores: u16) -> usize {
        QUEUES * usize::from(cores)
    }

    /// Dropping the future stops the work at its next call of [`GoOn`].
    pub(crate) async fn think<T: Send + 'static>(
        &self,
        queue: Queue,
        work: impl FnOnce(GoOn) -> T + Send + 'static,
    ) -> Result<T> {
        let place = self.queues[queue as usize].clone().acquire_owned().await.map_err(Problem::internal)?;
        let core = self.cores.clone().acquire_owned().await.ok();
        let mut turns = Turns { cores: self.cores.clone(), core, length: self.turn, began: Instant::now() };
        let wanted = Arc::new(());
        let is_wanted = Arc::downgrade(&wanted);
        let go_on = move || {
            turns.give_way();
            is_wanted.strong_count() > 0
        };
        let thinking = tokio::task::spawn_blocking(move || (work(Box::new(go_on)), place).0);
        thinking.await.map_err(Problem::internal)
    }
}

/// One thought's use of the cores.
struct Turns {
    cores: Arc<Semaphore>,
    core: Option<OwnedSemaphorePermit>,
    length: Duration,
    began: Instant,
}

impl Turns {
    fn give_way(&mut self) {
        if self.began.elapsed() >= self.length {
            // It joins the line before it gives up its core, so nobody has two turns to its one.
            let (next, held) = (self.cores.clone().acquire_owned(), self.core.take());
            self.core = Handle::current().block_on(async { tokio::join!(biased; next, async { drop(held) }).0.ok() });
            self.began = Instant::now();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use tokio::sync::mpsc;
    use tokio::task::JoinSet;

    use super::*;

    const NEVER: Duration = Duration::from_secs(120);

    /// One core, turns of one step, and five deep searches that would never end.
    struct Busy {
        thinkers: Arc<Thinkers>,
        deep: JoinSet<Result<()>>,
        /// Who took each step.
        steps: Arc<Mutex<Vec<&'static str>>>,
        /// Has a message for each deep search that begins, and closes once all have gone.
        begun: mpsc::UnboundedReceiver<()>,
    }

    async fn busy() -> Busy {
        let thinkers = Arc::new(Thinkers { turn: Duration::ZERO, ..Thinkers::new(1) });
        let (begin, begun) = mpsc::unbounded_channel();
        let mut busy = Busy { thinkers, deep: JoinSet::new(), steps: Arc::default(), begun };
        for _ in 0..5 {
            let (thinkers, steps, begin) = (busy.thinkers.clone(), busy.steps.clone(), begin.clone());
            let search = move |mut go_on: GoOn| {
                begin.send(()).unwrap();
                while go_on() {
                    steps.lock().unwrap().push("deep");
                }
            };
            busy.deep.spawn(async move { thinkers.think(Queue::of_bot("marshal-deep"), search).await });
        }
        busy.begun.recv().await.unwrap();
        busy
    }

    #[tokio::test]
    async fn a_shorter_thought_has_every_other_turn_beside_five_deep_searches() {
        let busy = busy().await;
        for queue in [Queue::Hints, Queue::of_bot("marshal-quick"), Queue::of_bot("marshal")] {
            let steps = busy.steps.clone();
            let short = move |mut go_on: GoOn| {
                steps.lock().unwrap().clear();
                for _ in 0..20 {
                    assert!(go_on());
                    steps.lock().unwrap().push("short");
                }
                steps.lock().unwrap().clone()
            };
            let steps = tokio::time::timeout(NEVER, busy.thinkers.think(queue, short)).await.unwrap().unwrap();
            assert_eq!(steps, ["deep", "short"].repeat(20));
        }
    }

    #[tokio::test]
    async fn a_thought_that_nobody_awaits_stops_or_never_begins() {
        let mut busy = busy().await;
        busy.deep.shutdown().await;
        assert_eq!(tokio::time::timeout(NEVER, busy.begun.recv()).await, Ok(None));
        assert_eq!(busy.thinkers.think(Queue::Deep, |mut go_on| go_on()).await.ok(), Some(true));
    }
}
