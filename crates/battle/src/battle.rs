//! A battle as a [`Game`]: each order is held against what is asked, and handed to its rule.

use std::sync::Arc;

use michaelmas_game::{Awaiting, Chance, Game, Outcome, Refusal, Side, SideName, Told, Verb, Words};

use crate::aftermath::Aftermath;
use crate::bar::{Bar, need};
use crate::board::Board;
use crate::event::{BattleEvent, Decider, DisciplineTest};
use crate::ids::{LeaderId, SIDES, UnitId};
use crate::order::Order;
use crate::query::{BattleAnswer, BattleQuery};
use crate::saved::SavedBattle;
use crate::scene::{Allowance, BattleScene};
use crate::setup::Setup;
use crate::step::{Play, Question, Step};
use crate::view::BattleView;
use crate::words;

/// A battle's whole state.
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub(crate) board: Board,
    pub(crate) steps: Vec<Step>,
}

impl Battle {
    /// The table and everything on it, without the copy that [`Game::board`] makes.
    pub fn table(&self) -> &Board {
        &self.board
    }

    pub fn setup(&self) -> &Arc<Setup> {
        self.board.setup()
    }

    pub fn aftermath(&self) -> Aftermath {
        self.board.aftermath()
    }

    /// The decision that is awaited, and whose it is.
    pub fn question(&self) -> Option<(Side, Question)> {
        self.steps.last()?.question(&self.board)
    }

    /// [`Game::check`], with no words made.
    pub fn allows(&self, side: Side, order: &Order) -> Result<(), Bar> {
        let board = &self.board;
        need(board.verdict.is_none(), Bar::Over)?;
        need(SIDES.contains(&side), Bar::NotAwaited)?;
        if Battle::is_free(order) {
            return Ok(());
        }
        let (_, question) = self.question().filter(|(asked, _)| *asked == side).ok_or(Bar::NotAwaited)?;
        let own = |unit: UnitId| {
            need(board.unit(unit).side == side, Bar::NotYours)?;
            need(board.unit(unit).is_on_table(), Bar::Gone(unit))
        };
        let own_leader = |leader: LeaderId| need(board.leader(leader).side == side, Bar::NotYours);
        match (question, order) {
            (Question::Deploy, &Order::Place { unit, place, width }) => {
                own(unit).and_then(|()| board.check_placing(unit, place, width))
            }
            (Question::Deploy, &Order::Ride { leader, to }) => {
                own_leader(leader).and_then(|()| board.check_posting(leader, to))
            }
            (Question::Deploy, &Order::Join { leader, unit }) => {
                own_leader(leader).and_then(|()| board.check_company(leader, unit))
            }
            (Question::Command, &Order::Activate(unit)) => own(unit).and_then(|()| board.check_activation(unit)),
            (Question::Command, &Order::Ride { leader, to }) => {
                own_leader(leader).and_then(|()| board.check_ride(leader, to))
            }
            (Question::Command, &Order::Join { leader, unit }) => {
                own_leader(leader).and_then(|()| board.check_join(leader, unit))
            }
            (Question::Command, Order::End) => need(board.yet_to_roll().is_empty(), Bar::YetToRoll),
            (Question::Command, &Order::Act(unit, _)) => {
                own(unit).and_then(|()| board.check_activation(unit)).and(Err(Bar::NotActivated))
            }
            (Question::Act { unit, score, allows, .. }, &Order::Act(actor, action)) if actor == unit => {
                need(allows == Allowance::Strategic || !action.is_strategic(), Bar::OnlySimple { score })?;
                board.check_action(unit, action)
            }
            (Question::Act { may_inspire, .. }, Order::Inspire) => {
                need(!matches!(self.steps.last(), Some(Step::Act { inspired: true, .. })), Bar::AlreadyInspired)?;
                need(may_inspire, Bar::NoInspirer)
            }
            (Question::Fight, &Order::Fight(unit)) => need(!board.fight_of(unit).is_empty(), Bar::NoFight),
            (Question::Split { rerolls }, Order::Split(split)) => {
                need(split.attack.checked_add(split.armour) == Some(rerolls), Bar::BadSplit { rerolls })
            }
            (Question::Reroll { dice, most }, Order::Reroll(scores)) => board.check_reroll(dice, most, scores),
            (Question::Deploy, Order::Ready | Order::End | Order::Pass)
            | (Question::Act { .. } | Question::Reroll { .. }, Order::Pass)
            | (Question::Inspire { .. }, Order::Inspire | Order::Pass)
            | (Question::Chase { .. }, Order::Chase | Order::Hold | Order::Pass) => Ok(()),
            _ => Err(Bar::NotAsked),
        }
    }

    fn playing<'a>(&'a mut self, events: &'a mut Vec<BattleEvent>) -> Play<'a> {
        Play { board: &mut self.board, steps: &mut self.steps, events }
    }
}

impl Play<'_> {
    /// Carries out an order that [`Battle::allows`].
    fn obey(&mut self, side: Side, order: &Order) {
        match (self.steps.last().copied(), order) {
            (_, Order::Resign) => self.resign(side),
            (_, &Order::Standing(standing)) => self.emit(BattleEvent::StandingOrdersSet { side, standing }),
            (_, &Order::Place { unit, place, width }) => self.emit(BattleEvent::Placed { unit, place, width }),
            (_, &Order::Ride { leader, to }) => self.ride(leader, to),
            (_, &Order::Join { leader, unit }) => self.emit(BattleEvent::LeaderJoined { leader, unit, overrun: false }),
            (_, &Order::Activate(unit)) => self.activate(unit),
            (_, &Order::Fight(unit)) => self.begin_fight(self.board.fight_of(unit)),
            (Some(Step::Deploy), _) => self.deploy_after(Some(side)),
            (_, Order::End) => self.end_action_phase(),
            _ => self.answer(side, order),
        }
    }

    /// Carries out an order that uses up the step that asked for it.
    fn answer(&mut self, side: Side, order: &Order) {
        let Some(step) = self.steps.pop() else { return };
        match (step, order) {
            (Step::Act { unit, .. }, &Order::Act(_, action)) => self.act(unit, action),
            (Step::Act { unit, .. }, Order::Inspire) => self.inspire(unit, DisciplineTest::Activation),
            (Step::Act { unit, .. }, _) => self.emit(BattleEvent::StoodStill { unit }),
            (Step::Inspire { unit, test, .. }, Order::Inspire) => self.inspire(unit, test),
            (Step::Inspire { unit, test, .. }, _) => self.discipline_failed(unit, test),
            (Step::Split, &Order::Split(split)) => self.split(side, split),
            (Step::OfferReroll(dice), Order::Reroll(scores)) => self.reroll(dice, scores),
            (Step::OfferReroll(dice), _) => self.reroll(dice, &[]),
            (Step::OfferChase { unit, quarry }, _) => {
                if let Some(target) = self.board.quarry(unit, quarry) {
                    self.chase(unit, target, *order != Order::Chase);
                }
            }
            _ => self.steps.push(step),
        }
    }
}

impl Game for Battle {
    const KIND: &'static str = "battle";
    const REVISION: u32 = 1;
    const VERBS: &'static [Verb] = words::VERBS;
    const QUESTIONS: &'static [Verb] = words::QUESTIONS;

    type Setup = Setup;
    type Order = Order;
    type Event = BattleEvent;
    type Snapshot = SavedBattle;
    type Board = Board;
    type Scene = BattleScene;
    type Query = BattleQuery;
    type Answer = BattleAnswer;
    type View<'a> = BattleView<'a>;

    fn opening(setup: Arc<Setup>) -> Battle {
        Battle { board: Board::new(setup), steps: Vec::new() }
    }

    fn begin(&mut self, events: &mut Vec<BattleEvent>) {
        let mut play = self.playing(events);
        play.deploy_after(None);
        play.run();
    }

    fn sides(setup: &Setup) -> Vec<SideName> {
        setup.sides.iter().map(|side| SideName { id: side.id.clone(), name: side.name.clone() }).collect()
    }

    fn awaiting(&self) -> Awaiting {
        self.steps.last().and_then(|step| step.awaiting(&self.board)).unwrap_or(Awaiting::Over)
    }

    fn outcome(&self) -> Option<Outcome> {
        let verdict = self.board.verdict?;
        let by = match verdict.by {
            Decider::ArmyBroken => "army-broken",
            Decider::Aim => "aim",
            Decider::Losses => "losses",
            Decider::Resignation => "resignation",
        };
        Some(Outcome { winner: verdict.winner, by, text: words::verdict(&self.board, verdict) })
    }

    fn parse(&self, _side: Side, words: &mut Words<'_>) -> Result<Order, Refusal> {
        words::parse(&self.board, words)
    }

    fn write(&self, order: &Order) -> String {
        words::write(&self.board, order)
    }

    fn check(&self, side: Side, order: &Order) -> Result<(), Refusal> {
        self.allows(side, order).map_err(|bar| words::refusal(self, order, bar))
    }

    fn play(&mut self, side: Side, order: &Order, events: &mut Vec<BattleEvent>) {
        let mut play = self.playing(events);
        play.obey(side, order);
        play.run();
    }

    fn settle(&mut self, chance: Chance<'_>, events: &mut Vec<BattleEvent>) {
        let mut play = self.playing(events);
        match chance {
            Chance::Throw(scores) => play.thrown(scores),
            Chance::Draw(picks) => play.lot_drawn(SIDES[usize::from(picks == [1])]),
        }
        play.run();
    }

    fn apply(&mut self, event: &BattleEvent) {
        if self.board.fits(event) {
            self.board.apply(event);
        }
    }

    fn tell(&self, event: &BattleEvent) -> Told {
        if self.board.fits(event) { words::tell(&self.board, event) } else { Told::plain("This entry is damaged.") }
    }

    fn board(&self) -> Board {
        self.board.clone()
    }

    fn view(&self, viewer: Option<Side>) -> BattleView<'_> {
        BattleView::new(self, viewer)
    }

    fn snapshot(&self) -> SavedBattle {
        SavedBattle::of(self)
    }

    fn restore(setup: Arc<Setup>, snapshot: SavedBattle) -> Result<Battle, String> {
        snapshot.restore(setup)
    }

    fn audit(&self) -> Result<(), String> {
        self.board.audit()
    }

    fn resignation() -> Order {
        Order::Resign
    }

    fn is_free(order: &Order) -> bool {
        matches!(order, Order::Resign | Order::Standing(_))
    }
}
