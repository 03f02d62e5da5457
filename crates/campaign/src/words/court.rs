//! C42 to C45: what an order at court would do, in words.

use michaelmas_game::Side;
use michaelmas_game::wording::{counted, listed, sentence};

use super::{bargain, character, intrigue};
use crate::rules::plunder::PLUNDERED_PERCENT;
use crate::rules::succession;
use crate::show::forecast::CourtEffect;
use crate::{Board, Marks};

/// As `house` is told it.
pub(super) fn effect(board: &Board, house: Side, effect: &CourtEffect) -> String {
    match *effect {
        CourtEffect::Bargain(ref terms) => bargain::consequences(board, house, terms),
        CourtEffect::SiegeEnds(fortress) => format!("The siege of {} ends.", board.map()[fortress].name),
        CourtEffect::Regard(ref changes) => bargain::changes(board, changes),
        CourtEffect::Leads(person) => character::leads(board, person),
        CourtEffect::Card(card) => intrigue::does(&board.setup[card]),
        CourtEffect::Takes(fortress) => {
            format!("{} falls at once. That is the besieger's action.", board.map()[fortress].name)
        }
        CourtEffect::Gains(fortress) => {
            let place = &board.map()[fortress];
            format!(
                "The {} of {} becomes your fief, and brings {} a year.",
                place.kind.id(),
                place.name,
                place.revenue.told()
            )
        }
        CourtEffect::Revolts(fortress) => {
            let (place, lord) = (&board.map()[fortress], listed(board.holder(fortress).map(|it| board.house_name(it))));
            format!("{} becomes neutral, and {lord} lose {} a year.", place.name, place.revenue.told())
        }
        CourtEffect::Robs(area) => {
            let lost = |lord: Side| {
                let fiefs = board.fiefs(lord).map(|fief| &board.map()[fief]).filter(|fief| fief.area == area);
                let lost: Marks =
                    fiefs.map(|it| it.revenue.income - it.revenue.income.percent(PLUNDERED_PERCENT)).sum();
                format!("{} lose {lost} marks", board.house_name(lord))
            };
            format!("Next January {}.", listed(board.playing().filter(|&it| board.has_fief_in(it, area)).map(lost)))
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
