//! A message as each service takes it, with users' words kept as plain text.

use serde_json::{Value, json};

use super::address::Reader;

/// Escaping may double a text, and Discord refuses one of more than 2,000 characters.
const LONGEST_TITLE: usize = 200;
const LONGEST_NEWS: usize = 600;

pub(super) struct Message {
    text: String,
    link: Option<String>,
}

impl Message {
    /// The title and the news hold names that users typed.
    pub(super) fn new(title: &str, news: &str, link: Option<String>) -> Message {
        let text = format!("{}: {}", cut(title, LONGEST_TITLE), cut(news, LONGEST_NEWS));
        // A zero-width space keeps a name from becoming a mention or a link.
        let text = text.replace(char::is_control, " ").replace('@', "@\u{200b}").replace("://", ":\u{200b}//");
        Message { text, link }
    }

    pub(super) fn body(&self, reader: Reader) -> Value {
        let link = self.link.as_ref().map_or(String::new(), |link| format!(" <{link}>"));
        match reader {
            Reader::Discord => json!({"content": unmarked(&self.text) + &link, "allowed_mentions": {"parse": []}}),
            Reader::DiscordAsSlack => {
                // Discord does not say how much of Slack's markup it reads here, so none is left to read.
                let text = self.text.replace('&', "&\u{200b}").replace('<', "‹").replace('>', "›");
                json!({"text": unmarked(&text) + &link})
            }
            Reader::Slack => {
                let text = self.text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                json!({"text": text + &link, "mrkdwn": false, "unfurl_links": false})
            }
        }
    }
}

fn cut(text: &str, longest: usize) -> String {
    text.char_indices().nth(longest).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// Escapes Discord's markdown.
fn unmarked(text: &str) -> String {
    let is_mark = |place, it| "\\*_~`|<>[]#".contains(it) || (place, it) == (0, '-');
    text.char_indices().flat_map(|(place, it)| is_mark(place, it).then_some('\\').into_iter().chain([it])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_for_every_reader() {
        let message = Message::new("- T\n", "@all <!here> [a](http://b) *c*", Some("https://x/#/game/1".into()));
        let escaped = "\\- T : @\u{200b}all \\<!here\\> \\[a\\](http:\u{200b}//b) \\*c\\* <https://x/#/game/1>";
        assert_eq!(message.body(Reader::Discord), json!({"content": escaped, "allowed_mentions": {"parse": []}}));
        let escaped = "\\- T : @\u{200b}all ‹!here› \\[a\\](http:\u{200b}//b) \\*c\\* <https://x/#/game/1>";
        assert_eq!(message.body(Reader::DiscordAsSlack), json!({"text": escaped}));
        let escaped = "- T : @\u{200b}all &lt;!here&gt; [a](http:\u{200b}//b) *c* <https://x/#/game/1>";
        assert_eq!(message.body(Reader::Slack)["text"], escaped);
    }

    #[test]
    fn the_longest_message_is_one_that_discord_takes() {
        let link = format!("https://{}/#/game/0123456789ab", "x".repeat(253));
        for mark in ["*", "@", "🐎"] {
            let body = Message::new(&mark.repeat(3000), &mark.repeat(3000), Some(link.clone())).body(Reader::Discord);
            assert!(body["content"].as_str().unwrap().encode_utf16().count() <= 2000);
        }
    }
}
