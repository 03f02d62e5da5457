use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Facing, Inches};

/// A spot on the table, as `[x, y]` in inches: x runs to the right and y up the table, from the bottom left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(into = "[Inches; 2]", from = "[Inches; 2]")]
#[schemars(rename = "TablePoint")]
pub struct Point {
    pub x: Inches,
    pub y: Inches,
}

impl Point {
    #[inline]
    pub const fn new(x: Inches, y: Inches) -> Point {
        Point { x, y }
    }

    /// From numbers of inches.
    pub fn of(x: f64, y: f64) -> Point {
        Point::new(Inches::of(x), Inches::of(y))
    }

    #[inline]
    pub const fn vector(self) -> Vector {
        Vector::new(self.x.microns(), self.y.microns())
    }

    #[inline]
    pub fn distance(self, other: Point) -> Inches {
        Inches::from_microns((other.vector() - self.vector()).length())
    }

    #[must_use]
    pub fn stepped(self, heading: Facing, distance: Inches) -> Point {
        (self.vector() + heading.forward() * distance.microns()).point()
    }

    /// To the nearest hundredth of an inch.
    #[must_use]
    pub fn tidy(self) -> Point {
        Point::new(self.x.tidy(), self.y.tidy())
    }
}

impl From<[Inches; 2]> for Point {
    fn from([x, y]: [Inches; 2]) -> Point {
        Point { x, y }
    }
}

impl From<Point> for [Inches; 2] {
    fn from(point: Point) -> [Inches; 2] {
        [point.x, point.y]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({:.1}, {:.1})", self.x.as_f64(), self.y.as_f64())
    }
}

/// Where a unit stands: its centre, and the way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TablePlace")]
pub struct Place {
    pub at: Point,
    pub facing: Facing,
}

impl Place {
    #[inline]
    pub const fn new(at: Point, facing: Facing) -> Place {
        Place { at, facing }
    }

    /// Straight ahead, or straight back for a distance below zero.
    #[must_use]
    pub fn advanced(self, distance: Inches) -> Place {
        Place::new(self.at.stepped(self.facing, distance), self.facing)
    }
}

/// A spot or a step in micrometres, or a direction of length 1, while a sum is being worked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    #[inline]
    pub const fn new(x: f64, y: f64) -> Vector {
        Vector { x, y }
    }

    #[inline]
    pub fn point(self) -> Point {
        Point::new(Inches::from_microns(self.x), Inches::from_microns(self.y))
    }

    #[inline]
    pub fn dot(self, other: Vector) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Above zero when `other` points to the left of `self`.
    #[inline]
    pub fn cross(self, other: Vector) -> f64 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn squared(self) -> f64 {
        self.dot(self)
    }

    #[inline]
    pub fn length(self) -> f64 {
        self.squared().sqrt()
    }

    /// A quarter turn clockwise.
    #[must_use]
    #[inline]
    pub fn right(self) -> Vector {
        Vector::new(self.y, -self.x)
    }

    /// The direction and the length. A step of no length points up the table.
    #[inline]
    pub fn split(self) -> (Vector, f64) {
        let length = self.length();
        if length == 0.0 {
            (Vector::new(0.0, 1.0), 0.0)
        } else {
            (Vector::new(self.x / length, self.y / length), length)
        }
    }

    /// The nearest spot on the line between `from` and `to`.
    #[must_use]
    pub fn nearest_between(self, from: Vector, to: Vector) -> Vector {
        let line = to - from;
        from + line * ((self - from).dot(line) / line.squared().max(1.0)).clamp(0.0, 1.0)
    }
}

impl Add for Vector {
    type Output = Vector;
    #[inline]
    fn add(self, other: Vector) -> Vector {
        Vector::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Vector;
    #[inline]
    fn sub(self, other: Vector) -> Vector {
        Vector::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vector {
    type Output = Vector;
    #[inline]
    fn neg(self) -> Vector {
        Vector::new(-self.x, -self.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Vector;
    #[inline]
    fn mul(self, times: f64) -> Vector {
        Vector::new(self.x * times, self.y * times)
    }
}
