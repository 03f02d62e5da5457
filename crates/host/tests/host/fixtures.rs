//! Saved games of every released format, and of the full game as each release wrote it. They are never changed or
//! remade: users hold files like them.

use std::path::Path;

use michaelmas_game::saved::FORMAT;

use crate::play_on;

#[test]
fn a_saved_game_of_each_format_opens_whole_verifies_and_plays_on() {
    let formats = (1..=FORMAT).map(|format| (format!("format-{format}"), format));
    for (folder, format) in formats.chain([("full-0.2.0".into(), 1)]) {
        for game in ["battle", "invasion", "campaign"] {
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/saved/{folder}/{game}.json"));
            let saved = michaelmas_host::read_saved(&std::fs::read(&path).unwrap()).unwrap();
            let stored = |step: &michaelmas_game::saved::Part| {
                serde_json::from_str::<serde_json::Value>(step.get()).unwrap()["events"].as_array().unwrap().len()
            };
            let mut table = michaelmas_host::open(&saved).unwrap();
            assert_eq!((saved.format, table.log_length()), (format, saved.steps.iter().map(stored).sum()));
            assert!(table.outcome().is_none(), "{game} was saved in the middle");
            assert_eq!(michaelmas_host::verify(&saved).map(|verified| verified.over), Ok(false));

            play_on(&mut *table, usize::MAX);
            assert_eq!(michaelmas_host::verify(&table.save()).map(|verified| verified.over), Ok(true));
            assert!(table.outcome().is_some());
            let last_year = table.chronicle().and_then(|mut years| years.pop());
            assert_eq!(last_year.is_some_and(|year| year.text().ends_with("the chronicle ends.")), game == "campaign");
            assert_eq!(michaelmas_host::open(&table.save()).unwrap().outcome(), table.outcome());
        }
    }
}
