//! What armies owe, in words.

use michaelmas_game::wording::listed;

use crate::rules::actions;
use crate::show::dues;
use crate::{Army, Board, Marks, Month, Order, SceneDues, Season};

pub(crate) fn month(dues: &SceneDues) -> String {
    let ways = [(dues.if_stays, "stays"), (dues.if_disbands, "disbands")];
    let ways = ways.into_iter().filter_map(|(owed, way)| Some(format!("{} marks if it {way}", owed?)));
    let is_waived = dues.month.season() != Season::Winter && dues.if_disbands > Some(Marks::ZERO);
    format!("{}: {}{}.", dues.month, listed(ways), if is_waived { "; nothing after a military success" } else { "" })
}

/// What lies before an army this month, as it reads after the army's name.
pub(crate) fn outlook(board: &Board, army: &Army, months: &[SceneDues]) -> String {
    let Some(now) = months.first() else { return String::new() };
    let is_november = now.month == Month::November;
    let may_winter = actions::check_on_board(board, army.house(), &Order::Winter { army: army.id }).is_ok();
    let stays = now.if_stays.filter(|_| !is_november || may_winter || army.wintering);
    let later = later(board, army, now.month);
    match (stays, now.if_disbands) {
        (None, _) if is_november && !army.wintering => {
            format!("disbands as November ends, and owes {}", now.disbands.total())
        }
        (None, _) => format!("must disband for the house's debt, and owes {}", now.disbands.total()),
        (Some(stays), _) if is_november && army.wintering => {
            format!("will winter here, and owes {stays} this month{later}")
        }
        (Some(stays), Some(goes)) => {
            format!(
                "owes {stays} if it {}{later}, {goes} if it disbands",
                if is_november { "winters" } else { "stays" }
            )
        }
        (Some(stays), None) if now.month.season() == Season::Winter => {
            format!("is in winter quarters, and owes {stays} this month{later}")
        }
        (Some(stays), None) => format!("owes {stays} this month{later}"),
    }
}

/// What it is paid after this month if it stays, in brackets.
fn later(board: &Board, army: &Army, month: Month) -> String {
    let rate = army.troops.rate();
    let april = dues::april_pay(board, &Army { wintering: true, ..*army });
    match (month.next(), april) {
        (next, _) if next.season() == Season::Extended => format!(" (and {rate} in {next} unless it wins)"),
        (Month::December, Some(april)) => format!(" (and {rate} in December and {april} in April)"),
        (Month::December, None) => format!(" (and {rate} in December)"),
        _ if month.season() == Season::Campaigning => format!(" (and {rate} a month from September unless it wins)"),
        (_, Some(april)) => format!(" (and {april} as April begins)"),
        (_, None) => String::new(),
    }
}
