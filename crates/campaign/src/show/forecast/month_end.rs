//! The forecast of the orders that bring on a month's dues.

use michaelmas_game::{Game, Side};

use super::{Due, Effect, Forecast, Warning, orders, war};
use crate::rules::{actions, neutrals};
use crate::show::rehearsal::{Bill, Rehearsal};
use crate::{Army, Board, Campaign, Disbanding, Fraction, Marks, Month, Order, Question, Siege, rules};

pub(super) fn warning(bill: &Bill) -> Option<Warning> {
    if bill.is_overdrawn() {
        Some(Warning::Overdrawn { month: bill.month, limit: bill.debt_limit, debt: bill.debt })
    } else {
        (bill.debt > Marks::ZERO && bill.total() > Marks::ZERO).then_some(Warning::Debt(bill.debt))
    }
}

pub(super) fn disbanding(board: &Board, army: &Army) -> Forecast {
    let dues = army.dues(board.date.month, true);
    Forecast::default().costing(dues.total(), Due::MonthEnd).with([Effect::Owes(dues)])
}

/// C12. A house that is past its debt limit loses the army all the same, and owes its fee.
pub(super) fn wintering(game: &Campaign, house: Side, army: &Army) -> Forecast {
    let order = Order::Winter { army: army.id };
    if game.check(house, &order).is_err() {
        return Forecast::default().costing(army.dues(game.board.date.month, false).total(), Due::MonthEnd);
    }
    let mut rehearsal = Rehearsal::of(game).give(house, &order);
    let bill = rehearsal.settle(house);
    let dues = bill.of(army.id).map(|own| own.dues).unwrap_or_default();
    let mut later = rehearsal.winter_bills(house);
    // The forecast of every order tells of a debt limit that it passes at once.
    let warnings = later.iter().filter(|bill| bill.is_overdrawn()).filter_map(warning).collect();
    later.iter_mut().for_each(|bill| bill.armies.retain(|own| own.army == army.id));
    let later = (!later.is_empty()).then_some(Effect::Later(later));
    Forecast { warnings, ..Forecast::default() }
        .costing(dues.total(), Due::MonthEnd)
        .with([Effect::Owes(dues)])
        .with(later)
}

/// Out of turn it is the end of a turn, so that a player can look ahead.
pub(super) fn ending(game: &Campaign, house: Side, question: Option<Question>) -> Forecast {
    match question {
        Some(Question::Muster) => muster(&game.board, house),
        Some(Question::Diet) => Forecast::default(),
        Some(Question::MonthEnd) => month(game, house, Due::MonthEnd),
        _ => turn(game, house),
    }
}

fn muster(board: &Board, house: Side) -> Forecast {
    let may_raise =
        |order: &Order| matches!(order, Order::Raise { .. }) && actions::check_on_board(board, house, order).is_ok();
    let forgoes = board.armies_of(house).next().is_none()
        && actions::house_options(board, house, Question::Muster).iter().any(may_raise);
    Forecast {
        warnings: Vec::from_iter(forgoes.then_some(Warning::NoArmy)),
        asks_first: forgoes,
        ..Forecast::default()
    }
}

fn turn(game: &Campaign, house: Side) -> Forecast {
    let board = &game.board;
    let pressed = |army: &Army| {
        let Some(Siege { fortress, terms, .. }) = army.siege.filter(|_| !army.acted) else {
            return war::carrying_on(board, army).into_iter().map(Effect::War).collect();
        };
        if terms.is_some() {
            return Vec::new();
        }
        let chance = orders::siege(board, army, fortress).chance.unwrap_or(Fraction::NEVER);
        let battle = neutrals::of_relief(board, fortress).map(|relief| Effect::War(war::facing(board, army, relief)));
        [Effect::SiegePressed { fortress, chance }].into_iter().chain(battle).collect()
    };
    let pressed: Vec<_> = board.armies_of(house).flat_map(pressed).collect();
    let due = match (rules::month::has_choice(board, house, Question::MonthEnd), pressed.is_empty()) {
        (true, _) => Due::Provisional,
        (false, true) => Due::MonthEnd,
        (false, false) => Due::AtMost,
    };
    let month = month(game, house, due);
    Forecast { effects: pressed, ..month.clone() }.with(month.effects)
}

fn month(game: &Campaign, house: Side, due: Due) -> Forecast {
    let mut rehearsal = Rehearsal::of(game);
    let bill = rehearsal.settle(house);
    let later = if due == Due::Provisional { Vec::new() } else { rehearsal.winter_bills(house) };
    // April's pay is taken as March ends, before anything more is asked.
    let april = later.first().filter(|_| bill.month == Month::March);
    let ruin = later.iter().find(|bill| bill.is_overdrawn());
    let warnings = warning(april.unwrap_or(&bill)).into_iter().chain(ruin.and_then(warning)).collect();
    let asks_first = due != Due::Provisional && (bill.is_overdrawn() || ruin.is_some());
    let going =
        bill.armies.iter().filter(|army| army.disbands == Some(Disbanding::November) && due != Due::Provisional);
    Forecast { warnings, asks_first, ..Forecast::default() }
        .costing(bill.total() + april.map_or(Marks::ZERO, Bill::total), due)
        .with(going.map(|army| Effect::DisbandsInNovember(army.army)))
        .with((bill.spoils > Marks::ZERO).then_some(Effect::Spoils(bill.spoils)))
        .with((!later.is_empty()).then_some(Effect::Later(later)))
}
