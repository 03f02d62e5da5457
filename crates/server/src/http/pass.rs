//! Who is asking: the operator, or the holder of a game's token.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::header;
use axum::http::request::Parts;
use michaelmas_host::api::{self, Reason, WhoseEyes};
use michaelmas_host::open_game::{Role, Visit};
use serde::Deserialize;

use super::guard::is_forwarded;
use super::{Params, Segments};
use crate::app::Shared;
use crate::error::{Problem, Result};
use crate::openapi::{Input, Operation};
use crate::room::{HeldRoom, Room};
use crate::secret::{Hashed, KEY_FILE};

fn bearer(parts: &Parts) -> Option<Hashed> {
    let (scheme, secret) = parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Hashed::of(secret.trim()))
}

/// Anyone at all.
#[derive(Clone, Copy)]
pub(crate) struct Caller {
    pub has_key: bool,
    /// Whether the server is for this machine alone, and the request shows no sign of a proxy.
    pub is_local: bool,
    /// Whether the request came from this machine, with no sign of a proxy.
    pub is_on_machine: bool,
}

impl Caller {
    pub(crate) fn lacks_key(why: &str) -> Problem {
        Problem::new(
            Reason::NeedsKey,
            format!("{why} needs the operator's key, from {KEY_FILE} in the server's data folder"),
        )
    }
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Caller> {
        // Hashes are compared, so the time taken tells nothing of the key.
        let has_key = bearer(parts) == Some(app.key);
        let is_direct = !is_forwarded(&parts.headers);
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip().to_canonical());
        let is_on_machine = is_direct && peer.is_some_and(|ip| ip.is_loopback());
        Ok(Caller { has_key, is_local: is_direct && !app.settings.is_public(), is_on_machine })
    }
}

impl Input for Caller {}

/// Someone who may create and list games.
pub(crate) struct Operator(pub Caller);

impl FromRequestParts<Shared> for Operator {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Operator> {
        let caller = Caller::from_request_parts(parts, app).await?;
        if caller.has_key || caller.is_local { Ok(Operator(caller)) } else { Err(Caller::lacks_key("this")) }
    }
}

impl Input for Operator {
    fn describe(operation: &mut Operation<'_>) {
        operation.needs("operator_key");
    }
}

/// A token shown at the door of the game that the path names. It is checked each time that it is used.
#[derive(Clone)]
pub(crate) struct Pass {
    pub app: Shared,
    pub room: Arc<Room>,
    token: Hashed,
    side: Option<String>,
}

impl FromRequestParts<Shared> for Pass {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Pass> {
        #[derive(Deserialize)]
        struct GamePath {
            id: String,
        }
        let missing =
            || Problem::new(Reason::BadToken, "this needs one of the game's tokens, as Authorization: Bearer TOKEN");
        let token = bearer(parts).ok_or_else(missing)?;
        let Segments(GamePath { id }) = Segments::from_request_parts(parts, app).await?;
        let Params(WhoseEyes { side }) = Params::from_request_parts(parts, app).await?;
        Ok(Pass { app: app.clone(), room: app.rooms.room(&id), token, side })
    }
}

impl Input for Pass {
    fn describe(operation: &mut Operation<'_>) {
        operation.needs("game_token");
        operation.query::<WhoseEyes>();
    }
}

impl Pass {
    /// Holds the room without opening the game, which may be damaged.
    pub(crate) async fn knock<T: Send + 'static>(
        &self,
        work: impl FnOnce(HeldRoom<'_>, Role) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let token = self.token;
        let check = move |held: HeldRoom<'_>| {
            let (store, id) = (&held.app.store, &held.room.id);
            match store.role(id, token)? {
                Some(role) => work(held, role),
                None if store.listed(id)?.is_none() => Err(Problem::no_game()),
                None => Err(Problem::new(
                    Reason::BadToken,
                    "this link is not one of this game's, or the host has replaced it",
                )),
            }
        };
        self.room.hold(&self.app, check).await
    }

    pub(crate) async fn enter<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Visit<'_>) -> api::Result<T> + Send + 'static,
    ) -> Result<T> {
        let side = self.side.clone();
        let visit = move |held: HeldRoom<'_>, role| {
            let (game, platform) = held.open()?;
            Ok(work(&mut game.visit(role, side.as_deref(), &platform)?)?)
        };
        self.knock(visit).await
    }
}
