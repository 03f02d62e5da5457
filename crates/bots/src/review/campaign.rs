use std::ops::Range;

use michaelmas_campaign::{Campaign, Order, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Bot, Game, Side, View};

use super::{Chances, Doubt, Gain, Part, Reviewed};
use crate::advice::why_in_campaign;
use crate::campaign::candidates;
use crate::chance::campaign::Outlook;
use crate::marshal::campaign::{Course, Trials, is_searched};
use crate::marshal::dice::Future;
use crate::marshal::search::{Gains, Trial};
use crate::{Captain, Marshal};

/// In marks: what an order that the rules of thumb never thought of is guessed to lose.
const UNHEARD_OF: f64 = 15_000.0;

impl Reviewed for Campaign {
    const SIFTING: (usize, u32) = (14, 12);
    const MEASURING: (usize, u32) = (5, 40);

    fn chances(&self) -> Option<Chances> {
        let is_quiet = self.awaiting() == Awaiting::Over || self.question().is_some() && self.part() == Part::Choice;
        let outlook = is_quiet.then(|| Outlook::of(self.view(None).board(), |house| self.view(Some(house)).task()))?;
        Some(std::array::from_fn(|house| outlook.chance(Side(house as u8))))
    }

    fn when(&self) -> String {
        let board = self.view(None).board();
        board.date_name(board.date)
    }

    fn part(&self) -> Part {
        let is_fought = self.view(None).board().engagement.as_ref().is_some_and(|it| it.field.is_some());
        if is_fought { Part::Battle } else { Part::Choice }
    }

    fn usual_order(&self, side: Side, rng: &mut BotRng) -> Order {
        Bot::<Campaign>::choose(&Captain, &self.view(Some(side)), rng)
    }

    fn doubt(&self, side: Side, given: &Order, rng: &mut BotRng) -> Option<Doubt<Order>> {
        let view = self.view(Some(side));
        let all = candidates(&view, &Marshal::priorities(&view), rng);
        // Armies and affairs may be seen to in any order, so an order is held only against another of its own kind.
        let ends = matches!(given, Order::End | Order::Rest) || !view.question().is_some_and(Question::is_own_time);
        let is_akin = |order: &Order| match (given, order) {
            (Order::Raise { .. } | Order::Reserve { .. }, Order::Raise { .. } | Order::Reserve { .. } | Order::End) => {
                true
            }
            _ => ends || given.army().is_some() && order.army() == given.army(),
        };
        let (better, _) =
            all.first().filter(|(order, _)| order != given && is_akin(order) && is_searched(&view, order))?;
        let regret =
            all.iter().find(|(order, _)| order == given || ends && *order == Order::End).map_or(UNHEARD_OF, |it| it.1);
        let chance = self.chances()?[side.index()];
        let better = ends.then(|| first_for_an_army(self, side, rng)).flatten().unwrap_or_else(|| better.clone());
        let why = why_in_campaign(&view, &Course::from(better.clone()), rng);
        Some(Doubt { better, why, guess: regret * chance * (1.0 - chance) })
    }

    fn gain(&self, side: Side, given: &Order, better: &Order, futures: Range<u32>) -> Gain {
        let (view, mut gains) = (self.view(Some(side)), Gains::default());
        let trials = Trials::from(&view);
        for future in futures {
            let [better, given] = [better, given].map(|order| {
                let (worth, work) = trials.play(&Course::from(order.clone()), Future::new(0, future));
                Trial { worth, luck: 0.0, work }
            });
            gains.add(better, given);
        }
        gains.measured()
    }
}

/// A house that ends its turn too soon loses most by its armies, though the rules of thumb see to its court first.
fn first_for_an_army(game: &Campaign, house: Side, rng: &mut BotRng) -> Option<Order> {
    let (asked, mut ahead) = (game.question(), game.view(Some(house)).guess(rng));
    while ahead.question() == asked {
        let view = ahead.view(Some(house));
        match Marshal::priorities(&view).choose(&view, rng) {
            Order::End => break,
            order if order.army().is_some() || matches!(order, Order::Raise { .. }) => {
                return game.check(house, &order).ok().map(|()| order);
            }
            order => ahead.play(house, &order, &mut Vec::new()),
        }
    }
    None
}
