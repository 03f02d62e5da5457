use michaelmas_game::Side;
use michaelmas_game::session::VerifyError;
use serde_json::Value;

use crate::{play_on, start};

fn tasks_in(table: &dyn michaelmas_host::AnyGame) -> Vec<Value> {
    let own = |side: Side| {
        serde_json::to_value(table.reply(Some(side), usize::MAX)).unwrap()["view"]["houses"][side.index()]["task"]
            .take()
    };
    Side::all(table.sides().len()).map(own).collect()
}

#[test]
fn a_seats_copy_has_no_seed_and_deals_the_others_tasks_anew() {
    let mut unchanged = 0;
    for seed in 0..6 {
        let mut table = start("interregnum", &["human"], seed);
        play_on(&mut *table, 30);
        let bytes = table.save_for(Some(Side(0))).to_bytes();
        assert!(!String::from_utf8_lossy(&bytes).contains(&table.head().seed.unwrap().to_string()));

        let copy = michaelmas_host::read_saved(&bytes).unwrap();
        assert_eq!(michaelmas_host::verify(&copy), Err(VerifyError::Partial));
        let mut opened = michaelmas_host::open(&copy).unwrap();
        assert_eq!(tasks_in(&*opened)[0], tasks_in(&*table)[0]);
        assert_eq!(opened.log(Some(Side(1)), 0..usize::MAX).len(), table.log(None, 0..usize::MAX).len());
        unchanged += usize::from(tasks_in(&*opened) == tasks_in(&*table));
        play_on(&mut *opened, 30);
    }
    assert!(unchanged < 3);
}

#[test]
fn a_players_randomness_changes_the_dice_and_the_game_still_verifies() {
    let logs = ["heads", "tails"].map(|randomness| {
        let mut table = start("example-turn", &["human", "human"], 1);
        assert!(table.stir(Side(1), randomness) && !table.stir(Side(1), "again"));
        play_on(&mut *table, 10);
        let mut table = michaelmas_host::open(&table.save()).unwrap();
        play_on(&mut *table, usize::MAX);
        assert!(michaelmas_host::verify(&table.save()).unwrap().over);
        table.log(None, 0..usize::MAX)
    });
    assert_ne!(logs[0], logs[1]);
}
