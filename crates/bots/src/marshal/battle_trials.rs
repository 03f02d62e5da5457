//! Playing a battle on from one position, with captains in command, to see what an order is worth.

use michaelmas_battle::Battle;
use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_battle::state::ids::{SIDES, enemy_of};
use michaelmas_battle::state::order::Order;
use michaelmas_battle::state::setup::Standing;
use michaelmas_game::{Awaiting, Game, Side};

use super::battle::{Course, PHASES};
use super::dice::{Future, mix};
use super::luck::Luck;
use super::search::Trial;
use crate::battle::plan::WINGS;
use crate::battle::{Plan, Posture, Tactics};
use crate::chance::{self, from_log_odds};

/// What the enemy does in each pair of futures in turn.
const ENEMY_PLANS: [Posture; 6] =
    [Posture::Advance, Posture::Advance, Posture::Assault, Posture::Advance, Posture::Advance, Posture::Hold];
/// The orders that weighing a position takes as long as.
const WEIGHING: u64 = 4;
/// Log odds are shrunk by this before they become a chance, so that it still plays well when the battle seems settled.
const SOFTNESS: f64 = 1.6;

fn turn(board: &Board) -> u64 {
    2 * u64::from(board.round) + u64::from(board.active != board.first)
}

pub(crate) struct Trials<'a> {
    battle: &'a Battle,
    side: Side,
    phases: u8,
    /// The chance that a unit of log odds adds here. With none, worth is the chance itself.
    slope: Option<f64>,
}

impl<'a> Trials<'a> {
    pub(crate) fn from(battle: &'a Battle, side: Side, phases: u8) -> Trials<'a> {
        let now = from_log_odds(chance::battle::log_odds(battle.table(), side) / SOFTNESS);
        let now = if battle.table().round == 0 { 0.5 } else { now.clamp(0.08, 0.92) };
        Trials { battle, side, phases, slope: Some(now * (1.0 - now) / SOFTNESS) }
    }

    pub(crate) fn in_chances(battle: &'a Battle, side: Side) -> Trials<'a> {
        Trials { battle, side, phases: PHASES, slope: None }
    }

    pub(crate) fn of(&self, course: &Course, future: Future) -> Trial {
        self.play(self.battle.clone(), Some(&course.order), course.plan, future)
    }

    fn worth(&self, board: &Board) -> f64 {
        match self.slope {
            Some(slope) => from_log_odds(chance::battle::log_odds(board, self.side) / SOFTNESS) / slope,
            None => chance::battle::of(board, self.side),
        }
    }

    /// Gives `order`, and follows `plan` against one of the enemy's. The position is weighed as each action phase ends
    /// from the second on: an early weighing has less luck in it, and a late one sees further.
    pub(super) fn play(&self, mut battle: Battle, order: Option<&Order>, plan: Plan, mut future: Future) -> Trial {
        let (board, side, mut events) = (battle.table(), self.side, Vec::with_capacity(32));
        let own = Tactics::planned(board, side, plan);
        let expected = ENEMY_PLANS[future.pair() as usize % ENEMY_PLANS.len()];
        let theirs = Tactics::planned(board, enemy_of(side), [expected; WINGS]);
        let (mut luck, mut work, mut subject, mut phases) = (Luck::of(side), 0, 0, self.phases);
        let (mut first, weighings) = (order.cloned(), (self.phases - 1).max(1));
        let mut trial = Trial { worth: 0.0, luck: 0.0, work: WEIGHING * u64::from(weighings) };
        let mut weigh = |board: &Board, luck: &Luck, times: u8| {
            let share = f64::from(times) / f64::from(weighings);
            (trial.worth, trial.luck) = (trial.worth + share * self.worth(board), trial.luck + share * luck.gained());
        };
        loop {
            let board = battle.table();
            for event in events.drain(..) {
                luck.see(board, &event);
                match event {
                    BattleEvent::Activated { unit } => subject = unit.index(),
                    BattleEvent::FightBegan { units, .. } => subject = units.first().map_or(0, |unit| unit.index()),
                    _ => {}
                }
            }
            match (battle.awaiting(), battle.question()) {
                (Awaiting::Over, _) => break weigh(board, &luck, phases.min(weighings)),
                (Awaiting::Decision { .. }, Some((asked, question))) => {
                    let tactics = if asked == side { &own } else { &theirs };
                    let order = first.take().unwrap_or_else(|| tactics.answer(board, question));
                    if order == Order::End {
                        phases -= 1;
                        if phases < weighings {
                            weigh(board, &luck, 1);
                        }
                        if phases == 0 {
                            break;
                        }
                    }
                    battle.play(asked, &order, &mut events);
                    // The engine then makes the best splits and re-rolls without asking.
                    for side in SIDES.into_iter().filter(|_| work == 0) {
                        if battle.table().verdict.is_none() {
                            battle.play(side, &Order::Standing(Standing::All), &mut events);
                        }
                    }
                    work += 1;
                }
                (awaited, _) => {
                    let unit = board.current_strike().map_or(subject, |thrown| thrown.aimed.unit.index());
                    let occasion = mix(turn(board), unit as u64);
                    future.settle(&mut battle, awaited, occasion, &mut events);
                }
            }
        }
        Trial { work: trial.work + work, ..trial }
    }
}
