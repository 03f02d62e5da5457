//! The captain of the battle game, and what batches count of a battle.
//!
//! Everything is scored in one currency, in which an ordinary base is worth 1. A unit that has rolled weighs each
//! charge and shot by its odds, and each place that it could end in by what it would gain and risk there.

mod actions;
mod charges;
mod deployment;
pub(crate) mod duel;
pub(crate) mod features;
mod goal;
mod habit;
mod leaders;
mod line;
mod moves;
pub(crate) mod plan;
pub(crate) mod purpose;
mod reserves;
mod route;
mod style;
mod survey;
mod tally;
#[cfg(test)]
mod tests;

use michaelmas_battle::geometry::{Inches, Vector};
use michaelmas_battle::invasion::{Invasion, InvasionView};
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::event::DisciplineTest;
use michaelmas_battle::state::ids::{UnitId, UnitSet};
use michaelmas_battle::state::order::Order;
use michaelmas_battle::state::pending::Allowance;
use michaelmas_battle::{Battle, BattleView, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::Bot;

use actions::RASHNESS;
pub use deployment::Deployment;
pub use habit::Habit;
pub use plan::{Plan, Posture, Tactics};
pub(crate) use style::Style;

use crate::Captain;

const INCH: f64 = Inches::new(1).microns();

fn inches_between(one: Vector, other: Vector) -> f64 {
    (other - one).length() / INCH
}

fn inches(length: Inches) -> f64 {
    length.microns() / INCH
}

impl Bot<Battle> for Captain {
    fn choose(&self, view: &BattleView<'_>, rng: &mut BotRng) -> Order {
        Tactics::CAPTAIN.choose(view, rng)
    }
}

impl Bot<Invasion> for Captain {
    fn choose(&self, view: &InvasionView<'_>, rng: &mut BotRng) -> Order {
        Bot::<Battle>::choose(self, &view.battle, rng)
    }
}

impl Bot<Battle> for Tactics {
    fn choose(&self, view: &BattleView<'_>, _: &mut BotRng) -> Order {
        view.question().map_or(Order::Pass, |question| self.answer(view.board(), question))
    }
}

impl Tactics {
    pub fn answer(&self, board: &Board, question: Question) -> Order {
        match question {
            Question::Deploy => Order::Ready,
            Question::Command => match next_unit(board) {
                Some(unit) => Order::Activate { unit },
                None => self.moves_leaders().then(|| leaders::best_move(board)).flatten().unwrap_or(Order::End),
            },
            Question::Act { unit, allows, may_inspire, .. } => {
                actions::best(board, board.unit(unit), allows, may_inspire, self.style(board.unit(unit)))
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
            Question::Chase { unit, target } if self.gain_from_chase(board, unit, target) > 0.0 => Order::Chase,
            Question::Chase { .. } => Order::Hold,
        }
    }

    /// Whether a unit is making for the battle's aim, and not just for the enemy.
    fn seeks_aim(&self, board: &Board, unit: &Unit) -> bool {
        let (party, axis) = (duel::Party::of(board, unit), line::axis(board, unit.side));
        goal::Planner { board, party, axis, barred: UnitSet::EMPTY, style: self.style(unit) }.goal().is_for_aim()
    }

    fn gain_from_chase(&self, board: &Board, unit: UnitId, target: UnitId) -> f64 {
        charges::gain_from_chase(board, board.unit(unit), board.unit(target), self.style(board.unit(unit)))
    }

    /// The legal answers that are worth a search's time, best first, each with what it seems to lose against the best,
    /// in bases. The first is [`Tactics::answer`], at 0.
    pub fn candidates(&self, board: &Board, question: Question) -> Vec<(Order, f64)> {
        let mut others = match question {
            Question::Act { unit, allows, may_inspire, .. } => {
                let mut all = actions::all(board, board.unit(unit), allows, self.style(board.unit(unit)));
                let best = all.first().filter(|_| may_inspire && allows != Allowance::Strategic);
                all.extend(best.map(|(_, score)| (Order::Inspire, score - RASHNESS)));
                all
            }
            Question::Command if board.yet_to_roll().is_empty() => leaders::all_moves(board),
            Question::Command => board.yet_to_roll().map(|unit| (Order::Activate { unit }, 0.0)).collect(),
            Question::Fight => {
                board.fights().filter_map(|fight| fight.first()).map(|unit| (Order::Fight { unit }, 0.0)).collect()
            }
            Question::Inspire { .. } => vec![(Order::Inspire, 0.0), (Order::Pass, 0.0)],
            Question::Chase { unit, target } => {
                vec![(Order::Chase, self.gain_from_chase(board, unit, target)), (Order::Hold, 0.0)]
            }
            Question::Deploy | Question::Split { .. } | Question::Reroll { .. } => Vec::new(),
        };
        others.sort_by(|one, other| other.1.total_cmp(&one.1));
        let (best, top) = (self.answer(board, question), others.first().map_or(0.0, |first| first.1));
        let others = others.into_iter().filter(|(order, _)| *order != best).map(|(order, score)| (order, top - score));
        [(best.clone(), 0.0)].into_iter().chain(others).collect()
    }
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
