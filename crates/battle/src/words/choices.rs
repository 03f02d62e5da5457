//! Orders as a player is offered them: on a button, and in a hint.

use michaelmas_game::wording::{counted, listed};

use super::{moves, sentence};
use crate::state::battle::Battle;
use crate::state::board::Board;
use crate::state::ids::UnitId;
use crate::state::order::{Action, Order};
use crate::state::pending::Question;
use crate::state::setup::Standing;

pub(crate) struct Label {
    /// "Charge the fyrd".
    pub name: String,
    /// What it does, in a sentence.
    pub help: String,
}

fn label(name: impl Into<String>, help: impl Into<String>) -> Label {
    Label { name: name.into(), help: help.into() }
}

pub(crate) fn join_label(board: &Board, unit: UnitId) -> Label {
    let help = "He adds a die to their strike and strength to their fight, and shares their danger.";
    label(format!("Join {}", board.the(unit)), help)
}

pub(crate) fn action_label(board: &Board, unit: UnitId, action: Action) -> Label {
    let rules = board.rules();
    match action {
        Action::Charge { target } => label(
            format!("Charge {}", board.the(target)),
            format!("They arrive if {} and a D4 cover the distance.", board.unit(unit).full_move()),
        ),
        Action::Shoot { target, .. } => {
            label(format!("Shoot at {}", board.the(target)), "One die for each base, with no reply.")
        }
        Action::Burn { ground } => label(format!("Burn {}", board.ground_name(ground)), "Put it to the torch."),
        Action::Leave => label("Escape", "Leave the table by the way out. They are safe, and count toward your aim."),
        Action::Move { .. } | Action::Advance { .. } | Action::Turn { .. } => {
            label("Advance", "Straight ahead, as far as they can go.")
        }
        Action::March { .. } => {
            label("Forced March", format!("A double move that stays {} from every enemy.", rules.march_keep_off))
        }
        Action::Reform { .. } => label("Reform", "Take any facing and any width."),
        Action::Regroup => label("Regroup", "Remove the spare wound."),
        Action::Support => {
            let (value, range) = (rules.strength.support, rules.support_range);
            label(
                "Support",
                format!("Until they next roll, +{value} strength to one friendly fight within {range} in each turn."),
            )
        }
        Action::Shieldwall if board.unit(unit).profile.pikes => {
            let strength = rules.pikes.map_or(0, |pikes| pikes.strength);
            let horse = format!("against cavalry there a better attack die and +{strength} strength");
            label("Brace pikes", format!("Until they move, better armour to the front, and {horse}."))
        }
        Action::Shieldwall => {
            label("Shieldwall", "Until they move, better armour to the front, where cavalry lose their better die.")
        }
        Action::Feign => {
            let lure = match board.plan_feint(unit) {
                Ok((_, Some(tempted))) => sentence(format!("{} may rush forward.", board.the(tempted))),
                _ => "No enemy foot are near enough to be tempted.".into(),
            };
            label("Feigned Flight", format!("Fall back one move. {lure}"))
        }
    }
}

/// An order as advice: "Charge the fyrd with the knights."
pub(crate) fn describe(battle: &Battle, order: &Order) -> String {
    let board = &battle.board;
    let question = battle.question().map(|(_, question)| question);
    let advice = match (order, question) {
        (&Order::Place { unit, place, width }, _) => {
            format!("draw up {} {width} wide, {}", board.the(unit), moves::way(board, unit, place))
        }
        (Order::Ready, _) | (Order::End | Order::Pass, Some(Question::Deploy)) => "accept the line as it stands".into(),
        (&Order::Activate { unit }, _) => format!("roll for {}", board.the(unit)),
        (&Order::Act { unit, action }, _) => describe_action(board, unit, action),
        (&Order::Ride { leader, to }, _) => format!("move {} {}", board.him(leader), moves::ride(board, leader, to)),
        (&Order::Join { leader, unit }, _) => format!("have {} join {}", board.him(leader), board.the(unit)),
        (Order::Inspire, _) => "inspire them, and roll again".into(),
        (Order::Hold, _) | (Order::Pass, Some(Question::Chase { .. })) => "try to hold them back".into(),
        (Order::Pass, Some(Question::Act { unit, .. })) => format!("have {} stand still", board.the(unit)),
        (Order::Pass, Some(Question::Reroll { .. })) => "keep all the dice".into(),
        (Order::Pass, _) => "let the roll stand".into(),
        (Order::End, _) => "end the phase".into(),
        (&Order::Fight { unit }, _) => format!("begin with the fight of {}", board.the(unit)),
        (Order::Split(split), _) => {
            format!("put {} to attack and {} to armour", counted(split.attack, "re-roll"), split.armour)
        }
        (Order::Reroll { scores }, _) => format!("re-roll the {}", listed(scores)),
        (Order::Chase, _) => "give chase".into(),
        (Order::Standing(Standing::None), _) => "choose your own splits and re-rolls".into(),
        (Order::Standing(Standing::EnemyTurn), _) => "take the best split and re-rolls in the enemy's turn".into(),
        (Order::Standing(Standing::All), _) => "take the best split and re-rolls in every fight".into(),
        (Order::Resign, _) => "give up the battle".into(),
    };
    format!("{}.", sentence(advice))
}

fn describe_action(board: &Board, unit: UnitId, action: Action) -> String {
    let (who, from) = (board.the(unit), board.unit(unit).place);
    let to = board.end_of(unit, action).unwrap_or(from);
    let name = action_label(board, unit, action).name;
    match action {
        Action::Move { .. } | Action::Advance { .. } | Action::Turn { .. } if to.at == from.at => {
            moves::turn(from.facing, to.facing)
                .map_or(format!("leave {who} where they are"), |turn| format!("turn {who} {turn}"))
        }
        Action::Move { .. } | Action::Advance { .. } | Action::Turn { .. } => {
            format!("move {who} {}", moves::way(board, unit, to))
        }
        Action::March { .. } => format!("a {name} for {who}: {}", moves::way(board, unit, to)),
        Action::Shoot { target, .. } if to.at != from.at => {
            format!("move {who} {}, and shoot at {}", moves::way(board, unit, to), board.the(target))
        }
        Action::Shoot { .. } => format!("{name} with {who}{}", moves::turning(from.facing, to.facing)),
        Action::Reform { facing, width } => format!("reform {who} {width} wide{}", moves::turning(from.facing, facing)),
        Action::Charge { .. } | Action::Burn { .. } | Action::Leave | Action::Regroup | Action::Support => {
            format!("{name} with {who}")
        }
        Action::Shieldwall if board.unit(unit).profile.pikes => format!("have {who} brace their pikes"),
        Action::Shieldwall | Action::Feign => format!("make a {name} with {who}"),
    }
}
