//! B2, B15, B18, B23: taking off bases.

use arrayvec::ArrayVec;

use crate::combat::strike;
use crate::geometry::Place;
use crate::rules::play::Play;
use crate::state::board::Unit;
use crate::state::combat::CombatKind;
use crate::state::event::{BattleEvent, UnitExit};
use crate::state::formation::{BASE_DEPTH, BASE_WIDTH, Formation};
use crate::state::ids::{MOST_LEADERS, UnitSet};
use crate::state::pending::Pending;

/// B2: how a unit stands with only `bases` left. Losses come off the rear rank, then alternate ends, right first; the
/// bases that remain do not move.
fn thinned(unit: &Unit, bases: u8) -> (Formation, Place) {
    let (before, after) = (unit.formation, Formation::new(bases, unit.formation.width.min(bases)));
    if bases == 0 {
        return (after, unit.place);
    }
    let ahead = (BASE_DEPTH / 2).microns() * f64::from(before.ranks() - after.ranks());
    let aside = (BASE_WIDTH / 2).microns() * f64::from((before.width - after.width) % 2);
    let centre = unit.footprint.spot(if unit.left_next { aside } else { -aside }, ahead);
    (after, Place::new(centre.point(), unit.place.facing))
}

impl Play<'_> {
    /// B18, B23: every unit of the combat takes all its wounds at once. Then come the leaders' fates (B15).
    pub(super) fn take_losses(&mut self) {
        let Some((kind, units)) = self.board.combat.as_ref().map(|combat| (combat.kind, combat.units)) else { return };
        let (mut shrunk, mut fates) = (UnitSet::EMPTY, ArrayVec::<Pending, { 2 * MOST_LEADERS }>::new());
        for id in units & self.board.on_table() {
            let wounds = self.board.combat.as_ref().map_or(0, |combat| combat.wounds_on(UnitSet::only(id)));
            if wounds == 0 {
                continue;
            }
            let unit = self.board.unit(id);
            let losses = strike::losses(unit.formation.bases, unit.spare, wounds);
            let ((formation, place), is_wiped_out) = (thinned(unit, losses.bases_left), losses.bases_left == 0);
            if losses.bases_lost > 0 {
                shrunk.insert(id);
                fates.extend(
                    unit.leader
                        .map(|leader| Pending::Fate { leader, taken: is_wiped_out && kind != CombatKind::Shooting }),
                );
            }
            self.emit(BattleEvent::Wounded { unit: id, wounds, formation, spare: losses.spare, place });
            if is_wiped_out {
                self.emit(BattleEvent::UnitLeft { unit: id, how: UnitExit::Destroyed });
            }
        }
        self.close_up(shrunk);
        let judgement = (kind == CombatKind::Fight).then_some(Pending::Judge);
        self.next(fates.into_iter().chain(judgement).chain([Pending::EndCombat]));
    }
}
