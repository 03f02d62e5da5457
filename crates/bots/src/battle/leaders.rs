//! B13: where the leaders go, once every unit has acted and the fights are known.

use michaelmas_battle::geometry::Face;
use michaelmas_battle::state::board::{Board, Leader, Unit};
use michaelmas_battle::state::numbers::LEADER_MOVE;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::state::setup::Post;

use super::duel::{self, Meeting, Party};
use super::{INCH, highest, inches, inches_between};

/// What another unit must offer over his own before he leaves it.
const LOYALTY: f64 = 0.08;
/// What he loses by standing alone, where he adds no die and may be ridden down.
const ALONE: f64 = 0.25;

pub(super) fn best_move(board: &Board) -> Option<Order> {
    highest(moves(board)).filter(|(_, gain)| *gain > 0.0).map(|(order, _)| order)
}

/// With ending the phase, which gains nothing.
pub(super) fn all_moves(board: &Board) -> Vec<(Order, f64)> {
    moves(board).chain([(Order::End, 0.0)]).collect()
}

/// Each move of each leader, with what it gains over staying.
fn moves(board: &Board) -> impl Iterator<Item = (Order, f64)> {
    let free = board.leaders_of(board.active).filter(|leader| board.check_leader_free(leader.id).is_ok());
    free.flat_map(move |leader| {
        let staying = match leader.post {
            Post::With(unit) => worth_with(board, leader, board.unit(unit)) + LOYALTY,
            Post::Alone(_) => -ALONE,
        };
        let joinable = board.units_of(leader.side).filter(|unit| board.check_join(leader.id, unit.id).is_ok());
        let joins = joinable.map(move |unit| {
            (Order::Join { leader: leader.id, unit: unit.id }, worth_with(board, leader, unit) - staying)
        });
        joins.chain(catch_up(board, leader).map(|order| (order, 0.01)))
    })
}

/// What he adds to the fight that a unit is in or is soon to be in, less his risk there.
fn worth_with(board: &Board, leader: &Leader, unit: &Unit) -> f64 {
    if unit.is_fleeing() {
        return -0.3 * duel::leader_worth(board, leader.rank);
    }
    let enemies = if unit.is_engaged() {
        board.each(unit.foes)
    } else {
        board.each(board.army(michaelmas_battle::state::ids::enemy_of(unit.side)))
    };
    let distances = enemies.map(|enemy| (enemy, -inches_between(unit.footprint.centre, enemy.footprint.centre)));
    let Some((enemy, distance)) = highest(distances) else { return 0.0 };
    let likelihood = if unit.is_engaged() { 2.0 } else { ((inches(unit.full_move()) + 6.0) / -distance).min(1.0) };
    let face = if unit.is_engaged() { enemy.footprint.face_opposite(unit.footprint.centre) } else { Face::Front };
    let (meeting, prey) = (Meeting { face, shieldwall: enemy.shieldwall, ..Meeting::HEAD_ON }, Party::of(board, enemy));
    let round = |rank| duel::round(board, &Party::led_by(board, unit, rank), &prey, meeting, unit.this_turn.charged).0;
    let stays_back = !unit.is_engaged() && unit.profile.missile.is_some() && unit.profile.attack.sides() < 6;
    // B14: the worse a unit's discipline, the more it needs him.
    let steadying = 0.3 / f64::from(unit.profile.discipline.sides());
    (round(Some(leader.rank)) - round(None)) * likelihood * if stays_back { 0.3 } else { 1.0 } + steadying
}

/// A lone leader with no unit to join rides to just behind the nearest.
fn catch_up(board: &Board, leader: &Leader) -> Option<Order> {
    let Post::Alone(at) = leader.post else { return None };
    let steady = board.units_of(leader.side).filter(|unit| !unit.is_fleeing());
    let remoteness =
        |unit: &Unit| inches_between(at.vector(), unit.footprint.centre) + 10.0 * f64::from(unit.leader.is_some());
    let (unit, _) = highest(steady.map(|unit| (unit, -remoteness(unit))))?;
    let (way, length) = (unit.footprint.spot(0.0, -unit.footprint.half_depth - 2.0 * INCH) - at.vector()).split();
    let to = (at.vector() + way * length.min(LEADER_MOVE.microns() - 0.02 * INCH)).point().tidy();
    (length > 2.0 * INCH && board.check_ride(leader.id, to).is_ok()).then_some(Order::Ride { leader: leader.id, to })
}
