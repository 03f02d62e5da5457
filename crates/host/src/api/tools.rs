//! What needs no game: content, rosters, the manual and the calculators.

use michaelmas_battle::content::{ArmyList, RosterDraft, RosterSheet};
use michaelmas_battle::state::numbers::Rules;
use michaelmas_battle::umpire::UmpireSide;
use michaelmas_campaign::{Marks, Month, Season};
use michaelmas_game::content::{Kind, Summary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::by_game::AnyScene;
use crate::{BotName, Json, Listing};

/// Everything that a new game can be made of.
#[derive(Serialize, JsonSchema)]
pub struct Catalogue {
    pub scenarios: Vec<Listing>,
    pub armies: Vec<ArmyList>,
    pub bots: BotsByGame,
    /// The sets of numbers that the odds and the umpire can be given.
    pub battle_rules: Vec<NamedRules>,
    /// The files saved on this server.
    pub own: Vec<ContentItem>,
    /// The sizes of force that may be asked for.
    pub force_points: ForcePoints,
}

#[derive(Serialize, JsonSchema)]
pub struct ForcePoints {
    pub least: u32,
    pub most: u32,
}

#[derive(Serialize, JsonSchema)]
pub struct NamedRules {
    pub id: String,
    pub rules: Rules,
}

#[derive(Serialize, JsonSchema)]
pub struct BotsByGame {
    pub battle: Vec<BotName>,
    pub invasion: Vec<BotName>,
    pub campaign: Vec<BotName>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct ContentItem {
    pub kind: Kind,
    pub id: String,
    /// Whether it was saved on this server, and not built in.
    pub own: bool,
    /// Why it can no longer be used, as when a file that it names has changed.
    pub fault: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct ContentList {
    pub items: Vec<ContentItem>,
}

/// A file as it was understood.
#[derive(Serialize, JsonSchema)]
pub struct CheckedContent {
    /// The file's text, decoded.
    pub text: String,
    /// In lines for people.
    pub description: String,
    /// Of a scenario.
    pub summary: Option<Summary>,
    /// The scene in which a scenario opens.
    #[schemars(with = "Option<AnyScene>")]
    pub view: Option<Json>,
    /// The id under which a file sent by this name is saved.
    pub id: String,
    /// An id made of a scenario's title, with room for a number after it.
    pub title_id: Option<String>,
    /// A battle scenario's keys and values, each in its proper spelling, with an id for every piece.
    #[schemars(with = "Option<serde_json::Value>")]
    pub file: Option<toml::Table>,
    /// What had to be assumed in reading it.
    pub notes: Vec<String>,
}

/// A scenario, and the choices that a new game would be started with.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PreviewWanted {
    pub scenario: String,
    #[serde(default)]
    pub options: Vec<String>,
    #[serde(default)]
    pub armies: Vec<String>,
    pub points: Option<u32>,
    #[serde(default)]
    pub rosters: Vec<Option<RosterDraft>>,
}

/// A scenario with those choices made.
#[derive(Serialize, JsonSchema)]
pub struct ScenarioPreview {
    pub summary: Summary,
    /// The scene in which it opens. Ground that is generated will be other in the game.
    #[schemars(with = "AnyScene")]
    pub view: Json,
}

/// A batch of games between quick bots. It stops after 30 seconds and reports what it has.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSimulation {
    /// A scenario's id. Give this or `text`.
    pub scenario: Option<String>,
    /// A scenario file that has not been saved.
    pub text: Option<String>,
    /// From 1 to 10,000.
    pub games: u32,
    #[serde(default)]
    pub seed: u32,
    /// `captain` or `random` for each side. By default all are captains.
    #[serde(default)]
    pub seats: Vec<String>,
    #[serde(default)]
    pub options: Vec<String>,
    #[serde(default)]
    pub armies: Vec<String>,
    pub points: Option<u32>,
    #[serde(default)]
    pub rosters: Vec<Option<RosterDraft>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct FileName {
    /// The file's name, for faults to give.
    pub name: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct CheckedRoster {
    pub draft: RosterDraft,
    pub sheet: RosterSheet,
    /// The same force as one side of the umpire's sheet.
    pub umpire: UmpireSide,
    /// What in the file was no part of the roster.
    pub notes: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterWanted {
    pub army: String,
    pub points: u32,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RosterToWrite {
    pub roster: RosterDraft,
    pub format: RosterFormat,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RosterFormat {
    Csv,
    Toml,
}

#[derive(Serialize, JsonSchema)]
pub struct DocList {
    pub docs: Vec<DocTitle>,
}

#[derive(Serialize, JsonSchema)]
pub struct DocTitle {
    pub id: String,
    pub title: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Doc {
    pub id: String,
    pub title: String,
    pub markdown: String,
}

/// One army's month.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PayQuestion")]
pub struct PayRequest {
    pub knights: u32,
    pub mercenaries: u32,
    /// From April to November.
    pub month: Month,
    #[serde(default)]
    pub success: bool,
    #[serde(default)]
    pub disband: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct PayAnswer {
    pub pay: Marks,
    pub fee: Marks,
    pub total: Marks,
}

/// An army that is raised in April.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PayYearRequest {
    pub knights: u32,
    pub mercenaries: u32,
    /// From May to November.
    pub disbands_in: Month,
    /// The months in which it has a military success.
    #[serde(default)]
    pub successes: Vec<Month>,
}

#[derive(Serialize, JsonSchema)]
pub struct PayYear {
    pub months: Vec<PayMonth>,
    pub whole: PayAnswer,
}

#[derive(Serialize, JsonSchema)]
pub struct PayMonth {
    pub month: Month,
    pub season: Season,
    pub dues: PayAnswer,
}
