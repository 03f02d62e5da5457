//! What must be true of the table between any two steps.

use crate::geometry::TOUCH;
use crate::state::board::Board;
use crate::state::event::{Contact, UnitExit};
use crate::state::setup::Post;

macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($fault)+));
        }
    };
}

impl Board {
    pub(crate) fn audit(&self) -> Result<(), String> {
        self.audit_units()?;
        self.audit_contacts()?;
        self.audit_leaders()
    }

    fn audit_units(&self) -> Result<(), String> {
        for (unit, start) in self.units.iter().zip(&self.setup().units) {
            let (id, bases) = (&start.id, unit.formation.bases);
            require!(bases <= start.formation.bases && unit.spare <= 1, "{id} has gained bases or wounds");
            require!(
                (bases == 0) == (unit.exit == Some(UnitExit::Destroyed)),
                "{id} has {bases} bases and is {:?}",
                unit.exit
            );
            require!(unit.is_on_table() == self.army(unit.side).has(unit.id), "{id} is both on the table and off it");
            if !unit.is_on_table() {
                continue;
            }
            let footprint = &unit.footprint;
            require!(unit.formation.is_legal(), "{id} stands as {:?}", unit.formation);
            require!(
                *footprint == unit.formation.footprint(unit.place),
                "the footprint of {id} is not where it stands"
            );
            require!(self.setup().table.overhang(footprint) <= TOUCH, "{id} hangs off the table");
            let mut walls = self.terrain().walls_near(footprint, Default::default());
            let is_clear = walls.all(|(_, wall)| footprint.separation(wall) >= -TOUCH);
            require!(
                is_clear && self.terrain().impassable_at(footprint.centre).is_none(),
                "{id} stands in impassable ground"
            );
            for other in self
                .others(unit.id)
                .filter(|other| other.id < unit.id && footprint.may_be_within(&other.footprint, 0.0))
            {
                require!(
                    footprint.separation(&other.footprint) >= -TOUCH,
                    "{id} overlaps {}",
                    self.setup().unit(other.id).id
                );
            }
            let foes = self.contacts.iter().filter_map(|contact| contact.other_than(unit.id));
            require!(
                unit.foes == foes.clone().collect() && unit.foes.size() == foes.count(),
                "{id} has lost track of its foes"
            );
        }
        Ok(())
    }

    fn audit_contacts(&self) -> Result<(), String> {
        for contact in &self.contacts {
            let (unit, enemy) = (self.unit(contact.unit), self.unit(contact.enemy));
            let can_fight = [unit, enemy].iter().all(|unit| unit.is_on_table() && !unit.is_fleeing());
            let offset = Contact::offset_of(&unit.footprint, &enemy.footprint, contact.face);
            let is_real = unit.footprint.touches(&enemy.footprint) && offset == contact.offset;
            let [one, other] = [unit.id, enemy.id].map(|unit| &self.setup().unit(unit).id);
            require!(can_fight && unit.side != enemy.side && is_real, "{one} is not really in contact with {other}");
        }
        Ok(())
    }

    fn audit_leaders(&self) -> Result<(), String> {
        for leader in self.leaders.iter().filter(|leader| leader.exit.is_none()) {
            let is_sound = match leader.post {
                Post::Alone(point) => self.setup().table.contains(point),
                Post::With(unit) => self.army(leader.side).has(unit) && self.unit(unit).leader == Some(leader.id),
            };
            require!(
                is_sound,
                "{} is neither on the table nor with a unit of his own",
                self.setup().leader(leader.id).id
            );
        }
        Ok(())
    }
}
