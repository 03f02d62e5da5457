//! Saving and opening a session. Opening runs no rule, and trusts nothing in the file.

use std::sync::Arc;

use michaelmas_dice::Seed;

use super::Session;
use super::undo::Unsealed;
use crate::record::{Cause, Head, Latest, SavedUndo, Step};
use crate::saved::{FORMAT, OpenError, Part, SavedGame, part, read};
use crate::{Awaiting, Game, Run, Side, View};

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
        self.saved_as(self.head.clone(), self.steps_from(0), self.latest())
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
        self.saved_as(head, (0..self.steps.len()).map(visible).collect(), self.latest_with(&guessed, None))
    }

    pub fn take_changes(&mut self) -> Changes {
        let kept_steps = std::mem::replace(&mut self.stored_steps, self.steps.len());
        Changes { head: self.head.clone(), kept_steps, new_steps: self.steps_from(kept_steps), latest: self.latest() }
    }

    /// `spare_seed` takes over if the game was saved without its own.
    pub fn open(saved: &SavedGame, spare_seed: Seed) -> Result<Session<G>, OpenError> {
        if saved.format > FORMAT {
            return Err(OpenError::Newer(saved.format.into()));
        }
        let setup: Arc<G::Setup> = Arc::new(read(saved.setup.get(), "its set-up")?);
        let Latest { steps, chances, orders, counter, snapshot, undo } = read(saved.latest.get(), "its latest state")?;
        let game = G::restore(setup.clone(), snapshot).map_err(OpenError::Damaged)?;
        if steps != saved.steps.len() {
            return Err(OpenError::Damaged(format!("it has {} of its {steps} steps", saved.steps.len())));
        } else if saved.head.seats.len() != G::sides(&setup).len() {
            return Err(OpenError::Damaged("its seats do not match its sides".into()));
        } else if chances.max(orders) > steps as u64 || !counter.makes_sense() {
            return Err(OpenError::Damaged("its counts of orders and throws do not fit its steps".into()));
        }
        let seed = saved.head.seed.unwrap_or(spare_seed);
        let head = Head { seed: Some(seed), commitment: seed.commitment(), ..saved.head.clone() };
        let run = Run { game, seed, bots_key: seed.bots_key(), chances, orders };
        let mut session = Session { counter, stored_steps: steps, ..Session::empty(head, setup, run) };
        for (place, step) in saved.steps.iter().enumerate() {
            let misfit = |fault| OpenError::Damaged(format!("step {place} does not fit the game: {fault}"));
            session.take_up(read(step.get(), format_args!("step {place}"))?).map_err(misfit)?;
        }
        if !session.leads_to(session.log.last_board(), session.game()) {
            return Err(OpenError::Damaged("its events do not lead to its latest state".into()));
        }
        let misfit = |fault| OpenError::Damaged(format!("what it keeps for undo does not fit the game: {fault}"));
        session.unsealed = undo.map(|undo| session.unsealed_from(undo)).transpose().map_err(misfit)?;
        Ok(session)
    }

    fn take_up(&mut self, Step { cause, events }: Step<Vec<G::Event>>) -> Result<(), String> {
        if cause.side().is_some_and(|side| side.index() >= self.sides.len()) {
            return Err("there is no such side".into());
        } else if let Cause::Stir { randomness, .. } = &cause {
            self.run.seed = self.run.seed.stirred(randomness.as_bytes());
        }
        for event in events {
            self.log.last_board().admits(&event)?;
            self.log.push(event);
        }
        self.steps.push(Step { cause, events: self.log.entries().len() });
        Ok(())
    }

    /// A seat's copy has not the events that dealt the others' secrets.
    fn leads_to(&self, rebuilt: &G, stored: &G) -> bool {
        if self.head.partial { rebuilt.looks_like(stored) } else { rebuilt.board() == stored.board() }
    }

    fn unsealed_from(
        &self,
        SavedUndo { orders, snapshot, marks }: SavedUndo<G::Snapshot>,
    ) -> Result<Unsealed<G>, String> {
        let steps: Vec<_> = marks.iter().map(|mark| mark.steps).chain([self.steps.len()]).collect();
        let is_in_order = !marks.is_empty() && steps[0] > 0 && steps.is_sorted_by(|one, next| one < next);
        if !is_in_order || orders > self.run.orders || marks.iter().any(|mark| mark.by.index() >= self.sides.len()) {
            return Err("it names orders that were not given".into());
        }
        let game = G::restore(self.setup.clone(), snapshot)?;
        if !self.leads_to(&self.log.board_after(self.steps[steps[0] - 1].events), &game) {
            return Err("the events do not lead to its state".into());
        }
        Ok(Unsealed { from: Run { game, orders, ..self.run.clone() }, marks })
    }

    fn saved_as(&self, head: Head, steps: Vec<Part>, latest: Part) -> SavedGame {
        SavedGame { format: FORMAT, head, setup: part(&self.setup), steps, latest }
    }

    pub(crate) fn latest(&self) -> Part {
        let undo = self.unsealed.as_ref().map(|Unsealed { from, marks }| SavedUndo {
            orders: from.orders,
            snapshot: from.game.snapshot(),
            marks: marks.clone(),
        });
        self.latest_with(self.game(), undo)
    }

    fn latest_with(&self, game: &G, undo: Option<SavedUndo<G::Snapshot>>) -> Part {
        let Run { chances, orders, .. } = self.run;
        let counter = self.counter.clone();
        part(&Latest { steps: self.steps.len(), chances, orders, counter, snapshot: game.snapshot(), undo })
    }

    fn steps_from(&self, first: usize) -> Vec<Part> {
        let stored = |place| {
            let (cause, entries) = self.step_at(place);
            part(&Step { cause: cause.clone(), events: entries.iter().map(|entry| &entry.event).collect::<Vec<_>>() })
        };
        (first..self.steps.len()).map(stored).collect()
    }
}
