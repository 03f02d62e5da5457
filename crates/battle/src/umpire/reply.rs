//! What the umpire tells the players.

use michaelmas_dice::Die;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::UmpireSheet;
use crate::combat::ThrowPurpose;
use crate::combat::strength::Split;
use crate::combat::strike::{PairedScore, Strike};
use crate::geometry::Inches;
use crate::odds::{FightOdds, ShotOdds, SplitOdds};
use crate::state::event::StrikeDice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct UmpireReply {
    /// Missing once the exchange is over.
    pub awaiting: Option<UmpireAwaiting>,
    /// The odds of a fight before any die is rolled, with both strengths line by line.
    pub fight: Option<FightOdds>,
    /// The odds of a shot or a pursuit.
    pub shot: Option<ShotOdds>,
    /// The strikes that have begun, in order.
    pub strikes: Vec<UmpireStrike>,
    pub log: Vec<UmpireLine>,
    /// As the exchange has left it so far. Keep it only when nothing more is awaited.
    pub sheet: UmpireSheet,
    /// B30: whether each army has broken.
    pub broken: [bool; 2],
    pub armies: [UmpireArmy; 2],
}

/// B30: how near an army is to breaking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct UmpireArmy {
    pub starting_bases: u16,
    /// Those that are destroyed or have left the table, unless by escaping.
    pub bases_lost: u16,
    /// The loss in bases at which it breaks.
    pub breaks_at: u16,
}

impl UmpireArmy {
    pub fn is_broken(self) -> bool {
        self.bases_lost >= self.breaks_at
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct UmpireAwaiting {
    /// The side that rolls or decides.
    pub side: u8,
    /// What is asked, in a sentence.
    pub prompt: String,
    pub question: UmpireQuestion,
}

/// Each is answered by the answer of the same type; `chase` also by `hold` or `stay`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum UmpireQuestion {
    Roll {
        die: Die,
        count: u8,
        purpose: ThrowPurpose,
    },
    Split {
        count: u8,
        best: Split,
        splits: Vec<SplitOdds>,
    },
    /// Up to `count` of the `scores` may be thrown again.
    Reroll {
        dice: StrikeDice,
        die: Die,
        scores: Vec<u8>,
        count: u8,
        best: Vec<u8>,
    },
    Chase {
        unit: u8,
    },
    /// B14: the unit has failed to hold back or to rally. Any of `leaders` who is near enough may have it roll again.
    Inspire {
        unit: u8,
        leaders: Vec<u8>,
    },
    /// B25: where a flight of `distance` ends.
    Flight {
        unit: u8,
        distance: Inches,
    },
    /// B26: whether a chase of `reach` catches the nearest of `targets`.
    Catch {
        unit: u8,
        reach: Inches,
        targets: Vec<u8>,
    },
    /// B32: which of `units` stand within `range` of a General who is lost, or of a friend that has broken.
    Near {
        units: Vec<u8>,
        range: Inches,
        /// The friend, or else the General.
        friend: Option<u8>,
        leader: Option<u8>,
    },
    /// B32: whether any of `friends` stands within `range` of a unit that has to test its nerve.
    Backed {
        unit: u8,
        friends: Vec<u8>,
        range: Inches,
    },
}

/// One strike, as far as it has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct UmpireStrike {
    pub side: u8,
    /// The striker's place in its side's list on the sheet, and the target's in the other's.
    pub unit: u8,
    pub target: u8,
    pub strike: Strike,
    pub attack: Vec<u8>,
    pub saves: Vec<u8>,
    /// Empty until the strike is done.
    pub pairing: Vec<PairedScore>,
    pub wounds: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct UmpireLine {
    pub text: String,
    pub rule: String,
}
