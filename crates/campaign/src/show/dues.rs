//! What an army will owe, month by month.

use schemars::JsonSchema;
use serde::Serialize;

use crate::pay::{self, Dues};
use crate::{Army, Board, Marks, Month, Season, words};

/// What an army owes at the end of a month in which it has no success, or none beyond what it has had.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneDues {
    pub month: Month,
    pub stays: Dues,
    pub disbands: Dues,
    /// What it owes, staying or disbanding, if it has a success in that month.
    pub with_success: Marks,
    /// The whole of `stays`. Null if it cannot stay beyond that month.
    pub if_stays: Option<Marks>,
    /// The whole of `disbands`. Null if it cannot disband in that month.
    pub if_disbands: Option<Marks>,
    /// What it owes if it is given no order. Null if it will have gone by then.
    pub owes: Option<Marks>,
    /// All this in a sentence.
    pub text: String,
}

/// C5, C28
pub(crate) fn may_disband(board: &Board, army: &Army, month: Month) -> bool {
    match month {
        Month::November => true,
        Month::April => army.wintering,
        Month::December | Month::January | Month::February => false,
        Month::March => board.date.year < board.setup.years,
        _ => army.abroad.is_none(),
    }
}

/// C12: what an army in winter quarters is paid as the next April begins, if the game has one.
pub(crate) fn april_pay(board: &Board, army: &Army) -> Option<Marks> {
    let is_kept = army.wintering && board.date.month != Month::April && board.date.year < board.setup.years;
    is_kept.then(|| pay::dues(army.troops.rate(), Month::April, false, false).total())
}

/// This month and each later one in which the army may stand. `is_overdrawn` if debt disbands it this month (C16).
pub(crate) fn by_month(board: &Board, army: &Army, is_overdrawn: bool) -> Vec<SceneDues> {
    let now = board.date.month;
    let winters = army.wintering && now != Month::April;
    let may_winter = board.setup.winter_quarters && army.abroad.is_none() && !army.reserve;
    let last = match (winters, may_winter) {
        (true, _) => Month::March,
        (false, true) => Month::December,
        (false, false) => Month::November,
    };
    let of_month = |month: Month| {
        let [stays, disbands] = [false, true].map(|disbands| {
            if month == now { army.dues(month, disbands) } else { army.dues_later(month, false, disbands) }
        });
        let is_ruined = is_overdrawn && month == now;
        let may_stay = !is_ruined && (month != Month::November || may_winter);
        let owes = match month {
            _ if is_overdrawn => is_ruined.then_some(disbands),
            Month::November if !winters => Some(disbands),
            _ if month.season() == Season::Winter && !winters => None,
            _ => Some(stays),
        };
        let mut dues = SceneDues {
            month,
            stays,
            disbands,
            with_success: if month == Month::December { stays.total() } else { Marks::ZERO },
            if_stays: may_stay.then(|| stays.total()),
            if_disbands: (is_ruined || may_disband(board, army, month)).then(|| disbands.total()),
            owes: owes.map(Dues::total),
            text: String::new(),
        };
        dues.text = words::dues::month(&dues);
        dues
    };
    now.through(last.max(now)).map(of_month).collect()
}
