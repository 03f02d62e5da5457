//! C41: an army that is sent somewhere goes on by itself, until its house has something to decide.

use michaelmas_game::Side;

use super::{Bar, Play, actions, checks, siege, victory};
use crate::planner::{Routes, Way};
use crate::{Army, ArmyId, Board, CampaignEvent as Event, Marks, Month, Objective, Order};

pub(crate) fn check_send(board: &Board, house: Side, army: ArmyId, to: Objective) -> Result<(), Bar> {
    board.rules().objectives.ok_or(Bar::NotTheFullGame("C41"))?;
    let army = checks::own_army(board, house, army)?;
    if army.abroad.is_some() {
        return Err(Bar::Abroad(army.id));
    } else if army.reserve {
        return Err(Bar::InReserve(army.id));
    } else if board.date.month > Month::November {
        return Err(Bar::InQuarters(army.id));
    }
    check_open(board, army, to)
}

/// Whether there is a way there, and something to do at the end of it.
fn check_open(board: &Board, army: &Army, to: Objective) -> Result<(), Bar> {
    let area = to.area(board.map());
    match to {
        Objective::Area(_) if army.area == area => return Err(Bar::NoRoad { army: army.id, from: area, to: area }),
        Objective::Area(_) => {}
        Objective::Fortress(fortress) => siege::check_siege(board, &Army { area, ..*army }, fortress)?,
    }
    Routes::of(board, army).months_to(area).map(drop).ok_or(Bar::NoWay(area))
}

pub(super) fn check_halt(board: &Board, house: Side, army: ArmyId) -> Result<(), Bar> {
    checks::own_army(board, house, army)?.objective.map(drop).ok_or(Bar::NoObjective(army))
}

/// The order that takes an army one step nearer to its objective. There is none where a toll is to be decided.
pub fn next_order(board: &Board, army: &Army) -> Option<Order> {
    let objective = army.objective?;
    match (Routes::of(board, army).back_from(objective.area(board.map())).last(), objective) {
        (Some(leg), _) => match leg.way {
            Way::Land | Way::Crossing(_) => Some(Order::March { army: army.id, to: leg.to, toll: Marks::ZERO }),
            Way::Sea(port) => Some(Order::Sail { army: army.id, port }),
            Way::Toll(_) => None,
        },
        (None, Objective::Fortress(fortress)) => Some(Order::Besiege { army: army.id, fortress }),
        (None, Objective::Area(_)) => None,
    }
}

/// That order, if the army could be given it now.
pub fn due_order(board: &Board, army: &Army) -> Option<Order> {
    next_order(board, army).filter(|order| actions::check_on_board(board, army.house(), order).is_ok())
}

/// Whether an army can be left to itself this month.
pub(super) fn is_untroubled(board: &Board, army: &Army) -> bool {
    let Some(rules) = board.rules().objectives.filter(|_| army.objective.is_some()) else { return false };
    let is_threat = |other: &Army| {
        let is_near = board.map().distance(other.area, army.area) <= rules.alarm && other.abroad.is_none();
        let is_hostile = other.house() != army.house() && board.truce(other.house(), army.house()).is_none();
        is_near && is_hostile && !other.troops.is_escort()
    };
    let is_counting = |house: Side| {
        let counts = board.setup.tasks.iter().filter(|&&task| victory::has_number(board, house, task));
        house != army.house() && counts.into_iter().any(|&task| !victory::fulfils(board, house, task))
    };
    let is_calm = !board.armies.iter().any(is_threat) && !board.playing().any(is_counting);
    board.date.month <= Month::August && is_calm && next_order(board, army).is_some()
}

/// To each fortress one march away, for the lists. Any other may be named.
pub(super) fn offers(board: &Board, army: &Army, orders: &mut Vec<Order>) {
    if board.rules().objectives.is_some() && !army.reserve {
        let near = board.map().roads(army.area).iter().flat_map(|road| board.map().fortresses_in(road.to));
        let sends = near.map(|&fortress| Order::Send { army: army.id, to: Objective::Fortress(fortress) });
        orders.extend(sends.filter(|order| actions::check_on_board(board, army.house(), order).is_ok()));
    }
    orders.extend(army.objective.map(|_| Order::Halt { army: army.id }));
}

impl Play<'_> {
    pub(super) fn send(&mut self, army: ArmyId, to: Objective) {
        if self.army(army).and_then(|army| army.siege).is_some_and(|siege| to != Objective::Fortress(siege.fortress)) {
            self.lift_siege(army);
        }
        self.emit(Event::ObjectiveSet { army, objective: Some(to) });
        let is_turn = self.game.question().is_some_and(|(_, question)| question == crate::Question::Turn);
        if let Some(order) = self.army(army).filter(|_| is_turn).and_then(|army| due_order(self, army)) {
            self.obey(army.house, &order);
        }
    }

    pub(super) fn halt(&mut self, army: ArmyId) {
        self.emit(Event::ObjectiveSet { army, objective: None });
    }

    /// An order that is no step toward its army's objective puts an end to that.
    pub(super) fn overrule(&mut self, order: &Order) {
        let Some(army) = order.army().and_then(|army| self.army(army)) else { return };
        let Some(objective) = army.objective else { return };
        let leads_on = |to| {
            let next = Routes::of(self, army).back_from(objective.area(self.map())).last();
            next.is_some_and(|leg| leg.to == to)
        };
        let is_kept = match *order {
            Order::March { to, .. } => leads_on(to),
            Order::Sail { port, .. } => leads_on(self.map()[port].area),
            Order::Besiege { fortress, .. } | Order::Storm { fortress, .. } => {
                objective == Objective::Fortress(fortress)
            }
            _ => matches!(
                order,
                Order::Send { .. } | Order::Halt { .. } | Order::Reinforce { .. } | Order::Disband { .. }
            ),
        };
        if !is_kept {
            self.halt(army.id);
        }
    }

    /// As a house's turn begins and as it ends.
    pub(super) fn drop_lost_objectives(&mut self, house: Side) {
        let is_lost = |army: &&Army| army.objective.is_some_and(|to| check_open(self, army, to).is_err());
        for army in self.armies_of(house).filter(is_lost).map(|army| army.id).collect::<Vec<_>>() {
            self.halt(army);
        }
    }
}
