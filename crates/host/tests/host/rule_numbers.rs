//! Any numbers of the rules that `check` accepts can be played with. Set `RULES_ROUNDS` for a longer run.

use michaelmas_content::BuiltIn;
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::content::{Choices, Kind, Shelf, Source};
use michaelmas_game::{Refusal, Side};
use michaelmas_host::check::check;
use michaelmas_host::{AnyGame, Giver, Scenario};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use toml::{Table, Value};

/// The ends of every range that a number has, and of every type that holds one, in rising order.
#[rustfmt::skip]
const EDGES: [f64; 27] = [
    i64::MIN as f64, -1.0, 0.0, 0.1, 1.0, 2.0, 5.0, 6.0, 10.0, 12.0, 30.0, 72.0, 90.0, 99.0, 100.0, 127.0, 180.0, 255.0,
    65_535.0, 100_000.0, 1e6, 83_333_333.0, 1e9, i32::MAX as f64, u32::MAX as f64, 1e15, i64::MAX as f64,
];

/// A built-in rules file, and for each of its numbers the edges that `check` accepts in its place.
struct Numbers {
    usual: Value,
    accepted: Vec<Vec<Value>>,
}

fn numbers_in(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Table(table) => table.iter_mut().flat_map(|(_, value)| numbers_in(value)).collect(),
        Value::Array(values) => values.iter_mut().flat_map(numbers_in).collect(),
        Value::Integer(_) | Value::Float(_) => vec![value],
        _ => Vec::new(),
    }
}

impl Numbers {
    fn of(id: &str, is_sound: fn(&Source) -> bool) -> Numbers {
        let usual = Value::Table(BuiltIn.fetch(Kind::Rules, id, None).unwrap().toml::<Table>().unwrap());
        let edges = EDGES.map(|edge| if edge.fract() == 0.0 { Value::Integer(edge as i64) } else { edge.into() });
        let accepted = |place: usize| -> Vec<Value> {
            let fits = |edge: &&Value| {
                let mut rules = usual.clone();
                *numbers_in(&mut rules)[place] = (*edge).clone();
                is_sound(&Source::new(id, &toml::to_string(&rules).unwrap()))
            };
            edges.iter().filter(fits).cloned().collect()
        };
        Numbers { accepted: (0..numbers_in(&mut usual.clone()).len()).map(accepted).collect(), usual }
    }

    /// The first round has every number at its least, the second at its most, and the rest have some at any edge.
    fn draw(&self, id: &str, round: u64, rng: &mut BotRng) -> Source {
        let mut rules = self.usual.clone();
        let share = *[0.1, 0.3, 1.0].choose(rng).unwrap();
        for (number, edges) in numbers_in(&mut rules).into_iter().zip(&self.accepted) {
            let any = [edges.first(), edges.last(), edges.choose(rng)];
            let edge = if round < 2 { any[round as usize] } else { any[rng.random_range(0..3)] };
            if round < 2 || rng.random_bool(share) {
                *number = edge.unwrap().clone();
            }
        }
        let rules = Source::new(id, &toml::to_string(&rules).unwrap());
        check(&rules, &BuiltIn).unwrap();
        rules
    }
}

/// Rules files in place of the built-in ones of the same names.
struct HouseRules(Vec<Source>);

impl Shelf for HouseRules {
    fn fetch(&self, kind: Kind, name: &str, from: Option<&Source>) -> Result<Source, String> {
        let own = self.0.iter().find(|file| kind == Kind::Rules && *file.name == *name);
        let file = own.cloned().map_or_else(|| BuiltIn.fetch(kind, name, from), Ok)?;
        Ok(Source::new(name, &file.text.replacen("game = \"battle\"", "game = 'battle'\nrules = 'battle'", 1)))
    }

    fn ids(&self, kind: Kind) -> Vec<String> {
        BuiltIn.ids(kind)
    }
}

fn battle_numbers() -> Numbers {
    Numbers::of("battle", |file| michaelmas_battle::state::numbers::Rules::read(file).is_ok())
}

fn rounds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("RULES_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}

/// Asks what the page and the terminal would, of whatever one of the legal orders names. Returns how much was answered.
fn look_round(game: &dyn AnyGame, side: Side, rng: &mut BotRng) -> usize {
    let reply = game.reply(Some(side), game.log_length().saturating_sub(20));
    let order = reply.legal.choose(rng).map_or("", String::as_str);
    let mut words = order.split(' ').skip(1);
    let (id, other) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let of_battle = ["reach", "actions"].map(|query| json!({"type": query, "id": id}));
    let of_campaign = [
        json!({"type": "choices"}),
        json!({"type": "choices", "army": id}),
        json!({"type": "preview", "order": order}),
        json!({"type": "plan", "army": id, "goal": other}),
        json!({"type": "muster", "troops": {"knights": 20, "pikemen": 500}}),
    ];
    let in_campaign = of_battle.clone().map(|query| json!({"type": "battle", "query": query}));
    let queries = of_battle.into_iter().chain(of_campaign).chain(in_campaign);
    let answers = queries.map(|query| game.answer(Some(side), &query.to_string()).map(drop));
    let typed = game.questions().into_iter().flat_map(|verb| [verb.word().to_owned(), format!("{} {id}", verb.word())]);
    let said = typed.filter_map(|line| Some(game.consult(Some(side), &line)?.map(drop)));
    let is_answered = |answer: &Result<(), Refusal>| {
        assert!(!format!("{answer:?}").contains("fault in Michaelmas"), "of \"{order}\": {answer:?}");
        answer.is_ok()
    };
    answers.chain(said).filter(is_answered).count()
}

/// Plays to the result, with the captain in one seat and random bots in the rest, or the other way about.
/// The marshal is asked once, for it is slow.
fn play(scenario: &str, choices: &Choices, shelf: &HouseRules, round: u64, rng: &mut BotRng) {
    shelf.0.iter().for_each(|rules| println!("round {round}, {scenario}:\n{}", rules.text));
    let scenario = Scenario::load(scenario, shelf, choices).unwrap();
    let mut seats = vec![*["captain", "random"].choose(rng).unwrap(); scenario.sides().len()];
    seats[..2].copy_from_slice(if rng.random() { &["captain", "random"] } else { &["random", "captain"] });
    let seats: Vec<String> = seats.into_iter().map(str::to_owned).collect();
    let mut game = scenario.start(&seats, Seed::from_number(round), false).unwrap();
    let mut answered = 0;
    let hint_at = rng.random_range(0..12);
    while let Some(thought) = game.bots_turn() {
        if answered == 0 || rng.random_ratio(1, 25) {
            answered += look_round(&*game, thought.side, rng);
        }
        if game.step() == hint_at {
            game.ask_bot("marshal-quick").unwrap().think().unwrap();
        }
        game.give(Giver::Bot(thought.side), &thought.think().unwrap()).unwrap();
    }
    assert!(game.outcome().is_some() && answered > 0);
    game.reply(None, 0);
    michaelmas_host::open(&game.save()).unwrap();
}

#[test]
fn battles_are_played_to_a_result_under_any_numbers() {
    let numbers = battle_numbers();
    for round in rounds(6) {
        let rng = &mut BotRng::seed_from_u64(round);
        let shelf = HouseRules(vec![numbers.draw("battle", round, rng)]);
        let scenarios = ["pitched-battle", "example-turn", "capture-the-leaders", "force-the-crossing"];
        let rarer = ["burn-the-settlement", "escape-the-ambush", "hold-the-hill", "invasion"];
        play([scenarios, rarer].as_flattened()[round as usize % 8], &Choices::default(), &shelf, round, rng);
    }
}

#[test]
fn campaigns_are_played_to_a_result_under_any_numbers() {
    let battle = battle_numbers();
    let campaign = Numbers::of("campaign", |file| michaelmas_campaign::Rules::read(file).is_ok());
    for round in rounds(12) {
        let rng = &mut BotRng::seed_from_u64(round);
        let shelf = HouseRules(vec![battle.draw("battle", round, rng), campaign.draw("campaign", round, rng)]);
        // A first vote that comes too late for the crown is refused by the scenario's own check.
        let is_long = round % 8 == 7 && Scenario::load("interregnum-3", &shelf, &Choices::default()).is_ok();
        play(if is_long { "interregnum-3" } else { "thuringian-war" }, &Choices::default(), &shelf, round, rng);
        if round < 2 || round % 3 == 2 {
            play("pay-day", &crate::full(), &shelf, round, rng);
        }
    }
}
