//! The sums of fighting, which need no table: the game, the odds and the umpire share them.

pub mod aftermath;
pub mod morale;
pub mod strength;
pub mod strike;
