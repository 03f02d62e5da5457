//! An invasion in play. The battle has all the rules; this only starts the next one when it ends.

use std::sync::Arc;

use michaelmas_game::wording::{counted, listed};
use michaelmas_game::{Awaiting, Chance, Game, Outcome, Refusal, Side, SideName, Told, Verb, Words};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DEFENDERS, Fought, Hosts, InvasionEvent, InvasionScene, InvasionSetup, InvasionView, Stage};
use crate::Battle;
use crate::state::event::{BattleEvent, Decider};
use crate::state::ids::{SIDES, enemy_of};
use crate::state::order::Order;
use crate::state::setup::Setup;

#[derive(Clone)]
pub struct Invasion {
    pub(super) setup: Arc<InvasionSetup>,
    /// Shared, because it changes only between battles.
    pub(super) progress: Arc<Progress>,
    battle: Battle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The place in the tree of the battle on the table.
    pub(super) current: u8,
    pub(super) hosts: Hosts,
    pub(super) fought: Vec<Fought>,
    pub(super) winner: Option<Side>,
}

/// Part of the saved format.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct InvasionSnapshot {
    current: u8,
    hosts: Hosts,
    fought: Vec<Fought>,
    winner: Option<Side>,
    /// The set-up of the battle on the table.
    field: Arc<Setup>,
    battle: <Battle as Game>::Snapshot,
}

impl Invasion {
    /// The battle on the table.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn setup(&self) -> &InvasionSetup {
        &self.setup
    }

    pub fn fought(&self) -> &[Fought] {
        &self.progress.fought
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.setup.battles[usize::from(self.progress.current)]
    }

    pub(super) fn with_battle(&self, battle: Battle) -> Invasion {
        Invasion { setup: self.setup.clone(), progress: self.progress.clone(), battle }
    }

    fn emit(&mut self, event: InvasionEvent, events: &mut Vec<InvasionEvent>) {
        self.apply(&event);
        events.push(event);
    }

    /// Lets the battle take a step, and goes on up the tree if that ends it.
    fn fight(&mut self, events: &mut Vec<InvasionEvent>, step: impl FnOnce(&mut Battle, &mut Vec<BattleEvent>)) {
        let mut own = Vec::new();
        step(&mut self.battle, &mut own);
        events.extend(own.into_iter().map(InvasionEvent::Battle));
        if self.battle.awaiting() == Awaiting::Over && self.progress.winner.is_none() {
            self.go_on(events);
        }
    }

    fn go_on(&mut self, events: &mut Vec<InvasionEvent>) {
        let (setup, aftermath) = (self.setup.clone(), self.battle.aftermath());
        let Some(verdict) = aftermath.verdict else { return };
        let hosts = self.progress.hosts.after(setup.whole(), self.battle.setup(), &aftermath, setup.recovery);
        self.emit(InvasionEvent::SurvivorsCounted { verdict, hosts }, events);
        // Invaders must make headway, so a drawn battle is a check to them.
        let winner = verdict.winner.unwrap_or(DEFENDERS);
        match self.stage().next[winner.index()].filter(|_| verdict.by != Decider::Resignation) {
            Some(next) => self.take_the_field(next, events),
            None => self.emit(InvasionEvent::InvasionEnded { winner }, events),
        }
    }

    fn take_the_field(&mut self, battle: u8, events: &mut Vec<InvasionEvent>) {
        let stage = &self.setup.battles[usize::from(battle)];
        let hosts = self.progress.hosts.reinforced(stage);
        if let Some(spent) = SIDES.into_iter().find(|&side| hosts.bases_of(&stage.field, side) == 0) {
            return self.emit(InvasionEvent::InvasionEnded { winner: enemy_of(spent) }, events);
        }
        let mut setup = hosts.take_the_field(stage);
        for side in SIDES {
            setup.sides[side.index()].standing = self.battle.table().standing[side.index()];
        }
        self.emit(InvasionEvent::FieldTaken { battle, hosts, setup: setup.into() }, events);
        self.fight(events, Battle::begin);
    }

    fn ending(&self, winner: Side) -> String {
        let won = self.fought().iter().filter(|fought| fought.verdict.winner == Some(winner)).count();
        let name = &self.setup.whole().side(winner).name;
        let deed = if winner == DEFENDERS { "throw back the invasion" } else { "conquer the realm" };
        format!("The {name} {deed}, having won {won} of {}.", counted(self.fought().len() as i64, "battle"))
    }

    /// "the Normans have 31 of their 36 bases and the Saxons ...".
    fn strengths(&self, hosts: &Hosts) -> String {
        let whole = self.setup.whole();
        listed(SIDES.map(|side| {
            let (name, left) = (&whole.side(side).name, hosts.bases_of(whole, side));
            format!("the {name} have {left} of their {}", counted(whole.bases(side), "base"))
        }))
    }
}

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
        Some(Outcome { winner: Some(winner), by: last.by, text: format!("{} {}", last.text, self.ending(winner)) })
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

    fn apply(&mut self, event: &InvasionEvent) {
        match event {
            InvasionEvent::Battle(event) => self.battle.apply(event),
            InvasionEvent::FieldTaken { battle, hosts, setup } => {
                let progress = Arc::make_mut(&mut self.progress);
                (progress.current, progress.hosts) = (*battle, hosts.clone());
                self.battle = Battle::opening(setup.clone());
            }
            InvasionEvent::SurvivorsCounted { verdict, hosts } => {
                let progress = Arc::make_mut(&mut self.progress);
                progress.fought.push(Fought { battle: progress.current, verdict: *verdict });
                progress.hosts = hosts.clone();
            }
            InvasionEvent::InvasionEnded { winner } => Arc::make_mut(&mut self.progress).winner = Some(*winner),
        }
    }

    fn tell(&self, event: &InvasionEvent) -> Told {
        let text = match event {
            InvasionEvent::Battle(event) => return self.battle.tell(event),
            InvasionEvent::FieldTaken { battle, hosts, setup } => {
                let about = self.setup.battles.get(usize::from(*battle)).map_or("", |stage| &stage.about);
                let head = format!("Battle {}: {}. {about}", self.fought().len() + 1, setup.name);
                let fresh =
                    (*hosts != self.progress.hosts).then(|| format!(" With fresh men, {}.", self.strengths(hosts)));
                format!("{}{}", head.trim_end(), fresh.unwrap_or_default())
            }
            InvasionEvent::SurvivorsCounted { verdict, hosts } => {
                let drawn = if verdict.winner.is_none() { "A draw counts for the defenders. " } else { "" };
                format!("{drawn}When the stragglers and the wounded have come in, {}.", self.strengths(hosts))
            }
            InvasionEvent::InvasionEnded { winner } => self.ending(*winner),
        };
        Told::by_rule("B29", text)
    }

    fn board(&self) -> Self::Board {
        (self.progress.clone(), Game::board(&self.battle))
    }

    fn view(&self, viewer: Option<Side>) -> InvasionView<'_> {
        InvasionView { invasion: self, battle: self.battle.view(viewer) }
    }

    fn snapshot(&self) -> InvasionSnapshot {
        let Progress { current, hosts, fought, winner } = Progress::clone(&self.progress);
        InvasionSnapshot {
            current,
            hosts,
            fought,
            winner,
            field: self.battle.setup().clone(),
            battle: self.battle.snapshot(),
        }
    }

    fn restore(setup: Arc<InvasionSetup>, snapshot: InvasionSnapshot) -> Result<Invasion, String> {
        setup.check()?;
        let InvasionSnapshot { current, hosts, fought, winner, field, battle } = snapshot;
        let mut battles = fought.iter().map(|fought| fought.battle).chain([current]);
        if battles.any(|battle| usize::from(battle) >= setup.battles.len())
            || winner.is_some_and(|it| !SIDES.contains(&it))
        {
            return Err("it names a battle or a side that the invasion does not have".into());
        }
        let progress = Progress { current, hosts, fought, winner }.into();
        let invasion = Invasion { setup, progress, battle: Battle::restore(field, battle)? };
        invasion.audit().map(|()| invasion)
    }

    fn audit(&self) -> Result<(), String> {
        let (whole, Progress { hosts, winner, .. }) = (self.setup.whole(), &*self.progress);
        if !hosts.fits(whole) {
            return Err("the hosts have more than they started with".into());
        } else if winner.is_some() != (self.battle.awaiting() == Awaiting::Over) {
            return Err("the battle is over and the invasion is not, or the other way round".into());
        }
        for unit in self.battle.setup().units.iter().filter(|_| winner.is_none()) {
            let place = whole.units.iter().position(|other| other.id == unit.id);
            if place.map(|place| hosts.bases[place]) != Some(unit.formation.bases) {
                return Err(format!("the {} took the field with other bases than they had left", unit.name));
            }
        }
        self.battle.audit()
    }

    fn resignation() -> Order {
        Battle::resignation()
    }

    fn is_free(order: &Order) -> bool {
        Battle::is_free(order)
    }
}
