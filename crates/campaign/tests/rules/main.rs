//! The campaign's rules, played out in order lines on a small map.

mod fixture;
mod random_play;
