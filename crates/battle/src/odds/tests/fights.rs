//! Whole fights: the exact count against the sampler, which runs the game's own procedure.

use michaelmas_dice::Die::{self, D4, D6, D8};
use michaelmas_game::Side;
use num_bigint::BigInt;
use num_rational::BigRational;
use proptest::prelude::*;

use crate::combat::melee::Melee;
use crate::geometry::Inches;
use crate::odds::*;
use crate::state::numbers::Rules;
use crate::state::profile::{Arm, Grade, Profile, Rank};

fn unit(bases: u8, [attack, armour, morale]: [Die; 3], grade: Grade, arm: Arm) -> MeleeUnit {
    let profile = Profile {
        attack,
        armour,
        morale,
        discipline: D6,
        grade,
        arm,
        missile: None,
        shields: true,
        feigns: false,
        pikes: false,
    };
    MeleeUnit { name: "men".into(), profile, bases, wounds: 0, leader: None, facts: MeleeFacts::default() }
}

fn knights() -> MeleeUnit {
    let facts = MeleeFacts { charged: true, ..MeleeFacts::default() };
    MeleeUnit { leader: Some(Rank::Noble), facts, ..unit(3, [D6, D8, D8], Grade::Skilled, Arm::Cavalry) }
}

fn fyrd(bases: u8) -> MeleeUnit {
    unit(bases, [D4, D4, D4], Grade::Poor, Arm::Foot)
}

fn sides(first: Vec<MeleeUnit>, second: Vec<MeleeUnit>) -> [MeleeSide; 2] {
    [first, second].map(|units| MeleeSide { units, supports: 0 })
}

fn fight(first: Vec<MeleeUnit>, second: Vec<MeleeUnit>, to_finish: bool) -> FightOdds {
    FightRequest { sides: sides(first, second), to_finish, morale_zero_holds: false, full: false, rules: None }
        .odds(&Rules::default())
        .unwrap()
}

fn sum<'a>(figures: impl IntoIterator<Item = &'a OddsFigure>) -> BigRational {
    figures.into_iter().map(|figure| figure.exact.as_ref().unwrap().parse::<BigRational>().unwrap()).sum()
}

#[test]
fn the_worked_turns_fight_is_exact_and_adds_up() {
    let odds = fight(vec![knights()], vec![fyrd(4)], true);
    let [normans, saxons] = &odds.sides;
    let one = BigRational::from(BigInt::from(1));
    assert_eq!((normans.strength, saxons.strength, odds.rerolls, odds.sampled), (5, 1, 4, None));
    assert_eq!(sum([&normans.wins, &odds.draw, &saxons.wins]), one);
    assert_eq!(sum(&saxons.units[0].bases_lost.chances), one);
    let rounds = odds.finish.unwrap().rounds;
    assert!(rounds.iter().all(|round| sum(round.has_won.iter().chain([&round.no_winner, &round.goes_on])) == one));
    assert_eq!(rounds[0].has_won[0], saxons.units[0].breaks);

    let quick = clash(&[normans.strikes[0].strike], &[saxons.strikes[0].strike], [5, 1]);
    assert!((quick.they_break(D4, false) - saxons.units[0].breaks.value).abs() < 1e-12);
}

/// One D4 against D4 armour wounds on 6 throws in 16, so each side wins 6/16 x 10/16 of the rounds, by one wound.
#[test]
fn one_base_against_one_is_as_worked_out_by_hand() {
    let odds = fight(vec![fyrd(1)], vec![fyrd(1)], false);
    let written = |figure: &OddsFigure| figure.exact.clone().unwrap();
    assert_eq!(
        [&odds.sides[0].wins, &odds.draw, &odds.sides[1].units[0].breaks].map(written),
        ["15/64", "17/32", "15/256"]
    );
}

#[test]
fn b20_only_the_bases_that_touch_strike() {
    let dice = |first, second| fight(vec![first], vec![second], false).sides.map(|side| side.strikes[0].strike.dice);
    assert_eq!([dice(fyrd(5), fyrd(1)), dice(fyrd(4), fyrd(1)), dice(fyrd(8), fyrd(2))], [[3, 1], [2, 1], [4, 2]]);
    let flanker = MeleeUnit { facts: MeleeFacts { on_flank: true, ..MeleeFacts::default() }, ..fyrd(4) };
    assert_eq!(dice(flanker, fyrd(8)), [2, 2]);
}

#[test]
fn a_fight_of_many_says_that_it_is_sampled_and_gives_the_same_figures_twice() {
    let many = || fight(vec![knights(), fyrd(2), fyrd(2)], vec![fyrd(4); 8], false);
    let odds = many();
    assert!(odds.sampled.is_some_and(|sample| sample.margin < 0.02) && odds.draw.exact.is_none());
    assert_eq!(odds, many());
}

#[test]
fn what_is_past_a_limit_is_refused_with_the_limit() {
    let strike = |dice, attack_rerolls| {
        OddsRequest::Strike(StrikeRequest { dice, attack: D8, armour: D8, attack_rerolls, armour_rerolls: 0 })
    };
    let melee = |first| {
        OddsRequest::Fight(FightRequest {
            sides: sides(first, vec![fyrd(1)]),
            to_finish: false,
            morale_zero_holds: false,
            full: false,
            rules: None,
        })
    };
    for (request, cause) in [
        (strike(17, 0), "1 to 16 dice"),
        (strike(7, 1), "the limit is 6 dice"),
        (melee(vec![fyrd(9)]), "a unit has 1 to 8"),
        (melee(vec![]), "it needs 1 to 8"),
        (OddsRequest::Charge(ChargeRequest { arm: Arm::Foot, distance: Inches::new(-1) }), "below zero"),
    ] {
        let refusal = ask(&request, &Rules::default()).unwrap_err();
        assert!(refusal.message.contains(cause), "{refusal}");
    }
}

fn any_unit() -> impl Strategy<Value = MeleeUnit> {
    let die = || prop::sample::select(vec![D4, D6, D8]);
    let grade = prop::sample::select(vec![Grade::Poor, Grade::Trained, Grade::Skilled]);
    (1..=6u8, [die(), die(), die()], grade, any::<[bool; 5]>()).prop_map(|(bases, dice, grade, ticks)| {
        let [mounted, led, wounded, charged, on_flank] = ticks;
        MeleeUnit {
            wounds: wounded.into(),
            leader: led.then_some(Rank::Noble),
            facts: MeleeFacts { charged, on_flank, shieldwall: !mounted && !charged, ..MeleeFacts::default() },
            ..unit(bases, dice, grade, if mounted { Arm::Cavalry } else { Arm::Foot })
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: prop::test_runner::RngSeed::Fixed(19),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_exact_count_agrees_with_thrown_dice_round_by_round(first in any_unit(), second in any_unit()) {
        let rules = Rules::default();
        let mut melee = Melee::empty(&rules, false);
        melee.join(&sides(vec![first], vec![second]), Side(0)).unwrap();
        let (_, _, sampled) = sample::play(&melee, 2000, true);
        for (exact, sampled) in duel::to_finish(&melee).iter().zip(&sampled) {
            for side in 0..2 {
                prop_assert!((exact.has_won[side].value - sampled.has_won[side].value).abs() < 0.04);
                prop_assert!((exact.bases_lost[side].value - sampled.bases_lost[side].value).abs() < 0.1);
            }
        }
    }
}
