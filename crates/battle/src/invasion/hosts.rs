//! The two hosts between battles: who is left, who comes back, and who takes the next field.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Stage;
use crate::combat::aftermath::Aftermath;
use crate::content::enlist::christen;
use crate::content::line::{draw_up_apart, post_leaders};
use crate::state::event::{LeaderExit, Verdict};
use crate::state::formation::Formation;
use crate::state::ids::{SIDES, UnitId, enemy_of};
use crate::state::setup::{Aim, LeaderSetup, Setup, UnitSetup};

/// What is left of both hosts, in the order of the invasion's units and leaders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "InvasionHosts")]
pub struct Hosts {
    pub bases: Vec<u8>,
    /// Whether each leader is still alive and free.
    pub leaders: Vec<bool>,
}

/// A battle that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "InvasionFought")]
pub struct Fought {
    /// Its place in the tree.
    pub battle: u8,
    pub verdict: Verdict,
}

impl Hosts {
    pub(super) fn whole(whole: &Setup) -> Hosts {
        let bases = whole.units.iter().map(|unit| unit.formation.bases).collect();
        Hosts { bases, leaders: vec![true; whole.leaders.len()] }
    }

    pub(super) fn fits(&self, whole: &Setup) -> bool {
        (self.bases.len(), self.leaders.len()) == (whole.units.len(), whole.leaders.len())
            && self.bases.iter().zip(&whole.units).all(|(bases, unit)| *bases <= unit.formation.bases)
    }

    pub fn bases_of(&self, whole: &Setup, side: Side) -> u16 {
        let own = self.bases.iter().zip(&whole.units).filter(|(_, unit)| unit.side == side);
        own.map(|(bases, _)| u16::from(*bases)).sum()
    }

    /// The hosts after a battle. Those who fled come back, and so does a share of the bases that were struck down.
    pub(super) fn after(&self, whole: &Setup, battle: &Setup, aftermath: &Aftermath, recovery: u8) -> Hosts {
        let mut hosts = self.clone();
        for (unit, fate) in battle.units.iter().zip(&aftermath.units) {
            if let Some(place) = whole.units.iter().position(|other| other.id == unit.id) {
                hosts.bases[place] = hosts.bases[place].saturating_sub(fate.bases_lost);
            }
        }
        for (leader, exit) in battle.leaders.iter().zip(&aftermath.leaders) {
            if let Some(place) = whole.leaders.iter().position(|other| other.id == leader.id) {
                hosts.leaders[place] = !matches!(exit, Some(LeaderExit::Fallen | LeaderExit::Captured));
            }
        }
        hosts.make_good(whole, &self.bases, [recovery; 2]);
        hosts
    }

    pub(super) fn reinforced(&self, stage: &Stage) -> Hosts {
        let mut hosts = self.clone();
        hosts.make_good(&stage.field, &Hosts::whole(&stage.field).bases, stage.reinforcements);
        hosts
    }

    /// Restores a percentage of what each side lacks of `full`, one base at a time to the unit that lacks most.
    fn make_good(&mut self, whole: &Setup, full: &[u8], percents: [u8; 2]) {
        for side in SIDES {
            let own = (0..full.len()).filter(|&unit| whole.units[unit].side == side);
            let lacks = |bases: &[u8], unit: usize| full[unit].saturating_sub(bases[unit]);
            let missing: u32 = own.clone().map(|unit| u32::from(lacks(&self.bases, unit))).sum();
            for _ in 0..(missing * u32::from(percents[side.index()])).div_ceil(100) {
                let weakest = own.clone().rev().max_by_key(|&unit| lacks(&self.bases, unit));
                weakest.into_iter().for_each(|unit| self.bases[unit] += 1);
            }
        }
    }

    /// The battle that these hosts fight at a stage. Both must have a base left.
    pub(super) fn take_the_field(&self, stage: &Stage) -> Setup {
        let mut setup = stage.field.clone();
        setup.units = SIDES.into_iter().flat_map(|side| self.detachment(stage, side)).collect();
        let mut is_free = self.leaders.iter();
        setup.leaders.retain(|_| is_free.next() == Some(&true));
        for side in SIDES {
            if setup.leaders.iter().all(|leader| leader.side != side) {
                setup.leaders.push(LeaderSetup::successor(&setup, side));
            }
        }
        christen(&mut setup);

        // Where they stood when whole is always free, so that is the fallback to closing the line up.
        let mut closed_up = setup.clone();
        let units = (0..setup.units.len() as u8).map(UnitId).collect();
        if draw_up_apart(&mut closed_up, &stage.lines, units, setup.rules.keep_off).is_ok() {
            setup = closed_up;
        }
        let leaders = (0..setup.leaders.len()).collect();
        post_leaders(&mut setup, leaders);
        fit_the_aim(&mut setup);
        setup
    }

    /// The side's survivors, as far as its share allows: one unit of each type first, then a second, and so on.
    fn detachment(&self, stage: &Stage, side: Side) -> Vec<UnitSetup> {
        let whole = &stage.field.units;
        let own = (0..whole.len()).filter(|&unit| whole[unit].side == side);
        let starting_points: u64 = own.clone().map(|unit| u64::from(whole[unit].points)).sum();
        let mut budget = starting_points * u64::from(stage.shares[side.index()]) / 100;
        let mut living: Vec<usize> = own.clone().filter(|&unit| self.bases[unit] > 0).collect();
        living.sort_by_key(|&unit| {
            own.clone().filter(|&other| other < unit && whole[other].kind == whole[unit].kind).count()
        });

        let mut chosen = Vec::new();
        for place in living {
            let (unit, bases) = (&whole[place], self.bases[place]);
            let points = unit.points / u32::from(unit.formation.bases) * u32::from(bases);
            if u64::from(points) <= budget || chosen.is_empty() {
                budget = budget.saturating_sub(points.into());
                let formation = Formation::new(bases, unit.formation.width.min(bases));
                chosen.push((place, UnitSetup { points, formation, ..unit.clone() }));
            }
        }
        chosen.sort_by_key(|(place, _)| *place);
        chosen.into_iter().map(|(_, unit)| unit).collect()
    }
}

/// An aim was written for whole hosts. What the survivors could not do is lowered, or becomes a pitched battle.
fn fit_the_aim(setup: &mut Setup) {
    if let Aim::CaptureLeaders { needed } = &mut setup.aim {
        for side in SIDES {
            let there = setup.leaders.iter().filter(|leader| leader.side == enemy_of(side)).count();
            needed[side.index()] = needed[side.index()].min(there as u8);
        }
    }
    if setup.check().is_err() {
        setup.aim = Aim::default();
    }
}
