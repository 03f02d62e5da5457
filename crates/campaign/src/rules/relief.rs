//! C34, C35: the reserve, and an army's part in the defence of its house's lands.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, checks, diplomacy, march, muster};
use crate::{AreaId, Army, ArmyId, Board, Call, CampaignEvent as Event, FortressId, Order, Passage, PersonId};
use crate::{Character, Question, Surrender, Trait, Troops, rolls};

pub(super) fn check_reserve(
    board: &Board,
    house: Side,
    at: FortressId,
    troops: Troops,
    people: &[PersonId],
) -> Result<(), Bar> {
    board.rules().defence.ok_or(Bar::NotTheFullGame("C34"))?;
    if let Some(reserve) = board.armies_of(house).find(|army| army.reserve) {
        return Err(Bar::HasReserve(reserve.id));
    }
    muster::check_raise(board, house, at, troops, people)
}

/// Whether a house could get from one area to another in so many marches, with no roll at a crossing.
pub fn is_within(board: &Board, house: Side, from: AreaId, to: AreaId, marches: u8) -> bool {
    let mut roads = board.map().roads(from).iter();
    let leads_there = |road: &crate::Road| {
        board.map().distance(road.to, to) < marches
            && march::passage(board, house, *road) == Passage::Free
            && is_within(board, house, road.to, to, marches - 1)
    };
    from == to || roads.any(leads_there)
}

/// The marches that an army could make this month to come to a relief.
pub fn reach(board: &Board, army: &Army) -> u8 {
    if army.reserve { reserves_reach(board, board.led(army.id)) } else { army.moves_left() }
}

/// C34, C44: the same for a reserve under such a leader.
pub fn reserves_reach(board: &Board, leader: Character) -> u8 {
    board.rules().defence.map_or(0, |rules| rules.reach + u8::from(leader.is(Trait::Swift)))
}

/// The army of another house that besieges a fief of this one, or its ally's seat.
pub fn besieger_of(board: &Board, house: Side, fortress: FortressId) -> Result<&Army, Bar> {
    board.rules().defence.ok_or(Bar::NotTheFullGame("C35"))?;
    if !board.is_friendly(house, fortress) {
        return Err(Bar::NotYoursToDefend(fortress));
    }
    board.besieger(fortress).filter(|army| army.house() != house).ok_or(Bar::NotBesieged(fortress))
}

pub(super) fn check_relief(board: &Board, house: Side, army: ArmyId, fortress: FortressId) -> Result<(), Bar> {
    let besieger = besieger_of(board, house, fortress)?;
    let army = checks::unspent(board, house, army)?;
    if !is_within(board, house, army.area, besieger.area, reach(board, army)) {
        return Err(Bar::OutOfReach { army: army.id, fortress, marches: reach(board, army) });
    }
    diplomacy::check_no_truce(board, house, besieger.house())
}

/// The fortress that an attack by one army on the other would relieve.
pub fn relieved(board: &Board, attacker: ArmyId, defender: ArmyId) -> Option<FortressId> {
    let fortress = board.army(defender)?.siege?.fortress;
    besieger_of(board, attacker.house, fortress).ok().map(|_| fortress)
}

/// The men of a fortress who come out to join its relief.
pub fn garrison(board: &Board, fortress: FortressId) -> Troops {
    let percent = board.rules().defence.map_or(0, |rules| rules.garrison_percent);
    let men = rolls::percent_of(board.defences(fortress).garrison, percent);
    Troops { pikemen: men - men / 2, missile: men / 2, ..Troops::NONE }
}

/// Whether an army could fall on an enemy that has just entered an area.
pub fn may_intercept(board: &Board, army: &Army, enemy: &Army) -> bool {
    let house = army.house();
    let is_free = army.is_fresh() && army.siege.is_none() && army.shelter.is_none() && board.is_in_season(army);
    is_free
        && board.rules().defence.is_some()
        && house != enemy.house()
        && !(army.troops.is_escort() || enemy.troops.is_escort() || board[house].resigned)
        && board.has_fief_in(house, enemy.area)
        && board.truce(house, enemy.house()).is_none()
        && is_within(board, house, army.area, enemy.area, 1)
        && !board.led(enemy.id).is(Trait::Wary)
}

/// The fiefs and allies' seats of a house that are under siege.
pub fn besieged(board: &Board, house: Side) -> impl Iterator<Item = FortressId> {
    let sieges = board.armies.iter().filter_map(|army| army.siege);
    sieges.map(|siege| siege.fortress).filter(move |&fortress| besieger_of(board, house, fortress).is_ok())
}

/// Each army that `orders` would raise, as a reserve.
pub(super) fn offer_reserves(board: &Board, orders: &mut Vec<Order>) {
    let as_reserve = |order: &Order| match order.clone() {
        Order::Raise { at, troops, people } if !troops.is_escort() => Some(Order::Reserve { at, troops, people }),
        _ => None,
    };
    if board.rules().defence.is_some() {
        orders.extend(orders.iter().filter_map(as_reserve).collect::<Vec<_>>());
    }
}

pub(super) fn offers(board: &Board, army: ArmyId, orders: &mut Vec<Order>) {
    orders.extend(besieged(board, army.house).map(|fortress| Order::Relieve { army, fortress }));
}

impl Play<'_> {
    pub(super) fn raise_reserve(&mut self, house: Side, at: FortressId, troops: Troops, people: &[PersonId]) {
        self.raise(house, at, troops, people);
        self.emit(Event::ReserveKept { army: ArmyId { house, number: self.game.board[house].armies_raised } });
    }

    /// Brings an army to an area, at the price of its month.
    pub(super) fn call(&mut self, army: ArmyId, to: AreaId, call: Call) {
        if self.army(army).is_some_and(|army| army.area != to) {
            self.lift_siege(army);
        }
        self.emit(Event::ArmyCalled { army, to, call });
    }

    pub(super) fn relieve(&mut self, army: ArmyId, fortress: FortressId) {
        let Some(&Army { id: besieger, area, .. }) = self.besieger(fortress) else { return };
        self.call(army, area, Call::Relief(fortress));
        self.attack(army, besieger);
    }

    /// Asks the first army that could intercept, of those after one that has declined.
    pub(super) fn offer_interception(&mut self, enemy: ArmyId, declined: Option<ArmyId>) {
        let Some(entering) = self.army(enemy).filter(|_| self.rules().defence.is_some()) else { return };
        let able = self.armies.iter().filter(|army| Some(army.id) > declined && may_intercept(self, army, entering));
        let next = able.map(|army| army.id).min();
        self.then(next.map(|army| Pending::Ask(army.house, Question::Intercept { army, enemy })));
    }

    pub(super) fn intercept(&mut self, army: ArmyId, enemy: ArmyId) {
        let Some(&Army { area, .. }) = self.army(enemy) else { return };
        self.call(army, area, Call::Interception(enemy));
        self.attack(army, enemy);
    }

    /// What follows when a besieger has beaten the army that came to relieve the place.
    pub(super) fn beat_relief(&mut self, army: ArmyId, besieger: ArmyId) {
        if self.army(army).is_some() {
            self.then([Pending::Ask(army.house, Question::Shelter { army, besieger }), Pending::Review]);
        } else {
            self.open_gates(besieger, Surrender::BeatenRelief);
            self.review();
        }
    }

    pub(super) fn take_shelter(&mut self, army: ArmyId, besieger: ArmyId) {
        let Some(siege) = self.army(besieger).and_then(|besieger| besieger.siege) else { return };
        self.lift_siege(army);
        self.emit(Event::ArmySheltered { army, fortress: siege.fortress });
    }

    /// The army leaves first, while the place and its crossing are still its house's.
    pub(super) fn forgo_shelter(&mut self, army: ArmyId, besieger: ArmyId) {
        self.fall_back(army);
        self.open_gates(besieger, Surrender::BeatenRelief);
    }
}
