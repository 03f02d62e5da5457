//! Answers about dragging and advancing.

use super::{AdvanceChoice, MoveAnswer, MoveChoice, Pace};
use crate::geometry::{Inches, Place, Point};
use crate::rules::Gait;
use crate::rules::refusal::Bar;
use crate::show::dangers::Dangers;
use crate::show::scene::corners;
use crate::state::board::{BattlePhase, Board};
use crate::state::event::{BattleEvent, MoveKind};
use crate::state::formation::Formation;
use crate::state::ids::{LeaderId, UnitId};
use crate::state::numbers::LEADER_MOVE;
use crate::state::order::{Action, Order};
use crate::words::{explain, write};

pub(super) fn shift(board: &Board, unit: UnitId, to: Place, pace: Pace, width: u8) -> MoveAnswer {
    match pace {
        _ if board.phase == BattlePhase::Deployment => placing(board, unit, to, width),
        Pace::Reform => reform(board, unit, Place::new(board.unit(unit).place.at, to.facing), width),
        Pace::Move => drag(board, unit, to, Gait::Full),
        Pace::March => drag(board, unit, to, Gait::March),
        Pace::Half => drag(board, unit, to, Gait::Half),
    }
}

fn judged(board: &Board, asked: &Order, reason: Option<Bar>, nearest: Option<MoveChoice>) -> MoveAnswer {
    MoveAnswer { refusal: reason.map(|bar| explain(board, asked, bar)), reason, nearest }
}

/// Points from `to` back to `from`, for the nearest that will do.
fn backing_off(from: Point, to: Point) -> impl Iterator<Item = Point> {
    const STEPS: u8 = 120;
    (0..STEPS).map(move |step| {
        (to.vector() + (from.vector() - to.vector()) * (f64::from(step) / f64::from(STEPS))).point().tidy()
    })
}

fn choice(board: &Board, order: &Order, place: Place, formation: Option<Formation>) -> MoveChoice {
    let corners = formation.map(|formation| corners(&formation.footprint(place)).into()).unwrap_or_default();
    MoveChoice {
        order: write(board, order),
        structured: order.clone(),
        place,
        corners,
        cost: Inches::ZERO,
        allowance: Inches::ZERO,
        dangers: match (order, formation) {
            (&Order::Act { unit, .. }, Some(formation)) => Dangers::at(board, unit, place, formation.width),
            _ => Dangers::default(),
        },
    }
}

pub(super) fn ride(board: &Board, leader: LeaderId, to: Point) -> MoveAnswer {
    let (from, is_deploying) = (board.leader_at(leader), board.phase == BattlePhase::Deployment);
    let check = |to| if is_deploying { board.check_posting(leader, to) } else { board.check_ride(leader, to) };
    let (direction, length) = (to.vector() - from.vector()).split();
    let within =
        if is_deploying { to } else { (from.vector() + direction * length.min(LEADER_MOVE.microns())).point() };
    let nearest = [to.tidy(), within].into_iter().chain(backing_off(from, within)).find(|&to| check(to).is_ok());
    let nearest = nearest.map(|to| MoveChoice {
        cost: from.distance(to),
        allowance: LEADER_MOVE,
        ..choice(board, &Order::Ride { leader, to }, Place { at: to, ..Place::default() }, None)
    });
    judged(board, &Order::Ride { leader, to }, check(to).err(), nearest)
}

fn placing(board: &Board, unit: UnitId, to: Place, width: u8) -> MoveAnswer {
    let (order, formation) =
        (|place| Order::Place { unit, place, width }, Formation::new(board.unit(unit).formation.bases, width));
    // The nearest free spot may lie on any side, so rings round the point are tried before the way back.
    let ring = |quarters: i32| {
        (0..24).map(move |step| to.at.stepped(to.facing.turned(step * 15), Inches::new(quarters) / 4).tidy())
    };
    let spots = [to.at.tidy(), to.at]
        .into_iter()
        .chain((1..=16).flat_map(ring))
        .chain(backing_off(board.unit(unit).place.at, to.at));
    let nearest =
        spots.map(|at| Place::new(at, to.facing)).find(|&place| board.check_placing(unit, place, width).is_ok());
    let nearest = nearest.map(|place| choice(board, &order(place), place, Some(formation)));
    judged(board, &order(to), board.check_placing(unit, to, width).err(), nearest)
}

fn reform(board: &Board, unit: UnitId, place: Place, width: u8) -> MoveAnswer {
    let action = Action::Reform { facing: place.facing, width };
    let (order, formation) = (Order::Act { unit, action }, Formation::new(board.unit(unit).formation.bases, width));
    let reason = board.check_action(unit, action).err();
    judged(board, &order, reason, reason.is_none().then(|| choice(board, &order, place, Some(formation))))
}

fn drag(board: &Board, unit: UnitId, to: Place, gait: Gait) -> MoveAnswer {
    let mover = board.unit(unit);
    let order =
        |to| Order::Act { unit, action: if gait == Gait::March { Action::March { to } } else { Action::Move { to } } };
    let plan = |to| board.check_able(unit).and_then(|()| board.plan_move(unit, to, gait));
    let asked = [Place::new(to.at.tidy(), to.facing), to].into_iter();
    let short =
        [to.facing, mover.place.facing].into_iter().filter_map(|facing| board.farthest(unit, to.at, facing, gait));
    let nearest = asked.chain(short).find_map(|place| Some((place, plan(place).ok()?)));
    let nearest = nearest.map(|(place, cost)| MoveChoice {
        cost,
        allowance: gait.allowance(mover),
        ..choice(board, &order(place), place, Some(mover.formation))
    });
    judged(board, &order(to), plan(to).err(), nearest)
}

pub(super) fn advance(board: &Board, units: &[UnitId], most: Inches, together: bool) -> Vec<AdvanceChoice> {
    let farthest =
        |unit, most| board.check_able(unit).map_or(Inches::ZERO, |()| board.farthest_advance(unit, most, Gait::Full));
    // A unit that cannot stir at all does not hold up the line.
    let slowest = units.iter().map(|&unit| farthest(unit, most)).filter(|&distance| distance > Inches::ZERO).min();
    let most = slowest.filter(|_| together).unwrap_or(most);
    let distances: Vec<_> = units.iter().map(|&unit| (unit, farthest(unit, most))).collect();
    // Neighbours in a line cover each other's flanks, so the dangers are judged once all have moved.
    let mut moved = board.clone();
    for &(unit, distance) in distances.iter().filter(|(_, distance)| *distance > Inches::ZERO) {
        let from = board.unit(unit).place;
        moved.apply(&BattleEvent::Moved { unit, how: MoveKind::Move, from, to: from.advanced(distance) });
    }
    let each = |(unit, distance): (UnitId, Inches)| {
        let mover = board.unit(unit);
        let order = if distance > Inches::ZERO {
            Order::Act { unit, action: Action::Advance { distance } }
        } else {
            Order::Pass
        };
        let corners = corners(&mover.footprint_at(mover.place.advanced(distance)));
        AdvanceChoice {
            unit: board.id(unit).to_owned(),
            order: write(board, &order),
            structured: order,
            distance,
            corners,
            dangers: Dangers::of(&moved, unit),
        }
    };
    distances.into_iter().map(each).collect()
}
