//! The umpire for a real table. It has no board: the players say who shoots or fights and what applies, and it runs
//! the game's own [procedure](crate::combat), asking them for each die, decision and measurement.
//!
//! It is one pure function. The caller keeps the sheet and the answers so far, and takes a mistake back by dropping
//! the last answer.

mod asking;
mod begin;
mod exchange;
mod fault;
mod open;
mod reply;
mod sheet;
mod shock;
#[cfg(test)]
mod tests;

pub(crate) use asking::Ask;
pub use exchange::{UmpireAnswer, UmpireExchange, UmpireFighter, UmpireFighters, UmpireRequest};
pub(crate) use fault::UmpireFault;
pub(crate) use open::{Entry, OpenExchange};
pub use reply::{UmpireArmy, UmpireAwaiting, UmpireLine, UmpireQuestion, UmpireReply, UmpireStrike};
pub(crate) use sheet::MOST_ROWS;
pub use sheet::{UmpireLeader, UmpireSheet, UmpireSide, UmpireUnit};

use michaelmas_game::Refusal;

use self::open::Stop;
use crate::state::numbers::Rules;
use crate::words;

/// Plays an exchange as far as the answers go, under `rules` unless the sheet has its own.
pub fn umpire(request: &UmpireRequest, rules: &Rules) -> Result<UmpireReply, Refusal> {
    let rules = &request.sheet.rules.as_deref().unwrap_or(rules).for_game(request.sheet.full);
    let mut open = OpenExchange::new(request, rules);
    let ask = match open.play() {
        Ok(()) => None,
        Err(Stop::Asks(ask)) => Some(ask),
        Err(Stop::Fault(fault)) => return Err(words::umpire::refusal(&open, fault)),
    };
    let sheet = open.sheet();
    let armies = sheet.armies(rules);
    Ok(UmpireReply {
        awaiting: ask.map(|ask| UmpireAwaiting {
            side: open.side_asked(ask).0,
            prompt: words::umpire::prompt(&open, ask),
            question: open.question(ask),
        }),
        strikes: open.strikes(),
        log: words::umpire::log(&open),
        fight: open.fight_odds,
        shot: open.shot_odds,
        broken: armies.map(UmpireArmy::is_broken),
        armies,
        sheet,
    })
}
