//! What the operator chooses, and the limits that nobody does.

use std::fmt;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use axum::http::Uri;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Webhook;

/// The largest JSON body, in bytes.
pub(crate) const LARGEST_JSON: usize = 256 << 10;
/// The largest saved game that can be imported, in bytes.
pub(crate) const LARGEST_IMPORT: usize = 64 << 20;

#[derive(Clone)]
pub struct Settings {
    pub listen: SocketAddr,
    /// The folder that holds the database and the operator's key.
    pub data: PathBuf,
    /// Where players reach the server, if that is through a proxy.
    pub public_url: Option<PublicUrl>,
    /// Replaces the key that the server keeps in its data folder.
    pub operator_key: Option<String>,
    /// A folder to serve in place of the embedded page.
    pub page: Option<PathBuf>,
    pub webhook: Option<Webhook>,
    pub limits: Limits,
    /// How long a connection may stall, in sending a request or in reading a reply, before it is closed.
    pub patience: Duration,
}

impl Settings {
    pub fn new(listen: SocketAddr, data: PathBuf) -> Settings {
        let (limits, patience) = (Limits::default(), Duration::from_secs(30));
        Settings { listen, data, public_url: None, operator_key: None, page: None, webhook: None, limits, patience }
    }

    /// Whether people at other machines are meant to reach the server.
    pub(crate) fn is_public(&self) -> bool {
        !self.listen.ip().is_loopback() || self.public_url.is_some()
    }
}

/// The limits that an operator may change.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ServerLimits")]
pub struct Limits {
    /// Games kept, finished ones included.
    pub games: u32,
    /// Requests a second from one address, which may save up ten seconds' worth. Loopback has 100 times as many.
    pub rate: u32,
    /// Searching bots and hints that think at once. They take turns.
    pub thinkers: u16,
    /// The size of the database, in MiB.
    pub storage_mib: u32,
    /// Roughly the memory that open games may take, in MiB. Past it, those idle longest are closed.
    pub cache_mib: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        // One core is left for answering requests.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let thinkers = (cores - 1).clamp(1, 16) as u16;
        Limits { games: 10_000, rate: 200, thinkers, storage_mib: 65_536, cache_mib: 192 }
    }
}

/// A scheme and a host, such as `https://games.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

impl PublicUrl {
    /// Without the port.
    pub(crate) fn host(&self) -> &str {
        &self.host
    }

    /// As a browser writes it in `Origin`.
    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, &'static str> {
        let wanted = "give a scheme and a host, such as https://games.example.org";
        let uri: Uri = text.trim().to_ascii_lowercase().parse().map_err(|_| wanted)?;
        let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.host()) else {
            return Err(wanted);
        };
        if uri.path() != "/" || uri.query().is_some() {
            return Err("the game needs a host name of its own, with no path after it");
        }
        let usual = if scheme == "https" { 443 } else { 80 };
        let port = uri.port_u16().filter(|&port| port != usual).map_or(String::new(), |port| format!(":{port}"));
        Ok(PublicUrl { origin: format!("{scheme}://{host}{port}"), host: host.to_owned() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.origin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_written_as_a_browser_writes_an_origin() {
        let origin = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string());
        assert_eq!(origin("HTTPS://Games.Example.org:443/").unwrap(), "https://games.example.org");
        assert_eq!(origin("http://club:8080").unwrap(), "http://club:8080");
        assert!(origin("games.example.org").is_err() && origin("https://example.org/games").is_err());
    }
}
