//! The JSON of requests and replies. Every name here is a promise to other programs.

pub(crate) mod by_game;
mod error;
mod games;
mod online;
mod play;
mod tools;

pub use crate::review::{Review, ReviewPoint, ReviewedOrder, ShownOrder};
pub use error::{ErrorReply, FileFault, Reason, Result};
pub use games::{BriefSeat, CreatedGame, GameBrief, GameList, GameOutline, IssuedToken, KeptGame, KeptGames, NewGame};
pub use online::{ChangedSeat, GamePace, Joining, NewRemark, Remark, SeatChange, Talk, TalkPlace, TurnClock};
pub use play::{
    Chronicle, GameAnswer, GameQuery, GameReply, Hint, Ledger, LogPage, LogPlace, LogRange, NewOrder, PastScene,
    ReplayPlace, ReviewOf, SeatedPlayer, TokenRole, WhoseEyes,
};
use schemars::JsonSchema;
use serde::Serialize;
pub use tools::{
    BotsByGame, Catalogue, CheckedContent, CheckedRoster, ContentItem, ContentList, Doc, DocList, DocTitle, FileName,
    ForcePoints, NamedRules, NewSimulation, PayAnswer, PayMonth, PayRequest, PayYear, PayYearRequest, PreviewWanted,
    RosterFormat, RosterToWrite, RosterWanted, ScenarioPreview,
};

/// The reply of a request that has nothing else to tell.
#[derive(Serialize, JsonSchema)]
pub struct Done {
    pub done: bool,
}

pub const DONE: Done = Done { done: true };

/// A file for the player to keep.
pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv,
    Html,
    Json,
    Toml,
}

impl Format {
    pub fn media_type(self) -> &'static str {
        match self {
            Format::Csv => "text/csv; charset=utf-8",
            Format::Html => "text/html; charset=utf-8",
            Format::Json => "application/json",
            Format::Toml => "text/plain; charset=utf-8",
        }
    }

    fn ending(self) -> &'static str {
        match self {
            Format::Csv => "csv",
            Format::Html => "html",
            Format::Json => "json",
            Format::Toml => "toml",
        }
    }
}

impl Download {
    /// `title` may be anyone's text. The name is made of its plain letters.
    pub(crate) fn new(title: &str, format: Format, bytes: impl Into<Vec<u8>>) -> Download {
        let stem: String = michaelmas_game::near::id_of(title).chars().take(60).collect();
        let name = format!("{}.{}", if stem.is_empty() { "michaelmas" } else { &stem }, format.ending());
        Download { name, media_type: format.media_type(), bytes: bytes.into() }
    }
}
