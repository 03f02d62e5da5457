//! The marshal in a campaign. Work is counted in the orders given in trials, of which one on the map counts for ten.

use michaelmas_campaign::{Campaign, CampaignView, Date, Month, Order, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Bot, Game, Side, View};
use rand::RngExt;

use super::dice::{Future, mix};
use super::search::{Search, Trial};
use super::{Marshal, battle};
use crate::Level;
use crate::campaign::{Temper, Weight, candidates};
use crate::chance::campaign::Outlook;

const SEARCH: Search = Search { work: 16_000, doubt: 0.15, noise: 0.25 };
/// An army is raised for the whole year, so that choice is given more.
const MUSTER_WORK: u64 = 44_000;
/// A field battle is a small part of the game.
const BATTLE_WORK: u64 = 2400;
const MAP_ORDER_WORK: u64 = 10;
const MOST_CANDIDATES: usize = 6;
/// The marks of the rules of thumb's opinion that are believed to be worth a unit of log odds.
const MARKS: f64 = 500_000.0;
/// An order that seems so many marks worse than the best is not tried.
const HOPELESS: f64 = 60_000.0;
/// A trial ends so many months on. A longer one sees little more than the learned chance does, at twice the noise.
const MONTHS: u8 = 2;
const MUSTER_MONTHS: u8 = 4;
/// The ways of dealing the rivals' tasks from which each future takes one, by how well it fits their deeds.
const DEALS: usize = 24;

/// What a year may be given over to, beside the house's usual priorities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum YearPlan {
    Usual,
    Task,
    Conquest,
    Defence,
    Thrift,
    StopTheLeader,
}

impl YearPlan {
    const OTHERS: [YearPlan; 5] =
        [YearPlan::Task, YearPlan::Conquest, YearPlan::Defence, YearPlan::Thrift, YearPlan::StopTheLeader];

    pub(crate) fn temper(self, view: &CampaignView<'_>) -> Temper {
        use Weight::*;
        Marshal::priorities(view).leaning(match self {
            YearPlan::Usual => &[],
            YearPlan::Task => &[(Task, 2.5), (Spite, 0.4), (Fear, 0.4), (Stalling, 0.4)],
            YearPlan::Conquest => &[(Conquests, 1.8), (Reserves, 0.3), (Sharing, 0.5)],
            YearPlan::Defence => &[(Reserves, 3.0), (Seat, 2.0), (Peril, 1.6), (Safety, 2.0), (Works, 2.0)],
            YearPlan::Thrift => &[(Prestige, 0.4), (Task, 0.6), (Armies, 0.6), (Works, 0.3)],
            YearPlan::StopTheLeader => &[(Fear, 3.0), (Spite, 2.5), (Alarm, 1.5), (Stalling, 2.0)],
        })
    }
}

/// An order, and the plan that the house then follows.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub order: Order,
    pub plan: YearPlan,
}

impl From<Order> for Course {
    fn from(order: Order) -> Course {
        Course { order, plan: YearPlan::Usual }
    }
}

impl Bot<Campaign> for Marshal {
    fn choose(&self, view: &CampaignView<'_>, rng: &mut BotRng) -> Order {
        choose(view, *self, rng).order
    }
}

pub(crate) fn choose(view: &CampaignView<'_>, strength: Marshal, rng: &mut BotRng) -> Course {
    let work = match (view.question(), view.battle()) {
        (Some(Question::Battle), Some(field)) => {
            return Course::from(Order::Battle(battle::choose(&field, strength.work(BATTLE_WORK), rng).order));
        }
        (Some(Question::Muster), _) => MUSTER_WORK,
        _ => SEARCH.work,
    };
    let (mut courses, regrets) =
        shortlist(view, if strength == Marshal::Quick { MOST_CANDIDATES / 2 } else { MOST_CANDIDATES }, rng);
    if courses.len() < 2 {
        return courses.pop().unwrap_or_else(|| Course::from(Bot::<Campaign>::choose(&Level::Veteran, view, rng)));
    }
    let (seed, trials) = (rng.random(), Trials::from(view));
    let search = Search { work: strength.work(work), ..SEARCH };
    let best = search.best(&regrets, |place, future| trials.of(&courses[place], Future::new(seed, future)));
    courses.swap_remove(best)
}

/// The veteran's choice; at a muster, what each other plan would do now; and the best of the rest.
fn shortlist(view: &CampaignView<'_>, most: usize, rng: &mut BotRng) -> (Vec<Course>, Vec<f64>) {
    let mut usual = candidates(view, &YearPlan::Usual.temper(view), rng).into_iter();
    let Some((first, _)) = usual.next() else { return Default::default() };
    let (is_settled, is_muster) = (!is_searched(view, &first), view.question() == Some(Question::Muster));
    let (mut courses, mut regrets) = (vec![Course::from(first)], vec![0.0]);
    let planned = YearPlan::OTHERS.into_iter().filter(|_| is_muster && !is_settled);
    let planned = planned.map(|plan| (Course { order: plan.temper(view).choose(view, rng), plan }, 0.0));
    for (course, regret) in planned.chain(usual.map(|(order, regret)| (Course::from(order), regret))) {
        let is_new = courses.iter().all(|known| known.order != course.order) && is_searched(view, &course.order);
        if !is_settled && courses.len() < most && regret <= HOPELESS && is_new {
            courses.push(course);
            regrets.push(regret / MARKS);
        }
    }
    (courses, regrets)
}

/// A trial knows nothing of the others' sealed gifts, and would always find the least gift enough. Nor can a few months
/// show the good of a promise, or of keeping a card.
pub(crate) fn is_searched(view: &CampaignView<'_>, order: &Order) -> bool {
    !matches!(view.question(), Some(Question::Gifts | Question::Diet | Question::Bargain { .. }))
        && !matches!(order, Order::Offer { .. } | Order::Renounce { .. } | Order::Play { .. })
}

/// Playing on from one position, with every house active.
pub(crate) struct Trials<'a> {
    view: &'a CampaignView<'a>,
    house: Side,
    outlook: Outlook,
    until: Date,
}

impl<'a> Trials<'a> {
    pub(crate) fn from(view: &'a CampaignView<'a>) -> Trials<'a> {
        let (date, outlook) = (view.board().date, Outlook::of(view.board(), |house| view.task_of(house)));
        let until = date.after(if date.month == Month::April { MUSTER_MONTHS } else { MONTHS });
        Trials { view, house: view.viewer().unwrap_or_default(), outlook, until }
    }

    pub(crate) fn of(&self, course: &Course, future: Future) -> Trial {
        let (chance, work) = self.play(course, future);
        let now = self.outlook.chance(self.house).clamp(0.05, 0.95);
        Trial { worth: chance / (now * (1.0 - now)), luck: 0.0, work }
    }

    /// A whole game in which the rivals have tasks that fit what they have done.
    fn imagine(&self, rng: &mut BotRng) -> Campaign {
        let (mut kept, mut all) = (self.view.guess(rng), 0.0);
        for _ in 0..DEALS {
            let game = self.view.guess(rng);
            let weight = self.outlook.likelihood(self.view.board().houses.len(), |it| game.view(Some(it)).task());
            all += weight;
            if rng.random::<f64>() * all < weight {
                kept = game;
            }
        }
        kept
    }

    /// Gives the house's chance of winning at the end, and the work done.
    pub(crate) fn play(&self, course: &Course, mut future: Future) -> (f64, u64) {
        let (mut rng, mut events, mut work) = (future.rng(), Vec::new(), 0);
        let (mut game, own) = (self.imagine(&mut rng), course.plan.temper(self.view));
        game.play(self.house, &course.order, &mut events);
        loop {
            events.clear();
            let (awaited, board) = (game.awaiting(), game.view(None).board());
            if awaited == Awaiting::Over || board.date >= self.until && game.question().is_some() {
                return (Outlook::of(board, |house| game.view(Some(house)).task()).chance(self.house), work);
            }
            let Some((asked, question)) = game.question() else {
                // A house's third siege roll is the same in whichever month it falls, so a change of plan keeps its luck.
                // Each battle has luck of its own, so that one battle more does not change all the others.
                let attacker = board.engagement.as_ref().and_then(|engagement| engagement.armies.first());
                let occasion = attacker.map_or(0, |army| mix(army.house.0.into(), army.number.into()));
                future.settle(&mut game, awaited, occasion, &mut events);
                continue;
            };
            let view = game.view(Some(asked));
            let temper = if asked == self.house { own } else { Marshal::priorities(&view) };
            let order = temper.choose(&view, &mut rng);
            work += if question == Question::Battle { 1 } else { MAP_ORDER_WORK };
            game.play(asked, &order, &mut events);
        }
    }
}
