//! The rules of the battle game, mostly as order lines with table dice.

mod aims;
mod charge;
mod crowds;
mod discipline;
mod fight;
mod flight;
mod forecasts;
mod full_game;
mod leaders;
mod movement;
mod odds;
mod page;
mod random_play;
mod reserves;
mod saving;
mod setups;
mod shooting;
mod strategic;
mod support;
mod umpire;
mod wording;
mod worked_turn;
