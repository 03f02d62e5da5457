//! The log of a fight or a volley: strengths line by line, every die, and the pairing.

use michaelmas_game::wording::{counted, listed, spaced};

use crate::combat::strength;
use crate::combat::strike::{PairedScore, PikeEffect, ScoreResult, Strike};
use crate::combat::{morale, plan};
use crate::geometry::Inches;
use crate::state::board::Board;
use crate::state::event::{FightLine, StrikeDice};
use crate::state::ids::{SIDES, UnitId, enemy_of};

/// "4 D8 against D4 armour".
pub(super) fn dice(strike: Strike) -> String {
    format!("{} {} against {} armour", strike.dice, strike.attack, strike.armour)
}

pub(super) fn shot(board: &Board, unit: UnitId, target: UnitId, distance: Inches, strike: Strike) -> String {
    let (own, in_wood) = (board.unit(target).profile.armour, board.terrain().is_wood(board.unit(target).place.at));
    let cover = match (strike.armour == own, in_wood) {
        (true, _) => "",
        (false, false) => ", raised by their shieldwall",
        (false, true) if strike.armour == own.step_up() => ", raised by the wood",
        (false, true) => ", raised by the wood and their shieldwall",
    };
    format!(
        "{} shoot at {}, {} away: {}{cover}.",
        board.the(unit),
        board.the(target),
        distance.measured(),
        dice(strike)
    )
}

pub(super) fn fight(board: &Board, units: &[UnitId], supports: &[UnitId], lines: &[FightLine]) -> String {
    let (sides, totals) = ([board.active, enemy_of(board.active)], FightLine::totals(lines));
    let named = |units: &[UnitId], side| {
        listed(units.iter().filter(|&&unit| board.unit(unit).side == side).map(|&unit| board.the(unit)))
    };
    let sum = |side| {
        let is_alone = units.iter().filter(|&&unit| board.unit(unit).side == side).count() == 1;
        let term = |line: &FightLine| match line.unit.filter(|_| !is_alone) {
            Some(unit) => format!("{} {} ({})", line.value, line.factor, board.setup().unit(unit).name),
            None => format!("{} {}", line.value, line.factor),
        };
        let terms: Vec<_> = lines.iter().filter(|line| line.side == side).map(term).collect();
        let from =
            Some(named(supports, side)).filter(|from| !from.is_empty()).map(|from| format!(", supported by {from}"));
        format!(
            "Strength of {}{}: {} = {}.",
            board.the_side(side),
            from.unwrap_or_default(),
            terms.join(" + "),
            totals[side.index()]
        )
    };
    let rerolls = match strength::rerolls(totals) {
        Some((side, lead)) => format!("That gives {} {}.", board.the_side(SIDES[side]), counted(lead, "re-roll")),
        None => "Nobody has re-rolls.".into(),
    };
    format!(
        "{} fight {}. {} {} {rerolls}",
        named(units, sides[0]),
        named(units, sides[1]),
        sum(sides[0]),
        sum(sides[1])
    )
}

/// "Norman Knights: cavalry charge".
pub(crate) fn strength_label(board: &Board, line: &FightLine) -> String {
    super::sentence(match line.unit {
        Some(unit) => format!("{}: {}", board.setup().unit(unit).name, line.factor),
        None => line.factor.to_string(),
    })
}

pub(super) fn attack(board: &Board, scores: &[u8]) -> String {
    let Some(aimed) = board.current_strike().map(|thrown| thrown.aimed) else { return String::new() };
    let unit = board.unit(aimed.unit);
    let is_blow = board.combat.as_ref().is_some_and(|combat| combat.kind != crate::state::combat::CombatKind::Shooting);
    let impetus = match plan::pike_effect(board, aimed.unit, aimed.target).filter(|_| unit.foes.has(aimed.target)) {
        Some(PikeEffect::Stopped) if unit.this_turn.charged => ", their charge stopped by the pikes,",
        Some(PikeEffect::Braced) => ", a step up for braced pikes,",
        Some(PikeEffect::Outflanked) => ", their pikes facing the wrong way,",
        _ if is_blow && aimed.strike.attack != unit.profile.attack => ", a step up for their charge,",
        _ => "",
    };
    format!(
        "{} roll {} {}{impetus} at {}: {}.",
        board.the(unit.id),
        scores.len(),
        aimed.strike.attack,
        board.the(aimed.target),
        spaced(scores)
    )
}

pub(super) fn armour(board: &Board, scores: &[u8]) -> String {
    let Some(aimed) = board.current_strike().map(|thrown| thrown.aimed) else { return String::new() };
    let raised = if aimed.strike.armour == board.unit(aimed.target).profile.armour { "" } else { ", stepped up," };
    format!(
        "{} roll {} {}{raised} for armour: {}.",
        board.the(aimed.target),
        scores.len(),
        aimed.strike.armour,
        spaced(scores)
    )
}

pub(super) fn reroll(board: &Board, dice: StrikeDice, from: &[u8], to: &[u8]) -> String {
    let Some(aimed) = board.current_strike().map(|thrown| thrown.aimed) else { return String::new() };
    let unit = if dice == StrikeDice::Attack { aimed.unit } else { aimed.target };
    format!(
        "{} re-roll {}.",
        board.the(unit),
        listed(from.iter().zip(to).map(|(from, to)| format!("the {from} to {to}")))
    )
}

pub(super) fn struck(board: &Board, target: UnitId, pairing: &[PairedScore], wounds: u8) -> String {
    let told = |pair: &PairedScore| match (pair.result, pair.attack, pair.armour.unwrap_or_default()) {
        (ScoreResult::Discarded, attack, _) => format!("{attack} is discarded"),
        (ScoreResult::Outright, attack, _) => format!("{attack} wounds outright"),
        (ScoreResult::Stopped, attack, armour) => format!("{attack} is stopped by {armour}"),
        (ScoreResult::Through, attack, armour) => format!("{attack} beats {armour}"),
    };
    format!(
        "{} on {}: {}.",
        counted(wounds, "wound"),
        board.the(target),
        pairing.iter().map(told).collect::<Vec<_>>().join("; ")
    )
}

pub(super) fn wounded(board: &Board, unit: UnitId, wounds: u8, bases: u8, spare: u8) -> String {
    let lost = board.unit(unit).formation.bases - bases;
    let lose = if lost > 0 { format!(" and lose {}", counted(lost, "base")) } else { String::new() };
    let left = match (bases, spare) {
        (0, _) => String::new(),
        (_, 0) => format!(": {} left", counted(bases, "base")),
        _ => format!(": {} left, with 1 spare wound", counted(bases, "base")),
    };
    format!("{} take {}{lose}{left}.", board.the(unit), counted(wounds, "wound"))
}

pub(super) fn decided(board: &Board, wounds: [u8; 2]) -> String {
    match morale::loser(wounds) {
        Some((loser, margin)) => {
            let taken = counted(wounds[loser], "wound");
            format!(
                "{} lose the fight by {margin}: {taken} taken against {}.",
                board.the_side(SIDES[loser]),
                wounds[1 - loser]
            )
        }
        None => format!("The fight is drawn, with {} each; nobody tests morale.", counted(wounds[0], "wound")),
    }
}
