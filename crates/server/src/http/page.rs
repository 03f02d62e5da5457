//! The page's files, from the binary or from a folder.

use std::borrow::Cow;
use std::path::Path;

use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

use crate::app::Shared;
use crate::error::{Problem, Result};

#[derive(Embed)]
#[folder = "$MICHAELMAS_BUILT_PAGE"]
struct Page;

/// Answers whatever no route does.
pub(crate) async fn page(State(app): State<Shared>, method: Method, uri: Uri, headers: HeaderMap) -> Result<Response> {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let missing = || Problem::not_found("there is nothing at this path; /api/openapi.json lists the routes");
    if !matches!(method, Method::GET | Method::HEAD) || !is_plain(name) {
        return Err(missing());
    }
    let media_type = [(header::CONTENT_TYPE, mime_guess::from_path(name).first_or_octet_stream().to_string())];
    if let Some(path) = app.settings.page.as_deref().map(|folder| Path::join(folder, name)) {
        let bytes = app.blocking(move |_| Ok(std::fs::read(path).ok())).await?;
        return Ok((media_type, bytes.ok_or_else(missing)?).into_response());
    }
    let file = Page::get(name).ok_or_else(missing)?;
    // Weak, because the reply may be compressed on its way.
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let is_known = headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == *tag);
    // Vite puts a hash of the contents in these files' names.
    let keep = if name.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, keep.to_owned())];
    let (status, bytes) =
        if is_known { (StatusCode::NOT_MODIFIED, Cow::default()) } else { (StatusCode::OK, file.data) };
    Ok((status, caching, media_type, bytes).into_response())
}

/// Whether a path stays inside its folder, and names nothing hidden.
fn is_plain(name: &str) -> bool {
    let is_plain_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    name.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && part.bytes().all(is_plain_byte))
}
