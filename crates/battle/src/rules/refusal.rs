//! Why something cannot be done, as plain data. It becomes words only when a player asks: see `words/refusals.rs`.

use schemars::JsonSchema;
use serde::Serialize;

use crate::geometry::Inches;
use crate::state::ids::{LeaderId, UnitId};

/// What forbids an order. "The unit" is the one that the order is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", content = "about", rename_all = "kebab-case")]
#[schemars(rename = "BattleBar")]
pub enum Bar {
    Over,
    /// Another side's decision, or chance, is awaited.
    NotAwaited,
    /// The order does not answer what is asked.
    NotAsked,
    NotYours,
    Gone(UnitId),
    LeaderGone,
    InReserve(UnitId),
    LeaderInReserve(LeaderId),
    OutsideZone,
    BadWidth,

    Engaged,
    Fleeing,
    AlreadyActivated,
    NotActivated,
    YetToRoll,
    OnlySimple {
        score: u8,
    },
    AlreadyInspired,
    NoInspirer,

    TurnTooWide {
        degrees: i16,
    },
    TooFar {
        cost: Inches,
        allowance: Inches,
        sidelong: bool,
        slow: bool,
    },
    OffTable,
    Overlaps(Obstacle),
    Blocked(Obstacle),
    TooNear {
        enemy: UnitId,
        distance: Inches,
    },
    MarchTooNear {
        enemy: UnitId,
    },

    /// By this enemy.
    Pinned(UnitId),
    CrossesFront(UnitId),

    Friend(UnitId),
    ChargeTooFar {
        target: UnitId,
        distance: Inches,
        slow: bool,
    },
    OutOfArc(UnitId),
    NoRoom(UnitId),

    NoMissiles,
    CrossbowsMoved,
    OutOfRange {
        target: UnitId,
        distance: Inches,
    },
    TargetEngaged(UnitId),
    OutOfSight(UnitId),

    NoSpareWound,
    NoShields,
    AlreadyInShieldwall,
    CannotFeign,
    NoRoomBehind,

    LeaderHasMoved,
    LeaderEngaged(UnitId),
    LeaderTooFar {
        distance: Inches,
    },
    Enemy(UnitId),
    HasLeader {
        unit: UnitId,
        leader: LeaderId,
    },

    NoFight,
    BadSplit {
        rerolls: u8,
    },
    TooManyRerolls {
        most: u8,
    },
    NoSuchScore(u8),

    NothingToBurn,
    AlreadyBurnt(u8),
    BuildingTooFar {
        ground: u8,
        distance: Inches,
        reach: Inches,
    },
    Guarded {
        ground: u8,
        enemy: UnitId,
    },
    NoEscape,
    EdgeTooFar {
        cost: Inches,
    },
}

/// Something that stands in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "BattleObstacle")]
pub enum Obstacle {
    Unit(UnitId),
    /// By its place in the set-up's list.
    Ground(u8),
}

/// Fails with `bar` unless the condition holds.
pub(crate) fn need(holds: bool, bar: Bar) -> Result<(), Bar> {
    if holds { Ok(()) } else { Err(bar) }
}
