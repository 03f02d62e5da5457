//! Every throw of up to six dice, taken without order, linked to the throws with one die more or fewer.

use std::iter::Sum;
use std::ops::Range;
use std::sync::OnceLock;

use arrayvec::ArrayVec;
use num_traits::PrimInt;

use crate::strike::MOST_FIGHT_DICE;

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
pub(super) fn first(kinds: usize, dice: usize) -> usize {
    dice.checked_sub(1).map_or(0, |fewer| CHOOSE[kinds + fewer][fewer] as usize)
}

/// The number of a throw, given lowest die first.
pub(super) fn number(kinds: usize, throw: impl IntoIterator<Item = u8>) -> usize {
    let (dice, rank) = throw
        .into_iter()
        .fold((0, 0), |(dice, rank), kind| (dice + 1, rank + CHOOSE[usize::from(kind) + dice][dice + 1] as usize));
    first(kinds, dice) + rank
}

pub(super) struct Throws {
    kinds: usize,
    dice: Vec<Kinds>,
    without_lowest: Vec<u16>,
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
        let mut without_lowest = vec![0; count];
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
                    without_lowest[next] = throw as u16;
                    dice[next] = larger;
                }
                orders[next] += orders[throw];
                with_another.push(next as u16);
            }
        }
        Throws { kinds, dice, without_lowest, orders, with_another }
    }

    /// The numbers of all throws of exactly `dice` dice.
    pub(super) fn with(&self, dice: usize) -> Range<usize> {
        first(self.kinds, dice)..first(self.kinds, dice + 1)
    }

    pub(super) fn dice(&self, throw: usize) -> &Kinds {
        &self.dice[throw]
    }

    pub(super) fn without_lowest(&self, throw: usize) -> usize {
        self.without_lowest[throw].into()
    }

    /// In how many ways each throw of up to `dice` dice can fall, if each kind has so many `faces`.
    pub(super) fn ways(&self, dice: usize, faces: &[u32]) -> Vec<u32> {
        let mut ways = vec![1; self.with(dice).end];
        for throw in 1..ways.len() {
            ways[throw] = ways[self.without_lowest(throw)] * faces[usize::from(self.dice[throw][0])];
        }
        for (ways, &orders) in ways.iter_mut().zip(&self.orders) {
            *ways *= u32::from(orders);
        }
        ways
    }

    /// From the `worth` of each throw of `dice` dice, fills in the mean worth of keeping fewer and throwing the rest.
    /// The worths must be multiples of the number of faces to the power of `dice`, so that every mean is whole.
    pub(super) fn average<N: PrimInt + Sum>(&self, dice: usize, faces: &[N], worth: &mut [N]) {
        let sides: N = faces.iter().copied().sum();
        for kept in (0..self.with(dice).start).rev() {
            let sum: N = self.larger(kept).zip(faces).map(|(next, &faces)| worth[next] * faces).sum();
            worth[kept] = sum / sides;
        }
    }

    /// Throws the missing dice: carries the `ways` of keeping fewer than `dice` dice on to the full throws.
    pub(super) fn complete<N: PrimInt>(&self, dice: usize, faces: &[N], ways: &mut [N]) {
        for kept in 0..self.with(dice).start {
            let kept_ways = ways[kept];
            if !kept_ways.is_zero() {
                for (next, &faces) in self.larger(kept).zip(faces) {
                    ways[next] = ways[next] + kept_ways * faces;
                }
            }
        }
    }

    fn larger(&self, throw: usize) -> impl Iterator<Item = usize> {
        self.with_another[throw * self.kinds..][..self.kinds].iter().map(|&next| next.into())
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
        assert_eq!(throws.ways(5, &[1, 3, 2, 2])[throws.with(5)].iter().sum::<u32>(), 8u32.pow(5));
    }
}
