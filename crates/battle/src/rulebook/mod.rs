//! The rules, a file to a topic. Each holds its questions (on `Board`) and what it does (on `Play`).

mod action;
mod aim;
mod charge;
mod chase;
mod contact;
mod deployment;
mod discipline;
mod fight;
mod flight;
mod leaders;
mod losses;
mod movement;
mod room;
mod shooting;
mod strategic;
mod strikes;
mod turn;
mod victory;

pub use charge::{ChargePlan, faces_reaching};
pub use fight::FightPlan;
pub use movement::Gait;
pub use shooting::ShotPlan;
pub(crate) use strikes::places_of;
