//! Builds the scene of the combat whose dice are being thrown.

use michaelmas_game::Side;

use super::{SceneFight, SceneFightSide, SceneReroll, SceneSplit, SceneStrengthLine, SceneStrike};
use crate::combat::strike;
use crate::odds::{self, SplitOdds};
use crate::state::battle::Battle;
use crate::state::board::Board;
use crate::state::combat::Combat;
use crate::state::combat::Thrown;
use crate::state::event::FightLine;
use crate::state::ids::SIDES;
use crate::state::order::Order;
use crate::state::pending::Question;
use crate::words::{strength_label, write};

pub(super) fn fight(battle: &Battle, combat: &Combat) -> SceneFight {
    let (board, question) = (&battle.board, battle.question().map(|(_, question)| question));
    let side = |side: Side| SceneFightSide {
        side: board.setup().side(side).id.clone(),
        units: board
            .each(combat.units)
            .filter(|unit| unit.side == side)
            .map(|unit| board.id(unit.id).to_owned())
            .collect(),
        lines: strength_lines(board, &combat.lines, side),
        strength: combat.strengths()[side.index()],
        rerolls: combat.rerolls().filter(|(stronger, _)| *stronger == side).map_or(0, |(_, lead)| lead),
        pools: combat.pools.filter(|(stronger, _)| *stronger == side).map(|(_, pools)| pools),
        wounds: combat.wounds(board)[side.index()],
    };
    let strike = |Thrown { aimed, attack, armour, wounds }: &Thrown| SceneStrike {
        unit: board.id(aimed.unit).to_owned(),
        target: board.id(aimed.target).to_owned(),
        strike: aimed.strike,
        attack: attack.clone(),
        armour: armour.clone(),
        pairing: wounds.map(|_| strike::pair(attack, aimed.strike.armour, armour)).unwrap_or_default(),
        wounds: *wounds,
    };
    let reroll = match (question, combat.current()) {
        (Some(Question::Reroll { dice, most }), Some(thrown)) => {
            let best = board.best_reroll(dice);
            let best_structured = Order::Reroll { scores: best.clone() };
            let best_order = write(board, &best_structured);
            Some(SceneReroll { dice, scores: thrown.scores(dice).clone(), most, best, best_order, best_structured })
        }
        _ => None,
    };
    SceneFight {
        kind: combat.kind,
        sides: SIDES.map(side).into(),
        strikes: combat.strikes.iter().map(strike).collect(),
        current: combat.strikes.iter().position(|thrown| thrown.wounds.is_none()).map(|place| place as u8),
        splits: if matches!(question, Some(Question::Split { .. })) { splits(board) } else { Vec::new() },
        reroll,
    }
}

pub(crate) fn strength_lines(board: &Board, lines: &[FightLine], side: Side) -> Vec<SceneStrengthLine> {
    let own = lines.iter().filter(|line| line.side == side);
    own.map(|line| SceneStrengthLine {
        label: strength_label(board, line),
        unit: line.unit.map(|unit| board.setup().unit(unit).name.clone()),
        reason: line.factor.to_string(),
        value: line.value,
    })
    .collect()
}

/// Every split that is open to the stronger side of the fight that has just begun.
pub(crate) fn splits(board: &Board) -> Vec<SceneSplit> {
    let best = board.best_split();
    let shown = |SplitOdds { split, dealt, taken }| SceneSplit {
        order: write(board, &Order::Split(split)),
        structured: Order::Split(split),
        split,
        dealt,
        taken,
        best: split == best,
    };
    odds::splits_now(board).into_iter().map(shown).collect()
}
