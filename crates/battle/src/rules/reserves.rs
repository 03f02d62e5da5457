//! B36: reserves come on as their side's turn begins.

use michaelmas_game::Side;

use crate::geometry::Place;
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::{Board, Unit};
use crate::state::event::BattleEvent;
use crate::state::ids::{LeaderId, UnitId};

impl Board {
    /// B36: a side's units that are still to come, in the order in which they will try, each with its round.
    pub fn still_to_come(&self, side: Side) -> impl Iterator<Item = (&Unit, u8)> + Clone {
        let reserves = self.setup().reserves.iter().filter(move |reserve| reserve.side == side);
        let units = reserves.flat_map(move |it| it.units.iter().map(move |&unit| (self.unit(unit), it.round)));
        units.filter(|(unit, _)| unit.in_reserve)
    }

    /// B36: the round of a side's next turn to begin.
    pub fn next_round_of(&self, side: Side) -> u8 {
        let is_still_to_move = self.round > 0 && self.active == self.first && side != self.first;
        self.round + u8::from(!is_still_to_move)
    }

    /// B36: where a unit would come on just now. `None` if its stretch of the edge has no room.
    pub fn place_of_arrival(&self, unit: &Unit) -> Option<Place> {
        let keep_off = self.rules().keep_off;
        self.setup().table.entries(self.terrain(), unit.place, unit.formation).into_iter().find(|&place| {
            let footprint = unit.footprint_at(place);
            self.check_room(unit.id, &footprint).is_ok()
                && !self.enemies_of(unit.side).any(|enemy| footprint.is_within(&enemy.footprint, keep_off))
        })
    }

    pub(crate) fn check_on_table(&self, unit: UnitId) -> Result<(), Bar> {
        need(!self.unit(unit).in_reserve, Bar::InReserve(unit))?;
        need(self.unit(unit).exit.is_none(), Bar::Gone(unit))
    }

    pub(crate) fn check_leader_on_table(&self, leader: LeaderId) -> Result<(), Bar> {
        need(!self.leader(leader).in_reserve, Bar::LeaderInReserve(leader))?;
        need(self.leader(leader).exit.is_none(), Bar::LeaderGone)
    }
}

impl Play<'_> {
    /// B36
    pub(super) fn bring_on_reserves(&mut self) {
        let due = self.board.still_to_come(self.board.active).filter(|(_, round)| *round <= self.board.round);
        for unit in due.map(|(unit, _)| unit.id).collect::<Vec<_>>() {
            self.emit(match self.board.place_of_arrival(self.board.unit(unit)) {
                Some(place) => BattleEvent::Arrived { unit, place },
                None => BattleEvent::Delayed { unit },
            });
        }
    }
}
