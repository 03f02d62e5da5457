//! The captain in a campaign. It prices everything in marks, and gives each army the errand that is worth most after
//! all the wages and fees that it will run up.

mod appraisal;
mod bargain;
#[cfg(test)]
mod bargain_tests;
mod cards;
mod church;
mod court;
mod court_tally;
mod defence;
mod envoy;
mod errand;
pub(crate) mod features;
mod muster;
mod purpose;
mod reserve;
mod rivals;
mod siege;
mod tally;
mod temper;
#[cfg(test)]
mod tests;
mod trick;
mod turn;
mod upkeep;
mod war;
mod war_tally;

use michaelmas_campaign::{BattleMethod, Campaign, CampaignView, Order, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::{Bot, View};

use self::appraisal::Appraisal;
pub use self::appraisal::advance;
pub(crate) use self::errand::Errand;
pub(crate) use self::purpose::errand_of;
pub use self::temper::Temper;
pub(crate) use self::temper::Weight;
pub use self::trick::Trick;
use crate::Captain;
use crate::battle::Tactics;

/// An order, and by how many marks the captain thinks it worse than its own choice.
pub type Candidate = (Order, f64);

impl Bot<Campaign> for Captain {
    fn choose(&self, view: &CampaignView<'_>, rng: &mut BotRng) -> Order {
        choose(view, &Temper::EVEN, None, rng)
    }
}

/// The legal orders that a captain of this temper weighs, its own choice first. Empty inside a field battle.
pub fn candidates(view: &CampaignView<'_>, temper: &Temper, rng: &mut BotRng) -> Vec<Candidate> {
    let mut orders = weighed(view, temper, None, rng);
    orders.retain(|(order, _)| view.check(order).is_ok());
    let best = orders.first().map_or(0.0, |(_, worth)| *worth);
    let mut candidates: Vec<Candidate> = Vec::new();
    for (order, worth) in orders {
        if candidates.iter().all(|(known, _)| *known != order) {
            candidates.push((order, best - worth));
        }
    }
    candidates
}

fn choose(view: &CampaignView<'_>, temper: &Temper, trick: Option<Trick>, rng: &mut BotRng) -> Order {
    if let (Some(Question::Battle), Some(battle)) = (view.question(), view.battle()) {
        return Order::Battle(Tactics::CAPTAIN.choose(&battle, rng));
    }
    let mut orders = weighed(view, temper, trick, rng).into_iter().map(|(order, _)| order);
    orders.find(|order| view.check(order).is_ok()).unwrap_or_else(|| view.sample(rng))
}

/// The orders, if any is worth giving.
fn if_worthwhile(orders: Vec<(Order, f64)>) -> Option<Vec<(Order, f64)>> {
    orders.iter().any(|(_, worth)| *worth > 0.0).then_some(orders)
}

/// Orders with their worth, best first.
fn weighed(view: &CampaignView<'_>, temper: &Temper, trick: Option<Trick>, rng: &mut BotRng) -> Vec<(Order, f64)> {
    let (Some(house), Some(question)) = (view.viewer(), view.question()) else { return Vec::new() };
    let temper = &temper.of_house(view.board().setup[house].strength);
    let appraisal = || Appraisal::new(view.board(), house, |it| view.task_of(it), temper, trick);
    let mut orders = match question {
        Question::Muster | Question::Turn | Question::Diet => {
            let it = appraisal();
            it.cards(view.hand()).unwrap_or_else(|| match question {
                Question::Muster => it.muster(),
                Question::Turn => it.turn(),
                _ => it.diet(rng),
            })
        }
        Question::Bargain { is_last_word, .. } => {
            view.bargain().map_or(Vec::new(), |offer| appraisal().answer(offer, is_last_word))
        }
        Question::MonthEnd => appraisal().month_end(),
        Question::Offer(offer) => vec![(Order::Pass, 0.0), (Order::Accept, appraisal().offer(offer))],
        Question::Withdraw { attacker, defender } => {
            vec![(Order::Pass, 0.0), (Order::Withdraw, appraisal().withdrawal(attacker, defender))]
        }
        Question::Intercept { army, enemy } => {
            vec![(Order::Pass, 0.0), (Order::Accept, appraisal().interception(army, enemy))]
        }
        Question::Help { army } => vec![(Order::Pass, 0.0), (Order::Accept, appraisal().help(army))],
        Question::Shelter { army, besieger } => {
            vec![(Order::Pass, 0.0), (Order::Accept, appraisal().shelter(army, besieger))]
        }
        Question::Gifts => appraisal().gifts(rng),
        Question::Elect => appraisal().elect(),
        Question::Method => vec![(Order::Method(BattleMethod::Fight), 0.0)],
        // It is asked these only if it has taken over from a person who had agreed on the tabletop.
        Question::Result => vec![(Order::Pass, 0.0)],
        Question::Confirm => vec![(Order::Accept, 0.0)],
        Question::Battle => Vec::new(),
    };
    orders.sort_by(|one, other| other.1.total_cmp(&one.1));
    orders
}
