//! A fight of one unit against one, counted exactly.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::Zero;

use super::fight::{self, FirstRound, Left, Lineup, MOST_ROUNDS, Standing};
use super::figure::Total;
use super::{RoundOdds, wounds};
use crate::combat::melee::Melee;
use crate::combat::shock::{self, Nerve};
use crate::combat::strike::{self, Losses, MOST_STRIKING_BASES};
use crate::combat::{Combatant, FATE_DIE, Forces, morale};
use crate::state::event::NerveCause;
use crate::state::ids::{SIDES, UnitId};
use crate::state::profile::Rank;

/// A round, as the ways to each number of wounds taken and what is left of the two units.
struct Round {
    ways: Vec<([u8; 2], [Left; 2], BigUint)>,
    total: BigUint,
}

impl Round {
    fn of(melee: &Melee<'_>) -> Round {
        let lineup = Lineup::of(melee, &melee.plan());
        let taken = [1, 0].map(|striker| {
            let (attack, armour) = lineup.pools(striker);
            lineup.dice[striker].first().map_or(&[1][..], |&strike| wounds(strike, attack, armour).ways())
        });
        let mut round = Round { ways: Vec::new(), total: BigUint::ZERO };
        for (first, &first_ways) in (0..).zip(taken[0]) {
            for (second, &second_ways) in (0..).zip(taken[1]) {
                let ways = BigUint::from(first_ways) * second_ways;
                let [ours, theirs] = [0, 1].map(|side| fates(melee, side, [first, second]));
                for (ours, theirs) in ours.iter().flat_map(|ours| theirs.iter().map(move |theirs| (ours, theirs))) {
                    let ways = &ways * (ours.1 * theirs.1);
                    round.total += &ways;
                    round.ways.push(([first, second], [ours.0, theirs.0], ways));
                }
            }
        }
        round.ways.retain(|(.., ways)| !ways.is_zero());
        round
    }
}

/// The one unit of a side.
fn unit_of(melee: &Melee<'_>, side: usize) -> UnitId {
    melee.army(SIDES[side]).first().expect("both sides are still in the duel")
}

/// The ways in which the dice that follow the blows can fall for a unit: morale, fate and, in the full game, nerve.
fn ways_after_blows(melee: &Melee<'_>, unit: &Combatant) -> u32 {
    let morale = u32::from(unit.profile.morale.sides());
    morale * u32::from(FATE_DIE.sides()) * if melee.rules.is_full() { morale } else { 1 }
}

/// B15, B18, B24, B32: what may be left of a side's unit, in ways out of [`ways_after_blows`].
fn fates(melee: &Melee<'_>, side: usize, taken: [u8; 2]) -> Vec<(Left, u32)> {
    let unit = melee.combatant(unit_of(melee, side));
    let losses = strike::losses(unit.formation.bases, unit.spare, taken[side]);
    let stands = losses.bases_left > 0;
    let has_leader = stands && unit.leader.is_some();
    let left = Left { bases: losses.bases_left, wounds: losses.spare, has_leader, broke: false, nerve_failed: None };
    let falling = if has_leader && losses.bases_lost > 0 { melee.rules.leader_falls_on } else { 0 };
    let lost_by = morale::loser(taken).filter(|&(loser, _)| loser == side && stands);
    let breaking = lost_by.map_or(0, |(_, by)| morale::breaking_faces(unit.profile.morale, by, melee.zero_holds));
    let leaders = [(false, falling), (left.has_leader, FATE_DIE.sides() - falling)];
    let morales = [(true, breaking), (false, unit.profile.morale.sides() - breaking)];
    let both = |(has_leader, leader): (bool, u8)| {
        morales.map(|(broke, morale)| (Left { has_leader, broke, ..left }, u32::from(leader * morale)))
    };
    let fates = leaders.into_iter().flat_map(both).filter(|&(_, ways)| ways > 0);
    if !melee.rules.is_full() {
        return fates.collect();
    }

    let id = unit_of(melee, side);
    let own_cause = shock::own_cause(melee.rules, shock::is_flanked(melee, id), losses.bases_left);
    let general = unit.leader.filter(|&leader| melee.side_and_rank(leader).1 == Rank::General);
    let has_won = taken[side] < taken[1 - side];
    let tested = |(left, ways): (Left, u32)| {
        let lost = general.filter(|_| !left.has_leader).map(|leader| NerveCause::GeneralLost { leader });
        let cause = lost.or(own_cause).filter(|_| left.fights_on() && !has_won);
        let nerve = Nerve { bases: left.bases, led: left.has_leader, ..Nerve::of(&unit, melee.is_backed(id)) };
        let failing = cause.map_or(0, |cause| nerve.failing_faces(melee.rules, cause));
        [(true, failing), (false, nerve.die.sides() - failing)].map(|(fails, faces)| {
            (Left { broke: left.broke || fails, nerve_failed: cause.map(|_| fails), ..left }, ways * u32::from(faces))
        })
    };
    fates.flat_map(tested).filter(|&(_, ways)| ways > 0).collect()
}

pub(super) fn first_round(melee: &Melee<'_>) -> (FirstRound, Total) {
    let round = Round::of(melee);
    let mut first = FirstRound::new(melee);
    for (taken, left, ways) in &round.ways {
        first.count(*taken, *left, ways);
    }
    (first, Total { ways: round.total, is_exact: true })
}

type States = BTreeMap<[Left; 2], BigUint>;

pub(super) fn to_finish(melee: &Melee<'_>) -> Vec<RoundOdds> {
    let units = [0, 1].map(|side| melee.combatant(unit_of(melee, side)));
    let first = Round::of(melee);
    let mut total = Total { ways: first.total.clone(), is_exact: true };
    let mut states = merged(first, &total.ways);

    // Every later round is counted out of the same total, so that no fractions need be added.
    let mut uncharged = melee.clone();
    uncharged.go_on();
    let strikes = Lineup::of(&uncharged, &uncharged.plan()).dice;
    let sides = |side: usize| {
        let Combatant { formation, leader, .. } = units[side];
        let dice = formation.bases.min(MOST_STRIKING_BASES) + u8::from(leader.is_some());
        let one = strikes[side].first().map_or(1, |strike| strike.attack.sides() * strike.armour.sides());
        BigUint::from(one).pow(2 * u32::from(dice)) * ways_after_blows(melee, &units[side])
    };
    let each_round = sides(0) * sides(1);
    let mut onward: BTreeMap<[Left; 2], States> = BTreeMap::new();

    let mut ended = Standing::default();
    let mut rounds = Vec::new();
    loop {
        let count = |standing: &mut Standing, left: &[Left; 2], ways: &BigUint| {
            standing.count(
                left.map(Left::fights_on),
                [0, 1].map(|side| units[side].formation.bases - left[side].bases),
                ways,
            );
        };
        for (left, ways) in states.extract_if(.., |left, _| !left.iter().all(|left| left.fights_on())) {
            count(&mut ended, &left, &ways);
        }
        let mut standing = ended.clone();
        for (left, ways) in &states {
            count(&mut standing, left, ways);
        }
        rounds.push(standing.odds(&total));
        if rounds.len() == MOST_ROUNDS || rounds.last().is_some_and(fight::is_all_but_over) {
            return rounds;
        }

        for (left, ways) in std::mem::take(&mut states) {
            let next = onward.entry(left).or_insert_with(|| merged(Round::of(&after(melee, left)), &each_round));
            for (&left, next_ways) in next.iter() {
                *states.entry(left).or_default() += &ways * next_ways;
            }
        }
        for ways in ended.left_in.iter_mut().chain(&mut ended.bases_lost).chain([&mut total.ways]) {
            *ways *= &each_round;
        }
    }
}

/// The ways to each state, out of `total`, which is a multiple of the round's own.
fn merged(round: Round, total: &BigUint) -> States {
    let scale = total / round.total;
    let mut states = States::new();
    for (_, left, ways) in round.ways {
        *states.entry(left.map(|left| Left { nerve_failed: None, ..left })).or_default() += ways * &scale;
    }
    states
}

/// The duel as it goes on from what a round has `left` of both units.
fn after<'a>(melee: &Melee<'a>, left: [Left; 2]) -> Melee<'a> {
    let mut melee = melee.clone();
    for (side, left) in left.into_iter().enumerate() {
        let unit = unit_of(&melee, side);
        let before = melee.combatant(unit);
        let bases_lost = before.formation.bases - left.bases;
        melee.wound(unit, Losses { bases_lost, bases_left: left.bases, spare: left.wounds });
        melee.member_mut(unit).combatant.leader = before.leader.filter(|_| left.has_leader);
    }
    melee.go_on();
    melee
}
