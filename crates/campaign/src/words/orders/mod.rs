//! Order lines, read and written.

mod parse;
mod verbs;
mod write;

pub(crate) use self::parse::Reader;
pub(crate) use self::verbs::{OWN_QUESTIONS, QUESTIONS, VERBS, is_for_battle};
