//! Tells a Discord or Slack channel whose turn it is.

use std::str::FromStr;
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

use axum::http::Uri;
use michaelmas_host::open_game::OpenGame;
use serde_json::{Value, json};
use ureq::Agent;
use ureq::tls::TlsConfig;

use crate::app::App;
use crate::http::is_loopback_name;
use crate::room::{HeldRoom, RoomPlatform};

/// A player who is looking at the game is called only if he has not finished his turn after this long.
const PATIENCE: Duration = Duration::from_secs(300);
const MOST_QUEUED: usize = 1000;
const TRIES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WebhookFormat {
    Discord,
    Slack,
}

impl FromStr for WebhookFormat {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<WebhookFormat, &'static str> {
        match name.trim().to_ascii_lowercase().as_str() {
            "discord" => Ok(WebhookFormat::Discord),
            "slack" => Ok(WebhookFormat::Slack),
            _ => Err("the formats are discord and slack"),
        }
    }
}

/// Whoever has its address can post to the channel, so it is never shown.
#[derive(Clone)]
pub struct Webhook {
    url: Uri,
    format: WebhookFormat,
}

impl Webhook {
    /// With no format, a Discord address gets Discord's and any other Slack's, which many other services read.
    pub fn new(url: &str, format: Option<WebhookFormat>) -> Result<Webhook, &'static str> {
        let is_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https")) && url.host().is_some();
        let url = url.trim().parse().ok().filter(is_web).ok_or("the webhook must be an http or https address")?;
        let is_discord = url.path().starts_with("/api/webhooks/") && !url.path().ends_with("/slack");
        let usual = if is_discord { WebhookFormat::Discord } else { WebhookFormat::Slack };
        Ok(Webhook { url, format: format.unwrap_or(usual) })
    }
}

struct Message {
    /// It holds names that users typed.
    text: String,
    link: Option<String>,
}

impl Message {
    fn body(&self, format: WebhookFormat) -> Value {
        // A zero-width space keeps a name from becoming a mention or a link.
        let text = self.text.replace('@', "@\u{200b}").replace("://", ":\u{200b}//");
        let link = self.link.as_ref().map_or(String::new(), |link| format!(" <{link}>"));
        match format {
            WebhookFormat::Discord => {
                let escaped = |it: char| "\\*_~`|<>[]#".contains(it).then_some('\\').into_iter().chain([it]);
                let text: String = text.chars().flat_map(escaped).collect();
                json!({"content": text + &link, "allowed_mentions": {"parse": []}})
            }
            WebhookFormat::Slack => {
                let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                json!({"text": text + &link, "mrkdwn": false, "unfurl_links": false})
            }
        }
    }
}

/// Posts from a thread of its own, so that a slow channel holds up no game.
pub(crate) struct Herald(SyncSender<Message>);

impl Herald {
    pub(crate) fn start(webhook: Webhook) -> std::io::Result<Herald> {
        let (messages, queue) = mpsc::sync_channel::<Message>(MOST_QUEUED);
        let mut config = Agent::config_builder().timeout_global(Some(Duration::from_secs(10))).max_redirects(0);
        if webhook.url.host().is_some_and(is_loopback_name) {
            config = config.proxy(None);
        }
        #[allow(deprecated, reason = "the other provider is minutes of C to build, for messages that hold no secret")]
        let tls =
            TlsConfig::builder().unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
        let agent = Agent::from(config.tls_config(tls.build()).build());
        let work = move || queue.iter().for_each(|message| post(&agent, &webhook, &message));
        std::thread::Builder::new().name("webhook".into()).spawn(work).map(|_| Herald(messages))
    }
}

fn post(agent: &Agent, webhook: &Webhook, message: &Message) {
    let body = message.body(webhook.format).to_string();
    for attempt in 1..=TRIES {
        let (fault, may_pass) = match agent.post(&webhook.url).content_type("application/json").send(&body) {
            Ok(_) => return,
            Err(ureq::Error::StatusCode(status)) => (format!("it answers {status}"), status == 429 || status >= 500),
            Err(ureq::Error::Io(error)) => (error.to_string(), true),
            // Other errors may quote the address.
            Err(_) => ("it cannot be reached".to_owned(), true),
        };
        if !may_pass || attempt == TRIES {
            return tracing::warn!("a message to the webhook was dropped: {fault}");
        }
        std::thread::sleep(Duration::from_secs(attempt.into()));
    }
}

fn tell(app: &App, game: &OpenGame, news: &str) {
    let Some(Herald(messages)) = app.herald.as_ref().filter(|_| game.seating().online) else { return };
    let link = app.settings.public_url.as_ref().map(|url| format!("{url}/#/game/{}", game.id()));
    if messages.try_send(Message { text: format!("{}: {news}", game.game().head().title), link }).is_err() {
        tracing::warn!("a message to the webhook was dropped: {MOST_QUEUED} are waiting");
    }
}

pub(crate) fn tell_result(app: &App, game: &OpenGame) {
    if let Some(outcome) = game.game().outcome() {
        tell(app, game, &outcome.text);
    }
}

/// Calls the person whose turn has just begun.
pub(crate) fn call_player(RoomPlatform { app, room }: RoomPlatform<'_>, game: &OpenGame) {
    let Some(turn) = game.seating().turn.filter(|_| app.herald.is_some() && game.seating().online) else { return };
    let player = game.player(turn.side).name.as_ref().map_or(String::new(), |name| format!(" ({name})"));
    let news = format!("it is the turn of the {}{player}.", game.side_name(turn.side));
    if !room.is_present(turn.side) {
        return tell(app, game, &news);
    }
    let call_if_waiting = move |held: HeldRoom<'_>| {
        let is_waiting = |game: &&OpenGame| game.seating().turn.is_some_and(|now| now.began == turn.began);
        if let Some(game) = held.game.as_ref().filter(is_waiting) {
            tell(held.app, game, &news);
        }
        Ok(())
    };
    let (app, room) = (app.clone(), room.clone());
    tokio::spawn(async move {
        tokio::time::sleep(PATIENCE).await;
        room.hold(&app, call_if_waiting).await
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_both_formats() {
        let message =
            Message { text: "@everyone <!here> [a](http://b) *c*".into(), link: Some("https://x/#/game/1".into()) };
        let discord = message.body(WebhookFormat::Discord);
        let escaped = "@\u{200b}everyone \\<!here\\> \\[a\\](http:\u{200b}//b) \\*c\\* <https://x/#/game/1>";
        assert_eq!(discord, json!({"content": escaped, "allowed_mentions": {"parse": []}}));
        let slack = message.body(WebhookFormat::Slack);
        assert_eq!(slack["text"], "@\u{200b}everyone &lt;!here&gt; [a](http:\u{200b}//b) *c* <https://x/#/game/1>");
    }

    #[test]
    fn the_format_follows_from_the_address() {
        let format = |url| Webhook::new(url, None).map(|webhook| webhook.format);
        assert_eq!(format("https://chat.example/api/webhooks/1/a"), Ok(WebhookFormat::Discord));
        assert_eq!(format("https://chat.example/services/a/b"), Ok(WebhookFormat::Slack));
        assert!(format("chat.example").is_err());
    }
}
