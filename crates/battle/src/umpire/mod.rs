//! The umpire for a real table. It has no board: the players say who shoots or fights and what applies, and it keeps
//! the books by the engine's own rules.
//!
//! It is one pure function. The caller keeps the sheet and the answers so far, and takes a mistake back by dropping
//! the last answer.

mod aftermath;
mod exchange;
mod fight;
mod reply;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

pub use exchange::{UmpireAnswer, UmpireExchange, UmpireFighter, UmpireFighters, UmpireRequest};
pub use reply::{UmpireAwaiting, UmpireLine, UmpireQuestion, UmpireReply, UmpireStrike};
pub use sheet::{UmpireLeader, UmpireSheet, UmpireSide, UmpireUnit};

use michaelmas_game::Refusal;

use crate::state::numbers::Rules;

/// Plays an exchange as far as the answers go.
pub fn umpire(request: &UmpireRequest, rules: &Rules) -> Result<UmpireReply, Refusal> {
    request.sheet.check()?;
    table::Table::new(request, rules).play(&request.exchange)
}
