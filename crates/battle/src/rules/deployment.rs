//! B29: before the first turn, each side that has a zone may rearrange the line that it is given.

use michaelmas_game::Side;

use crate::geometry::{Place, Point};
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::Board;
use crate::state::event::BattleEvent;
use crate::state::formation::Formation;
use crate::state::ids::{LeaderId, SIDES, UnitId};
use crate::state::pending::Pending;

impl Board {
    /// B29
    pub fn check_placing(&self, unit: UnitId, place: Place, width: u8) -> Result<(), Bar> {
        let unit = self.unit(unit);
        let formation = Formation::new(unit.formation.bases, width);
        need(formation.is_legal(), Bar::BadWidth)?;
        let footprint = formation.footprint(place);
        need(self.setup().side(unit.side).zone.as_ref().is_some_and(|zone| zone.holds(&footprint)), Bar::OutsideZone)?;
        self.check_room(unit.id, &footprint)?;
        self.check_keeping_off(unit, &footprint)
    }

    /// B29
    pub(crate) fn check_posting(&self, leader: LeaderId, to: Point) -> Result<(), Bar> {
        let zone = self.setup().side(self.leader(leader).side).zone.as_ref();
        need(zone.is_some_and(|zone| zone.contains(to.vector())), Bar::OutsideZone)?;
        self.check_standing(leader, to)
    }
}

impl Play<'_> {
    /// Lets the next side after `done` deploy, or begins the battle. Lots are drawn only once both armies stand.
    pub(crate) fn deploy_after(&mut self, done: Option<Side>) {
        let setup = self.board.setup();
        match (SIDES.into_iter().find(|&side| Some(side) > done && setup.side(side).zone.is_some()), setup.first) {
            (Some(side), _) => {
                self.emit(BattleEvent::DeploymentBegan { side });
                self.begin_phase(Pending::Deploy);
            }
            (None, Some(first)) => self.begin_turn(1, first),
            (None, None) => self.begin_phase(Pending::Lot),
        }
    }
}
