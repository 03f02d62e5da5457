//! C14, C16, C20: income, debt, and the price of demoralisation.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, Purchase, checks};
use crate::{Board, CampaignEvent as Event, FortressId, Marks, Order, rolls};

/// C16: a house that owes more must disband its armies.
pub fn debt_limit(board: &Board, house: Side) -> Marks {
    board.revenue(house).income.percent(board.rules().money.debt_limit_percent)
}

/// C16: the fortress that the house would give up.
pub(crate) fn check_forfeit(board: &Board, house: Side) -> Result<FortressId, Bar> {
    if board[house].debt == Marks::ZERO {
        return Err(Bar::NoDebt);
    } else if board[house].has_forfeited {
        return Err(Bar::HasForfeited);
    }
    match board.fiefs(house).max_by_key(|&fief| (board.map()[fief].revenue.income, board.map()[fief].kind)) {
        Some(richest) if board.fiefs(house).nth(1).is_some() => Ok(richest),
        _ => Err(Bar::LastFortress),
    }
}

pub(super) fn check_hearten(board: &Board, house: Side) -> Result<(), Bar> {
    if !board[house].demoralised {
        return Err(Bar::NotDemoralised);
    }
    checks::afford(board, house, board.rules().war.heartening, Purchase::Heartening)
}

/// C16: what January would add to the debt.
pub fn interest(board: &Board, house: Side) -> Marks {
    board[house].debt.percent(board.rules().money.interest_percent)
}

pub(super) fn offers(board: &Board, house: Side, orders: &mut Vec<Order>) {
    orders.extend(board[house].demoralised.then_some(Order::Hearten));
    orders.extend((board[house].debt > Marks::ZERO).then_some(Order::Forfeit));
}

impl Play<'_> {
    pub(super) fn forfeit(&mut self, house: Side) {
        let Ok(fortress) = check_forfeit(self, house) else { return };
        self.emit(Event::FortressForfeited { house, fortress, debt: self.game.board[house].debt });
        self.then([Pending::Review]);
    }

    /// C14, C16: January. The debt grows before the income repays it.
    pub(super) fn assess_houses(&mut self) {
        let (board, rules) = (&self.game.board, self.rules());
        let assess = |house: Side| Event::HouseAssessed {
            house,
            interest: interest(board, house),
            revenue: board.revenue(house),
            knights: rolls::percent_of(board[house].fallen_knights, rules.muster.knights_return_percent),
        };
        for event in self.playing().map(assess).collect::<Vec<_>>() {
            self.emit(event);
        }
    }
}
