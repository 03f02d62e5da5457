use michaelmas_game::content::{Choices, Scenario};

use super::*;
use crate::content::BattleScenario;
use crate::geometry::{Facing, Point};
use crate::state::ids::{LeaderId, UnitId};
use crate::state::setup::Post;

const RELIEF: &str = r#"game = "battle"
name = "Relief"
table = { width = 48, depth = 36 }
rounds = 6
points = 300
sides = [{ id = "south", army = "normans" }, { id = "north", army = "vikings" }]
ground = [{ name = "the tower", kind = "building", outline = [[0, 30], [3, 30], [3, 33], [0, 33]] }]
reserves = [{ id = "relief", round = 3, edge = "left", at = 12 }]
units = [
    { id = "spears", side = "south", type = "Norman Spearmen", bases = 4 },
    { id = "knights", side = "south", type = "Norman Knights", bases = 3, reserve = "Relief" },
    { id = "bows", side = "south", type = "Norman Archers", bases = 2, reserve = "relief" },
    { id = "hird", side = "north", type = "Hirdmen", bases = 4 },
]
leaders = [
    { id = "odo", side = "south", rank = "noble" },
    { id = "hugh", side = "south", rank = "noble", reserve = "relief" },
]"#;

fn read(text: &str, choices: &Choices) -> Result<BattleScenario, String> {
    BattleScenario::read(&Source::new("relief.toml", text), &BuiltIn, choices).map_err(|faults| faults.to_string())
}

#[test]
fn b36_a_reserve_is_drawn_up_along_its_edge_and_each_leader_keeps_to_his_own_part() {
    let scenario = read(RELIEF, &Choices::default()).unwrap();
    let setup = scenario.setup(0);
    let (knights, bows) = (&setup.units[1], &setup.units[2]);
    assert_eq!((knights.place.at.tidy(), knights.place.facing), (Point::of(0.39, 12.0), Facing::new(90)));
    assert!(bows.place.at.x == knights.place.at.x && !bows.footprint().touches(&knights.footprint()));
    assert_eq!([setup.leaders[0].post, setup.leaders[1].post], [Post::With(UnitId(0)), Post::With(UnitId(1))]);
    let told =
        "In round 3, the reserve of the Normans will come on by the left edge, 12\" from the bottom: knights and bows.";
    assert!(scenario.describe().contains(told), "{}", scenario.describe());
}

#[test]
fn b36_leaders_with_no_unit_on_the_table_come_on_with_a_reserve() {
    let text = RELIEF.replace("\"Norman Spearmen\", bases = 4", "\"Norman Spearmen\", bases = 4, reserve = \"relief\"");
    assert!(read(&text, &Choices::default()).unwrap().setup(0).reserve_of_leader(LeaderId(0)).is_some());
}

#[test]
fn b36_a_force_that_the_players_choose_has_no_reserve() {
    let setup = read(RELIEF, &Choices { points: Some(400), ..Choices::default() }).unwrap().setup(0);
    assert!(setup.reserves.is_empty());
}

#[test]
fn b36_a_faulty_reserve_is_refused_with_its_line() {
    let spare = "at = 12 }, { id = \"more\", round = 2, edge = \"top\" }";
    for (from, to, line, cause) in [
        ("round = 3", "round = 7", 8, "round"),
        ("at = 12", "at = 40", 8, "which is 36\" long"),
        ("at = 12", "at = 31", 11, "stand in the tower"),
        ("at = 12 }", spare, 8, "no unit is in this reserve"),
        ("\"Relief\" }", "\"releif\" }", 11, "no reserve \"releif\""),
        ("bases = 3,", "bases = 3, front = [9, 9],", 11, "has no \"front\""),
        ("\"Hirdmen\",", "\"Hirdmen\", reserve = \"relief\",", 13, "which is the enemy's"),
        ("\"hugh\",", "\"hugh\", at = [9, 9],", 17, "has no \"at\""),
        ("\"hugh\",", "\"hugh\", with = \"spears\",", 17, "not in his reserve"),
    ] {
        let fault = read(&RELIEF.replacen(from, to, 1), &Choices::default()).unwrap_err();
        assert!(fault.contains(cause) && fault.contains(&format!(":{line}")), "{to}: {fault}");
    }
}
