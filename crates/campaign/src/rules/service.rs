//! C28: hiring an army out over the Alps or the Oder.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, Roll, checks};
use crate::{Army, ArmyId, Board, CampaignEvent as Event, ExitId, Month, Order, Troops, rolls};

pub(super) fn check_service(board: &Board, house: Side, army: ArmyId, exit: ExitId) -> Result<(), Bar> {
    let army = checks::ready(board, house, army)?;
    if board.map()[exit].area != army.area {
        return Err(Bar::ExitElsewhere(exit));
    }
    check_hire(board, house, army.troops, board.date.month)
}

/// Whether these troops would be hired, if they stood at a way out in this month.
pub fn check_hire(board: &Board, house: Side, troops: Troops, month: Month) -> Result<(), Bar> {
    let rules = &board.rules().service;
    if month > rules.leaves_by {
        Err(Bar::TooLateToServe)
    } else if board[house].has_served {
        Err(Bar::HasServed)
    } else if troops.rate() > rules.most_rate {
        Err(Bar::TooDearToHire { rate: troops.rate() })
    } else {
        Ok(())
    }
}

pub(super) fn offers(board: &Board, army: &Army, orders: &mut Vec<Order>) {
    let exits = ExitId::all(board.map().exits.len()).filter(|&exit| board.map()[exit].area == army.area);
    orders.extend(exits.map(|exit| Order::Serve { army: army.id, exit }));
}

impl Play<'_> {
    pub(super) fn go_abroad(&mut self, army: ArmyId, exit: ExitId) {
        self.lift_siege(army);
        self.emit(Event::WentAbroad { army, exit });
    }

    pub(super) fn bring_home(&mut self) {
        let abroad = self.armies.iter().filter(|army| army.abroad.is_some());
        self.then(abroad.map(|army| Pending::Roll(Roll::Service { army: army.id })).collect::<Vec<_>>());
    }

    pub(super) fn end_service(&mut self, army: ArmyId, score: u8) {
        let Some(&Army { troops, .. }) = self.army(army) else { return };
        let (hire, lost) = rolls::service(self.rules(), troops, score);
        self.emit(Event::ServiceEnded { army, score, hire, lost });
        self.then([Pending::Review]);
    }
}
