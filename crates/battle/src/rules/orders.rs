//! Each order is held against what is asked, and handed to its rule.

use michaelmas_game::Side;

use crate::combat::{discipline, procedure};
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::battle::Battle;
use crate::state::event::{BattleEvent, DisciplineTest};
use crate::state::ids::{LeaderId, Piece, SIDES, UnitId};
use crate::state::order::Order;
use crate::state::pending::{Allowance, Pending, Question};

impl Battle {
    /// [`michaelmas_game::Game::check`], with no words made.
    pub fn allows(&self, side: Side, order: &Order) -> Result<(), Bar> {
        let board = &self.board;
        need(board.verdict.is_none(), Bar::Over)?;
        need(SIDES.contains(&side), Bar::NotAwaited)?;
        if order.is_free() {
            return Ok(());
        }
        let (_, question) = self.question().filter(|(asked, _)| *asked == side).ok_or(Bar::NotAwaited)?;
        let own = |unit: UnitId| {
            need(board.unit(unit).side == side, Bar::NotYours)?;
            board.check_on_table(unit)
        };
        let own_leader = |leader: LeaderId| {
            need(board.leader(leader).side == side, Bar::NotYours)?;
            board.check_leader_on_table(leader)
        };
        match (question, order) {
            (Question::Deploy, &Order::Place { unit, place, width }) => {
                own(unit).and_then(|()| board.check_placing(unit, place, width))
            }
            (Question::Deploy, &Order::Ride { leader, to }) => {
                own_leader(leader).and_then(|()| board.check_posting(leader, to))
            }
            (Question::Deploy, &Order::Join { leader, unit }) => {
                own_leader(leader).and_then(|()| board.check_joinable(leader, unit))
            }
            (Question::Command, &Order::Activate { unit }) => own(unit).and_then(|()| board.check_activation(unit)),
            (Question::Command, &Order::Ride { leader, to }) => {
                own_leader(leader).and_then(|()| board.check_ride(leader, to))
            }
            (Question::Command, &Order::Join { leader, unit }) => {
                own_leader(leader).and_then(|()| board.check_join(leader, unit))
            }
            (Question::Command, Order::End) => need(board.yet_to_roll().is_empty(), Bar::YetToRoll),
            (Question::Command, &Order::Act { unit, .. }) => {
                own(unit).and_then(|()| board.check_activation(unit)).and(Err(Bar::NotActivated))
            }
            (Question::Act { unit, score, allows, .. }, &Order::Act { unit: actor, action }) if actor == unit => {
                need(allows == Allowance::Strategic || !action.is_strategic(), Bar::OnlySimple { score })?;
                board.check_action(unit, action)
            }
            (Question::Act { may_inspire, .. }, Order::Inspire) => {
                need(!matches!(self.steps.last(), Some(Pending::Act { inspired: true, .. })), Bar::AlreadyInspired)?;
                need(may_inspire, Bar::NoInspirer)
            }
            (Question::Fight, &Order::Fight { unit }) => need(!board.fight_of(unit).is_empty(), Bar::NoFight),
            (Question::Split { rerolls }, Order::Split(split)) => need(split.is_of(rerolls), Bar::BadSplit { rerolls }),
            (Question::Reroll { dice, most }, Order::Reroll { scores }) => board.check_reroll(dice, most, scores),
            (Question::Deploy, Order::Ready | Order::End | Order::Pass)
            | (Question::Act { .. } | Question::Reroll { .. }, Order::Pass)
            | (Question::Inspire { .. }, Order::Inspire | Order::Pass)
            | (Question::Chase { .. }, Order::Chase | Order::Hold | Order::Pass) => Ok(()),
            _ => Err(Bar::NotAsked),
        }
    }

    /// Whether a side could give a unit or a leader any order just now.
    pub(crate) fn check_in_hand(&self, side: Side, piece: Piece) -> Result<(), Bar> {
        let board = &self.board;
        need(board.verdict.is_none(), Bar::Over)?;
        need(board.side_of(piece) == side, Bar::NotYours)?;
        let (_, question) = self.question().filter(|(asked, _)| *asked == side).ok_or(Bar::NotAwaited)?;
        match (question, piece) {
            (Question::Deploy, _) => Ok(()),
            (Question::Command, Piece::Unit(unit)) => board.check_activation(unit),
            (Question::Command, Piece::Leader(leader)) => board.check_leader_free(leader),
            (Question::Act { unit, .. }, _) if piece == Piece::Unit(unit) => Ok(()),
            _ => Err(Bar::NotAsked),
        }
    }

    pub(crate) fn playing<'a>(&'a mut self, events: &'a mut Vec<BattleEvent>) -> Play<'a> {
        Play { board: &mut self.board, steps: &mut self.steps, events }
    }
}

impl Play<'_> {
    /// Carries out an order that [`Battle::allows`].
    pub(crate) fn obey(&mut self, side: Side, order: &Order) {
        match (self.steps.last().copied(), order) {
            (_, Order::Resign) => self.resign(side),
            (_, &Order::Standing(standing)) => self.emit(BattleEvent::StandingOrdersSet { side, standing }),
            (_, &Order::Place { unit, place, width }) => self.emit(BattleEvent::Placed { unit, place, width }),
            (_, &Order::Ride { leader, to }) => self.ride(leader, to),
            (_, &Order::Join { leader, unit }) => self.emit(BattleEvent::LeaderJoined { leader, unit, overrun: false }),
            (_, &Order::Activate { unit }) => self.activate(unit),
            (_, &Order::Fight { unit }) => self.begin_fight(self.board.fight_of(unit)),
            (Some(Pending::Deploy), _) => self.deploy_after(Some(side)),
            (_, Order::End) => self.end_action_phase(),
            _ => self.answer(order),
        }
    }

    /// Carries out an order that uses up the step that asked for it.
    fn answer(&mut self, order: &Order) {
        let Some(step) = self.steps.pop() else { return };
        match (step, order) {
            (Pending::Act { unit, .. }, &Order::Act { action, .. }) => self.act(unit, action),
            (Pending::Act { unit, .. }, Order::Inspire) => discipline::inspire(self, unit, DisciplineTest::Activation),
            (Pending::Act { unit, .. }, _) => self.emit(BattleEvent::StoodStill { unit }),
            (Pending::Combat(step), _) => procedure::answer(self, step, order),
            _ => self.steps.push(step),
        }
    }
}
