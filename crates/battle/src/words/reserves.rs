//! B36: reserves in words.

use michaelmas_game::wording::listed;

use super::sentence;
use crate::geometry::{Inches, Place};
use crate::state::board::Board;
use crate::state::ids::{LeaderId, UnitId};
use crate::state::setup::{Edge, Post, Reserve, Table};

impl Reserve {
    /// "by the left edge, 12" from the bottom".
    pub(crate) fn way_in(&self, table: Table) -> String {
        let from = if matches!(self.edge, Edge::Top | Edge::Bottom) { "the left" } else { "the bottom" };
        match self.at == table.length_of(self.edge) / 2 {
            true => format!("at the middle of {}", self.edge.name()),
            false => format!("by {}, {} from {from}", self.edge.name(), self.at),
        }
    }
}

/// What is still to come of a reserve, when and where.
pub(crate) fn reserve(board: &Board, reserve: &Reserve) -> String {
    to_come(board, reserve, &format!(", {}", reserve.way_in(board.setup().table)))
}

pub(crate) fn reserve_in_brief(board: &Board, reserve: &Reserve) -> String {
    to_come(board, reserve, "")
}

fn to_come(board: &Board, reserve: &Reserve, way: &str) -> String {
    let units = reserve.units.iter().filter(|&&unit| board.unit(unit).in_reserve).map(|&unit| board.the(unit));
    let leaders = board.leaders_waiting_in(reserve).map(|leader| board.him(leader.id));
    let when = match reserve.round < board.next_round_of(reserve.side) {
        true => "once there is room".into(),
        false => format!("in round {}", reserve.round),
    };
    sentence(format!("{} will come on {when}{way}: {}.", reserve.name, listed(leaders.chain(units))))
}

pub(super) fn arrived(board: &Board, unit: UnitId, place: Place) -> String {
    let Some(reserve) = board.setup().reserve_of(unit) else { return String::new() };
    let comes = |post| post == Post::With(unit) || matches!(post, Post::Alone(_));
    let leaders: Vec<_> =
        board.leaders_waiting_in(reserve).filter(|it| comes(it.post)).map(|it| board.him(it.id)).collect();
    let with = if leaders.is_empty() { String::new() } else { format!(" with {}", listed(leaders)) };
    let aside = place.at.distance(board.unit(unit).place.at);
    let aside = match aside > Inches::ZERO {
        true => format!(", {} from their place, to find room", aside.measured()),
        false => String::new(),
    };
    format!("{} come on from the reserve{with}{aside}.", board.the(unit))
}

pub(super) fn unit_in_reserve(board: &Board, unit: UnitId) -> String {
    format!("{} are in reserve, and not yet on the table", board.the(unit))
}

pub(super) fn leader_in_reserve(board: &Board, leader: LeaderId) -> String {
    format!("{} is in reserve, and not yet on the table", board.him(leader))
}
