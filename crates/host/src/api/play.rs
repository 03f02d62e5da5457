//! Reading and playing one game.

use michaelmas_campaign::{ChronicleYear, LedgerRow};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Result;
use super::by_game::{AnyAnswer, AnyOrder, AnyQuery, AnyScene};
use crate::any_game::Decided;
use crate::{GameKind, Json, LogEntry, Reply, Thought};

/// The game as one token may know it.
#[derive(Serialize, JsonSchema)]
pub struct GameReply {
    #[serde(flatten)]
    pub reply: Reply,
    pub id: String,
    pub kind: GameKind,
    /// `events` replace whatever the reader has of the log from this number on.
    pub since: usize,
    /// The sides that the token plays: several at a shared screen, none for an onlooker.
    pub held: Vec<String>,
    pub is_host: bool,
    pub role: TokenRole,
    /// Whether the awaited decision or throw is this token's to give.
    pub your_turn: bool,
    /// Whether anyone plays it by a link.
    pub online: bool,
    /// In the order of `seats`.
    pub players: Vec<SeatedPlayer>,
    /// The length of the log after this seat's last order.
    pub last_move: usize,
    /// The `number` that the next remark will have.
    pub talk_length: u32,
    pub turn_seconds: Option<u32>,
    /// Whether the captain answers for a person in his enemy's turn of a battle.
    pub by_the_day: bool,
    /// When the captain will move for the awaited side, in seconds since 1970.
    pub deadline: Option<i64>,
    /// How far off `deadline` was when the reply was made, for a reader whose own clock may be wrong.
    pub seconds_left: Option<i64>,
    /// Whether an export made now has the other sides' secrets dealt anew, and so is no true copy.
    pub export_deals_anew: bool,
    /// Whether the host chose the seed or imported it, and so may know the dice.
    pub chosen_seed: bool,
    /// Why the bots cannot go on for now.
    pub trouble: Option<String>,
    /// Grows with every stored change. Of two replies with the same `started`, the lower is out of date.
    pub version: u64,
    /// When the server started, in milliseconds since 1970. If it differs from the last reply's, the game may have
    /// been restored from a backup, and this reply stands whatever its `step` and `version`.
    pub started: i64,
}

impl GameReply {
    /// Where the log stands for one who has read this.
    pub fn place(&self) -> LogPlace {
        let Reply { log_length, undos, .. } = self.reply;
        LogPlace { since: Some(log_length), undos: Some(undos), started: Some(self.started), last: None }
    }
}

/// What a token stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TokenRole {
    Host,
    Seat,
    Onlooker,
}

#[derive(Serialize, JsonSchema)]
pub struct SeatedPlayer {
    pub side: String,
    /// What the player calls himself.
    pub name: Option<String>,
    /// Whether the seat is played by its own link, away from the host's screen.
    pub invited: bool,
    /// Whether anyone has used that link.
    pub joined: bool,
    /// Whether the player is following the game live.
    pub present: bool,
    pub resigned: bool,
}

/// Which events a reply holds. By default: those since the seat's last order.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
pub struct LogPlace {
    /// The `log_length` of the reader's last reply.
    pub since: Option<usize>,
    /// The `undos` of that reply, so that events taken back since are replaced.
    pub undos: Option<u64>,
    /// The `started` of that reply. If the server has started again since, the log is sent anew: all of it, or `last`.
    pub started: Option<i64>,
    /// Asks for the end of the log instead: at most this many events.
    pub last: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
pub struct WhoseEyes {
    /// Which of the token's sides acts and looks. By default the awaited one, or else the first.
    pub side: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewOrder {
    /// One order line.
    pub order: String,
    /// The `step` of the reply that the order answers.
    pub step: u64,
    /// Whether it is one gesture with the last order, so that one undo takes back both.
    #[serde(default)]
    pub follows: bool,
}

#[derive(Deserialize, JsonSchema)]
pub struct LogRange {
    /// The number of the first event.
    pub from: Option<usize>,
    /// The number after the last.
    pub to: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
pub struct LogPage {
    pub events: Vec<LogEntry>,
}

#[derive(Deserialize, JsonSchema)]
pub struct ReplayPlace {
    /// How many events have happened.
    pub after: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct PastScene {
    /// The scene, as in a reply.
    #[schemars(with = "AnyScene")]
    pub view: Json,
}

/// A `BattleQuery` or a `CampaignQuery`, according to the game.
#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct GameQuery(#[schemars(with = "AnyQuery")] pub Json);

/// A `BattleAnswer` or a `CampaignAnswer`, according to the game.
#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
pub struct GameAnswer(#[schemars(with = "AnyAnswer")] pub Json);

#[derive(Serialize, JsonSchema)]
pub struct Ledger {
    pub rows: Vec<LedgerRow>,
}

/// The years that are over, the first first. Every token is sent the same.
#[derive(Serialize, JsonSchema)]
pub struct Chronicle {
    pub years: Vec<ChronicleYear>,
}

#[derive(Deserialize, JsonSchema)]
pub struct ReviewOf {
    /// Whose game to review. By default the token's side, or else the first.
    pub of: Option<String>,
}

/// What a bot would do in the player's place.
#[derive(Serialize, JsonSchema)]
pub struct Hint {
    pub order: String,
    /// The same order, as data.
    #[schemars(with = "AnyOrder")]
    pub structured: Json,
    /// Why, in a sentence.
    pub why: String,
    pub bot: &'static str,
    /// The step for which it holds.
    pub step: u64,
}

impl Hint {
    /// Does the thinking.
    pub fn of(thought: Thought) -> Result<Hint> {
        let Thought { bot, step, .. } = thought;
        let Decided { order, structured, why } = thought.think_aloud()?;
        Ok(Hint { order, structured, why, bot, step })
    }
}
