//! Every action of a unit, each with its odds or the reason why it cannot be taken.

use super::{ActionChoice, FightForecast, StrikeForecast};
use crate::combat::strike::Strike;
use crate::geometry::{Inches, Place};
use crate::odds;
use crate::rules::refusal::Bar;
use crate::rules::{ChargePlan, Gait};
use crate::show::scene::{corners, strength_lines};
use crate::state::battle::Battle;
use crate::state::board::BattlePhase;
use crate::state::board::Board;
use crate::state::ids::{LeaderId, UnitId, enemy_of};
use crate::state::order::{Action, Order};
use crate::state::pending::Allowance;
use crate::state::pending::Question;
use crate::state::profile::Arm;
use crate::state::setup::Aim;
use crate::words::{explain, sentence, write};

/// Leaves out what the unit's kind or the battle's aim never allows.
pub(crate) fn actions(battle: &Battle, id: UnitId, from: Option<Place>) -> Vec<ActionChoice> {
    let board = &battle.board;
    let (unit, profile) = (board.unit(id), board.unit(id).profile);
    let enemies = board.army(enemy_of(unit.side));
    let mut actions: Vec<_> =
        enemies.filter(|_| profile.missile.is_some()).map(|target| Action::Shoot { target, from }).collect();
    if from.is_none() {
        actions.extend(enemies.map(|target| Action::Charge { target }));
        match &board.setup().aim {
            Aim::Burn { raider, buildings, .. } if *raider == unit.side => {
                actions.extend(buildings.iter().copied().map(|ground| Action::Burn { ground }));
            }
            Aim::Escape { runner, .. } if *runner == unit.side => actions.push(Action::Leave),
            _ => {}
        }
        let farthest = |gait| {
            Some(board.farthest_advance(id, Inches::new(100), gait))
                .filter(|&it| it > Inches::ZERO)
                .unwrap_or(Inches::new(1))
        };
        actions.extend([
            Action::Advance { distance: farthest(Gait::Full) },
            Action::March { to: unit.place.advanced(farthest(Gait::March)) },
        ]);
        actions.extend([Action::Regroup, Action::Support]);
        actions.extend((profile.arm == Arm::Foot && profile.shields).then_some(Action::Shieldwall));
        actions.extend((profile.arm == Arm::Cavalry && profile.feigns).then_some(Action::Feign));
    }
    let low_roll = match battle.question() {
        Some((_, Question::Act { unit, score, allows: Allowance::Simple, .. })) if unit == id => {
            Some(Bar::OnlySimple { score })
        }
        _ => None,
    };
    let each = |action: Action| {
        let bar = board.check_action(id, action).err().or(low_roll.filter(|_| action.is_strategic()));
        let mut choice = describe(board, id, action, bar);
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
        let bar = if is_deploying { board.check_company(leader, unit) } else { board.check_join(leader, unit) }.err();
        let help = "He adds a die to their strike and strength to their fight, and shares their danger.".into();
        ActionChoice {
            target: Some(board.id(unit).to_owned()),
            distance: Some(board.unit(unit).footprint.distance_to(board.leader_at(leader).vector())),
            ..choice(board, &Order::Join { leader, unit }, format!("Join {}", board.the(unit)), help, bar)
        }
    };
    board.army(board.leader(leader).side).map(each).collect()
}

fn choice(board: &Board, order: &Order, label: String, help: String, bar: Option<Bar>) -> ActionChoice {
    let line = write(board, order);
    ActionChoice {
        verb: line.split(' ').next().unwrap_or_default().to_owned(),
        label,
        help,
        order: line,
        target: None,
        strategic: matches!(order, Order::Act { action, .. } if action.is_strategic()),
        refusal: bar.map(|bar| explain(board, order, bar)),
        distance: None,
        corners: None,
        chance: None,
        strike: None,
        fight: None,
    }
}

fn describe(board: &Board, unit: UnitId, action: Action, bar: Option<Bar>) -> ActionChoice {
    let (rules, full_move) = (board.rules(), board.unit(unit).full_move());
    let (label, help): (String, String) = match action {
        Action::Charge { target } => (
            format!("Charge {}", board.the(target)),
            format!("They arrive if {full_move} and a D4 cover the distance."),
        ),
        Action::Shoot { target, .. } => {
            (format!("Shoot at {}", board.the(target)), "One die for each base, with no reply.".into())
        }
        Action::Burn { ground } => (format!("Burn {}", board.ground_name(ground)), "Put it to the torch.".into()),
        Action::Leave => {
            ("Escape".into(), "Leave the table by the way out. They are safe, and count toward your aim.".into())
        }
        Action::Move { .. } | Action::Advance { .. } | Action::Turn { .. } => {
            ("Advance".into(), "Straight ahead, as far as they can go.".into())
        }
        Action::March { .. } => {
            ("Forced March".into(), format!("A double move that stays {} from every enemy.", rules.march_keep_off))
        }
        Action::Reform { .. } => ("Reform".into(), "Take any facing and any width.".into()),
        Action::Regroup => ("Regroup".into(), "Remove the spare wound.".into()),
        Action::Support => {
            let (value, range) = (rules.strength.support, rules.support_range);
            (
                "Support".into(),
                format!("Until they next roll, +{value} strength to one friendly fight within {range} in each turn."),
            )
        }
        Action::Shieldwall => (
            "Shieldwall".into(),
            "Until they move, better armour to the front, where cavalry lose their better die.".into(),
        ),
        Action::Feign => {
            let tempted = board.plan_feint(unit).ok().and_then(|(_, tempted)| tempted);
            let lure = tempted.map_or("no enemy foot are near enough to be tempted".into(), |it| {
                format!("{} may rush forward", board.the(it))
            });
            ("Feigned Flight".into(), format!("Fall back one move. {}.", sentence(lure)))
        }
    };
    let (target, distance) = match action {
        Action::Charge { target } | Action::Shoot { target, .. } => {
            (Some(board.id(target).to_owned()), Some(board.distance(unit, target)))
        }
        Action::Burn { ground } => (Some(board.setup().ground[usize::from(ground)].id.clone()), None),
        _ => (None, None),
    };
    ActionChoice { target, distance, ..choice(board, &Order::Act { unit, action }, label, help, bar) }
}

/// Adds where a legal action would end, and its odds.
fn foresee(board: &Board, unit: UnitId, action: Action, choice: &mut ActionChoice) {
    let actor = board.unit(unit);
    let mut end = None;
    match action {
        Action::Charge { target } => {
            let Ok(plan) = board.plan_charge(unit, target) else { return };
            (end, choice.distance, choice.chance) =
                (Some(plan.to), Some(plan.distance), Some(f64::from(plan.faces) / 4.0));
            if board.unit(target).is_fleeing() {
                choice.strike = Some(strike_forecast(board.strike_at_fugitive(unit, target, Some(plan.rough))));
            } else {
                choice.fight = Some(fight_forecast(board, unit, target, &plan));
            }
        }
        Action::Shoot { target, from } => {
            let Ok(plan) = board.plan_shot(unit, target, from) else { return };
            (end, choice.distance, choice.strike) = (from, Some(plan.distance), Some(strike_forecast(plan.strike)));
        }
        Action::Advance { .. } | Action::March { .. } => {
            end = Some(board.end_of(unit, action));
            choice.distance = end.map(|end| end.at.distance(actor.place.at));
        }
        Action::Feign => end = board.plan_feint(unit).ok().map(|(to, _)| to),
        Action::Burn { .. } => choice.chance = Some(f64::from(7 - board.fire_takes_on()) / 6.0),
        _ => {}
    }
    choice.corners = end.map(|end| corners(&actor.footprint_at(end)));
}

fn strike_forecast(strike: Strike) -> StrikeForecast {
    let wounds = odds::wounds(strike, 0, 0);
    StrikeForecast { strike, wounds: wounds.chances().to_vec(), mean: wounds.mean() }
}

fn fight_forecast(board: &Board, unit: UnitId, target: UnitId, charge: &ChargePlan) -> FightForecast {
    let (plan, side) = (board.plan_fight_after(unit, target, charge), board.unit(unit).side);
    let (sides, clash, zero_holds) = ([side, enemy_of(side)], plan.clash(board, side), board.setup().morale_zero_holds);
    FightForecast {
        strengths: sides.map(|side| crate::state::event::FightLine::totals(&plan.lines)[side.index()]),
        lines: sides.map(|side| strength_lines(board, &plan.lines, side)),
        strikes: sides.map(|side| plan.strikes_of(board, side).to_vec()),
        dealt: clash.dealt,
        taken: clash.taken,
        wins: clash.wins(),
        draws: clash.draws(),
        loses: clash.loses(),
        target_breaks: clash.they_break(board.unit(target).profile.morale, zero_holds),
        unit_breaks: clash.we_break(board.unit(unit).profile.morale, zero_holds),
    }
}
