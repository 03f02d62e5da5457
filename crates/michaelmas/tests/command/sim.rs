use serde_json::Value;

use crate::{Folder, assert_says};

fn totals(line: &str) -> Value {
    let mut report = Folder::new().run(&format!("sim {line} --json")).json();
    report["seconds"].take();
    report
}

#[test]
fn the_totals_are_the_same_on_one_thread_and_on_two() {
    for batch in ["mirror --games 12", "pay-day --games 6"] {
        let on = |threads| totals(&format!("{batch} --seats random,random --threads {threads}"));
        assert_eq!(on(1), on(2));
    }
}

#[test]
fn ranges_run_apart_add_up_to_one_run() {
    let run =
        |games, seed| totals(&format!("example-turn --seats random,captain --swap --games {games} --seed {seed}"));
    let (whole, first, rest) = (run(20, 100), run(7, 100), run(13, 107));
    for field in ["/wins/normans", "/wins/saxons", "/draws", "/decisions", "/seats/1/wins", "/figures/length/total"] {
        let [whole, first, rest] =
            [&whole, &first, &rest].map(|report| report.pointer(field).unwrap().as_u64().unwrap());
        assert_eq!(whole, first + rest, "{field}");
    }
}

#[test]
fn a_batch_plays_the_game_that_play_does_with_that_seed() {
    let folder = Folder::new();
    let batch = "pay-day --seats random,captain --games 2 --seed 41";
    let mut checked = totals(&format!("{batch} --checked=20"));
    let never_played = checked.as_object_mut().unwrap().shift_remove("never_played").unwrap().to_string();
    assert!(never_played.contains("\"crown\"") && !never_played.contains("\"raise\""));
    assert_eq!(totals(batch), checked);
    folder.run(&format!("sim {batch} --save-dir games")).ok();
    folder.run("play pay-day --seats random,captain --seed 42 --save played.json").ok();
    assert!(folder.read("games/game-42.json") == folder.read("played.json"));
}

#[test]
fn a_sweep_writes_a_row_for_each_game_and_a_page_of_charts() {
    let folder = Folder::new();
    let out = folder.run("sim example-turn --games 5 --sweep knights.bases=1..3 --csv games.csv --html page.html").ok();
    assert_says(out, "knights.bases");
    let csv = folder.read("games.csv");
    assert!(csv.starts_with("knights.bases,seed,seat/normans,seat/saxons,winner,by,decisions,"), "{csv}");
    assert_eq!(csv.lines().count(), 16);
    assert_says(folder.read("page.html"), "<summary>knights.bases = 3</summary>");
    assert_says(folder.run("sim example-turn --sweep knights.bases=8,99").refused(), "knights.bases = 99");
}

#[test]
fn results_are_not_written_over_a_scenario() {
    let folder = Folder::new();
    folder.run("export mirror --output own.toml").ok();
    assert_says(folder.run("sim own.toml --games 1 --csv own.toml").refused(), "name another file");
    folder.run("check own.toml").ok();
}

#[test]
fn results_are_not_written_over_each_other_or_a_roster() {
    let folder = Folder::new();
    assert_says(folder.run("sim mirror --games 1 --csv x --html ./x").refused(), "named twice");
    assert!(!folder.path("x").exists());
    let roster = "army,unit,bases\nnormans,Norman Knights,3\nnormans,General,1\n";
    folder.write("own.csv", roster);
    assert_says(folder.run("sim pitched-battle --rosters own.csv,- --csv own.csv").refused(), "named twice");
    assert_eq!(folder.read("own.csv"), roster);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_games_played_so_far() {
    use std::process::{Command, Stdio};

    let folder = Folder::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_michaelmas"));
    command.args("sim example-turn --games 1000000 --json --save-dir".split(' ')).arg(folder.path("games"));
    let mut batch = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while !folder.path("games/game-0.json").exists() {
        assert!(batch.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", batch.id())]).status().unwrap();
    let report: Value = serde_json::from_slice(&batch.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(report["interrupted"], true);
    assert_eq!(report["games"], std::fs::read_dir(folder.path("games")).unwrap().count());
}
