//! The battle game: two sides of based miniatures on a table with no grid.

pub mod aftermath;
mod bar;
mod battle;
pub mod board;
pub mod content;
pub mod event;
pub mod field;
pub mod formation;
pub mod geometry;
pub mod ground;
pub mod ids;
pub mod invasion;
pub mod morale;
pub mod odds;
pub mod order;
pub mod profile;
pub mod query;
mod rulebook;
pub mod rules;
mod saved;
pub mod scene;
pub mod setup;
mod step;
pub mod strength;
pub mod strike;
pub mod umpire;
mod view;
mod words;

pub use bar::{Bar, Obstacle};
pub use battle::Battle;
pub use rulebook::{ChargePlan, FightPlan, Gait, ShotPlan, faces_reaching};
pub use saved::SavedBattle;
pub use step::Question;
pub use view::BattleView;
