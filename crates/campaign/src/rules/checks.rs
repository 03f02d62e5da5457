//! The checks that many orders share.

use michaelmas_game::Side;

use super::refusal::{Bar, Purchase};
use crate::{Army, ArmyId, Board, FortressId, Marks, PersonId, Season, Whereabouts};

pub(crate) fn own_army(board: &Board, house: Side, army: ArmyId) -> Result<&Army, Bar> {
    let standing = board.army(army).ok_or(Bar::NotInTheField(army))?;
    if army.house == house { Ok(standing) } else { Err(Bar::NotYours(army)) }
}

/// C4: the house's army, if it may still act this month.
pub(super) fn ready(board: &Board, house: Side, id: ArmyId) -> Result<&Army, Bar> {
    unspent(board, house, id).and_then(|army| if army.reserve { Err(Bar::InReserve(id)) } else { Ok(army) })
}

/// As [`ready`], but it may be the reserve.
pub(super) fn unspent(board: &Board, house: Side, id: ArmyId) -> Result<&Army, Bar> {
    let army = own_army(board, house, id)?;
    if army.abroad.is_some() {
        Err(Bar::Abroad(id))
    } else if board.date.month.season() == Season::Winter {
        Err(Bar::InQuarters(id))
    } else if !board.is_in_season(army) {
        Err(Bar::JustRaised(id))
    } else if army.acted {
        Err(Bar::HasActed(id))
    } else {
        Ok(army)
    }
}

pub(super) fn check_at(board: &Board, rule: &'static str, army: &Army, fortress: FortressId) -> Result<(), Bar> {
    if board.map()[fortress].area != army.area {
        return Err(Bar::Elsewhere { rule, army: army.id, area: army.area, fortress });
    }
    Ok(())
}

/// C16: nothing but pay and fees may be borrowed for.
pub(crate) fn afford(board: &Board, house: Side, marks: Marks, purchase: Purchase) -> Result<(), Bar> {
    let treasury = board[house].treasury;
    if marks > treasury { Err(Bar::TooDear { purchase, marks, treasury }) } else { Ok(()) }
}

/// That money which buys a modifier is a whole number of `step`s, and no more than helps.
pub(super) fn check_bribe(rule: &'static str, marks: Marks, step: Marks, most: Marks) -> Result<(), Bar> {
    let helps = (Marks::ZERO..=most).contains(&marks) && marks.0 % step.0 == 0;
    if helps { Ok(()) } else { Err(Bar::Wasteful { rule, marks, step, most }) }
}

/// Every sum that [`check_bribe`] takes.
pub(super) fn bribes(step: Marks, most: Marks) -> impl Iterator<Item = Marks> {
    (0..=most.steps_of(step, u8::MAX)).map(move |steps| step * steps.into())
}

/// That the person is of this house, alive and at home.
pub(super) fn check_home(board: &Board, rule: &'static str, house: Side, person: PersonId) -> Result<(), Bar> {
    if board[person].house != house {
        Err(Bar::NotOfHouse { rule, person, house })
    } else if board[person].whereabouts != Whereabouts::Home {
        Err(Bar::NotAtHome { rule, person })
    } else {
        Ok(())
    }
}
