//! The built-in map and scenarios.

use michaelmas_game::content::Scenario;
use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::{AreaId, BorderKind, CardKind, Map, MapPoint, Marks, Revenue};

const SCENARIOS: [&str; 6] = ["interregnum", "interregnum-4", "interregnum-3", "konradin", "thuringian-war", "pay-day"];

fn empire() -> Map {
    Map::read(&source(Kind::Map, "empire")).unwrap()
}

fn sides(outline: &[MapPoint]) -> impl Iterator<Item = [MapPoint; 2]> {
    outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&one, &other)| [one.min(other), one.max(other)])
}

/// The sides that each pair of outlines shares.
fn drawn_borders(map: &Map) -> BTreeMap<[AreaId; 2], Vec<[MapPoint; 2]>> {
    let (mut owners, mut borders) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    for area in map.area_ids() {
        for side in sides(&map[area].outline) {
            if let Some(other) = owners.insert(side, area) {
                borders.entry([other, area]).or_default().push(side);
            }
        }
    }
    borders
}

fn length([one, other]: &[MapPoint; 2]) -> f64 {
    f64::from(one[0] - other[0]).hypot(f64::from(one[1] - other[1]))
}

fn distance_to_line(point: MapPoint, line: &[MapPoint]) -> f64 {
    let to_stretch = |stretch: &[MapPoint]| {
        let [[x, y], [dx, dy]] =
            [point, stretch[1]].map(|to| [0, 1].map(|axis| f64::from(to[axis] - stretch[0][axis])));
        let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
        (x - along * dx).hypot(y - along * dy)
    };
    line.windows(2).map(to_stretch).fold(f64::MAX, f64::min)
}

fn encloses(outline: &[MapPoint], [x, y]: MapPoint) -> bool {
    let is_crossed = |[a, b]: &[MapPoint; 2]| {
        (a[1] > y) != (b[1] > y) && ((x - a[0]) * (b[1] - a[1]) < (b[0] - a[0]) * (y - a[1])) == (b[1] > a[1])
    };
    sides(outline).filter(is_crossed).count() % 2 == 1
}

#[test]
fn areas_border_in_the_rules_exactly_where_their_outlines_meet() {
    for id in ["interregnum", "pay-day"] {
        let map = &built_in(id).setup(0).map;
        let in_rules = map.borders.iter().map(|border| border.between).map(|[a, b]| [a.min(b), a.max(b)]);
        assert_eq!(in_rules.collect::<BTreeSet<_>>(), drawn_borders(map).into_keys().collect());
    }
}

#[test]
fn a_border_is_a_river_or_mountains_exactly_where_they_are_drawn_along_it() {
    let map = empire();
    let great_rivers = map.drawing.rivers.iter().filter(|river| river.major);
    for ([one, other], sides) in drawn_borders(&map) {
        let runs_along = |line: &[MapPoint]| {
            let near = sides.iter().filter(|side| side.iter().all(|&end| distance_to_line(end, line) < 8.0));
            near.map(length).sum::<f64>() > 0.7 * sides.iter().map(length).sum::<f64>()
        };
        let river = great_rivers.clone().find(|river| runs_along(&river.course)).map(|river| &river.name);
        let has_ridge = map.drawing.ranges.iter().any(|range| runs_along(&range.ridge));
        let expected = match &map.border(one, other).unwrap().kind {
            BorderKind::Open => (None, false),
            BorderKind::River { name, .. } => (Some(name), false),
            BorderKind::Mountains => (None, true),
        };
        assert_eq!((river, has_ridge), expected, "between {} and {}", map[one].name, map[other].name);
    }
}

#[test]
fn each_fortress_and_name_is_drawn_in_its_own_area_alone() {
    let map = empire();
    let labels = map.area_ids().map(|area| (area, map[area].label));
    for (own, at) in map.fortresses.iter().map(|fortress| (fortress.area, fortress.at)).chain(labels) {
        assert_eq!(map.area_ids().filter(|&area| encloses(&map[area].outline, at)).collect::<Vec<_>>(), [own]);
    }
}

#[test]
fn the_empire_has_five_rivers_with_crossings_and_seven_electors() {
    let setup = built_in("interregnum").setup(0);
    let crossed = setup.map.borders.iter().filter_map(|border| match &border.kind {
        BorderKind::River { name, crossing: Some(_) } => Some(name.as_str()),
        _ => None,
    });
    assert_eq!(crossed.collect::<BTreeSet<_>>(), ["Danube", "Elbe", "Main", "Rhine", "Weser"].into());
    assert!((45..=60).contains(&setup.map.areas.len()) && setup.map.fortresses.len() >= 80 && setup.deck.len() >= 60);
    assert_eq!((setup.electors.len(), &*setup.map[setup.coronation.unwrap()].name), (7, "Aachen"));
}

#[test]
fn c14_each_house_starts_with_its_marks_family_and_fiefs() {
    for setup in SCENARIOS.map(|id| built_in(id).setup(0)) {
        for house in &setup.houses {
            assert_eq!((house.treasury, house.princes.len(), house.princesses.len()), (Marks(100_000), 5, 5));
            let Revenue { income, levy, hire } = house.fiefs.iter().map(|&fief| setup.map[fief].revenue).sum();
            assert!((4..=7).contains(&house.fiefs.len()) && (36_000..=44_000).contains(&income.0), "{}", house.name);
            assert!((270..=330).contains(&levy) && hire <= 2000, "{}", house.name);
        }
        let mut dowries = setup.deck.iter().filter_map(|card| match card.kind {
            CardKind::Marriage { dowry, .. } => Some(dowry.0),
            _ => None,
        });
        assert!(dowries.all(|dowry| (5000..=15_000).contains(&dowry)));
    }
}

#[test]
fn a_scenario_takes_what_it_leaves_out_from_its_base() {
    let (whole, three, part) =
        ["interregnum", "interregnum-3", "thuringian-war"].map(|id| built_in(id).setup(0)).into();
    assert_eq!((&three.deck, &three.houses[2].fiefs), (&whole.deck, &whole.houses[2].fiefs));
    assert_eq!(part.houses[1].princes[0].name, "Henry the Illustrious");
    let has_card = |id: &str| part.deck.iter().any(|card| card.id == id && part.map[card.place].id == id);
    assert!(has_card("erfurt") && !has_card("vienna"));
}

#[test]
fn konradin_brings_the_election_forward_and_raises_the_crown_in_both_games() {
    for options in [vec![], vec!["full".to_owned()]] {
        let choices = Choices { options, ..Choices::default() };
        let setup = CampaignScenario::read(&source(Kind::Scenario, "konradin"), &BuiltIn, &choices).unwrap().setup(0);
        assert_eq!((setup.years, setup.rules.election.from_year, setup.rules.prestige.crown), (3, 2, 80));
    }
}

#[test]
fn descriptions_name_what_was_read() {
    assert!(built_in("pay-day").describe().contains("The Wettins: 100,000 marks; each year 40,000 marks, 300 knights"));
    assert!(empire().describe().contains("Berg (Rhine, at Cologne)"));
    assert!(built_in("pay-day").setup(0).rules.describe().contains("toll = 1000"));
}
