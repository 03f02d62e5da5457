//! How much heavy work of each kind is done at once, and how much may wait.

use std::sync::Arc;

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::app::Shared;
use crate::error::{Problem, Result};

const MOST_WAITING: usize = 64;

/// The requests of one kind that are in hand.
pub(crate) struct Waiting(Semaphore);

impl Waiting {
    fn new() -> Waiting {
        Waiting(Semaphore::new(MOST_WAITING))
    }

    pub(crate) fn join(&self) -> Result<SemaphorePermit<'_>> {
        let busy = |_| Problem::too_many(format!("{MOST_WAITING} such requests are waiting already; try again soon"));
        self.0.try_acquire().map_err(busy)
    }
}

/// One kind of heavy work: so many at once, the rest in the order in which they came.
pub(crate) struct Lane {
    running: Arc<Semaphore>,
    waiting: Waiting,
}

impl Lane {
    fn new(at_once: usize) -> Lane {
        Lane { running: Arc::new(Semaphore::new(at_once)), waiting: Waiting::new() }
    }

    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        app: &Shared,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _place = self.waiting.join()?;
        let permit = self.running.clone().acquire_owned().await.map_err(Problem::internal)?;
        app.blocking(move |_| (work(), permit).0).await
    }
}

pub(crate) struct Lanes {
    pub quick_bots: Semaphore,
    pub hints: Waiting,
    /// Odds, files to check, imports.
    pub reckoning: Lane,
    pub simulating: Lane,
}

impl Lanes {
    pub(crate) fn new(thinkers: u16) -> Lanes {
        Lanes {
            // They spend much of a stint waiting for the disk.
            quick_bots: Semaphore::new(usize::from(thinkers) + 3),
            hints: Waiting::new(),
            reckoning: Lane::new(2),
            simulating: Lane::new(1),
        }
    }
}
