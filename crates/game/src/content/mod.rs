//! Files that people write: their text, their faults, and where one file finds another.

mod fault;
pub mod reading;
mod scenario;
mod source;
mod toml_file;

pub use fault::{Fault, Faults};
pub use scenario::{Choices, Kind, OptionSummary, Scenario, Shelf, SideSummary, Summary};
pub use source::{LARGEST_FILE, Source};
pub use toml::Spanned;
