use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::{Builder, Runtime};

use crate::app::{App, Shared, now};
use crate::secret::KEY_FILE;
use crate::thinkers::Thinkers;
use crate::{ServerError, Settings, bots, health, http, network, routes};

/// How long requests in hand may take to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);

/// A server that holds its data folder and its port, and has yet to answer.
pub struct Server {
    app: Shared,
    listener: TcpListener,
    address: SocketAddr,
    key_file: Option<PathBuf>,
}

impl Server {
    pub fn bind(settings: Settings) -> Result<Server, ServerError> {
        let (wanted, key_file) =
            (settings.listen, settings.operator_key.is_none().then(|| settings.data.join(KEY_FILE)));
        let mut app = App::open(settings)?;
        let unbound = |error| ServerError::unbound(wanted, error);
        let listener = TcpListener::bind(wanted).map_err(unbound)?;
        let address = listener.set_nonblocking(true).and_then(|()| listener.local_addr()).map_err(unbound)?;
        // Every player who follows a game holds a socket, and many systems start a process with room for 1,024.
        rlimit::increase_nofile_limit(65_536).ok();
        // Port 0 has become a real one.
        app.settings.listen = address;
        let server = Server { app: Arc::new(app), listener, address, key_file };
        server.app.store.note_address(&server.url());
        Ok(server)
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where a browser on this machine finds the game.
    pub fn url(&self) -> String {
        let ip = Some(self.address.ip()).filter(|ip| !ip.is_unspecified()).unwrap_or(IpAddr::V4(Ipv4Addr::LOCALHOST));
        format!("http://{}", SocketAddr::new(ip, self.address.port()))
    }

    /// Where other devices on this machine's networks find the game, the likeliest first.
    pub fn network_urls(&self) -> Vec<String> {
        network::urls(self.address)
    }

    /// Whether creating and listing games needs the operator's key.
    pub fn needs_key(&self) -> bool {
        self.app.settings.is_public()
    }

    /// Where the operator's key is kept, unless the operator gave one.
    pub fn key_file(&self) -> Option<&PathBuf> {
        self.key_file.as_ref()
    }

    /// Serves until SIGTERM or Ctrl-C. `ready` is called once either would give a clean stop.
    pub fn run(self, ready: impl FnOnce(&Server)) -> Result<(), ServerError> {
        let runtime = runtime(&self.app.settings)?;
        let signal = runtime.block_on(async { stop_signal() }).map_err(ServerError::doing("listen for signals"))?;
        ready(&self);
        self.serve(runtime, signal)
    }

    /// Serves until `stop` is ready.
    pub fn run_until(self, stop: impl Future<Output = ()>) -> Result<(), ServerError> {
        let runtime = runtime(&self.app.settings)?;
        self.serve(runtime, stop)
    }

    fn serve(self, runtime: Runtime, stop: impl Future<Output = ()>) -> Result<(), ServerError> {
        let Server { app, listener, .. } = self;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            let serving = tokio::spawn(http::serve(app.clone(), listener, routes::router(app.clone())));
            tokio::spawn(health::keep_watch(app.clone()));
            tokio::spawn(keep_house(app.clone()));
            stop.await;
            app.stopping.send_replace(true);
            tokio::time::timeout(GRACE, serving).await.ok();
            Ok(())
        });
        // A bot's thought that is lost here is thought again at the next start.
        runtime.shutdown_timeout(Duration::from_secs(1));
        app.store.close();
        served.map_err(ServerError::doing("serve"))
    }
}

fn runtime(settings: &Settings) -> Result<Runtime, ServerError> {
    let threads = 64 + Thinkers::most_threads(settings.limits.thinkers);
    let runtime = Builder::new_multi_thread().max_blocking_threads(threads).enable_all().build();
    runtime.map_err(ServerError::doing("start the server's threads"))
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Asks the database what is due, which covers a restart, a turn's end and a disk that has room again all alike.
async fn keep_house(app: Shared) {
    loop {
        let chores = |app: &Shared| {
            app.rooms.tidy((app.settings.limits.cache_mib as usize) << 20);
            app.limiter.tidy();
            let due = app.store.due(now())?;
            due.iter().filter(|id| app.rooms.damage(id).is_none()).for_each(|id| bots::wake(app, &app.rooms.room(id)));
            Ok(())
        };
        app.blocking(chores).await.ok();
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}
