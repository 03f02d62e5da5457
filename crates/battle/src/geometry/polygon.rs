use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Facing, Footprint, Inches, Point, Vector};

/// An outline: its corners in order, either way round. It need not be convex.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(rename = "TablePolygon")]
pub struct Polygon(pub Vec<Point>);

impl Polygon {
    /// From two opposite corners.
    pub fn rectangle(one: Point, other: Point) -> Polygon {
        Polygon(vec![one, Point::new(other.x, one.y), other, Point::new(one.x, other.y)])
    }

    pub fn circle(centre: Point, radius: Inches) -> Polygon {
        Polygon((0..36).map(|step| centre.stepped(Facing::new(step * 10), radius)).collect())
    }

    pub fn edges(&self) -> impl Iterator<Item = (Vector, Vector)> + Clone {
        let before = self.0.last().into_iter().chain(&self.0);
        before.zip(&self.0).map(|(from, to)| (from.vector(), to.vector()))
    }

    pub fn contains(&self, spot: Vector) -> bool {
        let passes_right = |&(from, to): &(Vector, Vector)| {
            (from.y > spot.y) != (to.y > spot.y) && ((to - from).cross(spot - from) > 0.0) == (to.y > from.y)
        };
        self.edges().filter(passes_right).count() % 2 == 1
    }

    /// Whether all of a footprint lies inside.
    pub fn holds(&self, footprint: &Footprint) -> bool {
        self.contains(footprint.centre)
            && !self.edges().any(|(from, to)| footprint.overlaps(&Footprint::line(from, to)))
    }

    /// The shortest distance to a footprint: zero if they meet.
    pub fn distance(&self, footprint: &Footprint) -> Inches {
        let to_edges = self.edges().map(|(from, to)| footprint.distance(&Footprint::line(from, to)));
        if self.contains(footprint.centre) { Inches::ZERO } else { to_edges.min().unwrap_or_default() }
    }

    /// The mean of the corners: a place for a label, or to head for.
    pub fn middle(&self) -> Point {
        let sum = self.0.iter().fold(Vector::default(), |sum, corner| sum + corner.vector());
        (sum * (1.0 / self.0.len().max(1) as f64)).point()
    }

    pub fn square_inches(&self) -> f64 {
        let inch = Inches::new(1).microns();
        self.edges().map(|(from, to)| from.cross(to)).sum::<f64>().abs() / (2.0 * inch * inch)
    }

    pub fn crosses_itself(&self) -> bool {
        let straddles =
            |(a, b): (Vector, Vector), (c, d): (Vector, Vector)| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
        self.edges().any(|one| self.edges().any(|other| straddles(one, other) && straddles(other, one)))
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.0.iter().map(|corner| corner.vector()))
    }
}

/// An upright box round something, by which most of the table is ruled out cheaply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: Vector,
    pub high: Vector,
}

impl Bounds {
    pub fn of(spots: impl IntoIterator<Item = Vector>) -> Bounds {
        let nothing = Bounds { low: Vector::new(f64::MAX, f64::MAX), high: Vector::new(f64::MIN, f64::MIN) };
        spots.into_iter().fold(nothing, |Bounds { low, high }, spot| Bounds {
            low: Vector::new(low.x.min(spot.x), low.y.min(spot.y)),
            high: Vector::new(high.x.max(spot.x), high.y.max(spot.y)),
        })
    }

    #[must_use]
    #[inline]
    pub fn grown(self, microns: f64) -> Bounds {
        let by = Vector::new(microns, microns);
        Bounds { low: self.low - by, high: self.high + by }
    }

    pub fn contains(&self, spot: Vector) -> bool {
        self.meets(&Bounds { low: spot, high: spot })
    }

    #[inline]
    pub fn meets(&self, other: &Bounds) -> bool {
        self.low.x <= other.high.x
            && other.low.x <= self.high.x
            && self.low.y <= other.high.y
            && other.low.y <= self.high.y
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(corners: &[(f64, f64)]) -> Polygon {
        Polygon(corners.iter().map(|&(x, y)| Point::of(x, y)).collect())
    }

    #[test]
    fn the_notch_of_an_outline_is_outside_it() {
        let notched = outline(&[(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (2.0, 1.0), (0.0, 4.0)]);
        assert!(notched.contains(Point::of(0.5, 1.0).vector()) && !notched.contains(Point::of(2.0, 3.0).vector()));
        assert_eq!(notched.square_inches(), 10.0);
        assert!(!notched.crosses_itself());
        assert!(outline(&[(0.0, 0.0), (4.0, 4.0), (4.0, 0.0), (0.0, 4.0)]).crosses_itself());
    }
}
