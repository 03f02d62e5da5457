//! Posts messages from a thread of its own, so that a slow channel holds up no game.

use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use axum::http::Response;
use serde_json::Value;
use ureq::tls::TlsConfig;
use ureq::{Agent, Body};

use super::address::{Reader, Webhook};
use super::message::Message;
use crate::PublicUrl;
use crate::http::is_loopback_name;

const MOST_QUEUED: usize = 1000;
const TRIES: u64 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);

pub(crate) struct Outbox(SyncSender<Message>);

impl Outbox {
    pub(crate) fn start(webhook: Webhook, site: Option<&PublicUrl>) -> std::io::Result<Outbox> {
        let (messages, queue) = mpsc::sync_channel(MOST_QUEUED);
        let agent = agent(&webhook, site);
        let work = move || deliver_all(&agent, &webhook, queue);
        thread::Builder::new().name("webhook".into()).spawn(work).map(|_| Outbox(messages))
    }

    pub(super) fn send(&self, message: Message) {
        if let Err(TrySendError::Full(_)) = self.0.try_send(message) {
            tracing::warn!("a message to the webhook was dropped: {MOST_QUEUED} are waiting");
        }
    }
}

fn agent(webhook: &Webhook, site: Option<&PublicUrl>) -> Agent {
    let (site, version) = (site.map_or("http://localhost", PublicUrl::origin), env!("CARGO_PKG_VERSION"));
    let name = match webhook.reader {
        Reader::Discord | Reader::DiscordAsSlack => format!("DiscordBot ({site}, {version}) Michaelmas"),
        Reader::Slack => format!("Michaelmas/{version}"),
    };
    let mut config = Agent::config_builder()
        .user_agent(name)
        .timeout_global(Some(Duration::from_secs(10)))
        .http_status_as_error(false)
        // A redirect would turn the post into a GET, or take it to a host that the operator never named.
        .max_redirects(0);
    if webhook.url.host().is_some_and(is_loopback_name) {
        config = config.proxy(None);
    }
    #[allow(deprecated, reason = "the other provider is minutes of C to build, for messages that hold no secret")]
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    config.tls_config(tls.build()).build().into()
}

#[derive(Debug, PartialEq)]
enum Posted {
    Delivered,
    /// Another try may succeed.
    Failed(String),
    Refused(String),
    /// The webhook was deleted or its token replaced. Discord bans an address that goes on using it.
    Gone(u16),
}

fn deliver_all(agent: &Agent, webhook: &Webhook, queue: Receiver<Message>) {
    for message in queue {
        let body = message.body(webhook.reader).to_string();
        for attempt in 1..=TRIES {
            let (posted, wait) = match agent.post(&webhook.url).content_type("application/json").send(&body) {
                Ok(mut response) => (judge(response.status().as_u16()), wait_asked(&mut response)),
                Err(ureq::Error::Io(error)) => (Posted::Failed(error.to_string()), None),
                // Other errors may quote the address.
                Err(_) => (Posted::Failed("it cannot be reached".into()), None),
            };
            match posted {
                Posted::Failed(_) if attempt < TRIES => {
                    thread::sleep(wait.unwrap_or(Duration::from_secs(attempt)));
                    continue;
                }
                Posted::Delivered => {}
                Posted::Failed(fault) | Posted::Refused(fault) => {
                    tracing::warn!("a message to the webhook was dropped: {fault}");
                }
                Posted::Gone(status) => {
                    return tracing::error!("the webhook answers {status}, so no more is posted; give a new address");
                }
            }
            // The wait holds for the next message too.
            thread::sleep(wait.unwrap_or_default());
            break;
        }
    }
}

fn judge(status: u16) -> Posted {
    match status {
        200..=299 => Posted::Delivered,
        300..=399 => Posted::Refused(format!("it redirects ({status}); give the address that it leads to")),
        401 | 404 | 410 => Posted::Gone(status),
        408 | 429 | 500.. => Posted::Failed(format!("it answers {status}")),
        _ => Posted::Refused(format!("it answers {status}")),
    }
}

/// How long the service wants no more posts, if it says.
fn wait_asked(response: &mut Response<Body>) -> Option<Duration> {
    let body = response.body_mut().with_config().limit(4096).read_to_vec().unwrap_or_default();
    let in_body = || serde_json::from_slice::<Value>(&body).ok()?["retry_after"].as_f64();
    let number = |name| response.headers().get(name)?.to_str().ok()?.trim().parse::<f64>().ok();
    let until_refilled = || number("x-ratelimit-reset-after").filter(|_| number("x-ratelimit-remaining") == Some(0.0));
    let seconds = number("retry-after").or_else(in_body).or_else(until_refilled)?;
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_success_counts_as_delivered() {
        assert_eq!([200, 204].map(judge), [Posted::Delivered, Posted::Delivered]);
        assert!([301, 302, 307, 308, 400, 403].iter().all(|&status| matches!(judge(status), Posted::Refused(_))));
        assert!([429, 500, 503].iter().all(|&status| matches!(judge(status), Posted::Failed(_))));
        assert!([401, 404, 410].iter().all(|&status| judge(status) == Posted::Gone(status)));
    }

    #[test]
    fn a_wait_is_read_wherever_discord_gives_it() {
        let wait = |headers: &[(&str, &str)], body: &str| {
            let response = headers.iter().fold(Response::builder(), |it, (name, value)| it.header(*name, *value));
            wait_asked(&mut response.body(Body::builder().data(body)).unwrap()).map(|wait| wait.as_secs_f64())
        };
        let bucket = |left| [("x-ratelimit-remaining", left), ("x-ratelimit-reset-after", "1.5")];
        assert_eq!(wait(&[("retry-after", "65")], r#"{"retry_after": 64.5}"#), Some(65.0));
        assert_eq!(wait(&[], r#"{"retry_after": 64.5}"#), Some(64.5));
        assert_eq!([wait(&bucket("0"), ""), wait(&bucket("4"), "")], [Some(1.5), None]);
        assert_eq!(["-1", "NaN", "soon"].map(|it| wait(&[("retry-after", it)], "ok")), [None; 3]);
    }
}
