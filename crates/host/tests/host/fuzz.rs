//! Seeded damage to every kind of file that people write. Set `FUZZ_ROUNDS` for a longer run.

use michaelmas_content::BuiltIn;
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::content::{Choices, Kind, Shelf, Source};
use michaelmas_host::Scenario;
use michaelmas_host::check::check;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::play_on;

const NUMBERS: [&str; 10] = ["0", "1", "-1", "7", "99", "255", "65535", "2147483647", "4294967295", "0.001"];

pub(crate) fn rounds() -> u64 {
    std::env::var("FUZZ_ROUNDS").map_or(8, |rounds| rounds.parse().unwrap())
}

/// The text with one number changed, or one line dropped or doubled, and a note of which.
pub(crate) fn damaged(text: &str, round: u64) -> (String, String) {
    let mut rng = BotRng::seed_from_u64(round);
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let with_numbers: Vec<_> =
        (0..lines.len()).filter(|&line| lines[line].contains(|c: char| c.is_ascii_digit())).collect();
    let mut place = rng.random_range(0..lines.len());
    match (rng.random_range(0..5), with_numbers.choose(&mut rng)) {
        (0, _) | (_, None) => lines[place].clear(),
        (1, _) => lines.insert(place, lines[place].clone()),
        (_, Some(&line)) => {
            place = line;
            let digits: Vec<_> = lines[line].match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
            let at = *digits.choose(&mut rng).unwrap();
            let start = lines[line][..at].trim_end_matches(|c: char| c.is_ascii_digit()).len();
            let end = lines[line].len() - lines[line][at..].trim_start_matches(|c: char| c.is_ascii_digit()).len();
            lines[line].replace_range(start..end, NUMBERS.choose(&mut rng).unwrap());
        }
    }
    (lines.join("\n"), format!("round {round}, line {}: {:.120}", place + 1, lines[place]))
}

#[test]
fn a_damaged_file_is_refused_with_a_cause_or_else_can_be_played() {
    let roster = Source::new("roster.csv", "army,unit,bases\nnormans,Norman Knights,3\nnormans,Noble,1\n");
    let built_in = Kind::ALL.into_iter().flat_map(|kind| BuiltIn.ids(kind).into_iter().map(move |id| (kind, id)));
    for file in built_in.map(|(kind, id)| BuiltIn.fetch(kind, &id, None).unwrap()).chain([roster]) {
        for (text, note) in (0..rounds()).map(|round| damaged(&file.text, round)) {
            let source = Source::new(&file.name, &text);
            let fault = check(&source, &BuiltIn).err().map(|error| error.to_string()).unwrap_or_default();
            assert!(!fault.contains("a fault in Michaelmas"), "{note}: {fault}");
            if let Ok(scenario) = Scenario::read(&source, &BuiltIn, &Choices::default()) {
                println!("{}, {note}", file.name);
                play_on(&mut *scenario.start(&[], Seed::from_number(0), false).unwrap(), 25);
            }
        }
    }
}
