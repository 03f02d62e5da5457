//! What a battle is made of, and how events change it. No rule is asked here.

mod apply;
pub(crate) mod audit;
pub(crate) mod battle;
pub mod board;
pub mod combat;
pub mod event;
pub mod formation;
pub mod ground;
pub mod ids;
pub mod numbers;
pub mod order;
pub mod pending;
pub mod profile;
pub mod setup;
