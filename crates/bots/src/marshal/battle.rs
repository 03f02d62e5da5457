//! The marshal in a battle. Work is counted in the orders given in trials.

use michaelmas_battle::geometry::Inches;
use michaelmas_battle::invasion::{Invasion, InvasionView};
use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::order::{Action, Order};
use michaelmas_battle::{Battle, BattleView, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::{Bot, Side, View};
use rand::RngExt;

use super::battle_trials::Trials;
use super::dice::Future;
use super::search::Search;
use super::{Marshal, deployment};
use crate::battle::plan::{WINGS, wings};
use crate::battle::{Plan, Posture, Tactics};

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
pub(super) const PHASES: u8 = 3;
const FAR_SIGHT: u64 = 6000;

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
