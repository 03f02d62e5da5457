use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Faults, Source};
use crate::Game;

/// The kinds of file that one file may name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Scenario,
    Army,
    Map,
    Rules,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Scenario, Kind::Army, Kind::Map, Kind::Rules];

    pub const fn noun(self) -> &'static str {
        match self {
            Kind::Scenario => "scenario",
            Kind::Army => "army list",
            Kind::Map => "map",
            Kind::Rules => "rules file",
        }
    }
}

/// Where a reader finds the files that a file names, so that the rules crates do no I/O.
pub trait Shelf {
    /// `name` is a built-in id, or a user's file as the file `from` wrote it. The error names the near id.
    fn fetch(&self, kind: Kind, name: &str, from: Option<&Source>) -> Result<Source, String>;
    /// The ids that can be fetched.
    fn ids(&self, kind: Kind) -> Vec<String>;
}

/// What players choose when they start a scenario. A reader refuses any choice that its scenario does not allow.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// Such as `winter-quarters` and `morale-zero-holds`.
    pub options: Vec<String>,
    /// An army list for each side in order, or none to keep the scenario's own.
    pub armies: Vec<String>,
    /// The size of each force.
    pub points: Option<u32>,
    /// A player's own force for each side in order; `None` leaves that side to the scenario.
    pub rosters: Vec<Option<Source>>,
}

/// A scenario file, read and checked, with the players' choices made.
pub trait Scenario: Sized + Send + Sync + 'static {
    type Game: Game;

    fn read(source: &Source, shelf: &dyn Shelf, choices: &Choices) -> Result<Self, Faults>;
    fn summary(&self) -> Summary;
    /// The scenario as it was understood, in lines for people.
    fn describe(&self) -> String;
    /// The set-up of one game. `layout` seeds whatever is generated. Batches call this for every game.
    fn setup(&self, layout: u64) -> Arc<<Self::Game as Game>::Setup>;
}

/// What a player needs in order to choose a scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    pub name: String,
    /// One or two sentences.
    pub about: String,
    /// How long it lasts: "10 rounds", "6 years".
    pub length: String,
    pub sides: Vec<SideSummary>,
    pub options: Vec<OptionSummary>,
    /// The usual size of a force, if players may choose armies, points and rosters.
    pub points: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SideSummary {
    pub id: String,
    pub name: String,
    /// The id of its army list, in a battle.
    pub army: Option<String>,
    /// What it must do to win, or where it starts.
    pub about: String,
    /// What its force costs, leaders and all, if that is a roster or was picked from a list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OptionSummary {
    pub id: String,
    pub about: String,
}
