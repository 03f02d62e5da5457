//! The rules, a file a topic. Each has its checks, which give a [`Bar`], the orders that it offers, and its resolution,
//! as methods of `Play`. [`actions`] sends every order to its topic.

pub mod actions;
pub(crate) mod agenda;
pub mod attack;
pub mod bargain;
mod battle;
pub mod besieged;
pub(crate) mod checks;
pub mod church;
mod commanders;
pub mod conquest;
pub mod diet;
pub mod diplomacy;
pub mod election;
pub mod feud;
pub mod field;
pub mod help;
pub mod intrigue;
pub mod march;
pub mod marriage;
pub mod money;
pub(crate) mod month;
pub mod muster;
pub mod neutrals;
pub mod objective;
pub mod opportunities;
pub mod plunder;
pub(crate) mod refusal;
mod regard;
pub mod relief;
pub mod rolls;
mod sample;
pub mod service;
pub mod settlement;
pub(crate) mod side_by_side;
pub mod siege;
pub mod succession;
pub(crate) mod tabletop;
pub mod term;
pub mod victory;
pub mod works;

use std::ops::Deref;

pub use self::refusal::{Bar, Men, Purchase};
pub use crate::state::numbers::Defences;
use crate::state::pending::{Draw, Pending, Roll};
use crate::{Board, Campaign, CampaignEvent as Event};

/// A campaign while its rules run, with the events that they make.
pub(crate) struct Play<'a> {
    pub(crate) game: &'a mut Campaign,
    pub(crate) events: &'a mut Vec<Event>,
}

impl Deref for Play<'_> {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.game.board
    }
}

impl Play<'_> {
    fn emit(&mut self, event: Event) {
        let changes = regard::stirred(self, &event);
        self.game.take_in(&event);
        self.events.push(event);
        for change in changes {
            self.emit(Event::RegardChanged { change });
        }
    }

    /// Puts these steps, in their order, before all that is pending.
    pub(crate) fn then(&mut self, steps: impl IntoIterator<Item = Pending>) {
        let pending = self.game.agenda.len();
        self.game.agenda.extend(steps);
        self.game.agenda[pending..].reverse();
    }
}
