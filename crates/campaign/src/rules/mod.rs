//! The rules, a file a topic. Each has its checks as methods of [`Board`], and its resolution as methods of [`Play`].

mod agenda;
mod attack;
mod check;
mod church;
mod commanders;
mod diplomacy;
mod election;
mod feud;
mod field;
mod march;
mod marriage;
mod money;
mod month;
mod muster;
mod opportunities;
mod options;
pub mod rolls;
mod sample;
mod service;
mod settlement;
mod siege;
mod tabletop;
mod victory;

use std::ops::Deref;

use michaelmas_game::{Game, Side};

pub use self::church::TRAINING_MONTHS;
pub use self::march::Passage;
pub use self::muster::MOST_ARMIES;
pub use crate::state::numbers::{
    ChurchRules, CrossingRules, Defences, ElectionRules, FamilyRules, FeudRules, FortressRules, MoneyRules,
    MusterRules, OpportunityRules, PlunderRules, PrestigeRules, Rules, ServiceRules, SiegeRules, StormRules, WarRules,
};
use crate::state::pending::{Draw, Pending, Roll};
use crate::{Board, Campaign, CampaignEvent as Event, Disbanding, Order, Question, StandingOrder, Terms};

/// A campaign while its rules run, with the events that they make.
pub(crate) struct Play<'a> {
    pub(crate) game: &'a mut Campaign,
    pub(crate) events: &'a mut Vec<Event>,
}

impl Deref for Play<'_> {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.game.board
    }
}

impl Play<'_> {
    fn emit(&mut self, event: Event) {
        self.game.apply(&event);
        self.events.push(event);
    }

    /// Puts these steps, in their order, before all that is pending.
    pub(crate) fn then(&mut self, steps: impl IntoIterator<Item = Pending>) {
        let pending = self.game.agenda.len();
        self.game.agenda.extend(steps);
        self.game.agenda[pending..].reverse();
    }

    /// Carries out an order that has been checked.
    pub(crate) fn obey(&mut self, house: Side, order: &Order) {
        match *order {
            Order::Raise { at, troops, ref people } => self.raise(house, at, troops, people),
            Order::Reinforce { army, troops, ref people } => self.reinforce(army, troops, people),
            Order::March { army, to, toll } => self.march(army, to, toll),
            Order::Sail { army, port } => self.sail(army, port),
            Order::Attack { army, enemy } => self.attack(army, enemy),
            Order::Besiege { army, fortress } => self.assail(army, fortress, Roll::Siege { army, fortress }),
            Order::Abandon { army } => self.lift_siege(army),
            Order::Storm { army, fortress } => self.assail(army, fortress, Roll::Storm { army, fortress }),
            Order::Marry { army, card, person } => self.marry(army, card, person),
            Order::Propose { army, person, spouse } => {
                self.offer(house, self.game.board[spouse].house, Terms::Match { army, person, spouse });
            }
            Order::Feud { army, card } => self.set_out(army, Roll::Feud { army, card }),
            Order::Plunder { army } => self.set_out(army, Roll::Plunder { army }),
            Order::Serve { army, exit } => self.go_abroad(army, exit),
            Order::Crown { army } => self.crown(army),
            Order::Exchange { army, other, gives, takes, ref people } => {
                self.emit(Event::MenExchanged { army, other, gives, takes, people: people.clone() });
                self.then([Pending::Review]);
            }
            Order::Study { person } => self.study(house, person),
            Order::Stand { person, card, gift } => self.stand(house, person, card, gift),
            Order::Hearten => self.emit(Event::HouseHeartened { house, marks: self.rules().war.heartening }),
            Order::Forfeit => self.forfeit(house),
            Order::Give { to, marks } => self.emit(Event::MarksGiven { from: house, to, marks }),
            Order::Truce { with } => self.offer(house, with, Terms::Truce),
            Order::Disband { army } => self.disband(army, Disbanding::Ordered, None),
            Order::Winter { army } => {
                self.lift_siege(army);
                self.emit(Event::QuartersTaken { army });
            }
            Order::Method(method) => self.choose_method(house, method),
            Order::Battle(ref order) => self.order_battle(house, order),
            Order::Ransom { person } => self.ransom(house, person),
            Order::Standing(order) => {
                self.emit(Event::StandingOrderGiven { house, order });
                if let StandingOrder::Rerolls(policy) = order {
                    self.set_rerolls(house, policy);
                }
            }
            Order::Resign => self.emit(Event::HouseResigned { house }),
            Order::End
            | Order::Rest
            | Order::Accept
            | Order::Pass
            | Order::Withdraw
            | Order::Result(_)
            | Order::Gifts(_)
            | Order::Elect { .. } => {
                if let Some(Pending::Ask(_, question)) = self.game.agenda.pop() {
                    self.close(house, question, order);
                }
            }
        }
    }

    /// Carries out an order that ends its question.
    fn close(&mut self, house: Side, question: Question, order: &Order) {
        match (question, order) {
            (Question::Turn, _) => {
                if *order == Order::Rest {
                    self.emit(Event::HouseRested { house });
                }
                self.then([Pending::PressSieges(house)]);
            }
            (Question::Offer(offer), Order::Accept) => self.accept(offer),
            (Question::Offer(offer), _) => self.emit(Event::OfferDeclined { offer }),
            (Question::Withdraw { defender, .. }, Order::Withdraw) => {
                self.then([Pending::Roll(Roll::Withdrawal { army: defender })]);
            }
            (Question::Withdraw { .. }, _) => self.then([Pending::Draw(Draw::Field)]),
            (Question::Result, Order::Result(result)) => self.enter_result(house, result),
            (Question::Result, _) => self.leave_tabletop(house),
            (Question::Confirm, Order::Accept) => self.confirm_result(),
            (Question::Confirm, _) => self.reject_result(house),
            (Question::Gifts, Order::Gifts(gifts)) => self.emit(Event::GiftsSealed { house, gifts: gifts.clone() }),
            (Question::Gifts, _) => self.emit(Event::GiftsSealed { house, gifts: Vec::new() }),
            (Question::Elect, &Order::Elect { person }) => self.emit(Event::KingElected { person }),
            (Question::Muster | Question::MonthEnd | Question::Method | Question::Battle | Question::Elect, _) => {}
        }
    }
}
