//! The facts of an invasion. They are saved, so their names and fields never change.

use std::sync::Arc;

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Hosts;
use crate::state::event::{BattleEvent, Verdict};
use crate::state::setup::Setup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum InvasionEvent {
    /// The table is cleared for the next battle of the tree. `hosts` includes the reinforcements.
    FieldTaken {
        battle: u8,
        hosts: Hosts,
        /// Whole, so that a replay draws nobody up.
        #[schemars(skip)]
        setup: Arc<Setup>,
    },
    /// The battle is over, and `hosts` is what is left once the stragglers have come in.
    SurvivorsCounted {
        verdict: Verdict,
        hosts: Hosts,
    },
    InvasionEnded {
        winner: Side,
    },
    #[serde(untagged)]
    Battle(BattleEvent),
}
