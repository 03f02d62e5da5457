//! Every number of every kind of event, and of a snapshot at every kind of moment, is edited in turn. What is then
//! taken must do no harm.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use michaelmas_campaign::*;
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::{Awaiting, Game, Run, View};
use rand::SeedableRng;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::driver::*;
use crate::fixture::*;
use crate::war_forecast;

/// The value with one part changed: a number, a flag or a month, or a list with an entry fewer or more.
fn edits(value: &Value) -> Vec<Value> {
    let with = |change: &dyn Fn(&mut Value)| {
        let mut edited = value.clone();
        change(&mut edited);
        edited
    };
    match value {
        Value::Number(_) => {
            [0, 1, 2, 255, -1, i64::MAX].map(Value::from).into_iter().filter(|it| it != value).collect()
        }
        Value::Bool(flag) => vec![json!(!flag)],
        Value::String(word) if word.parse::<Month>().is_ok() => vec![json!("april"), json!("january")],
        Value::String(_) => Vec::new(),
        Value::Null => vec![json!(0), json!(255)],
        Value::Array(items) => {
            // The entries of a long list are alike, so its ends stand for all.
            let places = (0..items.len()).filter(|&place| items.len() <= 8 || place == 0 || place == items.len() - 1);
            let of_place = |place: usize| {
                let fewer = json!([&items[..place], &items[place + 1..]].concat());
                let more = json!([&items[..=place], &items[place..]].concat());
                let within = edits(&items[place]).into_iter().map(move |part| with(&|list| list[place] = part.clone()));
                within.chain([fewer, more])
            };
            places.flat_map(of_place).collect()
        }
        // A battle's own parts are the battle's to check.
        Value::Object(fields) => {
            (fields.iter().filter(|(key, _)| !["setup", "field", "battle"].contains(&key.as_str())))
                .flat_map(|(key, field)| edits(field).into_iter().map(move |part| with(&|it| it[key] = part.clone())))
                .collect()
        }
    }
}

fn crowded() -> Arc<Setup> {
    Arc::new(Setup { winter_quarters: true, years: 2, ..empire() })
}

/// Plays up to so many orders at random, with battles on the tabletop only, and shows each step to `see`.
fn play_on(run: &mut Run<Campaign>, seed: u64, orders: usize, mut see: impl FnMut(&Campaign, &[CampaignEvent])) {
    let mut rng = BotRng::seed_from_u64(seed);
    for _ in 0..orders {
        let (before, mut events) = (run.game.clone(), Vec::new());
        run.settle_all(&mut events);
        if let Some((house, question)) = run.game.question() {
            let tabletop = Order::Method(BattleMethod::Tabletop);
            let order = match question {
                Question::Method if run.game.check(house, &tabletop).is_ok() => tabletop,
                Question::Offer(Offer { terms: Terms::Tabletop, .. }) => Order::Accept,
                _ => std::iter::repeat_with(|| run.game.view(Some(house)).sample(&mut rng))
                    .find(|order| question != Question::Result || *order != Order::Pass)
                    .unwrap(),
            };
            run.game.check(house, &order).unwrap();
            see(&before, &events);
            let (asked, mut events) = (run.game.clone(), Vec::new());
            run.play(house, &order, &mut events);
            see(&asked, &events);
        } else {
            return see(&before, &events);
        }
    }
}

fn random_games(mut see: impl FnMut(&Campaign, &[CampaignEvent])) {
    let host = |commander| format!("{HOST} with {commander}");
    let facing = face_to_face(Setup::clone(&crowded()), &host("red1 red2 reda"), &host("blue1 blue2"), Month::June);
    for seed in 0..24 {
        let mut run = Run::begin(crowded(), Seed::from_number(seed), &mut Vec::new());
        // Armies that are led at random seldom meet.
        if seed % 2 == 1 {
            run.game = facing.game.clone();
        }
        play_on(&mut run, seed, 1000, &mut see);
    }
}

/// From moments at which the full game's rules are about to come into play.
fn random_wars(mut see: impl FnMut(&Campaign, &[CampaignEvent])) {
    let mut run = Run::begin(Arc::new(crowded_war()), Seed::from_number(0), &mut Vec::new());
    let starts = war_forecast::starts();
    for (seed, start) in (0..3 * starts.len() as u64).zip(starts.iter().cycle()) {
        run.game = start.clone();
        play_on(&mut run, seed, 60, &mut see);
    }
}

/// Every card is played, and every kind of term agreed and broken.
fn courtly_games() -> Vec<Played> {
    let at_market = |house, card: &str, target: &str| {
        let mut game = besieged(court(), "raise blueburg knights 10 with blue1");
        game.holding(house, &[card]).turn(Month::June, house).play(&format!("play {card} {target}"));
        game
    };
    let mut games = vec![
        at_market(REDS, "mine", "market"),
        at_market(REDS, "spy", "blues"),
        at_market(REDS, "ban", "blues"),
        at_market(REDS, "robbers", "abbey"),
        at_market(REDS, "poison", "green1"),
        start(court()),
        with_a_captive(court()),
    ];
    games[5].holding(REDS, &["homage", "knights", "silver"]).holding(BLUES, &["revolt"]);
    games[5].play("play knights").turn(Month::May, REDS).play("play homage bridge; end; play revolt bridge");
    games[5].asked(Month::February, REDS, Question::Diet).play("play silver");
    games[6].play("truce greens; decline war; offer blues give captive blue1 ask 5 fief abbey vote market; accept");
    games[6].play("offer greens ask help against blues; accept; offer blues match reds-1 red1 bluea");
    games
}

fn look_at(game: &Campaign) {
    let view = game.view(game.awaiting().side().or(Some(REDS)));
    view.scene();
    view.prompt();
}

#[test]
fn an_edited_event_is_refused_or_can_be_told_applied_and_drawn() {
    let mut kinds = BTreeMap::new();
    let mut note = |before: &Campaign, events: &[CampaignEvent]| {
        let mut game = before.clone();
        for event in events {
            let shape = match event {
                CampaignEvent::ArmyCalled { call: Call::Help(_), .. } => " to help",
                CampaignEvent::BattleDecided { armies, .. } if armies.len() == 1 => " against neutrals",
                CampaignEvent::BattleDecided { armies, .. } if armies.len() > 2 => " with help",
                _ => "",
            };
            let kind = format!("{}{shape}", json!(event)["type"].as_str().unwrap());
            kinds.entry(kind).or_insert_with(|| (game.clone(), json!(event)));
            game.apply(event);
        }
    };
    random_games(&mut note);
    random_wars(&mut note);
    for mut game in courtly_games() {
        if matches!(game.game.awaiting(), Awaiting::Throw { .. }) {
            game.play("roll 6");
        }
        note(&Campaign::opening(game.setup.clone()), &game.events);
    }
    let of_war = "reserve-kept, fortress-fortified, objective-set, fortress-submitted, seat-sacked, captive-freed, \
        sally-made, terms-agreed, army-sheltered, commanders-captured, army-called, army-called to help, neutrals-faced, \
        number-held, battle-decided against neutrals, battle-decided with help, \
        bargain-offered, bargain-declined, bargain-struck, fief-ceded, promise-made, regard-changed, intrigue-played, \
        silver-received, penance-paid, men-offered, walls-mined, fief-revolted, area-robbed, poison-tried, task-learnt";
    let missing: Vec<_> = of_war.split(", ").filter(|&kind| !kinds.contains_key(kind)).collect();
    assert!(kinds.len() >= 61 && missing.is_empty(), "{missing:?} are not in {:?}", kinds.keys());
    for (game, event) in kinds.values() {
        for edited in edits(event) {
            let Some(event) = CampaignEvent::deserialize(&edited).ok().filter(|it| game.admits(it).is_ok()) else {
                continue;
            };
            let take = || {
                let mut game = game.clone();
                game.tell(&event);
                game.apply(&event);
                look_at(&game);
            };
            assert!(catch_unwind(AssertUnwindSafe(take)).is_ok(), "{edited}");
        }
    }
}

fn awaited(game: &Campaign) -> Option<String> {
    match game.awaiting() {
        Awaiting::Decision { kind, .. } => Some(kind.to_string()),
        Awaiting::Throw { purpose, .. } | Awaiting::Draw { purpose, .. } => Some(purpose.to_string()),
        Awaiting::Over => None,
    }
}

#[test]
fn an_edited_snapshot_is_refused_or_can_be_drawn_and_played_on() {
    let mut moments = BTreeMap::new();
    random_games(|game, _| moments.extend(awaited(game).map(|kind| (kind, game.clone()))));
    assert!(moments.len() >= 15, "{:?}", moments.keys());
    no_edit_does_harm(&crowded(), &moments);
}

#[test]
fn an_edited_snapshot_of_the_full_game_is_refused_or_can_be_drawn_and_played_on() {
    let mut moments = BTreeMap::new();
    random_wars(|game, _| {
        let (board, Some(kind)) = (game.view(None).board(), awaited(game)) else { return };
        let kind = match (kind.as_str(), &board.engagement) {
            ("intercept" | "help" | "shelter" | "sally", _) => kind,
            ("result", Some(battle)) if battle.neutrals.is_some() => "neutrals".into(),
            ("confirm", Some(battle)) if !battle.helpers.is_empty() => "helpers".into(),
            ("order", None) if board.armies.iter().any(|army| army.shelter.is_some()) => "sheltered".into(),
            ("order", None) if board.armies.iter().any(|army| army.objective.is_some()) => "sent".into(),
            _ => return,
        };
        moments.insert(kind, game.clone());
    });
    assert_eq!(moments.len(), 8, "{:?}", moments.keys());
    no_edit_does_harm(&Arc::new(crowded_war()), &moments);
}

#[test]
fn an_edited_snapshot_with_cards_promises_or_an_offer_is_refused_or_can_be_drawn_and_played_on() {
    let moments = courtly_games().into_iter().skip(4).map(|it| (awaited(&it.game).unwrap(), it.game.clone())).collect();
    no_edit_does_harm(&Arc::new(court()), &moments);
}

fn no_edit_does_harm(setup: &Arc<Setup>, moments: &BTreeMap<String, Campaign>) {
    let mut run = Run::begin(setup.clone(), Seed::from_number(1), &mut Vec::new());
    for (place, game) in moments.values().enumerate() {
        let snapshot = json!(game.snapshot());
        for (key, part) in snapshot.as_object().unwrap() {
            // The board is much the same at every moment, so the moments share its edits out.
            let share = if ["pending", "engagement", "date"].contains(&key.as_str()) { 1 } else { moments.len() };
            for edited in edits(part).into_iter().skip(place % share).step_by(share) {
                let mut snapshot = snapshot.clone();
                snapshot[key] = edited.clone();
                let stored = Snapshot::deserialize(&snapshot).ok();
                let Some(game) = stored.and_then(|it| Campaign::restore(setup.clone(), it).ok()) else { continue };
                run.game = game;
                let take = || {
                    look_at(&run.game);
                    play_on(&mut run, 1, 6, |_, _| {});
                };
                assert!(catch_unwind(AssertUnwindSafe(take)).is_ok(), "{key}: {edited}");
            }
        }
    }
}

#[test]
fn a_snapshot_that_could_not_be_played_out_is_refused() {
    let mut game = face_to_face(setup(), "knights 100 with red1", "knights 100 with blue1", Month::June);
    let snapshot = json!(game.play("attack reds-1 blues-1").game.snapshot());
    let pending = snapshot["pending"].as_array().unwrap();
    for (at, edited, fault) in [
        ("/pending", json!(pending[1..]), "half fought"),
        ("/pending", json!(pending[..pending.len() - 1]), "no next step"),
        ("/houses/1/resigned", json!(true), "no next step"),
        ("/open/1", snapshot["open"][0].clone(), "an opportunity is there twice"),
        ("/people/2", snapshot["people"][1].clone(), "a person is there twice"),
        ("/houses/0/treasury", json!(i64::MAX), "a house makes no sense"),
    ] {
        let mut snapshot = snapshot.clone();
        *snapshot.pointer_mut(at).unwrap() = edited;
        let refusal = Campaign::restore(game.setup.clone(), Snapshot::deserialize(&snapshot).unwrap()).err();
        assert!(refusal.as_ref().is_some_and(|refusal| refusal.contains(fault)), "{at}: {refusal:?}");
    }
}

#[test]
fn a_set_up_whose_things_no_order_could_name_is_refused() {
    let refusal = |edit: fn(&mut Setup)| {
        let mut setup = empire();
        edit(&mut setup);
        Campaign::restore(Arc::new(setup), start(empire()).game.snapshot()).err().unwrap()
    };
    assert_eq!(refusal(|it| it.houses[1].princes[0].id = "red1".into()), "two people have the id \"red1\"");
    assert_eq!(refusal(|it| it.houses[1].id = "reds".into()), "two houses have the id \"reds\"");
    assert_eq!(refusal(|it| it.deck[0].id = "an heiress".into()), "\"an heiress\" cannot be an id");
}
