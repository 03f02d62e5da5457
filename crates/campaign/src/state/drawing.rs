//! What is drawn under the areas. No rule reads it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A place on the projected map: x runs east and y south.
pub type MapPoint = [i32; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MapDrawing {
    pub width: i32,
    pub height: i32,
    /// All land, the neighbours' too. The rest is sea.
    pub land: Vec<Vec<MapPoint>>,
    pub lakes: Vec<Vec<MapPoint>>,
    pub rivers: Vec<MapRiver>,
    pub ranges: Vec<MapRange>,
    pub labels: Vec<MapLabel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MapRiver {
    pub name: String,
    /// Whether it parts areas in the rules.
    pub major: bool,
    pub course: Vec<MapPoint>,
}

/// Mountains, drawn along their ridge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MapRange {
    pub name: String,
    pub ridge: Vec<MapPoint>,
}

/// The name of a sea or of a neighbouring land.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MapLabel {
    pub text: String,
    pub kind: MapLabelKind,
    pub at: MapPoint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum MapLabelKind {
    Sea,
    Land,
}
