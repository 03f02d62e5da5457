//! A legal order at random.

use michaelmas_battle::state::ids::{LeaderId, UnitId};
use michaelmas_dice::BotRng;
use michaelmas_game::Side;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{actions, muster, term};
use crate::{Board, Campaign, Deal, Motive, Order, Question, TabletopResult, Troops, UnitLoss};

impl Campaign {
    pub(crate) fn random_order(&self, house: Side, question: Question, rng: &mut BotRng) -> Order {
        let mut orders = actions::options(&self.board, house, question);
        orders.extend(actions::card_options(self, house, question));
        loop {
            let places: Vec<_> = (0..orders.len()).collect();
            let Ok(&place) = places.choose_weighted(rng, |&place| actions::weight(&orders[place], question)) else {
                return Order::Pass;
            };
            let order = orders.swap_remove(place);
            let varied = self.vary(house, &order, rng);
            if let Some(order) =
                varied.into_iter().chain([order]).find(|order| actions::check(self, house, order).is_ok())
            {
                return order;
            }
        }
    }

    /// The order with other numbers, where they are too many to list.
    fn vary(&self, house: Side, order: &Order, rng: &mut BotRng) -> Option<Order> {
        let board = &self.board;
        match *order {
            Order::Raise { at, troops, .. } => {
                let mut some = |men: u32, step: u32| rng.random_range(men / step / 2..=men / step) * step;
                let Troops { knights, pikemen, missile, specialists } = troops;
                let troops = Troops::from_counts([
                    some(knights, 1),
                    some(pikemen, 10),
                    some(missile, 10),
                    some(specialists, 10),
                ]);
                let count = rng.random_range(1..=3);
                Some(Order::Raise { at, troops, people: muster::recruits(board, house).sample(rng, count) })
            }
            Order::Result(TabletopResult { winner, .. }) => {
                let field = board.engagement.as_ref()?.field.as_ref()?;
                let loss = |(unit, setup): (u8, &michaelmas_battle::state::setup::UnitSetup)| UnitLoss {
                    unit: UnitId(unit),
                    bases: rng.random_range(0..=setup.formation.bases),
                };
                let losses = (0..).zip(&field.units).map(loss).collect();
                let mut fated = (0..field.leaders.len() as u8).map(LeaderId).filter(|_| rng.random_ratio(1, 4));
                let (dead, captured) = (fated.next().into_iter().collect(), fated.collect());
                Some(Order::Result(TabletopResult { winner, losses, fled: Vec::new(), dead, captured }))
            }
            Order::Truce { with: to } if board.rules().bargains.is_some() => Some(some_offer(board, house, to, rng)),
            Order::Pass => match self.question()? {
                (_, Question::Bargain { from, .. }) if rng.random() => Some(some_offer(board, house, from, rng)),
                (_, Question::Bargain { .. }) => Some(Order::Decline { motive: *Motive::ALL.choose(rng)? }),
                _ => None,
            },
            _ => None,
        }
    }
}

/// A few terms that could each be kept, and perhaps a tenth of the treasury.
fn some_offer(board: &Board, house: Side, to: Side, rng: &mut BotRng) -> Order {
    let mut deal = Deal::default();
    let terms = term::between(board, house, to).into_iter().filter(|term| term.check(board, house, to).is_ok());
    terms.sample(rng, 3).into_iter().for_each(|term| term.add_to(&mut deal));
    deal.gives.marks = board[house].treasury.percent(10 * u32::from(rng.random::<bool>()));
    Order::Offer { to, deal }
}
