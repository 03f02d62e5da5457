//! C42 to C45: what an order at court would do, in words.

use michaelmas_game::Side;
use michaelmas_game::wording::{counted, sentence};

use super::{bargain, intrigue};
use crate::Board;
use crate::rules::succession;
use crate::show::forecast::CourtEffect;

/// As `house` is told it.
pub(super) fn effect(board: &Board, house: Side, effect: &CourtEffect) -> String {
    match *effect {
        CourtEffect::Bargain(ref terms) => bargain::consequences(board, house, terms),
        CourtEffect::SiegeEnds(fortress) => format!("The siege of {} ends.", board.map()[fortress].name),
        CourtEffect::Regard(ref changes) => bargain::changes(board, changes),
        CourtEffect::Card(card) => intrigue::does(&board.setup[card]),
        CourtEffect::Takes(fortress) => {
            format!("{} falls at once. That is the besieger's action.", board.map()[fortress].name)
        }
        CourtEffect::Mines { steps, walls } => format!("The siege will have {steps} of {}.", counted(walls, "step")),
        CourtEffect::Kills(lost) => format!("It loses {lost}."),
        CourtEffect::Bans { house, marks } => {
            sentence(format!("{} lose {marks} marks, and are demoralised.", board.house_name(house)))
        }
        CourtEffect::Unsettles(ref alliance) => format!(
            "If he dies, his house's alliance with {} lasts only on {} or more.",
            board.ally_name(alliance),
            succession::lasting(board).needs
        ),
    }
}
