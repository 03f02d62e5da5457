use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use michaelmas_game::content::{Fault, Faults};
use michaelmas_game::{OpenError, Refusal};
use michaelmas_host::HostError;
use rusqlite::ErrorCode;

use crate::api::{ErrorReply, FileFault};

/// Why the server could not start, or a backup be made.
#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error("another program is listening on {0}; choose another port with --listen")]
    AddressTaken(SocketAddr),
    /// `url` is where the other server said that it listens.
    #[error("another Michaelmas{} is using {}; stop it, or choose another folder with --data", at(.url), .data.display())]
    DataTaken { data: PathBuf, url: Option<String> },
    #[error("cannot use the database {}: {cause}", .path.display())]
    Database { path: PathBuf, cause: String },
    #[error("cannot {doing}: {cause}")]
    System { doing: String, cause: io::Error },
    #[error("{0}")]
    Setting(String),
}

fn at(url: &Option<String>) -> String {
    url.as_ref().map_or(String::new(), |url| format!(", at {url},"))
}

impl ServerError {
    pub(crate) fn doing(doing: impl Into<String>) -> impl FnOnce(io::Error) -> ServerError {
        |cause| ServerError::System { doing: doing.into(), cause }
    }
}

/// Why a request failed: its status and its JSON.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub status: StatusCode,
    pub reply: ErrorReply,
}

pub(crate) type Result<T, E = Problem> = std::result::Result<T, E>;

impl Problem {
    pub(crate) fn new(status: StatusCode, message: impl Into<String>) -> Problem {
        Problem::from(Refusal::new(message)).with(status)
    }

    pub(crate) fn with(self, status: StatusCode) -> Problem {
        Problem { status, ..self }
    }

    pub(crate) fn malformed(message: impl Into<String>) -> Problem {
        Problem::new(StatusCode::BAD_REQUEST, message)
    }

    pub(crate) fn unauthorised(message: impl Into<String>) -> Problem {
        Problem::new(StatusCode::UNAUTHORIZED, message)
    }

    pub(crate) fn forbidden(message: impl Into<String>) -> Problem {
        Problem::new(StatusCode::FORBIDDEN, message)
    }

    pub(crate) fn not_found(message: impl Into<String>) -> Problem {
        Problem::new(StatusCode::NOT_FOUND, message)
    }

    pub(crate) fn no_game() -> Problem {
        Problem::not_found("there is no such game; it may have been deleted")
    }

    pub(crate) fn refused(message: impl Into<String>) -> Problem {
        Problem::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    pub(crate) fn too_many(message: impl Into<String>) -> Problem {
        Problem::new(StatusCode::TOO_MANY_REQUESTS, message)
    }

    /// A fault of the server's own, which the operator should hear of.
    pub(crate) fn internal(fault: impl std::fmt::Display) -> Problem {
        tracing::error!("{fault}");
        Problem::new(StatusCode::INTERNAL_SERVER_ERROR, format!("the server met a fault: {fault}"))
    }

    pub(crate) fn message(&self) -> &str {
        &self.reply.error.message
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = (self.status, axum::Json(self.reply)).into_response();
        let (name, value) = match self.status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS => (header::RETRY_AFTER, "1"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}

impl From<Refusal> for Problem {
    fn from(error: Refusal) -> Problem {
        Problem { status: StatusCode::UNPROCESSABLE_ENTITY, reply: ErrorReply { error, faults: Vec::new() } }
    }
}

impl From<Faults> for Problem {
    fn from(faults: Faults) -> Problem {
        let placed =
            |it: &Fault| FileFault { file: it.file.name.to_string(), line: it.line(), cause: it.cause.clone() };
        let mut problem = Problem::refused(faults.to_string());
        problem.reply.faults = faults.0.iter().map(placed).collect();
        problem
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Problem {
        Faults::from(fault).into()
    }
}

impl From<OpenError> for Problem {
    fn from(error: OpenError) -> Problem {
        Problem::refused(error.to_string())
    }
}

impl From<HostError> for Problem {
    fn from(error: HostError) -> Problem {
        match error {
            HostError::Faults(faults) => faults.into(),
            HostError::System { .. } => Problem::internal(error),
            _ => Problem::refused(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Problem {
        let cause = match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => "the server's disk is full",
            Some(ErrorCode::SystemIoFailure | ErrorCode::ReadOnly) => "the server's disk is full or cannot be written",
            _ => return Problem::internal(format_args!("the database says: {error}")),
        };
        tracing::error!("{cause}: {error}");
        Problem::new(
            StatusCode::INSUFFICIENT_STORAGE,
            format!("{cause}, so this was not taken and nothing has changed"),
        )
    }
}
