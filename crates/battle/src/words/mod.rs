//! Everything that the battle says or is told, in words. Nothing here runs unless a person or a page asks.

mod aims;
mod consult;
mod log;
mod log_combat;
mod orders;
mod prompt;
mod refusals;

pub(crate) use aims::verdict;
pub(crate) use consult::{QUESTIONS, consult};
pub(crate) use log::tell;
pub(crate) use orders::{VERBS, parse, write};
pub(crate) use prompt::prompt;
pub(crate) use refusals::{explain, refusal};

pub(crate) use michaelmas_game::wording::sentence;
use michaelmas_game::{Refusal, Side, near};

use crate::state::board::Board;
use crate::state::ids::{LeaderId, UnitId};

/// What an id stands for. Units and leaders share one set of ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Unit(UnitId),
    Leader(LeaderId),
}

impl Board {
    /// "the Norman Knights".
    pub(crate) fn the(&self, unit: UnitId) -> String {
        format!("the {}", self.setup().unit(unit).name)
    }

    /// "the Normans".
    pub(crate) fn the_side(&self, side: Side) -> String {
        format!("the {}", self.setup().side(side).name)
    }

    pub(crate) fn him(&self, leader: LeaderId) -> &str {
        &self.setup().leader(leader).name
    }

    pub(crate) fn ground_name(&self, ground: u8) -> &str {
        self.setup().ground.get(usize::from(ground)).map_or("the ground", |ground| &ground.name)
    }

    pub(crate) fn id(&self, unit: UnitId) -> &str {
        &self.setup().unit(unit).id
    }

    pub(crate) fn find_unit(&self, id: &str) -> Result<UnitId, Refusal> {
        let ids = self.setup().units.iter().map(|unit| unit.id.as_str());
        near::find("unit", id, ids).map(|place| UnitId(place as u8)).map_err(Refusal::new)
    }

    pub(crate) fn find_piece(&self, id: &str) -> Result<Piece, Refusal> {
        let (units, leaders) = (&self.setup().units, &self.setup().leaders);
        let ids = units.iter().map(|unit| unit.id.as_str()).chain(leaders.iter().map(|leader| leader.id.as_str()));
        let place = near::find("unit or leader", id, ids).map_err(Refusal::new)?;
        Ok(place
            .checked_sub(units.len())
            .map_or(Piece::Unit(UnitId(place as u8)), |it| Piece::Leader(LeaderId(it as u8))))
    }
}
