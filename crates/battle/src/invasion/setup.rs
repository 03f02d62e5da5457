//! Everything that is fixed before an invasion starts. It is saved with the game.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::Line;
use crate::state::setup::Setup;

pub const INVADERS: Side = Side(0);
pub const DEFENDERS: Side = Side(1);
pub(super) const MOST_BATTLES: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct InvasionSetup {
    pub name: String,
    /// The percentage of the bases lost in a battle that come back before the next.
    pub recovery: u8,
    /// It starts with the first. A battle leads only to later ones.
    pub battles: Vec<Stage>,
}

/// One battle of the tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Stage {
    pub id: String,
    pub about: String,
    /// The battle as it would be with both hosts whole. Every stage lists the same units and leaders.
    pub field: Setup,
    pub lines: [Vec<Line>; 2],
    /// The percentage of its starting points that each side may bring. The rest of its host is elsewhere.
    pub shares: [u8; 2],
    /// The percentage of its missing bases that each side makes good before this battle.
    pub reinforcements: [u8; 2],
    /// The battle that follows each side's victory. With none, that side has won the invasion.
    pub next: [Option<u8>; 2],
}

impl InvasionSetup {
    /// The sides, and their hosts at full strength.
    pub fn whole(&self) -> &Setup {
        &self.battles[0].field
    }

    /// The fewest and the most battles that are fought from one on, itself included.
    pub(super) fn lengths(&self) -> (u8, u8) {
        let mut lengths = vec![(0, 0); self.battles.len()];
        for (place, stage) in self.battles.iter().enumerate().rev() {
            let [won, lost] = stage.next.map(|next| next.map_or((0, 0), |next| lengths[usize::from(next)]));
            lengths[place] = (1 + won.0.min(lost.0), 1 + won.1.max(lost.1));
        }
        lengths[0]
    }
}
