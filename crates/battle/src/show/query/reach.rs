//! The outlines that light up round a chosen unit.

use super::ReachAnswer;
use crate::geometry::{Facing, Inches, Point, Polygon};
use crate::rules::Gait;
use crate::state::board::BattlePhase;
use crate::state::board::{Board, Unit};
use crate::state::ids::Piece;
use crate::state::numbers::LEADER_MOVE;

pub(super) fn reach(board: &Board, piece: Piece) -> ReachAnswer {
    let only = |full| ReachAnswer {
        full,
        march: None,
        half: None,
        charge: None,
        sure_charge: None,
        shooting: None,
        pivot: 180,
    };
    let unit = match piece {
        _ if board.phase == BattlePhase::Deployment => {
            return only(board.setup().side(board.side_of(piece)).zone.clone().unwrap_or_default());
        }
        Piece::Leader(leader) => {
            return only(within_table(board, Polygon::circle(board.leader_at(leader), LEADER_MOVE)));
        }
        Piece::Unit(unit) if board.check_able(unit).is_err() => return only(Polygon::default()),
        Piece::Unit(unit) => board.unit(unit),
    };
    let (rules, missile) = (board.rules(), unit.profile.missile);
    let charge = |reach| Some(arc(board, unit, rules.charge_arc, reach));
    ReachAnswer {
        full: outline(board, unit, Gait::Full),
        march: board.plan_move(unit.id, unit.place, Gait::March).ok().map(|_| outline(board, unit, Gait::March)),
        half: missile.filter(|missile| missile.allows_moving()).map(|_| outline(board, unit, Gait::Half)),
        charge: charge(unit.charge_reach()),
        sure_charge: charge(unit.full_move() + Inches::new(1)),
        shooting: missile.map(|missile| arc(board, unit, rules.shooting_arc, rules.range(missile))),
        pivot: rules.pivot,
    }
}

/// The farthest legal end of a move in each direction. Both sides of the step at the free arc are taken.
fn outline(board: &Board, unit: &Unit, gait: Gait) -> Polygon {
    let step = i32::from(board.rules().free_arc);
    let turns = (-180..180_i32).filter(|degrees| degrees % 3 == 0 || (step..=step + 1).contains(&degrees.abs()));
    let end = |degrees| {
        let direction = unit.place.facing.turned(degrees).forward();
        let travel = board.reach(unit, direction, f64::MAX, unit.place.facing, gait).unwrap_or_default();
        (unit.footprint.centre + direction * travel).point().tidy()
    };
    Polygon(turns.map(end).collect())
}

/// The ground within `reach` of the front edge, between lines that splay out from its corners.
fn arc(board: &Board, unit: &Unit, splay: u8, reach: Inches) -> Polygon {
    let ([left, right, ..], splay) = (crate::show::scene::corners(&unit.footprint), i32::from(splay));
    let fan = |corner: Point, from: i32| {
        let heading = move |step: i32| -> Facing { unit.place.facing.turned(from + splay * step / 12) };
        (0..=12).map(move |step| corner.stepped(heading(step), reach).tidy())
    };
    within_table(
        board,
        Polygon([left].into_iter().chain(fan(left, -splay)).chain(fan(right, 0)).chain([right]).collect()),
    )
}

fn within_table(board: &Board, Polygon(corners): Polygon) -> Polygon {
    let table = board.setup().table;
    let held =
        |point: Point| Point::new(point.x.clamp(Inches::ZERO, table.width), point.y.clamp(Inches::ZERO, table.depth));
    Polygon(corners.into_iter().map(held).collect())
}
