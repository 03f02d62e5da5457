//! Where messages go, and in which format.

use std::str::FromStr;

use axum::http::Uri;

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

/// Who reads a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reader {
    Discord,
    /// Discord at an address that ends in `/slack`, where it takes Slack's fields and shows them as its own markdown.
    DiscordAsSlack,
    Slack,
}

/// Whoever has its address can post to the channel, so it is never shown.
#[derive(Clone)]
pub struct Webhook {
    pub(super) url: Uri,
    pub(super) reader: Reader,
}

impl Webhook {
    /// With no format, a Discord address gets Discord's and any other Slack's, which many other services read.
    pub fn new(url: &str, format: Option<WebhookFormat>) -> Result<Webhook, &'static str> {
        let is_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https")) && url.host().is_some();
        let url = url.trim().parse().ok().filter(is_web).ok_or("the webhook must be an http or https address")?;
        let is_version = |part: &str| part.strip_prefix('v').is_some_and(|number| number.parse::<u32>().is_ok());
        let parts: Vec<_> = url.path().split('/').filter(|part| !part.is_empty() && !is_version(part)).collect();
        let reader = match (format, &parts[..]) {
            (Some(WebhookFormat::Discord), _) => Reader::Discord,
            (_, ["api", "webhooks", .., "slack"]) => Reader::DiscordAsSlack,
            (None, ["api", "webhooks", ..]) => Reader::Discord,
            _ => Reader::Slack,
        };
        Ok(Webhook { url, reader })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_follows_from_the_address() {
        let reader = |path, format| Webhook::new(&format!("https://chat.example{path}"), format).unwrap().reader;
        for path in ["/api/webhooks/1/a", "/api/v10/webhooks/1/a", "/api/v9/webhooks/1/a/?thread_id=2"] {
            assert_eq!(reader(path, None), Reader::Discord, "{path}");
        }
        for path in ["/api/webhooks/1/a/slack", "/api/v10/webhooks/1/a/slack/", "/api/webhooks/1/a/slack?wait=true"] {
            assert_eq!(reader(path, None), Reader::DiscordAsSlack, "{path}");
            assert_eq!(reader(path, Some(WebhookFormat::Slack)), Reader::DiscordAsSlack, "{path}");
        }
        assert_eq!(reader("/services/a/b", None), Reader::Slack);
        assert_eq!(reader("/hook", Some(WebhookFormat::Discord)), Reader::Discord);
        assert!(Webhook::new("chat.example", None).is_err());
    }
}
