//! The way to a goal: straight, round a building, or over a ford.

use michaelmas_battle::geometry::{Bounds, Footprint, Polygon, Vector};
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::setup::{Ground, GroundKind};

use super::{INCH, highest, inches_between};

/// From the middle of a ford to where a unit lines up to cross it.
const BANK: f64 = 3.2 * INCH;

/// The next two turning points on the way. On a straight way both are the goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    pub first: Vector,
    pub second: Vector,
    /// The breadth of the ford between them, if that is what they lead over.
    pub ford: Option<f64>,
}

impl Route {
    pub(super) fn straight(goal: Vector) -> Route {
        Route { first: goal, second: goal, ford: None }
    }

    pub(super) fn find(board: &Board, unit: &Unit, goal: Vector) -> Route {
        let over_river =
            river_between(board, unit.footprint.centre, goal).and_then(|river| over_a_ford(board, unit, river, goal));
        let route = over_river.unwrap_or(Route::straight(goal));
        let next = route.next(unit.footprint.centre);
        round_a_building(board, unit, next).unwrap_or(route)
    }

    pub(super) fn is_straight(&self) -> bool {
        self.first == self.second
    }

    fn is_past_first(&self, spot: Vector) -> bool {
        let (leg, offset) = (self.second - self.first, spot - self.first);
        offset.dot(leg) > 0.0 || offset.squared() < INCH * INCH / 4.0
    }

    /// The turning point to make for from a spot.
    pub(super) fn next(&self, spot: Vector) -> Vector {
        if self.is_past_first(spot) { self.second } else { self.first }
    }

    /// In inches, to the second turning point.
    pub(super) fn left_from(&self, spot: Vector) -> f64 {
        if self.is_straight() {
            return inches_between(spot, self.second);
        } else if !self.is_past_first(spot) {
            return inches_between(spot, self.first) + inches_between(self.first, self.second);
        }
        // Beside the lane, with the river or the building ahead, is no nearer than before it.
        inches_between(spot, self.second) + inches_between(spot, self.lane_by(spot))
    }

    /// The nearest spot between the two turning points.
    pub(super) fn lane_by(&self, spot: Vector) -> Vector {
        spot.nearest_between(self.first, self.second)
    }
}

fn of_kind(board: &Board, kind: GroundKind) -> impl Iterator<Item = &Ground> {
    board.setup().ground.iter().filter(move |ground| ground.kind == kind)
}

/// The river whose bank a line crosses, at a ford or not.
pub(super) fn river_between(board: &Board, from: Vector, to: Vector) -> Option<&Polygon> {
    let straddles = |a: Vector, b: Vector, c: Vector, d: Vector| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
    let crosses = |(start, end): (Vector, Vector)| straddles(from, to, start, end) && straddles(start, end, from, to);
    of_kind(board, GroundKind::River).map(|river| &river.outline).find(|river| river.edges().any(crosses))
}

fn over_a_ford(board: &Board, unit: &Unit, river: &Polygon, goal: Vector) -> Option<Route> {
    let (from, reach) = (unit.footprint.centre, river.bounds());
    let fords = of_kind(board, GroundKind::Ford).map(|ford| &ford.outline).filter(|ford| ford.bounds().meets(&reach));
    let detour = |middle: Vector| 1.5 * inches_between(from, middle) + inches_between(middle, goal);
    let (ford, _) = highest(fords.map(|ford| (ford, -detour(ford.middle().vector()))))?;
    let middle = ford.middle().vector();

    let (bank, _) =
        highest(river.edges().map(|edge| (edge, -(middle.nearest_between(edge.0, edge.1) - middle).squared())))?;
    let along = (bank.1 - bank.0).split().0;
    let across = along.right() * along.right().dot(goal - middle).signum();
    // The corners on each hand that leave the least room between them.
    let offsets = ford.0.iter().map(|corner| (corner.vector() - middle).dot(along));
    let half = offsets.clone().fold(0.0, f64::max).min(-offsets.fold(0.0, f64::min)) - 0.6 * INCH;
    let play = (half - unit.footprint.half_width).max(0.0);
    let lane = middle + along * (from - middle).dot(along).clamp(-play, play);
    Some(Route { first: lane - across * BANK, second: lane + across * (3.0 * BANK), ford: Some(2.0 * half) })
}

/// The lane past the first building in the way, unless that building is the goal.
fn round_a_building(board: &Board, unit: &Unit, goal: Vector) -> Option<Route> {
    let (from, (direction, length)) = (unit.footprint.centre, (goal - unit.footprint.centre).split());
    let in_the_way = of_kind(board, GroundKind::Building).filter_map(|building| {
        let bounds = building.outline.bounds();
        let Bounds { low, high } = bounds;
        let plot =
            Footprint::new((low + high) * 0.5, Vector::new(0.0, 1.0), (high.x - low.x) / 2.0, (high.y - low.y) / 2.0);
        let (ahead, aside) = ((plot.centre - from).dot(direction), (plot.centre - from).dot(direction.right()));
        let berth = plot.reach_along(direction.right()) + unit.footprint.half_width;
        let blocks = ahead > 0.0 && ahead < length.min(14.0 * INCH) && aside.abs() < berth && !bounds.contains(goal);
        blocks.then_some(((plot, aside, berth), -ahead))
    });
    let ((plot, aside, berth), _) = highest(in_the_way)?;
    let beside = |hand: f64| {
        plot.centre + direction.right() * (hand * (berth + 0.5 * INCH))
            - direction * (plot.reach_along(direction) + 0.5 * INCH)
    };
    let has_room = |spot: &Vector| {
        let there = Footprint { centre: *spot + direction * plot.radius, forward: direction, ..unit.footprint };
        board.setup().table.holds(&there) && board.terrain().impassable_under(&there).is_none()
    };
    let first = [-aside.signum(), aside.signum()].map(beside).into_iter().find(has_room)?;
    Some(Route { first, second: first + direction * (2.0 * plot.radius + 6.0 * INCH), ford: None })
}
