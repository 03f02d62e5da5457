//! What the page, the terminal and the bots are shown: data only.

pub mod dangers;
pub mod lots;
pub mod query;
pub mod scene;
pub(crate) mod view;
