//! B28: what the ground does to movement, sight and height.

use arrayvec::ArrayVec;

use crate::geometry::{Bounds, Footprint, Point, Polygon, Vector};
use crate::state::setup::{GroundKind, Setup};

/// A set-up's ground, sorted for quick answers. Ground is named by its place in the set-up's list.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    hills: Vec<Piece>,
    /// Wood, marsh and ford.
    slow: Vec<Piece>,
    /// River and building.
    impassable: Vec<Piece>,
}

#[derive(Clone, Debug)]
struct Piece {
    ground: usize,
    kind: GroundKind,
    outline: Polygon,
    bounds: Bounds,
    /// Where passable ground meets this piece: its outline, with the fords cut out of a river.
    walls: Vec<Footprint>,
}

impl Piece {
    fn contains(&self, spot: Vector) -> bool {
        self.bounds.contains(spot) && self.outline.contains(spot)
    }
}

/// The shares of the way from `from` to `to` at which a line may enter or leave one of `pieces`, with 0 and 1.
fn cuts<'a>(from: Vector, to: Vector, pieces: impl Iterator<Item = &'a Piece>) -> ArrayVec<f64, 64> {
    let (line, bounds) = (to - from, Bounds::of([from, to]));
    let mut cuts = ArrayVec::from_iter([0.0, 1.0]);
    for (start, end) in pieces.filter(|piece| piece.bounds.meets(&bounds)).flat_map(|piece| piece.outline.edges()) {
        let (before, after) = (line.cross(start - from), line.cross(end - from));
        if before * after <= 0.0 && before != after {
            let share = (start - from).cross(end - start) / (after - before);
            if share > 0.0 && share < 1.0 && !cuts.is_full() {
                cuts.push(share);
            }
        }
    }
    cuts.sort_unstable_by(f64::total_cmp);
    cuts
}

/// A line in stretches: where each starts and ends as shares of the way, and whether it lies in one of `pieces`.
fn stretches<'a>(
    from: Vector,
    to: Vector,
    pieces: impl Iterator<Item = &'a Piece> + Clone,
) -> impl Iterator<Item = (f64, f64, bool)> {
    let cuts = cuts(from, to, pieces.clone());
    (1..cuts.len()).map(move |end| {
        let middle = from + (to - from) * ((cuts[end - 1] + cuts[end]) / 2.0);
        (cuts[end - 1], cuts[end], pieces.clone().any(|piece| piece.contains(middle)))
    })
}

fn length_inside<'a>(from: Vector, to: Vector, pieces: impl Iterator<Item = &'a Piece> + Clone) -> f64 {
    let bounds = Bounds::of([from, to]);
    if !pieces.clone().any(|piece| piece.bounds.meets(&bounds)) {
        return 0.0;
    }
    let inside = stretches(from, to, pieces).filter(|stretch| stretch.2);
    inside.map(|(start, end, _)| end - start).sum::<f64>() * (to - from).length()
}

impl Terrain {
    pub fn of(setup: &Setup) -> Terrain {
        let mut terrain = Terrain::default();
        for (place, ground) in setup.ground.iter().enumerate() {
            let (kind, outline) = (ground.kind, ground.outline.clone());
            let pieces = match kind {
                GroundKind::Hill => &mut terrain.hills,
                GroundKind::Wood | GroundKind::Marsh | GroundKind::Ford => &mut terrain.slow,
                GroundKind::River | GroundKind::Building => &mut terrain.impassable,
            };
            pieces.push(Piece { ground: place, kind, bounds: outline.bounds(), outline, walls: Vec::new() });
        }
        for place in 0..terrain.impassable.len() {
            terrain.impassable[place].walls = terrain.walls_of(&terrain.impassable[place]);
        }
        terrain
    }

    fn walls_of(&self, piece: &Piece) -> Vec<Footprint> {
        let fords = self
            .slow_of(GroundKind::Ford)
            .filter(|ford| piece.kind == GroundKind::River && ford.bounds.meets(&piece.bounds));
        let pieces = fords.chain([piece]);
        let mut walls = Vec::new();
        for (from, to) in pieces.clone().flat_map(|piece| piece.outline.edges()) {
            for ends in cuts(from, to, pieces.clone()).windows(2) {
                let wall = Footprint::line(from + (to - from) * ends[0], from + (to - from) * ends[1]);
                let bars = |side: f64| self.bars(piece, wall.spot(0.0, side));
                if wall.half_width > 1.0 && bars(2.0) != bars(-2.0) {
                    walls.push(wall);
                }
            }
        }
        walls
    }

    fn slow_of(&self, kind: GroundKind) -> impl Iterator<Item = &Piece> + Clone {
        self.slow.iter().filter(move |piece| piece.kind == kind)
    }

    fn bars(&self, piece: &Piece, spot: Vector) -> bool {
        piece.contains(spot)
            && !(piece.kind == GroundKind::River && self.slow_of(GroundKind::Ford).any(|ford| ford.contains(spot)))
    }

    /// The number of hills under a point.
    pub fn height(&self, point: Point) -> usize {
        self.hills.iter().filter(|hill| hill.contains(point.vector())).count()
    }

    pub fn is_wood(&self, point: Point) -> bool {
        self.slow_of(GroundKind::Wood).any(|wood| wood.contains(point.vector()))
    }

    /// Wood, marsh or ford.
    pub fn is_slow(&self, point: Point) -> bool {
        self.slow.iter().any(|piece| piece.contains(point.vector()))
    }

    /// The micrometres of a line that lie in slow ground, and so count twice.
    pub fn slow_length(&self, from: Vector, to: Vector) -> f64 {
        length_inside(from, to, self.slow.iter())
    }

    pub fn wood_length(&self, from: Vector, to: Vector) -> f64 {
        length_inside(from, to, self.slow_of(GroundKind::Wood))
    }

    /// How far an allowance carries a unit's centre in a direction, in micrometres.
    pub fn travel(&self, from: Vector, direction: Vector, allowance: f64) -> f64 {
        if self.slow.is_empty() {
            return allowance;
        }
        let mut left = 1.0;
        for (start, end, is_slow) in stretches(from, from + direction * allowance, self.slow.iter()) {
            let rate = if is_slow { 2.0 } else { 1.0 };
            if (end - start) * rate >= left {
                return (start + left / rate) * allowance;
            }
            left -= (end - start) * rate;
        }
        allowance
    }

    pub fn impassable_at(&self, spot: Vector) -> Option<usize> {
        self.impassable.iter().find(|piece| self.bars(piece, spot)).map(|piece| piece.ground)
    }

    pub fn impassable_under(&self, footprint: &Footprint) -> Option<usize> {
        let mut walls = self.walls_near(footprint, Vector::default());
        walls
            .find(|(_, wall)| footprint.overlaps(wall))
            .map(|(ground, _)| ground)
            .or_else(|| self.impassable_at(footprint.centre))
    }

    /// The edges of impassable ground that a footprint might meet in a step, each with its piece of ground.
    pub fn walls_near(
        &self,
        footprint: &Footprint,
        step: Vector,
    ) -> impl Iterator<Item = (usize, &Footprint)> + Clone + use<'_> {
        let bounds = Bounds::of([footprint.centre, footprint.centre + step]).grown(footprint.radius);
        let near = self.impassable.iter().filter(move |piece| piece.bounds.meets(&bounds));
        near.flat_map(|piece| piece.walls.iter().map(|wall| (piece.ground, wall)))
    }

    /// The first river or building that a line runs into.
    pub fn impassable_between(&self, from: Vector, to: Vector) -> Option<usize> {
        let (spot, (direction, length)) = (Footprint::line(from, from), (to - from).split());
        let crosses =
            |wall: &Footprint| spot.passage(direction, wall, 1.0).is_some_and(|(at, to)| at < length && to > 0.0);
        self.walls_near(&spot, to - from).find(|(_, wall)| crosses(wall)).map(|(ground, _)| ground)
    }

    pub fn is_passable(&self, from: Vector, to: Vector) -> bool {
        self.impassable_between(from, to).is_none()
    }

    /// B35: the most micrometres of a line that lie in any one hill on which neither of two `units` stands.
    pub fn hill_length(&self, from: Vector, to: Vector, units: [Vector; 2]) -> f64 {
        let between = self.hills.iter().filter(|hill| !units.iter().any(|&centre| hill.contains(centre)));
        between.map(|hill| length_inside(from, to, std::iter::once(hill))).fold(0.0, f64::max)
    }

    /// Whether a line of sight runs into a building.
    pub fn has_building_between(&self, from: Vector, to: Vector) -> bool {
        length_inside(from, to, self.impassable.iter().filter(|piece| piece.kind == GroundKind::Building)) > 100.0
    }
}
