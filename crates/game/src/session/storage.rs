//! Saving and opening a session. Opening runs no rule.

use std::sync::Arc;

use michaelmas_dice::Seed;

use super::{Entry, Session, enter};
use crate::record::{Cause, Head, Latest, Step};
use crate::saved::{FORMAT, OpenError, Part, SavedGame, part, read};
use crate::{Awaiting, Game, Run, Side, View, guarded};

/// What has changed since changes were last taken, for a store that keeps a row a step.
#[derive(Clone, Debug)]
pub struct Changes {
    pub head: Head,
    /// The stored steps that still stand. Any after them were undone.
    pub kept_steps: usize,
    pub new_steps: Vec<Part>,
    pub latest: Part,
}

impl<G: Game> Session<G> {
    /// The whole game, with its seed and every secret.
    pub fn save(&self) -> SavedGame {
        self.saved_as(self.head.clone(), self.steps_from(0), self.game())
    }

    /// A copy that `viewer` may hold. Before the end it has no seed, and the others' secrets are dealt anew.
    pub fn save_for(&self, viewer: Option<Side>) -> SavedGame {
        if self.game().awaiting() == Awaiting::Over {
            return self.save();
        }
        let visible = |place| {
            let (cause, entries) = self.step_at(place);
            let events: Vec<_> = entries.iter().filter(|it| it.audience.includes(viewer)).map(|it| &it.event).collect();
            let is_secret = events.len() < entries.len()
                || matches!(cause, Cause::Draw { audience, .. } if !audience.includes(viewer));
            part(&Step { cause: if is_secret { Cause::Secret } else { cause.clone() }, events })
        };
        let guessed = self.game().view(viewer).guess(&mut self.run.bots_rng());
        let head = Head { seed: None, partial: true, ..self.head.clone() };
        self.saved_as(head, (0..self.steps.len()).map(visible).collect(), &guessed)
    }

    pub fn take_changes(&mut self) -> Changes {
        let kept_steps = std::mem::replace(&mut self.stored_steps, self.steps.len());
        let (new_steps, latest) = (self.steps_from(kept_steps), self.latest(self.game()));
        Changes { head: self.head.clone(), kept_steps, new_steps, latest }
    }

    /// `spare_seed` takes over if the game was saved without its own.
    pub fn open(saved: &SavedGame, spare_seed: Seed) -> Result<Session<G>, OpenError> {
        let nonsense = |fault| OpenError::Damaged(format!("its events do not fit its set-up ({fault})"));
        guarded(|| Session::open_unguarded(saved, spare_seed)).map_err(nonsense)?
    }

    fn open_unguarded(saved: &SavedGame, spare_seed: Seed) -> Result<Session<G>, OpenError> {
        if saved.format > FORMAT {
            return Err(OpenError::Newer(saved.format.into()));
        }
        let setup: Arc<G::Setup> = Arc::new(read(saved.setup.get(), "its set-up")?);
        let latest: Latest<G::Snapshot> = read(saved.latest.get(), "its latest state")?;
        if latest.steps != saved.steps.len() {
            return Err(OpenError::Damaged(format!("it has {} of its {} steps", saved.steps.len(), latest.steps)));
        } else if saved.head.seats.len() != G::sides(&setup).len() {
            return Err(OpenError::Damaged("its seats do not match its sides".into()));
        }
        let game = G::restore(setup.clone(), latest.snapshot).map_err(OpenError::Damaged)?;
        let seed = saved.head.seed.unwrap_or(spare_seed);
        let head = Head { seed: Some(seed), commitment: seed.commitment(), ..saved.head.clone() };
        let run = Run { game, seed, bots_key: seed.bots_key(), chances: latest.chances, orders: latest.orders };
        let mut board = G::opening(setup.clone());
        let mut session = Session { counter: latest.counter, ..Session::empty(head, setup, run) };
        for (place, step) in saved.steps.iter().enumerate() {
            let Step::<Vec<G::Event>> { cause, events } = read(step.get(), format_args!("step {place}"))?;
            if let Cause::Stir { randomness, .. } = &cause {
                session.run.seed = session.run.seed.stirred(randomness.as_bytes());
            }
            session.log.extend(events.into_iter().map(|event| enter(&mut board, event)));
            session.steps.push(Step { cause, events: session.log.len() });
        }
        session.stored_steps = session.steps.len();
        Ok(session)
    }

    fn saved_as(&self, head: Head, steps: Vec<Part>, game: &G) -> SavedGame {
        SavedGame { format: FORMAT, head, setup: part(&self.setup), steps, latest: self.latest(game) }
    }

    pub(crate) fn latest(&self, game: &G) -> Part {
        let Run { chances, orders, .. } = self.run;
        part(&Latest {
            steps: self.steps.len(),
            chances,
            orders,
            counter: self.counter.clone(),
            snapshot: game.snapshot(),
        })
    }

    fn step_at(&self, place: usize) -> (&Cause, &[Entry<G::Event>]) {
        let start = place.checked_sub(1).map_or(0, |before| self.steps[before].events);
        (&self.steps[place].cause, &self.log[start..self.steps[place].events])
    }

    fn steps_from(&self, first: usize) -> Vec<Part> {
        let stored = |place| {
            let (cause, entries) = self.step_at(place);
            part(&Step { cause: cause.clone(), events: entries.iter().map(|entry| &entry.event).collect::<Vec<_>>() })
        };
        (first..self.steps.len()).map(stored).collect()
    }
}
