//! B12: Reform, Support, Shieldwall and Feigned Flight. The Forced March is in `movement`.

use michaelmas_dice::BotRng;
use rand::RngExt;

use super::random::any_facing;
use crate::combat::discipline;
use crate::geometry::{Facing, Inches, Place};
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::{Board, Unit};
use crate::state::event::{DisciplineTest, MoveKind};
use crate::state::formation::Formation;
use crate::state::ids::{UnitId, UnitSet};
use crate::state::order::Action;
use crate::state::profile::Arm;

impl Board {
    /// B12
    pub(super) fn check_reform(&self, unit: UnitId, facing: Facing, width: u8) -> Result<(), Bar> {
        let unit = self.unit(unit);
        let formation = Formation::new(unit.formation.bases, width);
        need(formation.is_legal(), Bar::BadWidth)?;
        let footprint = formation.footprint(Place::new(unit.place.at, facing));
        self.check_room(unit.id, &footprint)?;
        self.check_keeping_off(unit, &footprint)
    }

    /// B12
    pub(super) fn check_shieldwall(&self, unit: UnitId) -> Result<(), Bar> {
        let unit = self.unit(unit);
        need(unit.profile.can_form_shieldwall(), Bar::NoShields)?;
        need(!unit.shieldwall, Bar::AlreadyInShieldwall)
    }

    /// B12: the units that give their Support to a fight. Each gives it to the first that it can in a turn.
    pub(super) fn supports(&self, fight: UnitSet) -> impl Iterator<Item = &Unit> {
        let is_near = move |unit: &Unit| {
            self.each(fight).any(|it| it.footprint.is_within(&unit.footprint, self.rules().support_range))
        };
        self.each(self.on_table()).filter(move |unit| unit.supporting && !unit.this_turn.fought && is_near(unit))
    }

    /// B12: where a Feigned Flight would end, and the enemy that it would tempt.
    pub fn plan_feint(&self, unit: UnitId) -> Result<(Place, Option<UnitId>), Bar> {
        let unit = self.unit(unit);
        need(unit.profile.can_feign(), Bar::CannotFeign)?;
        let to = self.slid(unit, -unit.footprint.forward, unit.full_move().microns(), unit.place.facing);
        let to = to.filter(|to| to.at.distance(unit.place.at) >= Inches::new(1)).ok_or(Bar::NoRoomBehind)?;
        let can_follow = |enemy: &&Unit| enemy.profile.arm == Arm::Foot && !enemy.is_engaged() && !enemy.is_fleeing();
        let nearest =
            self.nearest(unit.id, self.enemies_of(unit.side).filter(can_follow).map(|enemy| enemy.id).collect());
        Ok((to, nearest.filter(|(_, distance)| *distance <= self.rules().feint_range).map(|(enemy, _)| enemy)))
    }
}

impl Unit {
    /// Facing about, and each other width.
    pub(super) fn reforms(&self) -> impl Iterator<Item = Action> {
        let (facing, width) = (self.place.facing, self.formation.width);
        let others = (1..=self.formation.widest()).filter(move |&other| other != width);
        let about = Action::Reform { facing: facing.turned(180), width };
        [about].into_iter().chain(others.map(move |width| Action::Reform { facing, width }))
    }

    pub(super) fn random_reform(&self, rng: &mut BotRng) -> Action {
        Action::Reform { facing: any_facing(rng), width: rng.random_range(1..=self.formation.widest()) }
    }
}

impl Play<'_> {
    /// B12
    pub(super) fn feign(&mut self, unit: UnitId) {
        let Ok((to, tempted)) = self.board.plan_feint(unit) else { return };
        self.move_unit(unit, MoveKind::FeignedFlight, to);
        self.overrun_leaders();
        if let Some(unit) = tempted {
            discipline::test(self, unit, DisciplineTest::Feint);
        }
    }
}
