//! What the players tell the umpire. Sides are 0 and 1, and units are named by their place in their side's list.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::UmpireSheet;
use crate::odds::MeleeFacts;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UmpireRequest {
    /// As it stood before the exchange.
    pub sheet: UmpireSheet,
    pub exchange: UmpireExchange,
    /// Every answer so far, in order.
    #[serde(default)]
    pub answers: Vec<UmpireAnswer>,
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
        /// The bases that strike. Without it, the front rank of its usual formation.
        #[serde(default)]
        bases: Option<u8>,
        /// It caught them by a charge, not by a chase.
        #[serde(default)]
        charged: bool,
    },
    /// B27: a fleeing unit tries to rally.
    Rally {
        side: u8,
        unit: u8,
        /// A leader is within Inspire range. One who is with the unit always is.
        #[serde(default)]
        leader_near: bool,
    },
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
}
