//! B7: the action of a unit that has just rolled.

use michaelmas_battle::Gait;
use michaelmas_battle::geometry::{Facing, Place};
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::formation::{BASE_WIDTH, Formation};
use michaelmas_battle::state::numbers::STRATEGIC_ON;
use michaelmas_battle::state::order::{Action, Order};
use michaelmas_battle::state::pending::Allowance;
use michaelmas_battle::state::profile::Arm;

use super::duel::Party;
use super::goal::{bounty, holds_a_hill, unburnt};
use super::moves::EFFORT;
use super::survey::Survey;
use super::{Habit, INCH, Style, charges, highest, inches};

const BURNING: f64 = 5.0;
const ESCAPING_A_BASE: f64 = 2.0;
/// One re-roll in each of the two Fight phases before the unit acts again.
const SUPPORTING: f64 = 0.35;
/// What it is worth besides to draw a unit off a hill that it has only to hold.
const OFF_THE_HILL: f64 = 3.0;
/// What a rash action is reckoned to cost.
pub(super) const RASHNESS: f64 = 0.5;

/// The actions weighed so far. `None` is to stand still.
struct Choice {
    best_simple: (Option<Action>, f64),
    best: (Option<Action>, f64),
    /// Kept only for a search, which also wants those that are not the best.
    all: Option<Vec<(Option<Action>, f64)>>,
}

impl Choice {
    fn offer(&mut self, action: Action, score: f64) {
        if score > self.best.1 {
            self.best = (Some(action), score);
        }
        if score > self.best_simple.1 && !action.is_strategic() {
            self.best_simple = (Some(action), score);
        }
        self.all.iter_mut().for_each(|all| all.push((Some(action), score)));
    }

    /// Whether something that scores this at most is worth the work of checking.
    fn wants(&self, at_most: f64, is_strategic: bool) -> bool {
        self.all.is_some() || at_most > if is_strategic { self.best.1 } else { self.best_simple.1 }
    }
}

fn order(unit: &Unit, action: Option<Action>) -> Order {
    action.map_or(Order::Pass, |action| Order::Act { unit: unit.id, action })
}

pub(super) fn best(board: &Board, unit: &Unit, allows: Allowance, may_inspire: bool, style: Style) -> Order {
    // A leader inspires once a turn, and it is worth most against a 1. So he spares it only for the last to roll.
    let may_try_again = may_inspire && board.yet_to_roll().size() <= 2;
    let choice = weigh(board, unit, allows == Allowance::Strategic || may_try_again, None, style);
    if allows == Allowance::Strategic {
        return order(unit, choice.best.0);
    }
    let better_faces = f64::from(unit.profile.discipline.sides() + 1 - STRATEGIC_ON);
    let is_worth_it = better_faces * (choice.best.1 - choice.best_simple.1) > RASHNESS * 2.0;
    if is_worth_it { Order::Inspire } else { order(unit, choice.best_simple.0) }
}

pub(super) fn all(board: &Board, unit: &Unit, allows: Allowance, style: Style) -> Vec<(Order, f64)> {
    let mut all = weigh(board, unit, allows == Allowance::Strategic, Some(Vec::new()), style).all.unwrap_or_default();
    all.sort_by(|one, other| other.1.total_cmp(&one.1));
    all.dedup_by_key(|(action, _)| *action);
    all.into_iter().map(|(action, score)| (order(unit, action), score)).collect()
}

fn weigh(
    board: &Board,
    unit: &Unit,
    strategic: bool,
    mut all: Option<Vec<(Option<Action>, f64)>>,
    style: Style,
) -> Choice {
    let (open, barred) = charges::open_to(board, unit);
    let survey = Survey::of(board, unit, barred, style);
    let standing = survey.score(unit.place, unit.shieldwall);
    all.iter_mut().for_each(|all| all.push((None, standing)));
    let mut choice = Choice { best_simple: (None, standing), best: (None, standing), all };

    for (building, _) in unburnt(board).filter(|(_, middle)| unit.footprint.step_from(*middle).length() < 12.0 * INCH) {
        if board.check_action(unit.id, Action::Burn { ground: building }).is_ok() {
            choice.offer(Action::Burn { ground: building }, standing + BURNING);
        }
    }
    if board.check_action(unit.id, Action::Leave).is_ok() {
        choice.offer(Action::Leave, standing + ESCAPING_A_BASE * f64::from(unit.formation.bases + 2));
    }
    weigh_shots(&survey, standing, &mut choice);
    if strategic && style.is_drilled {
        weigh_strategic(&survey, standing, &mut choice);
    }
    for (target, plan) in
        open.iter().filter(|(it, _)| !(it.is_engaged() && style.habit == Some(Habit::LeavesUnsupported)))
    {
        if choice.wants(survey.charge_score(target, plan, false) + 0.4, false) {
            choice.offer(Action::Charge { target: target.id }, survey.charge_score(target, plan, true));
        }
    }
    weigh_moves(&survey, strategic, &mut choice);
    choice
}

fn weigh_moves(survey: &Survey<'_>, may_march: bool, choice: &mut Choice) {
    let mut was_hindered = false;
    for wish in survey.wishes(may_march) {
        if choice.wants(wish.score, wish.gait == Gait::March) {
            let granted = survey.granted(&wish);
            was_hindered |= granted.is_none_or(|(_, score)| score < wish.score);
            granted.into_iter().for_each(|(action, score)| choice.offer(action, score));
        }
    }
    if was_hindered && choice.best_simple.0.is_none() {
        for wish in survey.ways_out() {
            if let Some((action, score)) =
                Some(wish).filter(|wish| choice.wants(wish.score, false)).and_then(|it| survey.granted(&it))
            {
                choice.offer(action, score);
            }
        }
    }
}

/// B11: from where it stands, or after half a move toward the target or away from it.
fn weigh_shots(survey: &Survey<'_>, standing: f64, choice: &mut Choice) {
    let (board, unit) = (survey.board, survey.unit());
    let Some(missile) = unit.profile.missile else { return };
    let (range, half) = (board.rules().range(missile).microns(), Gait::Half.allowance(unit).microns());
    let step = if missile.allows_moving() { half } else { 0.0 };
    let worth = |target: &Party<'_>, from: Option<Place>| {
        let plan = board.plan_shot(unit.id, target.unit.id, from).ok()?;
        // A wound that takes a base off is worth more than one that may be regrouped away.
        Some(
            survey.style.shots
                * target.harm(plan.strike)
                * (1.0 + 0.2 * f64::from(target.unit.spare) + 0.2 * bounty(board, target.unit).max(0.0)),
        )
    };

    let targets = survey.near.iter().map(|near| &near.party).filter(|target| !target.unit.is_engaged());
    let mut in_reach = None;
    for target in targets.filter(|target| unit.footprint.may_be_within(&target.unit.footprint, range + step)) {
        let gap = unit.footprint.gap(&target.unit.footprint);
        let from_here = if gap.length() <= range + 2.0 { worth(target, None) } else { None };
        if let Some(worth) = from_here {
            choice.offer(Action::Shoot { target: target.unit.id, from: None }, standing + worth);
        }
        let appeal = from_here.unwrap_or(0.0) - gap.length() / (100.0 * INCH);
        in_reach =
            highest(in_reach.into_iter().chain((gap.length() < range + step).then_some(((target, gap), appeal))));
    }

    let Some(((target, gap), _)) = in_reach.filter(|_| step > 0.0) else { return };
    let ((toward, gap), facing) =
        (gap.split(), survey.dressed(Facing::toward(target.unit.footprint.centre - unit.footprint.centre)));
    // To the very edge of its range, whichever way that is, or all the way forward to see past what is in front.
    for length in [(gap - range + 0.1 * INCH).clamp(-half, half), half] {
        let wished = (unit.footprint.centre + toward * length).point();
        let Some(from) = board.farthest(unit.id, wished, facing, Gait::Half).filter(|from| *from != unit.place) else {
            continue;
        };
        if let Some(worth) = worth(target, Some(from)) {
            choice.offer(
                Action::Shoot { target: target.unit.id, from: Some(from) },
                survey.score(from, false) + worth - EFFORT,
            );
            break;
        }
    }
}

/// B12, but for the Forced March.
fn weigh_strategic(survey: &Survey<'_>, standing: f64, choice: &mut Choice) {
    let (board, unit) = (survey.board, survey.unit());
    if unit.spare > 0 {
        choice.offer(Action::Regroup, standing + 0.8 * survey.party.wound_cost);
    }
    if board.check_action(unit.id, Action::Shieldwall).is_ok() {
        // Even where it changes nothing yet, it is better than standing idle.
        choice.offer(Action::Shieldwall, survey.score(unit.place, true) + 0.01);
    }
    let is_near =
        |other: &Unit| other.is_engaged() && other.footprint.is_within(&unit.footprint, board.rules().support_range);
    if board.others(unit.id).any(is_near) && survey.style.habit != Some(Habit::LeavesUnsupported) {
        choice.offer(Action::Support, standing + SUPPORTING);
    }
    if unit.profile.feigns && !survey.near.is_empty() {
        weigh_feint(survey, choice);
    }
    weigh_reforms(survey, standing, choice);
}

/// It pays to draw foot out of a shieldwall, off a hill or off the aim, or to get out of harm's way.
fn weigh_feint(survey: &Survey<'_>, choice: &mut Choice) {
    let (board, unit) = (survey.board, survey.unit());
    let Ok((place, tempted)) = board.plan_feint(unit.id) else { return };
    let lure = tempted.map_or(0.0, |enemy| {
        let enemy = board.unit(enemy);
        let (faces, resists_on) = (enemy.profile.discipline.sides(), board.rules().feint_resisted_on);
        let fails = f64::from(resists_on.saturating_sub(1).min(faces)) / f64::from(faces);
        let stands_high = board.terrain().height(enemy.place.at) > board.terrain().height(place.at);
        let gives_up =
            0.4 + 1.2 * f64::from(enemy.shieldwall) + 0.5 * f64::from(stands_high) + bounty(board, enemy).max(0.0);
        let gives_up = gives_up + if holds_a_hill(board, enemy) { OFF_THE_HILL } else { 0.0 };
        // The horse can come back in one charge, so the ground that it gives is not lost.
        fails * gives_up + 0.6 * survey.goal.drive * inches(place.at.distance(unit.place.at))
    });
    choice.offer(Action::Feign, survey.score(place, false) + lure - EFFORT);
}

/// To face about, to bring more bases into the front rank, or to fit a ford.
fn weigh_reforms(survey: &Survey<'_>, standing: f64, choice: &mut Choice) {
    let (board, unit) = (survey.board, survey.unit());
    let (Place { at, facing }, Formation { width, .. }) = (unit.place, unit.formation);
    let mut offer = |facing: Facing, width: u8, score: f64| {
        let action = Action::Reform { facing, width };
        if choice.wants(score, true) && board.check_action(unit.id, action).is_ok() {
            choice.offer(action, score);
        }
    };
    let about = Facing::toward(survey.toward(at.vector()) - at.vector());
    if facing.turn_to(about).abs() > board.rules().pivot.into() {
        // It saves the whole of the next move, which a unit that is still turning would lose.
        offer(
            about,
            width,
            survey.score(Place::new(at, about), false) + survey.goal.drive * inches(unit.full_move()) / 2.0,
        );
    }
    let fits = survey.goal.route.ford.map_or(u8::MAX, |ford| ((ford / BASE_WIDTH.microns()) as u8).max(1));
    let best_width = unit.formation.widest().min(fits);
    if best_width < width {
        offer(facing, best_width, standing + 2.0 * survey.goal.drive * inches(unit.full_move()));
    } else if best_width > width
        && !survey.near.is_empty()
        && (unit.profile.missile.is_none() || unit.profile.arm == Arm::Cavalry)
    {
        offer(facing, best_width, survey.score(unit.place, false) + 0.2 * f64::from(best_width - width));
    }
}
