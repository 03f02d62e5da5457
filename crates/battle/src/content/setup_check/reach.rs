//! Whether anybody could get to the aim in the rounds that the battle lasts.

use std::collections::VecDeque;

use michaelmas_game::Side;
use michaelmas_game::wording::counted;

use crate::geometry::{Footprint, Inches, Point};
use crate::state::ground::Terrain;
use crate::state::ids::UnitId;
use crate::state::numbers::full_move;
use crate::state::setup::{Aim, Edge, Setup};

/// Refuses an aim that is walled off, or that even Forced Marches could not bring a unit to.
///
/// The table is flooded square inch by square inch. That flatters the units, so no aim that can be reached is refused.
pub(super) fn aim_can_be_reached(setup: &Setup, terrain: &Terrain) -> Result<(), String> {
    let step = Inches::new(1);
    let is_near = |outline: &crate::geometry::Polygon, point: Point, reach: Inches| {
        outline.bounds().grown(reach.microns()).contains(point.vector())
            && outline.distance(&Footprint::line(point.vector(), point.vector())) <= reach
    };
    let reaches = |side: Option<Side>, goal: &dyn Fn(Point) -> bool| flood(setup, terrain, side).any(goal);
    let (is_reached, what) = match &setup.aim {
        Aim::Pitched { .. } | Aim::CaptureLeaders { .. } => return Ok(()),
        Aim::Hold { name, area, .. } => (reaches(None, &|point| is_near(area, point, step)), name.as_str()),
        Aim::Crossing { attacker, name, area, .. } => {
            (reaches(Some(*attacker), &|point| is_near(area, point, step)), name.as_str())
        }
        Aim::Burn { raider, buildings, needed, reach, .. } => {
            let reached: Vec<_> = flood(setup, terrain, Some(*raider)).collect();
            let outlines = buildings.iter().map(|&building| &setup.ground[usize::from(building)].outline);
            let near = outlines.filter(|it| reached.iter().any(|&point| is_near(it, point, *reach + step * 4)));
            (near.count() >= usize::from(*needed), "enough of the buildings")
        }
        Aim::Escape { runner, edge, .. } => {
            let is_at_edge = |point: Point| match edge {
                Edge::Top => point.y + step >= setup.table.depth,
                Edge::Right => point.x + step >= setup.table.width,
                Edge::Bottom => point.y <= step,
                Edge::Left => point.x <= step,
            };
            (reaches(Some(*runner), &is_at_edge), "the edge to escape by")
        }
    };
    is_reached.then_some(()).ok_or_else(|| format!("nobody can reach {what} in {}", counted(setup.rounds, "round")))
}

/// The middle of each square that a unit of `side`, or of either side, could get to.
fn flood(setup: &Setup, terrain: &Terrain, side: Option<Side>) -> impl Iterator<Item = Point> {
    let (columns, rows) = (setup.table.width.as_f64() as usize, setup.table.depth.as_f64() as usize);
    let middle = move |square: usize| Point::of((square % columns) as f64 + 0.5, (square / columns) as f64 + 0.5);
    let mut steps_left = vec![0_u32; columns * rows];
    let mut queue = VecDeque::new();
    for (unit, id) in setup.units.iter().zip(0..).filter(|(unit, _)| side.is_none_or(|side| side == unit.side)) {
        let reserve = setup.reserve_of(UnitId(id));
        let turns = setup.rounds - reserve.map_or(0, |reserve| reserve.round - 1);
        let steps = (full_move(unit.profile.arm).as_f64() as u32 * 2) * u32::from(turns) + 2;
        let (x, y) = (unit.place.at.x.as_f64() as usize, unit.place.at.y.as_f64() as usize);
        let own = y.min(rows - 1) * columns + x.min(columns - 1);
        let zone = setup.side(unit.side).zone.as_ref().filter(|_| reserve.is_none());
        let in_zone = |square: &usize| zone.is_some_and(|zone| zone.contains(middle(*square).vector()));
        let is_new = steps > steps_left[own];
        for square in (0..if is_new { columns * rows } else { 0 }).filter(in_zone).chain([own]) {
            steps_left[square] = steps_left[square].max(steps);
            queue.push_back(square);
        }
    }
    while let Some(square) = queue.pop_front() {
        let (x, y, left) = (square % columns, square / columns, steps_left[square].saturating_sub(1));
        for row in y.saturating_sub(1)..(y + 2).min(rows) {
            for next in (x.saturating_sub(1)..(x + 2).min(columns)).map(|column| row * columns + column) {
                if steps_left[next] < left && terrain.is_passable(middle(square).vector(), middle(next).vector()) {
                    steps_left[next] = left;
                    queue.push_back(next);
                }
            }
        }
    }
    steps_left.into_iter().enumerate().filter(|(_, left)| *left > 0).map(move |(square, _)| middle(square))
}
