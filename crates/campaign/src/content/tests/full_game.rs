//! What the option `full` makes of a scenario and of a rules file.

use michaelmas_game::content::Faults;

use super::*;
use crate::{Marks, Rules, Setup, TaskKind};

/// The built-in files, and a rules file of one's own.
struct WithRules(String);

impl Shelf for WithRules {
    fn fetch(&self, kind: Kind, name: &str, from: Option<&Source>) -> Result<Source, String> {
        if name == "own.toml" { Ok(Source::new(name, &self.0)) } else { BuiltIn.fetch(kind, name, from) }
    }

    fn ids(&self, kind: Kind) -> Vec<String> {
        BuiltIn.ids(kind)
    }
}

/// A scenario whose own `keys` start on line 4.
fn read(keys: &str, rules: &str, is_full: bool) -> Result<Setup, Faults> {
    let file = Source::new("mine.toml", &format!("game = 'campaign'\nname = 'Mine'\nbased-on = 'interregnum'\n{keys}"));
    let choices = Choices { options: Vec::from_iter(is_full.then(|| "full".into())), ..Choices::default() };
    CampaignScenario::read(&file, &WithRules(rules.into()), &choices).map(|it| Setup::clone(&it.setup(0)))
}

/// The built-in rules file without the full game's tables.
fn older_rules() -> String {
    source(Kind::Rules, "campaign").text.split("\n[full]").next().unwrap().to_owned()
}

const HOUSES: &str = "houses = [{ name = 'Staufers', treasury = 50000 }, { name = 'Wettins' }]\n";

#[test]
fn a_scenarios_full_table_counts_only_in_the_full_game() {
    let keys = format!(
        "{HOUSES}tasks = [{{ kind = 'army', needs = 5000 }}, {{ kind = 'wealth', needs = 300000 }}]
        [full]
        tasks = [{{ kind = 'army', needs = 5000 }}, {{ kind = 'wealth', needs = 200000 }}]
        houses = [{{ name = 'staufers', treasury = 70000 }}, {{ name = 'Wettins', fiefs = [{{ fortress = 'erfurt' }}] }}]"
    );
    let [basic, full] = [false, true].map(|is_full| read(&keys, "", is_full).unwrap());
    let wealth = |setup: &Setup| setup.tasks.iter().find(|task| task.kind == TaskKind::Wealth).unwrap().needs;
    assert_eq!([&basic, &full].map(|it| (wealth(it), it.houses[0].treasury.0)), [(300_000, 50_000), (200_000, 70_000)]);
    assert!(basic.houses[1].fiefs.len() > 1 && full.houses[0].fiefs.len() > 1);
    assert_eq!(Vec::from_iter(full.houses[1].fiefs.iter().map(|&fief| &full.map[fief].id)), ["erfurt"]);
}

#[test]
fn a_scenarios_own_key_comes_before_the_full_table_of_its_base() {
    let keys = format!("{HOUSES}tasks = [{{ kind = 'army', needs = 5000 }}, {{ kind = 'wealth', needs = 300000 }}]");
    assert_eq!(read(&keys, "", true).unwrap().tasks, read(&keys, "", false).unwrap().tasks);
}

#[test]
fn a_fault_in_the_full_table_is_given_with_its_line() {
    for (table, fault) in [
        ("years = 2", "years"),
        ("houses = [{ name = 'Welfs', treasury = 1 }]", "\"Welfs\" is not among the \"houses\" of this file"),
        ("houses = [{ name = 'Wettins', fiefs = [{ fortress = 'erfrut' }] }]", "erfurt"),
        ("tasks = [{ kind = 'army', needs = 5000 }, { kind = 'army', needs = 5000 }]", "given twice"),
    ] {
        let faults = read(&format!("{HOUSES}[full]\n{table}"), "", true).unwrap_err().to_string();
        assert!(faults.contains("mine.toml:6") && faults.contains(fault), "{faults}");
    }
}

#[test]
fn a_rules_file_without_the_full_games_tables_gives_the_basic_game_that_it_gave_and_borrows_them_for_the_full() {
    let older = older_rules().replacen("heartening = 5000", "heartening = 4000", 1);
    for is_full in [false, true] {
        let mut expected = read("", "", is_full).unwrap().rules;
        expected.war.heartening = Marks(4000);
        assert_eq!(read("rules = 'own.toml'", &older, is_full).unwrap().rules, expected);
        assert_eq!((expected.defence.is_some(), expected.full), (is_full, None));
    }
    let stored = serde_json::json!(read("", "", false).unwrap().rules);
    let keys = |value: &serde_json::Value| Vec::from_iter(value.as_object().unwrap().keys().cloned());
    let written = serde_json::json!(Rules::read(&Source::new("own.toml", &older)).unwrap());
    assert_eq!(keys(&stored), keys(&written));
}

#[test]
fn a_table_of_ones_own_takes_the_place_of_the_built_in_one_and_has_its_ranges() {
    let works = |most| format!("{}\n[works]\nprice-a-wall = 1\ngarrison = 7\nmost = {most}", older_rules());
    let rules = read("rules = 'own.toml'", &works(1), true).unwrap().rules;
    assert_eq!(rules.works.unwrap().garrison, 7);
    let fault = read("rules = 'own.toml'", &works(13), false).unwrap_err().to_string();
    assert!(fault.contains("\"most\" in [works] has 13, but must be from 0 to 12"), "{fault}");
}

#[test]
fn cards_characters_and_strengths_count_only_in_the_full_game() {
    let (basic, full) = (read("", "", false).unwrap(), read("", "", true).unwrap());
    assert!(
        basic.intrigues.is_empty() && basic.houses.iter().all(|it| it.characters.is_empty() && it.strength.is_none())
    );
    assert!(
        full.intrigues.len() >= 30 && full.houses.iter().all(|it| it.characters.len() == 5 && it.strength.is_some())
    );
    let renamed = "houses = [{ name = 'Staufers', princes = ['Odo', 'Conradin'] }, { name = 'Wettins' }]";
    let characters = &read(renamed, "", true).unwrap().houses[0].characters;
    assert_eq!(characters.iter().map(|it| it.command).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn a_card_or_a_character_that_makes_no_sense_gets_its_file_its_line_and_the_near_name() {
    let house =
        |character| format!("houses = [{{ name = 'Wettins' }},\n{{ name = 'Staufers', characters = [{character}] }}]");
    let card = |keys| format!("cards = [\n{{ name = 'Gold', {keys} }}]");
    let cases = [
        (card("effect = 'sliver', amount = 5"), "did you mean \"silver\""),
        (card("effect = 'silver'"), "must say its \"amount\""),
        (card("effect = 'spy', amount = 1"), "takes no \"amount\""),
        (card("effect = 'poison', amount = 7"), "from 1 to 6"),
        (card("effect = 'knights', amount = 7, when = 'autumn'"), "only in April"),
        (house("{ prince = 'Conradin', trait = 'valient' }"), "did you mean \"valiant\""),
        (house("{ prince = 'Conradn' }"), "did you mean \"conradin\""),
        (house("{ prince = 'Conradin', command = 4 }"), "from 1 to 3"),
    ];
    for (keys, cause) in cases {
        let said = read(&keys, "", true).unwrap_err().to_string();
        assert!(said.contains("mine.toml:5") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_scenario_is_described_with_its_characters_and_cards() {
    let scenario = CampaignScenario::read(&source(Kind::Scenario, "interregnum"), &BuiltIn, &Choices::default());
    let said = scenario.unwrap().describe();
    assert!(["iron", "command 3, dreaded", "You receive 14,000 marks"].iter().all(|it| said.contains(it)), "{said}");
}
