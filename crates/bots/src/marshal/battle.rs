//! The marshal in a battle. Work is counted in the orders given in trials.

use michaelmas_battle::geometry::Inches;
use michaelmas_battle::invasion::{Invasion, InvasionView};
use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_battle::state::ids::{SIDES, enemy_of};
use michaelmas_battle::state::order::{Action, Order};
use michaelmas_battle::state::setup::Standing;
use michaelmas_battle::{Battle, BattleView, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Bot, Game, Side, View};
use rand::RngExt;

use super::dice::{Future, mix};
use super::luck::Luck;
use super::search::{Search, Trial};
use super::{Marshal, deployment};
use crate::battle::plan::{WINGS, wings};
use crate::battle::{Plan, Posture, Tactics};
use crate::chance::{self, from_log_odds};

pub(crate) const WORK: u64 = 12_000;
/// A larger army has no more work for its turn than one of so many units.
const USUAL_UNITS: u64 = 8;
const GLANCE: u64 = 600;
const SEARCH: Search = Search { work: WORK, doubt: 0.2, noise: 0.28 };
/// What a base of the rules of thumb's opinion is believed to be worth, in log odds.
const TRUST: f64 = 0.12;
/// In bases: what another plan is thought to lose before it is tried.
const PLAN_REGRET: f64 = 0.7;
const MOST_CANDIDATES: usize = 12;
/// An order that seems so many bases worse than the best is not tried.
const HOPELESS: f64 = 2.5;
/// Two moves that end nearer than this count as one.
const ALIKE: Inches = Inches::new(2);
/// A trial lasts for three action phases: its own, the enemy's answer, and its own again. With less work than this to
/// spend, it is better to try more futures and leave out the third.
const PHASES: u8 = 3;
const FAR_SIGHT: u64 = 6000;
/// What the enemy does in each pair of futures in turn.
const ENEMY_PLANS: [Posture; 6] =
    [Posture::Advance, Posture::Advance, Posture::Assault, Posture::Advance, Posture::Advance, Posture::Hold];
/// The orders that weighing a position takes as long as.
const WEIGHING: u64 = 4;
/// Log odds are shrunk by this before they become a chance, so that it still plays well when the battle seems settled.
const SOFTNESS: f64 = 1.6;

impl Bot<Battle> for Marshal {
    fn choose(&self, view: &BattleView<'_>, rng: &mut BotRng) -> Order {
        choose(view, self.work(WORK), rng).order
    }
}

impl Bot<Invasion> for Marshal {
    fn choose(&self, view: &InvasionView<'_>, rng: &mut BotRng) -> Order {
        Bot::<Battle>::choose(self, &view.battle, rng)
    }
}

/// An order, and the plan that the rest of the army then follows.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub order: Order,
    pub plan: Plan,
}

impl From<Order> for Course {
    fn from(order: Order) -> Course {
        Course { order, plan: Plan::default() }
    }
}

/// The least search that is worth making, and only for a unit's action.
pub(crate) fn glance(view: &BattleView<'_>, rng: &mut BotRng) -> Order {
    match view.question() {
        Some(Question::Act { .. }) => choose(view, GLANCE, rng).order,
        _ => Tactics::CAPTAIN.choose(view, rng),
    }
}

pub(crate) fn choose(view: &BattleView<'_>, work: u64, rng: &mut BotRng) -> Course {
    let Some((side, question)) = view.viewer().zip(view.question()) else { return Order::Pass.into() };
    let battle = view.guess(rng);
    let work = match question {
        Question::Deploy => return deployment::next_order(&battle, side, work).into(),
        // Which unit or fight comes first seldom matters as much as what is done.
        Question::Command | Question::Fight => work / 7,
        _ => work,
    };
    let phases = PHASES - u8::from(work < FAR_SIGHT);
    let work = work * USUAL_UNITS / (view.board().army(side).size() as u64).max(USUAL_UNITS);
    let (mut courses, regrets) = shortlist(view.board(), side, question);
    let (seed, trials) = (rng.random(), Trials::from(&battle, side, phases));
    let search = Search { work, ..SEARCH };
    let best = search.best(&regrets, |place, future| trials.of(&courses[place], Future::new(seed, future)));
    courses.swap_remove(best)
}

/// The captain's choice; what each other plan would do now; and the best of the rest that are not much like those.
pub(super) fn shortlist(board: &Board, side: Side, question: Question) -> (Vec<Course>, Vec<f64>) {
    let tactics = Tactics::CAPTAIN;
    let candidates = tactics.candidates(board, question).into_iter().filter(|(order, _)| matters(board, order));
    let first = tactics.answer(board, question);
    let planned = plans(board, side, question)
        .map(|plan| (Course { order: Tactics::planned(board, side, plan).answer(board, question), plan }, PLAN_REGRET));
    let others = candidates.map(|(order, regret)| (Course::from(order), regret));
    let (mut courses, mut regrets) = (vec![Course::from(first.clone())], vec![0.0]);
    for (course, regret) in planned.chain(others) {
        let is_rival = |known: &&Course| known.plan == course.plan || known.order == first;
        let is_new = !courses.iter().filter(is_rival).any(|known| are_alike(board, &known.order, &course.order));
        if courses.len() < MOST_CANDIDATES && regret <= HOPELESS && is_new {
            courses.push(course);
            regrets.push(regret * TRUST);
        }
    }
    (courses, regrets)
}

/// Each other posture for the wing of the unit that acts, and the boldest and the most patient for the whole army.
fn plans(board: &Board, side: Side, question: Question) -> impl Iterator<Item = Plan> {
    let wing = match question {
        Question::Act { unit, .. } => wings(board, side).iter().position(|wing| wing.has(unit)),
        _ => None,
    };
    wing.into_iter().flat_map(|own| {
        let of_a_wing = move |posture| std::array::from_fn(|wing| if wing == own { posture } else { Posture::Advance });
        let of_all = [Posture::Assault, Posture::Hold].map(|posture| [posture; WINGS]);
        [Posture::Assault, Posture::Refuse, Posture::Skirmish].map(of_a_wing).into_iter().chain(of_all)
    })
}

/// It is not worth asking whether a unit that can reach nobody should go first.
fn matters(board: &Board, order: &Order) -> bool {
    let &Order::Activate { unit } = order else { return true };
    board.enemies_of(board.active).any(|enemy| board.may_reach(unit, enemy.id))
}

pub(crate) fn are_alike(board: &Board, one: &Order, other: &Order) -> bool {
    match (one, other) {
        (&Order::Act { unit, action: one }, &Order::Act { action: other, .. })
            if [one, other].iter().all(|it| matches!(it, Action::Move { .. } | Action::March { .. })) =>
        {
            let ends = board.end_of(unit, one).zip(board.end_of(unit, other));
            ends.is_some_and(|(one, other)| {
                one.at.distance(other.at) < ALIKE && one.facing.turn_to(other.facing).abs() < 25
            })
        }
        _ => one == other,
    }
}

fn turn(board: &Board) -> u64 {
    2 * u64::from(board.round) + u64::from(board.active != board.first)
}

/// Playing on from one position.
pub(crate) struct Trials<'a> {
    battle: &'a Battle,
    side: Side,
    phases: u8,
    /// The chance that a unit of log odds adds here. With none, worth is the chance itself.
    slope: Option<f64>,
}

impl<'a> Trials<'a> {
    pub(crate) fn from(battle: &'a Battle, side: Side, phases: u8) -> Trials<'a> {
        let now = from_log_odds(chance::battle::log_odds(battle.table(), side) / SOFTNESS);
        let now = if battle.table().round == 0 { 0.5 } else { now.clamp(0.08, 0.92) };
        Trials { battle, side, phases, slope: Some(now * (1.0 - now) / SOFTNESS) }
    }

    pub(crate) fn in_chances(battle: &'a Battle, side: Side) -> Trials<'a> {
        Trials { battle, side, phases: PHASES, slope: None }
    }

    pub(crate) fn of(&self, course: &Course, future: Future) -> Trial {
        self.play(self.battle.clone(), Some(&course.order), course.plan, future)
    }

    fn worth(&self, board: &Board) -> f64 {
        match self.slope {
            Some(slope) => from_log_odds(chance::battle::log_odds(board, self.side) / SOFTNESS) / slope,
            None => chance::battle::of(board, self.side),
        }
    }

    /// Gives `order`, and follows `plan` against one of the enemy's. The position is weighed as each action phase ends
    /// from the second on: an early weighing has less luck in it, and a late one sees further.
    pub(super) fn play(&self, mut battle: Battle, order: Option<&Order>, plan: Plan, mut future: Future) -> Trial {
        let (board, side, mut events) = (battle.table(), self.side, Vec::with_capacity(32));
        let own = Tactics::planned(board, side, plan);
        let expected = ENEMY_PLANS[future.pair() as usize % ENEMY_PLANS.len()];
        let theirs = Tactics::planned(board, enemy_of(side), [expected; WINGS]);
        let (mut luck, mut work, mut subject, mut phases) = (Luck::of(side), 0, 0, self.phases);
        let (mut first, weighings) = (order.cloned(), (self.phases - 1).max(1));
        let mut trial = Trial { worth: 0.0, luck: 0.0, work: WEIGHING * u64::from(weighings) };
        let mut weigh = |board: &Board, luck: &Luck, times: u8| {
            let share = f64::from(times) / f64::from(weighings);
            (trial.worth, trial.luck) = (trial.worth + share * self.worth(board), trial.luck + share * luck.gained());
        };
        loop {
            let board = battle.table();
            for event in events.drain(..) {
                luck.see(board, &event);
                match event {
                    BattleEvent::Activated { unit } => subject = unit.index(),
                    BattleEvent::FightBegan { units, .. } => subject = units.first().map_or(0, |unit| unit.index()),
                    _ => {}
                }
            }
            match (battle.awaiting(), battle.question()) {
                (Awaiting::Over, _) => break weigh(board, &luck, phases.min(weighings)),
                (Awaiting::Decision { .. }, Some((asked, question))) => {
                    let tactics = if asked == side { &own } else { &theirs };
                    let order = first.take().unwrap_or_else(|| tactics.answer(board, question));
                    if order == Order::End {
                        phases -= 1;
                        if phases < weighings {
                            weigh(board, &luck, 1);
                        }
                        if phases == 0 {
                            break;
                        }
                    }
                    battle.play(asked, &order, &mut events);
                    // The engine then makes the best splits and re-rolls without asking.
                    for side in SIDES.into_iter().filter(|_| work == 0) {
                        if battle.table().verdict.is_none() {
                            battle.play(side, &Order::Standing(Standing::All), &mut events);
                        }
                    }
                    work += 1;
                }
                (awaited, _) => {
                    let unit = board.current_strike().map_or(subject, |thrown| thrown.aimed.unit.index());
                    let occasion = mix(turn(board), unit as u64);
                    future.settle(&mut battle, awaited, occasion, &mut events);
                }
            }
        }
        Trial { work: trial.work + work, ..trial }
    }
}
