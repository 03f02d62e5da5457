//! The campaign's rules, played out in order lines on a small map.

mod battles;
mod calendar;
mod church;
mod damage;
mod driver;
mod election;
mod fixture;
mod forecast;
mod foretold;
mod marching;
mod marriage;
mod money;
mod muster;
mod pay;
mod questions;
mod random_play;
mod saving;
mod secrets;
mod sieges;
mod tabletop;
mod ventures;
mod victory;
mod words;
