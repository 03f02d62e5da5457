//! What a seat is told.

use michaelmas_host::Giver;

use crate::{play_on, start};

#[test]
fn a_player_has_no_legal_orders_in_a_battle_that_he_left_to_the_captain() {
    let (mut table, mut delegated) = (start("pay-day", &["human", "human"], 1), 0);
    while let Some(side) = table.awaiting().side() {
        let legal = table.reply(Some(side), usize::MAX).legal;
        assert_eq!(legal.is_empty(), table.bots_turn().is_some());
        delegated += usize::from(legal.is_empty());
        if legal.iter().any(|order| order == "method captain") {
            table.give(Giver::Person(side), "method captain").unwrap();
        } else {
            play_on(&mut *table, 1);
        }
    }
    assert!(delegated > 0);
}
