//! Asking the players for what a step awaits, and holding their answer against it.

use michaelmas_game::Side;

use super::open::{OpenExchange, Stop};
use super::{UmpireAnswer, UmpireFault, UmpireQuestion};
use crate::combat::strength::Split;
use crate::combat::{CombatPending, FlightEnd, Forces, Throw, procedure, strikes};
use crate::geometry::Inches;
use crate::odds;
use crate::state::combat::places_of;
use crate::state::event::{DisciplineTest, NerveCause, StrikeDice};
use crate::state::ids::{LeaderId, UnitId};
use crate::state::order::Order;
use crate::state::pending::Question;

/// What the umpire needs from the players.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ask {
    Throw { step: CombatPending, throw: Throw },
    Split { side: Side, rerolls: u8 },
    Reroll { side: Side, dice: StrikeDice, most: u8 },
    Chase { unit: UnitId },
    Inspire { unit: UnitId, test: DisciplineTest },
    Flight { unit: UnitId, distance: Inches },
    Catch { unit: UnitId, reach: Inches },
    Near { side: Side, cause: NerveCause },
    Backed { unit: UnitId },
}

impl<'a> OpenExchange<'a> {
    /// Takes the top step, with the next answer if it needs one.
    pub(super) fn take(&mut self, step: CombatPending) -> Result<(), Stop> {
        if let Some(throw) = step.throw(&self.melee) {
            let scores = self.ask_for_scores(step, throw)?;
            self.pending.pop();
            return procedure::thrown(self, step, scores);
        }
        if let CombatPending::OfferChase { quarry, .. } = step {
            self.quarry = quarry;
        }
        let order = match step.question(&self.melee) {
            Some((side, Question::Split { rerolls })) => Some(self.ask_for_split(side, rerolls)?),
            Some((side, Question::Reroll { dice, most })) => Some(self.ask_for_reroll(side, dice, most)?),
            Some((_, Question::Chase { unit, .. })) => self.ask_for_chase(unit)?,
            Some((_, Question::Inspire { unit, test, .. })) => Some(self.ask_for_inspirer(unit, test)?),
            Some((_, Question::Deploy | Question::Command | Question::Act { .. } | Question::Fight)) | None => None,
        };
        self.pending.pop();
        match order {
            Some(order) => procedure::answer(self, step, &order),
            None => procedure::proceed(self, step)?,
        }
        Ok(())
    }

    /// Takes the next answer if `fits` can read it, and asks for one if there is none.
    pub(super) fn ask<T>(
        &mut self,
        ask: Ask,
        fits: impl FnOnce(&Self, &'a UmpireAnswer) -> Option<T>,
    ) -> Result<T, Stop> {
        let answer = self.answers.next().ok_or(Stop::Asks(ask))?;
        fits(self, answer).ok_or(UmpireFault::NotAsked(ask).into())
    }

    fn ask_for_scores(&mut self, step: CombatPending, throw: Throw) -> Result<&'a [u8], Stop> {
        let scores = self.ask(Ask::Throw { step, throw }, |_, answer| match answer {
            UmpireAnswer::Roll { scores } => Some(scores),
            _ => None,
        })?;
        let Throw { die, count, .. } = throw;
        if scores.len() != usize::from(count) {
            return Err(UmpireFault::ScoreCount { die, count, given: scores.len() }.into());
        }
        match scores.iter().find(|&&score| !die.can_show(score)) {
            Some(&score) => Err(UmpireFault::NoSuchFace { die, score }.into()),
            None => Ok(scores),
        }
    }

    /// B22
    fn ask_for_split(&mut self, side: Side, rerolls: u8) -> Result<Order, Stop> {
        let split = self.ask(Ask::Split { side, rerolls }, |_, answer| match *answer {
            UmpireAnswer::Split { attack, armour } => Some(Split { attack, armour }),
            _ => None,
        })?;
        if split.is_of(rerolls) {
            Ok(Order::Split(split))
        } else {
            Err(UmpireFault::BadSplit { side, rerolls, split }.into())
        }
    }

    /// B22
    fn ask_for_reroll(&mut self, side: Side, dice: StrikeDice, most: u8) -> Result<Order, Stop> {
        let scores = self.ask(Ask::Reroll { side, dice, most }, |_, answer| match answer {
            UmpireAnswer::Reroll { scores } => Some(scores),
            _ => None,
        })?;
        if scores.len() > most.into() {
            return Err(UmpireFault::TooManyRerolls { dice, most, given: scores.len() }.into());
        }
        match strikes::current(&self.melee).map(|thrown| places_of(scores, thrown.scores(dice))) {
            Some(Ok(_)) => Ok(Order::Reroll { scores: scores.iter().copied().collect() }),
            _ => Err(UmpireFault::NotThrown { dice, scores: scores.clone() }.into()),
        }
    }

    /// B26: `None` for a unit that the table shows to have no choice.
    fn ask_for_chase(&mut self, unit: UnitId) -> Result<Option<Order>, Stop> {
        self.ask(Ask::Chase { unit }, |_, answer| match answer {
            UmpireAnswer::Chase => Some(Some(Order::Chase)),
            UmpireAnswer::Hold => Some(Some(Order::Hold)),
            UmpireAnswer::Stay => Some(None),
            _ => None,
        })
    }

    /// B14
    fn ask_for_inspirer(&mut self, unit: UnitId, test: DisciplineTest) -> Result<Order, Stop> {
        let chosen = self.ask(Ask::Inspire { unit, test }, |open, answer| match *answer {
            UmpireAnswer::Inspire { leader: None } => Some(None),
            UmpireAnswer::Inspire { leader: Some(place) } => {
                open.melee.inspirers(unit).find(|&leader| open.leader_place(leader) == place).map(Some)
            }
            _ => None,
        })?;
        self.melee.nearest_leader = chosen;
        Ok(if chosen.is_some() { Order::Inspire } else { Order::Pass })
    }

    /// B25
    pub(super) fn ask_where_flight_ends(&mut self, unit: UnitId, distance: Inches) -> Result<FlightEnd, Stop> {
        self.ask(Ask::Flight { unit, distance }, |_, answer| match *answer {
            UmpireAnswer::Flight { end } => Some(end),
            _ => None,
        })
    }

    /// B26
    pub(super) fn ask_who_is_caught(&mut self, unit: UnitId, reach: Inches) -> Result<Option<UnitId>, Stop> {
        self.ask(Ask::Catch { unit, reach }, |open, answer| match *answer {
            UmpireAnswer::Catch { target: None } => Some(None),
            UmpireAnswer::Catch { target: Some(place) } => {
                open.fugitives().find(|&target| open.unit_place(target) == place).map(Some)
            }
            _ => None,
        })
    }

    /// Those whom the chase under way could catch.
    pub(crate) fn fugitives(&self) -> impl Iterator<Item = UnitId> + use<> {
        self.quarry & self.melee.on_table()
    }

    fn unit_place(&self, unit: UnitId) -> u8 {
        self.unit_rows[unit.index()].place
    }

    fn leader_place(&self, leader: LeaderId) -> u8 {
        self.leader_rows[leader.index()].place
    }

    pub(super) fn side_asked(&self, ask: Ask) -> Side {
        match ask {
            Ask::Throw { throw: Throw { side, .. }, .. }
            | Ask::Split { side, .. }
            | Ask::Reroll { side, .. }
            | Ask::Near { side, .. } => side,
            Ask::Chase { unit }
            | Ask::Inspire { unit, .. }
            | Ask::Flight { unit, .. }
            | Ask::Catch { unit, .. }
            | Ask::Backed { unit } => self.melee.side_of(unit),
        }
    }

    /// What is asked, in the terms of the sheet and with the best answer.
    pub(super) fn question(&self, ask: Ask) -> UmpireQuestion {
        let melee = &self.melee;
        match ask {
            Ask::Throw { throw: Throw { die, count, purpose, .. }, .. } => UmpireQuestion::Roll { die, count, purpose },
            Ask::Split { rerolls, .. } => UmpireQuestion::Split {
                count: rerolls,
                best: odds::best_split_now(melee),
                splits: odds::splits_now(melee),
            },
            Ask::Reroll { dice, most, .. } => {
                let thrown = strikes::current(melee).expect("a re-roll is offered only during a strike");
                let (die, scores) = (thrown.die(dice), thrown.scores(dice).to_vec());
                UmpireQuestion::Reroll {
                    dice,
                    die,
                    scores,
                    count: most,
                    best: odds::best_reroll_now(melee, dice).to_vec(),
                }
            }
            Ask::Chase { unit } => UmpireQuestion::Chase { unit: self.unit_place(unit) },
            Ask::Inspire { unit, .. } => {
                let leaders = melee.inspirers(unit).map(|leader| self.leader_place(leader)).collect();
                UmpireQuestion::Inspire { unit: self.unit_place(unit), leaders }
            }
            Ask::Flight { unit, distance } => UmpireQuestion::Flight { unit: self.unit_place(unit), distance },
            Ask::Near { side, cause } => UmpireQuestion::Near {
                units: self.might_be_shaken(side, cause),
                range: self.range_of(cause),
                leader: if let NerveCause::GeneralLost { leader } = cause {
                    Some(self.leader_place(leader))
                } else {
                    None
                },
                friend: if let NerveCause::FriendBroke { friend } = cause {
                    Some(self.unit_place(friend))
                } else {
                    None
                },
            },
            Ask::Backed { unit } => UmpireQuestion::Backed {
                unit: self.unit_place(unit),
                friends: self.might_back(unit),
                range: self.friend_range(),
            },
            Ask::Catch { unit, reach } => {
                let targets = self.fugitives().map(|target| self.unit_place(target)).collect();
                UmpireQuestion::Catch { unit: self.unit_place(unit), reach, targets }
            }
        }
    }
}
