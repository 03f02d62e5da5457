//! C33: payments, truces and other offers between houses.

use michaelmas_game::{Refusal, Side, refuse};

use super::{Pending, Play};
use crate::{Board, CampaignEvent as Event, Marks, Offer, Question, Terms};

impl Board {
    pub(super) fn check_no_truce(&self, house: Side, other: Side) -> Result<(), Refusal> {
        match self.truce(house, other) {
            Some(year) => refuse!("C33", "you have a truce with {} to the end of year {year}", self.house_name(other)),
            None => Ok(()),
        }
    }

    fn check_other(&self, rule: &'static str, house: Side, other: Side) -> Result<(), Refusal> {
        if other == house {
            Err(Refusal::by_rule(rule, "that takes another house than your own"))
        } else if self[other].resigned {
            Err(Refusal::by_rule(rule, format!("{} have resigned", self.house_name(other))))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_offer(&self, rule: &'static str, house: Side, other: Side) -> Result<(), Refusal> {
        if self[house].declined_by.includes(Some(other)) {
            return Err(Refusal::by_rule(rule, format!("{} have turned you down this month", self.house_name(other))));
        }
        self.check_other(rule, house, other)
    }

    pub(super) fn check_truce(&self, house: Side, with: Side) -> Result<(), Refusal> {
        self.check_offer("C33", house, with)?;
        self.check_no_truce(house, with)
    }

    pub(super) fn check_give(&self, house: Side, to: Side, marks: Marks) -> Result<(), Refusal> {
        self.check_other("C33", house, to)?;
        if marks <= Marks::ZERO {
            refuse!("C33", "a payment is of one mark or more");
        }
        self.afford(house, marks, "that payment")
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
            Terms::Match { army, person, spouse } => self.make_match(army, person, spouse, to),
            Terms::Tabletop => self.agree_on_tabletop([from, to]),
        }
    }

    pub(super) fn make_truce(&mut self, between: [Side; 2], until: u8) {
        self.emit(Event::TruceAgreed { between, until });
        self.then([Pending::Review]);
    }
}
