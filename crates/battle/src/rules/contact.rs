//! B2, B10, B20: who touches whom, and with how many bases.

use arrayvec::ArrayVec;

use crate::geometry::{Face, Footprint, Place, TOUCH, Vector};
use crate::rules::play::Play;
use crate::state::board::{Board, Unit};
use crate::state::event::{BattleEvent, Contact, MoveKind};
use crate::state::formation::{BASE_DEPTH, BASE_WIDTH, MOST_BASES};
use crate::state::ids::{UnitId, UnitSet};

/// The face of `own` that `other` lies against. At a corner, the one that points most nearly in direction `liked`.
fn face_touched(own: &Footprint, other: &Footprint, liked: Vector) -> Face {
    let merit = |face: &Face| {
        let outward = own.outward(*face);
        let clear = (other.centre - own.centre).dot(outward) - own.reach_along(outward) - other.reach_along(outward);
        clear.min(-TOUCH) + outward.dot(liked)
    };
    Face::ALL.into_iter().max_by(|one, other| merit(one).total_cmp(&merit(other))).unwrap_or(Face::Front)
}

impl Board {
    /// The face of `unit` and the face of `foe` that are in contact.
    pub fn faces(&self, unit: UnitId, foe: UnitId) -> Option<(Face, Face)> {
        let contact = self.contacts.iter().find(|contact| contact.other_than(unit) == Some(foe))?;
        Some(if contact.unit == unit { (contact.own_face, contact.face) } else { (contact.face, contact.own_face) })
    }

    /// The next contact to be made by a unit that has just arrived, `charged` being its target and the face charged.
    pub(super) fn fresh_contact(&self, unit: UnitId, charged: Option<(UnitId, Face)>) -> Option<Contact> {
        let unit = self.unit(unit);
        let own = &unit.footprint;
        let is_fresh = |enemy: &&Unit| !unit.foes.has(enemy.id) && !enemy.is_fleeing() && own.touches(&enemy.footprint);
        let (enemy, face, own_face) = match charged.filter(|(target, _)| is_fresh(&self.unit(*target))) {
            Some((target, face)) => (self.unit(target), face, Face::Front),
            None => {
                let enemy = self.enemies_of(unit.side).find(is_fresh)?;
                let own_face = face_touched(own, &enemy.footprint, own.forward);
                (enemy, face_touched(&enemy.footprint, own, -own.outward(own_face)), own_face)
            }
        };
        Some(Contact {
            unit: unit.id,
            enemy: enemy.id,
            face,
            own_face,
            offset: Contact::offset_of(own, &enemy.footprint, face),
        })
    }

    /// B20: the enemy that each base in contact strikes at: the one on its front if any, else the one it touches most.
    pub fn base_targets(&self, unit: UnitId) -> ArrayVec<UnitId, { MOST_BASES as usize }> {
        let unit = self.unit(unit);
        let target = |(mut base, before_gap): (Footprint, bool)| {
            // A base with nobody behind it answers for the gap in the rear rank.
            if before_gap {
                let depth = BASE_DEPTH.microns();
                base = Footprint::new(base.spot(0.0, -depth / 2.0), base.forward, base.half_width, depth);
            }
            let claim = |foe: &Unit| {
                let face = self.faces(unit.id, foe.id).map_or(Face::Front, |faces| faces.0);
                let along = base.outward(face).right();
                let (own, theirs) = (base.reach_along(along), foe.footprint.reach_along(along));
                let shared =
                    (own + theirs - (foe.footprint.centre - base.centre).dot(along).abs()).min(2.0 * own.min(theirs));
                (face == Face::Front, (shared / 100.0).round() as i32, std::cmp::Reverse(foe.id))
            };
            let touched = self.each(unit.foes).filter(|foe| base.touches(&foe.footprint));
            let best = touched.reduce(|best, foe| if claim(foe) > claim(best) { foe } else { best });
            best.map(|foe| foe.id)
        };
        unit.formation.each_base(unit.footprint).filter_map(target).collect()
    }

    /// B2: where a unit closes up to, if it has room and can keep hold of its other enemies.
    fn closed_up(&self, unit: UnitId, enemy: UnitId) -> Option<Place> {
        let (unit, enemy) = (self.unit(unit), self.unit(enemy));
        let (own_face, _) = self.faces(unit.id, enemy.id)?;
        let (direction, gap) = unit.footprint.gap(&enemy.footprint).split();
        // Edging along a face, it goes a base further than a bare corner where it can.
        let is_edging = direction.dot(unit.footprint.outward(own_face)).abs() < 0.01;
        let steps = [gap + BASE_WIDTH.microns(), gap].into_iter().skip(usize::from(!is_edging));
        let places =
            steps.map(|step| Place::new((unit.footprint.centre + direction * step).point(), unit.place.facing));
        places.into_iter().find(|&place| {
            let end = unit.footprint_at(place);
            let mut held =
                self.each(unit.foes).filter(|foe| foe.id == enemy.id || unit.footprint.touches(&foe.footprint));
            held.all(|foe| end.touches(&foe.footprint)) && self.check_room(unit.id, &end).is_ok()
        })
    }
}

impl Play<'_> {
    /// A unit that has just arrived is engaged with every steady enemy that it touches.
    pub(super) fn engage(&mut self, unit: UnitId, charged: Option<(UnitId, Face)>) {
        while let Some(contact) = self.board.fresh_contact(unit, charged) {
            self.emit(BattleEvent::Engaged { contact });
        }
    }

    /// B2: an enemy left out of contact by the losses of `shrunk` closes up if it can, and is otherwise disengaged.
    pub(super) fn close_up(&mut self, shrunk: UnitSet) {
        let is_parted = |board: &Board, one, other| !board.unit(one).footprint.touches(&board.unit(other).footprint);
        for unit in shrunk {
            for foe in self.board.unit(unit).foes {
                if is_parted(self.board, unit, foe)
                    && let Some(to) = self.board.closed_up(foe, unit)
                {
                    self.move_unit(foe, MoveKind::ClosedUp, to);
                    self.engage(foe, None);
                }
            }
        }
        while let Some(&parted) = self.board.contacts.iter().find(|it| is_parted(self.board, it.unit, it.enemy)) {
            self.emit(BattleEvent::Disengaged { unit: parted.unit, enemy: parted.enemy });
        }
    }
}
