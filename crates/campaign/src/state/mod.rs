//! What a campaign is made of, and how events change it. No rule is run here.

#[macro_use]
mod settings;

mod apply;
pub(crate) mod attempt;
pub(crate) mod audit;
pub(crate) mod bargain;
pub(crate) mod board;
pub(crate) mod calendar;
pub(crate) mod campaign;
pub(crate) mod character;
pub(crate) mod drawing;
pub(crate) mod event;
pub(crate) mod fraction;
pub(crate) mod ids;
pub(crate) mod intrigue;
pub(crate) mod ledger;
pub(crate) mod map;
pub(crate) mod marks;
pub(crate) mod numbers;
pub(crate) mod order;
pub mod pay;
pub(crate) mod pending;
pub(crate) mod regard;
pub(crate) mod setup;
pub(crate) mod standing;
pub(crate) mod troops;
