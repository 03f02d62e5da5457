//! B15, B18, B23: bases and leaders lost.

use arrayvec::ArrayVec;

use super::{Arena, CombatPending as Next, Forces, shock, strike};
use crate::state::combat::CombatKind;
use crate::state::event::{BattleEvent, LeaderExit, UnitExit};
use crate::state::ids::{LeaderId, MOST_LEADERS, UnitId, UnitSet};

/// B18, B23: every unit of the combat takes all its wounds at once. Then come the leaders' fates (B15).
pub(super) fn take(arena: &mut impl Arena) {
    let Some((kind, units)) = arena.forces().combat().map(|combat| (combat.kind, combat.units)) else { return };
    let shocks = shock::steps(arena.forces());
    let (mut shrunk, mut fates) = (UnitSet::EMPTY, ArrayVec::<Next, { 2 * MOST_LEADERS }>::new());
    for unit in units & arena.forces().on_table() {
        let wounds = arena.forces().combat().map_or(0, |combat| combat.wounds_on(UnitSet::only(unit)));
        if wounds == 0 {
            continue;
        }
        let before = arena.forces().combatant(unit);
        let losses = strike::losses(before.formation.bases, before.spare, wounds);
        let is_wiped_out = losses.bases_left == 0;
        if losses.bases_lost > 0 {
            shrunk.insert(unit);
            let taken = is_wiped_out && kind != CombatKind::Shooting;
            fates.extend(before.leader.map(|leader| Next::Fate { leader, taken }));
        }
        arena.wound(unit, wounds, losses);
        if is_wiped_out {
            leave(arena, unit, UnitExit::Destroyed);
        }
    }
    arena.close_ranks(shrunk);
    let judgement = (kind == CombatKind::Fight).then_some(Next::Judge);
    arena.schedule(fates.into_iter().chain(judgement).chain(shocks).chain([Next::EndCombat]));
}

/// B15
pub(super) fn fate_thrown(arena: &mut impl Arena, leader: LeaderId, taken: bool, score: u8) {
    let fell = score <= arena.forces().rules().leader_falls_on;
    arena.record(BattleEvent::FateRolled { leader, score, fell });
    if fell || taken {
        let how = if fell { LeaderExit::Fallen } else { LeaderExit::Captured };
        arena.record(BattleEvent::LeaderLeft { leader, how });
    }
}

/// B15: a unit leaves the table, and its leader shares its lot. If it is destroyed, his die decides instead.
pub(crate) fn leave(arena: &mut impl Arena, unit: UnitId, how: UnitExit) {
    let leader = arena.forces().combatant(unit).leader;
    let his_lot = match how {
        UnitExit::Destroyed => None,
        UnitExit::FledTable => Some(LeaderExit::FledTable),
        UnitExit::Trapped => Some(LeaderExit::Captured),
        UnitExit::Escaped => Some(LeaderExit::Escaped),
    };
    arena.record(BattleEvent::UnitLeft { unit, how });
    if let Some((leader, how)) = leader.zip(his_lot) {
        arena.record(BattleEvent::LeaderLeft { leader, how });
    }
}
