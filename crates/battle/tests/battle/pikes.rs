//! B33

use michaelmas_battle::Battle;
use michaelmas_battle::content::BattleScenario;
use michaelmas_content::BuiltIn;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::testing::Script;

use crate::support::{FOOT, Field, HORSE, PIKES, Played, field};

/// The pikes take this action in their turn, and are charged in the next.
fn charged(field: Field, action: &str) -> Script<Battle> {
    let mut script = field.blue("pikes", PIKES, 4, (20.0, 20.0)).full().play("");
    script.stand_all().play(&format!("activate pikes; roll 4; {action}; end"));
    script.play("activate foe; roll 3; charge foe pikes; roll 4; end");
    script
}

fn dice(script: &Script<Battle>) -> Vec<String> {
    let strikes = script.game.table().combat.as_ref().unwrap().strikes.iter().map(|thrown| thrown.aimed.strike);
    strikes.map(|strike| format!("{} at {}", strike.attack, strike.armour)).collect()
}

fn strengths(script: &Script<Battle>) -> [u8; 2] {
    script.game.table().combat.as_ref().unwrap().strengths()
}

#[test]
fn b33_cavalry_gain_nothing_by_charging_the_front_of_pikes() {
    let script = charged(field().red("foe", HORSE, 4, (20.0, 14.0)), "pass");
    assert_eq!((dice(&script), strengths(&script)), (vec!["D6 at D4".into(), "D6 at D4".into()], [0, 0]));
}

#[test]
fn b33_braced_pikes_strike_cavalry_with_a_better_die_and_more_strength() {
    let script = charged(field().red("foe", HORSE, 4, (20.0, 14.0)), "shieldwall pikes");
    let strength = script.game.table().rules().pikes.unwrap().strength;
    assert_eq!((dice(&script), strengths(&script)), (vec!["D6 at D6".into(), "D8 at D4".into()], [0, strength]));
    script.assert_told("brace their pikes");
}

#[test]
fn b33_against_foot_braced_pikes_are_only_a_shieldwall() {
    let script = charged(field().red("foe", FOOT, 4, (20.0, 14.0)), "shieldwall pikes");
    assert_eq!((dice(&script), strengths(&script)), (vec!["D6 at D6".into(), "D6 at D4".into()], [1, 0]));
}

#[test]
fn b33_from_the_flank_pikes_stop_nothing_strike_with_a_d4_and_get_no_nerve_from_their_bases() {
    let mut script = charged(field().red("foe", HORSE, 4, (11.0, 20.4)).formed(90, 4), "shieldwall pikes");
    assert_eq!((dice(&script), strengths(&script)), (vec!["D8 at D4".into(), "D4 at D4".into()], [3, 0]));
    script.blank_fight().play("roll 6").assert_told("with their pikes no help they need 6");
}

#[test]
fn a_basic_set_up_says_nothing_of_pikes_or_of_any_other_full_rule() {
    let source = BuiltIn.fetch(Kind::Scenario, "pitched-battle", None).unwrap();
    let written = |options| {
        let choices = Choices { options, armies: vec!["thirteenth-century".into(); 2], ..Choices::default() };
        serde_json::to_string(&BattleScenario::read(&source, &BuiltIn, &choices).unwrap().setup(0)).unwrap()
    };
    let (basic, full) = (written(Vec::new()), written(vec!["full".into()]));
    for key in [r#""pikes":true"#, r#""pikes":{"#, r#""size""#, r#""shock""#, r#""pinning""#, r#""hills""#] {
        assert!(!basic.contains(key) && full.contains(key), "{key}");
    }
}
