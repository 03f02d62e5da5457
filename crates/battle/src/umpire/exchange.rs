//! What the players tell the umpire. Sides are 0 and 1, and units are named by their place in their side's list.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::UmpireSheet;
use crate::combat::FlightEnd;
use crate::odds::MeleeFacts;
use crate::state::event::{LeaderExit, UnitExit};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UmpireRequest {
    /// As it stood before the exchange.
    pub sheet: UmpireSheet,
    pub exchange: UmpireExchange,
    /// Every answer so far, in order.
    #[serde(default)]
    pub answers: Vec<UmpireAnswer>,
    /// Carry the exchange through as a game would, by also asking `inspire`, `flight` and `catch`. Without it nobody
    /// inspires, a flight ends on the table, and a chase that catches is a `pursuit` of its own.
    #[serde(default)]
    pub follow_through: bool,
    /// Leave out `fight` and `shot`, which are the same in every reply of one exchange, and slow for a large fight.
    #[serde(default)]
    pub skip_odds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum UmpireExchange {
    /// B11: a `unit` of `side` shoots at a `target` of the other side.
    Shot {
        side: u8,
        unit: u8,
        target: u8,
        /// The target is in a wood.
        #[serde(default)]
        wood: bool,
        /// The shot falls on its flank or rear, where a shieldwall is no help.
        #[serde(default)]
        outflanked: bool,
    },
    /// B19. The `active` side is the one whose turn it is.
    Fight { active: u8, sides: [UmpireFighters; 2] },
    /// B26: a `unit` of `side` has caught a fleeing `target`, and strikes once without reply.
    Pursuit {
        side: u8,
        unit: u8,
        target: u8,
        /// The bases that strike. Without it, its front rank.
        #[serde(default)]
        bases: Option<u8>,
        /// It has charged in this turn: at them, or into the fight from which they fled.
        #[serde(default)]
        charged: bool,
        /// That charge went into or through wood, marsh or ford.
        #[serde(default)]
        rough: bool,
    },
    /// B27: a fleeing unit tries to rally.
    Rally {
        side: u8,
        unit: u8,
        /// A leader is within Inspire range. One who is with the unit always is.
        #[serde(default)]
        leader_near: bool,
    },
    /// B15, B25, B29: a unit leaves the table with no die thrown, and its leader shares its lot.
    Leave { side: u8, unit: u8, how: UnitExit },
    /// B13: a leader is lost with no die thrown, as when he is overrun. He is named by his place in his side's list.
    LeaderLost { side: u8, leader: u8, how: LeaderExit },
    /// B30: nothing happens. The reply tells how the armies stand.
    Tally,
}

/// One side's part in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UmpireFighters {
    pub units: Vec<UmpireFighter>,
    /// How many friendly units give it Support (B12).
    #[serde(default)]
    pub supports: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UmpireFighter {
    pub unit: u8,
    /// Its leader, and a shieldwall that it has not left to charge, are taken from the sheet.
    #[serde(default)]
    pub facts: MeleeFacts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum UmpireAnswer {
    Roll {
        scores: Vec<u8>,
    },
    Split {
        attack: u8,
        armour: u8,
    },
    /// The scores to throw again. None is a pass.
    Reroll {
        scores: Vec<u8>,
    },
    Chase,
    Hold,
    /// B26: the unit has no chase to choose, since it is engaged with another enemy or had lost touch with this one.
    Stay,
    /// B14: the leader who has the die thrown again. None is a pass.
    Inspire {
        #[serde(default)]
        leader: Option<u8>,
    },
    /// B25
    Flight {
        end: FlightEnd,
    },
    /// B26: the unit that the chase reaches, if any.
    Catch {
        #[serde(default)]
        target: Option<u8>,
    },
    /// B32: those of the units asked about that are near enough.
    Near {
        units: Vec<u8>,
    },
    /// B32
    Backed {
        backed: bool,
    },
}
