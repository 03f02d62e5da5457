//! The odds against fights that the engine plays.

use std::sync::Arc;

use michaelmas_battle::odds::{FightRequest, MeleeFacts, MeleeSide, MeleeUnit};
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_battle::state::ids::UnitId;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::state::profile::{Arm, Grade, Rank};
use michaelmas_battle::{Battle, Question};
use michaelmas_dice::{BotRng, Die};
use michaelmas_game::testing::Script;
use michaelmas_game::{Awaiting, Chance, Game, Purpose, Side};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

const KNIGHTS: UnitId = UnitId(0);
const FYRD: UnitId = UnitId(2);

/// The worked turn up to its fight, with other dice and grades for the knights and the fyrd.
fn charge(dice: [[Die; 3]; 2], grades: [Grade; 2]) -> Battle {
    let mut setup = Arc::unwrap_or_clone(crate::support::built_in("example-turn", 0));
    for (side, unit) in [KNIGHTS, FYRD].into_iter().enumerate() {
        let profile = &mut setup.units[unit.index()].profile;
        ([profile.attack, profile.armour, profile.morale], profile.grade) = (dice[side], grades[side]);
    }
    let mut script = Script::<Battle>::new(setup.into());
    script.play("activate knights; roll 6; charge knights fyrd; roll 2; activate archers; roll 3; pass");
    script.play("join norman-noble knights");
    script.game
}

fn units(battle: &Battle) -> [MeleeUnit; 2] {
    [KNIGHTS, FYRD].map(|id| {
        let unit = battle.table().unit(id);
        let facts = MeleeFacts { charged: unit.profile.arm == Arm::Cavalry, ..MeleeFacts::default() };
        let (bases, leader) = (unit.formation.bases, unit.leader.map(|_| Rank::Noble));
        MeleeUnit { name: "men".into(), profile: unit.profile, bases, wounds: unit.spare, leader, facts }
    })
}

/// Plays the fight up to any flight, on the engine's best advice. Gives what it left, and what happened.
fn play(mut battle: Battle, seed: u64) -> (Battle, Vec<BattleEvent>) {
    let (mut dice, mut events) = (BotRng::seed_from_u64(seed), Vec::new());
    battle.play(Side(0), &Order::End, &mut events);
    loop {
        match (battle.awaiting(), battle.question()) {
            (Awaiting::Throw { die, count, purpose, .. }, _) if purpose != Purpose::Flight => {
                let scores: Vec<u8> = (0..count).map(|_| dice.random_range(1..=die.sides())).collect();
                battle.settle(Chance::Throw(&scores), &mut events);
            }
            (_, Some((side, Question::Split { .. }))) => {
                let split = battle.table().best_split();
                battle.play(side, &Order::Split(split), &mut events);
            }
            (_, Some((side, Question::Reroll { dice, .. }))) => {
                let scores = battle.table().best_reroll(dice);
                battle.play(side, &if scores.is_empty() { Order::Pass } else { Order::Reroll { scores } }, &mut events);
            }
            _ => return (battle, events),
        }
    }
}

fn broke(events: &[BattleEvent], id: UnitId) -> bool {
    events.iter().any(|event| matches!(event, BattleEvent::MoraleTested { unit, broke: true, .. } if *unit == id))
}

fn any_charge() -> impl Strategy<Value = Battle> {
    let die = || prop::sample::select(vec![Die::D4, Die::D6, Die::D8]);
    let grade = || prop::sample::select(vec![Grade::Poor, Grade::Trained, Grade::Skilled]);
    ([[die(), die(), die()], [die(), die(), die()]], [grade(), grade()]).prop_map(|(dice, grades)| charge(dice, grades))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: prop::test_runner::RngSeed::Fixed(24),
        ..ProptestConfig::default()
    })]

    #[test]
    fn played_fights_go_as_often_as_the_odds_say(battle in any_charge()) {
        const FIGHTS: u32 = 2500;
        let sides = units(&battle).map(|unit| MeleeSide { units: vec![unit], supports: 0 });
        let request = FightRequest { sides, to_finish: false, morale_zero_holds: false, full: false, rules: None };
        let odds = request.odds(battle.table().rules()).unwrap();
        let fights: Vec<_> = (0..FIGHTS).map(|seed| play(battle.clone(), seed.into())).collect();
        let agrees = |chance: f64, happens: &dyn Fn(&Battle, &[BattleEvent]) -> bool| {
            let seen = fights.iter().filter(|(after, events)| happens(after, events)).count() as f64;
            let expected = chance * f64::from(FIGHTS);
            (seen - expected).abs() <= 4.0 * (expected * (1.0 - chance)).sqrt() + 1.0
        };
        for (side, id) in [KNIGHTS, FYRD].into_iter().enumerate() {
            let unit = &odds.sides[side].units[0];
            prop_assert!(agrees(unit.breaks.value, &|_, events| broke(events, id)));
            for (chance, lost) in unit.bases_lost.chances.iter().zip(0..) {
                let left = battle.table().unit(id).formation.bases - lost;
                prop_assert!(agrees(chance.value, &|after, _| after.table().unit(id).formation.bases == left));
            }
            for (chance, count) in odds.sides[side].wounds_dealt.chances.iter().zip(0..) {
                let deals = |event: &BattleEvent| match event {
                    BattleEvent::FightDecided { wounds } => wounds[1 - side] == count,
                    _ => false,
                };
                prop_assert!(agrees(chance.value, &|_, events| events.iter().any(deals)));
            }
        }
    }
}
