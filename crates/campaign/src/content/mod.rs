//! The reader of maps and campaign scenarios.

mod borders;
mod court;
mod deck;
mod describe;
mod houses;
mod layers;
mod map_file;
mod map_reader;
mod names;
mod numbers;
mod part;
mod scenario;
mod scenario_file;
mod setup_check;
#[cfg(test)]
pub(crate) mod tests;

pub use map_file::MapFile;
pub use scenario::CampaignScenario;
pub use scenario_file::CampaignFile;
