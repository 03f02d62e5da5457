//! The ways to start a combat and to carry it on. Whoever runs it takes the top step off the stack, and hands it back
//! with what it awaited.

use super::{Arena, CombatPending as Next, FightPlan, Forces, discipline, losses, rout, shock, strikes};
use crate::state::event::{BattleEvent, NerveCause};
use crate::state::order::Order;

/// B19
pub(crate) fn begin_fight(arena: &mut impl Arena, FightPlan { units, supports, lines, strikes }: FightPlan) {
    arena.record(BattleEvent::FightBegan { units: units.collect(), supports: supports.collect(), lines, strikes });
    arena.push(Next::Split);
}

/// Takes a step that [runs by itself](Next::runs_by_itself).
pub(crate) fn proceed<A: Arena>(arena: &mut A, step: Next) -> Result<(), A::Stop> {
    match step {
        Next::Split => strikes::next_strike(arena),
        Next::OfferReroll { dice } => strikes::reroll(arena, dice, &[]),
        Next::Judge => rout::judge(arena),
        Next::CutOff { unit, by } => shock::cut_off(arena, unit, by),
        Next::Mourn { leader } if arena.forces().is_lost(leader) => {
            shock::spread(arena, NerveCause::GeneralLost { leader })?;
        }
        Next::Panic { spread } => shock::panic(arena, spread)?,
        Next::Shock { unit, cause } => shock::call(arena, unit, cause)?,
        Next::Rout => rout::rout(arena),
        // A chase that caught its quarry has ended the combat already.
        Next::EndCombat if arena.forces().combat().is_some() => arena.record(BattleEvent::CombatEnded),
        Next::EndCombat | Next::Mourn { .. } | Next::OfferChase { .. } => {}
        Next::Throw { .. }
        | Next::Reroll { .. }
        | Next::Fate { .. }
        | Next::Morale { .. }
        | Next::Nerve { .. }
        | Next::Flight { .. }
        | Next::ChaseRoll { .. }
        | Next::Discipline { .. }
        | Next::Inspire { .. } => arena.push(step),
    }
    Ok(())
}

/// Carries on from the [dice](Next::throw) that a step awaited.
pub(crate) fn thrown<A: Arena>(arena: &mut A, step: Next, scores: &[u8]) -> Result<(), A::Stop> {
    let score = scores.first().copied().unwrap_or_default();
    match step {
        Next::Throw { dice } => strikes::thrown(arena, dice, scores),
        Next::Reroll { dice, places } => strikes::thrown_again(arena, dice, places, scores),
        Next::Fate { leader, taken } => losses::fate_thrown(arena, leader, taken, score),
        Next::Morale { unit, margin } => rout::morale_thrown(arena, unit, margin, score),
        Next::Nerve { unit, cause, backed } => shock::thrown(arena, unit, cause, backed, score),
        Next::Flight { unit } => rout::flight_thrown(arena, unit, score)?,
        Next::ChaseRoll { unit, target } => rout::chase_thrown(arena, unit, target, score)?,
        Next::Discipline { unit, test, inspired } => discipline::thrown(arena, unit, test, inspired, score),
        Next::Split
        | Next::OfferReroll { .. }
        | Next::Judge
        | Next::Mourn { .. }
        | Next::Panic { .. }
        | Next::CutOff { .. }
        | Next::Shock { .. }
        | Next::Rout
        | Next::OfferChase { .. }
        | Next::Inspire { .. }
        | Next::EndCombat => arena.push(step),
    }
    Ok(())
}

/// Carries on from a legal answer to a step's [question](Next::question). Any other order is a pass.
pub(crate) fn answer(arena: &mut impl Arena, step: Next, order: &Order) {
    match (step, order) {
        (Next::Split, &Order::Split(split)) => strikes::split(arena, split),
        (Next::OfferReroll { dice }, Order::Reroll { scores }) => strikes::reroll(arena, dice, scores),
        (Next::OfferReroll { dice }, _) => strikes::reroll(arena, dice, &[]),
        (Next::OfferChase { unit, quarry }, _) => rout::chase(arena, unit, quarry, *order != Order::Chase),
        (Next::Inspire { unit, test, .. }, Order::Inspire) => discipline::inspire(arena, unit, test),
        (Next::Inspire { unit, test, .. }, _) => discipline::failed(arena, unit, test),
        _ => arena.push(step),
    }
}
