//! B22: the best answers in a combat that is under way, on a board or off one.

use michaelmas_dice::Scores;

use super::{SplitOdds, best_armour_reroll, best_attack_reroll, best_split, split_means};
use crate::combat::Forces;
use crate::combat::strength::Split;
use crate::combat::strike::Strike;
use crate::state::combat::Combat;
use crate::state::event::StrikeDice;
use crate::state::ids::enemy_of;
use crate::state::order::Order;
use crate::state::pending::Question;

/// The best answer to a question that has one.
pub(crate) fn best_answer(forces: &impl Forces, question: Question) -> Option<Order> {
    match question {
        Question::Split { .. } => Some(Order::Split(best_split_now(forces))),
        Question::Reroll { dice, .. } => Some(Order::Reroll { scores: best_reroll_now(forces, dice) }),
        _ => None,
    }
}

/// The best split for the stronger side of the fight that has just begun.
pub(crate) fn best_split_now(forces: &impl Forces) -> Split {
    with_strikes(forces, best_split).unwrap_or_default()
}

/// Every split that the stronger side could make, with what it gives.
pub(crate) fn splits_now(forces: &impl Forces) -> Vec<SplitOdds> {
    with_strikes(forces, splits).unwrap_or_default()
}

/// Every split of `rerolls` with what it gives, or none if there is nothing to split.
pub(super) fn splits(rerolls: u8, ours: &[Strike], theirs: &[Strike]) -> Vec<SplitOdds> {
    let odds = |split| {
        let (dealt, taken) = split_means(split, ours, theirs);
        SplitOdds { split, dealt, taken }
    };
    Split::all(rerolls).filter(|_| rerolls > 0).map(odds).collect()
}

/// Gives `reckon` the stronger side's re-rolls, its strikes and the enemy's.
fn with_strikes<T>(forces: &impl Forces, reckon: fn(u8, &[Strike], &[Strike]) -> T) -> Option<T> {
    let combat = forces.combat()?;
    let (side, rerolls) = combat.rerolls()?;
    Some(reckon(rerolls, &combat.strikes_to_come(forces, side), &combat.strikes_to_come(forces, enemy_of(side))))
}

/// The best scores of the current strike to throw again, lowest first. It may be none.
pub(crate) fn best_reroll_now(forces: &impl Forces, dice: StrikeDice) -> Scores {
    let best = |combat: &Combat| {
        let ((_, pools), thrown) = (combat.pools?, combat.current()?);
        let (strike, later) = (thrown.aimed.strike, combat.strikes_to_come(forces, forces.side_of(thrown.aimed.unit)));
        Some(match dice {
            StrikeDice::Attack => best_attack_reroll(strike, &thrown.attack, pools.attack, &later),
            StrikeDice::Armour => best_armour_reroll(strike, &thrown.attack, &thrown.armour, pools.armour, &later),
        })
    };
    let mut scores = forces.combat().and_then(best).unwrap_or_default();
    scores.sort_unstable();
    scores
}
