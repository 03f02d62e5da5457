//! What one unit would gain and risk in any place that it could end its action in.

use std::cell::Cell;

use michaelmas_battle::Gait;
use michaelmas_battle::combat::strike::Cover;
use michaelmas_battle::geometry::{Face, Facing, Footprint, Place, Vector};
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::ids::{UnitSet, enemy_of};
use michaelmas_battle::state::numbers::CHARGE_DIE;
use michaelmas_battle::state::profile::{Arm, Missile};
use michaelmas_battle::state::setup::Aim;

use super::duel::{self, Meeting, Party};
use super::goal::{self, Goal, Planner};
use super::line::{self, dressing};
use super::reserves;
use super::{Habit, INCH, Style, inches, inches_between};

/// How much of a blow that it could strike next turn counts now. The enemy moves first.
const PROSPECT: f64 = 0.22;
/// How much of a blow that it could suffer counts.
const CAUTION: f64 = 0.58;
/// What each inch ahead of the line costs, against each inch of the way.
const OUT_OF_LINE: f64 = 1.7;
const HIGH_GROUND: f64 = 0.1;
/// For horse that stand near enough to feign flight with some hope.
const LURING: f64 = 0.9;
const FACING_THE_GOAL: f64 = 0.16;
/// The degrees by which a unit may face away from its goal rather than break the line's dressing.
pub(super) const NEAR_ENOUGH: i32 = 40;
/// Somewhat wider than the arcs of B10 and B11, which splay out from a unit's corners.
pub(super) const AHEAD: f64 = 0.42;

/// The round after which a side that is losing starts to press.
const OPENING_ROUNDS: u8 = 2;
/// The share of a losing side's urgency that a winning side feels.
const URGENCY_WHEN_AHEAD: f64 = 0.35;
/// What full urgency adds to the drive toward the goal, as a share of it.
const URGENT_DRIVE: f64 = 2.0;
/// What starting a fight is worth at leisure, and what full urgency adds.
const EAGERNESS: f64 = 0.13;
const URGENT_EAGERNESS: f64 = 0.9;
/// The share of its caution that full urgency takes away.
const URGENT_DARING: f64 = 0.5;
/// The share of its caution that is left to a unit which ends in a fight.
const CAUTION_WHEN_ENGAGED: f64 = 0.4;

/// In inches: a building whose middle is further off is not measured to.
const NEAR_A_BUILDING: f64 = 8.0;
/// In inches: raiders this near a building threaten it.
const RAIDERS_NEAR: f64 = 14.0;
/// The worth of standing at a building that a defender already guards, at one that is at stake, and at any other.
const AT_A_GUARDED_BUILDING: f64 = 0.1;
const AT_A_BUILDING_AT_STAKE: f64 = 1.2;
const AT_A_SAFE_BUILDING: f64 = 0.2;

/// The faces of the die that is added to a charge, an inch each.
const CHARGE_FACES: f64 = CHARGE_DIE.sides() as f64;
/// In inches: how far beyond its reach a target still counts, for it may come nearer.
const HOPE: f64 = 1.0;
/// What being charged costs beyond the fight itself.
const BEING_PINNED: f64 = 0.1;
/// B32: how much a charge at its flank counts, beside one at its front. The enemy will hardly pass it up.
const FEAR_FOR_A_FLANK: f64 = 1.4;
/// How much of a shot at it counts, beside a charge.
const FEAR_OF_SHOTS: f64 = 0.45;
/// The chance that an enemy picks this unit when a friend is as near, what each inch nearer adds, and the least it is.
const PICKED: f64 = 0.7;
const PICKED_AN_INCH: f64 = 0.15;
const PICKED_AT_LEAST: f64 = 0.3;
/// What is left of a threat to a shieldwall, and of one from an enemy who faces away.
const PICKED_IN_SHIELDWALL: f64 = 0.7;
const PICKED_FROM_BEHIND: f64 = 0.15;
/// How much the threats but the worst count.
const LESSER_THREATS: f64 = 0.4;
/// What is left of a shot whose target seems hidden.
const HIDDEN_SHOT: f64 = 0.2;

/// The ways in which two units can meet: front, shieldwall, flank or rear; downhill, level or uphill.
const FACES: usize = 4;
const SLOPES: usize = 3;

pub(super) struct Survey<'a> {
    pub board: &'a Board,
    pub party: Party<'a>,
    pub goal: Goal,
    pub style: Style,
    pub near: Vec<Near<'a>>,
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
    fights: [Cell<Option<f64>>; 2 * FACES * SLOPES],
}

/// How far a unit can strike next turn: by a charge on the best roll, and by a shot.
pub(super) fn reaches(board: &Board, unit: &Unit) -> (f64, f64) {
    let step = |missile: Missile| if missile.allows_moving() { inches(Gait::Half.allowance(unit)) } else { 0.0 };
    let shot = unit.profile.missile.map_or(0.0, |missile| inches(board.rules().range(missile)) + step(missile));
    (inches(unit.charge_reach()), shot)
}

impl<'a> Survey<'a> {
    /// `barred` are the enemies in reach that the unit has no room or no path to charge.
    pub(super) fn of(board: &'a Board, unit: &'a Unit, barred: UnitSet, style: Style) -> Survey<'a> {
        let party = Party::of(board, unit);
        let axis = line::axis(board, unit.side);
        let mut goal = Planner { board, party, axis, barred, style }.goal();
        // The side that would lose if the battle ended now has to press, and the more so as time runs out.
        let is_behind = board.round > OPENING_ROUNDS && board.final_verdict().winner != Some(unit.side);
        let urgency = goal::lateness(board) * if is_behind { 1.0 } else { URGENCY_WHEN_AHEAD };
        goal.drive *= style.drive * (1.0 + URGENT_DRIVE * urgency);

        let (charge, shot) = reaches(board, unit);
        let mut near = Vec::with_capacity(board.army(enemy_of(unit.side)).size());
        for enemy in reserves::enemies_next_turn(board, unit.side) {
            let theirs = if enemy.is_engaged() || enemy.is_fleeing() { (0.0, 0.0) } else { reaches(board, enemy) };
            let horizon = (charge + HOPE).max(shot).max(theirs.0).max(theirs.1);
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
        let line = if goal.in_line && style.habit != Some(Habit::LeavesUnsupported) {
            line::limit(board, unit, axis)
        } else {
            None
        };
        let way_left = (goal.route.left_from(unit.footprint.centre) - goal.near_enough).max(0.0);
        let is_shooter = unit.profile.arm == Arm::Foot && unit.profile.missile.is_some();
        let eagerness = EAGERNESS
            + URGENT_EAGERNESS * urgency
            + if is_shooter { style.eagerness.min(0.0) } else { style.eagerness };
        let caution = style.caution * CAUTION * (1.0 - URGENT_DARING * urgency);
        Survey { board, party, goal, style, near, eagerness, axis, line, caution, way_left }
    }

    pub(super) fn unit(&self) -> &'a Unit {
        self.party.unit
    }

    /// What it should face from a spot.
    pub(super) fn toward(&self, spot: Vector) -> Vector {
        if self.goal.route.is_straight() { self.goal.facing } else { self.goal.route.next(spot) }
    }

    /// B32: whether an enemy who is free to charge stands off its flank or rear.
    pub(super) fn has_open_flank(&self) -> bool {
        self.near.iter().map(|near| near.party.unit).any(|enemy| {
            let face = Habit::sees(self.style.habit, self.unit().footprint.face_opposite(enemy.footprint.centre));
            !enemy.is_engaged() && self.party.is_shocked_by(self.board, enemy, face)
        })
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
        let ground = if self.near.is_empty() { 0.0 } else { self.style.high_ground * HIGH_GROUND * height as f64 };
        self.for_the_aim(place) + self.among_friends(&own) + facing + ground + PROSPECT * prospect + self.lure(&own)
            - self.caution * danger
            - self.style.line * OUT_OF_LINE * self.goal.drive * ahead
    }

    /// The worth of ending it in a place against `target`, without the fight itself.
    pub(super) fn score_engaged(&self, place: Place, target: &Unit) -> f64 {
        let own = self.unit().footprint_at(place);
        let (danger, _) = self.blows(&own, self.board.terrain().height(place.at), false, Some(target));
        self.for_the_aim(place) + self.among_friends(&own) - CAUTION_WHEN_ENGAGED * self.caution * danger
    }

    fn among_friends(&self, own: &Footprint) -> f64 {
        let wants_backing = !self.near.is_empty() && self.style.habit != Some(Habit::LeavesUnsupported);
        let backing = if wants_backing { line::backing(self.board, self.unit(), own) } else { 0.0 };
        dressing(self.board, self.unit(), own, self.style.habit) + backing
    }

    /// B12: standing where a Feigned Flight next turn would tempt foot off a hill that they have only to hold.
    fn lure(&self, own: &Footprint) -> f64 {
        let board = self.board;
        let is_tempted = |enemy: &Unit| {
            goal::could_lure(board, self.unit(), enemy) && enemy.footprint.is_within(own, board.rules().feint_range)
        };
        if self.near.iter().any(|near| is_tempted(near.party.unit)) { LURING } else { 0.0 }
    }

    /// The way made good, and being where the aim is won.
    fn for_the_aim(&self, place: Place) -> f64 {
        let (board, unit, goal) = (self.board, self.unit(), &self.goal);
        let way_left = (goal.route.left_from(place.at.vector()) - goal.near_enough).max(0.0);
        let made_good = (self.way_left - way_left).min(inches(Gait::March.allowance(unit)));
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
                other.step_from(middle).length() < NEAR_A_BUILDING * INCH
                    && board.setup().ground[usize::from(building)].outline.distance(other) < within
            };
            let is_free = |other: &&Unit| other.id != unit.id && !other.is_engaged() && !other.is_fleeing();
            if !is_at(&own, within) {
                0.0
            } else if board.units_of(enemy_of(raider)).filter(is_free).any(|other| is_at(&other.footprint, guard)) {
                AT_A_GUARDED_BUILDING
            } else if raider == unit.side
                || board.units_of(raider).any(|it| inches_between(it.footprint.centre, middle) < RAIDERS_NEAR)
            {
                AT_A_BUILDING_AT_STAKE
            } else {
                AT_A_SAFE_BUILDING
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
                let ((their_charge, their_shot), face) =
                    (reaches(board, enemy), Habit::sees(self.style.habit, own.face_opposite(theirs.centre)));
                let is_walled = shieldwall && face == Face::Front;
                let mut threat = 0.0;
                if gap <= their_charge && !(engaged_with.is_some() && face == Face::Front) {
                    let worth =
                        self.fight(near, false, Meeting { face, shieldwall: is_walled, slope: -slope, rough: false });
                    let arrives = ((their_charge - gap).floor() + 1.0).min(CHARGE_FACES) / CHARGE_FACES;
                    let fear = if self.party.is_shocked_by(board, enemy, face) { FEAR_FOR_A_FLANK } else { 1.0 };
                    threat = fear * arrives * (worth + BEING_PINNED).max(0.0);
                }
                if gap <= their_shot && engaged_with.is_none() {
                    threat = threat.max(FEAR_OF_SHOTS * volley(board, enemy, &self.party, is_walled));
                }
                // It can go for only one unit, and is likelier to take a nearer one.
                let share = (PICKED + PICKED_AN_INCH * (near.to_friends - gap)).clamp(PICKED_AT_LEAST, 1.0);
                // He would also sooner go for one that is not in shieldwall.
                let share = share * if is_walled { PICKED_IN_SHIELDWALL } else { 1.0 };
                threat *= share * if is_ahead(-theirs.forward) { 1.0 } else { PICKED_FROM_BEHIND };
                (worst, all) = (worst.max(threat), all + threat);
            }
            if engaged_with.is_some() || !is_ahead(own.forward) {
                continue;
            }
            let face = theirs.face_opposite(own.centre);
            if gap <= our_charge + HOPE && near.barred != Some(face) && !enemy.is_fleeing() {
                let face = Habit::sees(self.style.habit, face);
                let worth = self.fight(near, true, Meeting { face, shieldwall: enemy.shieldwall, slope, rough: false });
                charge = charge.max(((our_charge + HOPE - gap) / CHARGE_FACES).min(1.0) * worth);
            }
            if gap <= our_shot && !enemy.is_engaged() {
                let worth = volley(board, unit, &near.party, enemy.shieldwall && face == Face::Front);
                shot = if worth > shot.0 { (worth, Some(enemy)) } else { shot };
            }
        }
        let shot =
            shot.0 * if shot.1.is_some_and(|target| self.is_hidden(own, height, target)) { HIDDEN_SHOT } else { 1.0 };
        (worst + LESSER_THREATS * (all - worst), charge.max(self.style.shots * shot))
    }

    fn fight(&self, near: &Near<'_>, we_charge: bool, meeting: Meeting) -> f64 {
        let face = match meeting.face {
            Face::Front => usize::from(meeting.shieldwall),
            Face::Left | Face::Right => 2,
            Face::Rear => 3,
        };
        let known = &near.fights[(FACES * usize::from(we_charge) + face) * SLOPES + (meeting.slope + 1) as usize];
        let (attacker, defender) = if we_charge { (&self.party, &near.party) } else { (&near.party, &self.party) };
        let worth = known.get().unwrap_or_else(|| duel::fight(self.board, attacker, defender, meeting));
        known.set(Some(worth));
        worth
    }

    /// A guess along one line, where B11 tries eighteen: it is asked of every place that is weighed.
    fn is_hidden(&self, own: &Footprint, height: usize, target: &Unit) -> bool {
        let (board, eye) = (self.board, own.front());
        let line = Footprint::line(eye, target.footprint.centre);
        let mut between = board.others(self.unit().id).filter(|other| other.id != target.id);
        (height == 0 && between.any(|other| line.overlaps(&other.footprint)))
            || board.terrain().wood_length(eye, target.footprint.centre) > board.rules().wood_sight.microns()
            || board.is_behind_hill(eye, target.footprint.centre, [own.centre, target.footprint.centre])
    }
}

/// What a shot in the open is worth.
pub(super) fn volley(board: &Board, shooter: &Unit, target: &Party<'_>, shieldwall: bool) -> f64 {
    shooter.profile.missile.map_or(0.0, |missile| {
        target.harm(board.volley(shooter, missile, target.unit, Cover { shieldwall, wood: false }))
    })
}
