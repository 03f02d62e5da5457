//! The battle game: two sides of based miniatures on a table with no grid.

pub mod content;
pub mod morale;
pub mod odds;
pub mod profile;
pub mod strength;
pub mod strike;
