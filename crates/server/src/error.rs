use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use michaelmas_host::HostError;
use michaelmas_host::api::{ErrorReply, Reason};
use rusqlite::ErrorCode;

/// Why the server could not start, or a backup be made or restored.
#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error("another program is listening on {0}; choose another port with --listen")]
    AddressTaken(SocketAddr),
    /// Windows keeps ranges of ports for itself, and Unix the lowest for root.
    #[error("the system does not let this user listen on {0}; choose another port with --listen")]
    AddressForbidden(SocketAddr),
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
    pub(crate) fn unbound(address: SocketAddr, cause: io::Error) -> ServerError {
        match cause.kind() {
            io::ErrorKind::AddrInUse => ServerError::AddressTaken(address),
            io::ErrorKind::PermissionDenied => ServerError::AddressForbidden(address),
            _ => ServerError::doing(format!("listen on {address}"))(cause),
        }
    }

    pub(crate) fn doing(doing: impl Into<String>) -> impl FnOnce(io::Error) -> ServerError {
        |cause| ServerError::System { doing: doing.into(), cause }
    }
}

/// Why a request failed, as HTTP answers it.
#[derive(Clone, Debug)]
pub(crate) struct Problem(pub ErrorReply);

pub(crate) type Result<T, E = Problem> = std::result::Result<T, E>;

impl Problem {
    pub(crate) fn new(reason: Reason, message: impl Into<String>) -> Problem {
        Problem(ErrorReply::new(reason, message))
    }

    pub(crate) fn malformed(message: impl Into<String>) -> Problem {
        Problem::new(Reason::Malformed, message)
    }

    pub(crate) fn forbidden(message: impl Into<String>) -> Problem {
        Problem::new(Reason::Forbidden, message)
    }

    pub(crate) fn not_found(message: impl Into<String>) -> Problem {
        Problem::new(Reason::NotFound, message)
    }

    pub(crate) fn no_game() -> Problem {
        Problem(ErrorReply::no_game())
    }

    pub(crate) fn too_many(message: impl Into<String>) -> Problem {
        Problem::new(Reason::TooMany, message)
    }

    pub(crate) fn no_room(cause: &str) -> Problem {
        tracing::error!("{cause}");
        Problem::new(Reason::StorageFull, format!("{cause}, so this was not taken and nothing has changed"))
    }

    /// A fault of the server's own, which the operator should hear of.
    pub(crate) fn internal(fault: impl std::fmt::Display) -> Problem {
        tracing::error!("{fault}");
        Problem::new(Reason::Fault, format!("the server met a fault: {fault}"))
    }

    pub(crate) fn message(&self) -> &str {
        self.0.message()
    }

    pub(crate) fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.0.reason.status()).expect("each reason has a status of HTTP")
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = (self.status(), axum::Json(self.0)).into_response();
        let (name, value) = match response.status() {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS => (header::RETRY_AFTER, "1"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}

impl From<ErrorReply> for Problem {
    fn from(reply: ErrorReply) -> Problem {
        Problem(reply)
    }
}

impl From<Problem> for ErrorReply {
    fn from(Problem(reply): Problem) -> ErrorReply {
        reply
    }
}

impl From<HostError> for Problem {
    fn from(error: HostError) -> Problem {
        Problem(error.into())
    }
}

pub(crate) const DISK_FULL: &str = "the server's disk is full";

pub(crate) fn is_disk_fault(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure | ErrorCode::ReadOnly))
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Problem {
        if error.sqlite_error_code() == Some(ErrorCode::DiskFull) {
            Problem::no_room(DISK_FULL)
        } else if is_disk_fault(&error) {
            Problem::no_room(&format!("{DISK_FULL} or cannot be written ({error})"))
        } else {
            Problem::internal(format_args!("the database says: {error}"))
        }
    }
}
