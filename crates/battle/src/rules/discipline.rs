//! B6 to B8: activation, and rash actions.

use michaelmas_dice::Die;

use crate::combat::discipline;
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::{Board, Unit};
use crate::state::event::{BattleEvent, DisciplineTest, MoveKind};
use crate::state::ids::{UnitId, UnitSet};
use crate::state::numbers::{SIMPLE_ON, STRATEGIC_ON};
use crate::state::pending::Allowance;

impl Allowance {
    /// B7
    pub const fn of(score: u8) -> Allowance {
        match score {
            ..SIMPLE_ON => Allowance::Rash,
            STRATEGIC_ON.. => Allowance::Strategic,
            _ => Allowance::Simple,
        }
    }
}

/// The chance that a die shows `least` or more.
pub(super) fn chance_of(die: Die, least: u8) -> f64 {
    f64::from((die.sides() + 1).saturating_sub(least.max(1))) / f64::from(die.sides())
}

impl Board {
    /// B6: the active side's units that have yet to roll.
    pub fn yet_to_roll(&self) -> UnitSet {
        let must_roll = |unit: &&Unit| !unit.this_turn.activated && !unit.is_engaged();
        self.units_of(self.active).filter(must_roll).map(|unit| unit.id).collect()
    }

    /// B6
    pub(crate) fn check_activation(&self, unit: UnitId) -> Result<(), Bar> {
        let unit = self.unit(unit);
        need(!unit.is_engaged(), Bar::Engaged)?;
        need(!unit.this_turn.activated, Bar::AlreadyActivated)
    }

    /// B7, B12, B26, B27: the least score that passes.
    pub fn needs(&self, unit: UnitId, test: DisciplineTest) -> u8 {
        discipline::needs(self, unit, test)
    }

    /// B7: the chance of a discipline roll that allows this much, or more.
    pub(crate) fn chance_to_be_allowed(&self, unit: UnitId, allowance: Allowance) -> f64 {
        let least = match allowance {
            Allowance::Rash => 1,
            Allowance::Simple => SIMPLE_ON,
            Allowance::Strategic => STRATEGIC_ON,
        };
        chance_of(self.unit(unit).profile.discipline, least)
    }

    /// The chance that one throw of the discipline die averts a rash action, a flight, a chase or a rush.
    pub(crate) fn chance_to_obey(&self, unit: UnitId, test: DisciplineTest) -> f64 {
        match test {
            DisciplineTest::Activation => self.chance_to_be_allowed(unit, Allowance::Simple),
            _ => chance_of(self.unit(unit).profile.discipline, self.needs(unit, test)),
        }
    }

    /// B8: the enemy at which a rash unit would shoot.
    pub fn rash_target(&self, unit: &Unit) -> Option<UnitId> {
        unit.profile.missile.filter(|missile| missile.is_shot_rashly())?;
        let shot = |enemy: &Unit| Some((enemy.id, self.plan_shot(unit.id, enemy.id, None).ok()?));
        self.enemies_of(unit.side).filter_map(shot).min_by_key(|(_, plan)| plan.distance).map(|(target, _)| target)
    }
}

impl Play<'_> {
    /// B6, B27
    pub(crate) fn activate(&mut self, unit: UnitId) {
        let test = if self.board.unit(unit).is_fleeing() { DisciplineTest::Rally } else { DisciplineTest::Activation };
        self.emit(BattleEvent::Activated { unit });
        discipline::test(self, unit, test);
    }

    /// B8
    pub(super) fn act_rashly(&mut self, unit: UnitId) {
        match self.board.rash_target(self.board.unit(unit)) {
            Some(target) => self.shoot(unit, target, None),
            None => self.advance_rashly(unit),
        }
    }

    /// B8
    pub(super) fn advance_rashly(&mut self, unit: UnitId) {
        let Some((target, _)) = self.board.nearest_enemy(unit) else { return };
        match self.board.plan_rash_charge(unit, target) {
            Ok(plan) => self.charge_home(unit, target, &plan, true),
            Err(_) => {
                let to = self.board.press_toward(unit, target, self.board.unit(unit).full_move());
                self.move_unit(unit, MoveKind::Rash, to);
            }
        }
    }
}
