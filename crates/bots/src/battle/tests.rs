use std::sync::Arc;

use michaelmas_battle::content::BattleScenario;
use michaelmas_battle::invasion::InvasionScenario;
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_battle::state::order::Action;
use michaelmas_battle::state::setup::Setup;
use michaelmas_content::BuiltIn;
use michaelmas_dice::Seed;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf, Source};
use michaelmas_game::testing::Script;
use michaelmas_game::{Run, Side};

use super::*;
use crate::{Level, Random, SetPlan, batch, chance};

fn built_in<S: Scenario>(id: &str) -> S {
    S::read(&BuiltIn.fetch(Kind::Scenario, id, None).unwrap(), &BuiltIn, &Choices::default()).unwrap()
}

/// Plays captains against each other, and shows each decision to `watch` before it is carried out.
fn watch(setup: Arc<Setup>, seed: u64, mut watch: impl FnMut(&Battle, Side, Question)) -> (Battle, Vec<BattleEvent>) {
    let mut events = Vec::new();
    let mut run = Run::<Battle>::begin(setup, Seed::from_number(seed), &mut events);
    loop {
        run.settle_all(&mut events);
        let Some((side, question)) = run.game.question() else { return (run.game, events) };
        watch(&run.game, side, question);
        let order = run.ask(&Captain, side);
        assert_eq!(run.game.allows(side, &order), Ok(()), "{order:?}");
        run.play(side, &order, &mut events);
    }
}

#[test]
fn every_candidate_is_legal_in_every_scenario() {
    for id in BuiltIn.ids(Kind::Scenario) {
        let source = BuiltIn.fetch(Kind::Scenario, &id, None).unwrap();
        if source.text.contains("game = \"battle\"") {
            let (_, events) = watch(built_in::<BattleScenario>(&id).setup(1), 1, |battle, side, question| {
                for (order, _) in Tactics::CAPTAIN.candidates(battle.table(), question) {
                    assert_eq!(battle.allows(side, &order), Ok(()), "{id}: {order:?}");
                }
            });
            assert!(events.iter().any(|event| matches!(event, BattleEvent::Charged { rash: false, .. })), "{id}");
        }
    }
}

#[test]
fn the_captain_beats_random_play_from_either_seat() {
    let setup = built_in::<BattleScenario>("mirror").setup(0);
    for seed in 0..6 {
        let mut bots: [&dyn Bot<Battle>; 2] = [&Random; 2];
        bots[seed % 2] = &Captain;
        let finished = batch::play::<Battle>(setup.clone(), Seed::from_number(seed as u64), &bots).unwrap();
        assert_eq!(finished.outcome.winner, Some(Side(seed as u8 % 2)));
    }
}

#[test]
fn the_captain_beats_each_beginner_and_no_set_plan_gives_a_refused_order() {
    let setup = built_in::<BattleScenario>("mirror").setup(0);
    let wins = |rival: &dyn Bot<Battle>, games: u64| {
        let is_won = |&seed: &u64| {
            let mut bots = [rival; 2];
            bots[seed as usize % 2] = &Captain;
            let finished = batch::play::<Battle>(setup.clone(), Seed::from_number(seed / 2), &bots).unwrap();
            finished.outcome.winner == Some(Side(seed as u8 % 2))
        };
        (0..games).filter(is_won).count()
    };
    let beginners = [wins(&Level::Squire, 40), wins(&Level::Recruit, 40)];
    assert!(20 < beginners[0] && beginners[0] < beginners[1], "{beginners:?}");
    for plan in [SetPlan::AllCharge, SetPlan::HoldTheHill, SetPlan::RefuseAFlank, SetPlan::ShootAndRetire] {
        wins(&plan, 2);
    }
}

#[test]
fn every_line_that_fits_can_be_drawn_up_and_none_leaves_a_leader_alone() {
    let (setup, mut rng) = (built_in::<BattleScenario>("pitched-battle").setup(4), rand::SeedableRng::seed_from_u64(1));
    let battle = Run::<Battle>::begin(setup, Seed::from_number(1), &mut Vec::new()).game;
    let lines: Vec<_> = (0..30).filter_map(|_| Deployment::imagine(battle.table(), Side(0), &mut rng)).collect();
    assert!(lines.len() >= 10, "{}", lines.len());
    for line in lines {
        let drawn_up = line.carried_out(&battle, Side(0)).unwrap_or_else(|| panic!("{line:?}"));
        let led = drawn_up.table().units_of(Side(0)).filter(|unit| unit.leader.is_some());
        assert_eq!(led.count(), drawn_up.table().leaders_of(Side(0)).count());
        assert_eq!(drawn_up.question(), Some((Side(1), Question::Deploy)));
    }
}

#[test]
fn captains_fight_an_invasion_to_its_end() {
    let setup = built_in::<InvasionScenario>("invasion").setup(2);
    let finished = batch::play::<Invasion>(setup, Seed::from_number(2), &[&Captain, &Captain]).unwrap();
    assert!((3..=5).contains(&finished.figures[0].1) && finished.outcome.winner.is_some());
}

#[test]
fn in_mid_game_the_learned_chance_favours_the_side_that_goes_on_to_win() {
    let setup = built_in::<BattleScenario>("mirror").setup(0);
    // The middle is measured in losses, since half of a game's orders are given before the lines meet.
    let is_foreseen = |&seed: &u64| {
        let lost = |battle: &Battle| battle.table().bases_lost(Side(0)) + battle.table().bases_lost(Side(1));
        let mut positions = Vec::new();
        let note = |battle: &Battle, _, question| {
            positions.extend((question == Question::Command).then(|| (lost(battle), battle.table().clone())));
        };
        let (end, _) = watch(setup.clone(), seed, note);
        let middle = positions.iter().rfind(|(so_far, _)| so_far * 2 <= lost(&end)).unwrap();
        (chance::battle::of(&middle.1, Side(0)) > 0.5) == (end.aftermath().winner() == Some(Side(0)))
    };
    // A coin gets 40 of 60 right less than once in a hundred tries.
    let foreseen = (0..60).filter(is_foreseen).count();
    assert!(foreseen >= 40, "{foreseen} of 60");
}

/// The captain's action for the unit `us` on a roll of 4. Each unit is `id, side, type, bases, x, y, facing`.
fn action(more: &str, units: &[(&str, &str, &str, u8, f64, f64, i32)], before: &str) -> Order {
    let unit = |(id, side, kind, bases, x, y, facing): &(&str, &str, &str, u8, f64, f64, i32)| {
        format!("{{id='{id}', side='{side}', type='{kind}', bases={bases}, front=[{x}, {y}], facing={facing}}}")
    };
    let text = format!(
        "game='battle'\nname='A'\nfirst='normans'\ntable={{width=48, depth=48}}\n{more}\nunits=[{}]\n\
         sides=[{{id='normans', army='normans'}}, {{id='saxons', army='anglo-saxons'}}]",
        units.iter().map(unit).collect::<Vec<_>>().join(",")
    );
    let setup = BattleScenario::read(&Source::new("a", &text), &BuiltIn, &Choices::default()).unwrap().setup(0);
    let mut script = Script::<Battle>::new(setup);
    script.play(before).play("activate us; roll 4");
    Tactics::CAPTAIN.answer(script.game.table(), script.game.question().unwrap().1)
}

#[track_caller]
fn assert_acts(order: Order, is_right: impl Fn(Action) -> bool) {
    assert!(matches!(order, Order::Act { action, .. } if is_right(action)), "{order:?}");
}

#[test]
fn knights_charge_the_fyrd_and_not_the_housecarls() {
    let units = [
        ("us", "normans", "Norman Knights", 3, 24.0, 10.0, 0),
        ("housecarls", "saxons", "Housecarls", 4, 20.0, 17.0, 180),
        ("fyrd", "saxons", "Greater Fyrd", 4, 31.0, 17.0, 180),
    ];
    assert_acts(action("", &units, ""), |action| action == Action::Charge { target: UnitId(2) });
}

#[test]
fn foot_in_reach_of_knights_form_a_shieldwall() {
    let units =
        [("knights", "normans", "Norman Knights", 4, 24.0, 14.0, 0), ("us", "saxons", "Thegns", 5, 24.0, 23.0, 180)];
    assert_acts(action("", &units, "activate knights; roll 2; pass; end"), |action| action == Action::Shieldwall);
}

#[test]
fn archers_shoot_where_they_can_and_a_far_unit_marches() {
    let units = |y| {
        [("us", "normans", "Norman Archers", 4, 24.0, y, 0), ("fyrd", "saxons", "Greater Fyrd", 4, 24.0, 40.0, 180)]
    };
    assert_acts(action("", &units(27.0), ""), |action| matches!(action, Action::Shoot { from: Some(_), .. }));
    assert_acts(
        action("", &units(4.0), ""),
        |action| matches!(action, Action::March { to } if to.at.y > Inches::new(11)),
    );
}

#[test]
fn a_free_unit_falls_on_the_flank_of_a_fight() {
    let units = [
        ("pin", "normans", "Norman Spearmen", 4, 24.0, 20.0, 0),
        ("us", "normans", "Norman Knights", 3, 34.0, 23.0, 270),
        ("thegns", "saxons", "Thegns", 4, 24.0, 23.0, 180),
    ];
    assert_acts(action("", &units, "activate pin; roll 2; charge pin thegns; roll 1"), |it| {
        it == Action::Charge { target: UnitId(2) }
    });
}

#[test]
fn a_unit_makes_for_the_ford_and_not_for_the_bank() {
    let ground = "aim={kind='crossing', side='normans', area=[[0,30],[48,30],[48,48],[0,48]]}\nground=[\
        {kind='river', outline=[[0,22],[48,22],[48,25],[0,25]]}, {kind='ford', outline=[[32,21],[44,21],[44,26],[32,26]]}]";
    let units = [
        ("us", "normans", "Norman Spearmen", 4, 16.0, 12.0, 0),
        ("fyrd", "saxons", "Greater Fyrd", 4, 10.0, 45.0, 180),
    ];
    assert_acts(
        action(ground, &units, ""),
        |action| matches!(action, Action::March { to } if to.at.x > Inches::new(21)),
    );
}
