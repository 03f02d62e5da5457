//! Keeping a line: abreast of one's friends, and out of their way.

use michaelmas_battle::geometry::{Footprint, Vector};
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::ids::enemy_of;
use michaelmas_battle::state::profile::Arm;
use michaelmas_game::Side;

use super::{Habit, INCH, inches_between};

/// For each hand on which a friend stands abreast, and so covers that flank.
const SHOULDER_TO_SHOULDER: f64 = 0.11;
/// For a friend near enough to steady it, once the enemy is near.
const BACKED: f64 = 0.2;
/// For each friend on whose heels or toes it stands, so that neither has room to turn or to charge.
const CROWDING: f64 = 0.15;
/// For each friend whose shot it hides.
const MASKING: f64 = 0.15;

fn centre(board: &Board, side: Side) -> Vector {
    if board.army(side).is_empty() {
        return board.still_to_come(side).next().map_or(Vector::default(), |(unit, _)| unit.footprint.centre);
    }
    let sum = board.units_of(side).fold(Vector::default(), |sum, unit| sum + unit.footprint.centre);
    sum * (1.0 / board.army(side).size().max(1) as f64)
}

/// From a side's army toward the enemy's.
pub(super) fn axis(board: &Board, side: Side) -> Vector {
    (centre(board, enemy_of(side)) - centre(board, side)).split().0
}

/// What a unit gains at `own` from its friends, counting on those that have yet to roll to come up.
pub(super) fn dressing(board: &Board, unit: &Unit, own: &Footprint, habit: Option<Habit>) -> f64 {
    let (mut covered, mut hindrance) = ([false; 2], 0.0);
    for friend in board.units_of(unit.side).filter(|friend| friend.id != unit.id && !friend.is_fleeing()) {
        let (theirs, spot) = (&friend.footprint, own.local(friend.footprint.centre));
        let (aside, ahead) = ((spot.x.abs() - own.half_width - theirs.half_width) / INCH, spot.y / INCH);
        let may_follow = !friend.this_turn.activated && !friend.is_engaged();
        if aside < -0.5 {
            let between = ahead.abs() - (own.half_depth + theirs.half_depth) / INCH;
            let masks =
                friend.profile.missile.is_some() && friend.profile.arm == Arm::Foot && (-8.0..0.0).contains(&ahead);
            hindrance += CROWDING * f64::from(between < 1.2) + MASKING * f64::from(masks && !friend.is_engaged());
        } else if aside < 2.5 && (if may_follow { -4.5 } else { -1.5 }..1.5).contains(&ahead) {
            covered[usize::from(spot.x > 0.0)] |= own.forward.dot(theirs.forward) > 0.9;
        }
    }
    let cares = !matches!(habit, Some(Habit::IgnoresFlanks | Habit::LeavesUnsupported));
    let hands = if cares { u8::from(covered[0]) + u8::from(covered[1]) } else { 0 };
    SHOULDER_TO_SHOULDER * f64::from(hands) - hindrance
}

/// B32: what a unit gains at `own` by having a friend to back it, or one that can still come up to do so.
pub(super) fn backing(board: &Board, unit: &Unit, own: &Footprint) -> f64 {
    let Some(shock) = board.rules().shock else { return 0.0 };
    let backs = |friend: &Unit| {
        let may_follow = !friend.this_turn.activated && !friend.is_engaged();
        let range = if may_follow { shock.friend_range + friend.full_move() / 2 } else { shock.friend_range };
        friend.id != unit.id
            && !friend.is_fleeing()
            && !board.rules().is_small(friend.formation.bases)
            && friend.footprint.is_within(own, range)
    };
    if board.units_of(unit.side).any(backs) { BACKED } else { 0.0 }
}

/// How far along `axis` a unit may go this turn without leaving the foot behind. There is no limit beside a fight.
pub(super) fn limit(board: &Board, unit: &Unit, axis: Vector) -> Option<f64> {
    let distance = |other: &Unit| inches_between(unit.footprint.centre, other.footprint.centre);
    let friends = board.units_of(unit.side).filter(|friend| friend.id != unit.id && !friend.is_fleeing());
    if friends.clone().any(|friend| friend.is_engaged() && distance(friend) < 14.0) {
        return None;
    }
    let foot = friends.filter(|friend| friend.profile.arm == Arm::Foot && friend.profile.missile.is_none());
    let will_stand = foot.map(|friend| {
        friend.footprint.centre.dot(axis) + if friend.this_turn.activated { 0.0 } else { friend.full_move().microns() }
    });
    // Stragglers do not hold the line back.
    let foremost = will_stand.clone().reduce(f64::max)?;
    let in_line = will_stand.filter(|at| *at > foremost - 8.0 * INCH);
    let line = in_line.clone().sum::<f64>() / in_line.count() as f64;
    let to_enemy = board.enemies_of(unit.side).map(distance).fold(f64::MAX, f64::min);
    let slack = ((to_enemy - 18.0) / 3.0).clamp(1.0, 4.0) + if unit.profile.missile.is_some() { 2.0 } else { 0.0 };
    Some((line + slack * INCH).max(unit.footprint.centre.dot(axis)))
}
