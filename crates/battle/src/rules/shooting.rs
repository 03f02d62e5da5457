//! B11: shooting, and who can see whom.

use michaelmas_dice::BotRng;
use rand::RngExt;

use super::Gait;
use super::random::enemy_within;
use super::room::ROUNDING;
use crate::combat::strike::{Cover, Strike};
use crate::combat::strikes;
use crate::geometry::{Face, Facing, Footprint, Inches, Place, Vector};
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::{Board, Unit};
use crate::state::event::{BattleEvent, MoveKind};
use crate::state::ids::{UnitId, enemy_of};
use crate::state::order::Action;
use crate::state::profile::Missile;

/// What a shot would come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShotPlan {
    pub distance: Inches,
    pub strike: Strike,
}

impl Board {
    /// B11: a shot from where the unit stands, or after half a move to `from`.
    pub fn plan_shot(&self, unit: UnitId, target: UnitId, from: Option<Place>) -> Result<ShotPlan, Bar> {
        let shooter = self.unit(unit);
        let missile = shooter.profile.missile.ok_or(Bar::NoMissiles)?;
        let enemy = self.check_enemy(unit, target)?;
        if let Some(from) = from.filter(|&from| from != shooter.place) {
            need(missile.allows_moving(), Bar::CrossbowsMoved)?;
            self.plan_move(unit, from, Gait::Half)?;
        }
        let own = shooter.footprint_at(from.unwrap_or(shooter.place));
        let plan = self.shot(shooter, &own, enemy, missile);
        let distance = plan.distance;
        need(
            distance.microns() <= self.rules().range(missile).microns() + ROUNDING,
            Bar::OutOfRange { target, distance },
        )?;
        need(!enemy.is_engaged(), Bar::TargetEngaged(target))?;
        need(
            own.has_in_arc(Facing::new(self.rules().shooting_arc.into()).forward(), &enemy.footprint),
            Bar::OutOfArc(target),
        )?;
        need(self.sees(shooter, &own, enemy), Bar::OutOfSight(target)).map(|()| plan)
    }

    /// B11: the dice of a shot at a target in this cover.
    pub fn volley(&self, shooter: &Unit, missile: Missile, target: &Unit, cover: Cover) -> Strike {
        Strike::shot(self.rules().missile_dice.of(missile), shooter.formation.bases, &target.profile, cover)
    }

    fn shot(&self, shooter: &Unit, own: &Footprint, enemy: &Unit, missile: Missile) -> ShotPlan {
        let shieldwall = enemy.shieldwall && enemy.footprint.face_opposite(own.centre) == Face::Front;
        let cover = Cover { shieldwall, wood: self.terrain().is_wood(enemy.place.at) };
        let strike = self.volley(shooter, missile, enemy, cover);
        ShotPlan { distance: Inches::from_microns(own.gap(&enemy.footprint).length()), strike }
    }

    /// B11: whether any line is clear from the middle or an end of the shooter's front edge to the nearest point, the
    /// centre or a corner of the target.
    fn sees(&self, shooter: &Unit, own: &Footprint, target: &Unit) -> bool {
        let terrain = self.terrain();
        let height = || terrain.height(own.centre.point()).max(terrain.height(target.place.at));
        let is_clear = |eye: Vector, mark: Vector| {
            let line = Footprint::line(eye, mark);
            let hides = |other: &Unit| {
                other.id != target.id && line.overlaps(&other.footprint) && terrain.height(other.place.at) >= height()
            };
            !self.others(shooter.id).any(hides)
                && terrain.wood_length(eye, mark) <= self.rules().wood_sight.microns() + ROUNDING
                && !terrain.has_building_between(eye, mark)
                && !self.is_behind_hill(eye, mark, [own.centre, target.footprint.centre])
        };
        let [left, right, ..] = own.corners();
        [own.front(), left, right].into_iter().any(|eye| {
            let marks = [eye + target.footprint.step_from(eye), target.footprint.centre];
            marks.into_iter().chain(target.footprint.corners()).any(|mark| is_clear(eye, mark))
        })
    }

    /// B35: whether a hill blocks a line of sight between two units with these centres.
    pub fn is_behind_hill(&self, eye: Vector, mark: Vector, centres: [Vector; 2]) -> bool {
        let length = || self.terrain().hill_length(eye, mark, centres);
        self.rules().hills.is_some_and(|hills| length() > hills.sight.microns() + ROUNDING)
    }

    pub(crate) fn shots(&self, unit: &Unit, from: Option<Place>) -> impl Iterator<Item = Action> {
        let shoots = unit.profile.missile.is_some();
        self.army(enemy_of(unit.side)).filter(move |_| shoots).map(move |target| Action::Shoot { target, from })
    }

    pub(super) fn shots_after_half_move(&self, unit: &Unit) -> impl Iterator<Item = Action> {
        self.room_ahead(unit.id, Gait::Half)
            .into_iter()
            .flat_map(|half| self.shots(unit, Some(unit.place.advanced(half))))
    }

    pub(super) fn random_shot(&self, unit: &Unit, rng: &mut BotRng) -> Option<Action> {
        let target = enemy_within(self, unit, self.rules().range(unit.profile.missile?), rng)?;
        Some(Action::Shoot { target, from: rng.random_ratio(1, 3).then(|| self.random_place(unit, Gait::Half, rng)) })
    }
}

impl Play<'_> {
    /// B11
    pub(super) fn shoot(&mut self, unit: UnitId, target: UnitId, from: Option<Place>) {
        if let Some(from) = from.filter(|&from| from != self.board.unit(unit).place) {
            self.move_unit(unit, MoveKind::BeforeShooting, from);
        }
        let shooter = self.board.unit(unit);
        let Some(missile) = shooter.profile.missile else { return };
        let ShotPlan { distance, strike } =
            self.board.shot(shooter, &shooter.footprint, self.board.unit(target), missile);
        self.emit(BattleEvent::Shot { unit, target, distance, strike });
        strikes::next_strike(self);
    }
}
