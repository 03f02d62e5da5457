//! B36: the faults of a set-up's reserves.

use michaelmas_game::wording::counted;

use super::{Checker, SetupFault, Subject};
use crate::geometry::Inches;
use crate::state::ids::{LeaderId, MOST_LEADERS, MOST_UNITS, UnitId};
use crate::state::setup::{Post, Reserve};

pub(crate) const MOST_RESERVES: usize = 16;

impl Checker<'_> {
    /// Whether every number in the reserves stands for a unit or a leader, on which the other checks rely.
    pub(super) fn reserve_sizes(&mut self) {
        let setup = self.setup;
        let is_few = setup.reserves.len() <= MOST_RESERVES;
        need!(self, Subject::Reserve(MOST_RESERVES), is_few, "a battle has {MOST_RESERVES} reserves at most");
        for (place, Reserve { name, units, leaders, .. }) in setup.reserves.iter().enumerate().take(MOST_RESERVES) {
            let is_known = units.len() <= MOST_UNITS
                && leaders.len() <= MOST_LEADERS
                && units.iter().all(|unit| unit.index() < setup.units.len())
                && leaders.iter().all(|leader| leader.index() < setup.leaders.len());
            need!(self, Subject::Reserve(place), is_known, "somebody in {name} is not in the battle");
        }
    }

    pub(super) fn reserves(&mut self) {
        let setup = self.setup;
        for (place, reserve) in setup.reserves.iter().enumerate() {
            let (subject, Reserve { name, round, edge, at, .. }) = (Subject::Reserve(place), reserve);
            need!(self, subject, !reserve.units.is_empty(), "there is no unit in {name} (B36)");
            need!(
                self,
                subject,
                (1..=setup.rounds).contains(round),
                "{name} would come in round {round}, but the battle lasts {}",
                counted(setup.rounds, "round")
            );
            let length = setup.table.length_of(*edge);
            need!(
                self,
                subject,
                (Inches::ZERO..=length).contains(at),
                "{name} would come on {at} along {}, which is {length} long",
                edge.name()
            );
            reserve.units.iter().for_each(|&unit| self.unit_in(reserve, unit));
            reserve.leaders.iter().for_each(|&leader| self.leader_in(reserve, leader));
        }
    }

    fn unit_in(&mut self, reserve: &Reserve, id: UnitId) {
        let (setup, subject) = (self.setup, Subject::Unit(id.index()));
        let (unit, name) = (setup.unit(id), &setup.unit(id).name);
        need!(self, subject, unit.side == reserve.side, "the {name} are in {}, which is the enemy's", reserve.name);
        let times = setup.reserves.iter().flat_map(|it| &it.units).filter(|&&other| other == id).count();
        need!(self, subject, times == 1, "the {name} are put in reserve more than once");
        need!(
            self,
            subject,
            setup.table.is_entry(reserve.edge, unit.place, unit.formation),
            "the {name} must come on with their backs to {} (B36)",
            reserve.edge.name()
        );
    }

    fn leader_in(&mut self, reserve: &Reserve, id: LeaderId) {
        let (setup, subject) = (self.setup, Subject::Leader(id.index()));
        let (leader, name) = (setup.leader(id), &setup.leader(id).name);
        need!(self, subject, leader.side == reserve.side, "{name} is in {}, which is the enemy's", reserve.name);
        let times = setup.reserves.iter().flat_map(|it| &it.leaders).filter(|&&other| other == id).count();
        need!(self, subject, times == 1, "{name} is put in reserve more than once");
        let is_elsewhere = matches!(leader.post, Post::With(unit) if !reserve.units.contains(&unit));
        need!(self, subject, !is_elsewhere, "{name} is in {}, but with a unit that is not", reserve.name);
    }
}
