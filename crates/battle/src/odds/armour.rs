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
    last_dice: &'static [LastDie],
    /// Kept only for the scores that are met in play: all of them would take many megabytes.
    means: OnceLock<Vec<u32>>,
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
            last_dice: last_dice(scores),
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
        let means = self.means.get_or_init(|| self.work_out_means());
        let as_thrown = u32::from(strike::wounds(&self.scores, Die::D12, saves)) * self.scale();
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

    /// How many faces are of each kind or higher.
    fn at_least(&self) -> [u32; KINDS] {
        let mut at_least = [0; KINDS];
        (0..self.faces.len()).rev().for_each(|kind| at_least[kind] = at_least[kind + 1] + self.faces[kind]);
        at_least
    }

    /// The mean wounds on keeping fewer dice than all and throwing the rest, times [`Defence::scale`].
    fn work_out_means(&self) -> Vec<u32> {
        let Some(kept) = self.scores.len().checked_sub(1) else { return Vec::new() };
        let (at_least, a_face) = (self.at_least(), self.scale() / self.sides);
        let mean = |it: &LastDie| (u32::from(it.wounds) * self.sides - at_least[small(it.saves_from)]) * a_face;
        let mut means = Vec::with_capacity(self.throws.with(kept).end);
        means.resize(self.throws.with(kept).start, 0);
        means.extend(self.last_dice.iter().map(mean));
        self.throws.average(kept, &self.faces, &mut means);
        means
    }

    /// A throw is taken as its lowest die and the others, since all that matters of the lowest is whether it saves.
    fn count(&self, rerolls: usize) -> Ways {
        let (dice, scale, at_least) = (self.scores.len(), self.scale(), self.at_least());
        let Some(others) = dice.checked_sub(1).map(|others| self.throws.with(others)) else {
            return std::array::from_fn(|wounds| (wounds == 0).into());
        };
        let in_one_order = self.throws.in_one_order(others.end, &self.faces);
        let throws = self.last_dice.iter().zip(&in_one_order[others.clone()]);
        let throws = throws.map(|(last, &ways)| (last, last.ways(&at_least).map(|of_last| u64::from(of_last * ways))));
        // Dice that are not thrown again still count toward the common total.
        let unthrown: [u64; KINDS] = std::array::from_fn(|again| (scale / self.sides.pow(again as u32)).into());
        let mut ways = [0; KINDS];
        if rerolls == 0 {
            throws.for_each(|(last, of_last)| last.add(of_last.map(|it| it * unthrown[0]), &mut ways));
            return std::array::from_fn(|wounds| ways[wounds]);
        }

        // For each set of dice that he may keep, the best of keeping it and of keeping only its higher dice.
        let (means, mut best) = (self.work_out_means(), vec![Choice::NONE; others.start.max(1)]);
        let best_of = |kept: usize, again, best: &[Choice]| {
            Choice::new(means[kept], again, kept).min(best[self.throws.without_lowest(kept)])
        };
        for again in (2..=rerolls).rev() {
            self.throws.with(dice - again).for_each(|kept| best[kept] = best_of(kept, again, &best));
        }

        let mut kept_ways = vec![0; others.end];
        for (kept, (last, [useless, saving])) in others.clone().zip(throws) {
            // He loses nothing by throwing a useless die again.
            let (choice, saved) = (best_of(kept, 1, &best), last.wounds.saturating_sub(1));
            let standing = saving * u64::from(Choice::new(u32::from(saved) * scale, 0, 0) < choice);
            ways[small(saved)] += standing * unthrown[0];
            kept_ways[choice.kept()] += (useless + saving - standing) * unthrown[choice.again() % KINDS];
        }
        let faces: ArrayVec<u64, { MOST + 1 }> = self.faces.iter().map(|&faces| faces.into()).collect();
        self.throws.complete(dice - 1, &faces, &mut kept_ways);
        for (&kept_ways, last) in kept_ways[others].iter().zip(self.last_dice) {
            let saving = at_least[small(last.saves_from)];
            last.add([self.sides - saving, saving].map(|faces| kept_ways * u64::from(faces)), &mut ways);
        }
        std::array::from_fn(|wounds| ways[wounds])
    }
}

/// More than there are kinds of face, or wounds.
const KINDS: usize = MOST + 2;

/// A place in a table of [`KINDS`] that needs no check. These loops are most of the work of a first call.
fn small(number: u8) -> usize {
    usize::from(number) % KINDS
}

/// What hangs on one die once the others have fallen. The pairing is the best there is, so it saves one wound at most.
#[derive(Clone, Copy)]
struct LastDie {
    /// If it stops nothing.
    wounds: u8,
    /// The lowest kind of face that saves one.
    saves_from: u8,
    /// As the lowest die of the throw: the highest kind that it can be, and the orders in which the whole throw can
    /// fall if it is lower than that, and if it is not.
    highest: u8,
    orders: [u16; 2],
}

impl LastDie {
    /// As the lowest die: the ways in which it is useless and in which it saves, times the orders of the whole throw.
    fn ways(&self, at_least: &[u32; KINDS]) -> [u32; 2] {
        let (highest, saves_from) = (at_least[small(self.highest)], at_least[small(self.saves_from)]);
        let alike = (highest - at_least[small(self.highest + 1)]) * u32::from(self.orders[1]);
        let lower = |from: u32| from.saturating_sub(highest) * u32::from(self.orders[0]);
        let saving = lower(saves_from) + alike * u32::from(self.saves_from <= self.highest);
        [lower(at_least[0]) + alike - saving, saving]
    }

    fn add(&self, [useless, saving]: [u64; 2], ways: &mut [u64; KINDS]) {
        ways[small(self.wounds)] += useless;
        ways[small(self.wounds.saturating_sub(1))] += saving;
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

/// By the engine's own count of wounds, for each throw of all the dice but one. It depends only on which of the scores
/// are equal.
fn last_dice(scores: &[u8]) -> &'static [LastDie] {
    static TABLES: [OnceLock<Box<[LastDie]>>; 1 << MOST] = [const { OnceLock::new() }; 1 << MOST];
    let pattern = scores.chunk_by(|a, b| a == b).fold(0, |pattern, alike| (pattern << 1 | 1) << (alike.len() - 1));
    TABLES[pattern].get_or_init(|| {
        let groups = scores.chunk_by(|a, b| a == b).zip(2..);
        let attack: Kinds = groups.flat_map(|(alike, score)| alike.iter().map(move |_| score)).collect();
        let kinds = different(scores).count() + 1;
        let throws = Throws::of(kinds);
        let last_die = |others| {
            let wounds = |last: u8| {
                let saves: Kinds = throws.dice(others).iter().chain([&last]).map(|kind| kind + 1).collect();
                strike::wounds(&attack, Die::D12, &saves)
            };
            let (worst, faces) = (wounds(0), &[1, 2, 3, 4, 5, 6][..kinds - 1]);
            let saves_from = 1 + faces.partition_point(|&kind| wounds(kind) == worst) as u8;
            let highest = throws.dice(others).first().copied().unwrap_or(kinds as u8 - 1);
            LastDie {
                wounds: worst,
                saves_from,
                highest,
                orders: [0, highest].map(|kind| throws.orders_with(others, kind)),
            }
        };
        scores.len().checked_sub(1).map_or(0..0, |others| throws.with(others)).map(last_die).collect()
    })
}
