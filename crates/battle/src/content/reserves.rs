//! B36: drawing a reserve up along its edge.

use crate::content::line::{GAP, post_leaders};
use crate::geometry::Footprint;
use crate::state::ground::Terrain;
use crate::state::setup::{Post, Reserve, Setup};

impl Setup {
    /// B36: takes some of the set-up's units and leaders off the table until a later round. The first unit gets the
    /// stated place, and the rest the nearest beside it. A listed leader who is with none of the units joins the best.
    ///
    /// [`Setup::check`] tells whether the result can be played.
    pub fn hold_in_reserve(&mut self, reserve: Reserve) {
        let terrain = Terrain::of(self);
        let mut taken: Vec<Footprint> = Vec::new();
        for unit in &reserve.units {
            let Some(unit) = self.units.get_mut(unit.index()) else { continue };
            let entry = self.table.entry(reserve.edge, reserve.at, unit.formation);
            let mut places = self.table.entries(&terrain, entry, unit.formation).into_iter();
            // Those for whom the edge is too short share the first place, and come on once it is clear.
            let is_free = |place: &_| !taken.iter().any(|it| it.is_within(&unit.formation.footprint(*place), GAP / 2));
            unit.place = places.find(is_free).unwrap_or(entry);
            taken.push(unit.footprint());
        }
        let is_loose = |leader: &usize| {
            self.leaders
                .get(*leader)
                .is_some_and(|it| !matches!(it.post, Post::With(unit) if reserve.units.contains(&unit)))
        };
        let loose = reserve.leaders.iter().map(|leader| leader.index()).filter(is_loose).collect();
        self.reserves.push(reserve);
        post_leaders(self, loose);
    }
}
