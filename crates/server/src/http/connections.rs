//! Accepts connections, and closes those that stall.

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;

use crate::app::Shared;

/// Serves until the server is stopping and the requests in hand are answered.
pub(crate) async fn serve(app: Shared, mut listener: TcpListener, router: Router) {
    let (open, mut http) = (GracefulShutdown::new(), http1::Builder::new());
    // This runs from the end of the last reply, so it closes idle connections too.
    http.timer(TokioTimer::new()).header_read_timeout(app.settings.patience);
    loop {
        let (socket, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = app.stopped() => break,
        };
        socket.set_nodelay(true).ok();
        let mut socket = TimeoutWriter::new(socket);
        socket.set_timeout(Some(app.settings.patience));
        let router = TowerToHyperService::new(router.clone());
        let answer = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.call(request)
        });
        tokio::spawn(open.watch(http.serve_connection(TokioIo::new(Box::pin(socket)), answer)));
    }
    drop(listener);
    open.shutdown().await;
}
