use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Money. It is shown as "17,500", without the word. Sums stop at the ends of the range and never wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Marks(pub i64);

impl Marks {
    pub const ZERO: Marks = Marks(0);
    /// The largest sum that an order or a file may name.
    pub const MOST: Marks = Marks(1_000_000_000);

    /// So many hundredths of this sum, rounded down.
    #[must_use]
    pub fn percent(self, percent: u32) -> Marks {
        Marks((self * percent).0 / 100)
    }

    /// How many whole times this sum holds `step`, up to `most`.
    pub fn steps_of(self, step: Marks, most: u8) -> u8 {
        self.0.checked_div(step.0).unwrap_or(0).clamp(0, most.into()) as u8
    }
}

impl Add for Marks {
    type Output = Marks;

    fn add(self, other: Marks) -> Marks {
        Marks(self.0.saturating_add(other.0))
    }
}

impl Sub for Marks {
    type Output = Marks;

    fn sub(self, other: Marks) -> Marks {
        Marks(self.0.saturating_sub(other.0))
    }
}

impl Neg for Marks {
    type Output = Marks;

    fn neg(self) -> Marks {
        Marks::ZERO - self
    }
}

impl Mul<u32> for Marks {
    type Output = Marks;

    fn mul(self, times: u32) -> Marks {
        Marks(self.0.saturating_mul(times.into()))
    }
}

impl AddAssign for Marks {
    fn add_assign(&mut self, other: Marks) {
        *self = *self + other;
    }
}

impl SubAssign for Marks {
    fn sub_assign(&mut self, other: Marks) {
        *self = *self - other;
    }
}

impl Sum for Marks {
    fn sum<I: Iterator<Item = Marks>>(sums: I) -> Marks {
        sums.fold(Marks::ZERO, Add::add)
    }
}
