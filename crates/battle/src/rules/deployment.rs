//! B29: before the first turn, each side that has a zone may rearrange the line that it is given.

use michaelmas_dice::BotRng;
use michaelmas_game::Side;
use rand::RngExt;

use super::random::{any_facing, one_of, up_to};
use crate::geometry::{Inches, Place, Point};
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::{Board, Unit};
use crate::state::event::BattleEvent;
use crate::state::formation::Formation;
use crate::state::ids::{LeaderId, SIDES, UnitId};
use crate::state::order::Order;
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

    /// Each unit a little forward and a little back.
    pub(super) fn placings(&self) -> impl Iterator<Item = Order> {
        self.units_of(self.active).flat_map(|&Unit { id: unit, place, formation, .. }| {
            let shifted = move |degrees| place.at.stepped(place.facing.turned(degrees), Inches::new(2)).tidy();
            [0, 180].map(|degrees| Order::Place {
                unit,
                place: Place::new(shifted(degrees), place.facing),
                width: formation.width,
            })
        })
    }

    pub(super) fn random_placing(&self, rng: &mut BotRng) -> Option<Order> {
        let unit = self.unit(one_of(self.army(self.active), rng)?);
        let at = unit.place.at.stepped(any_facing(rng), up_to(Inches::new(8), rng)).tidy();
        let place = Place::new(at, unit.place.facing.turned(rng.random_range(-30..=30)));
        let width = rng.random_range(1..=unit.formation.widest());
        self.check_placing(unit.id, place, width).ok().map(|()| Order::Place { unit: unit.id, place, width })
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
