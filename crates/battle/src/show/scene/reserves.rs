//! B36: what is still to come on, when and where.

use schemars::JsonSchema;
use serde::Serialize;

use super::corners;
use crate::geometry::{Facing, Point};
use crate::state::board::{Board, Unit};
use crate::state::profile::Profile;
use crate::state::setup::{Edge, Reserve};
use crate::words;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneReserve {
    /// As it reads inside a sentence.
    pub name: String,
    pub side: String,
    /// The round in which it next tries to come on, as its side's turn begins.
    pub round: u8,
    pub edge: Edge,
    /// The stated spot on that edge.
    pub at: Point,
    /// Who comes, when and where, in a sentence.
    pub text: String,
    /// The same with no word of where, for a table that marks the place and may be seen from either side.
    pub brief: String,
    pub units: Vec<SceneReserveUnit>,
    /// The ids of the leaders who come with it.
    pub leaders: Vec<String>,
}

/// A unit as it will stand if nothing is in its way.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneReserveUnit {
    pub id: String,
    pub index: u8,
    pub name: String,
    pub kind: String,
    pub profile: Profile,
    pub bases: u8,
    /// Front left, front right, rear right, rear left.
    pub corners: [Point; 4],
    pub centre: Point,
    pub facing: Facing,
}

pub(super) fn reserves(board: &Board) -> Vec<SceneReserve> {
    board.reserves_to_come().map(|it| reserve(board, it)).collect()
}

fn reserve(board: &Board, reserve: &Reserve) -> SceneReserve {
    let setup = board.setup();
    let waiting = reserve.units.iter().map(|&unit| board.unit(unit)).filter(|unit| unit.in_reserve);
    SceneReserve {
        name: reserve.name.clone(),
        side: setup.side(reserve.side).id.clone(),
        round: reserve.round.max(board.next_round_of(reserve.side)),
        edge: reserve.edge,
        at: setup.table.on_edge(reserve.edge, reserve.at),
        text: words::reserve(board, reserve),
        brief: words::reserve_in_brief(board, reserve),
        units: waiting.map(|it| unit(board, it)).collect(),
        leaders: board.leaders_waiting_in(reserve).map(|leader| setup.leader(leader.id).id.clone()).collect(),
    }
}

fn unit(board: &Board, unit: &Unit) -> SceneReserveUnit {
    let start = board.setup().unit(unit.id);
    SceneReserveUnit {
        id: start.id.clone(),
        index: unit.id.0,
        name: start.name.clone(),
        kind: start.kind.clone(),
        profile: unit.profile,
        bases: unit.formation.bases,
        corners: corners(&unit.footprint),
        centre: unit.place.at,
        facing: unit.place.facing,
    }
}
