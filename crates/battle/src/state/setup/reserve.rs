//! B36: the parts of an army that come on later.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Edge, Post, Setup, Table};
use crate::geometry::{Facing, Inches, Place, Point};
use crate::state::formation::Formation;
use crate::state::ground::Terrain;
use crate::state::ids::{LeaderId, UnitId};

/// How far apart the places are that a unit tries along an edge.
const STEP: Inches = Inches::millimetres(10);

/// B36: units that come on together. [`Setup::hold_in_reserve`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BattleReserve")]
pub struct Reserve {
    /// As it reads inside a sentence: "the ship guard", "King Charles's ambush".
    pub name: String,
    pub side: Side,
    /// It comes on as its side's turn of this round begins.
    pub round: u8,
    pub edge: Edge,
    /// How far along the edge: x for the top and the bottom, and y for the left and the right.
    pub at: Inches,
    /// In the order in which they come on. Each one's `place` is where it does so if nothing is in the way.
    pub units: Vec<UnitId>,
    /// A leader who is with one of the units need not be listed. One who is alone comes on with the first.
    pub leaders: Vec<LeaderId>,
}

impl Edge {
    /// The way that leads off the table by this edge.
    pub const fn outward(self) -> Facing {
        Facing::new(self as i32 * 90)
    }
}

impl Table {
    pub fn length_of(self, edge: Edge) -> Inches {
        match edge {
            Edge::Top | Edge::Bottom => self.width,
            Edge::Left | Edge::Right => self.depth,
        }
    }

    /// The point that lies `along` an edge.
    pub fn on_edge(self, edge: Edge, along: Inches) -> Point {
        match edge {
            Edge::Top => Point::new(along, self.depth),
            Edge::Right => Point::new(self.width, along),
            Edge::Bottom => Point::new(along, Inches::ZERO),
            Edge::Left => Point::new(Inches::ZERO, along),
        }
    }

    /// With its back to an edge, as near to `along` as keeps it on the table.
    pub(crate) fn entry(self, edge: Edge, along: Inches, formation: Formation) -> Place {
        let half = formation.frontage() / 2;
        let back = self.on_edge(edge, along.min(self.length_of(edge) - half).max(half));
        Place::new(back, edge.outward().turned(180)).advanced(formation.depth() / 2)
    }

    /// Whether a unit has its back to an edge.
    pub(crate) fn is_entry(self, edge: Edge, place: Place, formation: Formation) -> bool {
        let along = if matches!(edge, Edge::Top | Edge::Bottom) { place.at.x } else { place.at.y };
        self.entry(edge, along, formation) == place
    }

    /// `entry`, and then the places to either hand of it, the nearest first, as far as a corner or impassable ground.
    pub(crate) fn entries(self, terrain: &Terrain, entry: Place, formation: Formation) -> Vec<Place> {
        let is_open = |place: &Place| {
            let footprint = formation.footprint(*place);
            self.holds(&footprint) && terrain.impassable_under(&footprint).is_none()
        };
        let toward = |degrees: i32, from: i32| {
            let aside =
                move |steps| Place::new(entry.at.stepped(entry.facing.turned(degrees), STEP * steps), entry.facing);
            (from..).map(aside).take_while(is_open)
        };
        let mut places: Vec<Place> = toward(90, 0).chain(toward(-90, 1)).collect();
        places.sort_by_key(|place| place.at.distance(entry.at));
        places
    }
}

impl Setup {
    pub fn reserve_of(&self, unit: UnitId) -> Option<&Reserve> {
        self.reserves.iter().find(|reserve| reserve.units.contains(&unit))
    }

    pub fn reserve_of_leader(&self, leader: LeaderId) -> Option<&Reserve> {
        match self.leader(leader).post {
            Post::With(unit) => self.reserve_of(unit),
            Post::Alone(_) => self.reserves.iter().find(|reserve| reserve.leaders.contains(&leader)),
        }
    }
}
