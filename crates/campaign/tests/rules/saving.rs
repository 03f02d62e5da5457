use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::Game;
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
