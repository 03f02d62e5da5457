//! Files with something wrong in them.

use super::*;
use crate::Map;
use michaelmas_game::content::Scenario;

const VALE: &str = r#"name = "The Vale"
fortresses = [
  { name = "Ash", area = "north", kind = "castle", at = [5, 5] },
  { name = "Elm", area = "east", kind = "town", at = [15, 15] },
]
crossings = [{ fortress = "ash", between = ["north", "south"], at = [5, 10] }]
drawing = { width = 20, height = 20 }
[[areas]]
name = "North"
rivers = { Wye = ["south"] }
landscape = "hills"
label = [5, 3]
outline = "0,0 10,0 10,10 0,10"
[[areas]]
name = "South"
borders = ["east"]
rivers = { Wye = ["north"] }
landscape = "plain"
label = [5, 15]
outline = "0,10 10,10 10,20 0,20"
[[areas]]
name = "East"
borders = ["south"]
landscape = "marsh"
label = [15, 13]
outline = "10,10 20,10 20,20 10,20"
"#;

fn map_fault(old: &str, new: &str) -> String {
    assert!(VALE.contains(old));
    Map::read(&Source::new("vale.toml", &VALE.replace(old, new))).unwrap_err().to_string()
}

/// The faults of a scenario whose own `keys` start on line 4.
fn scenario_fault(keys: &str) -> String {
    let text = format!("game = 'campaign'\nname = 'Mine'\nbased-on = 'interregnum'\n{keys}");
    CampaignScenario::read(&Source::new("mine.toml", &text), &BuiltIn, &Choices::default()).unwrap_err().to_string()
}

#[test]
fn an_election_after_the_last_year_or_a_crown_worth_less_than_nothing_is_refused_at_its_line() {
    for keys in ["first-election = 7", "first-election = 0", "crown-prestige = -1"] {
        let (fault, key) = (scenario_fault(keys), keys.split(' ').next().unwrap());
        assert!(fault.contains("mine.toml:4") && fault.contains(key), "{fault}");
    }
}

#[test]
fn a_map_reads_the_same_in_any_letter_case() {
    let read = |text: &str| Map::read(&Source::new("vale.toml", text)).unwrap().describe().to_lowercase();
    assert_eq!(read(&VALE.to_uppercase()), read(VALE));
}

#[test]
fn a_one_way_border_is_refused() {
    let fault = map_fault("borders = [\"south\"]", "");
    assert_eq!(fault, "vale.toml:16: one-way border: South lists East, but East does not list South");
    let fault = map_fault("borders = [\"south\"]", "mountains = [\"south\"]");
    assert_eq!(fault, "vale.toml:16: one-way border: South has open country toward East, but East has mountains");
}

#[test]
fn an_area_that_cannot_be_reached_is_refused() {
    let fault = map_fault("crossings =", "#");
    assert_eq!(fault, "vale.toml:9: North cannot be reached from South by open borders and crossings");
    assert!(scenario_fault("areas = ['swabia', 'franconia',\n'frisia']").starts_with("mine.toml:5: Frisia cannot be"));
}

#[test]
fn a_crossing_needs_a_fortress_on_its_banks_and_a_river() {
    let no_fortress = "vale.toml:6: the crossing between North and South has no fortress";
    assert!(map_fault("fortress = \"ash\",", "").starts_with(no_fortress));
    assert_eq!(map_fault("\"ash\"", "\"elm\""), format!("{no_fortress} on its banks: Elm is in East"));
    assert!(map_fault("\"ash\"", "\"asch\"").ends_with("did you mean \"ash\"?"));
    assert!(map_fault("[\"north\", \"south\"]", "[\"north\", \"east\"]").contains("no river between North and East"));
}

#[test]
fn a_house_with_no_fief_is_refused() {
    let fault = scenario_fault("houses = [{ name = 'Wettins' },\n{ name = 'Staufers', fiefs = [] }]");
    assert_eq!(fault, "mine.toml:5: the Staufers have no fief; a house needs at least one");
}

#[test]
fn bad_lines_and_places_are_refused() {
    for (outline, cause) in [
        ("0,0 10,0", "3 places or more"),
        ("0,0 10,0 10,10 4", "no y"),
        ("0,0 10,0 10,x", "\"x\" is not a whole number"),
        ("0,0 10,0 10,-2147483648", "too far off"),
    ] {
        let fault = map_fault("0,0 10,0 10,10 0,10", outline);
        assert!(fault.starts_with("vale.toml:13: ") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn each_fault_in_a_scenario_gets_its_line_and_cause() {
    let wettins = |keys: &str| format!("houses = [{{ name = 'Staufers' }}, {{ name = 'Wettins', {keys} }}]");
    for (keys, cause) in [
        ("years = 7".into(), "years must be from 1 to 6, not 7"),
        ("map = 'empyre'".into(), "did you mean \"empire\"?"),
        ("open = ['mainz', 'mainz']".into(), "used twice"),
        ("tasks = [{ kind = 'crown' }]".into(), "5 houses cannot each draw one of 1 task"),
        ("tasks = [{ kind = 'wealth' }]".into(), "must say how much"),
        ("tasks = [{ kind = 'fortresses', needs = 500 }]".into(), "needs must be from 1 to 139"),
        (wettins("treasury = 9223372036854775807"), "treasury must be from 0 to 10000000"),
        (wettins("fiefs = [{ fortress = 'Ulm' }]"), "Ulm is a fief of the Staufers already"),
        (wettins("princes = ['Conradin']"), "two people are called \"Conradin\""),
        (wettins("princes = []"), "have no prince"),
        ("feuds = [{ name = 'A', place = 'mainz', ally = 'B', enemy = 9, brings = {} }]".into(), "\"id\" of its own"),
        ("feuds = [{ name = 'A', place = 'mianz', ally = 'B', enemy = 9, brings = {} }]".into(), "mean \"mainz\"?"),
    ] {
        let fault = scenario_fault(&keys);
        assert!(fault.starts_with("mine.toml:4: ") && fault.contains(cause), "{keys}: {fault}");
    }
}

#[test]
fn a_fault_that_a_key_causes_in_the_base_is_laid_on_that_key() {
    let fault = scenario_fault("first-year = 1300\nyears = 3\nabout = 'Short'");
    assert!(fault.starts_with("mine.toml:5: \"years\" does not suit what comes from interregnum:"), "{fault}");
    assert!(fault.ends_with("the task \"crown\" needs a year after the electors' first vote, in year 4"), "{fault}");
    for key in ["electors = []", "areas = ['swabia', 'franconia']"] {
        let faults = scenario_fault(&format!("years = 6\n{key}"));
        assert!(faults.lines().all(|fault| fault.starts_with("mine.toml:5: ")), "{faults}");
    }
}

/// Users' scenarios by their names, beside the built-in ones.
struct Own(Vec<Source>);

impl Own {
    /// Each scenario is its name, its base, and its own keys from line 4 on.
    fn fault_of_first(scenarios: &[[&str; 3]]) -> String {
        let file = |[name, base, keys]: &[&str; 3]| {
            Source::new(name, &format!("game = 'campaign'\nname = 'Mine'\nbased-on = '{base}'\n{keys}"))
        };
        let shelf = Own(scenarios.iter().map(file).collect());
        CampaignScenario::read(&shelf.0[0], &shelf, &Choices::default()).unwrap_err().to_string()
    }
}

impl Shelf for Own {
    fn fetch(&self, kind: Kind, name: &str, from: Option<&Source>) -> Result<Source, String> {
        self.0.iter().find(|file| *file.name == *name).cloned().map_or_else(|| BuiltIn.fetch(kind, name, from), Ok)
    }

    fn ids(&self, kind: Kind) -> Vec<String> {
        BuiltIn.ids(kind)
    }
}

#[test]
fn a_fault_of_the_base_itself_stays_in_the_base() {
    let fault = |keys| Own::fault_of_first(&[["a", "b", "first-year = 1300"], ["b", "interregnum", keys]]);
    assert_eq!(fault("years = 7"), "b:4: years must be from 1 to 6, not 7");
    assert!(fault("years = 3").starts_with("b:4: \"years\" does not suit"));
}

#[test]
fn a_number_of_the_rules_that_is_out_of_range_gets_its_line() {
    let text =
        source(Kind::Rules, "campaign").text.replace("[church] ", "[ Church ]").replace("gift = 2000", "'Gift' = 0");
    let line = text.lines().position(|line| line.starts_with("'Gift'")).unwrap() + 1;
    let fault = crate::Rules::read(&Source::new("mine", &text)).unwrap_err().to_string();
    assert!(fault.starts_with(&format!("mine:{line}: \"gift\" in [church] has 0")), "{fault}");
}

#[test]
fn a_scenario_based_on_itself_is_refused() {
    assert_eq!(Own::fault_of_first(&[["a", "a", ""]]), "a:3: \"based-on\" goes round in a circle: a → a");
    let fault = Own::fault_of_first(&[["a", "b", ""], ["b", "a", ""]]);
    assert_eq!(fault, "a:3: \"based-on\" goes round in a circle: a → b → a");
}

#[test]
fn options_are_taken_and_an_unknown_one_gets_the_near_name() {
    let read = |option: &str| {
        let choices = Choices { options: vec![option.into()], ..Choices::default() };
        CampaignScenario::read(&source(Kind::Scenario, "pay-day"), &BuiltIn, &choices)
    };
    assert!(read("Winter Quarters").unwrap().setup(0).winter_quarters);
    assert!(read("winter").unwrap_err().to_string().ends_with("did you mean \"winter-quarters\"?"));
}
