//! C33: payments, truces and other offers between houses.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, Purchase, checks};
use crate::{Board, CampaignEvent as Event, Marks, Offer, Order, Question, Terms};

/// The payment that is listed. Any other may be given.
const USUAL_PAYMENT: Marks = Marks(1000);

pub(super) fn check_no_truce(board: &Board, house: Side, other: Side) -> Result<(), Bar> {
    match board.truce(house, other) {
        Some(until) => Err(Bar::Truce { with: other, until }),
        None => Ok(()),
    }
}

pub(super) fn check_other(board: &Board, rule: &'static str, house: Side, other: Side) -> Result<(), Bar> {
    if other == house {
        Err(Bar::OwnHouse { rule })
    } else if board[other].resigned {
        Err(Bar::TheyResigned { rule, house: other })
    } else {
        Ok(())
    }
}

/// Whether one house may put anything to another.
pub fn check_offer(board: &Board, rule: &'static str, house: Side, other: Side) -> Result<(), Bar> {
    if board[house].declined_by.includes(Some(other)) {
        return Err(Bar::TurnedDown { rule, by: other });
    }
    check_other(board, rule, house, other)
}

pub(super) fn check_truce(board: &Board, house: Side, with: Side) -> Result<(), Bar> {
    check_offer(board, "C33", house, with)?;
    check_no_truce(board, house, with)
}

pub(super) fn check_give(board: &Board, house: Side, to: Side, marks: Marks) -> Result<(), Bar> {
    check_other(board, "C33", house, to)?;
    if marks <= Marks::ZERO {
        return Err(Bar::PaymentOfNothing);
    }
    checks::afford(board, house, marks, Purchase::Payment)
}

pub(super) fn offers(board: &Board, house: Side, orders: &mut Vec<Order>) {
    for other in board.playing().filter(|&other| other != house) {
        orders.extend([Order::Truce { with: other }, Order::Give { to: other, marks: USUAL_PAYMENT }]);
    }
}

impl Play<'_> {
    pub(super) fn offer(&mut self, from: Side, to: Side, terms: Terms) {
        let offer = Offer { from, to, terms };
        self.emit(Event::OfferMade { offer });
        self.then([Pending::Ask(to, Question::Offer(offer))]);
    }

    pub(super) fn accept(&mut self, Offer { from, to, terms }: Offer) {
        match terms {
            Terms::Truce => self.make_truce([from, to], self.date.year),
            Terms::Match { army, person, spouse } => {
                self.make_match(army, person, spouse, to, self.rules().family.match_dowry);
            }
            Terms::Tabletop => self.agree_on_tabletop([from, to]),
        }
    }

    pub(super) fn make_truce(&mut self, between: [Side; 2], until: u8) {
        self.emit(Event::TruceAgreed { between, until });
        self.then([Pending::Review]);
    }
}
