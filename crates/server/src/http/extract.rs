//! The parts of a request. Unlike axum's own, these fail with the JSON that every error has.

use std::time::Duration;

use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header;
use axum::http::request::Parts;
use futures_util::StreamExt;
use michaelmas_host::api::{ErrorReply, Reason};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout, timeout_at};

use crate::app::Shared;
use crate::error::{Problem, Result};
use crate::openapi::{Input, Operation};
use crate::settings::LARGEST_JSON;

/// In bytes a second. A body that only trickles would hold its connection for ever.
const SLOWEST: u32 = 1024;
/// How long the rest of an oversized body is read and dropped, since most clients listen only once they have sent it.
const COURTESY: Duration = Duration::from_secs(1);

fn malformed(what: &str, fault: impl ToString) -> Problem {
    Problem(ErrorReply::malformed(what, fault))
}

/// The named parts of the path.
pub(crate) struct Segments<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Segments<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = Path::from_request_parts(parts, state).await;
        path.map(|Path(it)| Segments(it)).map_err(|fault| malformed("the path cannot be read", fault.body_text()))
    }
}

impl Input for Segments<String> {}

impl<T: JsonSchema> Input for Segments<(T, String)> {
    fn describe(operation: &mut Operation<'_>) {
        operation.first_segment::<T>();
    }
}

/// The query string.
pub(crate) struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let query = Query::try_from_uri(&parts.uri);
        query.map(|Query(it)| Params(it)).map_err(|fault| malformed("the query cannot be read", fault.body_text()))
    }
}

impl<T: JsonSchema> Input for Params<T> {
    fn describe(operation: &mut Operation<'_>) {
        operation.query::<T>();
    }
}

/// A body of at most `LIMIT` bytes, as it came.
pub(crate) struct Upload<const LIMIT: usize>(pub Vec<u8>);

impl<const LIMIT: usize> FromRequest<Shared> for Upload<LIMIT> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Shared) -> Result<Self> {
        let stated = request.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
        let (mut stream, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
        let stalled = |_| Problem::new(Reason::TimedOut, "the body of the request stopped coming");
        let started = Instant::now();
        while bytes.len().max(stated.unwrap_or(0)) <= LIMIT {
            let due = Instant::now().min(started + Duration::from_secs(bytes.len() as u64) / SLOWEST);
            match timeout_at(due + app.settings.patience, stream.next()).await.map_err(stalled)? {
                Some(chunk) => {
                    bytes.extend_from_slice(&chunk.map_err(|fault| malformed("the body is cut short", fault))?);
                }
                None => return Ok(Upload(bytes)),
            }
        }
        timeout(COURTESY, async { while let Some(Ok(_)) = stream.next().await {} }).await.ok();
        let limit = if LIMIT < 1 << 20 { format!("{} KiB", LIMIT >> 10) } else { format!("{} MiB", LIMIT >> 20) };
        Err(Problem::new(Reason::TooLarge, format!("the body is larger than this route's limit of {limit}")))
    }
}

impl<const LIMIT: usize> Input for Upload<LIMIT> {
    fn describe(operation: &mut Operation<'_>) {
        operation.takes_file(LIMIT);
    }
}

/// A JSON body, whatever its `Content-Type` says.
pub(crate) struct Body<T, const LIMIT: usize = LARGEST_JSON>(pub T);

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest<Shared> for Body<T, LIMIT> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Shared) -> Result<Self> {
        let Upload::<LIMIT>(bytes) = Upload::from_request(request, app).await?;
        let read = axum::Json::from_bytes(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes));
        read.map(|axum::Json(it)| Body(it)).map_err(|rejection| {
            // Past axum's own words comes serde's account of the field and the fault.
            let text = rejection.body_text();
            malformed("the body is not the JSON that this route takes", text.split_once(": ").map_or(&*text, |it| it.1))
        })
    }
}

impl<T: JsonSchema, const LIMIT: usize> Input for Body<T, LIMIT> {
    fn describe(operation: &mut Operation<'_>) {
        operation.takes::<T>();
    }
}
