//! B31, B32: size and shock, in the full game.

use michaelmas_battle::Battle;
use michaelmas_battle::odds::{FightOdds, FightRequest, MeleeFacts, MeleeSide, MeleeUnit};
use michaelmas_battle::state::event::{BattleEvent, UnitExit};
use michaelmas_battle::state::ids::UnitId;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::state::profile::{Grade, Profile, Rank};
use michaelmas_battle::state::setup::Standing;
use michaelmas_dice::BotRng;
use michaelmas_game::testing::Script;
use michaelmas_game::{Awaiting, Chance, Game, View};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{BLUE, BOWS, FOOT, Field, Played, RED, field};

const CHARGE: &str = "activate raiders; roll 3; charge raiders line; roll 4";

/// The raiders stand off the right flank of the line, which is the last unit.
fn on_the_flank(bases: u8) -> Field {
    field().red("raiders", FOOT, 4, (13.0, 20.4)).formed(90, 4).blue("line", FOOT, bases, (20.0, 20.0))
}

fn head_on(bases: u8) -> Field {
    field().red("raiders", FOOT, 4, (20.0, 16.0)).blue("line", FOOT, bases, (20.0, 20.0))
}

fn charged(field: Field) -> Script<Battle> {
    let mut script = field.play(CHARGE);
    script.play("end");
    script
}

fn answer(script: &Script<Battle>, query: Value) -> Value {
    let answer = script.game.view(Some(RED)).answer(&serde_json::from_value(query).unwrap());
    serde_json::to_value(answer.unwrap()).unwrap()
}

#[test]
fn b31_each_base_beyond_the_fourth_adds_one_to_fight_strength() {
    assert_eq!(charged(head_on(7).full()).awaited(), "blues split 3");
    assert_eq!(charged(head_on(7)).awaited(), "reds 4 D6 attack");
}

#[test]
fn b31_a_small_unit_tests_its_nerve_after_a_fight_that_it_does_not_win() {
    let drawn = |bases| {
        let mut script = charged(head_on(bases).full());
        script.blank_fight();
        script
    };
    assert_eq!([2, 3].map(|bases| drawn(bases).awaited()), ["blues 1 D6 nerve", "blues order"]);
    assert!(drawn(2).play("roll 4; roll 1").unit("line").is_fleeing());
    assert!(!drawn(2).play("roll 5").unit("line").is_fleeing());
}

#[test]
fn b31_arrows_test_no_small_units_nerve() {
    let both = field().red("bows", BOWS, 2, (20.0, 12.0)).blue("line", FOOT, 2, (20.0, 20.0));
    assert_eq!(both.full().play("activate bows; roll 3; shoot bows line; roll 5 1").awaited(), "reds order");
}

#[test]
fn b32_a_unit_charged_in_the_flank_tests_its_nerve_and_is_lost_if_it_fails() {
    let mut script = charged(on_the_flank(4).full());
    assert_eq!(script.blank_fight().awaited(), "blues 1 D6 nerve");
    script
        .play("roll 5")
        .assert_told("at a charge in flank or rear: with 4 bases they need 6 on a D6, roll 5, and break");
    assert_eq!(script.unit("line").exit, Some(UnitExit::Trapped));
}

#[test]
fn b32_a_unit_whose_morale_breaks_with_an_enemy_on_its_flank_is_lost_only_in_the_full_game() {
    let beaten = "split 0 2; roll 5 1; roll 1; roll 1";
    assert_eq!(charged(on_the_flank(4).full()).play(beaten).unit("line").exit, Some(UnitExit::Trapped));
    assert_eq!(charged(on_the_flank(4)).play(beaten).awaited(), "blues 1 D4 flight");
}

#[test]
fn b32_an_enemy_outnumbered_three_times_shocks_nobody() {
    let flanked_by_two = |bases| {
        let both = field().red("raiders", FOOT, 2, (13.0, 20.4)).formed(90, 2).blue("line", FOOT, bases, (20.0, 20.0));
        charged(both.full()).blank_fight().play("roll 6").awaited()
    };
    assert_eq!([5, 6].map(flanked_by_two), ["blues 1 D6 nerve", "blues order"]);
}

#[test]
fn b32_the_best_face_of_the_die_always_holds() {
    let mut script = charged(on_the_flank(3).full());
    script.blank_fight().play("roll 6").assert_told("with 3 bases they need 6 on a D6, roll 6, and hold");
}

#[test]
fn b32_nobody_tests_in_the_basic_game_or_for_a_frontal_charge_or_in_a_later_round() {
    assert_eq!(charged(on_the_flank(4)).blank_fight().awaited(), "blues order");
    assert_eq!(charged(head_on(4).full()).blank_fight().awaited(), "blues order");
    assert_eq!(charged(on_the_flank(4).full()).blank_fight().play("roll 6; end").blank_fight().awaited(), "reds order");
}

#[test]
fn b32_a_unit_that_wins_its_fight_does_not_test() {
    let mut script = charged(on_the_flank(4).full());
    assert_eq!(script.play("split 0 2; roll 1 1; roll 5; roll 6").awaited(), "blues order");
}

#[test]
fn b32_the_morale_roll_comes_first_and_is_not_modified() {
    let mut script = charged(on_the_flank(4).full());
    assert_eq!(script.play("split 0 2; roll 5 1; roll 1").awaited(), "blues 1 D6 morale");
    assert_eq!(script.play("roll 2").awaited(), "blues 1 D6 nerve");
}

#[test]
fn b32_bases_a_leader_and_a_friend_steady_a_unit_but_a_one_always_fails() {
    let needs = |field: Field, words| charged(field.full()).blank_fight().play("roll 1").assert_told(words);
    needs(on_the_flank(4).led_by("earl", Rank::Noble), "with 4 bases and a leader they need 5");
    needs(on_the_flank(4).blue("friend", FOOT, 3, (20.0, 23.5)), "with 4 bases and a friend near they need 4");
    needs(on_the_flank(4).blue("few", FOOT, 2, (20.0, 23.5)), "with 4 bases they need 6");
    needs(on_the_flank(4).blue("far", FOOT, 3, (20.0, 24.0)), "with 4 bases they need 6");
    needs(on_the_flank(8).blue("friend", FOOT, 3, (20.0, 23.5)), "need 2 on a D6, roll 1, and break");
}

#[test]
fn b32_a_line_rolls_up_from_friend_to_friend_as_far_as_better_troops() {
    let skilled = Profile { grade: Grade::Skilled, ..FOOT };
    let line = on_the_flank(4).blue("second", FOOT, 4, (26.5, 20.0)).blue("third", FOOT, 4, (33.0, 20.0));
    let mut script = charged(line.blue("guard", skilled, 4, (39.5, 20.0)).full());
    script.blank_fight().play("roll 1; roll 1").assert_told("second test their nerve at the flight of the line");
    assert_eq!(script.play("roll 1").awaited(), "blues 1 D4 flight");
    script.assert_told("third test their nerve at the flight of the second");
    script.play("roll 1; roll 1");
    assert_eq!(["second", "third", "guard"].map(|id| script.unit(id).heading.is_some()), [true, true, false]);
}

#[test]
fn b32_all_within_twelve_inches_of_a_general_who_falls_test_and_a_noble_shakes_nobody() {
    let fallen = |rank| {
        let army =
            head_on(4).led_by("king", rank).blue("near", FOOT, 4, (20.0, 32.0)).blue("far", FOOT, 4, (34.0, 33.0));
        let mut script = charged(army.full());
        script.play(if rank == Rank::General { "split 0 1; roll 5 5 1 1" } else { "roll 5 5 1 1" });
        script.play("roll 1 1 1 1 1; roll 1; roll 6");
        script
    };
    assert_eq!(fallen(Rank::Noble).awaited(), "blues order");
    let mut script = fallen(Rank::General);
    assert_eq!(script.play("roll 5; roll 5").awaited(), "blues 1 D4 flight");
    script.assert_told("near test their nerve at the loss of king: with 4 bases they need 6");
}

#[test]
fn the_table_warns_of_an_open_flank_where_a_unit_stands_and_where_it_would_move() {
    let script = on_the_flank(4).full().play("");
    let scene = serde_json::to_value(script.game.view(Some(BLUE)).scene()).unwrap();
    let threat = &scene["units"][1]["dangers"]["threats"][0];
    assert_eq!(
        [&threat["enemy"], &threat["face"], &threat["fails"]],
        [&json!("raiders"), &json!("right"), &json!(5.0 / 6.0)]
    );
    let moved = |facing| answer(&script, json!({"type": "move", "id": "line", "to": [21, 20.4], "facing": facing}));
    assert_eq!(moved(180)["nearest"]["dangers"]["threats"][0]["enemy"], "raiders");
    assert_eq!(moved(270)["nearest"]["dangers"], Value::Null);
}

/// How often each of `units` breaks in the fight that ends this phase.
fn share_broken<const N: usize>(battle: &Battle, units: [u8; N]) -> [f64; N] {
    const FIGHTS: u32 = 4000;
    let mut start = battle.clone();
    for side in [RED, BLUE] {
        start.play(side, &Order::Standing(Standing::All), &mut Vec::new());
    }
    start.play(RED, &Order::End, &mut Vec::new());
    let (mut dice, mut shares) = (BotRng::seed_from_u64(32), [0.0; N]);
    for _ in 0..FIGHTS {
        let (mut battle, mut events) = (start.clone(), Vec::new());
        while let Awaiting::Throw { die, count, .. } = battle.awaiting() {
            let scores: Vec<u8> = (0..count).map(|_| dice.random_range(1..=die.sides())).collect();
            battle.settle(Chance::Throw(&scores), &mut events);
        }
        for (share, id) in shares.iter_mut().zip(units.map(UnitId)) {
            let broke = events.iter().any(|event| match *event {
                BattleEvent::Fled { unit, .. } | BattleEvent::UnitLeft { unit, how: UnitExit::Trapped } => unit == id,
                _ => false,
            });
            *share += f64::from(broke) / f64::from(FIGHTS);
        }
    }
    shares
}

fn odds(battle: &Battle, on_flank: bool) -> FightOdds {
    let board = battle.table();
    let sides = [0, 1].map(|id| {
        let unit = board.unit(UnitId(id));
        let facts = MeleeFacts { charged: id == 0, on_flank: on_flank && id == 0, ..MeleeFacts::default() };
        let (bases, leader) = (unit.formation.bases, unit.leader.map(|leader| board.leader(leader).rank));
        let unit = MeleeUnit { name: "men".into(), profile: unit.profile, bases, wounds: 0, leader, facts };
        MeleeSide { units: vec![unit], supports: 0 }
    });
    FightRequest { sides, to_finish: true, morale_zero_holds: false, full: true, rules: None }
        .odds(board.rules())
        .unwrap()
}

#[test]
fn units_break_as_often_as_the_exact_odds_and_the_forecast_say() {
    let led = |field: Field| field.led_by("king", Rank::General).with(|setup| setup.rules.leader_falls_on = 5);
    for (field, on_flank) in [(on_the_flank(4), true), (head_on(3), false), (led(head_on(5)), false)] {
        let mut script = field.full().play("activate raiders; roll 3");
        let forecast = answer(&script, json!({"type": "actions", "id": "raiders"}))["actions"][0].clone();
        script.play("charge raiders line; roll 4");
        let (odds, [played]) = (odds(&script.game, on_flank), share_broken(&script.game, [1]));
        let line = &odds.sides[1].units[0];
        assert!((line.breaks.value - played).abs() < 0.025, "{} against {played}", line.breaks.value);
        assert!((line.breaks.value - forecast["fight"]["target_breaks"].as_f64().unwrap()).abs() < 1e-9);
        let tests = forecast["shock"].as_array().unwrap().iter().filter(|test| test["unit"] == "line");
        let tests: f64 = tests.map(|test| test["chance"].as_f64().unwrap()).sum();
        assert!((line.nerve.as_ref().unwrap().tests.value - tests).abs() < 1e-9);
        let last = odds.finish.unwrap().rounds.pop().unwrap();
        let all = last.has_won[0].value + last.has_won[1].value + last.no_winner.value + last.goes_on.value;
        assert!((all - 1.0).abs() < 1e-9, "{all}");
    }
}

#[test]
fn a_neighbour_flees_as_often_as_the_table_foretells() {
    let script = on_the_flank(4).blue("second", FOOT, 4, (26.5, 20.0)).full().play(CHARGE);
    let scene = script.game.view(Some(RED)).scene();
    let test = scene.shocks[0].iter().find(|test| test.unit == "second").unwrap();
    let [played] = share_broken(&script.game, [2]);
    assert!((test.chance * test.fails - played).abs() < 0.025, "{test:?} against {played}");
}

#[test]
fn in_sampled_odds_one_unit_of_a_fight_shakes_another() {
    let unit = |facts| MeleeUnit { name: "men".into(), profile: FOOT, bases: 5, wounds: 0, leader: None, facts };
    let flanker = unit(MeleeFacts { charged: true, on_flank: true, ..MeleeFacts::default() });
    let sides = [vec![flanker], vec![unit(MeleeFacts::default()); 2]].map(|units| MeleeSide { units, supports: 0 });
    let request = FightRequest { sides, to_finish: false, morale_zero_holds: false, full: true, rules: None };
    let odds = request.odds(&field().full().0.rules).unwrap();
    assert!(odds.sampled.is_some());
    assert!(odds.sides[1].units.iter().all(|unit| unit.nerve.as_ref().is_some_and(|it| it.breaks.value > 0.02)));
}
