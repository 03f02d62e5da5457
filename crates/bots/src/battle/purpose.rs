//! What an order in a battle is for.

use michaelmas_battle::Question;
use michaelmas_battle::geometry::{Face, Place};
use michaelmas_battle::odds::mean_wounds;
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::ids::{UnitId, UnitSet};
use michaelmas_battle::state::order::{Action, Order};
use michaelmas_battle::state::setup::Aim;

use super::features::way_to_aim;
use super::plan::wings;
use super::survey::{AHEAD, reaches};
use super::{INCH, Plan, Posture, Tactics, highest};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    DrawUp,
    /// The line stands as well as any that was thought of, or the turn has nothing more to give.
    Done,
    ShootFirst,
    ClearTheWay,
    FightOrder,
    Odds,
    Lead {
        is_fighting: bool,
    },
    Inspire,
    SpareTheLeader,
    Chase,
    KeepPlace,
    /// With the chance of winning the first round, and of losing it.
    Charge {
        face: Face,
        joins: bool,
        wins: f64,
        loses: f64,
    },
    RideDown,
    Shoot {
        wounds: f64,
    },
    Aim,
    Mend,
    Support,
    Brace(Option<UnitId>),
    Lure,
    Widen,
    Evade(UnitId),
    Face(UnitId),
    Threaten {
        enemy: UnitId,
        face: Face,
    },
    ComeInRange(UnitId),
    HighGround,
    Turn,
    Posture(Posture),
    Wait,
}

pub(crate) fn of(board: &Board, question: Question, order: &Order, plan: Plan) -> Purpose {
    match (order, question) {
        (Order::Ready | Order::End | Order::Resign | Order::Standing(_), _) => Purpose::Done,
        (Order::Place { .. }, _) => Purpose::DrawUp,
        (&Order::Activate { unit }, _) if board.unit(unit).profile.missile.is_some() => Purpose::ShootFirst,
        (Order::Activate { .. }, _) => Purpose::ClearTheWay,
        (&Order::Act { unit, action }, _) => of_action(board, board.unit(unit), action, plan),
        (Order::Pass, Question::Act { unit, .. }) => of_place(board, board.unit(unit), board.unit(unit).place, plan),
        (&Order::Join { unit, .. }, _) => Purpose::Lead { is_fighting: board.unit(unit).is_engaged() },
        (Order::Ride { .. }, _) => Purpose::Lead { is_fighting: false },
        (Order::Inspire, _) => Purpose::Inspire,
        (Order::Pass, Question::Inspire { .. }) => Purpose::SpareTheLeader,
        (Order::Hold, _) | (Order::Pass, Question::Chase { .. }) => Purpose::KeepPlace,
        (Order::Chase, _) => Purpose::Chase,
        (Order::Fight { .. }, _) => Purpose::FightOrder,
        (Order::Split(_) | Order::Reroll { .. } | Order::Pass, _) => Purpose::Odds,
    }
}

fn of_action(board: &Board, unit: &Unit, action: Action, plan: Plan) -> Purpose {
    let end = board.end_of(unit.id, action).unwrap_or(unit.place);
    match action {
        Action::Charge { target } if board.unit(target).is_fleeing() => Purpose::RideDown,
        Action::Charge { target } => board.plan_charge(unit.id, target).map_or(Purpose::Odds, |charge| {
            let clash = board.plan_fight_after(unit.id, target, &charge).clash(board, unit.side);
            let joins = board.unit(target).is_engaged();
            Purpose::Charge { face: charge.face, joins, wins: clash.wins(), loses: clash.loses() }
        }),
        Action::Shoot { target, from } => {
            let wounds = board.plan_shot(unit.id, target, from).map_or(0.0, |shot| mean_wounds(shot.strike, 0, 0));
            Purpose::Shoot { wounds }
        }
        Action::Burn { .. } | Action::Leave => Purpose::Aim,
        Action::Regroup => Purpose::Mend,
        Action::Support => Purpose::Support,
        Action::Shieldwall => Purpose::Brace(charger(board, unit, end).map(|(enemy, _)| enemy)),
        Action::Feign if board.plan_feint(unit.id).is_ok_and(|(_, tempted)| tempted.is_some()) => Purpose::Lure,
        Action::Reform { width, .. } if width > unit.formation.width => Purpose::Widen,
        Action::Feign | Action::Reform { .. } | Action::Move { .. } | Action::Advance { .. } => {
            of_place(board, unit, end, plan)
        }
        Action::Turn { .. } | Action::March { .. } => of_place(board, unit, end, plan),
    }
}

/// The nearest enemy who could charge a unit there, and the face that he would strike.
fn charger(board: &Board, unit: &Unit, place: Place) -> Option<(UnitId, Face)> {
    let own = unit.footprint_at(place);
    let free = board.enemies_of(unit.side).filter(|enemy| !enemy.is_engaged() && !enemy.is_fleeing());
    let near = free.filter(|enemy| enemy.footprint.is_within(&own, enemy.charge_reach()));
    let threat =
        |enemy: &Unit| ((enemy.id, own.face_opposite(enemy.footprint.centre)), -own.gap(&enemy.footprint).length());
    highest(near.map(threat)).map(|(threat, _)| threat)
}

fn of_place(board: &Board, unit: &Unit, end: Place, plan: Plan) -> Purpose {
    let (own, (charge, shot)) = (unit.footprint_at(end), reaches(board, unit));
    let within = |reach: f64| {
        let ahead = board
            .enemies_of(unit.side)
            .filter(|it| own.forward.dot((it.footprint.centre - own.centre).split().0) > AHEAD);
        let gaps = ahead.filter(|it| !it.is_fleeing()).map(|it| (it, -own.gap(&it.footprint).length() / INCH));
        highest(gaps).filter(|(_, gap)| -gap <= reach).map(|(enemy, _)| enemy)
    };
    let wing = wings(board, unit.side).iter().position(|wing: &UnitSet| wing.has(unit.id));
    let posture = wing.map_or(Posture::Advance, |wing| plan[wing]);
    let is_for_aim = !matches!(board.setup().aim, Aim::CaptureLeaders { .. })
        && Tactics::CAPTAIN.seeks_aim(board, unit)
        && way_to_aim(board, own.centre) <= (way_to_aim(board, unit.footprint.centre) - 1.0).max(0.0);
    match (charger(board, unit, unit.place), charger(board, unit, end)) {
        (Some((enemy, _)), None) => Purpose::Evade(enemy),
        (Some((enemy, before)), Some((_, Face::Front))) if before != Face::Front => Purpose::Face(enemy),
        _ if is_for_aim => Purpose::Aim,
        _ if board.terrain().height(end.at) > board.terrain().height(unit.place.at) => Purpose::HighGround,
        _ if let Some(enemy) = within(shot) => Purpose::ComeInRange(enemy.id),
        _ if let Some(enemy) = within(charge) => {
            Purpose::Threaten { enemy: enemy.id, face: enemy.footprint.face_opposite(own.centre) }
        }
        _ if end == unit.place && posture == Posture::Advance => Purpose::Wait,
        _ if end.at == unit.place.at && end != unit.place => Purpose::Turn,
        _ => Purpose::Posture(posture),
    }
}
