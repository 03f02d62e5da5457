//! B36

use michaelmas_battle::Battle;
use michaelmas_battle::geometry::Inches;
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_battle::state::ids::{LeaderId, UnitId};
use michaelmas_battle::state::profile::Rank;
use michaelmas_battle::state::setup::{Edge, GroundKind, Post, Reserve};
use michaelmas_battle::umpire::UmpireSheet;
use michaelmas_game::testing::harness::random_game;
use michaelmas_game::{Game, Side, View};
use serde_json::json;

use crate::support::*;

fn reserve(side: Side, round: u8, edge: Edge, units: &[u8], leaders: &[u8]) -> Reserve {
    Reserve {
        name: "the relief".into(),
        side,
        round,
        edge,
        at: Inches::new(24),
        units: units.iter().copied().map(UnitId).collect(),
        leaders: leaders.iter().copied().map(LeaderId).collect(),
    }
}

/// The red horse are due at the middle of the left edge in round 2, with the earl and a squire who has no unit.
fn relief(foe: (f64, f64)) -> Field {
    let armies = field().red("horse", HORSE, 3, (9., 9.)).led_by("earl", Rank::General).noble(RED, "squire", (1., 1.));
    let armies = armies.red("spears", FOOT, 4, (30., 5.)).blue("foe", FOOT, 4, foe);
    armies.with(|setup| setup.hold_in_reserve(reserve(RED, 2, Edge::Left, &[0], &[1])))
}

#[test]
fn a_reserve_comes_on_as_its_turn_begins_and_may_charge_at_once() {
    let mut battle = relief((10., 24.)).play("");
    for line in ["activate horse", "move earl 5 5", "join squire spears"] {
        assert_eq!(battle.barred_by(line), "B36", "{line}");
    }
    battle.stand_all();
    assert!(battle.unit("horse").in_reserve);
    battle.stand_all();
    battle.assert_told("The horse come on from the reserve with earl and squire.");
    assert_eq!((battle.front("horse"), battle.leader("earl").is_on_table()), ((0.79, 24.), true));
    assert_eq!(battle.leader("squire").post, Post::Alone(battle.unit("horse").place.at));
    battle.play("activate horse; roll 4; charge horse foe");
    battle.assert_told("The horse charge the foe");
}

#[test]
fn nobody_deploys_a_reserve_or_charges_it() {
    let zone = rectangle([0., 0., 48., 12.]);
    let mut battle = relief((10., 30.)).with(|setup| setup.sides[0].zone = Some(zone)).play("");
    for line in ["place horse 9 9", "place earl 9 9", "join squire spears"] {
        assert_eq!(battle.barred_by(line), "B36", "{line}");
    }
    battle.play("ready").stand_all().play("activate foe; roll 4");
    assert_eq!(battle.barred_by("charge foe horse"), "B36");
}

#[test]
fn an_enemy_at_the_entry_pushes_it_along_the_edge() {
    let mut battle = relief((4., 24.)).play("");
    battle.stand_all().stand_all();
    let (board, (x, y)) = (battle.game.table(), battle.front("horse"));
    assert!(x == 0.79 && (y - 24.).abs() > 2.);
    let beyond = board.distance(UnitId(0), UnitId(2)) - board.rules().keep_off;
    assert!((Inches::ZERO..Inches::of(0.5)).contains(&beyond));
}

#[test]
fn with_no_room_short_of_impassable_ground_it_waits_until_there_is() {
    let walled = relief((4., 24.)).ground("brook", GroundKind::River, [0., 17., 6., 20.]);
    let mut battle = walled.ground("tower", GroundKind::Building, [0., 28., 3., 31.]).play("");
    battle.stand_all().stand_all();
    battle.assert_told("The horse find no room to come on, and wait a turn.");
    let scene = battle.game.view(None).scene();
    assert!(scene.reserves[0].round == 3 && scene.reserves[0].text.contains("once there is room"));
    battle.stand_all().play("activate foe; roll 6; march foe 7.9 24; end");
    assert_eq!(battle.front("horse"), (0.79, 24.));
}

#[test]
fn those_in_reserve_are_part_of_the_army_and_are_not_lost() {
    let short = relief((10., 40.)).with(|setup| setup.rules.break_percent = 50);
    let battle = short.play("");
    let board = battle.game.table();
    assert_eq!((board.starting_bases(RED), board.bases_lost(RED), board.breaks_at(RED)), (7, 0, 4));
    assert_eq!(board.leaders_of(RED).count(), 0);
}

#[test]
fn a_side_with_nothing_on_the_table_fights_on() {
    let armies = field().red("horse", HORSE, 3, (9., 9.)).blue("foe", FOOT, 4, (24., 40.));
    let mut battle = armies.with(|setup| setup.hold_in_reserve(reserve(RED, 2, Edge::Bottom, &[0], &[]))).play("end");
    battle.play("activate foe; roll 1; end");
    assert_eq!((battle.awaited(), battle.front("horse")), ("reds order".into(), (24., 0.79)));
}

#[test]
fn the_scene_and_the_umpires_sheet_say_what_is_to_come() {
    let mut battle = relief((10., 40.)).play("");
    let scene = battle.game.view(None).scene();
    let text = "The relief will come on in round 2, at the middle of the left edge: earl, squire and the horse.";
    assert_eq!((&*scene.reserves[0].text, scene.units.len(), scene.gone.len()), (text, 2, 0));
    assert!(scene.leaders.iter().all(|leader| leader.at.is_none() && leader.gone.is_none() && !leader.may_move));
    let sheet = UmpireSheet::of(battle.game.setup());
    assert_eq!([sheet.sides[0].units[0].reserve, sheet.sides[0].units[1].reserve], [Some(2), None]);
    assert!(battle.stand_all().stand_all().game.view(None).scene().reserves.is_empty());
}

#[test]
fn a_stored_game_cannot_bring_a_reserve_on_early() {
    let battle = relief((10., 40.)).play("");
    let early = BattleEvent::Arrived { unit: UnitId(0), place: battle.unit("horse").place };
    assert!(battle.game.admits(&early).unwrap_err().contains("not due"));
    assert!(battle.game.admits(&BattleEvent::Activated { unit: UnitId(0) }).unwrap_err().contains("in reserve"));

    let mut snapshot = serde_json::to_value(battle.game.snapshot()).unwrap();
    snapshot["units"][0]["marks"] = json!([]);
    let fault = Battle::restore(battle.game.setup().clone(), serde_json::from_value(snapshot).unwrap()).unwrap_err();
    assert!(fault.contains("not in reserve as its set-up says"), "{fault}");
}

#[test]
fn a_set_up_whose_reserve_makes_no_sense_is_refused() {
    let fault = |change: fn(&mut Reserve)| {
        relief((10., 40.)).with(|setup| change(&mut setup.reserves[0])).0.check().unwrap_err()[0].to_string()
    };
    assert!(fault(|reserve| reserve.units.push(UnitId(9))).contains("not in the battle"));
    assert!(fault(|reserve| reserve.round = 11).contains("the battle lasts 10 rounds"));
    assert!(fault(|reserve| reserve.edge = Edge::Top).contains("with their backs to the top edge"));
}

#[test]
fn random_play_with_reserves_keeps_every_promise() {
    // More blues than their edge has room for, and nobody of theirs on the table until they come.
    let mut armies = relief((10., 40.)).red("bows", BOWS, 4, (43., 24.));
    for number in 0..7 {
        armies = armies.blue(&format!("levy-{number}"), FOOT, 5, (24., 40.));
    }
    let setup = armies.with(|setup| {
        setup.rounds = 5;
        setup.hold_in_reserve(reserve(BLUE, 2, Edge::Right, &[2, 4, 5, 6, 7, 8, 9, 10], &[]));
    });
    setup.0.check().unwrap();
    for seed in 0..2 {
        random_game::<Battle>(setup.0.clone().into(), seed);
    }
}

#[test]
fn the_battles_of_the_campaigns_century_are_full_games_that_survive_random_play() {
    for id in ["tagliacozzo", "marchfeld", "worringen"] {
        let setup = built_in(id, 0);
        assert!(setup.rules.is_full() && !setup.reserves.is_empty(), "{id}");
        random_game::<Battle>(setup, 1);
    }
}
