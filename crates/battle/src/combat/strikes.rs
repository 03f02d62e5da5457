//! B16, B17, B22: throwing the strikes of a combat one after another, with their re-rolls.

use michaelmas_game::Side;

use super::strength::Split;
use super::{Arena, CombatPending as Next, Forces, losses, strike};
use crate::state::combat::{Combat, Thrown, places_of};
use crate::state::event::{BattleEvent, StrikeDice};

/// The strike whose dice are being thrown.
pub(crate) fn current(forces: &impl Forces) -> Option<&Thrown> {
    forces.combat().and_then(Combat::current)
}

/// B22: the side that may throw some of the current strike's dice again, and how many at most.
pub(super) fn rerolls_for(forces: &impl Forces, dice: StrikeDice) -> Option<(Side, u8)> {
    let ((side, pools), thrown) = (forces.combat()?.pools?, current(forces)?);
    let pool = match dice {
        StrikeDice::Attack => pools.attack,
        StrikeDice::Armour => pools.armour,
    };
    let most = pool.min(thrown.scores(dice).len() as u8);
    (most > 0 && forces.side_of(thrown.owner(dice)) == side).then_some((side, most))
}

/// B22
pub(super) fn split(arena: &mut impl Arena, split: Split) {
    if let Some((side, _)) = arena.forces().combat().and_then(Combat::rerolls) {
        arena.record(BattleEvent::RerollsSplit { side, split });
    }
    next_strike(arena);
}

/// B23: nobody's losses come off until all have struck.
pub(crate) fn next_strike(arena: &mut impl Arena) {
    match current(arena.forces()) {
        Some(_) => arena.push(Next::Throw { dice: StrikeDice::Attack }),
        None => losses::take(arena),
    }
}

pub(super) fn thrown(arena: &mut impl Arena, dice: StrikeDice, scores: &[u8]) {
    let scores = scores.iter().copied().collect();
    arena.record(match dice {
        StrikeDice::Attack => BattleEvent::AttackRolled { scores },
        StrikeDice::Armour => BattleEvent::ArmourRolled { scores },
    });
    arena.push(Next::OfferReroll { dice });
}

/// B22
pub(super) fn reroll(arena: &mut impl Arena, dice: StrikeDice, chosen: &[u8]) {
    match current(arena.forces()).and_then(|thrown| places_of(chosen, thrown.scores(dice)).ok()) {
        Some(places) if places != 0 => arena.push(Next::Reroll { dice, places }),
        _ => scores_stand(arena, dice),
    }
}

pub(super) fn thrown_again(arena: &mut impl Arena, dice: StrikeDice, places: u16, scores: &[u8]) {
    let from = current(arena.forces()).map(|thrown| thrown.scores_at(dice, places)).unwrap_or_default();
    arena.record(BattleEvent::Rerolled { dice, from, to: scores.iter().copied().collect() });
    scores_stand(arena, dice);
}

/// B16, B17
fn scores_stand(arena: &mut impl Arena, dice: StrikeDice) {
    let Some(Thrown { aimed, attack, armour, .. }) = current(arena.forces()) else { return };
    if dice == StrikeDice::Attack && strike::armour_dice(attack, aimed.strike.armour) > 0 {
        return arena.push(Next::Throw { dice: StrikeDice::Armour });
    }
    let pairing = strike::pair(attack, aimed.strike.armour, armour);
    let wounds = strike::wounds_in(&pairing);
    arena.record(BattleEvent::Struck { unit: aimed.unit, target: aimed.target, pairing, wounds });
    next_strike(arena);
}
