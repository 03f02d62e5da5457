//! A fight of many units, played over and over with the best split and re-rolls.

use michaelmas_dice::{BotRng, Die, Scores};
use num_bigint::BigUint;
use rand::{RngExt, SeedableRng};

use super::fight::{self, FATE_DIE, FirstRound, Left, Lineup, MOST_ROUNDS, Peril, Standing, Terms};
use super::figure::Total;
use super::melee::{MOST_MELEE_UNITS, Melee};
use super::{RoundOdds, best_armour_reroll, best_attack_reroll};
use crate::combat::strike;

/// Fights times units in one sample, so that every question takes about as long.
const WORK: usize = 60_000;

/// How many times this fight is played.
pub(super) fn fights(melee: &Melee) -> u32 {
    let units: usize = melee.sides.iter().map(|side| side.units.len()).sum();
    (WORK / units / 100 * 100) as u32
}

/// The dice are always the same, so that the same question gets the same figures.
pub(super) fn play(
    melee: &Melee,
    terms: Terms<'_>,
    fights: u32,
    to_finish: bool,
) -> (FirstRound, Total, Vec<RoundOdds>) {
    let lineup = Lineup::of(melee, terms.rules);
    let once = BigUint::from(1u8);
    let mut first = FirstRound::new(melee);
    let mut standings = vec![Standing::default(); MOST_ROUNDS];
    for number in 0..fights {
        let mut dice = BotRng::seed_from_u64(number.into());
        let (taken, left) = round(melee, &lineup, terms, &mut dice);
        first.count(taken, left.iter().flatten().copied(), &once);
        if to_finish {
            finish(melee.clone(), left, terms, &mut dice, &mut standings);
        }
    }
    let total = Total { ways: fights.into(), is_exact: false };
    let mut rounds: Vec<_> = standings.iter().map(|standing| standing.odds(&total)).collect();
    rounds.truncate(rounds.iter().position(fight::is_all_but_over).map_or(MOST_ROUNDS, |last| last + 1));
    (first, total, rounds)
}

/// Plays on from what the first round `left`, and counts how the fight stands after every round.
fn finish(mut melee: Melee, left: [Vec<Left>; 2], terms: Terms<'_>, dice: &mut BotRng, standings: &mut [Standing]) {
    let once = BigUint::from(1u8);
    let (mut left, mut left_in, mut lost) = (Some(left), [true; 2], [0; 2]);
    for standing in standings {
        if let Some(left) = left.take() {
            for side in 0..2 {
                for (unit, left) in melee.sides[side].units.iter_mut().zip(&left[side]) {
                    lost[side] += unit.bases - left.bases;
                    left.apply(unit);
                }
                left_in[side] = melee.units(side).next().is_some();
            }
            melee.go_on();
        }
        let is_joined = melee.units(0).next().is_some();
        standing.count(if left_in == [true; 2] && !is_joined { [false; 2] } else { left_in }, lost, &once);
        if is_joined {
            left = Some(round(&melee, &Lineup::of(&melee, terms.rules), terms, dice).1);
        }
    }
}

/// B19: one round. Gives the wounds that each side took, and what is left of each unit.
fn round(melee: &Melee, lineup: &Lineup, terms: Terms<'_>, dice: &mut BotRng) -> ([u8; 2], [Vec<Left>; 2]) {
    let mut wounds = [[0; MOST_MELEE_UNITS]; 2];
    for side in 0..2 {
        let (mut attack_pool, mut armour_pool) = lineup.pools(side, lineup.best_split);
        for (place, aimed) in lineup.strikes[side].iter().enumerate() {
            let (strike, later) = (aimed.strike, &lineup.dice[side][place + 1..]);
            let mut attack = throw(dice, strike.attack, strike.dice);
            let again = best_attack_reroll(strike, &attack, attack_pool, later);
            attack_pool -= again.len() as u8;
            strike::replace(&mut attack, &again, &throw(dice, strike.attack, again.len() as u8));

            let mut saves = throw(dice, strike.armour, strike::armour_dice(&attack, strike.armour));
            let again = best_armour_reroll(strike, &attack, &saves, armour_pool, later);
            armour_pool -= again.len() as u8;
            strike::replace(&mut saves, &again, &throw(dice, strike.armour, again.len() as u8));
            wounds[1 - side][usize::from(aimed.target)] += strike::wounds(&attack, strike.armour, &saves);
        }
    }
    let taken = wounds.map(|wounds| wounds.iter().sum());
    let left = [0, 1].map(|side| {
        let units = melee.sides[side].units.iter().zip(wounds[side]);
        let fate = units.map(|(unit, wounds)| {
            let Peril { left, falling, breaking } = Peril::of(unit, side, wounds, taken, terms);
            let has_leader = left.has_leader && score(dice, FATE_DIE) > falling;
            Left { has_leader, broke: score(dice, unit.profile.morale) <= breaking, ..left }
        });
        fate.collect()
    });
    (taken, left)
}

fn score(dice: &mut BotRng, die: Die) -> u8 {
    dice.random_range(1..=die.sides())
}

fn throw(dice: &mut BotRng, die: Die, count: u8) -> Scores {
    (0..count).map(|_| score(dice, die)).collect()
}
