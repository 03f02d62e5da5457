//! An invasion as a [`Game`].

use std::sync::Arc;

use michaelmas_game::{Awaiting, Chance, Game, Outcome, Refusal, Side, SideName, Told, Verb, Words};

use super::state::Progress;
use super::{
    Hosts, Invasion, InvasionEvent, InvasionScene, InvasionSetup, InvasionSnapshot, InvasionView, saved, words,
};
use crate::Battle;
use crate::state::order::Order;

impl Game for Invasion {
    const KIND: &'static str = "invasion";
    const REVISION: u32 = Battle::REVISION;
    const VERBS: &'static [Verb] = Battle::VERBS;
    const QUESTIONS: &'static [Verb] = Battle::QUESTIONS;

    type Setup = InvasionSetup;
    type Order = Order;
    type Event = InvasionEvent;
    type Snapshot = InvasionSnapshot;
    type Board = (Arc<Progress>, <Battle as Game>::Board);
    type Scene = InvasionScene;
    type Query = <Battle as Game>::Query;
    type Answer = <Battle as Game>::Answer;
    type View<'a> = InvasionView<'a>;

    fn opening(setup: Arc<InvasionSetup>) -> Invasion {
        let progress = Progress { current: 0, hosts: Hosts::whole(setup.whole()), fought: Vec::new(), winner: None };
        Invasion { battle: Battle::opening(setup.whole().clone().into()), progress: progress.into(), setup }
    }

    fn begin(&mut self, events: &mut Vec<InvasionEvent>) {
        self.take_the_field(0, events);
    }

    fn sides(setup: &InvasionSetup) -> Vec<SideName> {
        setup.battles.first().map_or(Vec::new(), |stage| Battle::sides(&stage.field))
    }

    fn awaiting(&self) -> Awaiting {
        self.battle.awaiting()
    }

    fn turn(&self) -> u32 {
        self.battle.turn() << 8 | u32::from(self.progress.current)
    }

    fn outcome(&self) -> Option<Outcome> {
        let (winner, last) = (self.progress.winner?, self.battle.outcome()?);
        Some(Outcome {
            winner: Some(winner),
            by: last.by,
            text: format!("{} {}", last.text, words::ending(self, winner)),
        })
    }

    fn parse(&self, side: Side, words: &mut Words<'_>) -> Result<Order, Refusal> {
        self.battle.parse(side, words)
    }

    fn write(&self, order: &Order) -> String {
        self.battle.write(order)
    }

    fn check(&self, side: Side, order: &Order) -> Result<(), Refusal> {
        self.battle.check(side, order)
    }

    fn play(&mut self, side: Side, order: &Order, events: &mut Vec<InvasionEvent>) {
        self.fight(events, |battle, events| battle.play(side, order, events));
    }

    fn settle(&mut self, chance: Chance<'_>, events: &mut Vec<InvasionEvent>) {
        self.fight(events, |battle, events| battle.settle(chance, events));
    }

    fn admits(&self, event: &InvasionEvent) -> Result<(), String> {
        saved::admits(self, event)
    }

    fn apply(&mut self, event: &InvasionEvent) {
        self.change(event);
    }

    fn tell(&self, event: &InvasionEvent) -> Told {
        words::tell(self, event)
    }

    fn board(&self) -> Self::Board {
        (self.progress.clone(), Game::board(&self.battle))
    }

    fn view(&self, viewer: Option<Side>) -> InvasionView<'_> {
        InvasionView { invasion: self, battle: self.battle.view(viewer) }
    }

    fn snapshot(&self) -> InvasionSnapshot {
        InvasionSnapshot::of(self)
    }

    fn restore(setup: Arc<InvasionSetup>, snapshot: InvasionSnapshot) -> Result<Invasion, String> {
        snapshot.restore(setup)
    }

    fn audit(&self) -> Result<(), String> {
        saved::audit(self)
    }

    fn resignation() -> Order {
        Battle::resignation()
    }

    fn is_free(order: &Order) -> bool {
        Battle::is_free(order)
    }
}
