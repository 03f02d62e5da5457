//! B29: other ways to draw up the line that a side is given, and the orders that lead to one.

use michaelmas_battle::Battle;
use michaelmas_battle::geometry::{Footprint, Inches, Place, Point, Vector};
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::ids::UnitId;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::state::profile::Arm;
use michaelmas_battle::state::setup::Post;
use michaelmas_dice::BotRng;
use michaelmas_game::{Game, Side};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::duel::base_worth;
use super::{INCH, highest};

/// In inches: the gaps that may be left between units, how far the line may be moved to either hand, and how far a
/// wing may be held back.
const GAPS: [f64; 3] = [0.3, 0.8, 1.6];
const SHIFTS: [f64; 7] = [-12.0, -7.0, -3.0, 0.0, 3.0, 7.0, 12.0];
const REFUSED: f64 = 5.0;

/// Where each unit of a side is to stand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deployment(Vec<(UnitId, Place)>);

impl Deployment {
    /// A line in another order, with other gaps, nearer to one hand, or with a wing held back. It depends on the set-up
    /// alone, and so not on where the side's units have been put so far. `None` if it does not fit the zone.
    pub fn imagine(board: &Board, side: Side, rng: &mut BotRng) -> Option<Deployment> {
        let (setup, mut line) = (board.setup(), board.units_of(side).collect::<Vec<_>>());
        let (zone, facing) = (setup.side(side).zone.as_ref()?, setup.unit(line.first()?.id).place.facing);
        let (forward, right) = (facing.forward(), facing.forward().right());
        let given = |unit: &Unit| setup.unit(unit.id).place.at.vector();
        line.sort_by(|one, other| given(one).dot(right).total_cmp(&given(other).dot(right)));
        let middle = line.iter().map(|unit| given(unit).dot(right)).sum::<f64>() / line.len() as f64;
        reorder(&mut line, rng);

        let front = zone.edges().map(|(corner, _)| corner.dot(forward)).fold(f64::MIN, f64::max) - 0.1 * INCH;
        let (gap, refused) = (GAPS.choose(rng)? * INCH, [0.0, 0.0, 0.0, -1.0, 1.0].choose(rng)?);
        let width = |unit: &Unit| setup.unit(unit.id).formation.frontage().microns() + gap;
        let length: f64 = line.iter().map(|unit| width(unit)).sum();
        let centre = middle + SHIFTS.choose(rng)? * INCH;
        let (mut left, mut places) = (centre - length / 2.0, Vec::new());
        for unit in line {
            let (across, formation) = (left + width(unit) / 2.0, setup.unit(unit.id).formation);
            left += width(unit);
            let back = (refused * (across - centre) / (length / 2.0)).max(0.0) * REFUSED * INCH;
            let at = |back: f64| formation.behind((right * across + forward * (front - back)).point(), facing);
            let fits = |place: &Place| {
                let footprint = formation.footprint(*place);
                zone.holds(&footprint) && board.terrain().impassable_under(&footprint).is_none()
            };
            let tidy = |place: Place| Place::new(place.at.tidy(), facing);
            places.push((unit.id, (0..6).map(|step| tidy(at(back + f64::from(step) * INCH))).find(fits)?));
        }
        Some(Deployment(places))
    }

    /// The next order toward it. A unit that stands in another's place first steps aside.
    pub fn next_order(&self, board: &Board) -> Order {
        let width = |unit: UnitId| board.setup().unit(unit).formation.width;
        let placing = |unit: UnitId, place: Place| {
            board.check_placing(unit, place, width(unit)).ok().map(|()| Order::Place {
                unit,
                place,
                width: width(unit),
            })
        };
        let footprint = |unit: UnitId, place: Place| board.setup().unit(unit).formation.footprint(place);
        let is_wanted = |spot: &Footprint| self.0.iter().any(|&(unit, place)| footprint(unit, place).overlaps(spot));
        let astray = self.0.iter().filter(|&&(unit, place)| board.unit(unit).place != place);
        let step_aside = |&(unit, to): &(UnitId, Place)| {
            let spots = spots(board, board.unit(unit).side).map(|at| Place::new(at, to.facing));
            spots.filter(|&place| !is_wanted(&footprint(unit, place))).find_map(|place| placing(unit, place))
        };
        let in_the_way = astray.clone().filter(|(unit, _)| is_wanted(&board.unit(*unit).footprint));
        let order = astray.clone().find_map(|&(unit, place)| placing(unit, place));
        let order = order.or_else(|| in_the_way.clone().find_map(step_aside));
        order.or_else(|| self.posting(board)).unwrap_or(Order::Ready)
    }

    /// A lone leader may have been left far from the new line, so he joins the best unit that has none.
    fn posting(&self, board: &Board) -> Option<Order> {
        let side = board.unit(self.0.first()?.0).side;
        let leader = board.leaders_of(side).find(|leader| matches!(leader.post, Post::Alone(_)))?.id;
        let unled = board.units_of(side).filter(|unit| unit.leader.is_none());
        highest(unled.map(|unit| (unit.id, weight(unit)))).map(|(unit, _)| Order::Join { leader, unit })
    }

    /// The battle once the awaited side has deployed so, unless it cannot.
    pub fn carried_out(&self, battle: &Battle, side: Side) -> Option<Battle> {
        let (mut battle, mut events) = (battle.clone(), Vec::new());
        loop {
            let order = self.next_order(battle.table());
            battle.allows(side, &order).ok()?;
            battle.play(side, &order, &mut events);
            if order == Order::Ready {
                return self.0.iter().all(|&(unit, place)| battle.table().unit(unit).place == place).then_some(battle);
            }
        }
    }
}

fn weight(unit: &Unit) -> f64 {
    base_worth(&unit.profile) * f64::from(unit.formation.bases) / if unit.profile.missile.is_some() { 2.0 } else { 1.0 }
}

fn reorder(line: &mut [&Unit], rng: &mut BotRng) {
    match rng.random_range(0..5) {
        0 => {}
        1 => line.shuffle(rng),
        2 => line.sort_by_key(|unit| unit.profile.arm == Arm::Cavalry),
        3 => line.sort_by(|one, other| weight(one).total_cmp(&weight(other))),
        _ => line.swap(rng.random_range(0..line.len()), rng.random_range(0..line.len())),
    }
    if rng.random() {
        line.reverse();
    }
}

/// Every second inch of a side's zone.
fn spots(board: &Board, side: Side) -> impl Iterator<Item = Point> {
    let (table, step) = (board.setup().table, Inches::new(2).microns());
    let steps = move |length: Inches| (1..(length.microns() / step) as u32).map(move |steps| f64::from(steps) * step);
    let all = steps(table.depth).flat_map(move |y| steps(table.width).map(move |x| Vector::new(x, y)));
    let zone = board.setup().side(side).zone.as_ref();
    all.filter(move |&spot| zone.is_some_and(|zone| zone.contains(spot))).map(Vector::point)
}
