//! B9: the move, with the half move of B11 and the Forced March of B12.

use michaelmas_dice::BotRng;
use rand::RngExt;

use super::random::up_to;
use super::room::ROUNDING;
use crate::geometry::{Facing, Footprint, Inches, Place, Point, Vector};
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::{Board, Unit};
use crate::state::event::{BattleEvent, MoveKind};
use crate::state::ids::UnitId;
use crate::state::order::Action;

/// Beyond any move.
pub(crate) const FAR: Inches = Inches::new(100);

/// The three lengths of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Half,
    Full,
    March,
}

impl Gait {
    pub fn allowance(self, unit: &Unit) -> Inches {
        match self {
            Gait::Half => unit.full_move() / 2,
            Gait::Full => unit.full_move(),
            Gait::March => unit.full_move() * 2,
        }
    }
}

/// B12: how much of its way a footprint goes before it first comes within `least` of another.
fn keeping_off(start: &Footprint, (direction, distance): (Vector, f64), other: &Footprint, least: f64) -> f64 {
    let Some((enters, _)) = start.passage(direction, other, least).filter(|way| way.1 > 0.0) else { return distance };
    // The gap shrinks ever more slowly along a straight line, so a step at its present rate never goes too far.
    let mut at = enters.max(0.0);
    for _ in 0..8 {
        let (toward, gap) = start.shifted(direction * at).gap(other).split();
        let rate = toward.dot(direction);
        if at >= distance || rate < 1e-9 {
            return distance;
        } else if gap - least < 1.0 {
            break;
        }
        at += (gap - least) / rate;
    }
    at.min(distance)
}

impl Board {
    /// B9: whether travel in a direction is so far off a unit's facing that it costs double.
    fn is_sidelong(&self, unit: &Unit, direction: Vector) -> bool {
        unit.footprint.forward.dot(direction) < Facing::new(self.rules().free_arc.into()).forward().y - 1e-4
    }

    /// B9, B28: what a step of a unit's centre costs, if that is within `allowance`.
    pub(super) fn cost(
        &self,
        unit: &Unit,
        (direction, length): (Vector, f64),
        allowance: Inches,
    ) -> Result<Inches, Bar> {
        let from = unit.footprint.centre;
        let (slow, sidelong) =
            (self.terrain().slow_length(from, from + direction * length), self.is_sidelong(unit, direction));
        let microns = (length + slow) * if sidelong { 2.0 } else { 1.0 };
        let cost = Inches::from_microns(microns);
        need(
            microns <= allowance.microns() + 3.0 * ROUNDING,
            Bar::TooFar { cost, allowance, sidelong, slow: slow > 0.0 },
        )?;
        Ok(cost.min(allowance))
    }

    /// B9: what it costs a unit to move to a place, if it may.
    pub fn plan_move(&self, unit: UnitId, to: Place, gait: Gait) -> Result<Inches, Bar> {
        let unit = self.unit(unit);
        let degrees = unit.place.facing.turn_to(to.facing);
        need(degrees.abs() <= self.rules().pivot.into(), Bar::TurnTooWide { degrees: degrees as i16 })?;
        let way = (to.at.vector() - unit.footprint.centre).split();
        let cost = self.cost(unit, way, gait.allowance(unit))?;
        let end = unit.footprint_at(to);
        self.check_room(unit.id, &end)?;
        if gait == Gait::March {
            self.check_march(unit, &end, way)?;
        }
        self.check_keeping_off(unit, &end)?;
        match self.first_in_way_turning(unit, to.facing, way) {
            Some((_, obstacle)) if way.1 > 0.0 => Err(Bar::Blocked(obstacle)),
            _ => self.check_crossing(unit, way).map(|()| cost),
        }
    }

    /// B12: a Forced March keeps its distance at the start, at the end and all the way between.
    fn check_march(&self, unit: &Unit, end: &Footprint, (direction, length): (Vector, f64)) -> Result<(), Bar> {
        let (start, least) = (&unit.footprint, self.rules().march_keep_off.microns() - ROUNDING);
        let passes_near = |enemy: &Footprint| {
            let is_near = |own: Vector, theirs: Vector| {
                (theirs.nearest_between(own, own + direction * length) - theirs).squared() < least * least
            };
            start.gap(enemy).length() < least
                || end.gap(enemy).length() < least
                || start.corners().into_iter().any(|own| enemy.corners().into_iter().any(|theirs| is_near(own, theirs)))
        };
        let halfway = start.shifted(direction * (length / 2.0));
        let mut near =
            self.enemies_of(unit.side).filter(|enemy| halfway.may_be_within(&enemy.footprint, least + length / 2.0));
        near.find(|enemy| passes_near(&enemy.footprint))
            .map_or(Ok(()), |enemy| Err(Bar::MarchTooNear { enemy: enemy.id }))
    }

    /// How far a unit can go in a direction, up to `most`, by every rule of the gait.
    pub(crate) fn reach(&self, unit: &Unit, direction: Vector, most: f64, facing: Facing, gait: Gait) -> Option<f64> {
        let allowance = gait.allowance(unit).microns() / if self.is_sidelong(unit, direction) { 2.0 } else { 1.0 };
        let mut distance = self.terrain().travel(unit.footprint.centre, direction, allowance).min(most);
        if gait == Gait::March {
            let turned = unit.footprint_at(Place::new(unit.place.at, facing));
            let least = self.rules().march_keep_off.microns();
            for enemy in self.enemies_of(unit.side) {
                for start in
                    [&unit.footprint, &turned].into_iter().take(if facing == unit.place.facing { 1 } else { 2 })
                {
                    distance = keeping_off(start, (direction, distance), &enemy.footprint, least);
                }
            }
        }
        if let Some((clear, _)) = self.first_front_crossed(unit.side, &unit.footprint, (direction, distance), None) {
            distance = clear;
        }
        self.slide(unit, direction, distance, facing)
    }

    /// The legal move that brings a unit's centre nearest to `toward` along the straight line there. It ends facing as
    /// near to `facing` as its pivot allows. `None` if it can end nowhere on that line.
    pub fn farthest(&self, unit: UnitId, toward: Point, facing: Facing, gait: Gait) -> Option<Place> {
        let mover = self.unit(unit);
        let facing = mover.place.facing.turned_toward(facing, self.rules().pivot.into());
        let (direction, length) = (toward.vector() - mover.footprint.centre).split();
        let travel = self.reach(mover, direction, length, facing, gait)?;
        let at = (mover.footprint.centre + direction * travel).point();
        let places = [at.tidy(), at].map(|at| Place::new(at, facing));
        places.into_iter().find(|&place| self.plan_move(unit, place, gait).is_ok())
    }

    /// How far a unit can go straight ahead, up to `most`.
    pub fn farthest_advance(&self, unit: UnitId, most: Inches, gait: Gait) -> Inches {
        let mover = self.unit(unit);
        let travel = self.reach(mover, mover.footprint.forward, most.microns(), mover.place.facing, gait);
        let exact = Inches::from_microns(travel.unwrap_or_default());
        let is_legal = |distance: &Inches| {
            *distance > Inches::ZERO && self.plan_move(unit, mover.place.advanced(*distance), gait).is_ok()
        };
        [(exact - Inches::of(0.0049)).tidy(), exact].into_iter().find(is_legal).unwrap_or_default()
    }

    /// How far a unit can go straight ahead, if it can at all.
    pub(super) fn room_ahead(&self, unit: UnitId, gait: Gait) -> Option<Inches> {
        Some(self.farthest_advance(unit, FAR, gait)).filter(|&distance| distance > Inches::ZERO)
    }

    /// The distance of an order to go as far as it can. Where it cannot stir that is an inch, so that the refusal says
    /// what is in the way.
    pub(crate) fn straight_ahead(&self, unit: UnitId, gait: Gait) -> Inches {
        self.room_ahead(unit, gait).unwrap_or(Inches::new(1))
    }

    /// A whole move ahead, half of one, and back.
    pub(super) fn advances(&self, unit: &Unit) -> impl Iterator<Item = Action> {
        let [full, half] = [Gait::Full, Gait::Half].map(|gait| self.room_ahead(unit.id, gait));
        let lengths = [full, half.filter(|_| half < full), Some(-unit.full_move() / 2)];
        lengths.into_iter().flatten().map(|distance| Action::Advance { distance })
    }

    /// The ends of the longest moves at each of these angles to a unit's facing.
    pub(super) fn slants(&self, unit: &Unit, gait: Gait, angles: &[i32]) -> impl Iterator<Item = Place> {
        angles.iter().filter_map(move |&degrees| {
            let (from, facing) = (unit.place.at, unit.place.facing.turned(degrees));
            let to = self.farthest(unit.id, from.stepped(facing, FAR), facing, gait)?;
            (to.at.distance(from) >= Inches::new(1)).then_some(to)
        })
    }

    /// Somewhere within a unit's allowance: ahead of it three times in four.
    pub(super) fn random_place(&self, unit: &Unit, gait: Gait, rng: &mut BotRng) -> Place {
        let pivot = i32::from(self.rules().pivot);
        let (arc, pivot, allowance) = match rng.random_ratio(3, 4) {
            true => (self.rules().free_arc.into(), pivot / 3, gait.allowance(unit)),
            false => (180, pivot, gait.allowance(unit) / 2),
        };
        let at = unit.place.at.stepped(unit.place.facing.turned(rng.random_range(-arc..=arc)), up_to(allowance, rng));
        Place::new(at.tidy(), unit.place.facing.turned(rng.random_range(-pivot..=pivot)))
    }
}

impl Play<'_> {
    pub(super) fn move_unit(&mut self, unit: UnitId, how: MoveKind, to: Place) {
        self.emit(BattleEvent::Moved { unit, how, from: self.board.unit(unit).place, to });
    }
}
