//! What a player can tell the army to do.

use michaelmas_dice::Scores;
use schemars::JsonSchema;
use serde::Serialize;

use crate::combat::strength::Split;
use crate::geometry::{Facing, Inches, Place, Point};
use crate::state::ids::{LeaderId, UnitId};
use crate::state::setup::Standing;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[schemars(rename = "BattleOrder")]
pub enum Order {
    /// Deployment: stands a unit anywhere in its side's zone.
    Place { unit: UnitId, place: Place, width: u8 },
    /// Deployment: accepts the army as it stands.
    Ready,
    /// B6, B27
    Activate { unit: UnitId },
    /// B7: the action of the unit that has just rolled.
    Act { unit: UnitId, action: Action },
    /// B13. In deployment, to anywhere in the zone.
    Ride { leader: LeaderId, to: Point },
    /// B13. In deployment, from any distance.
    Join { leader: LeaderId, unit: UnitId },
    /// B14
    Inspire,
    /// Declines: no action, no inspiring, no re-roll, no chase, no change to the deployment.
    Pass,
    /// Ends the Discipline and Action phase.
    End,
    /// B19: the fight that this unit is in comes next.
    Fight { unit: UnitId },
    /// B22
    Split(Split),
    /// B22: the scores to throw again, lowest first.
    Reroll {
        #[schemars(with = "Vec<u8>")]
        scores: Scores,
    },
    /// B26
    Chase,
    /// B26
    Hold,
    /// A free order.
    Standing(Standing),
    /// A free order.
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[schemars(rename = "BattleAction")]
pub enum Action {
    /// B9
    Move { to: Place },
    /// B9: straight ahead, or straight back for a distance below zero.
    Advance { distance: Inches },
    /// B9: on the spot, to the right, or to the left for degrees below zero.
    Turn { degrees: i16 },
    /// B10
    Charge { target: UnitId },
    /// B11, after half a move to `from` if that is given.
    Shoot { target: UnitId, from: Option<Place> },
    /// B29: sets fire to a building, named by its place in the list of ground.
    Burn { ground: u8 },
    /// B29: leaves the table by the edge of escape.
    Leave,
    /// B12: Forced March.
    March { to: Place },
    /// B12
    Reform { facing: Facing, width: u8 },
    /// B12
    Regroup,
    /// B12
    Support,
    /// B12
    Shieldwall,
    /// B12: Feigned Flight.
    Feign,
}

/// An action without its target or its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    Charge,
    Shoot,
    Burn,
    Leave,
    Advance,
    Move,
    Turn,
    March,
    Reform,
    Regroup,
    Support,
    Shieldwall,
    Feign,
}

impl ActionKind {
    /// In the order in which they are listed.
    pub const ALL: [ActionKind; 13] = {
        use ActionKind::*;
        [Charge, Shoot, Burn, Leave, Advance, Move, Turn, March, Reform, Regroup, Support, Shieldwall, Feign]
    };
}

impl Action {
    /// B12
    pub const fn is_strategic(self) -> bool {
        use Action::*;
        match self {
            Move { .. } | Advance { .. } | Turn { .. } | Charge { .. } | Shoot { .. } | Burn { .. } | Leave => false,
            March { .. } | Reform { .. } | Regroup | Support | Shieldwall | Feign => true,
        }
    }
}

impl Order {
    /// Whether it may be given at any time.
    pub(crate) const fn is_free(&self) -> bool {
        matches!(self, Order::Resign | Order::Standing(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_its_kind_in_the_list() {
        let schema = serde_json::to_value(schemars::schema_for!(Action)).unwrap();
        let tag = |variant: &serde_json::Value| variant["properties"]["type"]["const"].as_str().unwrap().to_owned();
        let mut actions: Vec<_> = schema["oneOf"].as_array().unwrap().iter().map(tag).collect();
        let mut kinds = ActionKind::ALL.map(|kind| format!("{kind:?}").to_lowercase());
        actions.sort();
        kinds.sort();
        assert_eq!(actions, kinds);
    }
}
