//! The battle game's files: army lists, rosters, rules and scenarios.

mod army;
mod army_file;
mod muster;
mod reading;
mod roster;
mod roster_csv;
mod roster_file;
mod sheet;
#[cfg(test)]
mod tests;

pub use army::{ArmyList, LeaderType, Spread, UnitType};
pub use army_file::ArmyFile;
pub use muster::{LARGEST_FORCE, SMALLEST_FORCE};
pub use roster::{Roster, RosterDraft, RosterLeader, RosterLine, RosterUnit};
pub use roster_file::RosterFile;
pub use sheet::{BrokenLimit, RosterSheet, SheetLeader, SheetUnit};

/// B2
const MOST_BASES: u8 = 8;
/// The most units that one side may field.
const MOST_UNITS: usize = 16;
/// The most leaders that one side may field.
const MOST_LEADERS: usize = 6;
