//! B26: giving chase, and holding back.

use crate::combat::strike::{Blow, Strike};
use crate::geometry::Inches;
use crate::rules::play::Play;
use crate::state::board::Board;
use crate::state::event::{BattleEvent, DisciplineTest, MoveKind};
use crate::state::ids::{UnitId, UnitSet};
use crate::state::pending::Pending;

impl Board {
    /// B26: the nearest of those who fled from a unit that is still on the table. A unit still engaged stays.
    pub(crate) fn quarry(&self, unit: UnitId, fled: UnitSet) -> Option<UnitId> {
        let is_free = self.unit(unit).is_on_table() && !self.unit(unit).is_engaged();
        self.nearest(unit, fled & self.on_table()).filter(|_| is_free).map(|(target, _)| target)
    }

    /// B26: the strike at a fleeing unit that is caught, made with the front rank. `charge` is whether a charge that is
    /// yet to be made would be rough.
    pub fn strike_at_fugitive(&self, unit: UnitId, target: UnitId, charge: Option<bool>) -> Strike {
        let (unit, deeds) = (self.unit(unit), self.unit(unit).this_turn);
        let (charged, rough) = charge.map_or((deeds.charged, deeds.rough), |rough| (true, rough));
        let blow =
            Blow { bases: unit.formation.width, leader: unit.leader.is_some(), charged, rough, shieldwall: false };
        Strike::in_fight(&unit.profile, &self.unit(target).profile, blow)
    }

    /// B26, B28: how far a chase has to go, with slow ground counted twice.
    pub fn chase_distance(&self, unit: UnitId, target: UnitId) -> Inches {
        let (gap, slow) = self.run_lengths(self.unit(unit), self.unit(target));
        (gap + slow).tidy()
    }
}

impl Play<'_> {
    /// B26: a unit that tries to hold back chases unless it passes.
    pub(crate) fn chase(&mut self, unit: UnitId, target: UnitId, tries_to_hold: bool) {
        let restraint =
            tries_to_hold.then_some(Pending::Discipline { unit, test: DisciplineTest::Restraint, inspired: false });
        self.next(restraint.into_iter().chain([Pending::ChaseRoll { unit, target }]));
    }

    pub(super) fn hold_back(&mut self, unit: UnitId) {
        self.steps.pop_if(|step| matches!(step, Pending::ChaseRoll { .. }));
        self.emit(BattleEvent::HeldBack { unit });
    }

    /// B26
    pub(crate) fn chase_thrown(&mut self, unit: UnitId, target: UnitId, score: u8) {
        let (board, chaser) = (&*self.board, self.board.unit(unit));
        let (reach, distance) = (chaser.full_move() + Inches::new(score.into()), board.chase_distance(unit, target));
        let catches = reach >= distance && board.check_way_to_fugitive(chaser, board.unit(target)).is_ok();
        let to = board.press_toward(unit, target, reach.min(distance));
        self.emit(BattleEvent::ChaseRolled { unit, target, score, reach, distance });
        self.move_unit(unit, MoveKind::Chase, to);
        self.overrun_leaders();
        if catches {
            self.catch(unit, target);
        }
    }

    /// B26
    pub(super) fn catch(&mut self, unit: UnitId, target: UnitId) {
        self.emit(BattleEvent::Caught { unit, target, strike: self.board.strike_at_fugitive(unit, target, None) });
        self.next_strike();
    }
}
