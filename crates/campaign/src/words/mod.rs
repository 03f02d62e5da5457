//! All the English: order lines, the log, refusals and prompts. It is made from data when somebody reads it.

mod consult;
pub(crate) mod log;
mod names;
pub(crate) mod orders;
pub(crate) mod phrases;
mod prompt;
mod refusals;

pub(crate) use michaelmas_game::wording::sentence;

pub(crate) use self::refusals::refusal;
