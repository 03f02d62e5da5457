//! The battle game's files: army lists, rosters and scenarios, and how they become a set-up.

mod army;
mod army_file;
pub(crate) mod enlist;
pub mod field;
mod landscape;
pub(crate) mod line;
mod muster;
mod numbers;
mod options;
mod reserves;
mod roster;
mod roster_csv;
mod roster_file;
pub(crate) mod scenario;
mod setup_check;
mod sheet;
#[cfg(test)]
pub(crate) mod tests;

pub use army::{ArmyList, LeaderType, Spread, UnitType};
pub use army_file::ArmyFile;
pub use landscape::Landscape;
pub use line::Line;
pub use muster::{LARGEST_FORCE, SMALLEST_FORCE};
pub use options::Options;
pub use roster::{Roster, RosterDraft, RosterLeader, RosterLine, RosterUnit};
pub use roster_file::RosterFile;
pub use scenario::{BattleScenario, ScenarioFile};
pub use setup_check::{SetupFault, Subject};
pub use sheet::{BrokenLimit, RosterSheet, SheetLeader, SheetUnit};
