//! B26: how far a chase has to go, and where it ends.

use crate::combat::strike::Strike;
use crate::combat::{Combatant, Forces, plan};
use crate::geometry::Inches;
use crate::rules::play::Play;
use crate::state::board::Board;
use crate::state::event::{BattleEvent, MoveKind};
use crate::state::ids::UnitId;

impl Board {
    /// B26: the strike at a fleeing unit that is caught. `charge` is whether a charge that is yet to be made would be
    /// rough.
    pub fn strike_at_fugitive(&self, unit: UnitId, target: UnitId, charge: Option<bool>) -> Strike {
        let chaser = self.combatant(unit);
        let chaser = charge.map_or(chaser, |rough| Combatant { charged: true, rough, ..chaser });
        plan::strike_at_fugitive(&chaser, &self.combatant(target))
    }

    /// B26, B28: how far a chase has to go, with slow ground counted twice.
    pub fn chase_distance(&self, unit: UnitId, target: UnitId) -> Inches {
        let (gap, slow) = self.run_lengths(self.unit(unit), self.unit(target));
        (gap + slow).tidy()
    }
}

impl Play<'_> {
    /// B26: whether the chase catches its target.
    pub(super) fn run_after(&mut self, unit: UnitId, target: UnitId, score: u8, reach: Inches) -> bool {
        let board = &*self.board;
        let distance = board.chase_distance(unit, target);
        let catches = reach >= distance && board.check_way_to_fugitive(board.unit(unit), board.unit(target)).is_ok();
        let to = board.press_toward(unit, target, reach.min(distance));
        self.emit(BattleEvent::ChaseRolled { unit, target, score, reach, distance });
        self.move_unit(unit, MoveKind::Chase, to);
        catches
    }
}
