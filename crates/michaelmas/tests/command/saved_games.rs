use serde_json::{Value, json};

use crate::{AT_THE_TABLE, Folder, WORKED_TURN, assert_says};

/// A folder with a finished battle in `game.json`.
fn finished() -> Folder {
    let folder = Folder::new();
    folder.run("play example-turn --seats random,captain --seed 3 --save game.json").ok();
    folder
}

/// What `verify` says of the game once its steps have been changed.
fn verdict_on(change: impl FnOnce(&mut Vec<Value>)) -> String {
    let folder = finished();
    let mut game: Value = serde_json::from_str(&folder.read("game.json")).unwrap();
    change(game["steps"].as_array_mut().unwrap());
    folder.write("game.json", game.to_string());
    folder.run("verify game.json").refused()
}

fn first(steps: &[Value], cause: &str) -> usize {
    steps.iter().position(|step| step["cause"].get(cause).is_some()).unwrap()
}

#[test]
fn a_game_saved_in_the_middle_of_a_fight_goes_on_to_the_same_end() {
    let (folder, lines) = (Folder::new(), WORKED_TURN.lines().collect::<Vec<_>>());
    folder.pipe(&format!("{AT_THE_TABLE} --save whole.json"), WORKED_TURN).ok();
    folder.pipe(&format!("{AT_THE_TABLE} --save parts.json"), lines[..14].join("\n")).ok();
    folder.pipe("play --resume parts.json", lines[14..].join("\n")).ok();
    let [whole, parts] = ["whole", "parts"].map(|name| folder.run(&format!("replay {name}.json --json")).json());
    assert_eq!((&whole["events"], &whole["view"]), (&parts["events"], &parts["view"]));
    assert_says(folder.run("verify parts.json").ok(), "Players typed 14 throws");
}

#[test]
fn verify_accepts_a_true_game_even_when_a_formatter_has_been_over_it() {
    let folder = finished();
    let game: Value = serde_json::from_str(&folder.read("game.json")).unwrap();
    folder.write("game.json", format!("\u{feff}{game:#}").replace('\n', "\r\n"));
    let commitment = game["head"]["commitment"].as_str().unwrap();
    assert_says(folder.run(&format!("verify game.json --commitment {commitment}")).ok(), "The game holds");
    assert_says(folder.run("verify game.json --commitment 00ff").refused(), "not the one given");
}

#[test]
fn verify_catches_a_changed_die() {
    let verdict = verdict_on(|steps| {
        let place = first(steps, "throw");
        let score = &mut steps[place]["cause"]["throw"]["scores"][0];
        *score = json!(if *score == 2 { 3 } else { 2 });
    });
    assert_says(verdict, "where the seed's");
}

#[test]
fn verify_catches_a_changed_order() {
    let verdict = verdict_on(|steps| {
        let place = first(steps, "order");
        steps[place]["cause"]["order"]["line"] = json!("resign");
    });
    assert_says(verdict, "step 1 does not hold");
}

#[test]
fn verify_catches_a_dropped_step() {
    assert_says(verdict_on(|steps| drop(steps.remove(first(steps, "throw")))), "does not hold");
    assert_says(verdict_on(|steps| drop(steps.pop())), "one is missing");
}

#[test]
fn a_damaged_or_newer_file_is_named_as_such_and_left_untouched() {
    let folder = finished();
    let whole = folder.read("game.json");
    for (contents, cause) in [
        (whole[..whole.len() / 2].to_owned(), "cut short"),
        (whole.replacen("\"format\":1", "\"format\":99", 1), "newer Michaelmas, in format 99"),
        (whole.replacen("Norman", "Breton", 1), "checksum"),
        (String::new(), "the file is empty"),
        ("army,unit,bases".to_owned(), "not a saved game"),
        ("{\"a\": 1}".to_owned(), "no format version"),
    ] {
        folder.write("bad.json", &contents);
        for command in ["play --resume", "replay", "verify", "ledger", "report"] {
            assert_says(folder.run(&format!("{command} bad.json")).refused(), cause);
        }
        assert_eq!(folder.read("bad.json"), contents);
    }
}

#[test]
fn a_saved_game_given_as_a_scenario_is_pointed_to_the_right_command() {
    let folder = finished();
    for command in ["play", "check"] {
        assert_says(folder.run(&format!("{command} game.json")).refused(), "play --resume");
    }
}

#[test]
fn a_new_game_sets_aside_the_file_that_was_there() {
    let folder = finished();
    let old = folder.read("game.json");
    assert_says(folder.run("play mirror --save game.json").err, "it is now game.json.old");
    assert_eq!(folder.read("game.json.old"), old);
    assert_says(folder.run("play mirror --save nowhere/game.json").refused(), "cannot write nowhere/game.json");
}

#[test]
fn a_report_has_a_map_for_each_turn_and_keeps_names_as_text() {
    let folder = Folder::new();
    folder.write(
        "own.toml",
        folder.run("export example-turn").ok().replace("name = \"knights\"", "name = \"<script>Knights\""),
    );
    folder.run("play own.toml --seats captain,captain --seed 1 --save game.json").ok();
    let log = folder.run("replay game.json --json").json();
    let turns = log["events"].as_array().unwrap().iter().filter(|event| event["type"] == "turn-began").count();
    let report = folder.run("report game.json").ok();
    assert_eq!(report.matches("<svg class=\"table\"").count(), turns + 1);
    assert_says(&report, "&lt;script&gt;Knights");
    assert!(!report.contains("<script") && !report.contains("http:") && !report.contains("https:"));
}
