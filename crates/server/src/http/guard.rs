//! What every request passes first, and the headers that every reply carries.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::Settings;
use crate::app::Shared;
use crate::error::{Problem, Result};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; \
    img-src 'self' data: blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(crate) async fn guard(
    State(app): State<Shared>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (headers, is_api) = (request.headers(), request.uri().path().starts_with("/api/"));
    let admitted = check_host(&app.settings, headers)
        .and_then(|()| if is_api { check_origin(&app.settings, headers) } else { Ok(()) })
        .and_then(|()| app.limiter.admit(client(peer.ip().to_canonical(), headers)));
    let mut response = match admitted {
        Ok(()) => next.run(request).await,
        Err(problem) => problem.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

pub(crate) fn is_loopback_name(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost")
        || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// Another site can point a name of its own at loopback, so there the server answers only to names that it knows.
fn check_host(settings: &Settings, headers: &HeaderMap) -> Result<()> {
    let authority = text(headers, header::HOST).and_then(|host| host.parse::<Authority>().ok());
    let authority = authority.ok_or_else(|| Problem::malformed("the request names no Host"))?;
    let is_public = settings.public_url.as_ref().is_some_and(|url| url.host().eq_ignore_ascii_case(authority.host()));
    if is_public || is_loopback_name(authority.host()) || !settings.listen.ip().is_loopback() {
        return Ok(());
    }
    Err(Problem::forbidden(
        "this server does not answer to that host name; its operator can allow one with --public-url",
    ))
}

fn check_origin(settings: &Settings, headers: &HeaderMap) -> Result<()> {
    let is_own = |origin: &str| {
        let (host, site) = (text(headers, header::HOST), origin.split_once("://"));
        site.zip(host).is_some_and(|((_, site), host)| site.eq_ignore_ascii_case(host))
            || settings.public_url.as_ref().is_some_and(|url| url.origin() == origin)
    };
    let is_foreign = matches!(text(headers, "sec-fetch-site"), Some("cross-site" | "same-site"));
    if !is_foreign && text(headers, header::ORIGIN).is_none_or(is_own) {
        return Ok(());
    }
    Err(Problem::forbidden("pages of other sites may not use this server; behind a proxy it needs --public-url"))
}

pub(super) fn is_forwarded(headers: &HeaderMap) -> bool {
    let tells = |name: &str| name.starts_with("x-forwarded-") || matches!(name, "forwarded" | "via" | "x-real-ip");
    headers.keys().any(|name| tells(name.as_str()))
}

/// Only a proxy on this machine is believed, and only for the address that it added itself, which is the last.
fn client(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = headers.get_all("x-forwarded-for").iter().next_back().and_then(|list| list.to_str().ok());
    let last = forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
    last.filter(|_| peer.is_loopback()).unwrap_or(peer)
}
