//! The defender's side of a strike: what his armour dice and his best re-rolls make of given attack scores.
//!
//! A higher armour die is never worse, so he always re-rolls his lowest dice and the only question is how many.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use michaelmas_dice::Die;

use super::place_of;
use super::throws::{self, Kinds, MOST, Throws};
use crate::combat::strike;

/// The ways to take 0 to 6 wounds from some contested scores, out of the armour's sides to the power of twice as many.
pub(super) type Ways = [u64; MOST + 1];

/// One set of attack scores for which armour dice are rolled.
pub(super) struct Defence {
    scores: Kinds,
    sides: u32,
    /// How many faces of the armour die stop none of the different scores, one of them, two, and so on.
    faces: ArrayVec<u32, { MOST + 1 }>,
    throws: &'static Throws,
    /// The wounds that each full throw lets through.
    wounds: &'static [u8],
    /// The mean wounds on keeping fewer dice and throwing the rest, times [`Defence::scale`].
    means: OnceLock<Box<[u32]>>,
    by_rerolls: [OnceLock<Box<Ways>>; MOST + 1],
}

impl Defence {
    /// `scores` are in rising order, and each is from 2 to the armour's top face.
    pub(super) fn against(scores: &[u8], armour: Die) -> &'static Defence {
        type Defences = Box<[OnceLock<Box<Defence>>]>;
        static TABLES: [OnceLock<Defences>; Die::ALL.len()] = [const { OnceLock::new() }; Die::ALL.len()];
        let kinds = usize::from(armour.sides()) - 1;
        let empty = || (0..throws::first(kinds, MOST + 1)).map(|_| OnceLock::new()).collect();
        let number = throws::number(kinds, scores.iter().map(|score| score - 2));
        TABLES[place_of(armour)].get_or_init(empty)[number].get_or_init(|| Box::new(Defence::new(scores, armour)))
    }

    fn new(scores: &[u8], armour: Die) -> Defence {
        let mut faces = ArrayVec::new();
        let mut below = 1;
        for score in different(scores).chain([armour.sides() + 1]) {
            faces.push(u32::from(score - below));
            below = score;
        }
        Defence {
            scores: scores.iter().copied().collect(),
            sides: armour.sides().into(),
            throws: Throws::of(faces.len()),
            faces,
            wounds: wounds_by_throw(scores),
            means: OnceLock::new(),
            by_rerolls: Default::default(),
        }
    }

    pub(super) fn scale(&self) -> u32 {
        self.sides.pow(self.scores.len() as u32)
    }

    /// The mean wounds, times [`Defence::scale`], on re-rolling none of `saves`, the lowest, the lowest two, and so on.
    /// There is one save for each score, in rising order.
    pub(super) fn choices(&self, saves: &[u8]) -> impl Iterator<Item = u32> {
        let kind = |&save: &u8| different(&self.scores).filter(|&score| score <= save).count() as u8;
        let mut kept = throws::number(self.faces.len(), saves.iter().map(kind));
        let means = self.means();
        let as_thrown = u32::from(self.wounds[kept - means.len()]) * self.scale();
        [as_thrown].into_iter().chain((0..self.scores.len()).map(move |_| {
            kept = self.throws.without_lowest(kept);
            means[kept]
        }))
    }

    /// B17, B22: the wounds that come through the best use of `rerolls`.
    pub(super) fn ways(&self, rerolls: u8) -> &Ways {
        let rerolls = usize::from(rerolls).min(self.scores.len());
        self.by_rerolls[rerolls].get_or_init(|| Box::new(self.count(rerolls)))
    }

    fn means(&self) -> &[u32] {
        self.means.get_or_init(|| {
            let (dice, scale) = (self.scores.len(), self.scale());
            let partial = self.throws.with(dice).start;
            let mut means = Vec::with_capacity(self.throws.with(dice).end);
            means.resize(partial, 0);
            means.extend(self.wounds.iter().map(|&wounds| u32::from(wounds) * scale));
            self.throws.average(dice, &self.faces, &mut means);
            means[..partial].into()
        })
    }

    fn count(&self, rerolls: usize) -> Ways {
        let (dice, scale) = (self.scores.len(), self.scale());
        let full = self.throws.with(dice);
        let means = if rerolls > 0 { self.means() } else { &[] };
        // Dice that are not thrown again still count toward the common total.
        let unthrown: [u64; MOST + 1] = std::array::from_fn(|again| (scale / self.sides.pow(again as u32)).into());

        // For each set of dice that he may keep, the best of keeping it and of keeping only its higher dice.
        let mut best = vec![Choice::NONE; full.start.max(1)];
        for again in (1..=rerolls).rev() {
            for kept in self.throws.with(dice - again) {
                best[kept] = Choice::new(means[kept], again, kept).min(best[self.throws.without_lowest(kept)]);
            }
        }

        let mut kept_ways = vec![0; full.end];
        for (throw, ways) in full.clone().zip(self.throws.ways(dice, &self.faces)) {
            let stand = Choice::new(u32::from(self.wounds[throw - full.start]) * scale, 0, throw);
            let choice = stand.min(best[self.throws.without_lowest(throw)]);
            kept_ways[choice.kept()] += u64::from(ways) * unthrown[choice.again()];
        }
        let faces: ArrayVec<u64, { MOST + 1 }> = self.faces.iter().map(|&faces| faces.into()).collect();
        self.throws.complete(dice, &faces, &mut kept_ways);

        let mut ways = Ways::default();
        for (&throw_ways, &wounds) in kept_ways[full].iter().zip(self.wounds) {
            ways[usize::from(wounds)] += throw_ways;
        }
        ways
    }
}

/// A way to re-roll, packed so that the least is the best: the fewest mean wounds, then the fewest dice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice(u64);

impl Choice {
    const NONE: Choice = Choice(u64::MAX);

    fn new(mean: u32, again: usize, kept: usize) -> Choice {
        Choice(u64::from(mean) << 32 | (again as u64) << 16 | kept as u64)
    }

    fn again(self) -> usize {
        usize::from((self.0 >> 16) as u16)
    }

    fn kept(self) -> usize {
        usize::from(self.0 as u16)
    }
}

fn different(scores: &[u8]) -> impl Iterator<Item = u8> {
    scores.chunk_by(|a, b| a == b).map(|alike| alike[0])
}

/// The engine's own count of wounds for each throw of armour. It depends only on which of the scores are equal.
fn wounds_by_throw(scores: &[u8]) -> &'static [u8] {
    static TABLES: [OnceLock<Box<[u8]>>; 1 << MOST] = [const { OnceLock::new() }; 1 << MOST];
    let pattern = scores.chunk_by(|a, b| a == b).fold(0, |pattern, alike| (pattern << 1 | 1) << (alike.len() - 1));
    TABLES[pattern].get_or_init(|| {
        let groups = scores.chunk_by(|a, b| a == b).zip(2..);
        let attack: Kinds = groups.flat_map(|(alike, score)| alike.iter().map(move |_| score)).collect();
        let throws = Throws::of(different(scores).count() + 1);
        let wounds = |throw| {
            let saves: Kinds = throws.dice(throw).iter().map(|kind| kind + 1).collect();
            strike::wounds(&attack, Die::D12, &saves)
        };
        throws.with(scores.len()).map(wounds).collect()
    })
}
