//! Everything that the battle says or is told, in words. Nothing here runs unless a person or a page asks.

mod aims;
mod choices;
mod consult;
mod flaws;
mod log;
mod log_combat;
mod moves;
mod names;
mod odds;
mod orders;
mod prompt;
mod refusals;
mod reserves;
mod shock;
mod typed;
pub(crate) mod umpire;

pub(crate) use aims::verdict;
pub(crate) use choices::{Label, action_label, describe, join_label};
pub(crate) use consult::{QUESTIONS, consult};
pub(crate) use flaws::flaw;
pub(crate) use log::tell;
pub(crate) use log_combat::strength_label;
pub(crate) use orders::{VERBS, parse, write};
pub(crate) use prompt::prompt;
pub(crate) use refusals::{explain, onlooker, refusal};
pub(crate) use reserves::{reserve, reserve_in_brief};
pub(crate) use shock::{flank_warning, nerve_warning, pin_warning};

pub(crate) use michaelmas_game::wording::sentence;
