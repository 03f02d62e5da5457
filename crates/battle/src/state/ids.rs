//! How orders and events name units and leaders: by their places in the set-up.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most units on one side.
pub const MOST_UNITS: usize = 32;
/// The most leaders on one side.
pub const MOST_LEADERS: usize = 8;
pub const SIDES: [Side; 2] = [Side(0), Side(1)];

/// The other army.
pub const fn enemy_of(side: Side) -> Side {
    Side((side.0 == 0) as u8)
}

/// A unit's place in the set-up's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct UnitId(pub u8);

impl UnitId {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A leader's place in the set-up's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(rename = "BattleLeaderId")]
pub struct LeaderId(pub u8);

impl LeaderId {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Units and leaders share one set of ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Unit(UnitId),
    Leader(LeaderId),
}

/// Some of the units of a battle. It is an iterator, in the set-up's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnitSet(u64);

impl UnitSet {
    pub const EMPTY: UnitSet = UnitSet(0);

    #[inline]
    pub const fn only(unit: UnitId) -> UnitSet {
        UnitSet(1 << (unit.0 % 64))
    }

    #[inline]
    pub const fn has(self, unit: UnitId) -> bool {
        self.0 & UnitSet::only(unit).0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(mut self) -> Option<UnitId> {
        self.next()
    }

    #[inline]
    pub const fn insert(&mut self, unit: UnitId) {
        self.0 |= UnitSet::only(unit).0;
    }

    pub const fn remove(&mut self, unit: UnitId) {
        self.0 &= !UnitSet::only(unit).0;
    }
}

impl Iterator for UnitSet {
    type Item = UnitId;

    #[inline]
    fn next(&mut self) -> Option<UnitId> {
        let first = (self.0 != 0).then_some(UnitId(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl FromIterator<UnitId> for UnitSet {
    fn from_iter<I: IntoIterator<Item = UnitId>>(units: I) -> UnitSet {
        units.into_iter().fold(UnitSet::EMPTY, |set, unit| set | UnitSet::only(unit))
    }
}

impl std::ops::BitOr for UnitSet {
    type Output = UnitSet;
    #[inline]
    fn bitor(self, other: UnitSet) -> UnitSet {
        UnitSet(self.0 | other.0)
    }
}

impl std::ops::BitAnd for UnitSet {
    type Output = UnitSet;
    #[inline]
    fn bitand(self, other: UnitSet) -> UnitSet {
        UnitSet(self.0 & other.0)
    }
}

impl std::ops::Sub for UnitSet {
    type Output = UnitSet;
    #[inline]
    fn sub(self, other: UnitSet) -> UnitSet {
        UnitSet(self.0 & !other.0)
    }
}
