//! How a whole battle stands, for a search that stops short of the end.

use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::ids::enemy_of;
use michaelmas_battle::state::setup::Aim;
use michaelmas_game::Side;

use super::duel::{self, Meeting, Party};
use super::goal::lateness;
use super::inches_between;

/// What a won battle scores. No position that is still open comes near it.
const VICTORY: f64 = 100.0;

/// How far a side is ahead, in ordinary bases: troops and leaders, the fights in progress, and the aim.
pub fn position_score(board: &Board, side: Side) -> f64 {
    match board.verdict {
        Some(verdict) => verdict.winner.map_or(0.0, |winner| if winner == side { VICTORY } else { -VICTORY }),
        None => standing(board, side) - standing(board, enemy_of(side)),
    }
}

fn standing(board: &Board, side: Side) -> f64 {
    let mut worth: f64 = board.leaders_of(side).map(|leader| duel::leader_worth(board, leader.rank)).sum();
    for unit in board.units_of(side) {
        let party = Party::of(board, unit);
        worth += party.wounds_left() * duel::base_worth(&unit.profile) / 2.0;
        if unit.is_fleeing() {
            worth -= 0.7 * party.break_cost;
        }
        // Each fight is counted from both sides.
        for foe in board.each(unit.foes) {
            let meeting = Meeting {
                face: foe.footprint.face_opposite(unit.footprint.centre),
                shieldwall: foe.shieldwall,
                ..Meeting::HEAD_ON
            };
            worth +=
                0.7 * duel::round(board, &party, &Party::of(board, foe), meeting, false).0 / unit.foes.size() as f64;
        }
    }
    // B36: those who are still to come count in full, so that their coming is no windfall.
    for (unit, _) in board.still_to_come(side) {
        worth += f64::from(unit.formation.bases) * duel::base_worth(&unit.profile);
    }
    let to_come = board.leaders.iter().filter(|leader| leader.side == side && leader.in_reserve);
    worth += to_come.map(|leader| duel::leader_worth(board, leader.rank)).sum::<f64>();
    // B30: the nearer an army is to breaking, the more each base matters.
    let spent = f64::from(board.bases_lost(side)) / f64::from(board.breaks_at(side));
    worth - 4.0 * spent * spent + aim(board, side)
}

fn aim(board: &Board, side: Side) -> f64 {
    let Some((has, needs)) = board.progress(side) else { return 0.0 };
    let (done, late, there) =
        (f64::from(has) / f64::from(needs.max(1)), lateness(board), f64::from(board.bases_in_aim(side)));
    let nearness = |goal| {
        let steady = board.units_of(side).filter(|unit| !unit.is_fleeing());
        -0.012
            * steady
                .map(|unit| f64::from(unit.formation.bases) * inches_between(unit.footprint.centre, goal))
                .sum::<f64>()
    };
    let table = board.setup().table;
    match &board.setup().aim {
        Aim::Pitched { .. } => late * late * (0.5 * there + nearness(table.middle().vector())),
        Aim::CaptureLeaders { .. } => 0.0,
        Aim::Hold { area, .. } => 12.0 * done + 0.3 * there + nearness(area.middle().vector()),
        Aim::Burn { .. } => 14.0 * done,
        Aim::Crossing { area, .. } => 8.0 * done.min(1.0) + nearness(area.middle().vector()),
        Aim::Escape { edge, .. } => {
            let beyond = table.middle().vector() + edge.outward().forward() * table.width.max(table.depth).microns();
            // Those who have left are no longer among the troops, nor far from the edge.
            1.5 * f64::from(has) + 2.0 * nearness(beyond)
        }
    }
}
