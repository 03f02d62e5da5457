//! The dice of one imagined future.
//!
//! A throw follows from what it is for, not from how many came before it. So when two orders are tried in the same
//! future, each unit and army meets the same luck after both, and what differs is the worth of the orders.

use michaelmas_dice::{BotRng, Die, Scores};
use michaelmas_game::{Awaiting, Chance, Game};
use rand::SeedableRng;
use rand::seq::index;

/// The golden ratio's share of all 64-bit numbers.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

pub(crate) struct Future {
    seed: u64,
    pair: u32,
    /// Every second future has the luck of the one before it turned upside down.
    is_mirrored: bool,
    /// How often each kind of throw has been made, by a hash of the kind.
    thrown: [u8; 256],
}

impl Future {
    pub(crate) fn new(seed: u64, number: u32) -> Future {
        Future {
            seed: mix(seed, (number / 2).into()),
            pair: number / 2,
            is_mirrored: number % 2 == 1,
            thrown: [0; 256],
        }
    }

    /// Which pair of mirrored futures it is in.
    pub(super) fn pair(&self) -> u32 {
        self.pair
    }

    /// A generator for whatever else is left to chance in this future, such as the others' secrets.
    pub(crate) fn rng(&self) -> BotRng {
        BotRng::seed_from_u64(mix(self.seed, self.is_mirrored.into()))
    }

    /// Makes the throw or draw that is `awaited`. `occasion` tells the moment, and whom it concerns.
    pub(crate) fn settle<G: Game>(
        &mut self,
        game: &mut G,
        awaited: Awaiting,
        occasion: u64,
        events: &mut Vec<G::Event>,
    ) {
        match awaited {
            Awaiting::Throw { side, die, count, purpose } => {
                let (kind, times) = self.count(mix(occasion, side.0.into()), purpose.into());
                let scores: Scores = (0..count).map(|place| self.score(mix(kind, place.into()), times, die)).collect();
                game.settle(Chance::Throw(&scores), events);
            }
            Awaiting::Draw { among, count, purpose, .. } => {
                let (kind, times) = self.count(occasion, purpose.into());
                let drawn = index::sample(&mut BotRng::seed_from_u64(mix(kind, times)), among.into(), count.into());
                let picks: Vec<_> = drawn.iter().map(|pick| pick as u16).collect();
                game.settle(Chance::Draw(&picks), events);
            }
            Awaiting::Decision { .. } | Awaiting::Over => {}
        }
    }

    /// A number for this kind of throw in this future, and how many of the kind there have been.
    fn count(&mut self, occasion: u64, purpose: &str) -> (u64, u64) {
        let kind = mix(occasion, purpose.bytes().fold(0, |word: u64, byte| word.rotate_left(7) ^ u64::from(byte)));
        let times = &mut self.thrown[usize::from(kind as u8)];
        *times = times.wrapping_add(1);
        (mix(self.seed, kind), (*times).into())
    }

    /// Each score is fair by itself, but those of one kind step round the die by the golden ratio, so that luck evens
    /// out within a future. A high score on one die would have been high on any other.
    fn score(&self, kind: u64, times: u64, die: Die) -> u8 {
        let luck = (mix(kind, 0).wrapping_add(times.wrapping_mul(GOLDEN)) >> 32) as u32;
        let luck = if self.is_mirrored { !luck } else { luck };
        ((u64::from(luck) * u64::from(die.sides())) >> 32) as u8 + 1
    }
}

/// One well-stirred number out of two.
pub(super) fn mix(one: u64, other: u64) -> u64 {
    let product = u128::from(one ^ GOLDEN) * u128::from(other ^ 0xd1b5_4a32_d192_ed03);
    (product >> 64) as u64 ^ product as u64
}
