//! The rules, a file to a topic. Each holds its questions (on `Board`) and what it does (on `Play`).

mod actions;
mod aim;
mod charge;
mod chase;
mod contact;
mod deployment;
mod discipline;
mod fight;
mod flight;
mod leaders;
pub(crate) mod legal;
mod losses;
mod movement;
mod orders;
pub(crate) mod play;
pub(crate) mod refusal;
mod room;
pub(crate) mod sample;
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
