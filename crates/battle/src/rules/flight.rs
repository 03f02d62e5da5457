//! B25, B27: where a flight ends, and how a rallied unit stands.

use crate::combat::FlightEnd;
use crate::geometry::{Face, Facing, Footprint, Inches, Place, Vector};
use crate::rules::play::Play;
use crate::state::board::{Board, Unit};
use crate::state::event::BattleEvent;
use crate::state::ids::UnitId;

/// Micrometres that a fleeing unit leaves between itself and an enemy, so that the two do not touch.
const CLEAR_OF_ENEMY: f64 = 1000.0;

impl Board {
    /// B25: straight back from its attackers, or on the way that it is already going. `None` if it is held front and
    /// rear, or on every side.
    fn heading_of(&self, unit: &Unit) -> Option<Facing> {
        let is_held =
            |face: Face| { unit.foes }.any(|foe| self.faces(unit.id, foe).is_some_and(|(own, _)| own == face));
        let push = |from: Face, against: Face| f64::from(i8::from(is_held(from)) - i8::from(is_held(against)));
        let away = Vector::new(push(Face::Left, Face::Right), push(Face::Rear, Face::Front));
        if away == Vector::default() {
            (!is_held(Face::Front)).then(|| unit.heading.unwrap_or(unit.place.facing.turned(180)))
        } else {
            Some(unit.place.facing.turned(Facing::toward(away).degrees()))
        }
    }

    /// B25: where a flight ends, on the table or off it. It runs on past anything that it would end on.
    fn end_of_flight(&self, unit: &Unit, heading: Facing, distance: Inches) -> Place {
        let (start, direction) = (&unit.footprint, heading.forward());
        let units = self
            .others(unit.id)
            .map(|other| (&other.footprint, if other.side == unit.side { 0.0 } else { CLEAR_OF_ENEMY }));
        let walls =
            self.terrain().walls_near(start, direction * Inches::new(100).microns()).map(|(_, wall)| (wall, 0.0));
        let all = units.chain(walls);
        let mut travel = distance.microns();
        let past = |(other, margin): (&Footprint, f64), travel: f64| {
            let end = start.shifted(direction * travel);
            let is_on = end.may_be_within(other, margin) && end.separation(other) < margin - 3.0;
            is_on
                .then(|| start.passage(direction, other, margin - 1.0))
                .flatten()
                .map(|way| way.1)
                .filter(|&end| end > travel)
        };
        while let Some(further) = all.clone().find_map(|other| past(other, travel)) {
            travel = further;
        }
        Place::new((start.centre + direction * travel).point(), unit.place.facing)
    }

    /// B27: toward the nearest enemy. With no room to turn, it stays as it is or faces about.
    pub(super) fn facing_once_rallied(&self, unit: UnitId) -> Facing {
        let rallied = self.unit(unit);
        let (at, own) = (rallied.place.at, rallied.place.facing);
        let toward = self.nearest_enemy(unit).map(|(enemy, _)| self.unit(enemy).footprint.step_from(at.vector()));
        let wanted = toward.map_or(own, Facing::toward);
        let footprint = rallied.footprint_at(Place::new(at, wanted));
        let has_room =
            self.check_room(unit, &footprint).and_then(|()| self.check_keeping_off(rallied, &footprint)).is_ok();
        if has_room { wanted } else { own.turned(if own.turn_to(wanted).abs() > 90 { 180 } else { 0 }) }
    }
}

impl Play<'_> {
    /// B25
    pub(super) fn run_away(&mut self, unit: UnitId, score: u8, distance: Inches) -> FlightEnd {
        let (board, fleeing) = (&*self.board, self.board.unit(unit));
        let (from, heading) = (fleeing.place, board.heading_of(fleeing));
        let to = heading.map(|heading| board.end_of_flight(fleeing, heading, distance));
        let to = to.filter(|to| board.terrain().is_passable(from.at.vector(), to.at.vector()));
        let end = match to {
            None => FlightEnd::Trapped,
            Some(to) if board.setup().table.holds(&fleeing.footprint_at(to)) => FlightEnd::OnTable,
            Some(_) => FlightEnd::OffTable,
        };
        let heading = heading.unwrap_or(from.facing.turned(180));
        self.emit(BattleEvent::Fled { unit, score, heading, from, to: to.unwrap_or(from) });
        end
    }
}
