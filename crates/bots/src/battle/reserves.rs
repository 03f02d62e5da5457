//! B36: allowing for those who are still to come.

use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::ids::enemy_of;
use michaelmas_game::Side;

use super::duel;

/// How much stronger the enemy on the table must be before a side waits for its reserve.
const OUTMATCHED: f64 = 1.15;
/// The rounds that a reserve needs after it comes, to be worth waiting for.
const TIME_TO_TELL: u8 = 3;

/// The enemies that could strike in their next turn: those on the table, and those who come on as it begins.
pub(super) fn enemies_next_turn(board: &Board, side: Side) -> impl Iterator<Item = &Unit> {
    let enemy = enemy_of(side);
    let due = board.still_to_come(enemy).filter(move |(_, round)| *round <= board.next_round_of(enemy));
    board.enemies_of(side).chain(due.map(|(unit, _)| unit))
}

/// Whether a side should leave it to the enemy to close, because it is outmatched and help is on its way.
pub(super) fn should_wait(board: &Board, side: Side) -> bool {
    let is_in_time = |round: u8| round > board.round && round + TIME_TO_TELL <= board.setup().rounds;
    let worth = |side| -> f64 {
        board.units_of(side).map(|unit| f64::from(unit.formation.bases) * duel::base_worth(&unit.profile)).sum()
    };
    board.still_to_come(side).any(|(_, round)| is_in_time(round)) && worth(enemy_of(side)) > OUTMATCHED * worth(side)
}

#[cfg(test)]
mod tests {
    use michaelmas_battle::Battle;
    use michaelmas_battle::content::BattleScenario;
    use michaelmas_battle::state::order::{Action, Order};
    use michaelmas_content::BuiltIn;
    use michaelmas_game::content::{Choices, Scenario, Source};
    use michaelmas_game::testing::Script;

    use super::*;
    use crate::battle::Tactics;

    /// Thegns far from Norman spearmen, whose knights come on by the left edge in `round`.
    fn battle(first: &str, round: u8, spearmen: u8) -> Script<Battle> {
        let text = format!(
            "game='battle'\nname='A'\nfirst='{first}'\ntable={{width=48, depth=48}}\n\
             sides=[{{id='normans', army='normans'}}, {{id='saxons', army='anglo-saxons'}}]\n\
             reserves=[{{id='late', round={round}, edge='left', at=38}}]\n\
             units=[{{id='spears', side='normans', type='Norman Spearmen', bases={spearmen}, front=[24, 4]}},\
             {{id='knights', side='normans', type='Household Knights', bases=5, reserve='late'}},\
             {{id='thegns', side='saxons', type='Thegns', bases=4, front=[12, 40]}}]"
        );
        Script::new(BattleScenario::read(&Source::new("a", &text), &BuiltIn, &Choices::default()).unwrap().setup(0))
    }

    fn order_for(mut battle: Script<Battle>, unit: &str) -> Order {
        battle.play(&format!("activate {unit}; roll 4"));
        Tactics::CAPTAIN.answer(battle.game.table(), battle.game.question().unwrap().1)
    }

    #[test]
    fn an_outmatched_side_waits_for_a_reserve_that_will_come_in_time() {
        let marches = |round, spearmen| {
            let order = order_for(battle("normans", round, spearmen), "spears");
            matches!(order, Order::Act { action: Action::March { .. }, .. })
        };
        assert_eq!([marches(3, 2), marches(10, 2), marches(3, 5)], [false, true, true]);
    }

    #[test]
    fn a_unit_minds_an_enemy_who_is_about_to_come_on_beside_it() {
        let threats = |round| enemies_next_turn(battle("saxons", round, 4).game.table(), Side(1)).count();
        assert_eq!([threats(1), threats(2)], [2, 1]);
        assert_ne!(order_for(battle("saxons", 1, 4), "thegns"), order_for(battle("saxons", 2, 4), "thegns"));
    }

    #[test]
    fn a_reserve_that_is_due_soon_is_worth_more_than_one_that_comes_too_late() {
        let chance = |round| crate::chance::battle::of(battle("normans", round, 2).game.table(), Side(0));
        assert!(chance(2) > chance(10) && chance(2) > 0.5, "{} and {}", chance(2), chance(10));
    }
}
