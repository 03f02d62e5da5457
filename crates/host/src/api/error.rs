//! Why a request failed.

use michaelmas_game::content::{Fault, Faults};
use michaelmas_game::{OpenError, Refusal};
use schemars::JsonSchema;
use serde::Serialize;

use crate::HostError;

pub type Result<T, E = ErrorReply> = std::result::Result<T, E>;

/// An error may quote what was sent.
const LONGEST_FAULT: usize = 400;

/// The body of every reply whose status is 400 or more.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ErrorReply {
    pub error: Refusal,
    pub reason: Reason,
    /// Where a file was refused, each fault in it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<FileFault>,
}

/// The kind of an error, for programs. Later releases may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "ErrorReason")]
pub enum Reason {
    /// The JSON, the path or the query cannot be read.
    Malformed,
    /// It needs the operator's key.
    NeedsKey,
    /// There is no token, or it is not one of this game's, or the host has replaced it.
    BadToken,
    /// The host has handed the token's seat to a bot.
    SeatGivenToBot,
    /// The token lacks the power, or the request came from another site.
    Forbidden,
    /// Another seat is awaited.
    NotYourTurn,
    /// The game has been deleted, or never was.
    NoGame,
    /// There is no such file, side or route.
    NotFound,
    WrongMethod,
    /// The body stopped coming.
    TimedOut,
    /// The order was written for a position that has passed, or is a repeat.
    Stale,
    TooLarge,
    /// The rules refuse it, or a name or a file is wrong.
    Refused,
    /// The saved game does not open.
    Damaged,
    /// A limit has been reached.
    TooMany,
    /// A fault in Michaelmas or the system under it.
    Fault,
    /// There is no room to store it.
    StorageFull,
}

impl Reason {
    /// The HTTP status that goes with it.
    pub fn status(self) -> u16 {
        match self {
            Reason::Malformed => 400,
            Reason::NeedsKey | Reason::BadToken | Reason::SeatGivenToBot => 401,
            Reason::Forbidden | Reason::NotYourTurn => 403,
            Reason::NoGame | Reason::NotFound => 404,
            Reason::WrongMethod => 405,
            Reason::TimedOut => 408,
            Reason::Stale => 409,
            Reason::TooLarge => 413,
            Reason::Refused | Reason::Damaged => 422,
            Reason::TooMany => 429,
            Reason::Fault => 500,
            Reason::StorageFull => 507,
        }
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct FileFault {
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl ErrorReply {
    pub fn new(reason: Reason, message: impl Into<String>) -> ErrorReply {
        ErrorReply { reason, ..Refusal::new(message).into() }
    }

    pub fn refused(message: impl Into<String>) -> ErrorReply {
        ErrorReply::new(Reason::Refused, message)
    }

    pub fn not_found(message: impl Into<String>) -> ErrorReply {
        ErrorReply::new(Reason::NotFound, message)
    }

    pub fn no_game() -> ErrorReply {
        ErrorReply::new(Reason::NoGame, "there is no such game; it may have been deleted")
    }

    /// `what` says which part of the request cannot be read.
    pub fn malformed(what: &str, fault: impl ToString) -> ErrorReply {
        let fault: String = fault.to_string().chars().take(LONGEST_FAULT).collect();
        ErrorReply::new(Reason::Malformed, format!("{what}: {fault}"))
    }

    pub fn message(&self) -> &str {
        &self.error.message
    }
}

impl From<Refusal> for ErrorReply {
    fn from(error: Refusal) -> ErrorReply {
        ErrorReply { error, reason: Reason::Refused, faults: Vec::new() }
    }
}

impl From<Faults> for ErrorReply {
    fn from(faults: Faults) -> ErrorReply {
        let placed =
            |it: &Fault| FileFault { file: it.file.name.to_string(), line: it.line(), cause: it.cause.clone() };
        ErrorReply { faults: faults.0.iter().map(placed).collect(), ..ErrorReply::refused(faults.to_string()) }
    }
}

impl From<Fault> for ErrorReply {
    fn from(fault: Fault) -> ErrorReply {
        Faults::from(fault).into()
    }
}

impl From<OpenError> for ErrorReply {
    fn from(error: OpenError) -> ErrorReply {
        ErrorReply::new(Reason::Damaged, error.to_string())
    }
}

impl From<HostError> for ErrorReply {
    fn from(error: HostError) -> ErrorReply {
        match error {
            HostError::Faults(faults) => faults.into(),
            HostError::Open(error) => error.into(),
            HostError::Refused(message) => ErrorReply::refused(message),
            HostError::System { .. } => {
                tracing::error!("{error}");
                ErrorReply::new(Reason::Fault, error.to_string())
            }
        }
    }
}
