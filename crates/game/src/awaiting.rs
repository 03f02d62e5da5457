use michaelmas_dice::Die;

use crate::{Audience, AwaitedKind, DecidedBy, Purpose, Side};

/// What must happen next for the game to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    Decision {
        side: Side,
        kind: AwaitedKind,
        count: Option<u8>,
    },
    /// One to sixteen dice, owned by `side`.
    Throw {
        side: Side,
        die: Die,
        count: u8,
        purpose: Purpose,
    },
    /// `count` different numbers below `among`. The engine makes draws even when players throw the dice.
    Draw {
        among: u16,
        count: u16,
        purpose: Purpose,
        audience: Audience,
    },
    Over,
}

impl Awaiting {
    /// The side that decides, or that owns the dice.
    pub fn side(self) -> Option<Side> {
        match self {
            Awaiting::Decision { side, .. } | Awaiting::Throw { side, .. } => Some(side),
            Awaiting::Draw { .. } | Awaiting::Over => None,
        }
    }
}

/// How an awaited throw or draw fell. It always fits what was awaited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance<'a> {
    Throw(&'a [u8]),
    Draw(&'a [u16]),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub by: DecidedBy,
    /// Who won and why, in a sentence.
    pub text: String,
}
