//! The kinds of reply.

use std::convert::Infallible;

pub(crate) use axum::Json;
use axum::http::header;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream::BoxStream;
use michaelmas_host::api::{Download, GameReply};
use schemars::JsonSchema;

use crate::openapi::{Operation, Output};

impl<T: JsonSchema> Output for Json<T> {
    fn describe(operation: &mut Operation<'_>) {
        operation.gives::<T>("application/json");
    }
}

/// A file for the browser to save.
pub(crate) struct Attachment(pub Download);

impl IntoResponse for Attachment {
    fn into_response(self) -> Response {
        let Download { name, media_type, bytes } = self.0;
        let saved_as = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
        ([(header::CONTENT_TYPE, media_type)], saved_as, bytes).into_response()
    }
}

impl Output for Attachment {
    fn describe(operation: &mut Operation<'_>) {
        operation.gives_file();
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
