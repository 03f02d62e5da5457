//! The battle game: two sides of based miniatures on a table with no grid.

pub mod aftermath;
pub mod content;
pub mod event;
pub mod field;
pub mod formation;
pub mod geometry;
pub mod ground;
pub mod ids;
pub mod morale;
pub mod odds;
pub mod order;
pub mod profile;
pub mod query;
pub mod rules;
pub mod scene;
pub mod setup;
pub mod strength;
pub mod strike;
pub mod umpire;
