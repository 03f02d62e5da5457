//! What a battle leaves behind, for the campaign and the invasion to carry on from.

use michaelmas_game::Side;

use crate::state::event::{LeaderExit, UnitExit, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aftermath {
    /// Missing while the battle lasts.
    pub verdict: Option<Verdict>,
    /// B30: which armies broke.
    pub broken: [bool; 2],
    /// B30: each side's bases that were destroyed or have left the table, those who escaped apart.
    pub bases_lost: [u16; 2],
    pub starting_bases: [u16; 2],
    /// One for each unit of the set-up.
    pub units: Vec<UnitAftermath>,
    /// One for each leader of the set-up: `None` if he is still on the table.
    pub leaders: Vec<Option<LeaderExit>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitAftermath {
    pub side: Side,
    /// The bases that it has, or had as it left the table.
    pub bases_left: u8,
    /// The bases that wounds removed.
    pub bases_lost: u8,
    /// Whether it bears a spare wound.
    pub wounded: bool,
    /// Two for each base lost and one for a spare wound, less any that it started with.
    pub wounds_lost: u8,
    /// `None` if it is still on the table.
    pub exit: Option<UnitExit>,
}

impl Aftermath {
    pub fn winner(&self) -> Option<Side> {
        self.verdict?.winner
    }
}
