//! The marshal in a campaign.

use michaelmas_campaign::{Campaign, CampaignEvent, CampaignView, Date, EndedBy, Month, Order, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Bot, Game, Side, View};
use rand::RngExt;

use super::dice::{Future, mix};
use super::search::{Search, Trial};
use super::{Marshal, battle};
use crate::Captain;
use crate::campaign::{candidates, position};

impl Bot<Campaign> for Marshal {
    fn choose(&self, view: &CampaignView<'_>, rng: &mut BotRng) -> Order {
        if let (Some(Question::Battle), Some(field)) = (view.question(), view.battle()) {
            return Order::Battle(battle::choose(&field, self.work(500), rng));
        }
        let mut shortlist = candidates(view, rng);
        shortlist.retain(|(_, regret)| *regret <= 60_000.0);
        shortlist.truncate(6);
        let (Some(house), false) = (view.viewer(), shortlist.is_empty()) else { return Captain.choose_in(view, rng) };
        if view.question() == Some(Question::Gifts) {
            shortlist.truncate(1);
        }
        let regrets: Vec<_> = shortlist.iter().map(|(_, regret)| *regret * 0.5).collect();
        let (seed, mut events) = (rng.random(), Vec::new());
        let usual = if view.question() == Some(Question::Muster) { 20_000 } else { 4000 };
        let search = Search { work: self.work(usual), doubt: 20_000.0, noise: 25_000.0 };
        let best = search.best(&regrets, |place, future| {
            play_on(view, house, &shortlist[place].0, Future::new(seed, future), &mut events)
        });
        shortlist.swap_remove(best).0
    }
}

impl Captain {
    fn choose_in(self, view: &CampaignView<'_>, rng: &mut BotRng) -> Order {
        Bot::<Campaign>::choose(&self, view, rng)
    }
}

fn months(date: Date) -> u64 {
    12 * u64::from(date.year) + date.month.index() as u64
}

fn play_on(
    view: &CampaignView<'_>,
    house: Side,
    order: &Order,
    mut future: Future,
    events: &mut Vec<CampaignEvent>,
) -> Trial {
    let mut rng = future.rng();
    let (mut game, start, mut work) = (view.guess(&mut rng), view.board().date, 0);
    let horizon = months(Date { year: start.year + 1, month: Month::April });
    let lively_until = months(start);
    let mut subject = 0;
    game.play(house, order, events);
    loop {
        events.clear();
        let (awaited, now) = (game.awaiting(), months(game.view(None).board().date));
        if awaited == Awaiting::Over || now >= horizon {
            let board = game.view(None).board();
            let mut worth = position(board, house, view.task());
            if let Some(ending) = &board.ending {
                let prize = if ending.by == EndedBy::Task {
                    200_000.0 + 5000.0 * (horizon - now.min(horizon)) as f64
                } else {
                    100_000.0
                };
                worth += if ending.winner == Some(house) { prize } else { -prize };
            }
            return Trial { worth, work };
        }
        let Some((asked, question)) = game.question() else {
            future.settle(&mut game, awaited, mix(now, subject), events);
            continue;
        };
        let is_idle = asked != house && now >= lively_until;
        let order = match question {
            Question::Turn if is_idle => Order::Rest,
            Question::Muster | Question::MonthEnd if is_idle => Order::End,
            _ => {
                work += if question == Question::Battle { 1 } else { 10 };
                Captain.choose_in(&game.view(Some(asked)), &mut rng)
            }
        };
        subject = order.army().map_or(0, |army| army.number.into());
        work += 1;
        game.play(asked, &order, events);
    }
}
