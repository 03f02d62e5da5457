use arrayvec::ArrayVec;
use michaelmas_dice::Scores;
use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::strength::{self, Split};
use crate::combat::strike::Strike;
use crate::state::board::Board;
use crate::state::event::{AimedStrike, FightLine, StrikeDice};
use crate::state::ids::{SIDES, UnitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CombatKind {
    Fight,
    Shooting,
    /// A strike at a fleeing unit.
    Pursuit,
}

/// A fight, a volley or a strike at a fleeing unit, while its dice are thrown.
#[derive(Clone, Debug, PartialEq)]
pub struct Combat {
    pub kind: CombatKind,
    pub units: UnitSet,
    pub lines: Vec<FightLine>,
    pub strikes: Vec<Thrown>,
    /// B22: the side that has re-rolls, and those left to it.
    pub pools: Option<(Side, Split)>,
    /// B24: the units that have failed their morale test.
    pub broken: UnitSet,
}

/// A strike, with its scores so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Thrown {
    pub aimed: AimedStrike,
    pub attack: Scores,
    pub armour: Scores,
    /// Known once the strike is done.
    pub wounds: Option<u8>,
}

impl Thrown {
    pub fn scores(&self, dice: StrikeDice) -> &Scores {
        match dice {
            StrikeDice::Attack => &self.attack,
            StrikeDice::Armour => &self.armour,
        }
    }
}

impl Combat {
    pub(crate) fn new(kind: CombatKind, units: UnitSet, lines: Vec<FightLine>, strikes: &[AimedStrike]) -> Combat {
        let unthrown =
            |&aimed: &AimedStrike| Thrown { aimed, attack: Scores::new(), armour: Scores::new(), wounds: None };
        Combat {
            kind,
            units,
            lines,
            strikes: strikes.iter().map(unthrown).collect(),
            pools: None,
            broken: UnitSet::EMPTY,
        }
    }

    /// The strike whose dice are being thrown.
    pub fn current(&self) -> Option<&Thrown> {
        self.strikes.iter().find(|thrown| thrown.wounds.is_none())
    }

    pub(super) fn current_mut(&mut self) -> Option<&mut Thrown> {
        self.strikes.iter_mut().find(|thrown| thrown.wounds.is_none())
    }

    /// B21
    pub fn strengths(&self) -> [u8; 2] {
        FightLine::totals(&self.lines)
    }

    /// B22: the stronger side and its lead.
    pub fn rerolls(&self) -> Option<(Side, u8)> {
        strength::rerolls(self.strengths()).map(|(side, lead)| (SIDES[side], lead))
    }

    /// The strikes that a side has yet to begin.
    pub fn strikes_to_come(&self, board: &Board, side: Side) -> ArrayVec<Strike, 64> {
        let to_come = self.strikes.iter().filter(|thrown| thrown.attack.is_empty());
        to_come.filter(|thrown| board.unit(thrown.aimed.unit).side == side).map(|it| it.aimed.strike).take(64).collect()
    }

    /// The wounds that these units have taken so far.
    pub fn wounds_on(&self, units: UnitSet) -> u8 {
        let at_them = self.strikes.iter().filter(|thrown| units.has(thrown.aimed.target));
        at_them.filter_map(|thrown| thrown.wounds).fold(0, u8::saturating_add)
    }

    /// The wounds that each side has taken so far.
    pub fn wounds(&self, board: &Board) -> [u8; 2] {
        SIDES.map(|side| self.wounds_on(self.units.filter(|&unit| board.unit(unit).side == side).collect()))
    }
}

impl FightLine {
    /// B21: each side's sum.
    pub fn totals(lines: &[FightLine]) -> [u8; 2] {
        SIDES.map(|side| {
            lines.iter().filter(|line| line.side == side).fold(0, |sum: u8, line| sum.saturating_add(line.value))
        })
    }
}
