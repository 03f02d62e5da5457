//! Starting and listing games.

use michaelmas_battle::content::RosterDraft;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::TokenRole;
use crate::GameKind;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// The id of a built-in scenario, or of one saved on this server.
    pub scenario: String,
    /// `human` or a bot, for each side in order. By default the first is a person's and captains take the rest.
    #[serde(default)]
    pub seats: Vec<String>,
    #[serde(default)]
    pub options: Vec<String>,
    /// An army list for each side, where the scenario allows a choice.
    #[serde(default)]
    pub armies: Vec<String>,
    pub points: Option<u32>,
    /// A player's own force for each side; null leaves that side to the scenario.
    #[serde(default)]
    pub rosters: Vec<Option<RosterDraft>>,
    /// Fixes the dice. Every player is told that the seed was chosen.
    pub seed: Option<u64>,
    /// Whether the players type the dice.
    #[serde(default)]
    pub table_dice: bool,
    /// The players' names, by side. An empty one is no name.
    #[serde(default)]
    pub players: Vec<String>,
    /// Whether `host_token` plays every person's seat. If not, it plays the first, and the rest are invited.
    #[serde(default)]
    pub shared_screen: bool,
    /// Names the sides played by their own links, in place of `shared_screen`. `host_token` plays the other people.
    pub invited: Option<Vec<String>>,
    /// The time for a turn, after which the captain moves.
    pub turn_seconds: Option<u32>,
    /// Whether the captain answers for a person in his enemy's turn of a battle.
    #[serde(default)]
    pub by_the_day: bool,
}

/// A new game's tokens. The server keeps only their hashes, so it cannot show them again.
#[derive(Serialize, JsonSchema)]
pub struct CreatedGame {
    pub id: String,
    /// By side, for each seat that a person holds.
    #[schemars(with = "std::collections::BTreeMap<String, String>")]
    pub tokens: Map<String, Value>,
    /// Plays the seats at the host's screen, and has the host's powers.
    pub host_token: String,
    /// For onlookers.
    pub watch_token: String,
    /// Whether the imported file was exported before the end, so that the secrets hidden from its maker are new ones.
    pub dealt_anew: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct GameList {
    /// The one played last comes first.
    pub games: Vec<GameBrief>,
}

/// A game as a list shows it. It holds nothing that an onlooker may not know.
#[derive(Serialize, JsonSchema)]
pub struct GameBrief {
    pub id: String,
    #[serde(flatten)]
    pub outline: GameOutline,
    /// In seconds since 1970.
    pub created: i64,
    pub updated: i64,
    /// Why it does not open.
    pub damaged: Option<String>,
    /// The sides that the token plays; in the operator's list, those at the host's screen.
    pub held: Vec<String>,
    /// What the token stands for; in the operator's list, `host`.
    pub role: TokenRole,
}

/// The part of a brief that is stored with each order.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct GameOutline {
    pub title: String,
    pub scenario: String,
    pub game: GameKind,
    pub seats: Vec<BriefSeat>,
    /// The side whose turn it is.
    pub awaiting: Option<String>,
    /// The people's sides that may answer beside it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_awaited: Vec<String>,
    pub prompt: String,
    /// Who won and why.
    pub result: Option<String>,
    /// Whether anyone plays it by a link.
    pub online: bool,
    pub step: u64,
    /// When the captain will move for the awaited side, in seconds since 1970.
    pub deadline: Option<i64>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct BriefSeat {
    pub side: String,
    /// The side's name.
    pub name: String,
    /// `human` or a bot.
    pub seat: String,
    /// The player's name.
    pub player: Option<String>,
    pub invited: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptGames {
    /// A game that is gone, or whose token has been withdrawn, is left out of the reply.
    pub games: Vec<KeptGame>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptGame {
    pub id: String,
    pub token: String,
}

#[derive(Serialize, JsonSchema)]
pub struct IssuedToken {
    pub token: String,
}
