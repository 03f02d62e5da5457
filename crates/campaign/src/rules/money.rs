//! C14, C16, C20: income, debt, and the price of demoralisation.

use michaelmas_game::{Refusal, Side, refuse};

use super::{Pending, Play};
use crate::{Board, CampaignEvent as Event, FortressId, Marks, rolls};

impl Board {
    /// C16: a house that owes more must disband its armies.
    pub fn debt_limit(&self, house: Side) -> Marks {
        self.revenue(house).income.percent(self.rules().money.debt_limit_percent)
    }

    /// C16: the fortress that the house would give up.
    pub(crate) fn check_forfeit(&self, house: Side) -> Result<FortressId, Refusal> {
        if self[house].debt == Marks::ZERO {
            refuse!("C16", "you have no debt to clear");
        } else if self[house].has_forfeited {
            refuse!("C16", "a house may give up a fortress for its debt only once in a game");
        }
        match self.fiefs(house).max_by_key(|&fief| (self.map()[fief].revenue.income, self.map()[fief].kind)) {
            Some(richest) if self.fiefs(house).nth(1).is_some() => Ok(richest),
            _ => refuse!("C16", "a house cannot give up its last fortress"),
        }
    }

    pub(super) fn check_hearten(&self, house: Side) -> Result<(), Refusal> {
        if !self[house].demoralised {
            refuse!("C20", "your house is not demoralised");
        }
        self.afford(house, self.rules().war.heartening, "lifting demoralisation")
    }
}

impl Play<'_> {
    pub(super) fn forfeit(&mut self, house: Side) {
        let Ok(fortress) = self.check_forfeit(house) else { return };
        self.emit(Event::FortressForfeited { house, fortress, debt: self.game.board[house].debt });
        self.then([Pending::Review]);
    }

    /// C14, C16: January. The debt grows before the income repays it.
    pub(super) fn assess_houses(&mut self) {
        let (board, rules) = (&self.game.board, self.rules());
        let assess = |house: Side| Event::HouseAssessed {
            house,
            interest: board[house].debt.percent(rules.money.interest_percent),
            revenue: board.revenue(house),
            knights: rolls::percent_of(board[house].fallen_knights, rules.muster.knights_return_percent),
        };
        for event in self.playing().map(assess).collect::<Vec<_>>() {
            self.emit(event);
        }
    }
}
