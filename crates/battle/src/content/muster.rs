//! Picking a force of a given size from an army list.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{ArmyList, Roster, RosterLeader, RosterUnit};
use crate::state::ids::{MOST_LEADERS, MOST_UNITS};
use crate::state::profile::Rank;

/// The smallest force that may be asked for, in points. Less does not pay for a Noble and two bases of knights.
pub const SMALLEST_FORCE: u32 = 125;
/// The largest, though a list of cheap troops runs out of units before this.
pub const LARGEST_FORCE: u32 = 4000;
/// A force has one leader, and one more for each so many points.
const POINTS_A_LEADER: u32 = 400;
/// The points that may be left over.
const UNSPENT: u32 = 10;

impl Roster {
    /// The force of at most `points` that comes closest to the list's usual shares and sizes of unit.
    pub fn muster(list: Arc<ArmyList>, points: u32) -> Result<Roster, String> {
        Roster::muster_led(list, points, 0)
    }

    /// With at least so many leaders, as far as the list allows.
    pub(super) fn muster_led(list: Arc<ArmyList>, points: u32, leaders: u8) -> Result<Roster, String> {
        if !(SMALLEST_FORCE..=LARGEST_FORCE).contains(&points) {
            return Err(format!("a force has from {SMALLEST_FORCE} to {LARGEST_FORCE} points, not {points}"));
        }
        let mut muster = Muster { roster: Roster::empty("", list), points };
        muster.appoint_leaders(leaders);
        muster.add_core_units();
        while muster.add_unit(|bases| bases.usual) {}
        muster.spend_the_rest();
        while muster.trade_up() {}
        while muster.trim() {}
        muster.even_out();

        let Muster { roster, .. } = muster;
        let (name, spent) = (&roster.list.name, roster.points());
        if roster.units.is_empty() || spent > points {
            Err(format!("{points} points do not pay for a leader and one unit of the {name}"))
        } else if roster.units.len() == MOST_UNITS && spent * 10 < points * 9 {
            Err(format!("the {name} field at most about {spent} points, for a force has at most {MOST_UNITS} units"))
        } else {
            Ok(roster)
        }
    }
}

struct Muster {
    roster: Roster,
    points: u32,
}

impl Muster {
    fn left(&self) -> u32 {
        self.points.saturating_sub(self.roster.points())
    }

    /// Limits are reckoned on what is spent.
    fn surely_spent(&self) -> u32 {
        self.points - UNSPENT
    }

    /// B3: one Noble for a small force; several, and a General, for a larger.
    fn appoint_leaders(&mut self, least: u8) {
        let list = self.roster.list.clone();
        for _ in 0..(1 + self.points / POINTS_A_LEADER).max(least.into()).min(MOST_LEADERS as u32) {
            let leaders = &self.roster.leaders;
            let wants_general = leaders.len() == 1;
            let may_lead = |&kind: &usize| {
                let count = leaders.iter().filter(|leader| leader.kind == kind).count();
                let kind = &list.leaders[kind];
                count < kind.most.into() && kind.smallest_force <= self.surely_spent()
            };
            let unwanted = |&kind: &usize| (list.leaders[kind].rank == Rank::General) != wants_general;
            let best = (0..list.leaders.len()).filter(may_lead).min_by_key(unwanted);
            self.roster.leaders.extend(best.map(|kind| RosterLeader { kind, name: None }));
        }
    }

    /// How badly the force needs `bases` more of a type, or `None` if it cannot have them.
    fn need(&self, kind: usize, bases: u8) -> Option<(bool, i64)> {
        let types = &self.roster.list.units;
        let (share, cost) = (types[kind].share, types[kind].points * u32::from(bases));
        let spent = self.roster.spent_on(kind);
        if share.usual == 0 || cost > self.left() || (spent + cost) * 100 > self.surely_spent() * u32::from(share.most)
        {
            return None;
        }
        // Seats by the Sainte-Laguë method: a type's share against what it would have with half of this cost.
        let quotient = i64::from(share.usual) * 1_000_000 / i64::from(2 * spent + cost);
        Some((spent * 100 < self.points * u32::from(share.least), quotient))
    }

    /// One unit of each type that the list demands, as near its usual size as the points allow.
    fn add_core_units(&mut self) {
        let list = self.roster.list.clone();
        for (kind, unit) in list.units.iter().enumerate().filter(|(_, unit)| unit.share.least > 0).take(MOST_UNITS) {
            let bases = (unit.bases.least..=unit.bases.usual).rfind(|&bases| self.need(kind, bases).is_some());
            self.roster.units.extend(bases.map(|bases| RosterUnit { kind, bases, name: None }));
        }
    }

    fn add_unit(&mut self, size: impl Fn(super::Spread) -> u8) -> bool {
        let types = &self.roster.list.units;
        // A unit that is wanted but too dear just now must not leave the points to a crowd of cheap ones.
        let wanted = |kind: usize, bases: u8| {
            let (share, spent) = (types[kind].share, self.roster.spent_on(kind));
            let shares: u32 = types.iter().map(|kind| u32::from(kind.share.usual)).sum();
            spent * shares <= self.points * u32::from(share.usual) || bases == types[kind].bases.least
        };
        let choices = (0..types.len()).rev().map(|kind| (kind, size(types[kind].bases)));
        let choices = choices.filter(|&(kind, bases)| wanted(kind, bases));
        let best = choices.filter_map(|(kind, bases)| Some((self.need(kind, bases)?, kind, bases))).max_by_key(|c| c.0);
        let Some((_, kind, bases)) = best.filter(|_| self.roster.units.len() < MOST_UNITS) else { return false };
        self.roster.units.push(RosterUnit { kind, bases, name: None });
        true
    }

    /// The unit that most needs another base and can be paid for.
    fn neediest_unit(&self) -> Option<usize> {
        let units = self.roster.units.iter().enumerate();
        let growing = units.filter(|(_, unit)| unit.bases < self.roster.list.units[unit.kind].bases.most);
        let needs = growing.filter_map(|(place, unit)| Some((self.need(unit.kind, 1)?, Reverse(unit.bases), place)));
        needs.max().map(|(.., place)| place)
    }

    fn add_base(&mut self) -> bool {
        self.neediest_unit().map(|place| self.roster.units[place].bases += 1).is_some()
    }

    /// Puts the units in the list's order, and parts each type's bases evenly among units of about the usual size.
    /// One bloated unit fights far worse than two.
    fn even_out(&mut self) {
        let old = std::mem::take(&mut self.roster.units);
        let mut spare_units = MOST_UNITS - old.len();
        for (kind, unit_type) in self.roster.list.units.iter().enumerate() {
            let own = old.iter().filter(|unit| unit.kind == kind);
            let (had, bases) = (own.clone().count(), own.map(|unit| usize::from(unit.bases)).sum::<usize>());
            let (least, usual) = (usize::from(unit_type.bases.least), usize::from(unit_type.bases.usual));
            let count = ((2 * bases + usual) / (2 * usual)).min(bases / least).clamp(had, had + spare_units);
            spare_units -= count - had;
            let size = |number: usize| (bases / count + usize::from(number < bases % count)) as u8;
            self.roster.units.extend((0..count).map(|number| RosterUnit { kind, bases: size(number), name: None }));
        }
    }

    fn spend_the_rest(&mut self) {
        while self.add_base() || self.add_unit(|bases| bases.least) {}
    }

    /// The units that can lose a base, the last first.
    fn able_to_spare(&self) -> Vec<usize> {
        let Roster { units, list, .. } = &self.roster;
        (0..units.len()).rev().filter(|&place| units[place].bases > list.units[units[place].kind].bases.least).collect()
    }

    /// Gives up one base if that mends a limit. A small force may spend too little for its shares to hold.
    fn trim(&mut self) -> bool {
        let broken = self.roster.broken_limits().len();
        self.able_to_spare().into_iter().any(|place| {
            self.roster.units[place].bases -= 1;
            let mends = self.roster.broken_limits().len() < broken;
            self.roster.units[place].bases += u8::from(!mends);
            mends
        })
    }

    /// Gives up one base if others, or a small unit, would spend more of the points in its place, within the limits.
    fn trade_up(&mut self) -> bool {
        let (left, broken, before) = (self.left(), self.roster.broken_limits().len(), self.roster.units.clone());
        let places = self.able_to_spare();
        // A new unit changes the force more, so it is worth it only for more than a trifle.
        for adds_unit in [false, left > UNSPENT] {
            for &place in &places {
                self.roster.units[place].bases -= 1;
                if adds_unit {
                    self.add_unit(|bases| bases.least);
                }
                self.spend_the_rest();
                if self.left() < left && self.roster.broken_limits().len() <= broken {
                    return true;
                }
                self.roster.units.clone_from(&before);
            }
        }
        false
    }
}
