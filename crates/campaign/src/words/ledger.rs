//! The rows of the account book in words.

use crate::state::ledger::Reason;
use crate::{ArmyId, Board};

pub(crate) fn entry(board: &Board, reason: Reason, army: Option<ArmyId>) -> String {
    let what = match reason {
        Reason::Opening => "Opening treasury",
        Reason::Pay => "Pay",
        Reason::Fee => "Disbanding fee",
        Reason::Winter => "Winter quarters",
        Reason::Spoils => "The fee of a routed army",
        Reason::Interest => "Interest",
        Reason::Income => "Income",
        Reason::Forfeit => "Debt cleared for a fortress",
        Reason::Payment => "Payment between houses",
        Reason::Toll => "Toll",
        Reason::Plunder => "Plunder",
        Reason::Service => "Foreign service",
        Reason::Demoralisation => "Lifting demoralisation",
        Reason::Ransom => "Ransom",
        Reason::Dowry => "Dowry",
        Reason::Church => "The Church",
        Reason::Election => "Gift to an elector",
        Reason::Works => "Works",
        Reason::Bargain => "A bargain",
        Reason::Card => "A card",
        Reason::Sack => "The sack of a seat",
    };
    army.map_or(what.into(), |army| format!("{what}: {}", board.army_name(army)))
}
