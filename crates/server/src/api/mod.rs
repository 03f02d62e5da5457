//! The JSON of requests and replies. Every name here is a promise to other programs.

mod games;
mod library;
mod online;
mod play;

pub(crate) use games::*;
pub(crate) use library::*;
use michaelmas_game::Refusal;
pub(crate) use online::*;
pub(crate) use play::*;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Limits;

/// The body of every reply whose status is 400 or more.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct ErrorReply {
    pub error: Refusal,
    /// Where a file was refused, each fault in it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<FileFault>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct FileFault {
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Health {
    pub ok: bool,
}

/// The reply of a request that has nothing else to tell.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Done {
    pub done: bool,
}

pub(crate) const DONE: Done = Done { done: true };

#[derive(Serialize, JsonSchema)]
pub(crate) struct ServerInfo {
    pub version: &'static str,
    /// Whether this client must give the operator's key to create or list games.
    pub needs_key: bool,
    /// Whether the request bore that key.
    pub has_key: bool,
    /// Whether other machines can reach the server, so that a link is of use to a friend.
    pub public: bool,
    /// The address for links, where the operator has set one.
    pub public_url: Option<String>,
    pub limits: Limits,
}
