//! Every action of a unit, each with its odds or the reason why it cannot be taken.

use michaelmas_game::{Refusal, Side, Words};

use super::forecast::{fight_forecast, strike_forecast};
use super::{ActionChoice, DisciplineForecast};
use crate::geometry::Place;
use crate::rules::refusal::Bar;
use crate::show::dangers::Dangers;
use crate::show::lots::{shock_of_fight, shock_of_shot};
use crate::show::scene::corners;
use crate::state::battle::Battle;
use crate::state::board::{BattlePhase, Board};
use crate::state::event::DisciplineTest;
use crate::state::ids::{LeaderId, Piece, UnitId};
use crate::state::numbers::CHARGE_DIE;
use crate::state::order::{Action, ActionKind, Order};
use crate::state::pending::{Allowance, Question};
use crate::words::{self, Label};

/// With `from`, only the shots after half a move to that place.
pub(crate) fn actions(battle: &Battle, id: UnitId, from: Option<Place>) -> Vec<ActionChoice> {
    let board = &battle.board;
    let unit = board.unit(id);
    let mut actions: Vec<_> = match from {
        Some(_) => board.shots(unit, from).collect(),
        None => ActionKind::ALL.into_iter().flat_map(|kind| board.offered_actions(unit, kind)).collect(),
    };
    actions.sort_by_key(|action| !matches!(action, Action::Shoot { .. }));
    let low_roll = match battle.question() {
        Some((_, Question::Act { unit, score, allows: Allowance::Simple, .. })) if unit == id => {
            Some(Bar::OnlySimple { score })
        }
        _ => None,
    };
    let each = |action: Action| {
        let bar = board.check_action(id, action).err().or(low_roll.filter(|_| action.is_strategic()));
        let mut choice = choice(board, Order::Act { unit: id, action }, words::action_label(board, id, action), bar);
        aim(board, id, action, &mut choice);
        if bar.is_none() {
            foresee(board, id, action, &mut choice);
        }
        choice
    };
    actions.into_iter().map(each).collect()
}

pub(super) fn joins(board: &Board, leader: LeaderId) -> Vec<ActionChoice> {
    let each = |unit| {
        let is_deploying = board.phase == BattlePhase::Deployment;
        let bar = if is_deploying { board.check_joinable(leader, unit) } else { board.check_join(leader, unit) }.err();
        ActionChoice {
            target: Some(board.id(unit).to_owned()),
            distance: Some(board.unit(unit).footprint.distance_to(board.leader_at(leader).vector())),
            ..choice(board, Order::Join { leader, unit }, words::join_label(board, unit), bar)
        }
    };
    board.army(board.leader(leader).side).map(each).collect()
}

pub(super) fn hindrance(battle: &Battle, viewer: Option<Side>, piece: Piece) -> Option<Refusal> {
    let Some(side) = viewer else { return Some(words::onlooker()) };
    let bar = battle.check_in_hand(side, piece).err()?;
    let order = match piece {
        Piece::Unit(unit) => Order::Activate { unit },
        Piece::Leader(leader) => Order::Ride { leader, to: battle.board.leader_at(leader) },
    };
    Some(words::refusal(battle, &order, bar))
}

pub(super) fn discipline(board: &Board, unit: UnitId) -> Option<DisciplineForecast> {
    (board.phase == BattlePhase::Action && board.yet_to_roll().has(unit)).then(|| match board.unit(unit).is_fleeing() {
        true => DisciplineForecast::Rally { rallies: board.chance_to_obey(unit, DisciplineTest::Rally) },
        false => DisciplineForecast::Activation {
            simple: board.chance_to_be_allowed(unit, Allowance::Simple),
            strategic: board.chance_to_be_allowed(unit, Allowance::Strategic),
        },
    })
}

fn choice(board: &Board, order: Order, Label { name, help }: Label, reason: Option<Bar>) -> ActionChoice {
    let line = words::write(board, &order);
    ActionChoice {
        verb: Words::new(&line).next().unwrap_or_default(),
        label: name,
        help,
        order: line,
        target: None,
        strategic: matches!(order, Order::Act { action, .. } if action.is_strategic()),
        refusal: reason.map(|bar| words::explain(board, &order, bar)),
        reason,
        structured: order,
        distance: None,
        corners: None,
        chance: None,
        strike: None,
        fight: None,
        shock: Vec::new(),
        dangers: Dangers::default(),
    }
}

/// Adds what an action is aimed at, which a refused one has too.
fn aim(board: &Board, unit: UnitId, action: Action, choice: &mut ActionChoice) {
    if let Action::Charge { target } | Action::Shoot { target, .. } = action {
        choice.target = Some(board.id(target).to_owned());
        choice.distance = Some(board.distance(unit, target));
    } else if let Action::Burn { ground } = action {
        choice.target = Some(board.setup().ground[usize::from(ground)].id.clone());
    }
}

/// Adds where a legal action would end, and its odds.
fn foresee(board: &Board, unit: UnitId, action: Action, choice: &mut ActionChoice) {
    let actor = board.unit(unit);
    let end = board.end_of(unit, action);
    choice.corners = end.map(|end| corners(&actor.footprint_at(end)));
    choice.dangers = Dangers::after(board, &choice.structured);
    if let Action::Charge { target } = action
        && let Ok(plan) = board.plan_charge(unit, target)
    {
        choice.distance = Some(plan.distance);
        choice.chance = Some(f64::from(plan.faces) / f64::from(CHARGE_DIE.sides()));
        if board.unit(target).is_fleeing() {
            choice.strike = Some(strike_forecast(board.strike_at_fugitive(unit, target, Some(plan.rough))));
        } else {
            let after = &board.after_charge(unit, target, &plan);
            choice.fight = Some(fight_forecast(after, unit, target));
            (choice.shock, choice.dangers) = (shock_of_fight(after, after.fight_of(unit)), Dangers::of(after, unit));
        }
    } else if let Action::Shoot { target, from } = action
        && let Ok(plan) = board.plan_shot(unit, target, from)
    {
        choice.distance = Some(plan.distance);
        choice.strike = Some(strike_forecast(plan.strike));
        choice.shock = shock_of_shot(board, board.unit(target), plan.strike);
    } else if let Action::Burn { .. } = action {
        choice.chance = Some(board.chance_of_fire());
    } else {
        choice.distance = end.map(|end| end.at.distance(actor.place.at));
    }
}
