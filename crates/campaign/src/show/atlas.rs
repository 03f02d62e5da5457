//! The part of a campaign that never changes, which the page asks for once.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{BorderKind, FortressKind, Landscape, MapDrawing, MapPoint, Revenue, Rules, Setup};

/// An event names an area, a fortress or an exit by its place in these lists.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CampaignAtlas {
    pub name: String,
    pub drawing: MapDrawing,
    pub areas: Vec<AtlasArea>,
    pub borders: Vec<AtlasBorder>,
    pub fortresses: Vec<AtlasFortress>,
    pub sea_routes: Vec<AtlasSeaRoute>,
    pub exits: Vec<AtlasExit>,
    pub rules: Rules,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AtlasArea {
    pub id: String,
    pub name: String,
    pub landscape: Landscape,
    pub outline: Vec<MapPoint>,
    pub label: MapPoint,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AtlasBorder {
    pub between: [String; 2],
    pub kind: AtlasBorderKind,
    /// The river's name.
    pub river: Option<String>,
    pub crossing: Option<AtlasCrossing>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum AtlasBorderKind {
    Open,
    River,
    Mountains,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AtlasCrossing {
    pub fortress: String,
    pub at: MapPoint,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AtlasFortress {
    pub id: String,
    pub name: String,
    pub area: String,
    pub at: MapPoint,
    pub kind: FortressKind,
    pub garrison: u32,
    pub walls: u8,
    pub revenue: Revenue,
    /// `revenue` in words.
    pub brings: String,
    pub port: bool,
    /// The id of the elector whose seat it is.
    pub elector: Option<String>,
    /// Whether kings are crowned here.
    pub coronation: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AtlasSeaRoute {
    pub ports: [String; 2],
    pub course: Vec<MapPoint>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AtlasExit {
    pub id: String,
    pub name: String,
    pub area: String,
    pub at: MapPoint,
}

impl CampaignAtlas {
    pub fn of(setup: &Setup) -> CampaignAtlas {
        let map = &*setup.map;
        let area = |area: &crate::Area| {
            let crate::Area { id, name, landscape, outline, label } = area.clone();
            AtlasArea { id, name, landscape, outline, label }
        };
        let border = |border: &crate::Border| {
            let (kind, river, crossing) = match &border.kind {
                BorderKind::Open => (AtlasBorderKind::Open, None, None),
                BorderKind::River { name, crossing } => (AtlasBorderKind::River, Some(name.clone()), *crossing),
                BorderKind::Mountains => (AtlasBorderKind::Mountains, None, None),
            };
            let crossing =
                crossing.map(|place| AtlasCrossing { fortress: map[place.fortress].id.clone(), at: place.at });
            AtlasBorder { between: border.between.map(|area| map[area].id.clone()), kind, river, crossing }
        };
        let fortress = |place: crate::FortressId| {
            let crate::Fortress { id, name, area, at, kind, revenue } = map[place].clone();
            AtlasFortress {
                id,
                name,
                area: map[area].id.clone(),
                at,
                kind,
                garrison: setup.rules.defences(kind).garrison,
                walls: setup.rules.defences(kind).walls,
                revenue,
                brings: revenue.told(),
                port: map.is_port(place),
                elector: setup.electors.iter().find(|elector| elector.seat == place).map(|elector| elector.id.clone()),
                coronation: setup.coronation == Some(place),
            }
        };
        let sea_route = |route: &crate::SeaRoute| AtlasSeaRoute {
            ports: route.ports.map(|port| map[port].id.clone()),
            course: route.course.clone(),
        };
        let exit = |exit: &crate::Exit| {
            let crate::Exit { id, name, area, at } = exit.clone();
            AtlasExit { id, name, area: map[area].id.clone(), at }
        };
        CampaignAtlas {
            name: map.name.clone(),
            drawing: map.drawing.clone(),
            areas: map.areas.iter().map(area).collect(),
            borders: map.borders.iter().map(border).collect(),
            fortresses: map.fortress_ids().map(fortress).collect(),
            sea_routes: map.sea_routes.iter().map(sea_route).collect(),
            exits: map.exits.iter().map(exit).collect(),
            rules: setup.rules.clone(),
        }
    }
}
