//! B32: who stands near enough to back a unit, or to be shaken. The tests themselves are in [`crate::combat::shock`].

use crate::combat::Forces;
use crate::combat::shock::Nerve;
use crate::geometry::Footprint;
use crate::state::board::{Board, Unit};
use crate::state::event::NerveCause;
use crate::state::ids::{UnitId, UnitSet};

impl Board {
    /// B32: the steady friends, small ones apart, that would be near a unit if it stood at `footprint`.
    pub fn backers(&self, unit: &Unit, footprint: &Footprint) -> impl Iterator<Item = UnitId> {
        let range = self.rules().shock.map(|shock| shock.friend_range);
        (self.army(unit.side) - UnitSet::only(unit.id)).filter(move |&id| {
            let friend = self.unit(id);
            range.is_some_and(|range| friend.footprint.is_within(footprint, range))
                && !self.rules().is_small(friend.formation.bases)
                && self.is_steady(id)
        })
    }

    /// B32: what a unit would bring to a test, as it stands.
    pub fn nerve(&self, unit: UnitId) -> Nerve {
        Nerve::of(&self.combatant(unit), self.backers(self.unit(unit), &self.unit(unit).footprint).next().is_some())
    }

    /// B32: the units of its side within range of a General, or of a friend.
    pub fn within_reach_of(&self, cause: NerveCause) -> UnitSet {
        let Some(shock) = self.rules().shock else { return UnitSet::EMPTY };
        match cause {
            NerveCause::GeneralLost { leader } => {
                let is_near =
                    |unit: &&Unit| unit.footprint.distance_to(self.leader_at(leader).vector()) <= shock.general_range;
                self.units_of(self.leader(leader).side).filter(is_near).map(|unit| unit.id).collect()
            }
            NerveCause::FriendBroke { friend } => {
                let Unit { side, footprint, .. } = self.unit(friend);
                let is_near =
                    |unit: &&Unit| unit.id != friend && unit.footprint.is_within(footprint, shock.friend_range);
                self.units_of(*side).filter(is_near).map(|unit| unit.id).collect()
            }
            NerveCause::Flank | NerveCause::FewLeft => UnitSet::EMPTY,
        }
    }
}
