//! C1 to C5: the course of a month and of a year.

use michaelmas_game::Side;

use super::{Draw, Pending, Play, actions, besieged, church, diet, election, money, objective, relief, settlement};
use crate::{Army, Board, CampaignEvent as Event, Date, Month, Order, Question};

/// C5: whether a house has anything to decide. Payments and truces alone do not stop a month.
pub(crate) fn has_choice(board: &Board, house: Side, question: Question) -> bool {
    let (month, mut armies) = (board.date.month, board.armies_of(house));
    let needs_orders = |army: &Army| board.is_afield(army) && !objective::is_untroubled(board, army);
    match question {
        Question::Turn if month == Month::April => armies.any(needs_orders) || may_defend(board, house),
        Question::Turn => {
            let quiet_choice = || {
                let may_forfeit = month == Month::December && money::check_forfeit(board, house).is_ok();
                may_forfeit
                    || church::may_study(board, house)
                    || board[house].demoralised && money::check_hearten(board, house).is_ok()
            };
            let is_resting = board[house].resting || armies.clone().any(|army| army.objective.is_some());
            armies.any(needs_orders)
                || may_defend(board, house)
                || church::may_stand(board, house)
                || !is_resting && quiet_choice()
        }
        Question::MonthEnd if settlement::is_free_month(board) => {
            // Only a success makes this month cheaper than August for sending an army home.
            armies.any(|army: &Army| army.success && army.siege.is_none() && army.objective.is_none())
        }
        Question::MonthEnd => match month {
            Month::November => armies.any(|army| settlement::check_winter(board, house, army.id).is_ok()),
            Month::December | Month::January | Month::February => false,
            Month::March if board.date.year == board.setup.years => false,
            _ => armies.any(|army| settlement::check_disband(board, house, army.id).is_ok()),
        },
        Question::Gifts => election::may_bid(board, house),
        _ => true,
    }
}

/// C35
fn may_defend(board: &Board, house: Side) -> bool {
    let mut orders = Vec::new();
    besieged::offers(board, house, &mut orders);
    board.armies_of(house).for_each(|army| relief::offers(board, army.id, &mut orders));
    orders.iter().any(|order| actions::check_on_board(board, house, order).is_ok())
}

/// The ways to end a turn. Only a house with nothing afield has quiet months to rest through.
pub(super) fn offers(board: &Board, house: Side, orders: &mut Vec<Order>) {
    let is_quiet = !board[house].resting
        && board.date.month != Month::March
        && !board.armies_of(house).any(|army| board.is_afield(army));
    orders.push(Order::End);
    orders.extend(is_quiet.then_some(Order::Rest));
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
        if diet::rules_month(self) {
            steps.extend(diet::steps(self, &houses));
        } else {
            steps.extend(each(Question::Turn));
        }
        steps.extend(self.rules().defence.map(|_| Pending::Yield));
        if election::next(self) == Some(self.date) {
            steps.extend(each(Question::Gifts).filter(|_| !diet::rules_month(self)).chain([Pending::CountVotes]));
        }
        if self.date.month == Month::November {
            steps.push(Pending::Homecoming);
        }
        steps.extend(self.rules().princes.map(|_| Pending::Successions));
        steps.extend(each(Question::MonthEnd).chain([Pending::Settle, Pending::EndMonth]));
        self.then(steps);
        self.emit(Event::OrderDrawn { houses });
    }

    /// Asks a house, if it has something to decide.
    pub(super) fn open(&mut self, house: Side, question: Question) {
        let is_sent = question == Question::Turn && self.armies_of(house).any(|army| army.objective.is_some());
        if is_sent {
            self.drop_lost_objectives(house);
        }
        if has_choice(self, house, question) {
            self.then([Pending::Ask(house, question)]);
        } else if is_sent {
            self.then([Pending::PressSieges(house)]);
        }
    }

    /// C1
    pub(super) fn end_month(&mut self) {
        self.count_months();
        let next = self.date.after(1);
        if next.year > self.setup.years { self.end_by_prestige() } else { self.then([Pending::BeginMonth(next)]) }
    }
}
