use michaelmas_game::Side;
use michaelmas_game::content::Choices;
use michaelmas_game::content::Scenario;

use super::*;
use crate::content::{BattleScenario, Landscape};
use crate::geometry::{Inches, Point};
use crate::state::profile::Rank;
use crate::state::setup::{Aim, GroundKind, Post, Setup};

const SIX_SCENARIOS: [&str; 6] = [
    "pitched-battle",
    "capture-the-leaders",
    "hold-the-hill",
    "burn-the-settlement",
    "force-the-crossing",
    "escape-the-ambush",
];

fn read(id: &str, choices: &Choices) -> Result<BattleScenario, String> {
    BattleScenario::read(&built_in(Kind::Scenario, id), &BuiltIn, choices).map_err(|faults| faults.to_string())
}

fn setup(id: &str) -> Arc<Setup> {
    read(id, &Choices::default()).unwrap().setup(1)
}

fn armies(one: &str, other: &str, points: u32) -> Choices {
    Choices { armies: vec![one.into(), other.into()], points: Some(points), ..Choices::default() }
}

fn troop_points(setup: &Setup, side: u8) -> u32 {
    setup.units.iter().filter(|unit| unit.side == Side(side)).map(|unit| unit.points).sum()
}

#[test]
fn the_worked_turn_stands_as_its_table_says() {
    let setup = setup("example-turn");
    let fronts: Vec<_> =
        setup.units.iter().map(|it| (&*it.id, it.formation.width, it.footprint().front().point())).collect();
    let at = Point::of;
    let table = [
        ("knights", 3, at(12., 8.)),
        ("archers", 2, at(20., 7.)),
        ("fyrd", 4, at(12., 17.)),
        ("housecarls", 4, at(20., 17.)),
    ];
    assert_eq!(fronts, table);
    assert_eq!((setup.first, setup.leaders[1].post), (Some(Side(0)), Post::Alone(at(20., 21.))));
}

#[test]
fn the_mirror_is_the_same_from_either_edge() {
    let setup = setup("mirror");
    let turned = |point: Point| Point::new(setup.table.width - point.x, setup.table.depth - point.y);
    assert_eq!((setup.units.len(), setup.leaders.len(), setup.first), (16, 4, None));
    for (south, north) in setup.units[..8].iter().zip(&setup.units[8..]) {
        assert_eq!(
            (south.profile, south.formation, turned(south.place.at)),
            (north.profile, north.formation, north.place.at)
        );
    }
    for pair in setup.ground.chunks(2) {
        assert_eq!(pair[0].outline.0.iter().copied().map(turned).collect::<Vec<_>>(), pair[1].outline.0);
    }
}

#[test]
fn b29_the_six_scenarios_have_six_different_aims() {
    let aims = SIX_SCENARIOS.map(|id| std::mem::discriminant(&setup(id).aim));
    assert!((0..6).all(|place| !aims[..place].contains(&aims[place])));
}

#[test]
fn b3_the_historical_battles_have_a_general_a_side() {
    for setup in ["hastings", "stamford-bridge"].map(setup) {
        let generals = setup.leaders.iter().filter(|leader| leader.rank == Rank::General);
        assert_eq!(generals.map(|leader| leader.side).collect::<Vec<_>>(), [Side(0), Side(1)]);
    }
}

#[test]
fn any_two_armies_can_play_the_six_scenarios_at_any_size() {
    for (number, id) in SIX_SCENARIOS.into_iter().enumerate() {
        for (place, points) in [150, 300, 500, 750, 1000].into_iter().enumerate() {
            let choices = armies(FIVE_ARMIES[place], FIVE_ARMIES[(place + number) % 5], points);
            let setup =
                read(id, &choices).unwrap_or_else(|faults| panic!("{choices:?}: {faults}")).setup(points.into());
            assert_eq!(setup.check(), Ok(()), "{id}, {choices:?}");
            assert!((points / 2..points).contains(&troop_points(&setup, 0)), "{id}, {choices:?}");
            assert_ne!(setup.sides[0].name, setup.sides[1].name);
        }
    }
}

#[test]
fn b29_generated_ground_is_sound_on_tables_of_every_size() {
    for (width, depth) in [(24, 24), (36, 24), (24, 72), (48, 48), (72, 48)] {
        let text = format!(
            "game = 'battle'\nname = 'A'\npoints = 200\ntable = {{ width = {width}, depth = {depth} }}\n\
             sides = [{{ id = 'a', army = 'franks' }}, {{ id = 'b', army = 'vikings' }}]"
        );
        let bare = BattleScenario::read(&Source::new("a", &text), &BuiltIn, &Choices::default()).unwrap().setup(0);
        for (landscape, layout) in Landscape::ALL.into_iter().flat_map(|it| (0..12).map(move |layout| (it, layout))) {
            let mut setup = Setup::clone(&bare);
            landscape.cover(&mut setup, layout);
            assert_eq!(setup.check(), Ok(()), "{width} by {depth}, {landscape:?} {layout}");
            assert!(setup.ground.iter().flat_map(|it| &it.outline.0).all(|&corner| setup.table.contains(corner)));
            assert!(!setup.ground.is_empty() || width.min(depth) < 36);
        }
    }
}

#[test]
fn the_ground_follows_from_the_seed_and_suits_the_landscape() {
    let scenario = read("pitched-battle", &Choices::default()).unwrap();
    assert_eq!(scenario.setup(7), scenario.setup(7));
    assert_ne!(scenario.setup(7).ground, scenario.setup(8).ground);
    let pieces = |landscape: Landscape, kind: GroundKind| {
        let covered = |layout| {
            let mut setup = Setup::clone(&scenario.setup);
            landscape.cover(&mut setup, layout);
            setup.ground
        };
        (0..10).flat_map(covered).filter(|ground| ground.kind == kind).count()
    };
    for (landscape, kind) in [
        (Landscape::Hills, GroundKind::Hill),
        (Landscape::Forest, GroundKind::Wood),
        (Landscape::Marsh, GroundKind::Marsh),
    ] {
        assert!(pieces(landscape, kind) * 2 > pieces(Landscape::Plain, kind) * 3, "{landscape:?}");
    }
}

#[test]
fn a_roster_takes_the_field_and_meets_its_match() {
    let roster = Source::new(
        "mine.csv",
        "army,unit,bases,name\nvikings,Hirdmen,6,Ravens\nvikings,Bondi,8,\nvikings,Noble,1,Ulf",
    );
    let mut choices = Choices { rosters: vec![None, Some(roster)], ..Choices::default() };
    let setup = read("pitched-battle", &choices).unwrap().setup(0);
    let own: Vec<_> = setup.units.iter().filter(|unit| unit.side == Side(1)).map(|unit| &*unit.id).collect();
    assert_eq!((own, &*setup.sides[1].name, &*setup.leaders[1].id), (vec!["ravens", "bondi"], "Vikings", "ulf"));
    assert!(troop_points(&setup, 0).abs_diff(troop_points(&setup, 1)) <= 10);
    choices.points = Some(125);
    assert!(read("pitched-battle", &choices).unwrap_err().contains("may have 125"));
}

#[test]
fn a_choice_that_the_scenario_does_not_allow_is_refused() {
    let option = |id: &str| Choices { options: vec![id.into()], ..Choices::default() };
    assert!(read("hastings", &armies("normans", "vikings", 300)).unwrap_err().contains("its own forces"));
    assert!(read("pitched-battle", &armies("normans", "vikkings", 300)).unwrap_err().contains("\"vikings\""));
    assert!(read("pitched-battle", &armies("normans", "vikings", u32::MAX)).unwrap_err().contains("to 4000 points"));
    assert!(read("mirror", &option("morale-zero-hold")).unwrap_err().contains("did you mean"));
    assert!(read("mirror", &option("morale-zero-holds")).unwrap().setup(0).morale_zero_holds);
    let [basic, full] = [Choices::default(), option("full")].map(|it| read("mirror", &it).unwrap().setup(0));
    assert_eq!((basic.rules.shock, full.morale_zero_holds, full.rules), (None, false, basic.rules.for_game(true)));
}

#[test]
fn a_fault_in_a_scenario_gets_its_line_and_cause() {
    for (id, from, to, cause) in [
        ("example-turn", "front = [20, 7]", "front = [13, 8]", "the archers overlap the knights"),
        ("example-turn", "front = [20, 7]", "front = [35.5, 7]", "off the table"),
        ("example-turn", "\"Norman Archers\"", "\"Norman Archres\"", "did you mean \"Norman Archers\""),
        ("example-turn", "side = \"saxons\"", "side = \"saxon\"", "did you mean \"saxons\""),
        ("example-turn", "bases = 3", "bases = 9", "from 1 to 8"),
        ("example-turn", "at = [16, 10]", "with = \"fyrd\"", "his own side"),
        ("example-turn", "width = 36", "width = 12", "tables run from"),
        ("example-turn", "first = \"normans\"", "rules = \"house\"", "no rules file"),
        ("example-turn", "army = \"normans\"", "army = \"welsh\"", "no army list"),
        ("hold-the-hill", "from-round", "percent", "takes no \"percent\""),
        ("hold-the-hill", "feature = \"beacon-hill\"", "feature = \"becon\"", "no piece of ground"),
    ] {
        let (source, line) = edited(Kind::Scenario, id, from, to);
        let faults = BattleScenario::read(&source, &BuiltIn, &Choices::default()).unwrap_err().to_string();
        assert!(faults.starts_with(&format!("mine.toml:{line}: ")) && faults.contains(cause), "{to}: {faults}");
    }
}

#[test]
fn an_aim_that_nobody_can_reach_is_refused_at_the_aim() {
    let scenario = built_in(Kind::Scenario, "force-the-crossing").text;
    let source = Source::new("mine.toml", &scenario.replace("kind = \"ford\"", "kind = \"marsh\""));
    let faults = BattleScenario::read(&source, &BuiltIn, &Choices::default()).unwrap_err();
    assert!(faults.0[0].cause.contains("nobody can reach the far bank"), "{faults}");
    assert_eq!(faults.0[0].line(), scenario.lines().position(|line| line == "[aim]").map(|line| line + 1));
}

#[test]
fn a_line_has_its_best_foot_in_the_middle_and_its_horse_on_the_wings() {
    let setup = setup("pitched-battle");
    assert!(matches!(setup.aim, Aim::Pitched { .. }));
    let from_middle = |side: u8, kind: &str| {
        let units = setup.units.iter().filter(|unit| unit.side == Side(side) && unit.kind == kind);
        units.map(|unit| Inches::of((unit.place.at.x.as_f64() - 36.0).abs())).collect::<Vec<_>>()
    };
    assert!(from_middle(0, "Norman Spearmen").iter().max() < from_middle(0, "Norman Knights").iter().min());
    assert!(from_middle(1, "Housecarls").iter().max() < from_middle(1, "Select Fyrd").iter().max());
}

#[test]
fn what_the_full_game_adds_to_a_force_counts_only_there() {
    let full = |id| read(id, &Choices { options: vec!["full".into()], ..Choices::default() }).unwrap().setup(0);
    let kent = |setup: Arc<Setup>| setup.units.iter().find(|unit| unit.id == "kent-fyrd").unwrap().formation.bases;
    assert_eq!([setup("hastings"), full("hastings")].map(kent), [8, 6]);
    let (basic, full) = (setup("escape-the-ambush"), full("escape-the-ambush"));
    assert!(troop_points(&full, 0) > troop_points(&basic, 0) && troop_points(&full, 1) < troop_points(&basic, 1));
}
