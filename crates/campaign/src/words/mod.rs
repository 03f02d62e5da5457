//! All the English: order lines, the log, refusals and prompts. It is made from data when somebody reads it.

pub(crate) mod bargain;
pub(crate) mod character;
pub(crate) mod choices;
pub(crate) mod chronicle;
mod consult;
mod court;
pub(crate) mod dues;
pub(crate) mod forecast;
pub(crate) mod intrigue;
pub(crate) mod ledger;
pub(crate) mod log;
mod names;
pub(crate) mod orders;
pub(crate) mod phrases;
pub(crate) mod plan;
pub(crate) mod prompt;
mod refusals;
pub(crate) mod scene;
pub(crate) mod tasks;
pub(crate) mod war;

pub(crate) use self::refusals::refusal;
