//! Drawing an army up in a sensible line, which the player may then accept or change.

use std::cmp::Reverse;

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::geometry::{Facing, Inches, Place, Point};
use crate::state::formation::Formation;
use crate::state::ground::Terrain;
use crate::state::ids::{LeaderId, SIDES, UnitId, UnitSet};
use crate::state::profile::{Arm, Rank};
use crate::state::setup::{Post, Setup, UnitSetup};

/// Between neighbours: room for a charger to come in without leaving a hole.
pub(super) const GAP: Inches = Inches::millimetres(20);
/// From the front of one row to the front of the next.
const ROW_DEPTH: Inches = Inches::new(3);

/// Where units are drawn up. Those that do not fit in its length form more rows behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "BattleLine")]
pub struct Line {
    /// The middle of its front edge.
    pub front: Point,
    /// Degrees clockwise: 0 faces up the table and 180 down.
    pub facing: Facing,
    /// The most that it stretches from wing to wing, in inches.
    pub length: Inches,
}

impl Line {
    /// Along the inner edge of the side's zone, or else a quarter of the way in from its own table edge.
    pub(crate) fn usual(setup: &Setup, side: Side) -> Line {
        let table = setup.table;
        let Some(zone) = &setup.side(side).zone else {
            let facing = [Facing::UP, Facing::DOWN][side.index()];
            return Line { front: table.middle().stepped(facing, -table.depth / 4), facing, length: table.width };
        };
        let bounds = zone.bounds();
        let (middle, size) = ((bounds.low + bounds.high) * 0.5, bounds.high - bounds.low);
        let facing = Facing::new((Facing::toward(table.middle().vector() - middle).degrees() + 45) / 90 * 90);
        let [depth, length] =
            [facing, facing.turned(90)].map(|way| Inches::from_microns(way.forward().dot(size).abs()));
        Line { front: middle.point().stepped(facing, depth / 2 - GAP / 4), facing, length }
    }
}

/// Finds places for the units in `loose`, clear of the rest. The error is the first unit for which there is no room.
///
/// Enemies stand as far apart as a move must end (B9). Where the table is too small for that, they only stand apart.
pub(crate) fn draw_up(setup: &mut Setup, lines: &[Vec<Line>; 2], loose: UnitSet) -> Result<(), UnitId> {
    let units = setup.units.clone();
    draw_up_apart(setup, lines, loose, setup.rules.keep_off).or_else(|_| {
        setup.units = units;
        draw_up_apart(setup, lines, loose, setup.rules.keep_off.min(Inches::new(1)))
    })
}

/// With at least `apart` between enemies.
pub(crate) fn draw_up_apart(
    setup: &mut Setup,
    lines: &[Vec<Line>; 2],
    mut loose: UnitSet,
    apart: Inches,
) -> Result<(), UnitId> {
    let terrain = Terrain::of(setup);
    for side in SIDES {
        let mut own: Vec<UnitId> = loose.filter(|&unit| setup.unit(unit).side == side).collect();
        own.sort_by_key(|&unit| precedence(setup.unit(unit)));
        let lines = &lines[side.index()];
        for (number, line) in lines.iter().enumerate() {
            let share: Vec<UnitId> = own.iter().copied().skip(number).step_by(lines.len()).collect();
            for (unit, wanted) in places_in_line(setup, line, &share) {
                let (formation, place) = nearest_room(setup, &terrain, unit, wanted, loose, apart).ok_or(unit)?;
                (setup.units[unit.index()].formation, setup.units[unit.index()].place) = (formation, place);
                loose.remove(unit);
            }
        }
    }
    Ok(())
}

/// From the middle outward: the best foot, the lesser foot, shooters, and horse on the wings.
fn precedence(unit: &UnitSetup) -> impl Ord + use<> {
    (unit.profile.arm == Arm::Cavalry, unit.profile.missile.is_some(), Reverse(worth_of_a_base(unit)))
}

fn worth_of_a_base(unit: &UnitSetup) -> u32 {
    unit.points / u32::from(unit.formation.bases.max(1))
}

/// The centre of each unit's front edge, with the line's facing.
fn places_in_line(setup: &Setup, line: &Line, units: &[UnitId]) -> Vec<(UnitId, Place)> {
    let room = |unit: UnitId| setup.unit(unit).formation.frontage() + GAP;
    let length = |row: &[UnitId]| row.iter().fold(Inches::ZERO, |length, &unit| length + room(unit));
    // The front row is for those who fight best; shooters and levies make up the rows behind.
    let mut by_worth = units.to_vec();
    by_worth.sort_by_key(|&unit| Reverse(worth_of_a_base(setup.unit(unit))));
    let mut rows: Vec<Vec<UnitId>> = Vec::new();
    for unit in by_worth {
        match rows.iter_mut().find(|row| length(row) + room(unit) <= line.length + GAP) {
            Some(row) => row.push(unit),
            None => rows.push(vec![unit]),
        }
    }

    let mut places = Vec::new();
    for (depth, mut row) in (0..).zip(rows) {
        row.sort_by_key(|&unit| precedence(setup.unit(unit)));
        let (left, right) = (row.iter().skip(1).step_by(2).rev(), row.iter().step_by(2));
        let middle = line.front.stepped(line.facing, -ROW_DEPTH * depth);
        let mut along = -length(&row) / 2;
        for &unit in left.chain(right) {
            places
                .push((unit, Place::new(middle.stepped(line.facing.turned(90), along + room(unit) / 2), line.facing)));
            along = along + room(unit);
        }
    }
    places
}

/// Searches outward from `front` inch by inch, and narrows the unit only if there is no room at all.
fn nearest_room(
    setup: &Setup,
    terrain: &Terrain,
    unit: UnitId,
    front: Place,
    loose: UnitSet,
    apart: Inches,
) -> Option<(Formation, Place)> {
    let UnitSetup { side, formation, .. } = *setup.unit(unit);
    let has_room = |&(formation, place): &(Formation, Place)| {
        let footprint = formation.footprint(place);
        let keeps_clear = |(other, id): (&UnitSetup, u8)| {
            let space = if other.side == side { GAP / 4 } else { apart };
            loose.has(UnitId(id))
                || setup.reserve_of(UnitId(id)).is_some()
                || !footprint.is_within(&other.footprint(), space)
        };
        setup.table.holds(&footprint)
            && setup.side(side).zone.as_ref().is_none_or(|zone| zone.holds(&footprint))
            && setup.units.iter().zip(0..).all(keeps_clear)
            && terrain.impassable_under(&footprint).is_none()
    };
    let ring =
        |steps: i32| (-steps..=steps).flat_map(move |ahead| [-1, 1].map(|way| (way * (steps - ahead.abs()), ahead)));
    let places = |formation: Formation| {
        (0..72).flat_map(ring).map(move |(right, ahead)| {
            let at = front.advanced(Inches::new(ahead)).at.stepped(front.facing.turned(90), Inches::new(right));
            (formation, formation.behind(at.tidy(), front.facing))
        })
    };
    (1..=formation.width).rev().map(|width| Formation::new(formation.bases, width)).flat_map(places).find(has_room)
}

/// Puts each of the `loose` leaders with the best unit that has none, or if all have one, beside the best. He keeps
/// to his reserve if he has one, and else to the table (B36).
pub(crate) fn post_leaders(setup: &mut Setup, mut loose: Vec<usize>) {
    for &leader in &loose {
        setup.leaders[leader].post = Post::Alone(Point::default());
    }
    loose.sort_by_key(|&leader| setup.leaders[leader].rank != Rank::General);
    for leader in loose {
        let side = setup.leaders[leader].side;
        let units = setup.units.iter().zip((0..).map(UnitId)).filter(|(unit, _)| unit.side == side);
        let is_led = |unit: UnitId| setup.leaders.iter().any(|leader| leader.post == Post::With(unit));
        let is_shooter = |unit: &UnitSetup| unit.profile.arm == Arm::Foot && unit.profile.missile.is_some();
        let his_id = LeaderId(leader as u8);
        let his_reserve = setup.reserve_of_leader(his_id);
        let is_apart = |unit| setup.reserve_of(unit) != his_reserve;
        let best = units.min_by_key(|&(unit, id)| (is_apart(id), is_led(id), is_shooter(unit), Reverse(unit.points)));
        let Some((unit, id)) = best else { continue };
        let (post, is_apart) = (if is_led(id) { Post::Alone(unit.place.at) } else { Post::With(id) }, is_apart(id));
        setup.leaders[leader].post = post;
        // With no unit of his side on the table, he comes on with a reserve.
        if let Some(reserve) = setup.reserves.iter_mut().find(|reserve| is_apart && reserve.units.contains(&id)) {
            reserve.leaders.push(his_id);
        }
    }
}
