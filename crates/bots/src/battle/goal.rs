//! Where a unit should be heading, and what the scenario's aim makes a place or an enemy worth (B29).

use michaelmas_battle::geometry::{Face, Footprint, Polygon, Vector};
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::ids::{UnitSet, enemy_of};
use michaelmas_battle::state::profile::{Arm, Missile};
use michaelmas_battle::state::setup::{Aim, GroundKind};

use super::duel::{self, Meeting, Party};
use super::plan::Posture;
use super::reserves;
use super::route::{Route, river_between};
use super::{Habit, INCH, Style, highest, inches, inches_between};

/// What an inch nearer the goal is worth to a unit of four bases.
const DRIVE: f64 = 0.05;
/// In inches: a unit that waits for its reserve still goes for an enemy who is this near.
const AT_HAND: f64 = 12.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub route: Route,
    /// Within so many inches of its end the unit has arrived.
    pub near_enough: f64,
    /// What each inch of the way is worth.
    pub drive: f64,
    /// Whether it should wait for the rest of the line.
    pub in_line: bool,
    /// What each of its bases is worth in the area that is fought for.
    pub presence: f64,
    /// What the unit is to face once there.
    pub facing: Vector,
}

impl Goal {
    pub(super) fn is_for_aim(&self) -> bool {
        self.presence >= 0.3 || self.drive > 2.0 * DRIVE
    }
}

/// What one unit's goal is worked out from.
pub(super) struct Planner<'a> {
    pub board: &'a Board,
    pub party: Party<'a>,
    /// From its army toward the enemy's.
    pub axis: Vector,
    /// Enemies in reach that it has no room or no path to charge.
    pub barred: UnitSet,
    pub style: Style,
}

impl<'a> Planner<'a> {
    fn unit(&self) -> &'a Unit {
        self.party.unit
    }

    fn at(&self) -> Vector {
        self.unit().footprint.centre
    }

    /// The turns that it has after this one.
    fn turns_left(&self) -> f64 {
        f64::from(self.board.setup().rounds.saturating_sub(self.board.round))
    }

    fn turns_to(&self, spot: Vector) -> f64 {
        inches_between(self.at(), spot) / inches(self.unit().full_move())
    }

    pub(super) fn goal(&self) -> Goal {
        let (board, unit) = (self.board, self.unit());
        let mut goal = match &board.setup().aim {
            Aim::Pitched { radius, .. } => self.for_the_middle(inches(*radius)),
            Aim::CaptureLeaders { .. } => self.attack(),
            Aim::Hold { area, from_round, .. } => self.for_the_feature(area, *from_round),
            Aim::Burn { raider, .. } => self.for_the_buildings(*raider == unit.side),
            Aim::Crossing { attacker, area, .. } if *attacker == unit.side => self.for_the_far_bank(area),
            Aim::Crossing { .. } => self.guard_the_bank(),
            Aim::Escape { runner, edge, .. } if *runner == unit.side => {
                Goal { drive: 9.0 * DRIVE, ..self.march_to(self.at() + edge.outward().forward() * (40.0 * INCH)) }
            }
            Aim::Escape { .. } => Goal { in_line: false, drive: 1.5 * DRIVE, ..self.attack() },
        };
        goal.drive *= (f64::from(unit.formation.bases) + 4.0) / 8.0;
        goal
    }

    fn march_to(&self, spot: Vector) -> Goal {
        let route = Route::find(self.board, self.unit(), spot);
        Goal { route, near_enough: 0.0, drive: DRIVE, in_line: false, presence: 0.0, facing: spot }
    }

    fn stand(&self) -> Goal {
        let facing = self.target().map_or(self.at() + self.axis, |enemy| enemy.footprint.centre);
        Goal {
            route: Route::straight(self.at()),
            near_enough: 1.0,
            drive: DRIVE / 2.0,
            in_line: false,
            presence: 0.0,
            facing,
        }
    }

    /// The enemy that it would best go for: near, beatable and in the way of the aim.
    fn target(&self) -> Option<&'a Unit> {
        let (board, unit) = (self.board, self.unit());
        let distance = |enemy: &Unit| enemy.footprint.step_from(self.at()).length() / INCH;
        let nearest = board.enemies_of(unit.side).map(distance).fold(f64::MAX, f64::min);
        let pace = 4.0 / inches(unit.full_move());
        let per_foe = if self.style.habit == Some(Habit::LeavesUnsupported) { 100.0 } else { 1.5 };
        let appeal = |enemy: &Unit| {
            let (distance, prey) = (distance(enemy), Party::of(board, enemy));
            let odds = match shooting_range(board, unit) {
                Some(_) => -2.0 * f64::from(enemy.is_engaged()) - f64::from(enemy.profile.armour.sides()) / 8.0,
                None if nearest > 22.0 => 0.0,
                None => {
                    duel::round(
                        board,
                        &self.party,
                        &prey,
                        Meeting { shieldwall: enemy.shieldwall, ..Meeting::HEAD_ON },
                        true,
                    )
                    .0
                }
            };
            let hindrance = 4.0 * f64::from(self.barred.has(enemy.id))
                + 4.0 * f64::from(enemy.is_fleeing())
                + per_foe * enemy.foes.size() as f64
                + 4.0 * f64::from(river_between(board, self.at(), enemy.footprint.centre).is_some());
            1.5 * self.style.choosiness * odds.clamp(-2.0, 2.0) + 2.0 * bounty(board, enemy)
                - distance * pace
                - hindrance
        };
        let near = board.enemies_of(unit.side).filter(|enemy| distance(enemy) < nearest + 12.0);
        highest(near.map(|enemy| (enemy, appeal(enemy)))).map(|(enemy, _)| enemy)
    }

    fn attack(&self) -> Goal {
        let Some(enemy) = self.target() else { return self.stand() };
        if reserves::should_wait(self.board, self.unit().side) && !self.enemy_within(AT_HAND) {
            return self.stand();
        }
        if self.style.posture == Posture::Hold && !self.is_fighting_near() {
            return self.hold(enemy);
        }
        let (unit, theirs) = (self.unit(), &enemy.footprint);
        let range = shooting_range(self.board, unit);
        let works_round = range.is_none() && self.style.habit != Some(Habit::IgnoresFlanks);
        let (spot, near_enough) = if works_round && (enemy.is_engaged() || self.barred.has(enemy.id)) {
            (self.open_side(theirs), 1.0)
        } else {
            // From afar it keeps to its own lane, so that the line does not bunch.
            let (offset, across) = (self.at() - theirs.centre, self.axis.right());
            let lane =
                across * (offset.dot(across) * ((offset.dot(self.axis).abs() / INCH - 6.0) / 10.0).clamp(0.0, 0.9));
            (theirs.centre + lane, range.unwrap_or(inches(unit.full_move())))
        };
        let goal = self.march_to(spot);
        let near_enough = if goal.route.is_straight() { near_enough } else { 0.0 };
        // Horse ride ahead to feign flight while their own foot are still coming up.
        let in_line = goal.route.ford.is_none() && !could_lure(self.board, unit, enemy);
        Goal { near_enough, in_line, facing: theirs.centre, ..goal }
    }

    fn is_fighting_near(&self) -> bool {
        let mut fighting = self.board.units_of(self.unit().side).filter(|friend| friend.is_engaged());
        fighting.any(|friend| inches_between(self.at(), friend.footprint.centre) < AT_HAND)
    }

    /// On to a hill that it can reach before the enemy, or else where it stands.
    fn hold(&self, enemy: &Unit) -> Goal {
        let hills = self.board.setup().ground.iter().filter(|ground| ground.kind == GroundKind::Hill);
        let spots = hills.map(|hill| self.spot_in(&hill.outline)).map(|spot| (spot, -inches_between(self.at(), spot)));
        let is_ours = |&(spot, way): &(Vector, f64)| -way < inches_between(enemy.footprint.centre, spot).min(AT_HAND);
        match highest(spots.filter(is_ours)).filter(|_| self.board.terrain().height(self.unit().place.at) == 0) {
            Some((spot, _)) => Goal { facing: enemy.footprint.centre, ..self.march_to(spot) },
            None => self.stand(),
        }
    }

    /// The nearest spot from which to fall on an enemy's flank or rear.
    fn open_side(&self, enemy: &Footprint) -> Vector {
        let own = &self.unit().footprint;
        let spots = [Face::Left, Face::Right, Face::Rear].map(|face| {
            let outward = enemy.outward(face);
            let against = enemy.centre + outward * (enemy.reach_along(outward) + own.half_depth + 0.01 * INCH);
            let has_room = self
                .board
                .check_room(self.unit().id, &Footprint { centre: against, forward: -outward, ..*own })
                .is_ok();
            let spot = against + outward * (2.5 * INCH);
            (spot, if has_room { 0.0 } else { -12.0 } - inches_between(self.at(), spot))
        });
        highest(spots).map_or(enemy.centre, |(spot, _)| spot)
    }

    fn for_the_middle(&self, radius: f64) -> Goal {
        let middle = self.board.setup().table.middle().vector();
        let to_spare =
            self.turns_left() + 1.0 - (self.turns_to(middle) - radius / inches(self.unit().full_move())).max(0.0);
        let presence = [0.6, 0.3, 0.12].get(self.turns_left() as usize).copied().unwrap_or(0.0);
        if self.board.is_in_aim(self.unit().place.at) || !(-1.0..1.6).contains(&to_spare) {
            return Goal { presence, ..self.attack() };
        }
        Goal { presence, near_enough: radius / 2.0, drive: 3.0 * DRIVE, ..self.march_to(middle) }
    }

    /// A spot well inside an area, on the unit's own side of it.
    fn spot_in(&self, area: &Polygon) -> Vector {
        let (at, middle) = (self.at(), area.middle().vector());
        let on_edges = area.edges().map(|(from, to)| at.nearest_between(from, to));
        let edge = highest(on_edges.map(|spot| (spot, -(spot - at).squared()))).map_or(middle, |(spot, _)| spot);
        let (onward, inward) = ((edge - at).split().0, (middle - edge).split().0);
        [edge + onward * (4.0 * INCH), edge + inward * (4.0 * INCH)]
            .into_iter()
            .find(|spot| area.contains(*spot))
            .unwrap_or(middle)
    }

    fn for_the_feature(&self, area: &Polygon, from_round: u8) -> Goal {
        let (board, unit) = (self.board, self.unit());
        let turns_to_scoring = f64::from(from_round.saturating_sub(board.round));
        let holds_it = board.bases_in_aim(unit.side) > board.bases_in_aim(enemy_of(unit.side));
        let presence = if turns_to_scoring > 1.0 && !holds_it { 0.12 } else { 0.3 };
        let is_ours_to_lose = holds_it && is_on_a_hill(board, area);
        if self.style.habit == Some(Habit::ComesDown) && is_on_a_hill(board, area) {
            let way_back = if board.is_in_aim(unit.place.at) { 0.0 } else { self.turns_to(self.spot_in(area)) };
            if way_back + 1.0 < turns_to_scoring {
                return self.attack();
            }
        }
        let goal = if !board.is_in_aim(unit.place.at) {
            let spot = self.spot_in(area);
            let has_time = self.turns_to(spot) + 1.0 < turns_to_scoring;
            let is_held_against_us = !holds_it && board.bases_in_aim(enemy_of(unit.side)) > 0;
            match has_time {
                true if is_held_against_us => self.attack(),
                true if is_ours_to_lose => {
                    Goal { drive: 3.0 * DRIVE, facing: spot + self.axis * (8.0 * INCH), ..self.march_to(spot) }
                }
                true if holds_it && self.enemy_within(12.0) => self.guard_the_bank(),
                true => self.march_to(spot),
                false => Goal { drive: 3.0 * DRIVE, ..self.march_to(spot) },
            }
        } else if board.bases_in_aim(enemy_of(unit.side)) > 0 {
            Goal { in_line: false, ..self.attack() }
        } else {
            self.make_room(area)
        };
        Goal { presence, ..goal }
    }

    /// In an area with no enemy: on to the middle of it, so that those behind can follow, and no further.
    fn make_room(&self, area: &Polygon) -> Goal {
        let short = (area.middle().vector() - self.at()).dot(self.axis).min(6.0 * INCH);
        let spot = self.at() + self.axis * short;
        if short > 1.5 * INCH && area.contains(spot) {
            Goal { facing: spot + self.axis * (8.0 * INCH), ..self.march_to(spot) }
        } else {
            self.stand()
        }
    }

    fn enemy_within(&self, reach: f64) -> bool {
        self.board.enemies_of(self.unit().side).any(|enemy| inches_between(self.at(), enemy.footprint.centre) < reach)
    }

    fn for_the_far_bank(&self, area: &Polygon) -> Goal {
        let goal = match self.board.is_in_aim(self.unit().place.at) {
            true => self.make_room(area),
            false => Goal { drive: DRIVE * (3.0 + 3.0 * lateness(self.board)), ..self.march_to(self.spot_in(area)) },
        };
        Goal { presence: 0.3, ..goal }
    }

    /// Attacks whoever is over the river, and waits at the ford for the rest.
    fn guard_the_bank(&self) -> Goal {
        let goal = Goal { in_line: false, ..self.attack() };
        let Route { first, second, ford: Some(_) } = goal.route else { return goal };
        let post = first + (first - second).split().0 * (1.5 * INCH);
        Goal { route: Route::straight(post), near_enough: 1.5, ..goal }
    }

    /// Each unit makes for the nearest building that fewest of its friends are nearer to.
    fn for_the_buildings(&self, is_raider: bool) -> Goal {
        let (board, unit) = (self.board, self.unit());
        let appeal = |building: Vector| {
            let distance = inches_between(self.at(), building);
            let is_nearer =
                |other: &&Unit| !other.is_fleeing() && inches_between(other.footprint.centre, building) < distance;
            let is_guard =
                |other: &&Unit| !other.is_engaged() && inches_between(other.footprint.centre, building) < 7.0;
            let guards = if is_raider { board.enemies_of(unit.side).filter(is_guard).count() } else { 0 };
            let to_enemies = board.enemies_of(unit.side).map(|enemy| inches_between(enemy.footprint.centre, building));
            let safety = if is_raider { 0.0 } else { to_enemies.fold(f64::MAX, f64::min) };
            -distance - safety - 4.0 * board.units_of(unit.side).filter(is_nearer).count() as f64 - 3.0 * guards as f64
        };
        let Some((building, _)) = highest(unburnt(board).map(|(_, middle)| (middle, appeal(middle)))) else {
            return self.attack();
        };
        let is_there = inches_between(self.at(), building) < 7.0;
        let is_contested =
            board.enemies_of(unit.side).any(|enemy| inches_between(enemy.footprint.centre, building) < 7.0);
        match (is_raider, is_there, is_contested) {
            (_, true, true) | (false, false, true) => Goal { in_line: false, drive: 1.5 * DRIVE, ..self.attack() },
            (false, true, false) => Goal { in_line: false, ..self.attack() },
            _ => Goal { drive: 3.5 * DRIVE, ..self.march_to(building) },
        }
    }
}

/// Whether an area is high ground. Only the captain of the full game makes anything of that.
fn is_on_a_hill(board: &Board, area: &Polygon) -> bool {
    board.rules().is_full() && board.terrain().height(area.middle()) > 0
}

/// Whether a unit stands on a hill that is fought for.
pub(super) fn holds_a_hill(board: &Board, unit: &Unit) -> bool {
    matches!(&board.setup().aim, Aim::Hold { area, .. } if is_on_a_hill(board, area) && area.contains(unit.footprint.centre))
}

/// B12: whether a unit's Feigned Flight could draw an enemy off a hill that is fought for.
pub(super) fn could_lure(board: &Board, unit: &Unit, enemy: &Unit) -> bool {
    unit.profile.can_feign() && enemy.profile.arm == Arm::Foot && !enemy.is_engaged() && holds_a_hill(board, enemy)
}

/// From 0 in the first round to 1 in the last.
pub(super) fn lateness(board: &Board) -> f64 {
    f64::from(board.round.saturating_sub(1)) / f64::from(board.setup().rounds.max(2) - 1)
}

/// The distance that foot shooters like to keep, and in the full game horse archers too. Others close in.
fn shooting_range(board: &Board, unit: &Unit) -> Option<f64> {
    let has_bows = board.rules().is_full() && unit.profile.missile == Some(Missile::Bow);
    let is_better_at_it = (unit.profile.arm == Arm::Foot || has_bows) && unit.profile.attack.sides() <= 6;
    unit.profile.missile.filter(|_| is_better_at_it).map(|missile| inches(board.rules().range(missile)) - 0.5)
}

/// The buildings that are still to be burnt, each with its middle.
pub(super) fn unburnt(board: &Board) -> impl Iterator<Item = (u8, Vector)> {
    let buildings = if let Aim::Burn { buildings, .. } = &board.setup().aim { &buildings[..] } else { &[] };
    let standing = buildings.iter().filter(|&&building| !board.is_burnt(building));
    standing.map(|&building| (building, board.setup().ground[usize::from(building)].outline.middle().vector()))
}

/// What the aim adds to engaging an enemy, beyond the fight itself.
pub(super) fn bounty(board: &Board, enemy: &Unit) -> f64 {
    let (bases, is_free) = (f64::from(enemy.formation.bases), f64::from(!enemy.is_engaged() && !enemy.is_fleeing()));
    match &board.setup().aim {
        Aim::Pitched { .. } => 0.1 * bases * lateness(board) * f64::from(board.is_in_aim(enemy.place.at)),
        Aim::CaptureLeaders { .. } => 0.5 * f64::from(enemy.leader.is_some()),
        Aim::Hold { .. } => 0.1 * bases * f64::from(board.is_in_aim(enemy.place.at)),
        Aim::Burn { .. } => {
            let is_at_one = unburnt(board).any(|(_, middle)| enemy.footprint.step_from(middle).length() < 5.0 * INCH);
            0.8 * is_free * f64::from(is_at_one)
        }
        Aim::Crossing { attacker, .. } if *attacker == enemy.side => {
            0.1 * bases * f64::from(board.is_in_aim(enemy.place.at))
        }
        Aim::Crossing { .. } => 0.0,
        Aim::Escape { runner, .. } if *runner == enemy.side => 0.2 * bases * is_free,
        Aim::Escape { .. } => -1.2,
    }
}
