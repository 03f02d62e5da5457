//! A battle as a [`Game`].

use std::sync::Arc;

use michaelmas_game::{Awaiting, Chance, DecidedBy, Game, Outcome, Refusal, Side, SideName, Told, Verb, Words};

use crate::saved::{self, SavedBattle};
use crate::show::query::{BattleAnswer, BattleQuery};
use crate::show::scene::BattleScene;
use crate::show::view::BattleView;
use crate::state::battle::Battle;
use crate::state::board::{BattlePhase, Board};
use crate::state::event::{BattleEvent, Decider};
use crate::state::ids::SIDES;
use crate::state::order::Order;
use crate::state::setup::Setup;
use crate::words;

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

    fn turn(&self) -> u32 {
        let round = if self.board.phase == BattlePhase::Deployment { 0 } else { u32::from(self.board.round) + 1 };
        round * 2 + u32::from(self.board.active.0)
    }

    fn outcome(&self) -> Option<Outcome> {
        let verdict = self.board.verdict?;
        let by = match verdict.by {
            Decider::ArmyBroken => DecidedBy::ArmyBroken,
            Decider::Aim => DecidedBy::Aim,
            Decider::Losses => DecidedBy::Losses,
            Decider::Resignation => DecidedBy::Resignation,
        };
        Some(Outcome { winner: verdict.winner, by, text: words::verdict(&self.board, verdict) })
    }

    fn parse(&self, side: Side, words: &mut Words<'_>) -> Result<Order, Refusal> {
        words::parse(self, side, words)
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

    fn admits(&self, event: &BattleEvent) -> Result<(), String> {
        saved::admits(&self.board, event)
    }

    fn apply(&mut self, event: &BattleEvent) {
        self.board.apply(event);
    }

    fn tell(&self, event: &BattleEvent) -> Told {
        words::tell(&self.board, event)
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
        self.board.audit().map_err(|flaw| words::flaw(&self.board, flaw))
    }

    fn resignation() -> Order {
        Order::Resign
    }

    fn is_free(order: &Order) -> bool {
        order.is_free()
    }
}
