//! The captain of the battle game, and what batches count of a battle.
//!
//! Everything is scored in one currency, in which an ordinary base is worth 1. A unit that has rolled weighs each
//! charge and shot by its odds, and each place that it could end in by what it would gain and risk there.

mod actions;
mod charges;
pub(crate) mod duel;
mod goal;
mod habit;
mod leaders;
mod line;
mod moves;
mod position;
mod reserves;
mod route;
mod survey;
mod tally;
#[cfg(test)]
mod tests;

use michaelmas_battle::geometry::{Inches, Vector};
use michaelmas_battle::invasion::{Invasion, InvasionView};
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::event::DisciplineTest;
use michaelmas_battle::state::ids::UnitId;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::{Battle, BattleView, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::Bot;

pub use habit::Habit;
pub use position::position_score;

use crate::Captain;

const INCH: f64 = Inches::new(1).microns();

fn inches_between(one: Vector, other: Vector) -> f64 {
    (other - one).length() / INCH
}

fn inches(length: Inches) -> f64 {
    length.microns() / INCH
}

impl Bot<Battle> for Captain {
    fn choose(&self, view: &BattleView<'_>, _: &mut BotRng) -> Order {
        view.question().map_or(Order::Pass, |question| best_order(view.board(), question))
    }
}

impl Bot<Invasion> for Captain {
    fn choose(&self, view: &InvasionView<'_>, rng: &mut BotRng) -> Order {
        Bot::<Battle>::choose(self, &view.battle, rng)
    }
}

/// The captain's answer to a question.
pub fn best_order(board: &Board, question: Question) -> Order {
    answer(board, question, None)
}

fn answer(board: &Board, question: Question, habit: Option<Habit>) -> Order {
    match question {
        Question::Deploy => Order::Ready,
        Question::Command => match next_unit(board) {
            Some(unit) => Order::Activate { unit },
            None => leaders::best_move(board).unwrap_or(Order::End),
        },
        Question::Act { unit, allows, may_inspire, .. } => {
            actions::best(board, board.unit(unit), allows, may_inspire, habit)
        }
        Question::Inspire { unit, test, .. } => {
            // B8: a rash shot is as good as any.
            let is_harmless = test == DisciplineTest::Activation && board.rash_target(board.unit(unit)).is_some();
            if is_harmless { Order::Pass } else { Order::Inspire }
        }
        Question::Fight => {
            board.fights().find_map(|fight| fight.first()).map_or(Order::Pass, |unit| Order::Fight { unit })
        }
        Question::Split { .. } => Order::Split(board.best_split()),
        Question::Reroll { dice, .. } => Some(board.best_reroll(dice))
            .filter(|scores| !scores.is_empty())
            .map_or(Order::Pass, |scores| Order::Reroll { scores }),
        Question::Chase { unit, target } => {
            if charges::gain_from_chase(board, board.unit(unit), board.unit(target), habit) > 0.0 {
                Order::Chase
            } else {
                Order::Hold
            }
        }
    }
}

/// The legal answers that are worth a search's time, best first, each with what the captain thinks that it loses
/// against the best, in bases. The first is [`best_order`], at 0.
pub fn candidates(board: &Board, question: Question) -> Vec<(Order, f64)> {
    let mut others = match question {
        Question::Act { unit, allows, .. } => actions::all(board, board.unit(unit), allows),
        Question::Command if board.yet_to_roll().is_empty() => leaders::all_moves(board),
        Question::Inspire { .. } => vec![(Order::Inspire, 0.0), (Order::Pass, 0.0)],
        Question::Chase { unit, target } => {
            vec![
                (Order::Chase, charges::gain_from_chase(board, board.unit(unit), board.unit(target), None)),
                (Order::Hold, 0.0),
            ]
        }
        _ => Vec::new(),
    };
    others.sort_by(|one, other| other.1.total_cmp(&one.1));
    let (best, top) = (best_order(board, question), others.first().map_or(0.0, |first| first.1));
    let others = others.into_iter().filter(|(order, _)| *order != best).map(|(order, score)| (order, top - score));
    [(best.clone(), 0.0)].into_iter().chain(others).collect()
}

/// Shooters go first, while their targets are not yet engaged. Then the foremost, to make room for those behind.
fn next_unit(board: &Board) -> Option<UnitId> {
    let lateness = |unit: &Unit| {
        let to_enemies =
            board.enemies_of(unit.side).map(|enemy| (enemy.footprint.centre - unit.footprint.centre).squared());
        let nearest = to_enemies.fold(f64::MAX, f64::min).sqrt() / INCH;
        let may_shoot =
            unit.profile.missile.is_some_and(|missile| nearest < inches(board.rules().range(missile)) + 4.0);
        nearest - if may_shoot { 100.0 } else { 0.0 }
    };
    highest(board.each(board.yet_to_roll()).map(|unit| (unit.id, -lateness(unit)))).map(|(unit, _)| unit)
}

/// The first of those with the highest score.
fn highest<T>(scored: impl IntoIterator<Item = (T, f64)>) -> Option<(T, f64)> {
    scored.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best })
}
