//! Damaged snapshots and events are refused or harmless: never a panic, and never a game that cannot go on.

use michaelmas_battle::Battle;
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Chance, Game, View};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

/// Changes one value somewhere in a document.
fn damage(value: &mut Value, rng: &mut BotRng) {
    match value {
        Value::Array(items) if !items.is_empty() => {
            let place = rng.random_range(0..items.len());
            match rng.random_range(0..8) {
                0 => drop(items.remove(place)),
                1 => items.push(items[place].clone()),
                _ => damage(&mut items[place], rng),
            }
        }
        Value::Object(fields) => {
            let place = rng.random_range(0..fields.len());
            damage(fields.values_mut().nth(place).unwrap(), rng);
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => {
            *value = [json!(0), json!(1), json!(2), json!(9), json!(70), json!(255), json!(null)]
                .choose(rng)
                .unwrap()
                .clone();
        }
    }
}

/// Plays on for a while, and returns the events.
fn play_on(mut battle: Battle, steps: usize, rng: &mut BotRng) -> Vec<BattleEvent> {
    let mut events = Vec::new();
    for _ in 0..steps {
        battle.view(None).prompt();
        match battle.awaiting() {
            Awaiting::Decision { side, .. } => {
                let order = battle.view(Some(side)).sample(rng);
                assert_eq!(battle.check(side, &order), Ok(()));
                battle.play(side, &order, &mut events);
            }
            Awaiting::Throw { die, count, .. } => {
                battle.settle(
                    Chance::Throw(&(0..count).map(|_| rng.random_range(1..=die.sides())).collect::<Vec<_>>()),
                    &mut events,
                );
            }
            Awaiting::Draw { .. } | Awaiting::Over => assert!(battle.outcome().is_some()),
        }
    }
    events
}

#[test]
fn a_damaged_snapshot_is_refused_or_plays_on() {
    let (mut rng, mut refused) = (BotRng::seed_from_u64(1), 0);
    for battle in crate::crowds::states() {
        let mut snapshot = serde_json::to_value(battle.snapshot()).unwrap();
        let part = *["", "/pending", "/combat", "/units"].choose(&mut rng).unwrap();
        damage(snapshot.pointer_mut(part).unwrap(), &mut rng);
        match serde_json::from_value(snapshot).map(|snapshot| Battle::restore(battle.setup().clone(), snapshot)) {
            Ok(Ok(opened)) => {
                opened.view(None).scene();
                play_on(opened, 25, &mut rng);
            }
            Ok(Err(_)) => refused += 1,
            Err(_) => {}
        }
    }
    assert!(refused > 20);
}

#[test]
fn a_damaged_event_is_refused_or_can_be_told_and_drawn() {
    let (mut rng, mut refused) = (BotRng::seed_from_u64(2), 0);
    for seed in 0..12 {
        let mut replay = Battle::opening(crate::crowds::crowd(seed).into());
        let (mut battle, mut events) = (replay.clone(), Vec::new());
        battle.begin(&mut events);
        events.extend(play_on(battle, 400, &mut rng));
        for event in events {
            let mut stored = serde_json::to_value(&event).unwrap();
            damage(&mut stored, &mut rng);
            let edited = serde_json::from_value(stored).unwrap_or(event.clone());
            refused += usize::from(replay.admits(&edited).is_err());
            let Some(event) = [edited, event].into_iter().find(|event| replay.admits(event).is_ok()) else { continue };
            replay.tell(&event);
            replay.apply(&event);
            if rng.random_ratio(1, 10) {
                replay.view(None).scene();
            }
        }
    }
    assert!(refused > 20);
}
