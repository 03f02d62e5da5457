use michaelmas_dice::Die::{D4, D6, D8, D10};

use super::*;
use crate::content::{Roster, SMALLEST_FORCE};
use crate::state::profile::{Arm, Grade, Missile, Rank};

#[test]
fn b4_the_five_armies_each_have_six_unit_types_or_more() {
    for id in FIVE_ARMIES {
        assert!(list(id).units.len() >= 6, "{id}");
    }
}

#[test]
fn b4_the_lists_hold_the_published_values() {
    let profile = |army: &str, unit: &str| list(army).unit_type(unit).unwrap().profile;
    let knights = profile("normans", "Norman Knights");
    assert_eq!((knights.attack, knights.armour, knights.discipline), (D6, D8, D10));
    assert_eq!((knights.grade, knights.arm), (Grade::Skilled, Arm::Cavalry));
    let archers = profile("normans", "Norman Archers");
    assert_eq!((archers.discipline, archers.missile), (D6, Some(Missile::Bow)));
    let fyrd = profile("anglo-saxons", "Greater Fyrd");
    assert_eq!((fyrd.attack, fyrd.armour, fyrd.morale, fyrd.grade), (D4, D4, D4, Grade::Poor));
    assert_eq!(profile("anglo-saxons", "Housecarls").armour, D6);
}

#[test]
fn b3_a_small_force_has_one_noble_and_a_large_one_several_and_a_general() {
    let ranks = |points| {
        let sheet = Roster::muster(list("franks"), points).unwrap().sheet();
        sheet.leaders.iter().map(|leader| leader.rank).collect::<Vec<_>>()
    };
    assert_eq!(ranks(300), [Rank::Noble]);
    assert_eq!(ranks(900), [Rank::Noble, Rank::General, Rank::Noble]);
}

#[test]
fn a_mustered_force_spends_its_points_and_keeps_to_the_limits() {
    for id in BuiltIn.ids(Kind::Army) {
        let list = list(&id);
        for points in (SMALLEST_FORCE..=1200).step_by(25) {
            let roster = Roster::muster(list.clone(), points).unwrap();
            let unspent = if points < 200 { 20 } else { 12 };
            assert!((points - unspent..=points).contains(&roster.points()), "{points}: {}", roster.describe());
            assert_eq!(roster.broken_limits(), [], "{points}: {}", roster.describe());
        }
    }
}

#[test]
fn a_force_that_cannot_be_mustered_is_refused_with_the_limit() {
    assert!(Roster::muster(list("vikings"), 10).unwrap_err().contains("from 125 to"));
    let mut thralls = ArmyList::clone(&list("vikings"));
    thralls.units.retain(|unit| unit.name == "Thralls");
    thralls.units[0].share.most = 100;
    assert!(Roster::muster(thralls.into(), 4000).unwrap_err().contains("at most about"));
}

#[test]
fn a_fault_in_a_list_gets_its_line_and_cause() {
    for (from, to, cause) in [
        ("attack = \"d6\"", "attack = \"d7\"", "no die \"d7\""),
        ("armour = \"d8\"", "armor = \"d8\"", "did you mean \"armour\""),
        ("points = 30", "points = 9000", "from 0 to 500"),
        ("bases = { least = 2", "bases = { least = 7", "rising order"),
        ("name = \"Norman Archers\"", "name = \"norman  knights\"", "used twice"),
        ("shields = true", "feigns = true", "only cavalry"),
        ("name = \"Normans\"", "name = \" ? \"", "needs a letter"),
    ] {
        let (source, line) = edited(Kind::Army, "normans", from, to);
        let faults = ArmyList::read(&source).unwrap_err().to_string();
        assert!(faults.starts_with(&format!("mine.toml:{line}: ")) && faults.contains(cause), "{faults}");
    }
}
