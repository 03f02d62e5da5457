//! Saved games that a person or another program has been at. Set `FUZZ_ROUNDS` for a longer run.

use michaelmas_battle::Battle;
use michaelmas_battle::invasion::Invasion;
use michaelmas_campaign::Campaign;
use michaelmas_game::testing::edits_that_panic;
use michaelmas_game::{Game, Side};
use michaelmas_host::{AnyGame, open, read_saved, read_saved_as_found};
use serde_json::Value;

use crate::fuzz::{damaged, rounds};
use crate::{full, play_on, start, start_with};

/// As jq and JavaScript write JSON: every number a float, and whole ones without a point.
fn as_javascript_writes(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(as_javascript_writes),
        Value::Object(fields) => fields.values_mut().for_each(as_javascript_writes),
        Value::Number(number) => {
            let float = number.as_f64().unwrap();
            *value = serde_json::from_str(&float.to_string()).unwrap();
        }
        _ => {}
    }
}

#[test]
fn a_save_opens_with_its_keys_sorted_and_its_numbers_respelled() {
    let released: [&[u8]; 3] = [
        include_bytes!("../saved/format-1/battle.json"),
        include_bytes!("../saved/format-1/invasion.json"),
        include_bytes!("../saved/format-1/campaign.json"),
    ];
    for bytes in released {
        let mut json: Value = serde_json::from_slice(bytes).unwrap();
        as_javascript_writes(&mut json);
        json.sort_all_objects();
        let saved = read_saved(format!("{json:#}").as_bytes()).unwrap();
        assert_eq!(open(&saved).unwrap().save().to_bytes(), bytes);
    }
}

#[test]
fn the_checksum_notices_any_change() {
    let mut game = start("example-turn", &[], 1);
    play_on(&mut *game, 40);
    let whole = String::from_utf8(game.save().to_bytes()).unwrap();
    for (text, note) in (0..rounds() * 8).map(|round| damaged(&whole, round)) {
        let Ok((_, is_whole)) = read_saved_as_found(text.as_bytes()) else { continue };
        let meaning = |text: &str| serde_json::from_str(text).map(|mut json| (as_javascript_writes(&mut json), json));
        assert_eq!(is_whole, meaning(&text).unwrap() == meaning(&whole).unwrap(), "{note}");
    }
}

#[test]
fn a_seats_copy_opens_at_every_stage_of_a_campaign() {
    let mut game = start("interregnum-3", &[], 1);
    let mut sealed_gifts = 0;
    while game.outcome().is_none() {
        let last = game.log(Some(Side(1)), game.log_length().saturating_sub(1)..usize::MAX).pop();
        let has_sealed = last.is_some_and(|entry| entry.event["type"] == "gifts-sealed");
        if has_sealed || game.step().is_multiple_of(400) {
            open(&game.save_for(Some(Side(0)))).unwrap();
        }
        sealed_gifts += usize::from(has_sealed);
        play_on(&mut *game, 1);
    }
    assert!(sealed_gifts > 0);
}

#[track_caller]
fn no_edit_panics<G: Game>(mut game: Box<dyn AnyGame>, stages: &[usize]) {
    let scenario = game.head().scenario.clone();
    for (stage, &orders) in (0..).zip(stages) {
        play_on(&mut *game, orders);
        let seeds = stage * rounds() * 12..(stage + 1) * rounds() * 12;
        assert_eq!(edits_that_panic::<G>(&game.save(), seeds), Vec::<String>::new(), "{scenario}, stage {stage}");
    }
}

#[test]
fn an_edited_battle_is_refused_or_does_no_harm() {
    no_edit_panics::<Battle>(start("example-turn", &[], 1), &[3, 4, 5, 20]);
    no_edit_panics::<Battle>(start("burn-the-settlement", &[], 1), &[1, 80]);
}

#[test]
fn an_edited_invasion_is_refused_or_does_no_harm() {
    no_edit_panics::<Invasion>(start("invasion", &[], 1), &[10, 200]);
}

#[test]
fn an_edited_campaign_is_refused_or_does_no_harm() {
    no_edit_panics::<Campaign>(start("pay-day", &[], 1), &[5, 12, 25, 60]);
    no_edit_panics::<Campaign>(start_with("pay-day", &full(), &[], 1), &[12, 40]);
}
