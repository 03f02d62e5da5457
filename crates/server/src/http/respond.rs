//! The kinds of reply.

use std::convert::Infallible;

pub(crate) use axum::Json;
use axum::http::header;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream::BoxStream;
use michaelmas_game::near;
use schemars::JsonSchema;

use crate::api::GameReply;
use crate::openapi::{Operation, Output};

impl<T: JsonSchema> Output for Json<T> {
    fn describe(operation: &mut Operation<'_>) {
        operation.gives::<T>("application/json");
    }
}

/// A file for the browser to save.
pub(crate) struct Download {
    name: String,
    media_type: &'static str,
    bytes: Vec<u8>,
}

impl Download {
    /// `title` may be anyone's text. The name is made of its plain letters.
    pub(crate) fn new(title: &str, ending: &str, bytes: impl Into<Vec<u8>>) -> Download {
        let media_type = match ending {
            "json" => "application/json",
            "csv" => "text/csv; charset=utf-8",
            "html" => "text/html; charset=utf-8",
            _ => "text/plain; charset=utf-8",
        };
        let stem: String = near::id_of(title).chars().take(60).collect();
        let name = format!("{}.{ending}", if stem.is_empty() { "michaelmas" } else { &stem });
        Download { name, media_type, bytes: bytes.into() }
    }
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        let saved_as = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", self.name))];
        ([(header::CONTENT_TYPE, self.media_type)], saved_as, self.bytes).into_response()
    }
}

impl Output for Download {
    fn describe(operation: &mut Operation<'_>) {
        operation.gives::<String>("*/*");
    }
}

/// Server-sent events, each of which holds a [`GameReply`].
pub(crate) struct Live(pub BoxStream<'static, Result<Event, Infallible>>);

impl IntoResponse for Live {
    fn into_response(self) -> Response {
        // The header stops nginx from holding events back.
        ([("x-accel-buffering", "no")], Sse::new(self.0).keep_alive(KeepAlive::new())).into_response()
    }
}

impl Output for Live {
    fn describe(operation: &mut Operation<'_>) {
        operation.gives::<GameReply>("text/event-stream");
    }
}
