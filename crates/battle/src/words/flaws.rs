//! What is wrong with a table that fails its audit.

use crate::state::audit::{Flaw, UnitFlaw};
use crate::state::board::Board;

pub(crate) fn flaw(board: &Board, flaw: Flaw) -> String {
    match flaw {
        Flaw::Unit(unit, flaw) => {
            let id = board.id(unit);
            match flaw {
                UnitFlaw::Grown => format!("{id} has gained bases or wounds"),
                UnitFlaw::Destruction => format!("{id} is wiped out and has bases, or has none and is not"),
                UnitFlaw::OnAndOff => format!("{id} is both on the table and off it"),
                UnitFlaw::Reserve => format!("{id} is not in reserve as its set-up says"),
                UnitFlaw::Formation => format!("{id} has a width that it cannot have"),
                UnitFlaw::Footprint => format!("the footprint of {id} is not where it stands"),
                UnitFlaw::OffTable => format!("{id} hangs off the table"),
                UnitFlaw::InImpassable => format!("{id} stands in impassable ground"),
                UnitFlaw::Overlaps(other) => format!("{id} overlaps {}", board.id(other)),
                UnitFlaw::Foes => format!("{id} has lost track of its foes"),
            }
        }
        Flaw::Contact(one, other) => format!("{} is not really in contact with {}", board.id(one), board.id(other)),
        Flaw::Leader(leader) => {
            format!("{} is neither on the table nor with a unit of his own", board.setup().leader(leader).id)
        }
    }
}
