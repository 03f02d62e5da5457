//! A fight of many units, fought over and over with the best split and re-rolls.

use std::convert::Infallible;

use michaelmas_dice::{BotRng, Scores};
use num_bigint::BigUint;
use rand::{RngExt, SeedableRng};

use super::fight::{self, FirstRound, Left, MOST_ROUNDS, Standing};
use super::figure::Total;
use super::{RoundOdds, best_answer};
use crate::combat::melee::Melee;
use crate::combat::strike::Losses;
use crate::combat::{Arena, CombatPending, FlightEnd, Forces, Throw, procedure};
use crate::geometry::Inches;
use crate::state::event::{BattleEvent, LeaderExit, NerveCause, UnitExit};
use crate::state::ids::{SIDES, UnitId};
use crate::state::order::Order;

/// Fights times units in one sample, so that every question takes about as long.
const WORK: usize = 60_000;

/// How many times this fight is played.
pub(super) fn fights(melee: &Melee<'_>) -> u32 {
    (WORK / melee.units.len() / 100 * 100) as u32
}

/// The dice are always the same, so that the same question gets the same figures.
pub(super) fn play(melee: &Melee<'_>, fights: u32, to_finish: bool) -> (FirstRound, Total, Vec<RoundOdds>) {
    let mut start = Sampled { melee: melee.clone(), pending: Vec::new(), taken: [0; 2] };
    start.begin_round();
    let once = BigUint::from(1u8);
    let mut first = FirstRound::new(melee);
    let mut standings = vec![Standing::default(); MOST_ROUNDS];
    for number in 0..fights {
        let (mut fight, mut dice) = (start.clone(), BotRng::seed_from_u64(number.into()));
        fight.finish_round(&mut dice);
        first.count(
            fight.taken,
            SIDES.into_iter().flat_map(|side| melee.army(side)).map(|unit| fight.left(unit)),
            &once,
        );
        if to_finish {
            fight.fight_on(melee, &mut dice, &mut standings);
        }
    }
    let total = Total { ways: fights.into(), is_exact: false };
    let mut rounds: Vec<_> = standings.iter().map(|standing| standing.odds(&total)).collect();
    rounds.truncate(rounds.iter().position(fight::is_all_but_over).map_or(MOST_ROUNDS, |last| last + 1));
    (first, total, rounds)
}

/// One fight of the sample.
#[derive(Clone)]
struct Sampled<'a> {
    melee: Melee<'a>,
    pending: Vec<CombatPending>,
    /// The wounds that each side took in the last round.
    taken: [u8; 2],
}

impl Sampled<'_> {
    fn begin_round(&mut self) {
        procedure::begin_fight(self, self.melee.plan());
        self.run_to_dice();
    }

    fn finish_round(&mut self, dice: &mut BotRng) {
        while let Some((step, Throw { die, count, .. })) = self.run_to_dice() {
            let scores: Scores = (0..count).map(|_| dice.random_range(1..=die.sides())).collect();
            self.pending.pop();
            let Ok(()) = procedure::thrown(self, step, &scores);
        }
    }

    /// Takes every step up to the next throw, with the best answer to each question.
    fn run_to_dice(&mut self) -> Option<(CombatPending, Throw)> {
        loop {
            let step = *self.pending.last()?;
            if let Some(throw) = step.throw(&self.melee) {
                return Some((step, throw));
            }
            self.pending.pop();
            match step.question(&self.melee) {
                Some((_, question)) => {
                    procedure::answer(self, step, &best_answer(&self.melee, question).unwrap_or(Order::Pass));
                }
                None => {
                    let Ok(()) = procedure::proceed(self, step);
                }
            }
        }
    }

    fn left(&self, unit: UnitId) -> Left {
        let member = self.melee.member(unit);
        let leader = self.melee.leaders.iter().find(|leader| leader.with == Some(unit));
        // As in the exact odds, what becomes of a unit once it has broken is not counted.
        let has_leader = leader.is_some_and(|it| match it.exit {
            Some(LeaderExit::Fallen) => false,
            Some(LeaderExit::Captured) => member.exit == Some(UnitExit::Trapped),
            _ => true,
        });
        Left {
            bases: member.combatant.formation.bases,
            wounds: member.combatant.spare,
            has_leader,
            broke: member.fleeing,
            nerve_failed: member.nerve_failed,
        }
    }

    /// Counts how the fight stands after the first round, and after each one that follows.
    fn fight_on(&mut self, start: &Melee<'_>, dice: &mut BotRng, standings: &mut [Standing]) {
        let once = BigUint::from(1u8);
        let (mut left_in, mut lost) = ([true; 2], [0; 2]);
        for (round, standing) in standings.iter_mut().enumerate() {
            if left_in == [true; 2] {
                if round > 0 {
                    self.begin_round();
                    self.finish_round(dice);
                }
                let bases_lost =
                    |unit| start.combatant(unit).formation.bases - self.melee.combatant(unit).formation.bases;
                lost = SIDES.map(|side| start.army(side).map(bases_lost).sum());
                left_in = SIDES.map(|side| !self.melee.army(side).is_empty());
                self.melee.go_on();
                if left_in == [true; 2] && self.melee.on_table().is_empty() {
                    left_in = [false; 2];
                }
            }
            standing.count(left_in, lost, &once);
        }
    }
}

/// A unit that breaks is gone, so nobody chases and nobody rallies.
impl<'a> Arena for Sampled<'a> {
    type Forces = Melee<'a>;
    type Pending = CombatPending;
    type Stop = Infallible;

    fn forces(&self) -> &Melee<'a> {
        &self.melee
    }

    fn pending(&mut self) -> &mut Vec<CombatPending> {
        &mut self.pending
    }

    fn record(&mut self, event: BattleEvent) {
        if let BattleEvent::FightDecided { wounds } = event {
            self.taken = wounds;
        }
        self.melee.apply(&event);
    }

    fn wound(&mut self, unit: UnitId, _wounds: u8, losses: Losses) {
        self.melee.wound(unit, losses);
    }

    fn flee(&mut self, _unit: UnitId, _score: u8, _distance: Inches) -> Result<FlightEnd, Infallible> {
        Ok(FlightEnd::OffTable)
    }

    fn pursue(&mut self, _: UnitId, _target: UnitId, _score: u8, _reach: Inches) -> Result<Option<UnitId>, Infallible> {
        Ok(None)
    }

    fn rally(&mut self, _unit: UnitId) {}

    /// All who are in one fight are taken to stand near each other.
    fn within_reach_of(&mut self, cause: NerveCause) -> Result<Vec<UnitId>, Infallible> {
        Ok(self.melee.side_shaken_by(cause).into_iter().flat_map(|side| self.melee.army(side)).collect())
    }

    fn is_backed(&mut self, unit: UnitId) -> Result<bool, Infallible> {
        Ok(self.melee.is_backed(unit))
    }
}
