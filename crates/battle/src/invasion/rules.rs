//! The battle has all the rules; these only start the next one when it ends.

use michaelmas_game::{Awaiting, Game};

use super::{DEFENDERS, Invasion, InvasionEvent};
use crate::Battle;
use crate::state::event::{BattleEvent, Decider};
use crate::state::ids::{SIDES, enemy_of};

impl Invasion {
    fn emit(&mut self, event: InvasionEvent, events: &mut Vec<InvasionEvent>) {
        self.change(&event);
        events.push(event);
    }

    /// Lets the battle take a step, and goes on up the tree if that ends it.
    pub(super) fn fight(
        &mut self,
        events: &mut Vec<InvasionEvent>,
        step: impl FnOnce(&mut Battle, &mut Vec<BattleEvent>),
    ) {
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

    pub(super) fn take_the_field(&mut self, battle: u8, events: &mut Vec<InvasionEvent>) {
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
}
