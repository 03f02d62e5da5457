//! C38: what falls with a fortress, a house's seat, and a captive given for a fief.

use std::cmp::Reverse;

use michaelmas_game::Side;

use super::{Bar, Pending, Play, checks, siege};
use crate::{Army, ArmyId, Board, CampaignEvent as Event, Disbanding, FortressId, Marks, Order, PersonId};
use crate::{Surrender, Whereabouts};

/// A house's seat, held or lost. The basic game knows none.
pub fn seat(board: &Board, house: Side) -> Option<FortressId> {
    board.rules().conquest.and(board.setup[house].fiefs.first().copied())
}

/// The house that holds a fortress as its own seat.
pub fn seated_at(board: &Board, fortress: FortressId) -> Option<Side> {
    board.holder(fortress).filter(|&house| seat(board, house) == Some(fortress))
}

/// The house's seat, if it is lost or under siege.
pub fn seat_in_peril(board: &Board, house: Side) -> Option<FortressId> {
    seat(board, house).filter(|&seat| board.holder(seat) != Some(house) || board.besieger(seat).is_some())
}

/// What whoever took this fortress would get from its holder's treasury.
pub fn sack(board: &Board, fortress: FortressId) -> Option<Marks> {
    Some(board[seated_at(board, fortress)?].treasury.percent(board.rules().conquest?.sack_percent))
}

/// The chief place of its area, if a small fortress stands and falls with it.
pub fn chief_of(board: &Board, fortress: FortressId) -> Option<FortressId> {
    let map = board.map();
    board.rules().conquest.filter(|rules| map[fortress].kind <= rules.submits)?;
    let chief = *map.fortresses_in(map[fortress].area).iter().min_by_key(|&&it| Reverse(map[it].kind))?;
    let lord = |place| (board.holder(place), board.patron(place));
    (chief != fortress && lord(chief) == lord(fortress) && seated_at(board, fortress).is_none()).then_some(chief)
}

/// The small fortresses that submit when this one is taken. A house keeps its last fief (C21).
pub fn dependents(board: &Board, fortress: FortressId) -> impl Iterator<Item = FortressId> {
    let places = board.map().fortresses_in(board.map()[fortress].area).iter().copied();
    let places = places.filter(move |&place| chief_of(board, place) == Some(fortress));
    let is_spare = move |&(before, _): &(usize, FortressId)| {
        board.holder(fortress).is_none_or(|holder| board.fiefs(holder).nth(before + 2).is_some())
    };
    places.enumerate().filter(is_spare).map(|(_, place)| place)
}

pub(super) fn check_trade(
    board: &Board,
    house: Side,
    army: ArmyId,
    fortress: FortressId,
    person: PersonId,
) -> Result<(), Bar> {
    board.rules().conquest.ok_or(Bar::NotTheFullGame("C38"))?;
    checks::check_at(board, "C38", checks::ready(board, house, army)?, fortress)?;
    if board[person].whereabouts != Whereabouts::Captive(house) {
        return Err(Bar::NotYourCaptive(person));
    } else if board.holder(fortress) != Some(board[person].house) {
        return Err(Bar::NotHisFief { person, fortress });
    } else if seated_at(board, fortress).is_some() {
        return Err(Bar::SeatIsNotTraded(fortress));
    }
    siege::check_target(board, house, fortress)
}

/// For each fortress here, the first captive who could be given for it.
pub(super) fn offers(board: &Board, army: &Army, orders: &mut Vec<Order>) {
    for &fortress in board.map().fortresses_in(army.area).iter().filter(|_| board.rules().conquest.is_some()) {
        let mut family = board.holder(fortress).into_iter().flat_map(|holder| board.family(holder));
        let captive = family.find(|&person| board[person].whereabouts == Whereabouts::Captive(army.house()));
        orders.extend(captive.map(|person| Order::Trade { army: army.id, fortress, person }));
    }
}

impl Play<'_> {
    /// `army` is as it was before the losses that it took in doing so.
    pub(super) fn take(&mut self, army: &Army, fortress: FortressId, by: Option<Surrender>) {
        let (house, dependents) = (army.house(), dependents(self, fortress).collect::<Vec<_>>());
        let sheltered: Vec<_> = self.armies.iter().filter(|it| it.shelter == Some(fortress)).map(|it| it.id).collect();
        let sacked = seated_at(self, fortress).zip(sack(self, fortress));
        let success = by != Some(Surrender::Captive) && siege::taking_counts(self, army, fortress);
        self.emit(Event::FortressTaken { army: army.id, fortress, success, by });
        for fortress in dependents {
            self.emit(Event::FortressSubmitted { house, fortress });
        }
        if let Some((loser, marks)) = sacked {
            self.emit(Event::SeatSacked { house: loser, by: house, marks });
        }
        for army in sheltered {
            let people = self.commanders(army).collect();
            self.disband(army, Disbanding::Captured, Some(house));
            self.emit(Event::CommandersCaptured { people, captor: house });
        }
    }

    /// The fortress that this army besieges gives in.
    pub(super) fn open_gates(&mut self, besieger: ArmyId, by: Surrender) {
        if let Some((army, siege)) = self.army(besieger).and_then(|&army| Some((army, army.siege?))) {
            self.take(&army, siege.fortress, Some(by));
        }
    }

    pub(super) fn trade(&mut self, army: ArmyId, fortress: FortressId, person: PersonId) {
        let Some(&trader) = self.army(army) else { return };
        if trader.siege.is_some_and(|siege| siege.fortress != fortress) {
            self.lift_siege(army);
        }
        self.emit(Event::CaptiveFreed { person });
        self.take(&trader, fortress, Some(Surrender::Captive));
        self.then([Pending::Review]);
    }
}
