//! Seeded edits to a saved game, such as a curious player makes. Each is refused on opening, or else does no harm.

use michaelmas_dice::{BotRng, Seed};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::saved::{Part, part};
use crate::session::{Giver, Session, verify};
use crate::{Awaiting, Game, SavedGame, Side, View, guarded};

const NUMBERS: [i64; 12] = [0, 1, 2, 3, 7, 40, 99, 255, 65_535, 4_294_967_295, i64::MAX, -1];

/// Tries one edit for each seed, and gives a note of each that made the game panic.
pub fn edits_that_panic<G: Game>(saved: &SavedGame, seeds: impl IntoIterator<Item = u64>) -> Vec<String> {
    let try_edit = |seed| {
        let (mut rng, mut saved) = (BotRng::seed_from_u64(seed), saved.clone());
        let place = rng.random_range(0..saved.steps.len());
        let (name, edited): (_, &mut Part) = match rng.random_range(0..4) {
            0 => ("setup".to_owned(), &mut saved.setup),
            1 => ("latest".to_owned(), &mut saved.latest),
            _ => (format!("step {place}"), &mut saved.steps[place]),
        };
        let note = edit(edited, &mut rng);
        guarded(|| use_in_every_way::<G>(&saved, &mut rng)).err().map(|fault| format!("{seed}: {name}{note}: {fault}"))
    };
    seeds.into_iter().filter_map(try_edit).collect()
}

/// Walks down to one value at random, so that a long list gets no more edits than a lone field.
fn edit(json: &mut Part, rng: &mut BotRng) -> String {
    let mut whole: Value = serde_json::from_str(json.get()).expect("a part is JSON");
    let (mut value, mut path) = (&mut whole, String::new());
    loop {
        let names: Vec<String> = match &*value {
            // Scalars beside a snapshot or a list of events would take half of all edits.
            Value::Object(fields) if path.is_empty() && rng.random_ratio(7, 8) => {
                fields.iter().filter(|(_, it)| it.is_object() || it.is_array()).map(|(name, _)| name.clone()).collect()
            }
            Value::Object(fields) => fields.keys().cloned().collect(),
            Value::Array(items) if rng.random_ratio(5, 6) => (0..items.len()).map(|it| it.to_string()).collect(),
            _ => Vec::new(),
        };
        let Some(name) = names.choose(rng).map(|name| format!("/{}", name.replace('~', "~0").replace('/', "~1")))
        else {
            break;
        };
        value = value.pointer_mut(&name).expect("it was just listed");
        path += &name;
    }
    match value {
        Value::Array(items) if !items.is_empty() => {
            let place = rng.random_range(0..items.len());
            match rng.random_range(0..3) {
                0 => items.clear(),
                1 => drop(items.remove(place)),
                _ => items.push(items[place].clone()),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) => text.clear(),
        _ if rng.random_ratio(1, 8) => *value = Value::Null,
        _ => *value = json!(NUMBERS.choose(rng)),
    }
    let note = format!("{path} = {:.60}", value.to_string());
    *json = part(&whole);
    note
}

fn use_in_every_way<G: Game>(saved: &SavedGame, rng: &mut BotRng) {
    drop(verify::<G>(saved));
    let Ok(mut session) = Session::<G>::open(saved, Seed::from_number(0)) else { return };
    let events = session.log().read(0..usize::MAX).count();
    part(&session.log().board_after(rng.random_range(0..=events)).view(None).scene());
    drop(session.give(Giver::SharedScreen(Side(0)), "undo"));
    for _ in 0..12 {
        let (game, awaited) = (session.game(), session.game().awaiting());
        let view = game.view(awaited.side());
        drop((view.prompt(), view.scene(), view.legal(), game.outcome()));
        let Awaiting::Decision { side, .. } = awaited else { break };
        let line = game.write(&view.sample(rng));
        drop(view);
        drop(session.give_unguarded(Giver::Bot(side), &line));
    }
    drop(session.save_for(Some(Side(0))));
}
