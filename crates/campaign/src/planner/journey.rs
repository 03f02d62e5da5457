//! C17: a route's legs as they are shown, and how crossings may hold it up.

use num_rational::Ratio;

use super::{Leg, PlanCrossing, PlanLeg, Routes, Way};
use crate::{Army, Board, Fraction, Marks, Month, rolls};

pub(super) fn shown(board: &Board, army: &Army, routes: &Routes, leg: &Leg) -> PlanLeg {
    let (map, rules, id) = (board.map(), board.rules(), board.army_id(army.id));
    let crossing = match leg.way {
        Way::Crossing(fortress) => Some((fortress, Fraction::SURE, Marks::ZERO)),
        Way::Toll(fortress) => Some((fortress, rolls::crossing(rules, Marks::ZERO).chance(), rolls::sure_toll(rules))),
        Way::Land | Way::Sea(_) => None,
    };
    let (order, port) = match leg.way {
        Way::Sea(port) => (format!("sail {id} {}", map[port].id), Some(map[port].name.clone())),
        _ => (format!("march {id} {}", map[leg.to].id), None),
    };
    PlanLeg {
        area: map[leg.to].id.clone(),
        name: map[leg.to].name.clone(),
        month: routes.month_after(leg.months),
        order,
        port,
        crossing: crossing.map(|(fortress, chance, sure_toll)| PlanCrossing {
            fortress: map[fortress].id.clone(),
            name: map[fortress].name.clone(),
            chance,
            sure_toll,
        }),
    }
}

/// For each month to November, the chance that an army that pays `toll` at each try has come to its route's end.
pub(super) fn arrivals(board: &Board, army: &Army, routes: &Routes, legs: &[Leg], toll: Marks) -> Vec<Fraction> {
    let attempt = rolls::crossing(board.rules(), toll);
    let passing = (1..=6).filter(|&score| attempt.is_won_by(score)).count() as u64;
    let pace: usize = if army.troops.is_escort() { 2 } else { 1 };
    // Of `all` ways that the dice can fall, those that leave so many legs behind the army.
    let (mut ways, mut all) = (vec![0u64; legs.len() + 1], 1);
    ways[0] = 1;
    let month = |month: Month| {
        let moves = match legs.first() {
            _ if month > routes.start() => pace,
            Some(leg) if leg.months > 0 => 0,
            _ if month == board.date.month => army.moves_left().into(),
            _ => pace,
        };
        let mut marching = std::mem::replace(&mut ways, vec![0; legs.len() + 1]);
        for step in 0..moves {
            all *= 6;
            ways.iter_mut().for_each(|halted| *halted *= 6);
            for (done, count) in std::mem::replace(&mut marching, vec![0; legs.len() + 1]).into_iter().enumerate() {
                match legs.get(done).map(|leg| leg.way) {
                    Some(Way::Land | Way::Crossing(_)) => marching[done + 1] += 6 * count,
                    Some(Way::Toll(_)) => {
                        marching[done + 1] += passing * count;
                        ways[done] += (6 - passing) * count;
                    }
                    Some(Way::Sea(_)) if step == 0 && moves == pace => ways[done + 1] += 6 * count,
                    Some(Way::Sea(_)) | None => ways[done] += 6 * count,
                }
            }
        }
        ways.iter_mut().zip(marching).for_each(|(halted, count)| *halted += count);
        Fraction::new(ways[legs.len()], all)
    };
    routes.start().through(Month::November).map(month).collect()
}

/// C21: the chance that the goal has fallen by the end of `month`, to a siege that begins on arrival and not before
/// `from`. `arrivals` runs up to that month, and `siege` has the chance after each month of siege.
pub(super) fn fallen(
    arrivals: impl Iterator<Item = (Month, Fraction)>,
    from: Month,
    month: Month,
    siege: &[Fraction],
) -> Fraction {
    let ratio = |chance: Fraction| Ratio::new(chance.numerator, chance.denominator);
    let (mut fallen, mut there) = (ratio(Fraction::NEVER), ratio(Fraction::NEVER));
    for (arrival, arrived) in arrivals {
        if let Some(months) = month.index().checked_sub(arrival.max(from).index()) {
            fallen += (ratio(arrived) - there) * ratio(siege[months]);
        }
        there = ratio(arrived);
    }
    Fraction::new(*fallen.numer(), *fallen.denom())
}
