//! C39: walls and garrisons that are bought.

use michaelmas_game::Side;

use super::{Bar, Purchase, checks};
use crate::{Board, FortressId, MOST_WALLS, Marks, Order};

/// Of the next work at a fortress.
pub fn price(board: &Board, fortress: FortressId) -> Marks {
    board.rules().works.map_or(Marks::ZERO, |rules| rules.price_a_wall * board.defences(fortress).walls.into())
}

pub(super) fn check_fortify(board: &Board, house: Side, fortress: FortressId) -> Result<(), Bar> {
    check_room(board, house, fortress)?;
    checks::afford(board, house, price(board, fortress), Purchase::Works)
}

pub(super) fn check_room(board: &Board, house: Side, fortress: FortressId) -> Result<(), Bar> {
    let rules = board.rules().works.ok_or(Bar::NotTheFullGame("C39"))?;
    if board.holder(fortress) != Some(house) {
        return Err(Bar::NotYoursToFortify(fortress));
    } else if board.works_at(fortress) >= rules.most || board.defences(fortress).walls >= MOST_WALLS {
        return Err(Bar::FullyFortified(fortress));
    }
    Ok(())
}

pub(super) fn offers(board: &Board, house: Side, orders: &mut Vec<Order>) {
    if board.rules().works.is_some() {
        orders.extend(board.fiefs(house).map(|fortress| Order::Fortify { fortress }));
    }
}
