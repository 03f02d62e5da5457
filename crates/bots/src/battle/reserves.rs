//! B36: allowing for those who are still to come.

use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::ids::enemy_of;
use michaelmas_game::Side;

use super::duel;

/// How much stronger the enemy on the table must be before a side waits for its reserve.
const OUTMATCHED: f64 = 1.15;
/// The rounds that a reserve needs after it comes, to be worth waiting for.
const TIME_TO_TELL: u8 = 3;

/// The enemies that could strike in their next turn: those on the table, and those who come on as it begins.
pub(super) fn enemies_next_turn(board: &Board, side: Side) -> impl Iterator<Item = &Unit> {
    let enemy = enemy_of(side);
    let due = board.still_to_come(enemy).filter(move |(_, round)| *round <= board.next_round_of(enemy));
    board.enemies_of(side).chain(due.map(|(unit, _)| unit))
}

/// Whether a side should leave it to the enemy to close, because it is outmatched and help is on its way.
pub(super) fn should_wait(board: &Board, side: Side) -> bool {
    let is_in_time = |round: u8| round > board.round && round + TIME_TO_TELL <= board.setup().rounds;
    let worth = |side| -> f64 {
        board.units_of(side).map(|unit| f64::from(unit.formation.bases) * duel::base_worth(&unit.profile)).sum()
    };
    board.still_to_come(side).any(|(_, round)| is_in_time(round)) && worth(enemy_of(side)) > OUTMATCHED * worth(side)
}
