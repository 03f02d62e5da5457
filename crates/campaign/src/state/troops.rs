//! C15: knights, and the three kinds of mercenary.

use std::cmp::Reverse;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::state::numbers::MOST_ESCORT;
use crate::{Marks, pay};

/// A number of men of each kind. Sums stop at the ends of the range and never wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignTroops")]
#[serde(default, deny_unknown_fields)]
pub struct Troops {
    pub knights: u32,
    pub pikemen: u32,
    pub missile: u32,
    pub specialists: u32,
}

impl Troops {
    pub const NONE: Troops = Troops::from_counts([0; 4]);
    /// The words for the kinds in orders, in the order of [`Troops::counts`].
    pub const KINDS: [&str; 4] = ["knights", "pikemen", "missile", "specialists"];
    /// The most men of one kind that an order or a file may name.
    pub const MOST: u32 = 1_000_000;

    pub const fn from_counts([knights, pikemen, missile, specialists]: [u32; 4]) -> Troops {
        Troops { knights, pikemen, missile, specialists }
    }

    pub const fn counts(self) -> [u32; 4] {
        [self.knights, self.pikemen, self.missile, self.specialists]
    }

    pub fn mercenaries(self) -> u32 {
        self.pikemen.saturating_add(self.missile).saturating_add(self.specialists)
    }

    pub fn men(self) -> u32 {
        self.knights.saturating_add(self.mercenaries())
    }

    /// C6
    pub fn rate(self) -> Marks {
        pay::rate(self.knights, self.mercenaries())
    }

    /// Whether there are at least as many here of every kind.
    pub fn includes(self, other: Troops) -> bool {
        other - self == Troops::NONE
    }

    /// Each man counted at the worth of his kind.
    pub fn weighed(self, worth: Troops) -> u32 {
        self.paired(worth, u32::saturating_mul).men()
    }

    /// C19: `men` of these troops, or all if there are fewer, from each kind in proportion, by largest remainder.
    #[must_use]
    pub fn share(self, men: u32) -> Troops {
        Troops::from_counts(apportion(men.min(self.men()), self.counts()))
    }

    fn paired(self, other: Troops, join: fn(u32, u32) -> u32) -> Troops {
        Troops::from_counts(std::array::from_fn(|kind| join(self.counts()[kind], other.counts()[kind])))
    }

    /// C17: whether these troops move two areas a month.
    pub fn is_escort(self) -> bool {
        self.knights <= MOST_ESCORT && self.mercenaries() == 0
    }
}

/// Divides `whole` in proportion to `weights` by largest remainder. Of equal remainders the earlier comes first.
pub(crate) fn apportion(whole: u32, weights: [u32; 4]) -> [u32; 4] {
    let total: u64 = weights.iter().copied().map(u64::from).sum::<u64>().max(1);
    let exact = weights.map(|weight| u64::from(weight) * u64::from(whole));
    let mut shares = exact.map(|exact| (exact / total) as u32);
    let mut kinds = [0, 1, 2, 3];
    kinds.sort_by_key(|&kind| Reverse(exact[kind] % total));
    let left = whole - shares.iter().sum::<u32>();
    for kind in kinds.into_iter().filter(|&kind| weights[kind] > 0).take(left as usize) {
        shares[kind] += 1;
    }
    shares
}

impl Add for Troops {
    type Output = Troops;

    fn add(self, other: Troops) -> Troops {
        self.paired(other, u32::saturating_add)
    }
}

impl Sub for Troops {
    type Output = Troops;

    fn sub(self, other: Troops) -> Troops {
        self.paired(other, u32::saturating_sub)
    }
}

impl AddAssign for Troops {
    fn add_assign(&mut self, other: Troops) {
        *self = *self + other;
    }
}

impl SubAssign for Troops {
    fn sub_assign(&mut self, other: Troops) {
        *self = *self - other;
    }
}

impl Sum for Troops {
    fn sum<I: Iterator<Item = Troops>>(troops: I) -> Troops {
        troops.fold(Troops::NONE, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn c19_losses_fall_in_proportion_by_largest_remainder() {
        let army = Troops::from_counts([200, 1000, 400, 100]);
        assert_eq!(army.share(85), Troops::from_counts([10, 50, 20, 5]));
        assert_eq!(army.share(50), Troops::from_counts([6, 29, 12, 3]));
        assert_eq!(army.share(9999), army);
        for men in 0..=army.men() {
            assert!(army.share(men).men() == men && army.includes(army.share(men)));
        }
    }
}
