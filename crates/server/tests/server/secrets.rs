//! Everything that one seat and an onlooker are sent in a whole campaign.

use std::collections::BTreeSet;

use crate::support::*;

/// Calls `look` on every object in a document.
fn objects<'a>(value: &'a Value, look: &mut impl FnMut(&'a Value)) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| objects(item, look)),
        Value::Object(fields) => {
            look(value);
            fields.values().for_each(|field| objects(field, look));
        }
        _ => {}
    }
}

/// The houses of which a document shows a task or a sealed gift, each with what it shows.
fn secrets_in(document: &Value) -> BTreeSet<(u64, &'static str)> {
    let mut found = BTreeSet::new();
    objects(document, &mut |object| {
        let mut note = |house: &Value, what| _ = found.insert((house.as_u64().unwrap(), what));
        match object["type"].as_str() {
            Some("task-dealt") => note(&object["house"], "task"),
            Some("gifts-sealed") => note(&object["house"], "gifts"),
            _ => {}
        }
        if object["line"].as_str().is_some_and(|line| line.starts_with("gifts")) {
            note(&object["side"], "gifts");
        }
        for (place, house) in object["view"]["houses"].as_array().into_iter().flatten().enumerate() {
            (!house["task"].is_null()).then(|| note(&json!(place), "task"));
            (!list(&house["gifts"]).is_empty()).then(|| note(&json!(place), "gifts"));
        }
        for gift in object["snapshot"]["gifts"].as_array().into_iter().flatten() {
            note(&gift[0], "gifts");
        }
    });
    found
}

fn everything(client: &Client, events: &Value) -> Vec<Value> {
    let scenes = [format!("/scene?after={events}"), "/scene?after=9".into()];
    let paths = ["?since=0", "/log", "/export", "/ledger", "/chronicle", "/talk"]
        .into_iter()
        .chain(scenes.iter().map(String::as_str));
    let mut documents: Vec<_> = paths.map(|path| client.get(path).ok()).collect();
    documents.push(client.post("/query", json!({"type": "atlas"})).ok());
    documents
}

#[test]
fn a_seat_and_an_onlooker_are_sent_no_others_task_gift_or_token_and_no_seed() {
    let server = Served::new();
    let game = server.create(json!({"scenario": "interregnum-3", "seats": ["human", "human", "human"], "seed": 5}));
    let (seats, onlooker) = (server.seats(&game), server.at(&game, &game["watch_token"]));
    let watchers = [&seats[0], &onlooker];
    let is_running = |reply: &Value| reply["result"].is_null();
    let followers = watchers.map(|client| client.follow("?since=0"));
    let followers =
        followers.map(|stream| std::thread::spawn(move || stream.take_while(is_running).collect::<Vec<_>>()));

    let (mut sent, mut looks_while_sealed) = ([Vec::new(), Vec::new()], 0);
    let mut last = seats[0].get("?last=0").ok();
    while is_running(&last) {
        let place = list(&last["seats"]).iter().position(|seat| seat["side"] == last["awaiting"]["side"]).unwrap();
        let reply = seats[place].get("").ok();
        let mut order = some_order(&reply);
        // The houses keep the peace, so as to have marks for the electors and to last until the end.
        let wanted = |word: &str| list(&reply["legal"]).iter().find(|line| text(line).starts_with(word));
        if let Some(line) =
            ["gifts", "rest", "end"].into_iter().find_map(wanted).filter(|_| reply["step"].as_u64() > Some(40))
        {
            order["order"] = line.clone();
        }
        last = seats[place].post("/orders", order.clone()).ok();
        let is_sealed = place == 1 && text(&order["order"]).starts_with("gifts") && last["awaiting"]["kind"] == "gifts";
        looks_while_sealed += u32::from(is_sealed);
        if is_running(&last) && (is_sealed || last["step"] == 1 || last["step"] == 60) {
            (0..2).for_each(|who| sent[who].extend(everything(watchers[who], &last["log_length"])));
        }
        if place == 0 {
            sent[0].extend([reply, last.clone()].into_iter().filter(is_running));
        }
    }

    assert!(looks_while_sealed > 0, "no gift was ever sealed, so this shows nothing");
    let whole = onlooker.get("/export").ok();
    assert_eq!(secrets_in(&whole).len(), 6, "once the game is over, every secret is there to be found");
    let tokens = game["tokens"].as_object().unwrap().values().chain([&game["host_token"], &game["watch_token"]]);
    let forbidden: Vec<_> = tokens.chain([&last["result"]["seed"]]).map(text).collect();
    let allowed = [BTreeSet::from([(0, "gifts"), (0, "task")]), BTreeSet::new()];
    for ((mut documents, follower), allowed) in sent.into_iter().zip(followers).zip(allowed) {
        documents.extend(follower.join().unwrap());
        assert_eq!(documents.iter().flat_map(secrets_in).collect::<BTreeSet<_>>(), allowed);
        let words = Value::from(documents.clone()).to_string();
        assert!(!forbidden.iter().any(|secret| words.contains(secret)));
        // A copy made before the end holds tasks dealt anew, and not the draw that dealt the true ones.
        let copies: Vec<_> = documents.iter().filter(|document| document.get("latest").is_some()).collect();
        let tasks = |copy: &Value| copy["latest"]["snapshot"]["tasks"].clone();
        assert!(copies.iter().any(|copy| tasks(copy) != tasks(&whole)));
        let deal = list(&whole["steps"]).iter().position(|step| !secrets_in(step).is_empty()).unwrap();
        assert!(copies.iter().all(|copy| copy["steps"][deal]["cause"] == "secret"));
    }
}
