//! Playing with friends: joining, talking, and the host's powers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Joining {
    /// The player's name, of at most 40 characters.
    pub name: Option<String>,
    /// Up to 128 letters and digits to mix into the seed. Only a seat's first offer counts.
    pub randomness: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRemark {
    /// At most 1,000 characters.
    pub text: String,
    /// The one side that is to hear it. By default everyone does, onlookers included.
    pub to: Option<String>,
}

/// A line of table talk.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Remark {
    pub number: u32,
    /// In seconds since 1970.
    pub time: i64,
    /// The speaker's side. Null for the server, and for a host with no seat.
    pub side: Option<String>,
    /// The speaker's name. Null for the server.
    pub speaker: Option<String>,
    /// The one side that it was whispered to.
    pub to: Option<String>,
    pub text: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct TalkPlace {
    /// The number of the first remark wanted.
    pub since: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub struct Talk {
    pub remarks: Vec<Remark>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatChange {
    /// `human` or a bot.
    pub seat: String,
    /// Whether the person plays at the host's screen. If not, the reply has a token for a link.
    #[serde(default)]
    pub here: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct ChangedSeat {
    /// The seat's new token, if a person is invited to it. Its old one no longer works.
    pub token: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TurnClock {
    /// The time for a turn, from 1 second to 90 days. Null for no limit.
    pub turn_seconds: Option<u32>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GamePace {
    /// Whether the captain answers for a person in his enemy's turn of a battle.
    pub by_the_day: bool,
}
