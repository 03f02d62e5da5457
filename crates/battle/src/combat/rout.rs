//! B24 to B26: who has lost, who runs, and who gives chase.

use super::{Arena, CombatPending as Next, FlightEnd, Forces, losses, morale, plan, strikes};
use crate::geometry::Inches;
use crate::state::event::{BattleEvent, DisciplineTest, UnitExit};
use crate::state::ids::{SIDES, UnitId, UnitSet};
use crate::state::numbers::full_move;

/// B24
pub(super) fn judge(arena: &mut impl Arena) {
    arena.clear_leaders();
    let Some(combat) = arena.forces().combat() else { return };
    let (units, wounds) = (combat.units, combat.wounds(arena.forces()));
    arena.record(BattleEvent::FightDecided { wounds });
    if let Some((loser, margin)) = morale::loser(wounds) {
        let tests = (units & arena.forces().army(SIDES[loser])).map(|unit| Next::Morale { unit, margin });
        // In the full game the flights wait for the tests of nerve, which are pending already.
        let rout = (!arena.forces().rules().is_full()).then_some(Next::Rout);
        arena.schedule(tests.chain(rout));
    }
}

/// B24
pub(super) fn morale_thrown(arena: &mut impl Arena, unit: UnitId, margin: u8, score: u8) {
    let broke = morale::breaks(score, margin, arena.forces().zero_holds());
    arena.record(BattleEvent::MoraleTested { unit, score, margin, broke });
}

/// B19: all the flights, and then the chases.
pub(super) fn rout(arena: &mut impl Arena) {
    let forces = arena.forces();
    let Some(combat) = forces.combat() else { return };
    let broken = combat.broken & forces.on_table();
    let chases = forces.active_first(combat.units - broken).map(|unit| (unit, forces.combatant(unit).foes & broken));
    let chases =
        chases.filter(|(_, quarry)| !quarry.is_empty()).map(|(unit, quarry)| Next::OfferChase { unit, quarry });
    let steps: Vec<_> = forces.in_order_of_flight(broken).map(|unit| Next::Flight { unit }).chain(chases).collect();
    arena.schedule(steps);
}

/// B25
pub(super) fn flight_thrown<A: Arena>(arena: &mut A, unit: UnitId, score: u8) -> Result<(), A::Stop> {
    let run = arena.forces().rules().flight(arena.forces().combatant(unit).profile.arm);
    match arena.flee(unit, score, run + Inches::new(score.into()))? {
        FlightEnd::OnTable => arena.clear_leaders(),
        FlightEnd::OffTable => losses::leave(arena, unit, UnitExit::FledTable),
        FlightEnd::Trapped => losses::leave(arena, unit, UnitExit::Trapped),
    }
    Ok(())
}

/// B26: the nearest of those who `fled` from a unit that is still on the table. A unit still engaged stays.
pub(super) fn quarry(forces: &impl Forces, unit: UnitId, fled: UnitSet) -> Option<UnitId> {
    let is_free = forces.is_steady(unit) && forces.combatant(unit).foes.is_empty();
    is_free.then(|| forces.nearest_of(unit, fled & forces.on_table())).flatten()
}

/// B26: a unit that tries to hold back chases unless it passes.
pub(super) fn chase(arena: &mut impl Arena, unit: UnitId, fled: UnitSet, tries_to_hold: bool) {
    let Some(target) = quarry(arena.forces(), unit, fled) else { return };
    let restraint = Next::Discipline { unit, test: DisciplineTest::Restraint, inspired: false };
    arena.schedule(tries_to_hold.then_some(restraint).into_iter().chain([Next::ChaseRoll { unit, target }]));
}

/// B26
pub(super) fn hold_back(arena: &mut impl Arena, unit: UnitId) {
    arena.pending().pop_if(|step| matches!((*step).into(), Some(Next::ChaseRoll { .. })));
    arena.record(BattleEvent::HeldBack { unit });
}

/// B26
pub(super) fn chase_thrown<A: Arena>(arena: &mut A, unit: UnitId, target: UnitId, score: u8) -> Result<(), A::Stop> {
    let reach = full_move(arena.forces().combatant(unit).profile.arm) + Inches::new(score.into());
    let caught = arena.pursue(unit, target, score, reach)?;
    arena.clear_leaders();
    if let Some(target) = caught {
        catch(arena, unit, target);
    }
    Ok(())
}

/// B26: a chase or a charge has reached a fleeing unit.
pub(crate) fn catch(arena: &mut impl Arena, unit: UnitId, target: UnitId) {
    let strike = plan::strike_at_fugitive(&arena.forces().combatant(unit), &arena.forces().combatant(target));
    arena.record(BattleEvent::Caught { unit, target, strike });
    strikes::next_strike(arena);
}
