use crate::{AT_THE_TABLE, Folder};

#[test]
fn a_finished_game_is_reviewed_and_an_unfinished_one_is_refused() {
    let folder = Folder::new();
    folder.pipe(&format!("{AT_THE_TABLE} --save game.json"), "activate knights\nroll 6\nturn knights 90\n").ok();
    let refused = folder.run("review game.json");
    assert!(refused.code == 1 && refused.err.contains("once it is over"), "{}", refused.err);

    assert!(folder.pipe("play --resume game.json", "resign\n").ok().contains("michaelmas review"));
    let out = folder.run("review game.json").ok();
    assert!(out.contains("Round 1, Normans") && out.contains("Given:  Turn the") && out.contains("Better: "), "{out}");
    assert!(folder.run("review game.json --side saxons").ok().contains("No order was found to cost much."));
}

#[test]
fn a_program_can_ask_any_bot_for_a_hint_and_the_marshal_says_why() {
    let out = Folder::new().pipe("play example-turn --json --seed 1", "hint\nhint squire\nhint squirrel\n").ok();
    let replies: Vec<serde_json::Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(replies[1]["answer"].is_string() && replies[1]["why"].is_string());
    assert!(replies[2]["answer"].is_string() && replies[2].get("why").is_none());
    assert!(replies[3]["error"]["message"].as_str().unwrap().contains("squire"));
}
