//! C17, C18: the areas, what parts them, and the fortresses in them.

use std::collections::VecDeque;
use std::ops::Index;
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{AreaId, ExitId, FortressId, Landscape, MapDrawing, MapPoint, Marks};

/// A map as the rules use it, and as it is drawn. It must not change once a game has used it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Map {
    pub name: String,
    pub areas: Vec<Area>,
    /// Each pair of neighbours once.
    pub borders: Vec<Border>,
    pub fortresses: Vec<Fortress>,
    pub sea_routes: Vec<SeaRoute>,
    pub exits: Vec<Exit>,
    pub drawing: MapDrawing,
    /// Worked out from the rest when first needed.
    #[serde(skip)]
    pub gazetteer: OnceLock<Gazetteer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Area {
    pub id: String,
    pub name: String,
    pub landscape: Landscape,
    pub outline: Vec<MapPoint>,
    /// Where its name is written.
    pub label: MapPoint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Border {
    pub between: [AreaId; 2],
    pub kind: BorderKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BorderKind {
    Open,
    /// Passable only at its crossing, if it has one.
    River {
        name: String,
        crossing: Option<Crossing>,
    },
    /// Impassable.
    Mountains,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Crossing {
    pub fortress: FortressId,
    pub at: MapPoint,
}

/// C18: the five kinds, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FortressKind {
    Tower,
    Castle,
    Town,
    Stronghold,
    City,
}

impl FortressKind {
    pub const ALL: [FortressKind; 5] =
        [FortressKind::Tower, FortressKind::Castle, FortressKind::Town, FortressKind::Stronghold, FortressKind::City];

    pub const fn id(self) -> &'static str {
        ["tower", "castle", "town", "stronghold", "city"][self as usize]
    }
}

/// C14: what a fortress or an ally brings a house each year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Revenue {
    pub income: Marks,
    /// Knights.
    pub levy: u32,
    /// Mercenaries for hire.
    pub hire: u32,
}

impl std::iter::Sum for Revenue {
    fn sum<I: Iterator<Item = Revenue>>(parts: I) -> Revenue {
        parts.fold(Revenue::default(), |sum, part| Revenue {
            income: sum.income + part.income,
            levy: sum.levy.saturating_add(part.levy),
            hire: sum.hire.saturating_add(part.hire),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Fortress {
    pub id: String,
    pub name: String,
    pub area: AreaId,
    pub at: MapPoint,
    pub kind: FortressKind,
    pub revenue: Revenue,
}

/// C17: passage either way between two ports, for a house that holds or is allied to one of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SeaRoute {
    pub ports: [FortressId; 2],
    /// The line drawn for it. It may be empty.
    pub course: Vec<MapPoint>,
}

/// C28: a way over the Alps or the Oder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Exit {
    pub id: String,
    pub name: String,
    pub area: AreaId,
    pub at: MapPoint,
}

/// A border that armies can pass, seen from one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Road {
    pub to: AreaId,
    /// The fortress whose crossing it uses.
    pub crossing: Option<FortressId>,
}

/// Quick answers about a map.
#[derive(Clone, Debug)]
pub struct Gazetteer {
    roads: Vec<Vec<Road>>,
    fortresses: Vec<Vec<FortressId>>,
    distances: Vec<Vec<u8>>,
}

impl Map {
    pub fn area_ids(&self) -> impl Iterator<Item = AreaId> + Clone + use<> {
        AreaId::all(self.areas.len())
    }

    pub fn fortress_ids(&self) -> impl Iterator<Item = FortressId> + Clone + use<> {
        FortressId::all(self.fortresses.len())
    }

    /// The open borders and crossings out of an area.
    pub fn roads(&self, from: AreaId) -> &[Road] {
        &self.gazetteer().roads[from.index()]
    }

    pub fn fortresses_in(&self, area: AreaId) -> &[FortressId] {
        &self.gazetteer().fortresses[area.index()]
    }

    /// The fewest marches by land if every crossing let the army over, or `u8::MAX` if there is no way.
    pub fn distance(&self, from: AreaId, to: AreaId) -> u8 {
        self.gazetteer().distances[from.index()][to.index()]
    }

    pub fn border(&self, one: AreaId, other: AreaId) -> Option<&Border> {
        self.borders.iter().find(|border| border.between == [one, other] || border.between == [other, one])
    }

    /// Each sea route out of an area, as the port of departure and the port of arrival.
    pub fn voyages(&self, from: AreaId) -> impl Iterator<Item = [FortressId; 2]> {
        self.all_voyages().filter(move |[port, _]| self[*port].area == from)
    }

    pub(crate) fn all_voyages(&self) -> impl Iterator<Item = [FortressId; 2]> {
        self.sea_routes.iter().flat_map(|SeaRoute { ports: [a, b], .. }| [[*a, *b], [*b, *a]])
    }

    pub fn is_port(&self, fortress: FortressId) -> bool {
        self.sea_routes.iter().any(|route| route.ports.contains(&fortress))
    }

    fn gazetteer(&self) -> &Gazetteer {
        self.gazetteer.get_or_init(|| {
            let mut roads = vec![Vec::new(); self.areas.len()];
            for Border { between: [one, other], kind } in &self.borders {
                let crossing = match kind {
                    BorderKind::Open => None,
                    BorderKind::River { crossing: Some(crossing), .. } => Some(crossing.fortress),
                    BorderKind::River { crossing: None, .. } | BorderKind::Mountains => continue,
                };
                roads[one.index()].push(Road { to: *other, crossing });
                roads[other.index()].push(Road { to: *one, crossing });
            }
            let within = |area| self.fortress_ids().filter(|&fortress| self[fortress].area == area).collect();
            let distances = self.area_ids().map(|area| distances_from(area, &roads)).collect();
            Gazetteer { roads, fortresses: self.area_ids().map(within).collect(), distances }
        })
    }
}

fn distances_from(start: AreaId, roads: &[Vec<Road>]) -> Vec<u8> {
    let mut distances = vec![u8::MAX; roads.len()];
    let mut frontier = VecDeque::from([(start, 0u8)]);
    while let Some((area, distance)) = frontier.pop_front() {
        if distance < distances[area.index()] {
            distances[area.index()] = distance;
            frontier.extend(roads[area.index()].iter().map(|road| (road.to, distance + 1)));
        }
    }
    distances
}

impl Index<AreaId> for Map {
    type Output = Area;

    fn index(&self, area: AreaId) -> &Area {
        &self.areas[area.index()]
    }
}

impl Index<FortressId> for Map {
    type Output = Fortress;

    fn index(&self, fortress: FortressId) -> &Fortress {
        &self.fortresses[fortress.index()]
    }
}

impl Index<ExitId> for Map {
    type Output = Exit;

    fn index(&self, exit: ExitId) -> &Exit {
        &self.exits[exit.index()]
    }
}
