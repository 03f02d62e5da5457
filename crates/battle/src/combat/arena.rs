//! What the procedure asks of the place where it runs: a board measures, and players at a real table are asked.

use arrayvec::ArrayVec;
use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::CombatPending;
use super::strike::Losses;
use crate::geometry::Inches;
use crate::state::combat::Combat;
use crate::state::event::{BattleEvent, DisciplineTest, NerveCause};
use crate::state::formation::{Formation, MOST_BASES};
use crate::state::ids::{LeaderId, SIDES, UnitId, UnitSet, enemy_of};
use crate::state::numbers::Rules;
use crate::state::profile::{Profile, Rank};

/// A unit as a combat sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combatant {
    pub side: Side,
    pub profile: Profile,
    pub formation: Formation,
    /// B18: 0 or 1.
    pub spare: u8,
    pub leader: Option<LeaderId>,
    /// The enemies in contact with it.
    pub foes: UnitSet,
    /// It charged in this turn, rashly or not.
    pub charged: bool,
    /// B28: that charge went into or through wood, marsh or ford.
    pub rough: bool,
    pub shieldwall: bool,
}

/// B21: how a unit stands toward the enemies that it touches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Footing {
    pub higher_ground: bool,
    pub on_flank: bool,
    pub on_rear: bool,
}

/// B20: each enemy that a unit strikes at, with the bases that do.
pub type Shares = ArrayVec<(UnitId, u8), { MOST_BASES as usize }>;

/// B25: where a flight ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FlightEnd {
    OnTable,
    /// Some part of the unit is over an edge.
    OffTable,
    /// It cannot get away.
    Trapped,
}

/// The units and leaders of a combat, as they stand.
pub trait Forces {
    fn rules(&self) -> &Rules;
    /// B24: the option `morale-zero-holds`.
    fn zero_holds(&self) -> bool;
    /// The side whose turn it is.
    fn active(&self) -> Side;
    fn combat(&self) -> Option<&Combat>;
    /// A side's units on the table.
    fn army(&self, side: Side) -> UnitSet;
    fn combatant(&self, unit: UnitId) -> Combatant;
    fn side_and_rank(&self, leader: LeaderId) -> (Side, Rank);
    fn footing(&self, unit: UnitId) -> Footing;
    /// B20: in the order in which the strikes are made.
    fn shares(&self, unit: UnitId) -> Shares;
    /// Whether a unit's blows fall on the front of `target`.
    fn strikes_front(&self, unit: UnitId, target: UnitId) -> bool;
    fn nearest_of(&self, unit: UnitId, among: UnitSet) -> Option<UnitId>;
    /// B27: whether one of its leaders is within his Inspire range.
    fn has_leader_near(&self, unit: UnitId) -> bool;
    /// B14: the nearest leader who can still inspire a unit.
    fn inspirer(&self, unit: UnitId) -> Option<LeaderId>;
    fn is_fleeing(&self, unit: UnitId) -> bool;
    /// B15: whether a leader has left the table.
    fn is_lost(&self, leader: LeaderId) -> bool;

    /// B32: it is on the table, and has not broken.
    fn is_steady(&self, unit: UnitId) -> bool {
        self.on_table().has(unit) && !self.is_fleeing(unit) && !self.combat().is_some_and(|it| it.broken.has(unit))
    }

    fn active_first(&self, units: UnitSet) -> impl Iterator<Item = UnitId> {
        (units & self.army(self.active())).chain(units & self.army(enemy_of(self.active())))
    }

    /// B19, B32: those of the combat, and then those who stood by.
    fn in_order_of_flight(&self, units: UnitSet) -> impl Iterator<Item = UnitId> {
        let within = self.combat().map_or(UnitSet::EMPTY, |combat| combat.units);
        self.active_first(units & within).chain(self.active_first(units - within))
    }

    fn side_of(&self, unit: UnitId) -> Side {
        self.combatant(unit).side
    }

    fn on_table(&self) -> UnitSet {
        self.army(SIDES[0]) | self.army(SIDES[1])
    }
}

/// Where a combat is fought. What only a board needs done has a default that does nothing.
pub(crate) trait Arena {
    type Forces: Forces;
    /// The arena's own pending steps, among which a combat's lie.
    type Pending: Copy + From<CombatPending> + Into<Option<CombatPending>>;
    /// Why a move cannot be measured yet.
    type Stop;

    fn forces(&self) -> &Self::Forces;
    fn pending(&mut self) -> &mut Vec<Self::Pending>;
    /// Records a fact, and changes the forces by it.
    fn record(&mut self, event: BattleEvent);

    /// B18: leaves a unit with what its `wounds` have spared.
    fn wound(&mut self, unit: UnitId, wounds: u8, losses: Losses);
    /// B25: runs a unit `distance`, of which the die gave `score`.
    fn flee(&mut self, unit: UnitId, score: u8, distance: Inches) -> Result<FlightEnd, Self::Stop>;
    /// B26: runs a unit up to `reach` after `target`. Gives the unit that it catches.
    fn pursue(&mut self, unit: UnitId, target: UnitId, score: u8, reach: Inches) -> Result<Option<UnitId>, Self::Stop>;
    /// B27
    fn rally(&mut self, unit: UnitId);
    /// B32: the units of his or its side that stand near enough to a lost General or a broken friend, in order.
    fn within_reach_of(&mut self, cause: NerveCause) -> Result<Vec<UnitId>, Self::Stop>;
    /// B32
    fn is_backed(&mut self, unit: UnitId) -> Result<bool, Self::Stop>;

    /// B2: closes the gaps that the losses of these units have left.
    fn close_ranks(&mut self, _shrunk: UnitSet) {}
    /// B13: sees to any lone leader on whom an enemy has ended.
    fn clear_leaders(&mut self) {}
    /// B7: the unit's discipline `score` allows it an action.
    fn offer_action(&mut self, _unit: UnitId, _score: u8, _inspired: bool) {}
    /// B8, B12: the unit has failed its activation, or been drawn on by a feint.
    fn lose_control(&mut self, _unit: UnitId, _test: DisciplineTest) {}

    fn push(&mut self, step: CombatPending) {
        self.pending().push(step.into());
    }

    /// Puts steps ahead of all that are pending, to be taken in the order given.
    fn schedule(&mut self, steps: impl IntoIterator<Item = CombatPending>) {
        let pending = self.pending();
        let below = pending.len();
        pending.extend(steps.into_iter().map(Self::Pending::from));
        pending[below..].reverse();
    }
}
