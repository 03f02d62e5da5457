//! B7, B12, B14, B26, B27: a discipline die, whatever it is thrown for, and a leader's second chance at it.

use super::{Arena, CombatPending as Next, Forces, rout};
use crate::state::event::{BattleEvent, DisciplineTest};
use crate::state::ids::UnitId;
use crate::state::numbers::STRATEGIC_ON;
use crate::state::pending::Allowance;

/// The least score that passes. For an activation, the least that allows a strategic action.
pub(crate) fn needs(forces: &impl Forces, unit: UnitId, test: DisciplineTest) -> u8 {
    let rules = forces.rules();
    match test {
        DisciplineTest::Activation => STRATEGIC_ON,
        DisciplineTest::Rally if forces.has_leader_near(unit) => rules.rally_with_leader_on,
        DisciplineTest::Rally => rules.rally_on,
        DisciplineTest::Restraint => rules.hold_back_on,
        DisciplineTest::Feint => rules.feint_resisted_on,
    }
}

/// Calls for a unit's discipline die.
pub(crate) fn test(arena: &mut impl Arena, unit: UnitId, test: DisciplineTest) {
    arena.push(Next::Discipline { unit, test, inspired: false });
}

pub(super) fn thrown(arena: &mut impl Arena, unit: UnitId, test: DisciplineTest, inspired: bool, score: u8) {
    let needs = needs(arena.forces(), unit, test);
    arena.record(BattleEvent::DisciplineRolled { unit, test, score, needs });
    match test {
        DisciplineTest::Activation if Allowance::of(score) > Allowance::Rash => {
            arena.offer_action(unit, score, inspired);
        }
        DisciplineTest::Rally if score >= needs => arena.rally(unit),
        DisciplineTest::Restraint if score >= needs => rout::hold_back(arena, unit),
        DisciplineTest::Feint if score >= needs => {}
        // B37
        DisciplineTest::Feint if arena.forces().rules().is_full() => failed(arena, unit, test),
        _ if !inspired && arena.forces().inspirer(unit).is_some() => arena.push(Next::Inspire { unit, test, score }),
        _ => failed(arena, unit, test),
    }
}

/// B14
pub(crate) fn inspire(arena: &mut impl Arena, unit: UnitId, test: DisciplineTest) {
    if let Some(leader) = arena.forces().inspirer(unit) {
        arena.record(BattleEvent::Inspired { leader, unit });
    }
    arena.push(Next::Discipline { unit, test, inspired: true });
}

pub(super) fn failed(arena: &mut impl Arena, unit: UnitId, test: DisciplineTest) {
    match test {
        DisciplineTest::Activation | DisciplineTest::Feint => arena.lose_control(unit, test),
        DisciplineTest::Rally => arena.push(Next::Flight { unit }),
        // The chase is the next step already.
        DisciplineTest::Restraint => {}
    }
}
