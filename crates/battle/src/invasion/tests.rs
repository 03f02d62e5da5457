use std::sync::Arc;

use michaelmas_content::BuiltIn;
use michaelmas_game::content::{Choices, Kind, Scenario};
use michaelmas_game::testing::harness::random_game;
use michaelmas_game::{Game, View};

use super::*;
use crate::combat::aftermath::{Aftermath, UnitAftermath};
use crate::content::tests::{built_in, edited};
use crate::state::event::{LeaderExit, UnitExit};
use crate::state::setup::Aim;

fn setup(points: u32) -> Arc<InvasionSetup> {
    let choices = Choices { points: Some(points), ..Choices::default() };
    InvasionScenario::read(&built_in(Kind::Scenario, "invasion"), &BuiltIn, &choices).unwrap().setup(1)
}

#[test]
fn b29_each_result_picks_the_next_of_three_to_five_battles() {
    let setup = setup(200);
    assert_eq!((setup.lengths(), setup.battles.len()), ((3, 5), 5));
    let session = random_game::<Invasion>(setup.clone(), 1);
    let (mut expected, mut winner) = (Some(0), DEFENDERS);
    for fought in session.game().fought() {
        assert_eq!(Some(fought.battle), expected);
        winner = fought.verdict.winner.unwrap_or(DEFENDERS);
        expected = setup.battles[usize::from(fought.battle)].next[winner.index()];
    }
    assert_eq!((expected, session.game().outcome().unwrap().winner), (None, Some(winner)));
}

#[test]
fn b29_survivors_carry_over_and_half_of_the_fallen_come_back() {
    let setup = setup(500);
    let whole = setup.whole();
    let fate = |(place, unit): (usize, &crate::state::setup::UnitSetup)| {
        let bases_lost = [unit.formation.bases, 1, 0][place.min(2)];
        let exit = [Some(UnitExit::Destroyed), Some(UnitExit::FledTable), None][place.min(2)];
        let bases_left = unit.formation.bases - bases_lost;
        UnitAftermath { side: unit.side, bases_left, bases_lost, wounded: false, wounds_lost: 2 * bases_lost, exit }
    };
    let mut leaders = vec![None; whole.leaders.len()];
    leaders[..2].copy_from_slice(&[Some(LeaderExit::Captured), Some(LeaderExit::FledTable)]);
    let units = whole.units.iter().enumerate().map(fate).collect();
    let aftermath =
        Aftermath { verdict: None, broken: [false; 2], bases_lost: [0; 2], starting_bases: [0; 2], units, leaders };

    let hosts = Hosts::whole(whole).after(whole, whole, &aftermath, 50);
    let lost = u16::from(whole.units[0].formation.bases) + 1;
    assert_eq!(hosts.bases_of(whole, INVADERS), whole.bases(INVADERS) - lost / 2);
    assert_eq!(hosts.bases_of(whole, DEFENDERS), whole.bases(DEFENDERS));
    let next = hosts.take_the_field(setup.battles.last().unwrap());
    assert_eq!((next.check(), next.bases(INVADERS)), (Ok(()), hosts.bases_of(whole, INVADERS)));
    assert!(next.leaders.iter().map(|it| &it.id).eq(whole.leaders[1..].iter().map(|it| &it.id)));
}

#[test]
fn the_last_base_of_each_host_can_still_fight_any_battle() {
    let setup = setup(500);
    let mut hosts = Hosts::whole(setup.whole());
    let last = hosts.bases.len() - 1;
    hosts.bases.iter_mut().enumerate().for_each(|(place, bases)| *bases = u8::from(place == 0 || place == last));
    hosts.leaders.fill(false);
    for stage in &setup.battles {
        let field = hosts.take_the_field(stage);
        assert_eq!((field.check(), field.units.len(), field.leaders.len()), (Ok(()), 2, 2), "{}", stage.id);
    }
}

#[test]
fn resigning_gives_up_the_whole_invasion() {
    let (mut game, mut events) = (Invasion::opening(setup(200)), Vec::new());
    game.begin(&mut events);
    game.play(DEFENDERS, &Invasion::resignation(), &mut events);
    assert_eq!(
        game.outcome().map(|outcome| (outcome.winner, outcome.by.into())),
        Some((Some(INVADERS), "resignation"))
    );
    let scene = serde_json::to_value(game.view(None).scene()).unwrap();
    assert!(scene["units"].is_array() && scene["invasion"]["battles"][0]["winner"] == "invaders");
}

#[test]
fn the_invaders_may_play_a_scenarios_second_side() {
    let (source, _) = edited(Kind::Scenario, "invasion", "invaders = \"raiders\"", "invaders = \"defenders\"");
    let setup = InvasionScenario::read(&source, &BuiltIn, &Choices::default()).unwrap().setup(0);
    let raid = &setup.battles[1].field;
    assert!(matches!(raid.aim, Aim::Burn { raider: DEFENDERS, .. }) && raid.first == Some(DEFENDERS));
    assert!(raid.units[0].side == INVADERS && raid.units[0].place.at.y > raid.table.middle().y);
}

#[test]
fn a_fault_in_an_invasion_gets_its_line_and_cause() {
    for (from, to, cause) in [
        ("won = \"crown\"", "won = \"crwon\"", "did you mean \"crown\""),
        ("won = \"crown\"", "won = \"river\"", "further down"),
        ("\"hold-the-hill\"", "\"hold-the-hil\"", "did you mean"),
        ("invaders = \"raiders\"", "invaders = \"vikings\"", "no side"),
        ("recovery = 50", "recovery = 150", "from 0 to 100"),
    ] {
        let (source, line) = edited(Kind::Scenario, "invasion", from, to);
        let faults = InvasionScenario::read(&source, &BuiltIn, &Choices::default()).unwrap_err().to_string();
        assert!(faults.starts_with(&format!("mine.toml:{line}: ")) && faults.contains(cause), "{to}: {faults}");
    }
}

#[test]
fn an_edited_field_is_refused_with_its_cause() {
    let (opening, mut events) = (Invasion::opening(setup(200)), Vec::new());
    opening.clone().begin(&mut events);
    assert_eq!(opening.admits(&events[0]), Ok(()));
    for (pointer, value, cause) in [
        ("/setup/leaders/0/side", 255, "a battle has two sides"),
        ("/battle", 3, "no such battle comes next"),
        ("/hosts/bases/0", 9, "the hosts are not those"),
        ("/hosts/bases/0", 0, "other bases than they had left"),
    ] {
        let mut stored = serde_json::to_value(&events[0]).unwrap();
        *stored.pointer_mut(pointer).unwrap() = value.into();
        let refusal = opening.admits(&serde_json::from_value(stored).unwrap()).unwrap_err();
        assert!(refusal.contains(cause), "{pointer}: {refusal}");
    }
}
