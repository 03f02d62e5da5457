//! Every throw of up to six dice, taken without order, linked to the throws with one die more or fewer.

use std::iter::Sum;
use std::ops::Range;
use std::sync::OnceLock;

use arrayvec::ArrayVec;
use num_traits::PrimInt;

use crate::combat::strike::MOST_FIGHT_DICE;

pub(super) const MOST: usize = MOST_FIGHT_DICE as usize;
const MOST_KINDS: usize = 12;

/// The kind of face that each die shows, lowest first. Faces that have the same effect are one kind.
pub(super) type Kinds = ArrayVec<u8, MOST>;

/// `CHOOSE[n][k]`
pub(super) const CHOOSE: [[u32; 19]; 19] = {
    let mut table = [[0; 19]; 19];
    let mut n = 0;
    while n < table.len() {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The number of the first throw of `dice` dice. Throws are numbered from the one of no dice upward.
#[inline]
pub(super) fn first(kinds: usize, dice: usize) -> usize {
    dice.checked_sub(1).map_or(0, |fewer| CHOOSE[kinds + fewer][fewer] as usize)
}

/// The number of a throw, given lowest die first.
#[inline]
pub(super) fn number(kinds: usize, throw: impl IntoIterator<Item = u8>) -> usize {
    let (dice, rank) = throw
        .into_iter()
        .fold((0, 0), |(dice, rank), kind| (dice + 1, rank + CHOOSE[usize::from(kind) + dice][dice + 1] as usize));
    first(kinds, dice) + rank
}

/// Runs `$body` on the links from every throw short of `$dice` dice, with the number of kinds known to the compiler.
/// These loops are most of the work of a first call, and unrolled they take half the time.
macro_rules! unrolled {
    ($throws:ident, $dice:ident, $faces:ident, |$larger:ident| $body:block) => {
        unrolled!($throws, $dice, $faces, $larger, $body, 1 2 3 4 5 6 7 8 9 10 11 12)
    };
    ($throws:ident, $dice:ident, $faces:ident, $larger:ident, $body:block, $($kinds:literal)*) => {
        match $throws.kinds {
            $($kinds => {
                let $larger = &$throws.with_another.as_chunks::<$kinds>().0[..first($kinds, $dice)];
                let $faces = &$faces[..$kinds];
                $body
            })*
            _ => unreachable!("no die has more faces"),
        }
    };
}

pub(super) struct Throws {
    kinds: usize,
    dice: Vec<Kinds>,
    /// The kind of each throw's lowest die, and the throw that is left without it.
    lowest: Vec<(u8, u16)>,
    /// In how many orders each throw can fall.
    orders: Vec<u16>,
    /// For each throw short of six dice, the throw that one more die of each kind makes of it.
    with_another: Vec<u16>,
}

impl Throws {
    pub(super) fn of(kinds: usize) -> &'static Throws {
        static TABLES: [OnceLock<Throws>; MOST_KINDS] = [const { OnceLock::new() }; MOST_KINDS];
        TABLES[kinds - 1].get_or_init(|| Throws::new(kinds))
    }

    fn new(kinds: usize) -> Throws {
        let count = first(kinds, MOST + 1);
        let mut dice = vec![Kinds::new(); count];
        let mut lowest = vec![(0, 0); count];
        let mut orders = vec![0; count];
        let mut with_another = Vec::with_capacity(first(kinds, MOST) * kinds);
        orders[0] = 1;
        for throw in 0..first(kinds, MOST) {
            for kind in 0..kinds as u8 {
                let mut larger = dice[throw].clone();
                let place = larger.partition_point(|&other| other < kind);
                larger.insert(place, kind);
                let next = number(kinds, larger.iter().copied());
                if place == 0 {
                    lowest[next] = (kind, throw as u16);
                    dice[next] = larger;
                }
                orders[next] += orders[throw];
                with_another.push(next as u16);
            }
        }
        Throws { kinds, dice, lowest, orders, with_another }
    }

    /// The numbers of all throws of exactly `dice` dice.
    pub(super) fn with(&self, dice: usize) -> Range<usize> {
        first(self.kinds, dice)..first(self.kinds, dice + 1)
    }

    pub(super) fn dice(&self, throw: usize) -> &Kinds {
        &self.dice[throw]
    }

    #[inline]
    pub(super) fn without_lowest(&self, throw: usize) -> usize {
        self.lowest[throw].1.into()
    }

    /// In how many ways each throw of `dice` dice can fall, if each kind has so many `faces`.
    pub(super) fn ways(&self, dice: usize, faces: &[u32]) -> impl Iterator<Item = u32> {
        let ways = self.in_one_order(self.with(dice).end, faces);
        self.with(dice).map(move |throw| ways[throw] * u32::from(self.orders[throw]))
    }

    /// The same for one order of each of the first so many throws.
    pub(super) fn in_one_order(&self, throws: usize, faces: &[u32]) -> Vec<u32> {
        let mut ways = vec![1; throws.max(1)];
        for (throw, &(kind, rest)) in self.lowest[..throws].iter().enumerate().skip(1) {
            ways[throw] = ways[usize::from(rest)] * faces[usize::from(kind)];
        }
        ways
    }

    /// In how many orders a throw can fall with one more die of this kind.
    pub(super) fn orders_with(&self, throw: usize, kind: u8) -> u16 {
        self.orders[self.with_one_more(throw, kind)]
    }

    #[inline]
    pub(super) fn with_one_more(&self, throw: usize, kind: u8) -> usize {
        self.with_another[throw * self.kinds + usize::from(kind)].into()
    }

    /// From the `worth` of each throw of `dice` dice, fills in the mean worth of keeping fewer and throwing the rest.
    /// The worths must be multiples of the number of faces to the power of `dice`, so that every mean is whole.
    pub(super) fn average<N: PrimInt + Sum>(&self, dice: usize, faces: &[N], worth: &mut [N]) {
        let sides: N = faces.iter().copied().sum();
        unrolled!(self, dice, faces, |larger| {
            for (kept, larger) in larger.iter().enumerate().rev() {
                let mut sum = N::zero();
                for kind in 0..larger.len() {
                    sum = sum + worth[usize::from(larger[kind])] * faces[kind];
                }
                worth[kept] = sum / sides;
            }
        });
    }

    /// Throws the missing dice: carries the `ways` of keeping fewer than `dice` dice on to the full throws.
    pub(super) fn complete<N: PrimInt>(&self, dice: usize, faces: &[N], ways: &mut [N]) {
        unrolled!(self, dice, faces, |larger| {
            for (kept, larger) in larger.iter().enumerate() {
                let kept_ways = ways[kept];
                for kind in 0..larger.len() {
                    let next = &mut ways[usize::from(larger[kind])];
                    *next = *next + kept_ways * faces[kind];
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_throw_has_its_own_number_and_the_ways_add_up() {
        let throws = Throws::of(4);
        for throw in 0..throws.with(MOST).end {
            assert_eq!(number(4, throws.dice(throw).iter().copied()), throw);
        }
        assert_eq!(throws.ways(5, &[1, 3, 2, 2]).sum::<u32>(), 8u32.pow(5));
    }
}
