//! Questions that a player may type at any time.

use michaelmas_game::wording::{counted, listed};
use michaelmas_game::{Refusal, Verb, Words};

use super::orders::write;
use super::shock::percent;
use super::{log_combat, sentence};
use crate::show::dangers::Dangers;
use crate::show::query::{ActionChoice, actions, measure};
use crate::show::scene::splits;
use crate::state::battle::Battle;
use crate::state::board::{Board, Unit};
use crate::state::event::DisciplineTest;
use crate::state::ids::{SIDES, UnitId};
use crate::state::numbers::SIMPLE_ON;
use crate::state::order::Order;
use crate::state::pending::Question;
use crate::state::profile::Arm;
use crate::state::setup::Post;

pub(crate) const QUESTIONS: &[Verb] = &[
    Verb::new("units", "Every unit and leader: dice, place and state"),
    Verb::new("aim", "What each side must do, how far it has come, and its losses"),
    Verb::new("ground", "Each piece of ground, and what it does"),
    Verb::new("measure FROM TO", "The shortest distance between two units or leaders"),
    Verb::new("odds UNIT [TARGET]", "The chances of a unit's charges and shots"),
    Verb::new("advice", "The best split or re-roll, or the odds of the choice at hand"),
];

pub(crate) fn consult(battle: &Battle, words: &mut Words<'_>) -> Result<String, Refusal> {
    let answer = words.whole(|words| answer(battle, words))?;
    words.for_each(drop);
    Ok(answer)
}

fn answer(battle: &Battle, words: &mut Words<'_>) -> Result<String, Refusal> {
    let board = &battle.board;
    let lines = match words.verb(QUESTIONS)? {
        "units" => units(board),
        "aim" => aims(board),
        "ground" if board.setup().ground.is_empty() => vec!["The table is open ground.".into()],
        "ground" => {
            let ground = board.setup().ground.iter();
            ground
                .map(|it| {
                    format!("{}: {}, about {}. {}", it.id, it.name, it.outline.middle(), it.kind.effect(board.rules()))
                })
                .collect()
        }
        "measure" => {
            let mut end = |what| board.on_the_table(board.read_piece(words, what)?);
            let (from, to) = measure(board, end("what to measure from")?, end("what to measure to")?);
            vec![format!("{}, from {from} to {to}.", from.distance(to).measured())]
        }
        "odds" => {
            let actor = board.read_unit(words, "the unit")?;
            let target = (!words.is_empty()).then(|| board.read_unit(words, "the target")).transpose()?;
            odds(battle, actor, target)
        }
        _ => advice(battle),
    };
    Ok(lines.join("\n"))
}

fn units(board: &Board) -> Vec<String> {
    let mut lines = Vec::new();
    for side in SIDES {
        lines.push(sentence(&board.setup().side(side).name));
        for unit in board.units_of(side) {
            lines.push(describe(board, unit));
            lines.extend(Dangers::of(board, unit.id).warnings().map(|text| format!("    {text}")));
        }
        lines.extend(board.leaders_of(side).map(|leader| {
            let post = match leader.post {
                Post::Alone(point) => format!("alone at {point}"),
                Post::With(unit) => format!("with {}", board.id(unit)),
            };
            format!("  {}: {:?}, {post}", board.setup().leader(leader.id).id, leader.rank)
        }));
        let to_come = board.reserves_to_come().filter(|reserve| reserve.side == side);
        lines.extend(to_come.map(|reserve| format!("  {}", super::reserve(board, reserve))));
    }
    lines
}

fn describe(board: &Board, unit: &Unit) -> String {
    let (profile, formation) = (unit.profile, unit.formation);
    let foes = format!("fighting {}", listed(unit.foes.map(|foe| board.id(foe))));
    let missile =
        profile.missile.map(|it| format!("{it:?}s {}", board.rules().range(it)).to_lowercase()).unwrap_or_default();
    let notes = [
        (profile.missile.is_some(), missile.as_str()),
        (profile.shields, "shields"),
        (profile.pikes, "pikes"),
        (profile.feigns, "feigns flight"),
        (unit.spare > 0, "1 spare wound"),
        (unit.shieldwall, if profile.pikes { "braced" } else { "in shieldwall" }),
        (unit.supporting, "supporting"),
        (unit.is_fleeing(), "fleeing"),
        (unit.is_engaged(), foes.as_str()),
    ];
    let notes: String = notes.into_iter().filter(|(holds, _)| *holds).flat_map(|(_, note)| ["; ", note]).collect();
    let arm = if profile.arm == Arm::Foot { "foot" } else { "cavalry" };
    let dice = format!(
        "attack {}, armour {}, morale {}, discipline {}",
        profile.attack, profile.armour, profile.morale, profile.discipline
    );
    let (bases, Unit { place, .. }) = (counted(formation.bases, "base"), unit);
    format!(
        "  {}: {bases} of {:?} {arm}, {} wide, at {} facing {}; {dice}{notes}",
        board.id(unit.id),
        profile.grade,
        formation.width,
        place.at,
        place.facing
    )
}

fn aims(board: &Board) -> Vec<String> {
    let told = |side| {
        let progress = board
            .progress(side)
            .map(|(has, needs)| format!(" So far: {has} {}, needing {needs}.", board.setup().aim.counts()));
        let losses = format!("Bases lost: {}; the army breaks at {}.", board.bases_lost(side), board.breaks_at(side));
        format!(
            "{}: {}{} {losses}",
            sentence(&board.setup().side(side).name),
            board.setup().aim_of(side),
            progress.unwrap_or_default()
        )
    };
    SIDES.map(told).into()
}

/// With a target, every way of attacking it, even one that is refused. Without, only what can be done.
fn odds(battle: &Battle, unit: UnitId, target: Option<UnitId>) -> Vec<String> {
    let board = &battle.board;
    let is_wanted = |choice: &ActionChoice| match target {
        Some(target) => choice.target.as_deref() == Some(board.id(target)),
        None => choice.target.is_some() && choice.refusal.is_none(),
    };
    let lines: Vec<_> =
        actions(battle, unit, None).into_iter().filter(is_wanted).map(|choice| forecast(&choice)).collect();
    if lines.is_empty() {
        vec![sentence(format!("{} have no such target to charge or shoot at.", board.the(unit)))]
    } else {
        lines
    }
}

fn forecast(choice: &ActionChoice) -> String {
    if let Some(refusal) = &choice.refusal {
        return format!("{}: no, {refusal}.", choice.order);
    }
    let mut parts: Vec<_> =
        choice.distance.map(|distance| format!("{} away", distance.measured())).into_iter().collect();
    parts.extend(choice.chance.map(|chance| format!("{} to succeed", percent(chance))));
    parts.extend(choice.strike.as_ref().map(|it| {
        let none = it.wounds.first().copied().unwrap_or_default();
        format!(
            "{}, {:.2} wounds on average, {} to wound at all",
            log_combat::dice(it.strike),
            it.mean,
            percent(1.0 - none)
        )
    }));
    parts.extend(choice.fight.as_ref().map(|it| {
        let [wins, draws, loses, theirs, ours] =
            [it.wins, it.draws, it.loses, it.target_breaks, it.unit_breaks].map(percent);
        let ([own, enemy], dealt, taken) = (it.strengths, it.dealt, it.taken);
        let ends =
            [("they are", it.target_destroyed), ("you are", it.unit_destroyed)].into_iter().filter(|it| it.1 > 0.0);
        let ends: String = ends.map(|(who, chance)| format!("; {who} wiped out {}", percent(chance))).collect();
        format!(
            "then strength {own} against {enemy}, {dealt:.2} wounds dealt and {taken:.2} taken on average; \
             win {wins}, draw {draws}, lose {loses}; they break {theirs}, you break {ours}{ends}"
        )
    }));
    let warnings = choice.shock.iter().map(|test| &test.text).chain(choice.dangers.warnings());
    let warnings: String = warnings.flat_map(|text| ["\n  ", text]).collect();
    format!("{}: {}.{warnings}", choice.order, parts.join("; "))
}

fn advice(battle: &Battle) -> Vec<String> {
    let board = &battle.board;
    match battle.question().map(|(_, question)| question) {
        Some(Question::Split { .. }) => {
            let best = |is_best| if is_best { " (best)" } else { "" };
            splits(board)
                .iter()
                .map(|it| format!("{}: {:.2} wounds dealt, {:.2} taken{}", it.order, it.dealt, it.taken, best(it.best)))
                .collect()
        }
        Some(Question::Reroll { dice, .. }) => {
            vec![format!("Best: {}", write(board, &Order::Reroll { scores: board.best_reroll(dice) }))]
        }
        Some(Question::Act { unit, .. }) => odds(battle, unit, None),
        Some(Question::Inspire { unit, test, .. }) => {
            let needs = if test == DisciplineTest::Activation { SIMPLE_ON } else { board.needs(unit, test) };
            vec![format!("A second roll is {needs} or more {} of the time.", percent(board.chance_to_obey(unit, test)))]
        }
        Some(Question::Chase { unit, target }) => {
            let distance = board.chase_distance(unit, target);
            let catches = percent(board.chance_to_catch(unit, target));
            let holds = percent(board.chance_to_obey(unit, DisciplineTest::Restraint));
            vec![
                format!("chase: {} away, {catches} to reach them.", distance.measured()),
                format!("hold: {holds} to stay."),
            ]
        }
        _ => vec!["There is advice when a unit has rolled, and for a split, a re-roll or a chase.".into()],
    }
}
