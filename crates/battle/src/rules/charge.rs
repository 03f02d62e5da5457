//! B10: the charge.

use arrayvec::ArrayVec;
use michaelmas_dice::BotRng;

use super::random::enemy_within;
use super::room::ROUNDING;
use crate::combat::rout;
use crate::geometry::{Face, Facing, Inches, Place, Point};
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::{Board, Unit};
use crate::state::event::{BattleEvent, MoveKind};
use crate::state::formation::Formation;
use crate::state::ids::{UnitId, enemy_of};
use crate::state::numbers::CHARGE_DIE;
use crate::state::order::Action;
use crate::state::pending::Pending;

/// What a charge would come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChargePlan {
    /// With slow ground counted twice.
    pub distance: Inches,
    /// The faces of the D4 on which it arrives.
    pub faces: u8,
    /// Where the charger ends if it arrives.
    pub to: Place,
    /// The face of the target that it ends against.
    pub face: Face,
    /// B28: it goes into or through wood, marsh or ford.
    pub rough: bool,
}

/// B10, B26: the faces of a D4 that, added to a move, cover a distance.
pub fn faces_reaching(full_move: Inches, distance: Inches) -> u8 {
    let [full_move, distance, inch] = [full_move, distance, Inches::new(1)].map(|length| length.microns() as i64);
    crate::odds::charge_faces(full_move, distance, inch)
}

impl Board {
    /// B10
    pub fn plan_charge(&self, unit: UnitId, target: UnitId) -> Result<ChargePlan, Bar> {
        let (unit, target) = (self.unit(unit), self.check_enemy(unit, target)?);
        let distance = self.run_to(unit, target, unit.charge_reach())?;
        let splay = Facing::new(self.rules().charge_arc.into()).forward();
        need(unit.footprint.has_in_arc(splay, &target.footprint), Bar::OutOfArc(target.id))?;
        let plan = self.plan_arrival(unit, target, distance)?;
        self.check_free_to_charge(unit, target.id, plan.to.at).map(|()| plan)
    }

    /// B8: with no D4, and in any direction.
    pub fn plan_rash_charge(&self, unit: UnitId, target: UnitId) -> Result<ChargePlan, Bar> {
        let (unit, target) = (self.unit(unit), self.unit(target));
        self.plan_arrival(unit, target, self.run_to(unit, target, unit.full_move())?)
    }

    /// False only for a target that is surely too far away. Far cheaper than [`Board::plan_charge`].
    pub fn may_reach(&self, unit: UnitId, target: UnitId) -> bool {
        let unit = self.unit(unit);
        unit.footprint.may_be_within(&self.unit(target).footprint, unit.charge_reach().microns())
    }

    pub(super) fn check_enemy(&self, unit: UnitId, target: UnitId) -> Result<&Unit, Bar> {
        let enemy = self.unit(target);
        need(enemy.side != self.unit(unit).side, Bar::Friend(target))?;
        self.check_on_table(target).map(|()| enemy)
    }

    /// B10, B28: the shortest distance to a target, and the part of the run that lies in slow ground.
    pub(super) fn run_lengths(&self, unit: &Unit, target: &Unit) -> (Inches, Inches) {
        let (from, gap) = (unit.footprint.centre, unit.footprint.gap(&target.footprint));
        (Inches::from_microns(gap.length()), Inches::from_microns(self.terrain().slow_length(from, from + gap)))
    }

    fn run_to(&self, unit: &Unit, target: &Unit, reach: Inches) -> Result<Inches, Bar> {
        let (gap, slow) = self.run_lengths(unit, target);
        // A hair over a whole number of inches is only the rounding of a place.
        let distance = Some((gap + slow).tidy())
            .filter(|&tidy| (tidy - gap - slow).microns().abs() <= ROUNDING)
            .unwrap_or(gap + slow);
        need(distance <= reach, Bar::ChargeTooFar { target: target.id, distance, slow: slow > Inches::ZERO })
            .map(|()| distance)
    }

    fn plan_arrival(&self, unit: &Unit, target: &Unit, distance: Inches) -> Result<ChargePlan, Bar> {
        let face = target.footprint.face_opposite(unit.footprint.centre);
        let to = if target.is_fleeing() {
            self.check_way_to_fugitive(unit, target)?;
            self.press_toward(unit.id, target.id, distance)
        } else {
            self.place_against(unit, target, face)?
        };
        let terrain = self.terrain();
        let rough =
            terrain.slow_length(unit.footprint.centre, to.at.vector()) > 0.0 || terrain.is_slow(target.place.at);
        Ok(ChargePlan { distance, faces: faces_reaching(unit.full_move(), distance), to, face, rough })
    }

    /// B10: a path is clear if one base could run along it.
    fn check_lane(&self, unit: &Unit, target: &Unit, to: Point) -> Result<(), Bar> {
        let way = (to.vector() - unit.footprint.centre).split();
        let base = Formation::new(1, 1).footprint(unit.place);
        self.first_in_way(unit, &base, way, Some(target.id)).map_or(Ok(()), |(_, obstacle)| Err(Bar::Blocked(obstacle)))
    }

    /// The table as a charge at a steady enemy would leave it, with any leader whom it overruns.
    pub(crate) fn after_charge(&self, unit: UnitId, target: UnitId, plan: &ChargePlan) -> Board {
        let (mut board, side) = (self.clone(), self.unit(unit).side);
        let mut play = Play { board: &mut board, steps: &mut Vec::new(), events: &mut Vec::new() };
        // Out of turn, the charge is one that is planned for the next.
        if self.active != side || self.combat.is_some() {
            play.emit(BattleEvent::TurnBegan { round: self.round, side });
        }
        play.charge_home(unit, target, plan, false);
        play.overrun_leaders();
        board
    }

    /// B26: the chance that a chase covers the distance, by a clear way.
    pub(crate) fn chance_to_catch(&self, unit: UnitId, target: UnitId) -> f64 {
        let chaser = self.unit(unit);
        let faces = faces_reaching(chaser.full_move(), self.chase_distance(unit, target));
        let is_clear = self.check_way_to_fugitive(chaser, self.unit(target)).is_ok();
        if is_clear { f64::from(faces) / f64::from(CHARGE_DIE.sides()) } else { 0.0 }
    }

    /// B26
    pub(super) fn check_way_to_fugitive(&self, unit: &Unit, target: &Unit) -> Result<(), Bar> {
        self.check_lane(unit, target, (unit.footprint.centre + unit.footprint.gap(&target.footprint)).point())
    }

    /// B10: square against a face, and as near its middle as there is room and a clear path for.
    fn place_against(&self, unit: &Unit, target: &Unit, face: Face) -> Result<Place, Bar> {
        let (outward, facing) = (target.footprint.outward(face), target.place.facing.turned(face.degrees() + 180));
        let along = outward.right();
        let middle =
            target.footprint.centre + outward * (target.footprint.reach_along(outward) + unit.footprint.half_depth);
        let mut bar = Bar::NoRoom(target.id);
        let mut try_at = |offset: f64| {
            let place = Place::new((middle + along * offset).point(), facing);
            self.check_room(unit.id, &unit.footprint_at(place)).ok()?;
            self.check_lane(unit, target, place.at).map_err(|blocked| bar = blocked).ok().map(|()| place)
        };
        if let Some(centred) = try_at(0.0) {
            return Ok(centred);
        }

        // The nearest free spot is hard up against whatever is in the way.
        let centred = unit.footprint_at(Place::new(middle.point(), facing));
        let span = target.footprint.reach_along(along) + unit.footprint.half_width;
        let own = (unit.footprint.centre - middle).dot(along).clamp(-span, span);
        let walls =
            self.terrain().walls_near(&centred.shifted(along * -span), along * (2.0 * span)).map(|(_, wall)| wall);
        let others = self.others(unit.id).filter(|other| other.id != target.id).map(|other| &other.footprint);
        // A neighbour in line with the target only touches the charger's front, and is not in the way.
        let in_way = others.chain(walls).filter(|other| centred.passage(along, other, -ROUNDING * 2.0).is_some());
        let stretches = in_way.filter_map(|other| centred.passage(along, other, 0.0));
        let ends =
            stretches.chain([self.stretch_on_table(&centred, along), (own / 2.0, own)]).flat_map(<[f64; 2]>::from);
        let mut offsets: ArrayVec<f64, 32> =
            ends.filter(|offset| offset.abs() <= span + ROUNDING * 2.0).take(32).collect();
        let remoteness = |offset: &f64| offset.abs() - if offset * own > 0.0 { 10.0 } else { 0.0 };
        offsets.sort_by(|one, other| remoteness(one).total_cmp(&remoteness(other)));
        offsets.into_iter().find_map(try_at).ok_or(bar)
    }

    pub(super) fn charges(&self, unit: &Unit) -> impl Iterator<Item = Action> {
        self.army(enemy_of(unit.side)).map(|target| Action::Charge { target })
    }

    pub(super) fn random_charge(&self, unit: &Unit, rng: &mut BotRng) -> Option<Action> {
        Some(Action::Charge { target: enemy_within(self, unit, unit.charge_reach(), rng)? })
    }
}

impl Play<'_> {
    /// B10
    pub(super) fn declare_charge(&mut self, unit: UnitId, target: UnitId) {
        let distance =
            self.board.run_to(self.board.unit(unit), self.board.unit(target), Inches::new(1000)).unwrap_or_default();
        self.emit(BattleEvent::ChargeDeclared { unit, target, distance });
        self.steps.push(Pending::ChargeRoll { unit, target });
    }

    /// B10
    pub(crate) fn charge_thrown(&mut self, unit: UnitId, target: UnitId, score: u8) {
        let Ok(plan) = self.board.plan_charge(unit, target) else { return };
        let full_move = self.board.unit(unit).full_move();
        let reach = full_move + Inches::new(score.into());
        self.emit(BattleEvent::ChargeRolled { unit, target, score, reach, distance: plan.distance });
        if reach >= plan.distance {
            self.charge_home(unit, target, &plan, false);
        } else {
            self.move_unit(unit, MoveKind::FellShort, self.board.press_toward(unit, target, full_move / 2));
        }
    }

    pub(super) fn charge_home(&mut self, unit: UnitId, target: UnitId, plan: &ChargePlan, rash: bool) {
        let from = self.board.unit(unit).place;
        self.emit(BattleEvent::Charged { unit, target, from, to: plan.to, rash, rough: plan.rough });
        if self.board.unit(target).is_fleeing() {
            rout::catch(self, unit, target);
        } else {
            self.engage(unit, Some((target, plan.face)));
        }
    }
}
