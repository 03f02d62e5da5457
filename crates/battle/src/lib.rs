//! The battle game: two sides of based miniatures on a table with no grid.

pub mod combat;
pub mod content;
mod game;
pub mod geometry;
pub mod invasion;
pub mod odds;
mod rules;
mod saved;
pub mod show;
pub mod state;
pub mod umpire;
mod words;

pub use combat::FightPlan;
pub use rules::refusal::{Bar, Obstacle};
pub use rules::{ChargePlan, Gait, ShotPlan, faces_reaching};
pub use saved::SavedBattle;
pub use show::view::BattleView;
pub use state::battle::Battle;
pub use state::pending::Question;
