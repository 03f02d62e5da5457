//! Moves as a player at the table would tell them: how far, which way, and what they end near.

use crate::geometry::{Facing, Inches, Place, Point};
use crate::state::board::Board;
use crate::state::event::MoveKind;
use crate::state::ids::{LeaderId, UnitId};
use crate::state::setup::GroundKind;

/// A unit's move as the log tells it, with its rule.
pub(super) fn moved(board: &Board, unit: UnitId, how: MoveKind, to: Place) -> (&'static str, String) {
    let (rule, verb, has_choice_of_way) = match how {
        MoveKind::Move => ("B9", "move", true),
        MoveKind::ForcedMarch => ("B12", "make a Forced March of", true),
        MoveKind::BeforeShooting => ("B11", "first move", true),
        MoveKind::Rash => ("B8", "rush forward", false),
        MoveKind::FellShort => ("B10", "come on", false),
        MoveKind::FeignedFlight => ("B12", "feign flight, and fall back", false),
        MoveKind::Chase => ("B26", "run", false),
        MoveKind::ClosedUp => ("B2", "close up", false),
    };
    let (who, from) = (board.the(unit), board.unit(unit).place);
    let distance = from.at.distance(to.at).tidy();
    let text = match turn(from.facing, to.facing) {
        _ if distance > Inches::ZERO => {
            let way = if has_choice_of_way {
                way(board, unit, to)
            } else {
                distance.measured() + &onto(board, from.at, to.at)
            };
            let end = if how == MoveKind::ClosedUp { String::new() } else { nearest_enemy(board, unit, to) };
            format!("{who} {verb} {way}{end}.")
        }
        Some(turn) => format!("{who} turn {turn}."),
        None if how == MoveKind::Rash => format!("{who} would rush forward, but the way is blocked."),
        None => format!("{who} stay where they are."),
    };
    (rule, text)
}

/// `4.0" ahead and to their left, onto the hill, turning 30° to their left`.
pub(super) fn way(board: &Board, unit: UnitId, to: Place) -> String {
    let from = board.unit(unit).place;
    let degrees = from.facing.turn_to(Facing::toward(to.at.vector() - from.at.vector()));
    let hand = hand(degrees);
    let direction = match degrees.abs() {
        ..=10 => "ahead".into(),
        11..=65 => format!("ahead and to their {hand}"),
        66..=115 => format!("to their {hand}"),
        116..=165 => format!("back and to their {hand}"),
        _ => "back".into(),
    };
    let distance = from.at.distance(to.at).tidy().measured();
    format!("{distance} {direction}{}{}", onto(board, from.at, to.at), turning(from.facing, to.facing))
}

/// `30° to their left`, unless the facings are the same.
pub(super) fn turn(from: Facing, to: Facing) -> Option<String> {
    match from.turn_to(to) {
        0 => None,
        180 => Some("about".into()),
        degrees => Some(format!("{}° to their {}", degrees.abs(), hand(degrees))),
    }
}

/// `, turning about`, or nothing.
pub(super) fn turning(from: Facing, to: Facing) -> String {
    turn(from, to).map(|turn| format!(", turning {turn}")).unwrap_or_default()
}

fn hand(degrees: i32) -> &'static str {
    if degrees < 0 { "left" } else { "right" }
}

/// `, into the wood`: the topmost ground that a move enters.
fn onto(board: &Board, from: Point, to: Point) -> String {
    let mut open = board.setup().ground.iter().rev().filter(|ground| ground.kind != GroundKind::River);
    let entered = open.find(|ground| ground.outline.contains(to.vector()) && !ground.outline.contains(from.vector()));
    entered.map_or_else(String::new, |ground| {
        format!(", {} {}", if ground.kind == GroundKind::Hill { "onto" } else { "into" }, ground.name)
    })
}

/// `, and end 5.0" from the fyrd`.
fn nearest_enemy(board: &Board, unit: UnitId, to: Place) -> String {
    let end = board.unit(unit).footprint_at(to);
    let enemies = board.enemies_of(board.unit(unit).side).map(|enemy| (end.distance(&enemy.footprint), enemy.id));
    enemies
        .min()
        .map_or_else(String::new, |(gap, enemy)| format!(", and end {} from {}", gap.measured(), board.the(enemy)))
}

/// A unit's new place in deployment.
pub(super) fn placed(board: &Board, unit: UnitId, to: Place, width: u8) -> String {
    let from = board.unit(unit).place;
    let shift = match from.at.distance(to.at).tidy() > Inches::ZERO {
        true => format!(", {}", way(board, unit, to)),
        false => turning(from.facing, to.facing),
    };
    format!("{} are drawn up {width} wide{shift}.", board.the(unit))
}

/// `5.0", into the wood, to a spot 2.0" from the knights`: a leader goes by his own units.
pub(super) fn ride(board: &Board, leader: LeaderId, to: Point) -> String {
    let from = board.leader_at(leader);
    let friends =
        board.units_of(board.leader(leader).side).map(|unit| (unit.footprint.distance_to(to.vector()), unit.id));
    let end = friends.min().map(|(gap, unit)| format!(", to a spot {} from {}", gap.measured(), board.the(unit)));
    format!("{}{}{}", from.distance(to).measured(), onto(board, from, to), end.unwrap_or_default())
}
