use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::{Game, View};
use serde_json::Value;
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

fn in_a_battle() -> Played {
    let mut game = face_to_face(empire(), "knights 100 with red1", "knights 100 with blue1", June);
    game.play("attack reds-1 blues-1; pass; method fight; method fight; ready; ready");
    let activation = game.legal(REDS).into_iter().find(|line| line.starts_with("activate")).unwrap();
    game.play(&activation);
    game
}

fn reopen(game: &Played, snapshot: Value) -> Result<Campaign, String> {
    Campaign::restore(game.setup.clone(), serde_json::from_value(snapshot).map_err(|error| error.to_string())?)
}

#[test]
fn a_campaign_is_saved_in_the_middle_of_a_battle_and_plays_on() {
    let mut game = in_a_battle();
    let opened = reopen(&game, json!(game.game.snapshot())).unwrap();
    assert_eq!(opened.awaiting(), game.game.awaiting());
    let played_on = game.play("roll 4").game.board();
    game.game = opened;
    assert_eq!(game.play("roll 4").game.board(), played_on);
}

/// The JSON pointer of every number and list in a value.
fn pointers(value: &Value, at: &str, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(place, item)| pointers(item, &format!("{at}/{place}"), found));
        }
        Value::Object(fields) => fields.iter().for_each(|(key, item)| pointers(item, &format!("{at}/{key}"), found)),
        _ => {}
    }
    if value.is_number() || value.is_array() {
        found.push(at.into());
    }
}

#[test]
fn a_damaged_snapshot_is_refused_or_plays_on_without_a_panic() {
    let mut game = in_the_middle(empire(), &format!("{HOST} with red1 reda"));
    game.play("marry reds-1 count reda")
        .turn(June, REDS)
        .play("besiege reds-1 keep; roll 2")
        .turn(July, REDS)
        .play("storm reds-1 keep");
    let (snapshot, mut places, mut refused) = (json!(game.game.snapshot()), Vec::new(), 0);
    pointers(&snapshot, "", &mut places);
    places.retain(|place| {
        !place.starts_with("/people/") || place.starts_with("/people/0") || place.starts_with("/people/30")
    });
    for (place, damage) in
        places.iter().flat_map(|place| [json!(255), json!(i64::MAX), json!([])].map(|damage| (place, damage)))
    {
        let mut damaged = snapshot.clone();
        *damaged.pointer_mut(place).unwrap() = damage;
        let Ok(opened) = reopen(&game, damaged) else {
            refused += 1;
            continue;
        };
        let mut run =
            michaelmas_game::Run::begin(game.setup.clone(), michaelmas_dice::Seed::from_number(1), &mut Vec::new());
        run.game = opened;
        for _ in 0..30 {
            run.settle_all(&mut Vec::new());
            let Some((house, _)) = run.game.question() else { break };
            run.play(house, &Order::Pass, &mut Vec::new());
        }
        run.game.view(Some(REDS)).scene();
    }
    assert!(refused > places.len(), "only {refused} were refused");
}

#[test]
fn the_audit_notices_a_mark_or_a_man_that_the_events_do_not_account_for() {
    let mut game = host().game.clone();
    let army = ArmyId { house: REDS, number: 1 };
    game.apply(&CampaignEvent::ArmyDisbanded { army, troops: Troops::NONE, why: Disbanding::Ordered, victor: None });
    assert!(game.audit().unwrap_err().contains("men"));
    let (mut game, dues) = (host().game.clone(), michaelmas_campaign::pay::Dues { pay: Marks(0), fee: Marks(1) });
    game.apply(&CampaignEvent::DuesSettled {
        army,
        troops: Troops::NONE,
        success: false,
        disbanded: false,
        dues,
        victor: None,
    });
    assert!(game.audit().unwrap_err().contains("the books give"));
}

#[test]
fn no_campaign_event_shares_its_type_with_a_battle_event() {
    let types = |schema: Value| {
        let cases = ["oneOf", "anyOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
        cases.filter_map(|case| case["properties"]["type"]["const"].as_str().map(str::to_owned)).collect::<Vec<_>>()
    };
    let own = types(json!(schemars::schema_for!(CampaignEvent)));
    let battles = types(json!(schemars::schema_for!(michaelmas_battle::state::event::BattleEvent)));
    assert!(own.len() > 40 && battles.len() > 30 && own.iter().all(|name| !battles.contains(name)));
}
