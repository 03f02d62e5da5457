//! What a seat is told. These names are public: `play --json` and the server send them as they stand.

use michaelmas_campaign::Nearness;
use michaelmas_game::session::Luck;
use michaelmas_game::{AwaitedKind, Awaiting, DecidedBy, Purpose, Refusal, SideName, Told};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

/// JSON that one of the games wrote: a view, or the answer to a query.
pub type Json = Box<RawValue>;

pub(crate) fn json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("views and answers are plain data")
}

/// The game as one seat or an onlooker may know it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Reply {
    /// Why the last order was refused.
    pub error: Option<Refusal>,
    pub events: Vec<LogEntry>,
    /// Null when the game is over.
    pub awaiting: Option<Awaited>,
    /// The sides that may answer the same question without waiting for their turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_awaited: Vec<String>,
    /// Order lines that would be accepted now: all where they are few, else a fair sample.
    pub legal: Vec<String>,
    /// A battle's scene, an invasion's or a campaign's, according to `game`.
    #[schemars(with = "crate::api::by_game::AnyScene")]
    pub view: Json,
    /// Grows with every accepted order.
    pub step: u64,
    /// Whose turn it is and what is asked, in one line.
    pub prompt: String,
    /// `battle`, `invasion` or `campaign`.
    pub game: String,
    pub scenario: String,
    pub title: String,
    /// The side that this reply is for. Null for an onlooker.
    pub side: Option<String>,
    pub seats: Vec<Seat>,
    pub table_dice: bool,
    pub can_undo: bool,
    /// Whether `undo turn` would take something back.
    pub can_undo_turn: bool,
    /// The `number` that the next event will have.
    pub log_length: usize,
    /// Grows when the log is cut back. A reader that keeps the log then fetches it anew.
    pub undos: u64,
    /// The SHA-256 hash of the seed.
    pub commitment: String,
    pub result: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Seat {
    /// The side's id.
    pub side: String,
    /// The side's name.
    pub name: String,
    /// `human` or a bot.
    pub seat: String,
    /// What this side's player mixed into the seed.
    pub randomness: Option<String>,
}

/// An event: its `type` and the fields of that type, with its words.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct LogEntry {
    #[serde(flatten)]
    pub event: Map<String, Value>,
    pub text: String,
    pub rule: Option<&'static str>,
    /// Its place in the log, from 0. The board after it is the board after `number + 1` events.
    pub number: usize,
    /// In a campaign, how nearly it touches the reader. Left out if it is no news to him.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub news: Option<Nearness>,
}

impl LogEntry {
    pub(crate) fn new(
        number: usize,
        event: &impl Serialize,
        Told { text, rule }: Told,
        news: Option<Nearness>,
    ) -> LogEntry {
        let mut event = match serde_json::to_value(event) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        // A whole set-up is kept for replays; a reader sees it in the view.
        event.shift_remove("setup");
        LogEntry { event, text, rule, number, news }
    }
}

/// What the game waits for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Awaited {
    pub kind: AwaitedKind,
    /// The side that decides, or owns the dice.
    pub side: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u8>,
    /// The faces of the die to roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sides: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub purpose: Option<Purpose>,
}

impl Awaited {
    pub(crate) fn new(awaiting: Awaiting, names: &[SideName]) -> Option<Awaited> {
        let side = names.get(awaiting.side()?.index())?.id.clone();
        match awaiting {
            Awaiting::Decision { kind, count, .. } => Some(Awaited { kind, side, count, sides: None, purpose: None }),
            Awaiting::Throw { die, count, purpose, .. } => Some(Awaited {
                kind: AwaitedKind::Roll,
                side,
                count: Some(count),
                sides: Some(die.sides()),
                purpose: Some(purpose),
            }),
            Awaiting::Draw { .. } | Awaiting::Over => None,
        }
    }
}

/// How the game ended.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Ending {
    /// The winning side's id. Null for a draw.
    pub winner: Option<String>,
    pub by: DecidedBy,
    pub text: String,
    /// Each side's dice against expectation, in the order of `seats`.
    pub luck: Vec<Luck>,
    /// The secret behind the engine's dice, shown now that it can do no harm.
    pub seed: Option<String>,
}
