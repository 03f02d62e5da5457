//! C5, C8 to C12, C16: disbanding, winter quarters, and the dues at the month's end.

use michaelmas_game::Side;

use super::{Bar, Play, checks, money};
use crate::{Army, ArmyId, Board, CampaignEvent as Event, Disbanding, Marks, Month, Order, pay};

/// C11: whether the army will disband at this month's end with no further order.
pub fn must_disband(board: &Board, army: &Army) -> bool {
    board.date.month == Month::November && !army.wintering
}

/// What a house's armies, the disbanded too, owe at this month's end as things stand.
pub fn dues(board: &Board, house: Side) -> Marks {
    let standing = board.armies_of(house).map(|army| (army, must_disband(board, army)));
    let gone = board.disbanded.iter().filter(|army| army.house() == house).map(|army| (army, true));
    standing.chain(gone).map(|(army, disbands)| army.dues(board.date.month, disbands).total()).sum()
}

/// C16: whether this month's dues would take the house past its limit.
pub fn is_overdrawn(board: &Board, house: Side) -> bool {
    let debt = dues(board, house) - board[house].worth();
    debt > Marks::ZERO && debt > money::debt_limit(board, house)
}

/// C41: whether this is a month in which armies may disband in their house's turn, for it may not be asked again.
pub fn is_free_month(board: &Board) -> bool {
    board.rules().objectives.is_some() && board.date.month < Month::August
}

pub(super) fn check_disband(board: &Board, house: Side, id: ArmyId) -> Result<(), Bar> {
    let army = checks::own_army(board, house, id)?;
    if army.abroad.is_some() && board.date.month != Month::November {
        return Err(Bar::AbroadUntilNovember(id));
    } else if board.date.month == Month::April && !army.wintering {
        return Err(Bar::TooSoonToDisband(id));
    }
    Ok(())
}

pub(super) fn check_winter(board: &Board, house: Side, id: ArmyId) -> Result<(), Bar> {
    let army = checks::own_army(board, house, id)?;
    if !board.setup.winter_quarters {
        return Err(Bar::NoWinterQuarters);
    } else if board.date.month != Month::November {
        return Err(Bar::NotNovember);
    } else if army.wintering {
        return Err(Bar::WinteringAlready(id));
    } else if army.reserve {
        return Err(Bar::InReserve(id));
    } else if army.abroad.is_some() || !board.has_fief_in(house, army.area) {
        return Err(Bar::NoQuartersHere(id));
    }
    Ok(())
}

pub(super) fn offers(board: &Board, army: ArmyId, orders: &mut Vec<Order>) {
    orders.extend((board.date.month == Month::November).then_some(Order::Winter { army }));
    orders.push(Order::Disband { army });
}

impl Play<'_> {
    pub(super) fn disband(&mut self, army: ArmyId, why: Disbanding, victor: Option<Side>) {
        let Some(&Army { troops, .. }) = self.army(army) else { return };
        self.lift_siege(army);
        self.emit(Event::ArmyDisbanded { army, troops, why, victor });
    }

    pub(super) fn take_quarters(&mut self, army: ArmyId) {
        self.lift_siege(army);
        self.emit(Event::QuartersTaken { army });
    }

    /// C12: an army that has wintered is paid in April like any other, on credit if need be.
    pub(super) fn leave_quarters(&mut self) {
        for army in self.armies.clone() {
            let pay = pay::dues(army.troops.rate(), Month::April, false, false).pay;
            self.emit(Event::QuartersLeft { army: army.id, pay });
        }
    }

    /// C11, C16: the armies that must go do, and then all are settled.
    pub(super) fn settle_month(&mut self) {
        for army in self.armies.clone() {
            if self.game.board[army.house()].resigned {
                self.disband(army.id, Disbanding::Resignation, None);
            } else if must_disband(self, &army) {
                self.disband(army.id, Disbanding::November, None);
            } else if is_overdrawn(self, army.house()) {
                self.disband(army.id, Disbanding::Debt, None);
            }
        }
        self.settle_dues();
    }

    /// C8, C9, C10: each army is judged alone.
    pub(super) fn settle_dues(&mut self) {
        let month = self.date.month;
        let standing = self.armies.iter().filter(|_| month <= Month::December).map(|&army| (army, false));
        let mut armies: Vec<_> = standing.chain(self.disbanded.iter().map(|&army| (army, true))).collect();
        armies.sort_by_key(|(army, _)| army.id);
        for (army, disbanded) in armies {
            let (troops, dues) = (army.reckoned(), army.dues(month, disbanded));
            self.emit(Event::DuesSettled {
                army: army.id,
                troops,
                success: army.success,
                disbanded,
                dues,
                victor: army.victor,
            });
        }
    }
}
