//! B9: where a unit may stand, and how far it can slide. Every kind of movement asks these questions.

use crate::geometry::{Facing, Footprint, Inches, Place, Vector};
use crate::rules::refusal::{Bar, Obstacle, need};
use crate::state::board::{Board, Unit};
use crate::state::ids::UnitId;

/// Micrometres allowed for the rounding of a place, when a distance is held against a limit.
pub(super) const ROUNDING: f64 = 2.0;

/// The last distance of a slide, between one that is `clear` and one that is `crowded`, at which a footprint is still
/// `least` from another. Off a corner, the square strip of [`Footprint::passage`] stops it sooner than the rule asks.
fn creep(start: &Footprint, direction: Vector, other: &Footprint, least: f64, between: (f64, f64)) -> f64 {
    let (mut clear, mut crowded) = between;
    let is_clear = |at: f64| {
        let there = start.shifted(direction * at);
        there.gap(other).length() >= least - 0.5 && !there.overlaps(other)
    };
    let mut probe = clear + 100.0;
    while crowded - clear > 101.0 {
        *(if is_clear(probe) { &mut clear } else { &mut crowded }) = probe;
        probe = (clear + crowded) / 2.0;
    }
    clear
}

impl Board {
    /// B9: on the table, overlapping nothing.
    pub fn check_room(&self, unit: UnitId, footprint: &Footprint) -> Result<(), Bar> {
        need(self.setup().table.holds(footprint), Bar::OffTable)?;
        if let Some(other) = self.others(unit).find(|other| footprint.overlaps(&other.footprint)) {
            return Err(Bar::Overlaps(Obstacle::Unit(other.id)));
        }
        self.terrain()
            .impassable_under(footprint)
            .map_or(Ok(()), |ground| Err(Bar::Overlaps(Obstacle::Ground(ground as u8))))
    }

    /// B9: well clear of every enemy, or no nearer than it began.
    pub(super) fn check_keeping_off(&self, unit: &Unit, footprint: &Footprint) -> Result<(), Bar> {
        match self.enemies_of(unit.side).find(|enemy| self.crowds(unit, footprint, enemy, ROUNDING).is_some()) {
            Some(enemy) => Err(Bar::TooNear { enemy: enemy.id, distance: footprint.distance(&enemy.footprint) }),
            None => Ok(()),
        }
    }

    /// The distance that a unit must keep from an enemy, if at `footprint` it is nearer by more than `slack`.
    fn crowds(&self, unit: &Unit, footprint: &Footprint, enemy: &Unit, slack: f64) -> Option<f64> {
        let (keep_off, theirs) = (self.rules().keep_off.microns(), &enemy.footprint);
        if !footprint.may_be_within(theirs, keep_off) || footprint.separation(theirs) >= keep_off - slack {
            return None;
        }
        let is_near = unit.footprint.may_be_within(theirs, keep_off);
        let least = if is_near { keep_off.min(unit.footprint.gap(theirs).length()) } else { keep_off };
        (footprint.overlaps(theirs) || footprint.gap(theirs).length() < least - slack).then_some(least)
    }

    /// B9: the first thing, but for `spared`, that a footprint runs into on its way, and how far it gets. Unengaged
    /// friends are passed through.
    pub(super) fn first_in_way(
        &self,
        unit: &Unit,
        footprint: &Footprint,
        (direction, distance): (Vector, f64),
        spared: Option<UnitId>,
    ) -> Option<(f64, Obstacle)> {
        let is_solid = |other: &&Unit| (other.side != unit.side || other.is_engaged()) && Some(other.id) != spared;
        let units =
            self.others(unit.id).filter(is_solid).filter(|other| footprint.may_be_within(&other.footprint, distance));
        let units = units.map(|other| (Obstacle::Unit(other.id), &other.footprint));
        let walls = self.terrain().walls_near(footprint, direction * distance);
        let all = units.chain(walls.map(|(ground, wall)| (Obstacle::Ground(ground as u8), wall)));
        let hits =
            all.filter_map(|(obstacle, other)| Some((footprint.runs_into(direction, distance, other)?, obstacle)));
        hits.min_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// B9: the same for a unit that ends facing another way. It turns before it sets out or after it arrives,
    /// whichever takes it further.
    pub(super) fn first_in_way_turning(
        &self,
        unit: &Unit,
        facing: Facing,
        way: (Vector, f64),
    ) -> Option<(f64, Obstacle)> {
        let straight = self.first_in_way(unit, &unit.footprint, way, None)?;
        if facing == unit.place.facing {
            return Some(straight);
        }
        let turned = self.first_in_way(unit, &unit.footprint_at(Place::new(unit.place.at, facing)), way, None)?;
        Some(if turned.0 > straight.0 { turned } else { straight })
    }

    /// The stretch of a slide over which a footprint is wholly on the table.
    pub(super) fn stretch_on_table(&self, footprint: &Footprint, direction: Vector) -> (f64, f64) {
        let (bounds, table) = (footprint.bounds(), self.setup().table);
        let axes = [
            (direction.x, -bounds.low.x, table.width.microns() - bounds.high.x),
            (direction.y, -bounds.low.y, table.depth.microns() - bounds.high.y),
        ];
        axes.into_iter().filter(|(speed, ..)| speed.abs() > 1e-9).fold(
            (f64::MIN, f64::MAX),
            |(from, to), (speed, low, high)| {
                let (one, other) = (low / speed, high / speed);
                (from.max(one.min(other)), to.min(one.max(other)))
            },
        )
    }

    /// B9: how far, up to `distance`, a unit can go in a direction and end there facing `facing`. `None` if it can end
    /// nowhere on that line.
    pub(super) fn slide(&self, unit: &Unit, direction: Vector, distance: f64, facing: Facing) -> Option<f64> {
        let start = unit.footprint_at(Place::new(unit.place.at, facing));
        let clear = self.first_in_way_turning(unit, facing, (direction, distance)).map_or(distance, |(clear, _)| clear);
        let mut travel = clear.min(self.stretch_on_table(&start, direction).1);
        // Each pass backs clear of one thing, and it is never met again.
        for _ in 0..64 {
            if travel < 0.0 {
                break;
            }
            let end = start.shifted(direction * travel);
            let before =
                |other: &Footprint, margin: f64| start.passage(direction, other, margin).map_or(-1.0, |way| way.0);
            let crowded = self.enemies_of(unit.side).find_map(|enemy| {
                let least = self.crowds(unit, &end, enemy, 1.0)?;
                Some(creep(&start, direction, &enemy.footprint, least, (before(&enemy.footprint, least), travel)))
            });
            let sunk = || {
                let walls = self.terrain().walls_near(&end, Vector::default()).map(|(_, wall)| wall);
                let mut all = self.others(unit.id).map(|other| &other.footprint).chain(walls);
                all.find(|other| end.may_be_within(other, 0.0) && end.separation(other) < -3.0)
                    .map(|other| before(other, 0.0))
            };
            match crowded.or_else(sunk) {
                Some(back) => travel = back.min(travel - 0.5),
                None => return self.setup().table.holds(&end).then_some(travel),
            }
        }
        None
    }

    /// Where [`Board::slide`] leaves a unit with an allowance to spend, if it can move at all.
    pub(super) fn slid(&self, unit: &Unit, direction: Vector, allowance: f64, facing: Facing) -> Option<Place> {
        let distance = self.terrain().travel(unit.footprint.centre, direction, allowance);
        let travel = self.slide(unit, direction, distance, facing)?;
        let place = Place::new((unit.footprint.centre + direction * travel).point(), facing);
        self.check_room(unit.id, &unit.footprint_at(place)).ok().map(|()| place)
    }

    /// B8, B10, B26: where a unit ends that makes straight for an enemy, as far as the way is clear. It turns toward
    /// the enemy unless that would hold it up.
    pub fn press_toward(&self, unit: UnitId, enemy: UnitId, allowance: Inches) -> Place {
        let unit = self.unit(unit);
        let (direction, gap) = unit.footprint.gap(&self.unit(enemy).footprint).split();
        if gap <= self.rules().keep_off.microns() + ROUNDING {
            return unit.place;
        }
        let facing = unit.place.facing.turned_toward(Facing::toward(direction), self.rules().pivot.into());
        let gone = |place: Place| place.at.distance(unit.place.at);
        let turned = self.slid(unit, direction, allowance.microns(), facing);
        if facing == unit.place.facing
            || turned.is_some_and(|place| gone(place) >= allowance.min(Inches::from_microns(gap)) / 2)
        {
            return turned.unwrap_or(unit.place);
        }
        let straight = self.slid(unit, direction, allowance.microns(), unit.place.facing);
        straight.into_iter().chain(turned).max_by_key(|&place| gone(place)).unwrap_or(unit.place)
    }
}
