//! What the server says of itself.

use axum::extract::State;
use michaelmas_host::api::Reason;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::app::Shared;
use crate::error::{Problem, Result};
use crate::http::{Caller, Json};
use crate::{Limits, health, network};

#[derive(Serialize, JsonSchema)]
pub(super) struct Health {
    ok: bool,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct ServerInfo {
    version: &'static str,
    /// Whether this client must give the operator's key to create or list games.
    needs_key: bool,
    /// Whether the request bore that key.
    has_key: bool,
    /// Whether other machines can reach the server, so that a link is of use to a friend.
    public: bool,
    /// The address for links, where the operator has set one.
    public_url: Option<String>,
    /// Where other devices on the server's network find it. Only a client on the server's own machine is told.
    network_url: Option<String>,
    limits: Limits,
}

pub(super) async fn health(State(app): State<Shared>) -> Result<Json<Health>> {
    if health::is_damaged(&app).await {
        return Err(Problem::new(Reason::Fault, "the server's database is damaged; its log says where"));
    }
    app.blocking(|app| Ok(app.store.count().map(|_| Json(Health { ok: true }))?)).await
}

pub(super) async fn server(State(app): State<Shared>, caller: Caller) -> Result<Json<ServerInfo>> {
    Ok(Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION"),
        needs_key: !caller.is_local,
        has_key: caller.has_key,
        public: app.settings.is_public(),
        public_url: app.settings.public_url.as_ref().map(ToString::to_string),
        network_url: caller.is_on_machine.then(|| network::urls(app.settings.listen).into_iter().next()).flatten(),
        limits: app.settings.limits,
    }))
}

pub(super) async fn openapi(State(app): State<Shared>) -> Result<Json<Value>> {
    app.blocking(|_| Ok(Json(crate::openapi()))).await
}
