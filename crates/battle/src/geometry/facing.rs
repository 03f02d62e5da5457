use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Vector;

/// Whole degrees clockwise: 0 faces up the table, 90 to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "i32")]
pub struct Facing(u16);

/// Our own table, worked out by the compiler, because platforms' sines differ in their last bits.
static FORWARD: [Vector; 360] = {
    let mut table = [Vector::new(0.0, 0.0); 360];
    let mut degrees = 0;
    while degrees < 90 {
        let (sin, cos) = (sine(degrees), sine(90 - degrees));
        table[degrees] = Vector::new(sin, cos);
        table[degrees + 90] = Vector::new(cos, -sin);
        table[degrees + 180] = Vector::new(-sin, -cos);
        table[degrees + 270] = Vector::new(-cos, sin);
        degrees += 1;
    }
    table
};

const fn sine(degrees: usize) -> f64 {
    if degrees == 90 {
        return 1.0;
    }
    let angle = degrees as f64 * std::f64::consts::PI / 180.0;
    let (mut sum, mut term, mut power) = (0.0, angle, 1.0);
    while power < 30.0 {
        sum += term;
        term *= -angle * angle / ((power + 1.0) * (power + 2.0));
        power += 2.0;
    }
    sum
}

impl Facing {
    pub const UP: Facing = Facing(0);
    pub const RIGHT: Facing = Facing(90);
    pub const DOWN: Facing = Facing(180);
    pub const LEFT: Facing = Facing(270);

    #[inline]
    pub const fn new(degrees: i32) -> Facing {
        Facing(degrees.rem_euclid(360) as u16)
    }

    #[inline]
    pub const fn degrees(self) -> i32 {
        self.0 as i32
    }

    /// Turned to the right, or to the left by a number below zero.
    #[must_use]
    pub const fn turned(self, degrees: i32) -> Facing {
        Facing::new(self.degrees() + degrees % 360)
    }

    /// The shorter turn that leads to `other`, from -179 (left) to 180 (right).
    pub const fn turn_to(self, other: Facing) -> i32 {
        180 - (180 + self.degrees() - other.degrees()).rem_euclid(360)
    }

    /// Turned toward `other` by `most` degrees at most.
    #[must_use]
    pub fn turned_toward(self, other: Facing, most: i32) -> Facing {
        self.turned(self.turn_to(other).min(most).max(-most))
    }

    #[inline]
    pub fn forward(self) -> Vector {
        FORWARD[usize::from(self.0)]
    }

    /// The whole degree nearest to a direction.
    pub fn toward(direction: Vector) -> Facing {
        let folded = Vector::new(direction.x.abs(), direction.y.abs());
        let after = FORWARD[1..90].partition_point(|forward| forward.cross(folded) < 0.0) + 1;
        let angle = (after - usize::from(FORWARD[after - 1].dot(folded) >= FORWARD[after].dot(folded))) as i32;
        let angle = if direction.y < 0.0 { 180 - angle } else { angle };
        Facing::new(if direction.x < 0.0 { -angle } else { angle })
    }
}

impl From<i32> for Facing {
    fn from(degrees: i32) -> Facing {
        Facing::new(degrees)
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}°", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_agrees_with_the_platform_and_finds_each_degree_again() {
        for degrees in 0..360 {
            let (facing, (sin, cos)) = (Facing::new(degrees), f64::from(degrees).to_radians().sin_cos());
            assert!((facing.forward() - Vector::new(sin, cos)).length() < 1e-14);
            assert_eq!(Facing::toward(facing.forward() * 5000.0), facing);
        }
    }

    #[test]
    fn a_turn_goes_the_shorter_way() {
        assert_eq!([350, 10, 190].map(|to| Facing::new(10).turn_to(Facing::new(to))), [-20, 0, 180]);
    }
}
