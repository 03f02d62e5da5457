//! One legal order at random, found by trying a few instead of listing them all.

use michaelmas_dice::{BotRng, Scores};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::combat::strength::Split;
use crate::geometry::{Facing, Inches, Place};
use crate::rules::Gait;
use crate::state::board::{Board, Unit};
use crate::state::ids::{UnitId, UnitSet, enemy_of};
use crate::state::numbers::LEADER_MOVE;
use crate::state::order::{Action, Order};
use crate::state::pending::Allowance;
use crate::state::pending::Question;
use crate::state::setup::Aim;

/// After this many misses, the plain answer is given.
const TRIES: usize = 6;

pub(crate) fn sample(board: &Board, question: Question, rng: &mut BotRng) -> Order {
    match question {
        Question::Deploy if rng.random_ratio(1, 8) => Order::Ready,
        Question::Deploy => (0..TRIES).find_map(|_| placing(board, rng)).unwrap_or(Order::Ready),
        Question::Command => {
            let ride = rng.random_ratio(1, 6).then(|| leader_order(board, rng)).flatten();
            ride.unwrap_or_else(|| one_of(board.yet_to_roll(), rng).map_or(Order::End, |unit| Order::Activate { unit }))
        }
        Question::Act { may_inspire: true, .. } if rng.random_ratio(1, 16) => Order::Inspire,
        Question::Act { .. } if rng.random_ratio(1, 16) => Order::Pass,
        Question::Act { unit, allows, .. } => {
            let tried = (0..TRIES).filter_map(|_| action(board, board.unit(unit), allows, rng));
            { tried }
                .find(|&action| board.check_action(unit, action).is_ok())
                .map_or(Order::Pass, |action| Order::Act { unit, action })
        }
        Question::Inspire { .. } if rng.random() => Order::Inspire,
        Question::Inspire { .. } => Order::Pass,
        Question::Fight => {
            let fighting = board.fights().fold(UnitSet::EMPTY, |all, fight| all | fight);
            one_of(fighting & board.army(board.active), rng).map_or(Order::Pass, |unit| Order::Fight { unit })
        }
        Question::Split { rerolls } => {
            let attack = rng.random_range(0..=rerolls);
            Order::Split(Split { attack, armour: rerolls - attack })
        }
        Question::Reroll { dice, most } => {
            let mut scores: Scores =
                board.current_strike().map(|thrown| thrown.scores(dice).clone()).unwrap_or_default();
            scores.shuffle(rng);
            scores.truncate(rng.random_range(0..=most).into());
            scores.sort_unstable();
            if scores.is_empty() { Order::Pass } else { Order::Reroll { scores } }
        }
        Question::Chase { .. } if rng.random() => Order::Chase,
        Question::Chase { .. } => Order::Hold,
    }
}

fn one_of(mut units: UnitSet, rng: &mut BotRng) -> Option<UnitId> {
    units.nth(rng.random_range(0..units.size().max(1) as u32) as usize)
}

fn up_to(most: Inches, rng: &mut BotRng) -> Inches {
    Inches::from_microns(most.microns() * f64::from(rng.random_range(1..=16_u8)) / 16.0)
}

fn any_facing(rng: &mut BotRng) -> Facing {
    Facing::new(rng.random_range(0..360))
}

fn placing(board: &Board, rng: &mut BotRng) -> Option<Order> {
    let unit = board.unit(one_of(board.army(board.active), rng)?);
    let at = unit.place.at.stepped(any_facing(rng), up_to(Inches::new(8), rng)).tidy();
    let place = Place::new(at, unit.place.facing.turned(rng.random_range(-30..=30)));
    let width = rng.random_range(1..=unit.formation.widest());
    board.check_placing(unit.id, place, width).ok().map(|()| Order::Place { unit: unit.id, place, width })
}

fn leader_order(board: &Board, rng: &mut BotRng) -> Option<Order> {
    let mut free = board
        .leaders_of(board.active)
        .map(|leader| leader.id)
        .filter(|&leader| board.check_leader_free(leader).is_ok());
    let leader = free.nth(rng.random_range(0..free.clone().count().max(1) as u32) as usize)?;
    if rng.random() {
        let unit =
            one_of(board.army(board.active).filter(|&unit| board.check_join(leader, unit).is_ok()).collect(), rng)?;
        return Some(Order::Join { leader, unit });
    }
    let to = board.leader_at(leader).stepped(any_facing(rng), up_to(LEADER_MOVE, rng)).tidy();
    board.check_ride(leader, to).ok().map(|()| Order::Ride { leader, to })
}

/// Somewhere within a unit's allowance: ahead of it three times in four.
fn somewhere(board: &Board, unit: &Unit, gait: Gait, rng: &mut BotRng) -> Place {
    let (arc, pivot) = (i32::from(board.rules().free_arc), i32::from(board.rules().pivot));
    let (arc, pivot, allowance) = match rng.random_ratio(3, 4) {
        true => (arc, pivot / 3, gait.allowance(unit)),
        false => (180, pivot, gait.allowance(unit) / 2),
    };
    let at = unit.place.at.stepped(unit.place.facing.turned(rng.random_range(-arc..=arc)), up_to(allowance, rng));
    Place::new(at.tidy(), unit.place.facing.turned(rng.random_range(-pivot..=pivot)))
}

/// An action of any kind that the roll allows. It may not be legal.
fn action(board: &Board, unit: &Unit, allows: Allowance, rng: &mut BotRng) -> Option<Action> {
    let enemy_within = |reach: Inches, rng: &mut BotRng| {
        let near = board
            .army(enemy_of(unit.side))
            .filter(|&it| unit.footprint.may_be_within(&board.unit(it).footprint, reach.microns()));
        one_of(near.collect(), rng)
    };
    Some(match rng.random_range(0..if allows == Allowance::Strategic { 22 } else { 16_u8 }) {
        0..=4 => Action::Charge { target: enemy_within(unit.full_move() + Inches::new(4), rng)? },
        5..=8 => {
            let target = enemy_within(board.rules().range(unit.profile.missile?), rng)?;
            Action::Shoot { target, from: rng.random_ratio(1, 3).then(|| somewhere(board, unit, Gait::Half, rng)) }
        }
        9..=11 => Action::Move { to: somewhere(board, unit, Gait::Full, rng) },
        12 | 13 => Action::Advance { distance: unit.full_move() },
        14 => Action::Turn { degrees: rng.random_range(-3..=3) * i16::from(board.rules().pivot) / 3 },
        15 => match &board.setup().aim {
            Aim::Burn { buildings, .. } => Action::Burn { ground: *buildings.choose(rng)? },
            _ => Action::Leave,
        },
        16 => Action::March { to: somewhere(board, unit, Gait::March, rng) },
        17 => Action::Reform { facing: any_facing(rng), width: rng.random_range(1..=unit.formation.widest()) },
        18 => Action::Regroup,
        19 => Action::Support,
        20 => Action::Shieldwall,
        _ => Action::Feign,
    })
}
