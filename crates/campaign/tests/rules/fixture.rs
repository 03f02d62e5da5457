//! A small world for rule tests.
//!
//! ```text
//!             north (greens)
//!               | the crossing at bridge, neutral
//! isle ~~ west -- middle -- east
//!        (reds)            (blues)
//!          ^ mountains       | the crossing at bluetower
//!          south ------------+
//! ```

use std::sync::Arc;

use michaelmas_battle::content::Options;
use michaelmas_battle::content::field::FieldKit;
use michaelmas_campaign::*;
use michaelmas_content::BuiltIn;
use michaelmas_game::Side;
use michaelmas_game::content::{Kind, Shelf};
use serde_json::{Value, json};

pub(crate) const REDS: Side = Side(0);
pub(crate) const BLUES: Side = Side(1);
pub(crate) const GREENS: Side = Side(2);
/// The army of the pay table, whose rate is 17,500.
pub(crate) const HOST: &str = "knights 200 pikemen 1500";

const AREAS: [&str; 6] = ["west", "middle", "east", "north", "south", "isle"];
const FORTRESSES: [(&str, &str, FortressKind); 13] = [
    ("redburg", "west", FortressKind::Town),
    ("redport", "west", FortressKind::Tower),
    ("blueburg", "east", FortressKind::Town),
    ("bluetower", "east", FortressKind::Tower),
    ("greenburg", "north", FortressKind::Town),
    ("bridge", "middle", FortressKind::Tower),
    ("keep", "middle", FortressKind::Castle),
    ("market", "middle", FortressKind::Town),
    ("citadel", "middle", FortressKind::Stronghold),
    ("aachen", "middle", FortressKind::City),
    ("abbey", "south", FortressKind::Tower),
    ("haven", "isle", FortressKind::Tower),
    ("minster", "north", FortressKind::Castle),
];

fn area(id: &str) -> AreaId {
    AreaId(AREAS.iter().position(|it| *it == id).unwrap() as u16)
}

pub(crate) fn fortress(id: &str) -> FortressId {
    FortressId(FORTRESSES.iter().position(|it| it.0 == id).unwrap() as u16)
}

fn named(id: impl Into<String>) -> Named {
    let id = id.into();
    Named { name: id[..1].to_uppercase() + &id[1..], id }
}

fn map() -> Map {
    let river = |at: Option<&str>| BorderKind::River {
        name: "Rhine".into(),
        crossing: at.map(|at| Crossing { fortress: fortress(at), at: [0, 0] }),
    };
    let borders = [
        ("west", "middle", BorderKind::Open),
        ("middle", "east", BorderKind::Open),
        ("middle", "north", river(Some("bridge"))),
        ("east", "south", river(Some("bluetower"))),
        ("middle", "south", river(None)),
        ("west", "south", BorderKind::Mountains),
    ];
    let land = |id: &str| Area {
        id: id.into(),
        name: named(id).name,
        landscape: Landscape::Plain,
        outline: Vec::new(),
        label: [0, 0],
    };
    let place = |(id, within, kind): (&str, &str, FortressKind)| {
        let (income, levy, hire) = if kind >= FortressKind::Town { (30_000, 250, 1500) } else { (10_000, 50, 500) };
        let revenue = Revenue { income: Marks(income), levy, hire };
        Fortress { id: id.into(), name: named(id).name, area: area(within), at: [0, 0], kind, revenue }
    };
    Map {
        areas: AREAS.map(land).into(),
        borders: borders.map(|(one, other, kind)| Border { between: [area(one), area(other)], kind }).into(),
        fortresses: FORTRESSES.map(place).into(),
        sea_routes: vec![SeaRoute { ports: [fortress("redport"), fortress("haven")], course: Vec::new() }],
        exits: vec![Exit { id: "alps".into(), name: "the Alps".into(), area: area("west"), at: [0, 0] }],
        ..Map::default()
    }
}

/// Its princes are `red1` to `red5`, and its princesses `reda` to `rede`.
fn house(colour: &str, fiefs: &[&str]) -> HouseSetup {
    let Named { id, name } = named(format!("{colour}s"));
    HouseSetup {
        id,
        name,
        treasury: Marks(100_000),
        fiefs: fiefs.iter().map(|id| fortress(id)).collect(),
        princes: (1..=5).map(|place| named(format!("{colour}{place}"))).collect(),
        princesses: ('a'..='e').map(|place| named(format!("{colour}{place}"))).collect(),
        cousins: Vec::new(),
        characters: Vec::new(),
        strength: None,
    }
}

fn deck() -> Vec<Card> {
    let marriage = |seeks, spouse: &str| CardKind::Marriage { seeks, spouse: named(spouse), dowry: Marks(10_000) };
    let cards = [
        ("heiress", "keep", marriage(Sex::Prince, "mathilda")),
        ("count", "market", marriage(Sex::Princess, "egon")),
        ("abbacy", "abbey", CardKind::Post { rank: PostRank::Abbacy }),
        ("see", "minster", CardKind::Post { rank: PostRank::Archbishopric }),
        ("quarrel", "bridge", CardKind::Feud { enemy: 1000, town: true }),
        ("riot", "citadel", CardKind::Feud { enemy: 200, town: true }),
        ("revolt", "aachen", CardKind::Feud { enemy: 600, town: true }),
        ("widow", "haven", marriage(Sex::Prince, "gisela")),
        ("bishopric", "aachen", CardKind::Post { rank: PostRank::Bishopric }),
    ];
    let card = |(id, place, kind): (&str, &str, CardKind)| {
        let hire = if matches!(kind, CardKind::Feud { .. }) { 400 } else { 0 };
        let (ally, brings) =
            (format!("the lords of {}", named(place).name), Revenue { income: Marks::ZERO, levy: 30, hire });
        Card { id: id.into(), name: named(id).name, about: String::new(), place: fortress(place), kind, ally, brings }
    };
    cards.map(card).into()
}

/// Reds and blues for three years, with no tasks and no electors.
pub(crate) fn setup() -> Setup {
    let file = |kind, id| BuiltIn.fetch(kind, id, None).unwrap();
    Setup {
        name: "Test".into(),
        years: 3,
        first_year: 1250,
        map: Arc::new(map()),
        houses: vec![house("red", &["redburg", "redport"]), house("blue", &["blueburg", "bluetower"])],
        deck: deck(),
        open: CardId::all(6).collect(),
        electors: Vec::new(),
        coronation: None,
        tasks: Vec::new(),
        winter_quarters: false,
        kit: FieldKit::from_files(&file(Kind::Army, "thirteenth-century"), &file(Kind::Rules, "battle")).unwrap(),
        rules: Rules::read(&file(Kind::Rules, "campaign")).unwrap().basic(),
        intrigues: Vec::new(),
    }
}

/// Three houses, all five tasks, and seven electors who vote from the first year.
pub(crate) fn empire() -> Setup {
    let mut setup = setup();
    setup.houses.push(house("green", &["greenburg"]));
    let seats = ["redburg", "redport", "blueburg", "keep", "market", "citadel", "minster"];
    setup.electors =
        seats.map(|id| Elector { id: id.into(), name: format!("the lord of {id}"), seat: fortress(id) }).into();
    setup.coronation = Some(fortress("aachen"));
    setup.rules.election.from_year = 1;
    setup.tasks =
        TaskKind::ALL.into_iter().zip([1, 400_000, 5000, 4, 6]).map(|(kind, needs)| Task { kind, needs }).collect();
    setup
}

/// A world under the full game's rules, with numbers that do not follow the built-in ones. Walls are the basic game's.
pub(crate) fn full(setup: Setup) -> Setup {
    let file = |kind, id| BuiltIn.fetch(kind, id, None).unwrap();
    let Rules { defence, help, neutrals, conquest, works, tasks, objectives, .. } =
        Rules::read(&file(Kind::Rules, "campaign")).unwrap();
    let mut rules = Rules { defence, help, neutrals, conquest, works, tasks, objectives, ..setup.rules.clone() };
    let it = rules.defence.as_mut().unwrap();
    (it.reach, it.garrison_percent, it.sally_needs, it.sally_steps, it.guard_percent) = (2, 50, 4, 2, 50);
    let it = rules.help.as_mut().unwrap();
    (it.armies, it.near_round, it.far_round) = (2, 2, 3);
    let it = rules.neutrals.as_mut().unwrap();
    (it.knights_percent, it.missile_percent, it.relief_percent) = (10, 40, 50);
    let it = rules.conquest.as_mut().unwrap();
    (it.ring, it.submits, it.sack_percent) = (400, FortressKind::Castle, 25);
    let it = rules.works.as_mut().unwrap();
    (it.price_a_wall, it.garrison, it.most) = (Marks(2000), 300, 2);
    let it = rules.tasks.as_mut().unwrap();
    (it.months, it.early_percent, it.weddings, it.crowning_from) = (3, 0, 1, Month::July);
    rules.objectives.as_mut().unwrap().alarm = 1;
    let (army, battle) = (file(Kind::Army, "thirteenth-century"), file(Kind::Rules, "battle"));
    let kit = FieldKit::with_options(&army, &battle, Options { full: true, ..Options::default() }).unwrap();
    Setup { rules, kit, ..setup }
}

/// The full game, in which the blues also hold Market, in the middle, and Abbey, two marches from it.
pub(crate) fn war() -> Setup {
    let mut setup = full(setup());
    setup.houses[1].fiefs.extend(["market", "abbey"].map(fortress));
    setup
}

/// [`war`], with the greens, who hold these fiefs besides their seat.
pub(crate) fn war_of_three(fiefs: &[&str]) -> Setup {
    let mut setup = war();
    setup.houses.push(house("green", &[&["greenburg"], fiefs].concat()));
    setup
}

/// [`war_of_three`] with electors, tasks and winter quarters, for two years.
pub(crate) fn crowded_war() -> Setup {
    let Setup { electors, coronation, mut tasks, .. } = empire();
    // The blues have as many fortresses from the start, but are not the house that is dealt that task in order.
    tasks[TaskKind::Fortresses as usize].needs = 4;
    let mut setup = Setup { electors, coronation, tasks, winter_quarters: true, years: 2, ..war_of_three(&["bridge"]) };
    setup.rules.election.from_year = 1;
    setup
}

/// [`war_of_three`] with tasks, electors, bargains, regard, princes, the diet and a card of each effect, named for it.
/// Nobody has a character or a strength.
pub(crate) fn court() -> Setup {
    let Setup { electors, coronation, tasks, .. } = empire();
    let mut setup = Setup { electors, coronation, tasks, ..war_of_three(&[]) };
    let numbers = json!({
        "bargains": {"envoys": 2, "broken-faith": 10},
        "regard": {
            "most": 10, "fade-percent": 30, "gift": 5000, "kinship": 3, "bargain": 2, "help": 3, "attack": 1,
            "seizure": 3, "intrigue": 2, "betrayal": 10, "scandal": 3,
        },
        "princes": {"lasts-on": 4, "piety": 2, "eloquence-percent": 25, "silver": 4000},
        "cards": {"a-month": 1},
        "diet": {"poorest-draws": 1},
    });
    let mut rules = json!(setup.rules);
    rules.as_object_mut().unwrap().extend(numbers.as_object().unwrap().clone());
    setup.rules = serde_json::from_value(rules).unwrap();
    setup.rules.election.from_year = 1;
    let amounts = json!({
        "silver": 9000, "knights": 40, "mercenaries": 300, "gate": 2, "mine": 3, "sickness": 20, "desertion": 10,
        "ban": 6000, "revolt": 300, "poison": 4, "escape": 0, "homage": 300, "masons": 0, "robbers": 0, "spy": 0,
    });
    let card = |(id, amount): (&String, &Value)| {
        let (name, when) = (named(id.as_str()).name, if id == "silver" { "winter" } else { "any" });
        json!({"id": id, "name": name, "about": "", "effect": id, "amount": amount, "when": when})
    };
    setup.intrigues = serde_json::from_value(amounts.as_object().unwrap().iter().map(card).collect()).unwrap();
    setup
}
