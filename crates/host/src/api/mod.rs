//! The JSON of requests and replies. Every name here is a promise to other programs.

mod error;
mod games;
mod online;
mod play;
mod tools;

pub use error::{ErrorReply, FileFault, Reason, Result};
pub use games::{BriefSeat, CreatedGame, GameBrief, GameList, GameOutline, IssuedToken, KeptGame, KeptGames, NewGame};
pub use online::{ChangedSeat, Joining, NewRemark, Remark, SeatChange, Talk, TalkPlace, TurnClock};
pub use play::{
    GameAnswer, GameQuery, GameReply, Hint, Ledger, LogPage, LogPlace, LogRange, NewOrder, PastScene, ReplayPlace,
    SeatedPlayer, WhoseEyes,
};
use schemars::JsonSchema;
use serde::Serialize;
pub use tools::{
    BotsByGame, Catalogue, CheckedContent, CheckedRoster, ContentItem, ContentList, Doc, DocList, DocTitle, FileName,
    ForcePoints, NamedRules, NewSimulation, PayAnswer, PayRequest, PreviewWanted, RosterFormat, RosterToWrite,
    RosterWanted, ScenarioPreview,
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

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Csv,
    Html,
    Json,
    Toml,
}

impl Download {
    /// `title` may be anyone's text. The name is made of its plain letters.
    pub(crate) fn new(title: &str, format: Format, bytes: impl Into<Vec<u8>>) -> Download {
        let (ending, media_type) = match format {
            Format::Csv => ("csv", "text/csv; charset=utf-8"),
            Format::Html => ("html", "text/html; charset=utf-8"),
            Format::Json => ("json", "application/json"),
            Format::Toml => ("toml", "text/plain; charset=utf-8"),
        };
        let stem: String = michaelmas_game::near::id_of(title).chars().take(60).collect();
        let name = format!("{}.{ending}", if stem.is_empty() { "michaelmas" } else { &stem });
        Download { name, media_type, bytes: bytes.into() }
    }
}
