use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bounds, Inches, Vector};

/// Micrometres within which two things touch. Places are rounded, so units at an angle never meet exactly.
pub const TOUCH: f64 = 24.0;
/// Micrometres by which rounding may sink one thing into another without their overlapping.
const SLACK: f64 = 4.0;

/// One of a unit's four edges. Left and right are its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "UnitFace")]
pub enum Face {
    Front,
    Right,
    Rear,
    Left,
}

impl Face {
    pub const ALL: [Face; 4] = [Face::Front, Face::Right, Face::Rear, Face::Left];

    /// Degrees clockwise from the front.
    pub const fn degrees(self) -> i32 {
        self as i32 * 90
    }

    pub const fn is_flank(self) -> bool {
        matches!(self, Face::Left | Face::Right)
    }

    pub const fn name(self) -> &'static str {
        ["front", "right flank", "rear", "left flank"][self as usize]
    }
}

/// A rectangle at any angle, in micrometres: a unit, a base, or (with no depth) a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    pub centre: Vector,
    pub forward: Vector,
    pub half_width: f64,
    pub half_depth: f64,
    /// Of the circle through its corners.
    pub radius: f64,
}

impl Footprint {
    pub fn new(centre: Vector, forward: Vector, half_width: f64, half_depth: f64) -> Footprint {
        Footprint { centre, forward, half_width, half_depth, radius: Vector::new(half_width, half_depth).length() }
    }

    pub fn line(from: Vector, to: Vector) -> Footprint {
        let (along, length) = (to - from).split();
        let half_width = length / 2.0;
        Footprint {
            centre: (from + to) * 0.5,
            forward: -along.right(),
            half_width,
            half_depth: 0.0,
            radius: half_width,
        }
    }

    #[must_use]
    #[inline]
    pub fn shifted(&self, step: Vector) -> Footprint {
        Footprint { centre: self.centre + step, ..*self }
    }

    /// A spot as the unit sees it: x to its right and y ahead, from its centre.
    #[inline]
    pub fn local(&self, spot: Vector) -> Vector {
        let offset = spot - self.centre;
        Vector::new(offset.dot(self.forward.right()), offset.dot(self.forward))
    }

    /// The reverse of [`Footprint::local`].
    #[inline]
    pub fn spot(&self, right: f64, ahead: f64) -> Vector {
        self.centre + self.forward.right() * right + self.forward * ahead
    }

    /// The centre of the front edge.
    pub fn front(&self) -> Vector {
        self.centre + self.forward * self.half_depth
    }

    /// Front left, front right, rear right, rear left.
    #[inline]
    pub fn corners(&self) -> [Vector; 4] {
        let (across, ahead) = (self.forward.right() * self.half_width, self.forward * self.half_depth);
        let (front, rear) = (self.centre + ahead, self.centre - ahead);
        [front - across, front + across, rear + across, rear - across]
    }

    pub fn bounds(&self) -> Bounds {
        let half = Vector::new(self.reach_along(Vector::new(1.0, 0.0)), self.reach_along(Vector::new(0.0, 1.0)));
        Bounds { low: self.centre - half, high: self.centre + half }
    }

    /// The direction that points out of a face.
    pub fn outward(&self, face: Face) -> Vector {
        match face {
            Face::Front => self.forward,
            Face::Right => self.forward.right(),
            Face::Rear => -self.forward,
            Face::Left => -self.forward.right(),
        }
    }

    /// How far it extends from its centre in a direction.
    #[inline]
    pub fn reach_along(&self, direction: Vector) -> f64 {
        self.half_width * self.forward.cross(direction).abs() + self.half_depth * self.forward.dot(direction).abs()
    }

    /// The face that a spot lies opposite. Lines at 45° from the corners part the four quarters.
    pub fn face_opposite(&self, spot: Vector) -> Face {
        let local = self.local(spot);
        match (local.y.abs() - self.half_depth >= local.x.abs() - self.half_width, local.y >= 0.0, local.x >= 0.0) {
            (true, true, _) => Face::Front,
            (true, false, _) => Face::Rear,
            (false, _, true) => Face::Right,
            (false, _, false) => Face::Left,
        }
    }

    /// The shortest step from a spot to the footprint.
    #[inline]
    pub fn step_from(&self, spot: Vector) -> Vector {
        self.step_on_table(self.local_step_from(spot))
    }

    #[inline]
    fn local_step_from(&self, spot: Vector) -> Vector {
        let local = self.local(spot);
        // The engine's busiest sum, so it does without the care that `min` and `max` take for NaN.
        let beyond = |along: f64, half: f64| {
            let at_most = if along < half { along } else { half };
            (if at_most > -half { at_most } else { -half }) - along
        };
        Vector::new(beyond(local.x, self.half_width), beyond(local.y, self.half_depth))
    }

    #[inline]
    fn step_on_table(&self, local: Vector) -> Vector {
        self.forward.right() * local.x + self.forward * local.y
    }

    pub fn distance_to(&self, spot: Vector) -> Inches {
        Inches::from_microns(self.step_from(spot).length())
    }

    #[inline]
    pub fn covers(&self, spot: Vector) -> bool {
        let offset = spot - self.centre;
        offset.dot(self.forward).abs() <= self.half_depth + TOUCH
            && offset.dot(self.forward.right()).abs() <= self.half_width + TOUCH
    }

    /// The shortest step that brings it against another that it does not overlap.
    pub fn gap(&self, other: &Footprint) -> Vector {
        let shorter = |one: Vector, other: Vector| if other.squared() < one.squared() { other } else { one };
        let from_corner = |of: &Footprint, to: &Footprint| {
            let ([a, b, c, d], step) = (of.corners(), |corner| to.local_step_from(corner));
            shorter(shorter(step(a), step(b)), shorter(step(c), step(d)))
        };
        let (out, back) = (from_corner(self, other), from_corner(other, self));
        if out.squared() <= back.squared() { other.step_on_table(out) } else { -self.step_on_table(back) }
    }

    /// The shortest distance between the two: zero if they meet.
    pub fn distance(&self, other: &Footprint) -> Inches {
        if self.overlaps(other) { Inches::ZERO } else { Inches::from_microns(self.gap(other).length()) }
    }

    /// False only if the two are surely more than `microns` apart. Far cheaper than measuring.
    #[inline]
    pub fn may_be_within(&self, other: &Footprint, microns: f64) -> bool {
        let reach = self.radius + other.radius + microns + TOUCH;
        (other.centre - self.centre).squared() <= reach * reach
    }

    pub fn is_within(&self, other: &Footprint, distance: Inches) -> bool {
        self.may_be_within(other, distance.microns()) && self.distance(other) <= distance
    }

    /// The widest clear strip between the two along any of their edges. Below zero, how deep they overlap.
    pub fn separation(&self, other: &Footprint) -> f64 {
        let apart = other.centre - self.centre;
        self.axes(other).into_iter().fold(f64::MIN, |widest, (axis, both)| widest.max(apart.dot(axis).abs() - both))
    }

    #[inline]
    pub fn overlaps(&self, other: &Footprint) -> bool {
        self.may_be_within(other, 0.0) && self.separation(other) < -SLACK
    }

    /// A corner is enough.
    pub fn touches(&self, other: &Footprint) -> bool {
        self.may_be_within(other, 0.0) && self.separation(other) <= TOUCH
    }

    /// Sliding in `direction`, the distances between which its separation from `other` is less than `margin`.
    pub fn passage(&self, direction: Vector, other: &Footprint, margin: f64) -> Option<(f64, f64)> {
        let apart = other.centre - self.centre;
        if direction.cross(apart).abs() > self.radius + other.radius + 2.0 * margin.max(0.0) {
            return None;
        }
        let (mut enters, mut leaves) = (f64::MIN, f64::MAX);
        for (axis, both) in self.axes(other) {
            let (offset, speed, half) = (apart.dot(axis), direction.dot(axis), both + margin);
            if speed.abs() > 1e-9 {
                let half = half.copysign(speed) * half.signum();
                enters = enters.max((offset - half) / speed);
                leaves = leaves.min((offset + half) / speed);
            } else if offset.abs() >= half {
                return None;
            }
        }
        (enters < leaves).then_some((enters, leaves))
    }

    /// How far it slides before it runs into `other`, if it does within `distance`. Brushing past does not count.
    pub fn runs_into(&self, direction: Vector, distance: f64, other: &Footprint) -> Option<f64> {
        let (enters, leaves) = self.passage(direction, other, -TOUCH / 2.0)?;
        (enters < distance && leaves > 0.0).then_some(enters.max(0.0))
    }

    /// Whether any of `other` lies ahead of the front edge, between lines that splay out from the front corners.
    /// `splay` is the direction of the right-hand line for a unit that faces up the table.
    pub fn has_in_arc(&self, splay: Vector, other: &Footprint) -> bool {
        let depths = other.corners().map(|corner| {
            let local = self.local(corner);
            let ahead = local.y - self.half_depth;
            let inside = |across: f64| ahead * splay.x - (across - self.half_width) * splay.y + SLACK;
            [ahead + SLACK, inside(local.x), inside(-local.x)]
        });
        (0..4).any(|edge| {
            let (mut from, mut to) = (0.0_f64, 1.0_f64);
            for (start, end) in depths[edge].into_iter().zip(depths[(edge + 1) % 4]) {
                match (start < 0.0, end < 0.0) {
                    (true, true) => return false,
                    (true, false) => from = from.max(start / (start - end)),
                    (false, true) => to = to.min(start / (start - end)),
                    (false, false) => {}
                }
            }
            from <= to
        })
    }

    /// The four directions along which two rectangles can be parted, each with their joint extent along it.
    #[inline]
    fn axes(&self, other: &Footprint) -> [(Vector, f64); 4] {
        let (cos, sin) = (self.forward.dot(other.forward).abs(), self.forward.cross(other.forward).abs());
        [
            (self.forward, self.half_depth + other.half_depth * cos + other.half_width * sin),
            (self.forward.right(), self.half_width + other.half_width * cos + other.half_depth * sin),
            (other.forward, other.half_depth + self.half_depth * cos + self.half_width * sin),
            (other.forward.right(), other.half_width + self.half_width * cos + self.half_depth * sin),
        ]
    }
}
