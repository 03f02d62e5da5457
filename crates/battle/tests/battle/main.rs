//! The rules of the battle game, mostly as order lines with table dice.

mod aims;
mod charge;
mod crowds;
mod discipline;
mod fight;
mod flight;
mod forecasts;
mod leaders;
mod movement;
mod odds;
mod page;
mod pikes;
mod pinning;
mod random_play;
mod reserves;
mod saving;
mod setups;
mod shock;
mod shooting;
mod strategic;
mod support;
mod umpire;
mod wording;
mod worked_turn;
