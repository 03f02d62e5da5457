//! The rules, a file to a topic. Each holds its checks and the orders that it offers (on `Board`), and what it does
//! (on `Play`).

mod actions;
mod aim;
mod arena;
mod awaiting;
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
pub(crate) mod offers;
mod orders;
mod pinning;
pub(crate) mod play;
mod random;
pub(crate) mod refusal;
mod reserves;
mod room;
mod shock;
mod shooting;
mod strategic;
mod strikes;
mod turn;
mod victory;

pub use charge::{ChargePlan, faces_reaching};
pub(crate) use movement::FAR;
pub use movement::Gait;
pub use shooting::ShotPlan;
