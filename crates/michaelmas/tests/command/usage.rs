use crate::{Folder, assert_says};

#[test]
fn every_command_has_help_with_an_example() {
    let folder = Folder::new();
    let help = folder.run("--help").ok();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() > 10, "{help}");
    for command in commands.into_iter().filter(|command| *command != "help") {
        assert_says(folder.run(&format!("{command} --help")).ok(), "Example");
    }
}

#[test]
fn wrong_usage_exits_2_and_refused_input_exits_1() {
    let folder = Folder::new();
    for line in ["play", "sim mirror --games many", "sim mirror --threads 0", "lsit"] {
        assert_eq!(folder.run(line).code, 2, "{line}");
    }
    assert_says(folder.run("play hastigns").refused(), "did you mean \"hastings\"?");
    assert_says(folder.run("play mirror --seats human,captian").refused(), "did you mean \"captain\"?");
    assert_says(folder.run("play mirror --seats human").refused(), "give 2 seats");
    assert_says(folder.run("play pay-day --option winter-quaters").refused(), "winter-quarters");
    assert_says(folder.run("sim mirror --seats human,random").refused(), "no bot \"human\"");
}

#[test]
fn list_has_the_scenarios_and_armies_that_tools_expect() {
    let list = Folder::new().run("list --json").json();
    let find =
        |group: &str, id: &str| list[group].as_array().unwrap().iter().find(|it| it["id"] == id).cloned().unwrap();
    for (id, game, sides) in [
        ("example-turn", "battle", 2),
        ("mirror", "battle", 2),
        ("hastings", "battle", 2),
        ("invasion", "battle", 2),
        ("pay-day", "campaign", 2),
        ("interregnum", "campaign", 5),
    ] {
        let scenario = find("scenarios", id);
        assert_eq!((&scenario["game"], scenario["sides"].as_array().unwrap().len()), (&game.into(), sides), "{id}");
    }
    for id in ["normans", "anglo-saxons", "vikings", "franks", "bretons"] {
        assert!(find("armies", id)["name"].is_string());
    }
}

#[test]
fn completions_know_the_commands() {
    assert_says(Folder::new().run("completions bash").ok(), "--save-dir");
}
