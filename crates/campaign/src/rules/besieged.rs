//! C35: what the besieged can do by themselves. They hold, sally, or ask for terms.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, Roll, relief};
use crate::rolls::{self, Attempt};
use crate::{Army, ArmyId, Board, CampaignEvent as Event, FortressId, Month, Order, Siege, Surrender, Throw, Trait};

/// The besieger of a fief that has yet to come to terms, and its siege.
fn open_siege(board: &Board, house: Side, fortress: FortressId) -> Result<(&Army, Siege), Bar> {
    let besieger = relief::besieger_of(board, house, fortress)?;
    if board.holder(fortress) != Some(house) {
        return Err(Bar::NotYoursToDefend(fortress));
    }
    check_no_terms(board, fortress)?;
    besieger.siege.map(|siege| (besieger, siege)).ok_or(Bar::NotBesieged(fortress))
}

/// The month in which a fortress has agreed to yield.
pub fn terms(board: &Board, fortress: FortressId) -> Option<Month> {
    board.besieger(fortress)?.siege?.terms
}

pub(super) fn check_no_terms(board: &Board, fortress: FortressId) -> Result<(), Bar> {
    terms(board, fortress).map_or(Ok(()), |month| Err(Bar::OnTerms { fortress, month }))
}

pub(super) fn check_sally(board: &Board, house: Side, fortress: FortressId) -> Result<(), Bar> {
    let (besieger, siege) = open_siege(board, house, fortress)?;
    match siege {
        _ if board.led(besieger.id).is(Trait::Dreaded) => Err(Bar::Dreaded(besieger.id)),
        Siege { sallied: true, .. } => Err(Bar::HasSallied(fortress)),
        Siege { steps: 0, .. } => Err(Bar::NothingToSallyFor(fortress)),
        _ => Ok(()),
    }
}

pub fn sally_attempt(board: &Board, fortress: FortressId) -> Option<Attempt> {
    rolls::sally(board.rules(), board.besieger(fortress)?.troops, board.defences(fortress).garrison)
}

/// The steps that a siege has after a sally.
pub fn steps_after_sally(board: &Board, steps: u8, won: bool) -> u8 {
    if won { steps.saturating_sub(board.rules().defence.map_or(0, |rules| rules.sally_steps)) } else { steps + 1 }
}

/// Gives the month that would be named: the one in which the fortress would fall at one step a month.
pub fn check_terms(board: &Board, house: Side, fortress: FortressId) -> Result<Month, Bar> {
    let (besieger, siege) = open_siege(board, house, fortress)?;
    let lacking = usize::from(board.defences(fortress).walls.saturating_sub(siege.steps).max(1));
    let month = Month::ALL.get(board.date.month.index() + lacking - usize::from(!besieger.acted));
    month.copied().filter(|&month| month <= Month::November).ok_or(Bar::TermsTooLate(fortress))
}

pub(super) fn offers(board: &Board, house: Side, orders: &mut Vec<Order>) {
    for fortress in relief::besieged(board, house).filter(|&fortress| board.holder(fortress) == Some(house)) {
        orders.extend([Order::Sally { fortress }, Order::Terms { fortress }]);
    }
}

impl Play<'_> {
    pub(super) fn order_sally(&mut self, holder: Side, fortress: FortressId) {
        let Some(army) = self.besieger(fortress).map(|army| army.id) else { return };
        self.then([Pending::Roll(Roll::Sally { army, holder }), Pending::Review]);
    }

    pub(super) fn sally(&mut self, army: ArmyId, scores: &[u8]) {
        let Some(Siege { fortress, steps, .. }) = self.army(army).and_then(|army| army.siege) else { return };
        let Some(throw) = sally_attempt(self, fortress).map(|attempt| Throw::new(attempt, scores)) else { return };
        let steps = steps_after_sally(self, steps, throw.won);
        self.emit(Event::SallyMade { army, fortress, throw, steps });
        if steps >= self.defences(fortress).walls {
            self.open_gates(army, Surrender::FailedSally);
        }
    }

    pub(super) fn agree_terms(&mut self, house: Side, fortress: FortressId) {
        let (Ok(month), Some(besieger)) = (check_terms(self, house, fortress), self.besieger(fortress)) else { return };
        self.emit(Event::TermsAgreed { army: besieger.id, fortress, month });
    }

    /// Once every house has had its turn.
    pub(crate) fn yield_on_terms(&mut self) {
        let is_due = |army: &&Army| army.siege.is_some_and(|siege| siege.terms == Some(self.date.month));
        let due: Vec<_> = self.armies.iter().filter(is_due).map(|army| army.id).collect();
        for army in due {
            self.open_gates(army, Surrender::Terms);
            self.review();
        }
    }
}
