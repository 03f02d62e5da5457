//! B9, B12: the moves that are worth a thought. Each is scored as wished, and only the best are tried by the rules.

use arrayvec::ArrayVec;
use michaelmas_battle::Gait;
use michaelmas_battle::geometry::{Facing, Place, Vector};
use michaelmas_battle::state::order::Action;
use michaelmas_battle::state::profile::Arm;

use super::survey::{NEAR_ENOUGH, Survey};
use super::{INCH, highest, inches};

/// What a move must gain over standing still, so that no unit shuffles for a trifle.
pub(super) const EFFORT: f64 = 0.03;

/// The turns on the spot, in degrees, that a unit tries so as to have every enemy before its front.
const TURNS_TO_COVER: [i32; 6] = [-80, -55, -30, 30, 55, 80];

/// A move as it would be with nothing in the way.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub place: Place,
    pub gait: Gait,
    pub score: f64,
}

pub(super) type Wishes = ArrayVec<Wish, 32>;

impl Survey<'_> {
    /// The best first.
    pub(super) fn wishes(&self, may_march: bool) -> Wishes {
        let (unit, goal) = (self.unit(), &self.goal);
        let (own, pace) = (&unit.footprint, unit.full_move().microns());
        let (way, length) = (goal.route.next(own.centre) - own.centre).split();
        let (heading, has_way_to_go) = (Facing::toward(way), length > (goal.near_enough + 0.3) * INCH);
        let mut wishes = Wishes::new();
        let mut wish = |way: Vector, length: f64, gait: Gait, facing: Option<Facing>| {
            let place = self.wished(way, length, gait, facing);
            if wishes.iter().all(|other| other.place != place) {
                wishes.push(Wish { place, gait, score: self.score(place, false) - EFFORT });
            }
        };

        wish(way, 0.0, Gait::Full, None);
        if has_way_to_go {
            // Travel well off its facing costs double, so the edge of the free arc may make more way.
            let cheap = unit.place.facing.turned_toward(heading, i32::from(self.board.rules().free_arc) - 1).forward();
            for way in [way, cheap] {
                wish(way, length, Gait::Full, None);
            }
            if may_march && length > pace {
                wish(cheap, length, Gait::March, None);
                wish(cheap, length.min(1.5 * pace), Gait::March, None);
            }
            wish(way, length, Gait::Full, Some(unit.place.facing));
            wish(way, length.min(pace / 2.0), Gait::Full, None);
            if !goal.route.is_straight() {
                let (onward, length) = (goal.route.second - own.centre).split();
                let square = Facing::toward(goal.route.second - goal.route.first);
                wish(onward, length, Gait::Full, Some(square));
                wish(square.forward(), length, Gait::Full, Some(square));
                let (aside, length) = (goal.route.lane_by(own.centre) - own.centre).split();
                wish(aside, length, Gait::Full, Some(square));
                wish(aside, length, Gait::Full, Some(unit.place.facing));
                if may_march {
                    wish(aside, length, Gait::March, Some(unit.place.facing));
                }
            }
        }
        if has_way_to_go || !self.near.is_empty() {
            for degrees in [-35, 35, -58, 58] {
                wish(
                    if has_way_to_go { heading } else { unit.place.facing }.turned(degrees).forward(),
                    pace,
                    Gait::Full,
                    None,
                );
            }
        }
        let distances = self.near.iter().map(|near| (near, -near.party.unit.footprint.step_from(own.centre).squared()));
        if let Some((nearest, _)) = highest(distances) {
            let enemy = nearest.party.unit;
            let (toward, gap) = own.gap(&enemy.footprint).split();
            let face = Some(self.dressed(Facing::toward(enemy.footprint.centre - own.centre)));
            wish(toward, 0.0, Gait::Full, face);
            // Foot who fight hand to hand gain nothing by backing off but another turn under the arrows.
            if unit.profile.arm == Arm::Cavalry || unit.profile.missile.is_some() {
                wish(-toward, pace, Gait::Full, face);
            }
            // Just outside his charge, and just inside the longest throw of it.
            for short_of in [4.1, 3.1].map(|roll| gap - (inches(enemy.full_move()) + roll) * INCH) {
                if (0.5 * INCH..pace).contains(&short_of) {
                    wish(toward, short_of, Gait::Full, face);
                }
            }
        }
        if self.has_open_flank() {
            for degrees in TURNS_TO_COVER {
                wish(way, 0.0, Gait::Full, Some(unit.place.facing.turned(degrees)));
            }
            wish(-own.forward, pace, Gait::Full, Some(unit.place.facing));
        }
        wishes.sort_unstable_by(|one, other| other.score.total_cmp(&one.score));
        wishes
    }

    /// For a unit that is hemmed in: to either hand, and back.
    pub(super) fn ways_out(&self) -> Wishes {
        let unit = self.unit();
        let aside = |degrees: i32| {
            let way = unit.place.facing.turned(degrees).forward();
            let place = self.wished(way, unit.full_move().microns(), Gait::Full, Some(unit.place.facing));
            Wish { place, gait: Gait::Full, score: self.score(place, false) - EFFORT }
        };
        [0, -30, 30, -58, 58, -90, 90].map(aside).into_iter().collect()
    }

    /// With no `facing`, it ends facing its goal.
    fn wished(&self, way: Vector, length: f64, gait: Gait, facing: Option<Facing>) -> Place {
        let (board, unit) = (self.board, self.unit());
        let is_sidelong = unit.footprint.forward.dot(way) < Facing::new(board.rules().free_arc.into()).forward().y;
        let allowance = gait.allowance(unit).microns() / if is_sidelong { 2.0 } else { 1.0 };
        let travel =
            if length > 0.0 { board.terrain().travel(unit.footprint.centre, way, allowance).min(length) } else { 0.0 };
        let at = unit.footprint.centre + way * travel;
        let facing = facing.unwrap_or_else(|| self.dressed(Facing::toward(self.toward(at) - at)));
        Place::new(at.point(), unit.place.facing.turned_toward(facing, board.rules().pivot.into()))
    }

    /// The way that the line faces, or else its present facing, if that is near enough to `wanted`.
    pub(super) fn dressed(&self, wanted: Facing) -> Facing {
        let usual = [self.board.setup().unit(self.unit().id).place.facing, self.unit().place.facing];
        usual.into_iter().find(|facing| facing.turn_to(wanted).abs() <= NEAR_ENOUGH).unwrap_or(wanted)
    }

    /// The nearest that the rules allow to a wish, if that is any move at all.
    pub(super) fn granted(&self, wish: &Wish) -> Option<(Action, f64)> {
        let unit = self.unit();
        let place = self.board.farthest(unit.id, wish.place.at, wish.place.facing, wish.gait)?;
        let travel = place.at.distance(unit.place.at);
        if inches(travel) < 0.25 && unit.place.facing.turn_to(place.facing).abs() < 12 {
            return None;
        }
        let is_as_wished = inches(place.at.distance(wish.place.at)) < 0.02;
        let score = if is_as_wished { wish.score } else { self.score(place, false) - EFFORT };
        let is_march = wish.gait == Gait::March && self.board.plan_move(unit.id, place, Gait::Full).is_err();
        Some((if is_march { Action::March { to: place } } else { Action::Move { to: place } }, score))
    }
}
