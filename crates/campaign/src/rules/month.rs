//! C1 to C5: the course of a month and of a year.

use michaelmas_game::Side;

use super::{Draw, Pending, Play};
use crate::{Board, CampaignEvent as Event, Date, Month, Question};

impl Board {
    /// C5: whether a house has anything to decide. Payments and truces alone do not stop a month.
    pub(super) fn has_choice(&self, house: Side, question: Question) -> bool {
        let (month, mut armies) = (self.date.month, self.armies_of(house));
        match question {
            Question::Turn if month == Month::April => armies.any(|army| self.is_afield(army)),
            Question::Turn => {
                let quiet_choice = || {
                    let may_forfeit = month == Month::December && self.check_forfeit(house).is_ok();
                    may_forfeit || self.may_study(house) || self[house].demoralised && self.check_hearten(house).is_ok()
                };
                armies.any(|army| self.is_afield(army))
                    || self.may_stand(house)
                    || !self[house].resting && quiet_choice()
            }
            Question::MonthEnd => match month {
                Month::November => armies.any(|army| self.check_winter(house, army.id).is_ok()),
                Month::December | Month::January | Month::February => false,
                Month::March if self.date.year == self.setup.years => false,
                _ => armies.any(|army| self.check_disband(house, army.id).is_ok()),
            },
            Question::Gifts => self.may_bid(house),
            _ => true,
        }
    }
}

impl Play<'_> {
    pub(super) fn begin_month(&mut self, date: Date) {
        self.emit(Event::MonthBegan { date });
        self.end_studies();
        match date.month {
            Month::April => {
                self.dismiss_allies();
                self.leave_quarters();
            }
            Month::January => self.assess_houses(),
            Month::February => self.drop_uncrowned(),
            _ => {}
        }
        self.pay_standing_ransoms();
        if date.month == Month::April {
            self.send_cousins();
        }
        let cards = if date.month == Month::December { Draw::NewCards } else { Draw::Cards };
        self.then([Pending::Draw(cards), Pending::Draw(Draw::Order)]);
    }

    /// C5: the lot, and with it all the month's steps.
    pub(super) fn order_houses(&mut self, picks: &[u16]) {
        let playing: Vec<_> = self.playing().collect();
        let houses: Vec<_> = picks.iter().map(|&pick| playing[usize::from(pick)]).collect();
        let each = |question| houses.iter().map(move |&house| Pending::Open(house, question));
        let mut steps = Vec::with_capacity(4 * houses.len());
        if self.date.month == Month::April {
            steps.extend(each(Question::Muster));
        }
        steps.extend(each(Question::Turn));
        if self.next_election() == Some(self.date) {
            steps.extend(each(Question::Gifts).chain([Pending::CountVotes]));
        }
        if self.date.month == Month::November {
            steps.push(Pending::Homecoming);
        }
        steps.extend(each(Question::MonthEnd).chain([Pending::Settle, Pending::EndMonth]));
        self.then(steps);
        self.emit(Event::OrderDrawn { houses });
    }

    /// C1
    pub(super) fn end_month(&mut self) {
        let next = self.date.after(1);
        if next.year > self.setup.years { self.end_by_prestige() } else { self.then([Pending::BeginMonth(next)]) }
    }
}
