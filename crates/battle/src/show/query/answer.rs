//! Hands each query to what answers it.

use michaelmas_game::{Refusal, Side, Words};

use super::actions::{actions, discipline, hindrance, joins};
use super::moves::{advance, ride, shift};
use super::reach::reach;
use super::{BattleAnswer, BattleQuery};
use crate::geometry::{Footprint, Place, Point};
use crate::rules::FAR;
use crate::show::dangers::Dangers;
use crate::state::battle::Battle;
use crate::state::board::Board;
use crate::state::ids::Piece;
use crate::words;

pub(crate) fn answer(battle: &Battle, viewer: Option<Side>, query: &BattleQuery) -> Result<BattleAnswer, Refusal> {
    let board = &battle.board;
    Ok(match query {
        BattleQuery::Reach { id } => BattleAnswer::Reach(reach(board, board.find_on_table(id)?)),
        &BattleQuery::Move { ref id, to, facing, pace, width } => {
            BattleAnswer::Move(match board.find_on_table(id)? {
                Piece::Leader(leader) => ride(board, leader, to),
                Piece::Unit(id) => {
                    let unit = board.unit(id);
                    let to = Place::new(to, facing.unwrap_or(unit.place.facing));
                    shift(board, id, to, pace.unwrap_or_default(), width.unwrap_or(unit.formation.width))
                }
            })
        }
        BattleQuery::Actions { id, from } => {
            let piece = board.find_on_table(id)?;
            let (actions, discipline) = match piece {
                Piece::Unit(unit) => (actions(battle, unit, *from), discipline(board, unit)),
                Piece::Leader(leader) => (joins(board, leader), None),
            };
            BattleAnswer::Actions { actions, refusal: hindrance(battle, viewer, piece), discipline }
        }
        BattleQuery::Advance { units, distance, together } => {
            let most = distance.unwrap_or(FAR);
            BattleAnswer::Advance { moves: advance(board, &board.find_units(units)?, most, together.unwrap_or(false)) }
        }
        BattleQuery::Measure { from, to } => {
            let (from, to) = measure(board, board.find_on_table(from)?, board.find_on_table(to)?);
            BattleAnswer::Measure { distance: from.distance(to), from, to }
        }
        BattleQuery::Describe { order } => {
            let side = viewer.unwrap_or(board.active);
            let order = Words::new(order).whole(|line| words::parse(battle, side, line))?;
            let dangers = battle.allows(side, &order).map(|()| Dangers::after(board, &order)).unwrap_or_default();
            let warnings = dangers.warnings().cloned().collect();
            BattleAnswer::Describe { text: words::describe(battle, &order), structured: order, warnings }
        }
    })
}

/// The two ends of the shortest line between two units or leaders.
pub(crate) fn measure(board: &Board, from: Piece, to: Piece) -> (Point, Point) {
    let [from, to] = [from, to].map(|piece| match piece {
        Piece::Unit(unit) => board.unit(unit).footprint,
        Piece::Leader(leader) => Footprint::line(board.leader_at(leader).vector(), board.leader_at(leader).vector()),
    });
    let outward = from.corners().map(|corner| (corner, corner + to.step_from(corner)));
    let inward = to.corners().map(|corner| (corner + from.step_from(corner), corner));
    let lines = outward.into_iter().chain(inward);
    let shortest = lines.min_by(|one, other| (one.1 - one.0).squared().total_cmp(&(other.1 - other.0).squared()));
    shortest.map(|(from, to)| (from.point(), to.point())).unwrap_or_default()
}
