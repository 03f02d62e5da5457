//! C17: marches, crossings and the sea.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, Purchase, Roll, checks};
use crate::{AreaId, Army, ArmyId, Board, CampaignEvent as Event, FortressId, Marks, Order, Road, Throw, rolls};
use crate::{Pledge, Strength};

/// What a house meets on a road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    Free,
    /// It takes a roll.
    Neutral(FortressId),
    /// Its holder gives no leave.
    Barred(FortressId),
}

/// A neutral crossing is free to a house that its fortress is allied to.
pub fn passage(board: &Board, house: Side, road: Road) -> Passage {
    let Some(fortress) = road.crossing else { return Passage::Free };
    match board.holder(fortress) {
        Some(holder) if holder == house || board[holder].standing.gives_leave(house) => Passage::Free,
        Some(holder) if board.has_promised(holder, house, Pledge::Leave) => Passage::Free,
        Some(_) => Passage::Barred(fortress),
        None if board.has_strength(house, Strength::Frontier) || board.is_friendly(house, fortress) => Passage::Free,
        None => Passage::Neutral(fortress),
    }
}

pub fn may_sail(board: &Board, house: Side, ports: [FortressId; 2]) -> bool {
    ports.into_iter().any(|port| board.is_friendly(house, port))
}

fn movable(board: &Board, house: Side, id: ArmyId) -> Result<&Army, Bar> {
    let army = checks::ready(board, house, id)?;
    if army.halted {
        return Err(Bar::Halted(id));
    } else if army.moves_left() == 0 {
        return Err(Bar::HasMoved { army: id, is_escort: army.troops.is_escort() });
    }
    Ok(army)
}

pub(super) fn check_march(board: &Board, house: Side, army: ArmyId, to: AreaId, toll: Marks) -> Result<(), Bar> {
    let from = movable(board, house, army)?.area;
    let road = board.road(from, to).ok_or(Bar::NoRoad { army, from, to })?;
    match passage(board, house, road) {
        Passage::Free if toll == Marks::ZERO => Ok(()),
        Passage::Free => Err(Bar::NoToll(to)),
        Passage::Barred(fortress) => Err(Bar::NoLeave(fortress)),
        Passage::Neutral(_) => {
            checks::check_bribe("C17", toll, board.rules().crossing.toll, rolls::sure_toll(board.rules()))?;
            checks::afford(board, house, toll, Purchase::Toll)
        }
    }
}

/// Gives the port of departure.
pub(super) fn check_sail(board: &Board, house: Side, army: ArmyId, port: FortressId) -> Result<FortressId, Bar> {
    let (map, army) = (board.map(), movable(board, house, army)?);
    let mut voyages = map.voyages(army.area).filter(|[_, to]| *to == port).peekable();
    if voyages.peek().is_none() {
        return Err(Bar::NoShips { from: army.area, port });
    } else if army.moves > 0 {
        return Err(Bar::MovedBeforeSailing);
    }
    match voyages.find(|&ports| may_sail(board, house, ports)) {
        Some([from, _]) => Ok(from),
        None => Err(Bar::NoPassage),
    }
}

pub(super) fn check_leave(house: Side, to: Side) -> Result<(), Bar> {
    if to == house { Err(Bar::LeaveForItself) } else { Ok(()) }
}

/// Each road with each toll that helps, and each voyage.
pub(super) fn offers(board: &Board, army: &Army, orders: &mut Vec<Order>) {
    for &road in board.map().roads(army.area) {
        let is_neutral = matches!(passage(board, army.house(), road), Passage::Neutral(_));
        let most = if is_neutral { rolls::sure_toll(board.rules()) } else { Marks::ZERO };
        let tolls = checks::bribes(board.rules().crossing.toll, most);
        orders.extend(tolls.map(|toll| Order::March { army: army.id, to: road.to, toll }));
    }
    orders.extend(board.map().voyages(army.area).map(|[_, port]| Order::Sail { army: army.id, port }));
}

impl Play<'_> {
    pub(super) fn march(&mut self, army: ArmyId, to: AreaId, toll: Marks) {
        let Some(road) = self.army(army).and_then(|army| self.road(army.area, to)) else { return };
        let Passage::Neutral(fortress) = passage(self, army.house, road) else {
            return self.arrive(army, to, road.crossing);
        };
        if toll > Marks::ZERO {
            self.emit(Event::TollPaid { army, fortress, toll });
        }
        self.then([Pending::Roll(Roll::Crossing { army, to, fortress, toll })]);
    }

    pub(super) fn cross(&mut self, army: ArmyId, to: AreaId, fortress: FortressId, toll: Marks, scores: &[u8]) {
        let throw = Throw::new(rolls::crossing(self.rules(), toll), scores);
        let won = throw.won;
        self.emit(Event::CrossingRolled { army, fortress, throw });
        if won {
            self.arrive(army, to, Some(fortress));
        }
    }

    fn arrive(&mut self, army: ArmyId, to: AreaId, crossing: Option<FortressId>) {
        let Some(&Army { area: from, .. }) = self.army(army) else { return };
        self.lift_siege(army);
        self.emit(Event::ArmyMarched { army, from, to, crossing });
        self.offer_interception(army, None);
    }

    pub(super) fn sail(&mut self, army: ArmyId, to: FortressId) {
        let Ok(from) = check_sail(self, army.house, army, to) else { return };
        self.lift_siege(army);
        self.emit(Event::ArmySailed { army, from, to });
        self.offer_interception(army, None);
    }
}
