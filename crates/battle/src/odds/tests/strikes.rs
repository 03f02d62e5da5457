//! The tables against the reference odds, and against a brute force over the engine's own strike.

use std::collections::BTreeMap;

use michaelmas_dice::Die::{self, D4, D6, D8, D10, D12};
use num_rational::Ratio;
use proptest::prelude::*;

use crate::combat::strength::Split;
use crate::combat::strike::{self, Strike};
use crate::odds::*;

type Exact = Ratio<u128>;

const fn strike(dice: u8, attack: Die, armour: Die) -> Strike {
    Strike { dice, attack, armour }
}

fn chances(wounds: &Wounds) -> Vec<Exact> {
    wounds.ways().iter().map(|&ways| Exact::new(ways, wounds.total())).collect()
}

fn mean(chances: &[Exact]) -> Exact {
    chances.iter().zip(0..).map(|(chance, wounds)| chance * wounds).sum()
}

fn written(chances: Vec<Exact>) -> String {
    chances.iter().map(Exact::to_string).collect::<Vec<_>>().join(", ")
}

/// Tries every throw and every choice of dice, with none of the tables' short cuts.
struct BruteForce {
    strike: Strike,
    armour_rerolls: u8,
    defences: BTreeMap<Vec<u8>, Vec<Exact>>,
}

type Outcome<'a> = &'a mut dyn FnMut(&[u8]) -> Vec<Exact>;

/// The chances when `count` more dice are thrown beside those `kept`.
fn thrown(kept: &[u8], count: usize, die: Die, outcome: Outcome<'_>) -> Vec<Exact> {
    if count == 0 {
        let mut scores = kept.to_vec();
        scores.sort_unstable();
        return outcome(&scores);
    }
    let each = (1..=die.sides()).map(|score| thrown(&[kept, &[score]].concat(), count - 1, die, outcome));
    let sum = each.reduce(|sum, next| sum.iter().zip(next).map(|(a, b)| a + b).collect()).unwrap();
    sum.into_iter().map(|chance| chance / u128::from(die.sides())).collect()
}

/// The best scores to throw again, and the chances that they give. `most` is whether more wounds are better.
fn best_choice(scores: &[u8], die: Die, rerolls: u8, most: bool, outcome: Outcome<'_>) -> (Vec<u8>, Vec<Exact>) {
    let pick = |bits: u32| (0..scores.len()).filter(|die| bits >> die & 1 == 1).map(|die| scores[die]).collect();
    let allowed = (0..1u32 << scores.len()).filter(|bits| bits.count_ones() <= rerolls.into());
    let tried = allowed.map(|bits| {
        let (again, kept): (Vec<u8>, Vec<u8>) = (pick(bits), pick(!bits));
        let chances = thrown(&kept, again.len(), die, outcome);
        (again, chances)
    });
    let harm = |chances: &[Exact]| if most { Exact::from(16) - mean(chances) } else { mean(chances) };
    tried.min_by_key(|(again, chances)| (harm(chances), again.len(), again.clone())).unwrap()
}

fn best_play(count: usize, die: Die, rerolls: u8, most: bool, outcome: Outcome<'_>) -> Vec<Exact> {
    let mut seen = BTreeMap::new();
    thrown(&[], count, die, &mut |scores| {
        seen.entry(scores.to_vec()).or_insert_with(|| best_choice(scores, die, rerolls, most, outcome).1).clone()
    })
}

impl BruteForce {
    fn new(strike: Strike, armour_rerolls: u8) -> BruteForce {
        BruteForce { strike, armour_rerolls, defences: BTreeMap::new() }
    }

    fn certain(strike: Strike, attack: &[u8], saves: &[u8]) -> Vec<Exact> {
        let wounds = strike::wounds(attack, strike.armour, saves);
        (0..=strike.dice).map(|count| Exact::from(u128::from(count == wounds))).collect()
    }

    fn defence(&mut self, attack: &[u8]) -> Vec<Exact> {
        let (strike, rerolls) = (self.strike, self.armour_rerolls);
        let count = strike::armour_dice(attack, strike.armour).into();
        let work =
            || best_play(count, strike.armour, rerolls, false, &mut |saves| Self::certain(strike, attack, saves));
        self.defences.entry(attack.to_vec()).or_insert_with(work).clone()
    }

    fn chances(mut self, attack_rerolls: u8) -> Vec<Exact> {
        best_play(self.strike.dice.into(), self.strike.attack, attack_rerolls, true, &mut |attack| self.defence(attack))
    }
}

#[test]
fn the_reference_distributions_come_out_exactly() {
    let of = |strike| written(chances(wounds(strike, 0, 0)));
    assert_eq!(of(strike(2, D6, D6)), "511/1296, 35/72, 155/1296");
    assert_eq!(of(strike(4, D8, D4)), "7779/524288, 6917/65536, 38551/131072, 25203/65536, 105345/524288");
    assert_eq!(of(strike(4, D4, D8)), "294923/524288, 22719/65536, 10701/131072, 577/65536, 193/524288");
}

#[test]
fn the_reference_means_come_out_exactly() {
    let of = |strike, attack, armour| mean(&chances(wounds(strike, attack, armour))).to_string();
    assert_eq!(of(strike(4, D8, D4), 2, 0), "110916611/33554432");
    assert_eq!(of(strike(4, D4, D8), 0, 2), "2142349/16777216");
    assert_eq!(of(strike(3, D6, D6), 1, 1), "41785/46656");
}

#[test]
fn the_two_ways_of_counting_agree_where_both_apply() {
    for strike in [strike(6, D6, D6), strike(6, D12, D4), strike(6, D4, D12), strike(5, D10, D8), strike(0, D4, D4)] {
        let by_throw = attack::Plan::of(strike, 0).ways(0);
        let total = by_throw.iter().sum();
        let by_throw: Vec<_> = by_throw[..=strike.dice.into()].iter().map(|&ways| Exact::new(ways, total)).collect();
        assert_eq!(by_throw, chances(wounds(strike, 0, 0)), "{strike:?}");
    }
}

#[test]
fn the_largest_strike_is_counted_in_full() {
    let wounds = wounds(strike(16, D12, D12), 0, 0);
    assert_eq!(wounds.total(), 12u128.pow(32));
    assert!(wounds.ways().iter().all(|&ways| ways > 0));
}

#[test]
fn the_attacker_may_keep_a_one_and_reroll_a_higher_die() {
    let lone_six = |other| mean(&BruteForce::new(strike(2, D6, D6), 0).defence(&[other, 6])).to_string();
    assert_eq!([lone_six(1), lone_six(2)], ["5/6", "7/9"]);
    assert_eq!(best_attack_reroll(strike(3, D6, D6), &[6, 1, 2], 1, &[])[..], [2]);
}

#[test]
fn a_reroll_that_gains_little_is_saved_for_a_later_strike() {
    let (feeble, strong) = (strike(1, D4, D12), strike(4, D8, D4));
    assert_eq!(best_attack_reroll(feeble, &[1], 1, &[])[..], [1]);
    assert!(best_attack_reroll(feeble, &[1], 1, &[strong]).is_empty());
}

#[test]
fn a_throw_that_no_fight_could_give_gets_no_advice() {
    assert!(best_attack_reroll(strike(2, D4, D4), &[0, 9], 2, &[]).is_empty());
    assert!(best_attack_reroll(strike(7, D4, D4), &[1; 7], 2, &[]).is_empty());
    assert!(best_armour_reroll(strike(2, D4, D4), &[3, 3], &[1], 2, &[]).is_empty());
}

#[test]
fn a_clash_adds_up_and_looks_the_same_from_either_side() {
    let (ours, theirs) = ([strike(4, D8, D4), strike(2, D6, D4)], [strike(4, D4, D8)]);
    let (we, they) = (clash(&ours, &theirs, [5, 1]), clash(&theirs, &ours, [1, 5]));
    assert!((we.wins() + we.draws() + we.loses() - 1.0).abs() < 1e-12);
    assert!((we.they_break(D4, false) - they.we_break(D4, false)).abs() < 1e-12);
    assert_eq!((we.split, we.dealt, we.taken), (they.split, they.taken, they.dealt));
}

#[test]
fn b10_a_charge_arrives_if_the_die_and_the_move_reach_exactly() {
    assert_eq!([90, 91, 120, 121].map(|distance| charge_faces(80, distance, 10)), [4, 3, 1, 0]);
}

fn any_strike(most_dice: u8, largest: Die) -> impl Strategy<Value = Strike> {
    let die = || prop::sample::select(Die::ALL.into_iter().filter(|&die| die <= largest).collect::<Vec<_>>());
    (1..=most_dice, die(), die()).prop_map(|(dice, attack, armour)| Strike { dice, attack, armour })
}

fn scores(raw: &[u8], count: u8, die: Die) -> Vec<u8> {
    let mut scores: Vec<u8> = raw[..count.into()].iter().map(|raw| raw % die.sides() + 1).collect();
    scores.sort_unstable();
    scores
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: prop::test_runner::RngSeed::Fixed(22),
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_chance_is_what_brute_force_finds(
        strike in prop_oneof![any_strike(2, D10), any_strike(3, D6)], attack in 0..=3u8, armour in 0..=2u8,
    ) {
        prop_assert_eq!(chances(wounds(strike, attack, armour)), BruteForce::new(strike, armour).chances(attack));
    }

    #[test]
    fn the_advised_rerolls_are_those_that_brute_force_finds(
        strike in any_strike(3, D8), pool in 1..=3u8, raw in any::<[[u8; 3]; 2]>(),
    ) {
        let attack = scores(&raw[0], strike.dice, strike.attack);
        let mut brute = BruteForce::new(strike, 0);
        let (best, _) = best_choice(&attack, strike.attack, pool, true, &mut |attack| brute.defence(attack));
        prop_assert_eq!(best_attack_reroll(strike, &attack, pool, &[]).to_vec(), best);

        let saves = scores(&raw[1], strike::armour_dice(&attack, strike.armour), strike.armour);
        let mut certain = |saves: &[u8]| BruteForce::certain(strike, &attack, saves);
        let (best, _) = best_choice(&saves, strike.armour, pool, false, &mut certain);
        prop_assert_eq!(best_armour_reroll(strike, &attack, &saves, pool, &[]).to_vec(), best);
    }

    #[test]
    fn no_split_is_better_than_the_advised_one(ours in any_strike(6, D8), theirs in any_strike(6, D8), lead in 1..=8u8) {
        let worth = |split: Split| mean_wounds(ours, split.attack, 0) - mean_wounds(theirs, 0, split.armour);
        let advised = worth(best_split(lead, &[ours], &[theirs]));
        prop_assert!(Split::all(lead).all(|split| worth(split) <= advised + 1e-12));
    }
}
