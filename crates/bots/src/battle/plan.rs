//! A plan of battle: a posture for each wing.

use arrayvec::ArrayVec;
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::ids::{MOST_UNITS, UnitSet};
use michaelmas_game::Side;

use super::{Style, line};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Posture {
    /// Goes forward in line, and fights where the odds are good.
    #[default]
    Advance,
    /// Goes in at once, and waits for nobody.
    Assault,
    /// Takes a hill that is at hand, or stands where it is, and lets the enemy come.
    Hold,
    /// Hangs back out of harm's way: a refused flank, or a reserve.
    Refuse,
    /// Shoots, and gives ground before a charge.
    Skirmish,
}

impl Posture {
    pub const ALL: [Posture; 5] =
        [Posture::Advance, Posture::Assault, Posture::Hold, Posture::Refuse, Posture::Skirmish];
}

/// The left wing, the centre and the right wing, as their own commander sees them.
pub(crate) const WINGS: usize = 3;
pub type Plan = [Posture; WINGS];

/// A side's units in thirds, from left to right.
pub(crate) fn wings(board: &Board, side: Side) -> [UnitSet; WINGS] {
    let right = line::axis(board, side).right();
    let mut line: ArrayVec<&Unit, MOST_UNITS> = board.units_of(side).collect();
    line.sort_by(|one, other| one.footprint.centre.dot(right).total_cmp(&other.footprint.centre.dot(right)));
    let flank = (line.len() + 1) / WINGS;
    let wing = |units: &[&Unit]| units.iter().map(|unit| unit.id).collect();
    [wing(&line[..flank]), wing(&line[flank..line.len() - flank]), wing(&line[line.len() - flank..])]
}

/// All that a side's rules of thumb go by.
#[derive(Clone, Copy)]
pub struct Tactics {
    style: Style,
    postures: [(UnitSet, Posture); WINGS],
}

impl Tactics {
    pub const CAPTAIN: Tactics = Tactics::of(Style::CAPTAIN);

    pub(crate) const fn of(style: Style) -> Tactics {
        Tactics { style, postures: [(UnitSet::EMPTY, Posture::Advance); WINGS] }
    }

    /// The captain's, with each unit in the posture of the wing that it is in now.
    pub fn planned(board: &Board, side: Side, plan: Plan) -> Tactics {
        if plan == Plan::default() {
            return Tactics::CAPTAIN;
        }
        let wings = wings(board, side);
        Tactics { postures: std::array::from_fn(|wing| (wings[wing], plan[wing])), ..Tactics::CAPTAIN }
    }

    pub(super) fn moves_leaders(&self) -> bool {
        self.style.moves_leaders
    }

    pub(super) fn style(&self, unit: &Unit) -> Style {
        let own = self.postures.iter().find(|(units, _)| units.has(unit.id));
        own.map_or(self.style, |(_, posture)| self.style.taking(*posture))
    }
}
