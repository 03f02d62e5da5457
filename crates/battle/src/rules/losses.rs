//! B2: which bases come off.

use crate::geometry::Place;
use crate::state::board::Unit;
use crate::state::formation::{BASE_DEPTH, BASE_WIDTH, Formation};

impl Unit {
    /// B2: how a unit stands with only `bases` left. Losses come off the rear rank, then alternate ends, right first;
    /// the bases that remain do not move.
    pub(super) fn thinned(&self, bases: u8) -> (Formation, Place) {
        let (before, after) = (self.formation, self.formation.reduced_to(bases));
        if bases == 0 {
            return (after, self.place);
        }
        let ahead = (BASE_DEPTH / 2).microns() * f64::from(before.ranks() - after.ranks());
        let aside = (BASE_WIDTH / 2).microns() * f64::from((before.width - after.width) % 2);
        let centre = self.footprint.spot(if self.left_next { aside } else { -aside }, ahead);
        (after, Place::new(centre.point(), self.place.facing))
    }
}
