use crate::{Folder, assert_says};

#[test]
fn every_built_in_file_can_be_copied_out_and_checked() {
    let folder = Folder::new();
    let list = folder.run("list --json").json();
    for (group, kind) in [("scenarios", "scenario"), ("armies", "army"), ("maps", "map"), ("rules", "rules")] {
        for id in list[group].as_array().unwrap().iter().map(|item| item["id"].as_str().unwrap()) {
            folder.run(&format!("export {id} --output my-{id}.toml")).ok();
            let checked = folder.run(&format!("check my-{id}.toml --json")).json();
            assert!(checked["kind"].as_str().unwrap().ends_with(kind), "{id} was read as {}", checked["kind"]);
        }
    }
    assert_says(folder.run("export mirror --output my-mirror.toml").refused(), "cannot write my-mirror.toml");
}

#[test]
fn a_roster_is_the_same_however_it_was_saved() {
    let folder = Folder::new();
    folder.write("clean.csv", "army,unit,bases\nnormans,Norman Knights,3\nnormans,Norman Archers,2\nnormans,Noble,1\n");
    let messy = "\u{feff}My host\r\n\r\nARMY; Unit ;Bases;Painted\r\nNormans;norman knights; 3;yes\r\n;;;\r\n\
                 normans;NORMAN ARCHERS;2;no\r\nnormans;Noble;1;\r\n";
    folder.write("messy.csv", messy.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let [clean, messy] = ["clean", "messy"].map(|name| folder.run(&format!("check {name}.csv --json")));
    assert_says(&messy.err, "Painted");
    assert_eq!(clean.json(), messy.json());
}

#[test]
fn a_fault_is_shown_with_its_file_its_line_and_the_near_name() {
    let folder = Folder::new();
    folder.write("host.csv", "army,unit,bases\nnormans,Noble,1\nnormans,Norman Knigts,3\n");
    let fault = folder.run("check host.csv").refused();
    for words in ["host.csv:3: ", "did you mean \"Norman Knights\"?", "normans,Norman Knigts,3"] {
        assert_says(&fault, words);
    }
    folder.write("broken.toml", "game = \"battle\"\nname = \n");
    assert_says(folder.run("check broken.toml").refused(), "broken.toml:2: bad TOML");
    folder.write("empty.toml", "");
    assert_says(folder.run("check empty.toml").refused(), "empty");
    assert_says(folder.run("check absent.toml").refused(), "absent.toml: cannot be read");
}

#[test]
fn each_kind_of_file_has_a_schema() {
    for kind in ["army", "roster", "battle", "invasion", "campaign", "map", "battle-rules", "campaign-rules"] {
        let schema = Folder::new().run(&format!("schema {kind}")).json();
        assert_eq!(schema["additionalProperties"], false, "{kind}");
    }
}

#[test]
fn whatever_takes_a_roster_says_what_it_left_out_and_what_it_assumed() {
    let folder = Folder::new();
    folder.write("host.csv", b"army,unit,bases,name,figures\nnormans,Norman Knights,3,P\xf8emysl,6\nnormans,Noble,1\n");
    for command in ["check", "play pitched-battle --json --rosters", "sim pitched-battle --games 1 --rosters"] {
        let ran = folder.run(&format!("{command} host.csv"));
        assert_says(&ran.err, "column 5 (\"figures\") was not read");
        assert_says(&ran.err, "read as Windows-1252");
        ran.ok();
    }
}

#[test]
fn the_encoding_that_was_assumed_is_named_for_a_file_that_another_names() {
    let folder = Folder::new();
    let list = folder.run("export normans").ok();
    folder.write("czechs.toml", [b"# P\xf8emysl\n", list.as_bytes()].concat());
    folder.write("host.csv", "army,unit,bases\nczechs.toml,Norman Knights,3\n");
    for command in ["check host.csv", "play pitched-battle --json --armies czechs.toml,normans"] {
        assert_says(folder.run(command).err, "czechs.toml: the file is not UTF-8");
    }
}

#[test]
fn a_file_of_orders_is_the_same_whatever_ends_its_lines() {
    let play = |end: &str| {
        let orders = crate::WORKED_TURN.trim_end().replace('\n', end);
        Folder::new().pipe(&format!("{} --seed 1 --json", crate::AT_THE_TABLE), orders).replies()
    };
    assert_eq!([play("\r"), play("\r\n")], [play("\n"), play("\n")]);
}

#[test]
fn a_file_that_was_pasted_with_its_fence_is_read_or_told_why_not() {
    let folder = Folder::new();
    folder.write("host.csv", "```csv\narmy,unit,bases\nnormans,Norman Knights,3\n```\n");
    assert_eq!(folder.run("check host.csv --json").json()["bases"], 3);
    folder.write("host.toml", "```toml\narmy = 'normans'\nunits = []\n```\n");
    assert_says(folder.run("check host.toml").refused(), "host.toml:1: bad TOML: remove the lines of ```");
}

#[test]
fn check_finds_a_fault_in_what_a_scenario_gives_for_the_full_game() {
    let folder = Folder::new();
    folder.write("mine.toml", format!("{}[full]\nhouses = [{{ name = 'Welfs' }}]", include_str!("../feud.toml")));
    assert_says(folder.run("check mine.toml").refused(), "mine.toml:7");
}
