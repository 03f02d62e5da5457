use std::fmt;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Die, MOST_DICE, Scores};

/// The generator that bots and table-makers use. It never throws a game's dice.
pub type BotRng = rand_xoshiro::Xoshiro256PlusPlus;

/// The result of a draw: different places in a set, in the order drawn.
pub type Picks = Vec<u16>;

/// The secret from which all of a game's chance follows. Throw `n` depends on the seed and `n` alone.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Seed(
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    [u8; 32],
);

/// A hash that binds a server to its seed without showing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Commitment(
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    [u8; 32],
);

impl Seed {
    pub const fn from_bytes(bytes: [u8; 32]) -> Seed {
        Seed(bytes)
    }

    /// The seed that `--seed N` stands for.
    pub fn from_number(number: u64) -> Seed {
        Seed([0; 32]).derive("number", &number.to_le_bytes())
    }

    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }

    /// The seed after a player has added randomness of their own.
    #[must_use]
    pub fn stirred(&self, randomness: &[u8]) -> Seed {
        self.derive("stir", randomness)
    }

    /// The key from which bots' generators are made. It gives away nothing of the dice.
    pub fn bots_key(&self) -> u64 {
        self.derive("bots", &[]).first_word()
    }

    /// The key from which a table's ground is generated. It gives away nothing of the dice.
    pub fn layout_key(&self) -> u64 {
        self.derive("layout", &[]).first_word()
    }

    /// Chance number `n` of the game, as a throw of `count` dice.
    pub fn throw(&self, n: u64, die: Die, count: u8) -> Scores {
        let mut stream = self.stream(n);
        (0..usize::from(count).min(MOST_DICE)).map(|_| below(&mut stream, die.sides().into()) as u8 + 1).collect()
    }

    /// Chance number `n` of the game, as a draw of `count` out of `among`, without putting any back.
    pub fn draw(&self, n: u64, among: u16, count: u16) -> Picks {
        let mut stream = self.stream(n);
        let mut bag: Picks = (0..among).collect();
        let count = count.min(among);
        for place in 0..count {
            let other = usize::from(place) + below(&mut stream, u32::from(among - place)) as usize;
            bag.swap(place.into(), other);
        }
        bag.truncate(count.into());
        bag
    }

    fn stream(&self, n: u64) -> ChaCha8Rng {
        let mut stream = ChaCha8Rng::from_seed(self.0);
        stream.set_stream(n);
        stream
    }

    fn derive(&self, purpose: &str, input: &[u8]) -> Seed {
        Seed(Sha256::new().chain_update(self.0).chain_update(purpose).chain_update(input).finalize().into())
    }

    fn first_word(&self) -> u64 {
        self.0[..8].iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
    }
}

/// Written out, not left to `rand`, because saved games are checked against it and `rand` may change its method.
fn below(stream: &mut ChaCha8Rng, bound: u32) -> u32 {
    let fair = u32::MAX - u32::MAX % bound;
    loop {
        let word = stream.next_u32();
        if word < fair {
            return word % bound;
        }
    }
}

/// Keeps the secret out of logs.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_throw_follows_from_the_seed_and_its_number() {
        let seed = Seed::from_number(1);
        assert_eq!(seed.throw(7, Die::D12, 16), seed.throw(7, Die::D12, 16));
        assert_ne!(seed.throw(7, Die::D12, 16), seed.throw(8, Die::D12, 16));
        assert_ne!(seed.throw(7, Die::D12, 16), Seed::from_number(2).throw(7, Die::D12, 16));
        assert_ne!(seed.throw(7, Die::D12, 16), seed.stirred(b"x").throw(7, Die::D12, 16));
    }

    #[test]
    fn every_face_comes_up_about_equally_often() {
        for die in Die::ALL {
            let mut seen = vec![0.0; die.sides().into()];
            for score in (0..3000).flat_map(|n| Seed::from_number(5).throw(n, die, 16)) {
                seen[usize::from(score) - 1] += 1.0;
            }
            let expected = 48_000.0 / f64::from(die.sides());
            let chi_squared: f64 = seen.iter().map(|count| (count - expected) * (count - expected) / expected).sum();
            assert!(chi_squared < 32.0, "{die}: {seen:?}");
        }
    }

    #[test]
    fn a_draw_takes_nothing_twice() {
        let mut picks = Seed::from_number(3).draw(0, 9, 12);
        picks.sort_unstable();
        assert_eq!(picks, (0..9).collect::<Picks>());
    }
}
