//! A game played on from some moment, to see whether it goes as was foretold.

use std::sync::Arc;

use michaelmas_campaign::{CampaignEvent as Event, *};
use michaelmas_game::{Awaiting, Chance, Game, Side, View};

/// A game that is played on from some moment, and the events since.
#[derive(Clone)]
pub(crate) struct Sequel {
    pub(crate) start: Arc<Campaign>,
    pub(crate) game: Campaign,
    pub(crate) events: Vec<Event>,
}

impl Sequel {
    pub(crate) fn of(game: &Campaign) -> Sequel {
        Sequel { start: Arc::new(game.clone()), game: game.clone(), events: Vec::new() }
    }

    pub(crate) fn board(&self) -> &Board {
        self.game.view(None).board()
    }

    pub(crate) fn give(mut self, order: &Order) -> Sequel {
        let house = self.game.awaiting().side().unwrap();
        self.game.check(house, order).unwrap();
        self.game.play(house, order, &mut self.events);
        self
    }

    pub(crate) fn throw(mut self, scores: &[u8]) -> Sequel {
        self.game.settle(Chance::Throw(scores), &mut self.events);
        self
    }

    /// Every way in which the dice that are awaited can fall, the lowest first.
    pub(crate) fn throws(&self) -> Vec<Sequel> {
        match self.game.awaiting() {
            Awaiting::Throw { count: 1, .. } => (1..=6).map(|score| self.clone().throw(&[score])).collect(),
            Awaiting::Throw { .. } => (0..36).map(|both| self.clone().throw(&[both / 6 + 1, both % 6 + 1])).collect(),
            _ => vec![self.clone()],
        }
    }

    /// Everybody declines everything, battles are drawn with no loss, and every die shows `score`.
    pub(crate) fn idle(mut self, score: u8, until: impl Fn(&Sequel) -> bool) -> Sequel {
        while !until(&self) {
            match self.game.awaiting() {
                Awaiting::Over => break,
                Awaiting::Throw { count, .. } => self = self.throw(&vec![score; count.into()]),
                Awaiting::Draw { count, .. } => {
                    self.game.settle(Chance::Draw(&Vec::from_iter(0..count)), &mut self.events);
                }
                Awaiting::Decision { side, .. } => {
                    let view = self.game.view(Some(side));
                    let order = match view.question() {
                        Some(Question::Method) => Order::Method(BattleMethod::Tabletop),
                        Some(Question::Result) => Order::Result(TabletopResult::default()),
                        // Shelter keeps things as they stand.
                        Some(Question::Shelter { .. } | Question::Confirm) => Order::Accept,
                        Some(Question::Offer(offer)) if offer.terms == Terms::Tabletop => Order::Accept,
                        _ => Order::Pass,
                    };
                    let order = if view.check(&order).is_ok() { order } else { view.legal().remove(0) };
                    self = self.give(&order);
                }
            }
        }
        self
    }

    pub(crate) fn next_month(self, score: u8) -> Sequel {
        let now = self.start.view(None).board().date;
        self.idle(score, |it| it.board().date > now)
    }

    pub(crate) fn next_april(self) -> Sequel {
        let now = self.start.view(None).board().date;
        self.idle(1, |it| it.board().date.year > now.year)
    }

    pub(crate) fn has(&self, is_it: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(is_it)
    }

    /// Each event with its month, what it took from the house, and the debt that it left.
    pub(crate) fn accounts(&self, house: Side) -> Vec<(Month, &Event, Marks, Marks)> {
        let mut game = Campaign::clone(&self.start);
        let mut accounts = Vec::new();
        for event in &self.events {
            let before = game.view(None).board()[house].worth();
            game.apply(event);
            let board = game.view(None).board();
            accounts.push((board.date.month, event, before - board[house].worth(), board[house].debt));
        }
        accounts
    }

    /// What left the house before any dues did, but for a sack, which is no price. A receipt is below nothing.
    pub(crate) fn paid_at_once(&self, house: Side) -> Marks {
        let is_later = |event: &Event| matches!(event, Event::DuesSettled { .. } | Event::MonthBegan { .. });
        let accounts = self.accounts(house).into_iter().take_while(|(_, event, ..)| !is_later(event));
        accounts.filter(|(_, event, ..)| !matches!(event, Event::SeatSacked { .. })).map(|(_, _, paid, _)| paid).sum()
    }

    /// The pay and fees of a house, or of one of its armies, in the first such month that comes.
    pub(crate) fn dues(&self, house: Side, only: Option<ArmyId>, month: Month) -> Marks {
        let is_counted = |army: ArmyId| army.house == house && only.is_none_or(|only| only == army);
        let accounts = self.accounts(house).into_iter().skip_while(|entry| entry.0 != month);
        let of_month = accounts.take_while(|entry| entry.0 == month);
        let is_due = |event: &Event| matches!(*event, Event::DuesSettled { army, .. } | Event::QuartersLeft { army, .. } if is_counted(army));
        of_month.filter(|(_, event, ..)| is_due(event)).map(|(_, _, paid, _)| paid).sum()
    }

    /// The month in which debt disbanded the house's armies.
    pub(crate) fn ruin(&self, house: Side) -> Option<Month> {
        let is_ruin = |event: &Event| matches!(*event, Event::ArmyDisbanded { army, why: Disbanding::Debt, .. } if army.house == house);
        self.accounts(house).into_iter().find(|(_, event, ..)| is_ruin(event)).map(|(month, ..)| month)
    }
}
