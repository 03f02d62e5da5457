//! What the procedure does to units that have no place to stand.

use super::Melee;
use crate::combat::strike::Losses;
use crate::state::combat::{Combat, CombatKind};
use crate::state::event::{AimedStrike, BattleEvent};
use crate::state::ids::{UnitId, UnitSet};

impl Melee<'_> {
    pub(crate) fn apply(&mut self, event: &BattleEvent) {
        if let Some(combat) = &mut self.combat {
            combat.apply(event);
        }
        match *event {
            BattleEvent::FightBegan { ref units, ref lines, ref strikes, .. } => {
                let units = units.iter().copied().collect();
                self.combat = Some(Combat::new(CombatKind::Fight, units, lines.clone(), strikes));
            }
            BattleEvent::Shot { unit, target, strike, .. } => {
                self.combat = Some(Combat::unanswered(CombatKind::Shooting, AimedStrike { unit, target, strike }));
            }
            BattleEvent::Caught { unit, target, strike } => {
                self.combat = Some(Combat::unanswered(CombatKind::Pursuit, AimedStrike { unit, target, strike }));
            }
            BattleEvent::CombatEnded => self.combat = None,
            BattleEvent::MoraleTested { unit, broke, .. } => self.member_mut(unit).fleeing = broke,
            BattleEvent::NerveTested { unit, broke, .. } => {
                let member = self.member_mut(unit);
                (member.fleeing, member.nerve_failed) = (broke, Some(broke));
            }
            BattleEvent::UnitLeft { unit, how } => {
                self.member_mut(unit).exit = Some(how);
                self.remove(unit);
            }
            BattleEvent::Inspired { leader, .. } => self.leaders[leader.index()].may_inspire = false,
            BattleEvent::LeaderLeft { leader, how } => {
                self.leaders[leader.index()].exit = Some(how);
                if let Some(unit) = self.leaders[leader.index()].with {
                    self.member_mut(unit).combatant.leader = None;
                }
            }
            _ => {}
        }
    }

    /// B2, B18
    pub(crate) fn wound(&mut self, unit: UnitId, losses: Losses) {
        let unit = &mut self.member_mut(unit).combatant;
        (unit.formation, unit.spare) = (unit.formation.reduced_to(losses.bases_left), losses.spare);
    }

    /// A flight or a chase takes a unit out of contact, and out of its shieldwall (B12).
    pub(crate) fn run(&mut self, unit: UnitId) {
        self.member_mut(unit).combatant.shieldwall = false;
        self.part(unit);
    }

    pub(super) fn remove(&mut self, unit: UnitId) {
        self.part(unit);
        self.present.iter_mut().for_each(|army| army.remove(unit));
    }

    fn part(&mut self, unit: UnitId) {
        for foe in std::mem::replace(&mut self.member_mut(unit).combatant.foes, UnitSet::EMPTY) {
            self.member_mut(foe).combatant.foes.remove(unit);
        }
    }
}
