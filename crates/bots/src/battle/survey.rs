//! What one unit would gain and risk in any place that it could end its action in.

use std::cell::Cell;

use arrayvec::ArrayVec;
use michaelmas_battle::combat::strike::{Cover, Strike};
use michaelmas_battle::geometry::{Face, Facing, Footprint, Place, Vector};
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::ids::{MOST_UNITS, UnitSet, enemy_of};
use michaelmas_battle::state::profile::Missile;
use michaelmas_battle::state::setup::Aim;
use michaelmas_game::Side;

use super::duel::{self, Meeting, Party};
use super::goal::{self, Goal, Planner};
use super::line::{self, dressing};
use super::{INCH, inches, inches_between};

/// How much of a blow that it could strike next turn counts now. The enemy moves first.
const PROSPECT: f64 = 0.22;
/// How much of a blow that it could suffer counts.
const CAUTION: f64 = 0.58;
/// What each inch ahead of the line costs, against each inch of the way.
const OUT_OF_LINE: f64 = 1.7;
const HIGH_GROUND: f64 = 0.1;
const FACING_THE_GOAL: f64 = 0.16;
/// The degrees by which a unit may face away from its goal rather than break the line's dressing.
pub(super) const NEAR_ENOUGH: i32 = 40;
/// Somewhat wider than the arcs of B10 and B11, which splay out from a unit's corners.
const AHEAD: f64 = 0.42;

pub(super) struct Survey<'a> {
    pub board: &'a Board,
    pub party: Party<'a>,
    pub goal: Goal,
    pub near: ArrayVec<Near<'a>, MOST_UNITS>,
    /// What starting a fight is worth in itself, so that two lines do not stand and stare.
    pub eagerness: f64,
    axis: Vector,
    /// How far along the axis it may go without leaving the line behind.
    line: Option<f64>,
    caution: f64,
    way_left: f64,
}

/// An enemy that the unit could reach or be reached by.
pub(super) struct Near<'a> {
    pub party: Party<'a>,
    height: usize,
    /// In inches, how far it is from the nearest of the unit's friends.
    to_friends: f64,
    /// In inches, beyond which neither can touch the other next turn.
    horizon: f64,
    /// The face that the unit could not get at just now.
    barred: Option<Face>,
    /// The worth of its charge and of the unit's, for each way of meeting, worked out when first needed.
    fights: [Cell<Option<f64>>; 24],
}

/// How far a unit can strike next turn: by a charge on a 4, and by a shot.
fn reaches(board: &Board, unit: &Unit) -> (f64, f64) {
    let pace = inches(unit.full_move());
    let shot =
        |missile| inches(board.rules().range(missile)) + if missile == Missile::Crossbow { 0.0 } else { pace / 2.0 };
    (pace + 4.0, unit.profile.missile.map_or(0.0, shot))
}

fn centre_of(board: &Board, side: Side) -> Vector {
    let sum = board.units_of(side).fold(Vector::default(), |sum, unit| sum + unit.footprint.centre);
    sum * (1.0 / board.army(side).size().max(1) as f64)
}

impl<'a> Survey<'a> {
    /// `barred` are the enemies in reach that the unit has no room or no path to charge.
    pub(super) fn of(board: &'a Board, unit: &'a Unit, barred: UnitSet) -> Survey<'a> {
        let party = Party::of(board, unit);
        let axis = (centre_of(board, enemy_of(unit.side)) - centre_of(board, unit.side)).split().0;
        let mut goal = Planner { board, party, axis, barred }.goal();
        // The side that would lose if the battle ended now has to press, and the more so as time runs out.
        let is_behind = board.round > 2 && board.final_verdict().winner != Some(unit.side);
        let urgency = goal::lateness(board) * if is_behind { 1.0 } else { 0.35 };
        goal.drive *= 1.0 + 2.0 * urgency;

        let (charge, shot) = reaches(board, unit);
        let mut near = ArrayVec::new();
        for enemy in board.enemies_of(unit.side) {
            let theirs = if enemy.is_engaged() || enemy.is_fleeing() { (0.0, 0.0) } else { reaches(board, enemy) };
            let horizon = (charge + 1.0).max(shot).max(theirs.0).max(theirs.1);
            if unit.footprint.may_be_within(&enemy.footprint, (horizon + inches(unit.full_move())) * INCH) {
                let friends = board.units_of(unit.side).filter(|friend| friend.id != unit.id);
                let to_friends = friends.map(|friend| friend.footprint.step_from(enemy.footprint.front()).squared());
                near.push(Near {
                    party: Party::of(board, enemy),
                    height: board.terrain().height(enemy.place.at),
                    to_friends: to_friends.fold(f64::MAX, f64::min).sqrt() / INCH,
                    horizon,
                    barred: barred.has(enemy.id).then(|| enemy.footprint.face_opposite(unit.footprint.centre)),
                    fights: Default::default(),
                });
            }
        }
        let line = if goal.in_line { line::limit(board, unit, axis) } else { None };
        let way_left = (goal.route.left_from(unit.footprint.centre) - goal.near_enough).max(0.0);
        let (eagerness, caution) = (0.13 + 0.9 * urgency, CAUTION * (1.0 - 0.5 * urgency));
        Survey { board, party, goal, near, eagerness, axis, line, caution, way_left }
    }

    pub(super) fn unit(&self) -> &'a Unit {
        self.party.unit
    }

    /// What it should face from a spot.
    pub(super) fn toward(&self, spot: Vector) -> Vector {
        if self.goal.route.is_straight() { self.goal.facing } else { self.goal.route.next(spot) }
    }

    /// The worth of ending the action unengaged in a place.
    pub(super) fn score(&self, place: Place, shieldwall: bool) -> f64 {
        let own = self.unit().footprint_at(place);
        let height = self.board.terrain().height(place.at);
        let (danger, prospect) = self.blows(&own, height, shieldwall, None);
        let askew =
            own.forward.dot((self.toward(own.centre) - own.centre).split().0) - Facing::new(NEAR_ENOUGH).forward().y;
        let facing = FACING_THE_GOAL * askew.min(0.0);
        let ahead = self.line.map_or(0.0, |line| (own.centre.dot(self.axis) - line).max(0.0) / INCH);
        let ground = if self.near.is_empty() { 0.0 } else { HIGH_GROUND * height as f64 };
        self.for_the_aim(place) + dressing(self.board, self.unit(), &own) + facing + ground + PROSPECT * prospect
            - self.caution * danger
            - OUT_OF_LINE * self.goal.drive * ahead
    }

    /// The worth of ending it in a place against `target`, without the fight itself.
    pub(super) fn score_engaged(&self, place: Place, target: &Unit) -> f64 {
        let own = self.unit().footprint_at(place);
        let (danger, _) = self.blows(&own, self.board.terrain().height(place.at), false, Some(target));
        self.for_the_aim(place) + dressing(self.board, self.unit(), &own) - 0.4 * self.caution * danger
    }

    /// The way made good, and being where the aim is won.
    fn for_the_aim(&self, place: Place) -> f64 {
        let (board, unit, goal) = (self.board, self.unit(), &self.goal);
        let way_left = (goal.route.left_from(place.at.vector()) - goal.near_enough).max(0.0);
        let made_good = (self.way_left - way_left).min(2.0 * inches(unit.full_move()));
        let is_there = goal.presence > 0.0 && board.is_in_aim(place.at);
        let presence = if is_there { goal.presence * f64::from(unit.formation.bases) } else { 0.0 };
        goal.drive * made_good + presence + self.at_a_building(place)
    }

    /// Within a torch's reach for a raider, or on guard for a defender.
    fn at_a_building(&self, place: Place) -> f64 {
        let (board, unit) = (self.board, self.unit());
        let Aim::Burn { raider, reach, guard, .. } = board.setup().aim else { return 0.0 };
        let (own, within) = (unit.footprint_at(place), if raider == unit.side { reach } else { guard });
        let worth = |(building, middle): (u8, Vector)| {
            let is_at = |other: &Footprint, within| {
                other.step_from(middle).length() < 8.0 * INCH
                    && board.setup().ground[usize::from(building)].outline.distance(other) < within
            };
            let is_free = |other: &&Unit| other.id != unit.id && !other.is_engaged() && !other.is_fleeing();
            if !is_at(&own, within) {
                0.0
            } else if board.units_of(enemy_of(raider)).filter(is_free).any(|other| is_at(&other.footprint, guard)) {
                0.1
            } else if raider == unit.side
                || board.units_of(raider).any(|it| inches_between(it.footprint.centre, middle) < 14.0)
            {
                1.2
            } else {
                0.2
            }
        };
        goal::unburnt(board).map(worth).fold(0.0, f64::max)
    }

    /// What the enemy could do to it there, and the best that it could do to him after.
    fn blows(&self, own: &Footprint, height: usize, shieldwall: bool, engaged_with: Option<&Unit>) -> (f64, f64) {
        let (board, unit) = (self.board, self.unit());
        let (our_charge, our_shot) = reaches(board, unit);
        let (mut worst, mut all, mut charge, mut shot) = (0.0_f64, 0.0, 0.0_f64, (0.0, None));
        for near in self.near.iter().filter(|near| engaged_with.is_none_or(|target| target.id != near.party.unit.id)) {
            let (enemy, theirs) = (near.party.unit, &near.party.unit.footprint);
            if !own.may_be_within(theirs, near.horizon * INCH) {
                continue;
            }
            let (way, gap) = own.gap(theirs).split();
            let (gap, between) = (gap / INCH, (theirs.centre - own.centre).split().0);
            let is_ahead = |forward: Vector| forward.dot(way).max(forward.dot(between)) > AHEAD;
            let slope = height.cmp(&near.height) as i8;

            if !enemy.is_engaged() && !enemy.is_fleeing() {
                let ((their_charge, their_shot), face) = (reaches(board, enemy), own.face_opposite(theirs.centre));
                let is_walled = shieldwall && face == Face::Front;
                let mut threat = 0.0;
                if gap <= their_charge && !(engaged_with.is_some() && face == Face::Front) {
                    let worth =
                        self.fight(near, false, Meeting { face, shieldwall: is_walled, slope: -slope, rough: false });
                    threat = ((their_charge - gap).floor() + 1.0).min(4.0) / 4.0 * (worth + 0.1).max(0.0);
                }
                if gap <= their_shot && engaged_with.is_none() {
                    threat = threat.max(0.45 * volley(board, enemy, &self.party, is_walled));
                }
                // It can go for only one unit, and is likelier to take a nearer one.
                let share = (0.7 + 0.15 * (near.to_friends - gap)).clamp(0.3, 1.0);
                // He would also sooner go for one that is not in shieldwall.
                let share = share * if is_walled { 0.7 } else { 1.0 };
                threat *= share * if is_ahead(-theirs.forward) { 1.0 } else { 0.15 };
                (worst, all) = (worst.max(threat), all + threat);
            }
            if engaged_with.is_some() || !is_ahead(own.forward) {
                continue;
            }
            let face = theirs.face_opposite(own.centre);
            if gap <= our_charge + 1.0 && near.barred != Some(face) && !enemy.is_fleeing() {
                let worth = self.fight(near, true, Meeting { face, shieldwall: enemy.shieldwall, slope, rough: false });
                charge = charge.max(((our_charge + 1.0 - gap) / 4.0).min(1.0) * worth);
            }
            if gap <= our_shot && !enemy.is_engaged() {
                let worth = volley(board, unit, &near.party, enemy.shieldwall && face == Face::Front);
                shot = if worth > shot.0 { (worth, Some(enemy)) } else { shot };
            }
        }
        let shot = shot.0 * if shot.1.is_some_and(|target| self.is_hidden(own, height, target)) { 0.2 } else { 1.0 };
        (worst + 0.4 * (all - worst), charge.max(shot))
    }

    fn fight(&self, near: &Near<'_>, we_charge: bool, meeting: Meeting) -> f64 {
        let face = match meeting.face {
            Face::Front => usize::from(meeting.shieldwall),
            Face::Left | Face::Right => 2,
            Face::Rear => 3,
        };
        let known = &near.fights[12 * usize::from(we_charge) + 3 * face + (meeting.slope + 1) as usize];
        let (attacker, defender) = if we_charge { (&self.party, &near.party) } else { (&near.party, &self.party) };
        let worth = known.get().unwrap_or_else(|| duel::fight(self.board, attacker, defender, meeting));
        known.set(Some(worth));
        worth
    }

    /// B11, roughly: along one line only.
    fn is_hidden(&self, own: &Footprint, height: usize, target: &Unit) -> bool {
        let (board, eye) = (self.board, own.front());
        let line = Footprint::line(eye, target.footprint.centre);
        let mut between = board.others(self.unit().id).filter(|other| other.id != target.id);
        (height == 0 && between.any(|other| line.overlaps(&other.footprint)))
            || board.terrain().wood_length(eye, target.footprint.centre) > board.rules().wood_sight.microns()
    }
}

/// What a shot in the open is worth.
fn volley(board: &Board, shooter: &Unit, target: &Party<'_>, shieldwall: bool) -> f64 {
    shooter.profile.missile.map_or(0.0, |missile| {
        let die = board.rules().missile_dice.of(missile);
        target.harm(Strike::shot(die, shooter.formation.bases, &target.unit.profile, Cover { shieldwall, wood: false }))
    })
}
