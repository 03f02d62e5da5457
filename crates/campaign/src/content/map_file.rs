//! A map as it is written.

use std::collections::BTreeMap;

use michaelmas_game::content::Spanned;
use schemars::JsonSchema;
use serde::Deserialize;

use super::names::Word;
use crate::{FortressKind, Landscape, MapLabelKind, MapPoint};

/// A campaign map. Places are `[x, y]` in whole units, with x running east and y south. A line is a string of them:
/// `"10,20 30,25 40,60"`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct MapFile {
    /// The map's title.
    #[schemars(with = "String")]
    pub(super) name: Word,
    /// The areas between which armies march.
    pub(super) areas: Vec<AreaEntry>,
    /// The towns and castles.
    pub(super) fortresses: Vec<FortressEntry>,
    /// The places where a river border can be passed.
    #[serde(default)]
    pub(super) crossings: Vec<CrossingEntry>,
    /// Passages by sea.
    #[serde(default)]
    pub(super) sea_routes: Vec<SeaRouteEntry>,
    /// The ways out for foreign service.
    #[serde(default)]
    pub(super) exits: Vec<ExitEntry>,
    /// What is drawn under the areas. No rule reads it.
    pub(super) drawing: DrawingEntry,
}

/// An area. Each neighbour must list it in the same way as it lists the neighbour.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct AreaEntry {
    /// Its name, from which its id is made.
    #[schemars(with = "String")]
    pub name: Word,
    /// The ground on which its battles are fought.
    pub landscape: Landscape,
    /// The neighbours across an open border.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub borders: Vec<Word>,
    /// For each river by name, the neighbours on its far bank.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, Vec<String>>")]
    pub rivers: BTreeMap<String, Vec<Word>>,
    /// The neighbours behind mountains, which no army passes.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub mountains: Vec<Word>,
    /// Where its name is written.
    #[schemars(with = "MapPoint")]
    pub label: Spanned<MapPoint>,
    /// Its corners, in order round it.
    #[schemars(with = "String")]
    pub outline: Word,
}

/// A town or castle.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct FortressEntry {
    /// Its name, from which its id is made.
    #[schemars(with = "String")]
    pub name: Word,
    /// The area that it stands in.
    #[schemars(with = "String")]
    pub area: Word,
    /// Its kind, which sets its garrison and walls.
    pub kind: FortressKind,
    /// Where it is drawn.
    #[schemars(with = "MapPoint")]
    pub at: Spanned<MapPoint>,
}

/// A bridge or ford.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct CrossingEntry {
    /// The fortress that it belongs to, in one of the two areas.
    #[schemars(with = "String")]
    pub fortress: Option<Word>,
    /// The areas on the two banks.
    #[schemars(with = "[String; 2]")]
    pub between: Spanned<Vec<Word>>,
    /// Where it is drawn.
    #[schemars(with = "MapPoint")]
    pub at: Spanned<MapPoint>,
}

/// A passage either way between two ports.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SeaRouteEntry {
    /// Two fortresses in different areas.
    #[schemars(with = "[String; 2]")]
    pub ports: Spanned<Vec<Word>>,
    /// The line drawn for it.
    #[schemars(with = "Option<String>")]
    pub course: Option<Word>,
}

/// A way over the Alps or the Oder.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct ExitEntry {
    /// Its name, from which its id is made.
    #[schemars(with = "String")]
    pub name: Word,
    /// The area that it leads out of.
    #[schemars(with = "String")]
    pub area: Word,
    /// Where it is drawn.
    #[schemars(with = "MapPoint")]
    pub at: Spanned<MapPoint>,
}

/// The sheet and its scenery.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct DrawingEntry {
    /// The sheet's size from west to east.
    #[schemars(with = "i32")]
    pub width: Spanned<i32>,
    /// The sheet's size from north to south.
    #[schemars(with = "i32")]
    pub height: Spanned<i32>,
    /// The outline of each piece of land. The rest is sea.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub land: Vec<Word>,
    /// The outline of each lake.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub lakes: Vec<Word>,
    /// Rivers, great and small.
    #[serde(default)]
    pub rivers: Vec<RiverEntry>,
    /// Mountain ranges.
    #[serde(default)]
    pub ranges: Vec<RangeEntry>,
    /// The names of seas and neighbouring lands.
    #[serde(default)]
    pub labels: Vec<LabelEntry>,
}

/// A river as it is drawn.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct RiverEntry {
    /// Its name.
    #[schemars(with = "String")]
    pub name: Word,
    /// Whether it is drawn wide, as a river that parts areas.
    #[serde(default)]
    pub major: bool,
    /// Its line, from the source.
    #[schemars(with = "String")]
    pub course: Word,
}

/// Mountains as they are drawn.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct RangeEntry {
    /// Their name.
    #[schemars(with = "String")]
    pub name: Word,
    /// The line along which they stand.
    #[schemars(with = "String")]
    pub ridge: Word,
}

/// A name written outside the areas.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct LabelEntry {
    /// What is written.
    #[schemars(with = "String")]
    pub text: Word,
    /// What it names.
    pub kind: MapLabelKind,
    /// Where it is written.
    #[schemars(with = "MapPoint")]
    pub at: Spanned<MapPoint>,
}
