//! What `sim` counts to show whether houses bargain, turn on the leader, recover, and use their cards.

use std::collections::BTreeMap;

use michaelmas_campaign::rules::{diet, victory};
use michaelmas_campaign::{Board, Campaign, CampaignEvent as Event, Date, IntrigueId, Month};
use michaelmas_game::{Game, MOST_SIDES, Side};

use super::advance;
use crate::Figure;

#[derive(Default)]
pub(super) struct CourtTally {
    counts: BTreeMap<String, i64>,
    /// To each house, this year.
    offers: [i64; MOST_SIDES],
    months: usize,
    /// The month of each attack on a house, and whether that house was then the nearest to a task.
    attacks: Vec<(usize, bool)>,
    /// After two years.
    poorest: Option<Side>,
    drawn: Vec<(Side, IntrigueId)>,
    /// As it was before the events that are being noted.
    before: Option<Board>,
}

/// A task whose number a house has kept without winning is not its own.
fn nearest_to_a_task(board: &Board) -> Option<Side> {
    let nearness = |house: Side| {
        let open = board.setup.tasks.iter().filter(|&&task| !victory::fulfils(board, house, task));
        open.map(|&task| advance(board, house, task)).fold(0.0, f64::max)
    };
    board.playing().max_by(|&one, &other| nearness(one).total_cmp(&nearness(other)))
}

/// The house whose army, fief or ally is attacked. A relief is no attack, and a siege is one however long it lasts.
fn attacked(board: &Board, event: &Event) -> Option<Side> {
    match *event {
        Event::ArmyAttacked { attacker, defender, .. } => {
            let besieged = board.army(defender)?.siege.and_then(|siege| board.patron(siege.fortress));
            Some(defender.house).filter(|_| besieged != Some(attacker.house))
        }
        Event::SiegePressed { fortress, .. } | Event::FortressStormed { fortress, .. } => {
            board.patron(fortress).filter(|_| board.besieger(fortress).is_none())
        }
        Event::AreaPlundered { area, .. } => board.map().fortresses_in(area).iter().find_map(|&it| board.holder(it)),
        _ => None,
    }
}

impl CourtTally {
    fn add(&mut self, name: impl Into<String>, count: i64) {
        *self.counts.entry(name.into()).or_default() += count;
    }

    pub(super) fn see(&mut self, game: &Campaign, events: &[Event]) {
        let board = game.view(None).board();
        if board.rules().bargains.is_none() || events.iter().all(|event| matches!(event, Event::Battle(_))) {
            return;
        }
        if let Some(before) = self.before.replace(board.clone()) {
            for house in events.iter().filter_map(|event| attacked(&before, event)) {
                self.attacks.push((self.months, nearest_to_a_task(&before) == Some(house)));
            }
        }
        events.iter().for_each(|event| self.note(board, event));
    }

    fn note(&mut self, board: &Board, event: &Event) {
        match *event {
            Event::MonthBegan { date } => {
                self.months += 1;
                if date.month == Month::April {
                    self.offers = Default::default();
                }
                if date == (Date { year: 3, month: Month::April }) {
                    self.poorest = diet::poorest(board);
                }
            }
            Event::EnvoySent { to, .. } => {
                self.add("bargains/offers", 1);
                self.offers[to.index()] += 1;
                let most = self.counts.entry("bargains/most-offers-to-a-seat-in-a-year".into()).or_default();
                *most = self.offers[to.index()].max(*most);
            }
            Event::BargainStruck { bargain } => {
                let (deal, shares) = (bargain.deal, [bargain.deal.gives, bargain.deal.asks]);
                self.add("bargains/struck", 1);
                self.add("bargains/truces", deal.truce.into());
                self.add("bargains/leagues", shares.iter().any(|it| it.help.is_some()).into());
                self.add("bargains/captives", shares.iter().any(|it| it.captive.is_some()).into());
                self.add("bargains/votes", shares.iter().any(|it| it.vote.is_some()).into());
                self.add("bargains/fiefs", shares.iter().any(|it| it.fief.is_some()).into());
            }
            Event::FaithBroken { .. } => self.add("bargains/faith-broken", 1),
            Event::SuccessionRolled { ref throw, .. } => self.add("court/allies-lost-by-death", (!throw.won).into()),
            Event::IntrigueSeen { house, card } => self.drawn.push((house, card)),
            Event::IntriguePlayed { card, .. } => {
                self.add("court/cards-played", 1);
                self.add(format!("card-played/{}", board.setup[card].id), 1);
            }
            _ => {}
        }
    }

    pub(super) fn figures(mut self, board: &Board) -> impl Iterator<Item = Figure> {
        let winner = board.ending.as_ref().and_then(|ending| ending.winner);
        for (house, card) in std::mem::take(&mut self.drawn) {
            self.add(format!("card-drawn/{}", board.setup[card].id), 1);
            self.add(format!("card-drawn-by-winner/{}", board.setup[card].id), (winner == Some(house)).into());
        }
        if let Some(house) = self.poorest {
            self.add("recovery/poorest-after-two-years", 1);
            self.add("recovery/wins", (winner == Some(house)).into());
        }
        for (month, is_on_leader) in std::mem::take(&mut self.attacks) {
            let is_late = month + Month::ALL.len() > self.months;
            self.add("last-year/attacks", is_late.into());
            self.add("last-year/attacks-on-the-leader", (is_late && is_on_leader).into());
        }
        self.counts.into_iter().filter(|(_, count)| *count != 0)
    }
}
