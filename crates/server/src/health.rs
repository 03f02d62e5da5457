//! Looks for damage to the database: at the start, every hour, and when health is asked for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::app::Shared;

const EVERY: Duration = Duration::from_secs(3600);
/// Anyone may ask for health, so after each check there is a rest of so many times its length.
const REST: u32 = 20;
/// How long a request waits for a check. After that the last one's finding stands.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct Checkups {
    /// Held while a check runs.
    resting_until: Arc<Mutex<Option<Instant>>>,
    is_damaged: AtomicBool,
}

pub(crate) async fn is_damaged(app: &Shared) -> bool {
    tokio::time::timeout(PATIENCE, check_unless_resting(app)).await.ok();
    app.checkups.is_damaged.load(Relaxed)
}

pub(crate) async fn keep_watch(app: Shared) {
    loop {
        check_unless_resting(&app).await;
        tokio::time::sleep(EVERY).await;
    }
}

async fn check_unless_resting(app: &Shared) {
    let mut resting_until = app.checkups.resting_until.clone().lock_owned().await;
    if resting_until.is_some_and(|until| Instant::now() < until) {
        return;
    }
    let check = move |app: &Shared| {
        let started = Instant::now();
        match app.store.damage() {
            Ok(damage) => {
                let was_damaged = app.checkups.is_damaged.swap(damage.is_some(), Relaxed);
                if let Some(damage) = damage.filter(|_| !was_damaged) {
                    tracing::error!("the database is damaged: {damage}");
                }
            }
            Err(_) if *app.stopping.borrow() => {}
            Err(error) => tracing::warn!("the database could not be checked for damage: {error}"),
        }
        *resting_until = Some(Instant::now() + started.elapsed() * REST);
        Ok(())
    };
    app.blocking(check).await.ok();
}
