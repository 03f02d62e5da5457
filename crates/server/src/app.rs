use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tokio::sync::watch;

use crate::error::{Problem, Result};
use crate::followers::Followers;
use crate::health::Checkups;
use crate::http::RateLimiter;
use crate::lanes::Lanes;
use crate::library::Library;
use crate::room::Rooms;
use crate::secret::{self, Hashed};
use crate::store::Store;
use crate::thinkers::Thinkers;
use crate::webhook::Outbox;
use crate::{ServerError, Settings};

/// All that the routes share.
pub(crate) struct App {
    pub settings: Settings,
    pub key: Hashed,
    pub store: Store,
    pub rooms: Rooms,
    pub library: Library,
    pub lanes: Lanes,
    pub limiter: RateLimiter,
    pub thinkers: Thinkers,
    pub followers: Followers,
    pub checkups: Checkups,
    pub outbox: Option<Outbox>,
    /// In milliseconds since 1970.
    pub started: i64,
    pub stopping: watch::Sender<bool>,
}

pub(crate) type Shared = Arc<App>;

impl App {
    pub(crate) fn open(mut settings: Settings) -> Result<App, ServerError> {
        if let Some(page) = settings.page.as_ref().filter(|page| !page.is_dir()) {
            return Err(ServerError::Setting(format!("there is no folder {} to serve the page from", page.display())));
        }
        let store = Store::open(&settings.data, settings.limits)?;
        let unread =
            |error: rusqlite::Error| ServerError::Database { path: settings.data.clone(), cause: error.to_string() };
        let library = Library::new(store.content().map_err(unread)?);
        let outbox = settings.webhook.take().map(|webhook| Outbox::start(webhook, settings.public_url.as_ref()));
        Ok(App {
            key: secret::operator_key(settings.operator_key.take().as_deref(), &settings.data)?,
            store,
            rooms: Rooms::default(),
            library,
            lanes: Lanes::new(settings.limits.thinkers),
            limiter: RateLimiter::new(settings.limits.rate),
            thinkers: Thinkers::new(settings.limits.thinkers),
            followers: Followers::new(),
            checkups: Checkups::default(),
            outbox: outbox.transpose().map_err(ServerError::doing("start a thread"))?,
            started: since_1970().as_millis() as i64,
            stopping: watch::Sender::new(false),
            settings,
        })
    }

    /// Runs rules, readers or the database away from the threads that answer requests.
    pub(crate) async fn blocking<T: Send + 'static>(
        self: &Shared,
        work: impl FnOnce(&Shared) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let app = self.clone();
        tokio::task::spawn_blocking(move || work(&app)).await.map_err(Problem::internal)?
    }

    pub(crate) async fn stopped(&self) {
        self.stopping.subscribe().wait_for(|&is_stopping| is_stopping).await.ok();
    }
}

/// Seconds since 1970.
pub(crate) fn now() -> i64 {
    since_1970().as_secs() as i64
}

fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// What these locks guard is whole after every statement, so a panic elsewhere does not spoil it.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
