//! B34: the ground before a unit's front, which no enemy crosses.

use michaelmas_game::Side;

use crate::geometry::{Facing, Footprint, Inches, Point, TOUCH, Vector};
use crate::rules::refusal::Bar;
use crate::state::board::{Board, Unit};
use crate::state::formation::Formation;
use crate::state::ids::{UnitId, UnitSet};

impl Board {
    /// B34: the ground that a unit pins, unless it is engaged, fleeing or small.
    pub fn ground_pinned_by(&self, unit: &Unit) -> Option<Footprint> {
        let depth = self.rules().pinning.map(|pinning| pinning.depth).filter(|&depth| depth > Inches::ZERO)?;
        let (own, half) = (&unit.footprint, depth.microns() / 2.0);
        let pins = !unit.is_engaged() && !unit.is_fleeing() && !self.rules().is_small(unit.formation.bases);
        pins.then(|| Footprint::new(own.front() + own.forward * half, own.forward, own.half_width, half))
    }

    /// B34: the enemies who would pin a unit of `side` that stood at `footprint`.
    pub fn pinners(&self, side: Side, footprint: &Footprint) -> UnitSet {
        let pins = |enemy: &&Unit| self.ground_pinned_by(enemy).is_some_and(|ground| ground.overlaps(footprint));
        self.enemies_of(side).filter(pins).map(|enemy| enemy.id).collect()
    }

    /// B34: the first enemy, but for `spared`, whose front a footprint would cross on its way, and how far it gets.
    pub(super) fn first_front_crossed(
        &self,
        side: Side,
        footprint: &Footprint,
        (direction, distance): (Vector, f64),
        spared: Option<UnitId>,
    ) -> Option<(f64, UnitId)> {
        let along = Facing::new(self.rules().pinning?.arc.into()).forward().y - 1e-4;
        let is_across =
            |enemy: &&Unit| Some(enemy.id) != spared && enemy.footprint.forward.dot(direction).abs() < along;
        let crossed = self.enemies_of(side).filter(is_across).filter_map(|enemy| {
            let enters = footprint.runs_into(direction, distance, &self.ground_pinned_by(enemy)?)?;
            Some(((enters - TOUCH).max(0.0), enemy.id))
        });
        crossed.min_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// B34: a turn on the spot crosses nothing.
    pub(super) fn check_crossing(&self, unit: &Unit, way: (Vector, f64)) -> Result<(), Bar> {
        match self.first_front_crossed(unit.side, &unit.footprint, way, None) {
            Some((_, enemy)) if way.1 > 0.0 => Err(Bar::CrossesFront(enemy)),
            _ => Ok(()),
        }
    }

    /// B34: a pinned unit charges only one who pins it, and no charge runs across another enemy's front.
    pub(super) fn check_free_to_charge(&self, unit: &Unit, target: UnitId, to: Point) -> Result<(), Bar> {
        if self.rules().pinning.is_none() {
            return Ok(());
        }
        let pinners = self.pinners(unit.side, &unit.footprint);
        if let Some(enemy) = pinners.first() {
            return if pinners.has(target) { Ok(()) } else { Err(Bar::Pinned(enemy)) };
        }
        let (base, way) = (Formation::new(1, 1).footprint(unit.place), (to.vector() - unit.footprint.centre).split());
        let crossed = self.first_front_crossed(unit.side, &base, way, Some(target));
        crossed.map_or(Ok(()), |(_, enemy)| Err(Bar::CrossesFront(enemy)))
    }
}
