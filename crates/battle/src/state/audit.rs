//! What must be true of the table between any two steps.

use crate::geometry::{TOUCH, Vector};
use crate::state::board::{Board, Leader, Unit};
use crate::state::event::{Contact, UnitExit};
use crate::state::ids::{LeaderId, UnitId};
use crate::state::setup::Post;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Unit(UnitId, UnitFlaw),
    /// The two do not touch, or cannot fight each other.
    Contact(UnitId, UnitId),
    /// He is neither on the table nor with a unit of his own.
    Leader(LeaderId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnitFlaw {
    Grown,
    /// It is destroyed and has bases, or has none and is not.
    Destruction,
    OnAndOff,
    /// It has come on before its round, or is in reserve and not as the set-up has it.
    Reserve,
    Formation,
    Footprint,
    OffTable,
    InImpassable,
    Overlaps(UnitId),
    Foes,
}

impl Board {
    pub(crate) fn audit(&self) -> Result<(), Flaw> {
        for unit in &self.units {
            self.audit_unit(unit).map_err(|flaw| Flaw::Unit(unit.id, flaw))?;
        }
        if let Some(contact) = self.contacts.iter().find(|contact| !self.is_real(contact)) {
            return Err(Flaw::Contact(contact.unit, contact.enemy));
        }
        self.leaders.iter().find(|leader| self.is_astray(leader)).map_or(Ok(()), |leader| Err(Flaw::Leader(leader.id)))
    }

    fn audit_unit(&self, unit: &Unit) -> Result<(), UnitFlaw> {
        let need = |holds: bool, flaw| if holds { Ok(()) } else { Err(flaw) };
        let (bases, footprint) = (unit.formation.bases, &unit.footprint);
        need(bases <= self.setup().unit(unit.id).formation.bases && unit.spare <= 1, UnitFlaw::Grown)?;
        need((bases == 0) == (unit.exit == Some(UnitExit::Destroyed)), UnitFlaw::Destruction)?;
        need(unit.is_on_table() == self.army(unit.side).has(unit.id), UnitFlaw::OnAndOff)?;
        need(self.keeps_its_time(unit), UnitFlaw::Reserve)?;
        if !unit.is_on_table() {
            return Ok(());
        }
        need(unit.formation.is_legal(), UnitFlaw::Formation)?;
        need(*footprint == unit.formation.footprint(unit.place), UnitFlaw::Footprint)?;
        need(self.setup().table.overhang(footprint) <= TOUCH, UnitFlaw::OffTable)?;
        let mut walls = self.terrain().walls_near(footprint, Vector::default());
        let is_clear = walls.all(|(_, wall)| footprint.separation(wall) >= -TOUCH);
        need(is_clear && self.terrain().impassable_at(footprint.centre).is_none(), UnitFlaw::InImpassable)?;
        for other in self.others(unit.id).filter(|it| it.id < unit.id && footprint.may_be_within(&it.footprint, 0.0)) {
            need(footprint.separation(&other.footprint) >= -TOUCH, UnitFlaw::Overlaps(other.id))?;
        }
        let foes = self.contacts.iter().filter_map(|contact| contact.other_than(unit.id));
        need(unit.foes == foes.clone().collect() && unit.foes.size() == foes.count(), UnitFlaw::Foes)
    }

    /// B36
    fn keeps_its_time(&self, unit: &Unit) -> bool {
        let (start, reserve) = (self.setup().unit(unit.id), self.setup().reserve_of(unit.id));
        if !unit.in_reserve {
            return reserve.is_none_or(|reserve| reserve.round <= self.round);
        }
        reserve.is_some()
            && (unit.formation, unit.place, unit.spare) == (start.formation, start.place, start.wounded.into())
            && (unit.exit, unit.heading, unit.shieldwall, unit.supporting) == (None, None, false, false)
    }

    fn is_real(&self, contact: &Contact) -> bool {
        let (unit, enemy) = (self.unit(contact.unit), self.unit(contact.enemy));
        [unit, enemy].iter().all(|unit| unit.is_on_table() && !unit.is_fleeing())
            && unit.side != enemy.side
            && unit.footprint.touches(&enemy.footprint)
            && Contact::offset_of(&unit.footprint, &enemy.footprint, contact.face) == contact.offset
    }

    fn is_astray(&self, leader: &Leader) -> bool {
        if leader.in_reserve {
            return leader.exit.is_some() || leader.post != self.setup().leader(leader.id).post;
        }
        leader.exit.is_none()
            && match leader.post {
                Post::Alone(point) => !self.setup().table.contains(point),
                Post::With(unit) => !self.army(leader.side).has(unit) || self.unit(unit).leader != Some(leader.id),
            }
    }
}
