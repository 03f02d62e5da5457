//! Why the umpire refuses a request. Units and leaders are given by name.

use michaelmas_dice::Die;
use michaelmas_game::Side;

use super::Ask;
use crate::combat::melee::facts::MeleeFault;
use crate::combat::strength::Split;
use crate::state::event::StrikeDice;

#[derive(Clone, Debug)]
pub(crate) enum UmpireFault {
    Melee(MeleeFault),
    /// A number of the sheet's own rules is out of bounds.
    Rules,
    TooManyRows {
        army: String,
    },
    MoreThanItBeganWith {
        name: String,
        bases: u16,
        starting: u8,
    },
    LeaderWithNobody {
        leader: String,
    },
    TwoLeaders {
        name: String,
    },

    TooManyShaken,
    NoSuchSide(u8),
    NoSuchUnit {
        army: String,
        unit: u8,
    },
    NoSuchLeader {
        army: String,
        leader: u8,
    },
    Gone {
        name: String,
    },
    InReserve {
        name: String,
    },
    LeaderInReserve {
        leader: String,
    },
    LeaderGone {
        leader: String,
    },
    Fleeing {
        name: String,
    },
    NotFleeing {
        name: String,
    },
    WouldStrikeBack {
        name: String,
    },
    InFightTwice {
        name: String,
    },
    PursuingBases {
        name: String,
        bases: u8,
        most: u8,
    },

    Over,
    NotAsked(Ask),
    ScoreCount {
        die: Die,
        count: u8,
        given: usize,
    },
    NoSuchFace {
        die: Die,
        score: u8,
    },
    BadSplit {
        side: Side,
        rerolls: u8,
        split: Split,
    },
    TooManyRerolls {
        dice: StrikeDice,
        most: u8,
        given: usize,
    },
    NotThrown {
        dice: StrikeDice,
        scores: Vec<u8>,
    },
}

impl From<MeleeFault> for UmpireFault {
    fn from(fault: MeleeFault) -> UmpireFault {
        UmpireFault::Melee(fault)
    }
}
