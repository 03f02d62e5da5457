//! B32: tests of nerve. They follow the published morale tests, and change nothing in those.

use michaelmas_dice::Die;

use super::{Arena, CombatPending as Next, Combatant, Forces, losses, morale, strike};
use crate::state::combat::CombatKind;
use crate::state::event::{BattleEvent, NerveCause, UnitExit};
use crate::state::ids::{SIDES, UnitId, UnitSet};
use crate::state::numbers::Rules;
use crate::state::profile::{Profile, Rank};

/// A 1 always fails.
const LEAST_NEEDED: u8 = 2;

/// What a unit brings to a test of nerve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nerve {
    pub die: Die,
    pub bases: u8,
    pub pikes: bool,
    pub led: bool,
    /// A steady friend that is not small stands near.
    pub backed: bool,
}

impl Nerve {
    pub fn of(unit: &Combatant, backed: bool) -> Nerve {
        let Combatant { profile, formation, leader, .. } = *unit;
        Nerve { die: profile.morale, bases: formation.bases, pikes: profile.pikes, led: leader.is_some(), backed }
    }

    /// B33: pikes that are taken in flank or rear get nothing for their bases.
    pub fn bases_counted(self, cause: NerveCause) -> u8 {
        if self.pikes && cause == NerveCause::Flank { 0 } else { self.bases }
    }

    /// The least score that holds. The die's best face always does.
    pub fn needs(self, rules: &Rules, cause: NerveCause) -> u8 {
        let Some(shock) = rules.shock else { return 1 };
        let total = match cause {
            NerveCause::GeneralLost { .. } => shock.general_lost,
            NerveCause::Flank => shock.flank,
            NerveCause::FewLeft => shock.few_left,
            NerveCause::FriendBroke { .. } => shock.friend_broke,
        };
        let helps =
            [self.bases_counted(cause), shock.leader * u8::from(self.led), shock.backed * u8::from(self.backed)];
        helps.into_iter().fold(total, u8::saturating_sub).clamp(LEAST_NEEDED, self.die.sides())
    }

    pub fn failing_faces(self, rules: &Rules, cause: NerveCause) -> u8 {
        self.needs(rules, cause) - 1
    }

    /// The chance of failing.
    pub fn fails(self, rules: &Rules, cause: NerveCause) -> f64 {
        f64::from(self.failing_faces(rules, cause)) / f64::from(self.die.sides())
    }
}

/// The enemies whose fronts are against a unit's flank or rear, but for those that are too few to shock it.
fn flankers(forces: &impl Forces, unit: UnitId) -> impl Iterator<Item = UnitId> {
    let Combatant { formation, foes, .. } = forces.combatant(unit);
    foes.filter(move |&foe| {
        forces.rules().can_shock(forces.combatant(foe).formation.bases, formation.bases)
            && !forces.strikes_front(foe, unit)
            && {
                let footing = forces.footing(foe);
                footing.on_flank || footing.on_rear
            }
    })
}

/// Whether an enemy has charged a unit in flank or rear in this turn, and is still there.
pub fn is_flanked(forces: &impl Forces, unit: UnitId) -> bool {
    flankers(forces, unit).any(|foe| forces.combatant(foe).charged)
}

/// The test that a unit's own lot calls for, after a fight that leaves it so many bases.
pub fn own_cause(rules: &Rules, is_flanked: bool, bases_left: u8) -> Option<NerveCause> {
    match (bases_left > 0, is_flanked) {
        (false, _) => None,
        (true, true) => Some(NerveCause::Flank),
        (true, false) => rules.is_small(bases_left).then_some(NerveCause::FewLeft),
    }
}

/// Nobody is shaken by the flight of worse troops.
pub fn heeds(unit: &Profile, friend: &Profile) -> bool {
    friend.grade >= unit.grade
}

/// Whether a unit could be made to test now: it is steady, has not tested in this combat, and has not just won it.
pub(crate) fn may_test(forces: &impl Forces, unit: UnitId) -> bool {
    let Some(combat) = forces.combat() else { return false };
    let loser = morale::loser(combat.wounds(forces)).filter(|_| combat.kind == CombatKind::Fight);
    let has_won = combat.units.has(unit) && loser.is_some_and(|(loser, _)| SIDES[loser] != forces.side_of(unit));
    forces.is_steady(unit) && !combat.tested.has(unit) && !has_won
}

/// What follows the morale tests of a combat whose losses are about to come off: nothing, in the basic game.
pub(super) fn steps(forces: &impl Forces) -> Vec<Next> {
    let Some(combat) = forces.combat().filter(|_| forces.rules().is_full()) else { return Vec::new() };
    let (mut steps, mut own, mut last) = (Vec::new(), Vec::new(), vec![Next::Panic { spread: UnitSet::EMPTY }]);
    for unit in forces.active_first(combat.units & forces.on_table()) {
        let (before, wounds) = (forces.combatant(unit), combat.wounds_on(UnitSet::only(unit)));
        let losses = strike::losses(before.formation.bases, before.spare, wounds);
        let general = before.leader.filter(|&leader| forces.side_and_rank(leader).1 == Rank::General);
        steps.extend(general.map(|leader| Next::Mourn { leader }));
        if combat.kind == CombatKind::Fight {
            let cause = own_cause(forces.rules(), is_flanked(forces, unit), losses.bases_left);
            own.extend(cause.map(|cause| Next::Shock { unit, cause }));
            last.extend(flankers(forces, unit).map(|by| Next::CutOff { unit, by }));
        }
    }
    steps.into_iter().chain(own).chain(last).chain([Next::Rout]).collect()
}

/// Calls on all those whom the loss of a General or the breaking of a friend shakes.
pub(super) fn spread<A: Arena>(arena: &mut A, cause: NerveCause) -> Result<(), A::Stop> {
    let near = arena.within_reach_of(cause)?;
    let forces = arena.forces();
    let is_shaken = |&unit: &UnitId| match cause {
        NerveCause::FriendBroke { friend } => heeds(&forces.combatant(unit).profile, &forces.combatant(friend).profile),
        _ => true,
    };
    let tests: Vec<_> = near.into_iter().filter(is_shaken).map(|unit| Next::Shock { unit, cause }).collect();
    arena.schedule(tests);
    Ok(())
}

/// Spreads the shock of one more broken unit, and comes back for the next.
pub(super) fn panic<A: Arena>(arena: &mut A, done: UnitSet) -> Result<(), A::Stop> {
    let forces = arena.forces();
    let broken = forces.combat().map_or(UnitSet::EMPTY, |combat| combat.broken) & forces.on_table();
    let Some(friend) = forces.in_order_of_flight(broken - done).next() else { return Ok(()) };
    arena.push(Next::Panic { spread: done | UnitSet::only(friend) });
    spread(arena, NerveCause::FriendBroke { friend })
}

/// Calls for a unit's die, if it has to throw one.
pub(super) fn call<A: Arena>(arena: &mut A, unit: UnitId, cause: NerveCause) -> Result<(), A::Stop> {
    if may_test(arena.forces(), unit) {
        let backed = arena.is_backed(unit)?;
        arena.push(Next::Nerve { unit, cause, backed });
    }
    Ok(())
}

pub(crate) fn needs(forces: &impl Forces, unit: UnitId, cause: NerveCause, backed: bool) -> u8 {
    Nerve::of(&forces.combatant(unit), backed).needs(forces.rules(), cause)
}

pub(super) fn thrown(arena: &mut impl Arena, unit: UnitId, cause: NerveCause, backed: bool, score: u8) {
    let needs = needs(arena.forces(), unit, cause, backed);
    arena.record(BattleEvent::NerveTested { unit, cause, backed, score, needs, broke: score < needs });
}

/// A unit that has broken is lost where it stands, if the enemy who was on its flank or rear is still steady.
pub(super) fn cut_off(arena: &mut impl Arena, unit: UnitId, by: UnitId) {
    let forces = arena.forces();
    let has_broken = forces.combat().is_some_and(|combat| combat.broken.has(unit));
    if has_broken && forces.on_table().has(unit) && forces.is_steady(by) {
        losses::leave(arena, unit, UnitExit::Trapped);
    }
}
