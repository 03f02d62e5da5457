//! All the English: order lines, the log, refusals and prompts. It is made from data when somebody reads it.

mod consult;
mod log;
pub(crate) mod orders;
mod prompt;

pub(crate) use self::log::sentence;
