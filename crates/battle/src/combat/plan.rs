//! B19 to B21, B26: all that is settled before a die is thrown.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::strength::{self, Fighter};
use super::strike::{Blow, PikeEffect, Strike};
use super::{Combatant, Footing, Forces};
use crate::state::event::{AimedStrike, FightLine};
use crate::state::ids::{MOST_UNITS, UnitId, UnitSet, enemy_of};

/// A fight as it stands before any die is thrown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FightPlan {
    pub units: UnitSet,
    /// The units that give Support, where they are known by name.
    pub supports: UnitSet,
    pub lines: Vec<FightLine>,
    /// In the order in which they are thrown.
    pub strikes: Vec<AimedStrike>,
}

/// B19 to B21: the fight of `units`, with so many `supports` (B12) for each side.
pub(crate) fn fight(forces: &impl Forces, units: UnitSet, supports: [u8; 2]) -> FightPlan {
    let mut plan =
        FightPlan { units, supports: UnitSet::EMPTY, lines: Vec::with_capacity(8), strikes: Vec::with_capacity(4) };
    for side in [forces.active(), enemy_of(forces.active())] {
        let own = units & forces.army(side);
        let fighters: ArrayVec<Fighter, MOST_UNITS> = own.map(|unit| fighter(forces, unit)).collect();
        let enemy_bases = (units - own).map(|unit| u32::from(forces.combatant(unit).formation.bases)).sum();
        let lines = strength::lines(&forces.rules().strength, &fighters, enemy_bases, supports[side.index()]);
        plan.lines.extend(lines.map(|line| {
            let unit = line.unit.and_then(|place| { own }.nth(place.into()));
            FightLine { side, unit, factor: line.factor, value: line.value }
        }));
        own.for_each(|unit| aim_strikes(forces, unit, units, &mut plan.strikes));
    }
    plan
}

/// B21
fn fighter(forces: &impl Forces, unit: UnitId) -> Fighter {
    let Combatant { profile, formation, leader, foes, charged, rough, .. } = forces.combatant(unit);
    let Footing { higher_ground, on_flank, on_rear } = forces.footing(unit);
    let leader = leader.map(|leader| forces.side_and_rank(leader).1);
    let plain = Fighter::plain(&profile, formation.bases);
    let mut fighter = Fighter { leader, charged, rough, higher_ground, on_flank, on_rear, ..plain };
    fighter.weight = forces.rules().weight(formation.bases);
    if let Some(pikes) = forces.rules().pikes {
        let meets = |effect| { foes }.any(|foe| pike_effect(forces, unit, foe) == Some(effect));
        fighter.rough |= meets(PikeEffect::Stopped);
        fighter.braced = if meets(PikeEffect::Braced) { pikes.strength } else { 0 };
    }
    fighter
}

/// B33
pub(crate) fn pike_effect(forces: &impl Forces, unit: UnitId, target: UnitId) -> Option<PikeEffect> {
    forces.rules().pikes?;
    let (striker, fronts) =
        (forces.combatant(unit), [forces.strikes_front(target, unit), forces.strikes_front(unit, target)]);
    PikeEffect::of(&striker.profile, striker.shieldwall, &forces.combatant(target).profile, fronts)
}

/// B20: a strike for each enemy that any base strikes at. The leader's die joins the largest.
fn aim_strikes(forces: &impl Forces, unit: UnitId, fight: UnitSet, strikes: &mut Vec<AimedStrike>) {
    let Combatant { profile, leader, charged, rough, .. } = forces.combatant(unit);
    let shares = forces.shares(unit);
    let struck = shares.iter().copied().filter(|&(target, bases)| bases > 0 && fight.has(target));
    let largest = struck.clone().min_by_key(|&(_, bases)| Reverse(bases));
    for (target, bases) in struck {
        let enemy = forces.combatant(target);
        let leader = leader.is_some() && largest == Some((target, bases));
        let shieldwall = enemy.shieldwall && forces.strikes_front(unit, target);
        let blow = Blow { bases, leader, charged, rough, shieldwall, pikes: pike_effect(forces, unit, target) };
        let strike = Strike::in_fight(&profile, &enemy.profile, blow);
        strikes.push(AimedStrike { unit, target, strike });
    }
}

/// B26: the strike at a fleeing unit that is caught, made with the front rank.
pub(crate) fn strike_at_fugitive(chaser: &Combatant, fugitive: &Combatant) -> Strike {
    let Combatant { formation, leader, charged, rough, .. } = *chaser;
    let blow = Blow { bases: formation.width, leader: leader.is_some(), charged, rough, ..Blow::default() };
    Strike::in_fight(&chaser.profile, &fugitive.profile, blow)
}
