//! Everything that is fixed before a battle starts. It is saved with the game.

mod reserve;

pub use reserve::Reserve;

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::geometry::{Footprint, Inches, Place, Point, Polygon};
use crate::state::formation::Formation;
use crate::state::ids::{LeaderId, UnitId};
use crate::state::numbers::Rules;
use crate::state::profile::{Profile, Rank};

/// A battle, ready to play once [`Setup::check`] has passed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    pub name: String,
    pub table: Table,
    pub ground: Vec<Ground>,
    pub sides: [SideSetup; 2],
    /// Both sides' units. Their order is the order in which they strike (B19).
    pub units: Vec<UnitSetup>,
    pub leaders: Vec<LeaderSetup>,
    /// B36: those of the units and leaders who come on later.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reserves: Vec<Reserve>,
    /// The side that takes the first turn. `None` draws lots.
    pub first: Option<Side>,
    pub rounds: u8,
    pub aim: Aim,
    /// The option of B24.
    pub morale_zero_holds: bool,
    pub rules: Rules,
}

impl Setup {
    pub fn unit(&self, unit: UnitId) -> &UnitSetup {
        &self.units[unit.index()]
    }

    pub fn leader(&self, leader: LeaderId) -> &LeaderSetup {
        &self.leaders[leader.index()]
    }

    pub fn side(&self, side: Side) -> &SideSetup {
        &self.sides[side.index()]
    }

    /// The bases that a side starts with, those in reserve too.
    pub fn bases(&self, side: Side) -> u16 {
        self.units.iter().filter(|unit| unit.side == side).map(|unit| u16::from(unit.formation.bases)).sum()
    }

    /// The fewest whole bases that make up `percent` of a side's army.
    pub fn share_of_bases(&self, side: Side, percent: u8) -> u16 {
        (u32::from(self.bases(side)) * u32::from(percent)).div_ceil(100) as u16
    }
}

/// B29: `width` runs along x and `depth` along y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BattleTable")]
pub struct Table {
    pub width: Inches,
    pub depth: Inches,
}

impl Table {
    pub fn middle(self) -> Point {
        Point::new(self.width / 2, self.depth / 2)
    }

    pub fn contains(self, point: Point) -> bool {
        (Inches::ZERO..=self.width).contains(&point.x) && (Inches::ZERO..=self.depth).contains(&point.y)
    }

    /// Whether no part of a footprint hangs over an edge, but for rounding.
    pub fn holds(self, footprint: &Footprint) -> bool {
        self.overhang(footprint) <= 2.0
    }

    /// In micrometres; below zero if it is clear of every edge.
    pub(crate) fn overhang(self, footprint: &Footprint) -> f64 {
        let bounds = footprint.bounds();
        let beyond = (bounds.high.x - self.width.microns()).max(bounds.high.y - self.depth.microns());
        beyond.max(-bounds.low.x).max(-bounds.low.y)
    }
}

/// One edge of the table. The bottom is y = 0 and the left is x = 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "TableEdge")]
pub enum Edge {
    Top,
    Right,
    Bottom,
    Left,
}

/// B28: one piece of ground. Pieces may overlap: a ford laid over a river makes that stretch passable, and a hill laid
/// on a hill is higher still.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Ground {
    /// Names it in orders.
    pub id: String,
    /// As it reads inside a sentence: "the mill", "Senlac Hill".
    pub name: String,
    pub kind: GroundKind,
    pub outline: Polygon,
}

/// B28
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "BattleGroundKind")]
pub enum GroundKind {
    Hill,
    Wood,
    Marsh,
    Ford,
    River,
    Building,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SideSetup {
    pub id: String,
    /// A plural that reads after "the": "Normans".
    pub name: String,
    /// Where the player may rearrange the army before the battle. `None` is a fixed deployment.
    pub zone: Option<Polygon>,
    /// The standing orders that it starts with.
    pub standing: Standing,
}

/// When the engine takes the best split and the best re-rolls for a side without asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "BattleStanding")]
pub enum Standing {
    #[default]
    None,
    EnemyTurn,
    All,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct UnitSetup {
    /// Names it in orders. No other unit or leader has it.
    pub id: String,
    /// A plural that reads after "the": "Norman Knights", "fyrd".
    pub name: String,
    /// The name of its type in the army list.
    pub kind: String,
    pub side: Side,
    pub points: u32,
    pub profile: Profile,
    pub formation: Formation,
    /// Whether it starts with a spare wound (B18).
    pub wounded: bool,
    /// Its centre and facing. [`Formation::behind`] finds them from the front edge.
    pub place: Place,
}

impl UnitSetup {
    pub fn footprint(&self) -> Footprint {
        self.formation.footprint(self.place)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LeaderSetup {
    pub id: String,
    /// As it reads inside a sentence: "Duke William", "the Norman Noble".
    pub name: String,
    pub side: Side,
    pub rank: Rank,
    pub post: Post,
}

/// B13: where a leader is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Post {
    Alone(Point),
    With(UnitId),
}

/// B29, B30: what the battle is fought for. A unit is in an area when its centre is, and counts only if it is not
/// fleeing. Where the aim leaves the sides level after the last round, the share of bases lost decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Aim {
    /// After the last round, a side wins with at least `lead` more bases than the enemy within `radius` of the middle.
    Pitched { radius: Inches, lead: u8 },
    /// A side wins at once when `needed[side]` enemy leaders have fallen, been captured or fled the table. After the
    /// last round the side that has taken more of them wins.
    CaptureLeaders { needed: [u8; 2] },
    /// At the end of each round from `from_round` on, the side with more bases in `area` scores a point. It wins at
    /// once with `needed[side]` points. After the last round the side that lacks fewer wins.
    Hold { name: String, area: Polygon, from_round: u8, needed: [u8; 2] },
    /// The raider wins at once when `needed` of `buildings` (places in the list of ground) are burnt, and otherwise
    /// loses. `burn` is a simple action for a unit within `reach`, with no steady enemy within `guard` of the building.
    /// The fire takes on a D6 of `takes_on` or more; at 1 no die is thrown.
    Burn { raider: Side, buildings: Vec<u8>, needed: u8, reach: Inches, guard: Inches, takes_on: u8 },
    /// The attacker wins by ending a round with `percent` of its starting bases in `area`, and otherwise loses.
    Crossing { attacker: Side, name: String, area: Polygon, percent: u8 },
    /// The runner wins at once when `percent` of its starting bases have left by `edge`, and otherwise loses. `leave`
    /// is a simple action for a unit within one move of that edge. Those who leave are not lost.
    Escape { runner: Side, edge: Edge, percent: u8 },
}

impl Default for Aim {
    fn default() -> Aim {
        Aim::Pitched { radius: Inches::new(8), lead: 1 }
    }
}
