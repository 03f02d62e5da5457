//! An invasion in play, and how events change it.

use std::sync::Arc;

use michaelmas_game::{Game, Side};

use super::{Fought, Hosts, InvasionEvent, InvasionSetup, Stage};
use crate::Battle;

#[derive(Clone)]
pub struct Invasion {
    pub(super) setup: Arc<InvasionSetup>,
    /// Shared, because it changes only between battles.
    pub(super) progress: Arc<Progress>,
    pub(super) battle: Battle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The place in the tree of the battle on the table.
    pub(super) current: u8,
    pub(super) hosts: Hosts,
    pub(super) fought: Vec<Fought>,
    pub(super) winner: Option<Side>,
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

    pub fn stage(&self) -> &Stage {
        &self.setup.battles[usize::from(self.progress.current)]
    }

    pub(super) fn with_battle(&self, battle: Battle) -> Invasion {
        Invasion { setup: self.setup.clone(), progress: self.progress.clone(), battle }
    }

    pub(super) fn change(&mut self, event: &InvasionEvent) {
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
}
