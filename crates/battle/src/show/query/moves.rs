//! Answers about dragging, advancing and measuring.

use michaelmas_game::Refusal;

use super::actions::{actions, joins};
use super::reach::reach;
use super::{AdvanceChoice, BattleAnswer, BattleQuery, MoveAnswer, MoveChoice, Pace};
use crate::geometry::{Footprint, Inches, Place, Point};
use crate::rules::Gait;
use crate::rules::refusal::Bar;
use crate::show::scene::corners;
use crate::state::battle::Battle;
use crate::state::board::BattlePhase;
use crate::state::board::Board;
use crate::state::formation::Formation;
use crate::state::ids::{LeaderId, MOST_UNITS, UnitId};
use crate::state::numbers::LEADER_MOVE;
use crate::state::order::{Action, Order};
use crate::words::{Piece, explain, write};

pub(crate) fn answer(battle: &Battle, query: &BattleQuery) -> Result<BattleAnswer, Refusal> {
    let board = &battle.board;
    Ok(match query {
        BattleQuery::Reach { id } => BattleAnswer::Reach(reach(board, on_table(board, id)?)),
        &BattleQuery::Move { ref id, to, facing, pace, width } => BattleAnswer::Move(match on_table(board, id)? {
            Piece::Leader(leader) => ride(board, leader, to),
            Piece::Unit(unit) => {
                let (place, formation) = (board.unit(unit).place, board.unit(unit).formation);
                let (to, width) = (Place::new(to, facing.unwrap_or(place.facing)), width.unwrap_or(formation.width));
                match pace.unwrap_or_default() {
                    _ if board.phase == BattlePhase::Deployment => placing(board, unit, to, width),
                    Pace::Reform => reform(board, unit, Place::new(place.at, to.facing), width),
                    Pace::Move => drag(board, unit, to, Gait::Full),
                    Pace::March => drag(board, unit, to, Gait::March),
                    Pace::Half => drag(board, unit, to, Gait::Half),
                }
            }
        }),
        BattleQuery::Actions { id, from } => BattleAnswer::Actions {
            actions: match on_table(board, id)? {
                Piece::Unit(unit) => actions(battle, unit, *from),
                Piece::Leader(leader) => joins(board, leader),
            },
        },
        BattleQuery::Advance { units, .. } if units.len() > MOST_UNITS => {
            return Err(Refusal::new("no army has so many units"));
        }
        BattleQuery::Advance { units, distance, together } => {
            let units = units.iter().map(|id| board.find_unit(id)).collect::<Result<Vec<_>, _>>()?;
            BattleAnswer::Advance {
                moves: advance(board, &units, distance.unwrap_or(Inches::new(100)), together.unwrap_or(false)),
            }
        }
        BattleQuery::Measure { from, to } => {
            let (from, to) = measure(board, from, to)?;
            BattleAnswer::Measure { distance: from.distance(to), from, to }
        }
    })
}

fn on_table(board: &Board, id: &str) -> Result<Piece, Refusal> {
    match board.find_piece(id)? {
        Piece::Unit(unit) if !board.unit(unit).is_on_table() => {
            Err(Refusal::new(format!("{} are no longer on the table", board.the(unit))))
        }
        Piece::Leader(leader) if board.leader(leader).exit.is_some() => {
            Err(Refusal::new(format!("{} is no longer on the table", board.him(leader))))
        }
        piece => Ok(piece),
    }
}

/// The two ends of the shortest line between two units or leaders.
pub(crate) fn measure(board: &Board, from: &str, to: &str) -> Result<(Point, Point), Refusal> {
    let footprint = |id| {
        on_table(board, id).map(|piece| match piece {
            Piece::Unit(unit) => board.unit(unit).footprint,
            Piece::Leader(leader) => {
                Footprint::line(board.leader_at(leader).vector(), board.leader_at(leader).vector())
            }
        })
    };
    let (from, to) = (footprint(from)?, footprint(to)?);
    let lines = from
        .corners()
        .map(|own| (own, own + to.step_from(own)))
        .into_iter()
        .chain(to.corners().map(|it| (it + from.step_from(it), it)));
    let shortest = lines.min_by(|one, other| (one.1 - one.0).squared().total_cmp(&(other.1 - other.0).squared()));
    Ok(shortest.map(|(from, to)| (from.point(), to.point())).unwrap_or_default())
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
    MoveChoice { order: write(board, order), place, corners, cost: Inches::ZERO, allowance: Inches::ZERO }
}

fn ride(board: &Board, leader: LeaderId, to: Point) -> MoveAnswer {
    let (from, is_deploying) = (board.leader_at(leader), board.phase == BattlePhase::Deployment);
    let check = |to| if is_deploying { board.check_posting(leader, to) } else { board.check_ride(leader, to) };
    let (direction, length) = (to.vector() - from.vector()).split();
    let within =
        if is_deploying { to } else { (from.vector() + direction * length.min(LEADER_MOVE.microns())).point() };
    let nearest = [to.tidy(), within].into_iter().chain(backing_off(from, within)).find(|&to| check(to).is_ok());
    MoveAnswer {
        refusal: check(to).err().map(|bar| explain(board, &Order::Ride { leader, to }, bar)),
        nearest: nearest.map(|to| MoveChoice {
            cost: from.distance(to),
            allowance: LEADER_MOVE,
            ..choice(board, &Order::Ride { leader, to }, Place { at: to, ..Place::default() }, None)
        }),
    }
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
    MoveAnswer {
        refusal: board.check_placing(unit, to, width).err().map(|bar| explain(board, &order(to), bar)),
        nearest: nearest.map(|place| choice(board, &order(place), place, Some(formation))),
    }
}

fn reform(board: &Board, unit: UnitId, place: Place, width: u8) -> MoveAnswer {
    let action = Action::Reform { facing: place.facing, width };
    let (order, formation) = (Order::Act { unit, action }, Formation::new(board.unit(unit).formation.bases, width));
    let refusal = board.check_action(unit, action).err().map(|bar| explain(board, &order, bar));
    MoveAnswer { nearest: refusal.is_none().then(|| choice(board, &order, place, Some(formation))), refusal }
}

/// Whether a unit could take any action at all.
fn check_able(board: &Board, unit: UnitId) -> Result<(), Bar> {
    board.check_action(unit, Action::Support)
}

fn drag(board: &Board, unit: UnitId, to: Place, gait: Gait) -> MoveAnswer {
    let mover = board.unit(unit);
    let order =
        |to| Order::Act { unit, action: if gait == Gait::March { Action::March { to } } else { Action::Move { to } } };
    let plan = |to| check_able(board, unit).and_then(|()| board.plan_move(unit, to, gait));
    let asked = [Place::new(to.at.tidy(), to.facing), to].into_iter();
    let short =
        [to.facing, mover.place.facing].into_iter().filter_map(|facing| board.farthest(unit, to.at, facing, gait));
    let nearest = asked.chain(short).find_map(|place| Some((place, plan(place).ok()?)));
    MoveAnswer {
        refusal: plan(to).err().map(|bar| explain(board, &order(to), bar)),
        nearest: nearest.map(|(place, cost)| MoveChoice {
            cost,
            allowance: gait.allowance(mover),
            ..choice(board, &order(place), place, Some(mover.formation))
        }),
    }
}

fn advance(board: &Board, units: &[UnitId], most: Inches, together: bool) -> Vec<AdvanceChoice> {
    let farthest =
        |unit, most| check_able(board, unit).map_or(Inches::ZERO, |()| board.farthest_advance(unit, most, Gait::Full));
    // A unit that cannot stir at all does not hold up the line.
    let slowest = units.iter().map(|&unit| farthest(unit, most)).filter(|&distance| distance > Inches::ZERO).min();
    let most = slowest.filter(|_| together).unwrap_or(most);
    let each = |&unit: &UnitId| {
        let (mover, distance) = (board.unit(unit), farthest(unit, most));
        let order = if distance > Inches::ZERO {
            Order::Act { unit, action: Action::Advance { distance } }
        } else {
            Order::Pass
        };
        let corners = corners(&mover.footprint_at(mover.place.advanced(distance)));
        AdvanceChoice { unit: board.id(unit).to_owned(), order: write(board, &order), distance, corners }
    };
    units.iter().map(each).collect()
}
