//! The one line that says whose turn it is and what is asked.

use michaelmas_game::Awaiting;
use michaelmas_game::wording::{counted, spaced};

use super::{sentence, shock, verdict};
use crate::combat::{self, CombatPending};
use crate::state::battle::Battle;
use crate::state::board::Board;
use crate::state::event::{DisciplineTest, StrikeDice};
use crate::state::pending::Allowance;
use crate::state::pending::{Pending, Question};

pub(crate) fn prompt(battle: &Battle) -> String {
    let board = &battle.board;
    let name = |side| sentence(&board.setup().side(side).name);
    if let Some(result) = board.verdict {
        return verdict(board, result);
    } else if let Some((side, asked)) = battle.question() {
        return format!("{}: {}.", name(side), question(board, asked));
    }
    match battle.steps.last().and_then(|&step| Some((step, step.awaiting(board)?))) {
        Some((step, Awaiting::Throw { side, die, count, .. })) => {
            format!("{}: roll {count} {die} for {}.", name(side), purpose(board, step))
        }
        _ if board.round == 0 => "The armies are drawn up.".into(),
        _ => {
            format!("Round {} of {}: the turn of {}.", board.round, board.setup().rounds, board.the_side(board.active))
        }
    }
}

pub(super) fn question(board: &Board, asked: Question) -> String {
    let the = |unit| board.the(unit);
    match asked {
        Question::Deploy => "arrange your army in your zone, and accept the line when you are ready".into(),
        Question::Command => match board.yet_to_roll() {
            _ if board.army(board.active).is_empty() => "none of your units is on the table; end the phase".into(),
            left if left.is_empty() => "every unit has rolled; move a leader, or end the phase".into(),
            left if left.size() <= 2 => format!("activate {}", left.map(the).collect::<Vec<_>>().join(" or ")),
            left => format!("activate a unit; {} have yet to roll", left.size()),
        },
        Question::Act { unit, score, allows, may_inspire } => {
            let kinds =
                if allows == Allowance::Strategic { "a simple or a strategic action" } else { "a simple action" };
            let inspire = if may_inspire && allows < Allowance::Strategic { ", inspire them" } else { "" };
            format!("{} rolled {score}; give them {kinds}{inspire}, or pass", the(unit))
        }
        Question::Inspire { unit, test, score } => {
            let lot = match test {
                DisciplineTest::Activation => "act rashly",
                DisciplineTest::Rally => "flee again",
                DisciplineTest::Restraint => "give chase",
                DisciplineTest::Feint => "rush forward",
            };
            let leader = board.inspirer(unit).map_or("a leader".into(), |leader| board.him(leader));
            format!("{} rolled {score} and will {lot}; let {leader} inspire them to roll again, or pass", the(unit))
        }
        Question::Fight => format!("pick the next of {}", counted(board.fights().count() as i64, "fight")),
        Question::Split { rerolls } => format!("split {} between attack and armour", counted(rerolls, "re-roll")),
        Question::Reroll { dice, most } => {
            let shown = spaced(board.current_strike().into_iter().flat_map(|thrown| thrown.scores(dice)));
            let against = board
                .current_strike()
                .filter(|_| dice == StrikeDice::Armour)
                .map(|it| format!(" against {}", spaced(&it.attack)));
            format!(
                "{} shows {shown}{}; re-roll up to {most} of the dice, or pass",
                strike_dice(board, dice),
                against.unwrap_or_default()
            )
        }
        Question::Chase { unit, target } => {
            format!("let {} chase {}, or try to hold them back", the(unit), the(target))
        }
    }
}

fn strike_dice(board: &Board, dice: StrikeDice) -> String {
    board.current_strike().map_or_else(String::new, |thrown| match dice {
        StrikeDice::Attack => {
            format!("the attack of {} on {}", board.the(thrown.aimed.unit), board.the(thrown.aimed.target))
        }
        StrikeDice::Armour => format!("the armour of {}", board.the(thrown.aimed.target)),
    })
}

fn purpose(board: &Board, step: Pending) -> String {
    let the = |unit| board.the(unit);
    match step {
        Pending::Combat(CombatPending::Discipline { unit, test: DisciplineTest::Activation, .. }) => {
            format!("the discipline of {}", the(unit))
        }
        Pending::Combat(CombatPending::Discipline { unit, test, .. }) => {
            let to = match test {
                DisciplineTest::Rally => "rally",
                DisciplineTest::Restraint => "hold back",
                _ => "stand firm",
            };
            format!("{} to {to}; they need {} or more", the(unit), board.needs(unit, test))
        }
        Pending::ChargeRoll { unit, target } => format!("the charge of {} at {}", the(unit), the(target)),
        Pending::TorchRoll { ground, .. } => {
            format!("the fire at {}; it takes on {} or more", board.ground_name(ground), board.fire_takes_on())
        }
        Pending::Combat(CombatPending::Throw { dice }) => strike_dice(board, dice),
        Pending::Combat(CombatPending::Reroll { dice, .. }) => format!("the re-roll of {}", strike_dice(board, dice)),
        Pending::Combat(CombatPending::Fate { leader, .. }) => format!("the fate of {}", board.him(leader)),
        Pending::Combat(CombatPending::Morale { unit, margin }) => {
            format!("the morale of {}, who lost by {margin}", the(unit))
        }
        Pending::Combat(CombatPending::Nerve { unit, cause, backed }) => {
            let (occasion, needs) =
                (shock::occasion_on(board, cause), combat::shock::needs(board, unit, cause, backed));
            format!("the nerve of {} {occasion}; they need {needs} or more", the(unit))
        }
        Pending::Combat(CombatPending::Flight { unit }) => format!("the flight of {}", the(unit)),
        Pending::Combat(CombatPending::ChaseRoll { unit, target }) => format!("{} to chase {}", the(unit), the(target)),
        _ => "the battle".into(),
    }
}
