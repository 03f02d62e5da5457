//! The reader of maps and campaign scenarios.

mod borders;
mod deck;
mod describe;
mod houses;
mod layers;
mod map_file;
mod map_reader;
mod names;
mod part;
mod scenario;
mod scenario_file;
#[cfg(test)]
pub(crate) mod tests;

pub use map_file::MapFile;
pub use scenario::CampaignScenario;
pub use scenario_file::CampaignFile;
