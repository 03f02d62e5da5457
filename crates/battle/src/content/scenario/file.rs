//! A battle scenario as it is written.

use michaelmas_game::content::Spanned;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::aim::AimFile;
use crate::content::{Landscape, Line};
use crate::geometry::{Facing, Inches, Point, Polygon};
use crate::state::profile::Rank;
use crate::state::setup::{Edge, GroundKind};

/// A battle: the table, the two sides and what they fight for. Lengths are in inches. A spot is `[x, y]`, from the
/// bottom left corner.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "BattleScenarioFile")]
pub struct ScenarioFile {
    /// Always "battle".
    game: BattleWord,
    /// What the scenario is called.
    #[schemars(with = "String")]
    pub(super) name: Spanned<String>,
    /// One or two sentences for a player who is choosing a scenario.
    #[schemars(with = "Option<String>")]
    pub(super) about: Option<Spanned<String>>,
    /// From 24 by 24 to 72 by 48.
    #[schemars(with = "TableFile")]
    pub(super) table: Spanned<TableFile>,
    /// The last round. Without it, 10.
    #[schemars(with = "Option<u8>")]
    pub(super) rounds: Option<Spanned<u8>>,
    /// The id of the side that moves first. Without it, lots are drawn.
    #[schemars(with = "Option<String>")]
    pub(super) first: Option<Spanned<String>>,
    /// The usual size of a force. With it, players may choose their own armies, points and rosters.
    #[schemars(with = "Option<u32>")]
    pub(super) points: Option<Spanned<u32>>,
    /// Adds ground of this kind round the ground below, new for each game.
    pub(super) landscape: Option<Landscape>,
    /// Whether it is for the full game alone, which is then played with no option given.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("default" = false))]
    pub(super) full: bool,
    /// A rules file of your own, in place of the built-in numbers.
    #[schemars(with = "Option<String>")]
    pub(super) rules: Option<Spanned<String>>,
    /// An army breaks when it has lost more than this percentage of its bases. Without it, as the rules say.
    #[schemars(with = "Option<u8>")]
    pub(super) break_percent: Option<Spanned<u8>>,
    /// What the battle is fought for. Without it, it is a pitched battle.
    #[schemars(with = "Option<AimFile>")]
    pub(super) aim: Option<Spanned<AimFile>>,
    /// The two sides, in the order of the seats.
    pub(super) sides: Vec<SideFile>,
    /// Hills, woods, marshes, rivers, fords and buildings.
    #[serde(default)]
    pub(super) ground: Vec<GroundFile>,
    /// Both sides' units. A side with none gets a force picked from its army list.
    #[serde(default)]
    pub(super) units: Vec<UnitFile>,
    /// Both sides' leaders.
    #[serde(default)]
    pub(super) leaders: Vec<LeaderFile>,
    /// When and where the units that name a reserve come on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) reserves: Vec<ReserveFile>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum BattleWord {
    Battle,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TableFile {
    /// From left to right.
    pub width: Inches,
    /// From bottom to top.
    pub depth: Inches,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SideFile {
    /// Names the side in orders and results.
    #[schemars(with = "String")]
    pub id: Spanned<String>,
    /// A plural that reads after "the". Without it, the name of its army.
    #[schemars(with = "Option<String>")]
    pub name: Option<Spanned<String>>,
    /// Its army list: a built-in id such as "normans", or a file of your own.
    #[schemars(with = "String")]
    pub army: Spanned<String>,
    /// Its force, in percent of the scenario's points. Without it, 100.
    #[schemars(with = "Option<u8>")]
    pub share: Option<Spanned<u8>>,
    /// What the full game adds to its share. It may be less than 0.
    pub full_game_adds: Option<i8>,
    /// The corners of the zone in which the player may rearrange the army. Without it, the deployment is fixed.
    #[schemars(with = "Option<Polygon>")]
    pub zone: Option<Spanned<Polygon>>,
    /// Where units with no place of their own are drawn up. They are dealt out among several lines.
    #[schemars(with = "Option<Vec<Line>>")]
    pub lines: Option<Spanned<Vec<Line>>>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct GroundFile {
    /// Names it in orders and in the aim. Without it, one is made from its name.
    pub id: Option<String>,
    /// As it reads inside a sentence: "the mill", "Senlac Hill".
    #[schemars(with = "Option<String>")]
    pub name: Option<Spanned<String>>,
    /// A ford laid over a river makes that stretch passable. A hill laid on a hill is higher still.
    pub kind: GroundKind,
    /// Its corners, in order.
    #[schemars(with = "Polygon")]
    pub outline: Spanned<Polygon>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct UnitFile {
    /// Names it in orders. Without it, one is made from its name.
    #[schemars(with = "Option<String>")]
    pub id: Option<Spanned<String>>,
    /// The id of its side.
    #[schemars(with = "String")]
    pub side: Spanned<String>,
    /// The name of a unit type in the army list.
    #[serde(rename = "type")]
    #[schemars(with = "String")]
    pub kind: Spanned<String>,
    /// For allies: the army list that it comes from, if not its side's.
    #[schemars(with = "Option<String>")]
    pub army: Option<Spanned<String>>,
    /// A plural that reads after "the". Without it, the name of its type.
    #[schemars(with = "Option<String>")]
    pub name: Option<Spanned<String>>,
    /// From 1 to 8.
    #[schemars(with = "u8")]
    pub bases: Spanned<u8>,
    /// The bases that the full game adds to it, as far as 8. It may be less than 0, and leaves one at least.
    pub full_game_adds: Option<i8>,
    /// The bases in its front rank, from 1 to 5. Without it, one rank of up to five, or else two.
    #[schemars(with = "Option<u8>")]
    pub width: Option<Spanned<u8>>,
    /// The centre of its front edge. Without it, the unit is drawn up in its side's line.
    #[schemars(with = "Option<Point>")]
    pub front: Option<Spanned<Point>>,
    /// Degrees clockwise: 0 faces up the table and 180 down. Without it, as its side's line.
    #[schemars(with = "Option<Facing>")]
    pub facing: Option<Spanned<Facing>>,
    /// Whether it starts with a spare wound.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("default" = false))]
    pub wounded: bool,
    /// The id of the reserve with which it comes on. It then has no `front` or `facing`.
    #[schemars(with = "Option<String>")]
    pub reserve: Option<Spanned<String>>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct ReserveFile {
    /// The word by which units and leaders join it.
    #[schemars(with = "String")]
    pub id: Spanned<String>,
    /// As it reads inside a sentence: "the ship guard". Without it, it is named for its side.
    #[schemars(with = "Option<String>")]
    pub name: Option<Spanned<String>>,
    /// It comes on as its side's turn of this round begins.
    #[schemars(with = "u8")]
    pub round: Spanned<u8>,
    /// The edge of the table by which it comes on.
    pub edge: Edge,
    /// How far along that edge: x for the top and the bottom, y for the left and the right. Without it, the middle.
    #[schemars(with = "Option<Inches>")]
    pub at: Option<Spanned<Inches>>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct LeaderFile {
    /// Names him in orders. Without it, one is made from his name.
    #[schemars(with = "Option<String>")]
    pub id: Option<Spanned<String>>,
    /// The id of his side.
    #[schemars(with = "String")]
    pub side: Spanned<String>,
    /// Noble or General.
    pub rank: Rank,
    /// As it reads inside a sentence: "Duke William".
    #[schemars(with = "Option<String>")]
    pub name: Option<Spanned<String>>,
    /// Where he stands alone.
    #[schemars(with = "Option<Point>")]
    pub at: Option<Spanned<Point>>,
    /// The id of the unit that he starts with. With neither this nor `at`, he joins the best unit.
    #[schemars(with = "Option<String>")]
    pub with: Option<Spanned<String>>,
    /// The id of the reserve with which he comes on. One who is `with` a unit in reserve needs none.
    #[schemars(with = "Option<String>")]
    pub reserve: Option<Spanned<String>>,
}
