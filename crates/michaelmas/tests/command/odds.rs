use serde_json::json;

use super::{Folder, assert_says};

#[test]
fn a_strike_gives_the_reference_fractions() {
    let odds = Folder::new().run("odds strike 2d6 --armour d6 --json").json();
    assert_eq!(odds["wounds"], json!(["511/1296", "35/72", "155/1296"]));
    assert!(odds["micros"].is_u64());
    let odds = Folder::new().run("odds strike 3D6 --armour D6 --attack-rerolls 1 --armour-rerolls 1 --json").json();
    assert_eq!(odds["mean"], "41785/46656");
}

#[test]
fn people_get_percentages_and_bars() {
    assert_says(Folder::new().run("odds strike 2d6 --armour d6").ok(), "1   48.6%    60.6%  ███████████████████▌");
}

#[test]
fn a_fight_is_the_same_by_name_and_by_profile() {
    let breaks = |units: &str| {
        Folder::new().run(&format!("odds fight {units} --json")).json()["sides"][1]["units"][0]["breaks"].clone()
    };
    let by_name = breaks("3norman-knights,noble,charged 4greater-fyrd");
    assert_eq!(by_name, breaks("3d6/d8/d8,skilled,cavalry,noble,charged d4/d4/d4,poor"));
    assert!(by_name["exact"].is_string());
}

#[test]
fn a_fight_shows_the_best_split_and_says_when_it_is_sampled() {
    let duel = Folder::new().run("odds fight 3norman-knights,noble,charged 4greater-fyrd --to-finish").ok();
    assert_says(&duel, "2          2         3.306         0.128  best");
    assert_says(&duel, "To the finish");
    assert!(!duel.contains("Sampled"));
    assert_says(Folder::new().run("odds fight 2thegns+2thegns,flank 4bondi").ok(), "Sampled from 20,000 fights");
}

#[test]
fn the_outcomes_of_a_fight_to_the_finish_sum_to_a_hundred() {
    let text = Folder::new().run("odds fight 1housecarls 1housecarls --to-finish").ok();
    let outcomes = text.trim_end().rsplit("\n\n").next().unwrap();
    assert_says(outcomes, "No winner");
    let figures = outcomes.split_whitespace().filter_map(|word| word.strip_suffix('%')?.parse::<f64>().ok());
    assert!((figures.sum::<f64>() - 100.0).abs() < 1e-9, "{outcomes}");
}

#[test]
fn charges_shots_storms_and_sieges_are_exact() {
    let odds = |question: &str| Folder::new().run(&format!("odds {question} --json")).json();
    assert_eq!(odds("charge cavalry 10.5")["arrives"]["exact"], "1/2");
    assert_eq!(odds("charge norman-knights 12.1")["needs"], json!(null));
    assert_eq!(odds("shot 2norman-archers housecarls")["wounds"]["chances"][1]["exact"], "35/72");
    assert_eq!(odds("storm tower --pikemen 300")["taken"], "5/12");
    assert_eq!(odds("siege tower --pikemen 300 --months 2")["fallen"], json!(["5/6", "35/36"]));
}

#[test]
fn what_is_past_a_limit_or_unknown_is_refused_with_the_limit_or_the_near_name() {
    for (question, cause) in [
        ("strike 17d6 --armour d6", "1 to 16 dice"),
        ("strike 99999999999d6 --armour d6", "1 to 16 dice"),
        ("strike 7d6 --armour d6 --armour-rerolls 1", "the limit is 6 dice"),
        ("strike 4d7 --armour d6", "no die \"d7\""),
        ("strike four --armour d6", "such as 4d8"),
        ("fight huscarls bondi", "did you mean \"Housecarls\""),
        ("fight 9bondi bondi", "from 1 to 8"),
        ("fight bondi,charge bondi", "did you mean \"charged\""),
        ("fight d6/d6 bondi", "attack, armour and morale"),
        ("fight norman-knights,shieldwall bondi", "only foot with shields"),
        ("shot housecarls bondi", "nothing to shoot with"),
        ("charge foot NaN", "a number of inches"),
        ("storm castle --knights 10", "siege strength of 900"),
        ("siege keep --knights 10", "kind of fortress"),
    ] {
        assert_says(Folder::new().run(&format!("odds {question}")).refused(), cause);
    }
}

#[test]
fn the_full_game_asks_more_of_a_siege() {
    let (folder, siege) = (Folder::new(), "odds siege town --pikemen 600 --json");
    folder.run(siege).json();
    assert_says(folder.run("odds siege town --pikemen 600 --option full").refused(), "C21");
    let fallen =
        |option| folder.run(&format!("odds siege town --pikemen 9000 --json {option}")).json()["fallen"][1].take();
    assert_ne!(fallen(""), fallen("--option full"));
}
