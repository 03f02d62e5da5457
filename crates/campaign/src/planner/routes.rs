//! C3, C17: the quickest ways from where an army stands.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::rules::march;
use crate::{AreaId, Army, Board, FortressId, Month, Passage};

/// How an army gets into the next area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Land,
    /// Over a crossing that is open to it.
    Crossing(FortressId),
    /// Over a neutral crossing, by a roll.
    Toll(FortressId),
    /// To this port.
    Sea(FortressId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub from: AreaId,
    pub to: AreaId,
    pub way: Way,
    /// The months after [`Routes::start`] in which it is made.
    pub months: u16,
}

/// Half months since the start of the first month, then neutral crossings passed.
type Cost = (u16, u8);
const NO_WAY: Cost = (u16::MAX, u8::MAX);

/// One army's quickest way to every area. Of equally quick ways it takes the one with the fewest neutral crossings.
#[derive(Clone, Debug)]
pub struct Routes {
    origin: AreaId,
    start: Month,
    /// Whether it may still act in the first month.
    may_act: bool,
    costs: Vec<Cost>,
    last_legs: Vec<(AreaId, Way)>,
}

impl Routes {
    pub fn of(board: &Board, army: &Army) -> Routes {
        let (map, house) = (board.map(), army.house());
        let is_winter = board.date.month > Month::November;
        let start = if is_winter { Month::April } else { board.date.month };
        let stride = if army.troops.is_escort() { 1 } else { 2 };
        let used = match start {
            _ if is_winter => 0,
            Month::April if !army.wintering => 2,
            _ => 2 - stride * u16::from(army.moves_left()),
        };
        let mut routes = Routes {
            origin: army.area,
            start,
            may_act: !army.acted && start > Month::April,
            costs: vec![NO_WAY; map.areas.len()],
            last_legs: vec![(army.area, Way::Land); map.areas.len()],
        };
        routes.costs[army.area.index()] = (used, 0);
        let voyages: Vec<_> = map.all_voyages().filter(|&ports| march::may_sail(board, house, ports)).collect();
        let mut frontier = BinaryHeap::with_capacity(32);
        frontier.push(Reverse(((used, 0), army.area)));
        while let Some(Reverse(((time, tolls), from))) = frontier.pop() {
            if (time, tolls) > routes.costs[from.index()] {
                continue;
            }
            let mut reach = |to: AreaId, way, cost: Cost| {
                if cost < routes.costs[to.index()] {
                    (routes.costs[to.index()], routes.last_legs[to.index()]) = (cost, (from, way));
                    frontier.push(Reverse((cost, to)));
                }
            };
            for &road in map.roads(from) {
                match march::passage(board, house, road) {
                    Passage::Free => {
                        reach(road.to, road.crossing.map_or(Way::Land, Way::Crossing), (time + stride, tolls));
                    }
                    Passage::Neutral(fortress) => reach(road.to, Way::Toll(fortress), (time + stride, tolls + 1)),
                    Passage::Barred(_) => {}
                }
            }
            for &[_, port] in voyages.iter().filter(|[port, _]| map[*port].area == from) {
                reach(map[port].area, Way::Sea(port), (time.next_multiple_of(2) + 2, tolls));
            }
        }
        routes
    }

    /// This month, or April for an army in winter quarters.
    pub fn start(&self) -> Month {
        self.start
    }

    /// The month so many after the first, unless that is after November.
    pub fn month_after(&self, months: u16) -> Option<Month> {
        Month::ALL.get(self.start.index() + usize::from(months)).copied().filter(|&month| month <= Month::November)
    }

    /// How many months after the first the army enters an area, if there is a way.
    pub fn months_to(&self, area: AreaId) -> Option<u16> {
        match self.costs[area.index()] {
            NO_WAY => None,
            _ if area == self.origin => Some(0),
            (time, _) => Some((time - 1) / 2),
        }
    }

    /// C3, C4: the first month of this year in which the army can act in an area.
    pub fn first_action(&self, area: AreaId) -> Option<Month> {
        self.month_after(self.months_to(area)?.max((!self.may_act).into()))
    }

    /// The neutral crossings on the way to an area.
    pub fn tolls_to(&self, area: AreaId) -> u8 {
        self.costs[area.index()].1
    }

    /// The way to an area, last leg first. Empty if the army is there or there is none.
    pub fn back_from(&self, area: AreaId) -> impl Iterator<Item = Leg> {
        let leg_into = |to: AreaId| {
            let ((from, way), months) = (self.last_legs[to.index()], self.months_to(to)?);
            (to != self.origin).then_some(Leg { from, to, way, months })
        };
        std::iter::successors(leg_into(area), move |leg| leg_into(leg.from))
    }

    pub fn to(&self, area: AreaId) -> Vec<Leg> {
        let mut legs: Vec<_> = self.back_from(area).collect();
        legs.reverse();
        legs
    }
}
