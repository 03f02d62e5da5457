//! Taking orders back. The game is restored as it stood when undo became possible, and what still stands is played again.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::verify::repeat;
use super::{Giver, Session};
use crate::record::Mark;
use crate::{Awaiting, Game, Refusal, Run};

/// How many orders can be taken back in a row.
const DEPTH: usize = 200;

/// How far an undo goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Undo {
    /// A person's last order or typed roll, with whatever followed on from it.
    Order,
    /// To the start of this turn, or as near it as the dice allow.
    Turn,
}

/// The orders that are not yet sealed.
#[derive(Clone)]
pub(super) struct Unsealed<G> {
    /// The game before the first mark.
    pub from: Run<G>,
    /// Never empty.
    pub marks: Vec<Mark>,
}

impl<G: Game> Session<G> {
    /// Notes that a person's order starts here, unless it follows on from one that can still be undone.
    pub(super) fn mark(&mut self, giver: Giver, follows_on: bool) {
        if matches!(giver, Giver::Bot(_)) || follows_on && self.can_undo(giver, Undo::Order).is_ok() {
            return;
        }
        let mark = Mark { by: giver.side(), steps: self.steps.len(), turn: self.game().turn() };
        if let Some(unsealed) = self.unsealed.take_if(|unsealed| unsealed.marks.len() >= DEPTH) {
            let marks = unsealed.marks[1..].to_vec();
            self.unsealed = self.played_to(&unsealed, marks[0].steps).map(|from| Unsealed { from, marks });
        }
        self.unsealed.get_or_insert_with(|| Unsealed { from: self.run.clone(), marks: Vec::new() }).marks.push(mark);
    }

    /// How often the log has been cut back, so that a reader who keeps a copy knows to fetch it anew.
    pub fn undos(&self) -> u64 {
        self.counter.undos
    }

    pub fn can_undo(&self, giver: Giver, undo: Undo) -> Result<(), Refusal> {
        self.first_undone(giver, undo).map(drop)
    }

    fn first_undone(&self, giver: Giver, undo: Undo) -> Result<(&Unsealed<G>, usize), Refusal> {
        let is_shared = matches!(giver, Giver::SharedScreen(_));
        let shows_seed = self.game().awaiting() == Awaiting::Over && !self.head.table_dice && !is_shared;
        let unsealed = self.unsealed.as_ref().filter(|_| !shows_seed).ok_or_else(|| {
            Refusal::new("there is nothing to undo: the engine's dice and a secret shown seal what came before")
        })?;
        let (marks, is_own) = (&unsealed.marks, |mark: &Mark| is_shared || mark.by == giver.side());
        if let Some(other) = marks.last().filter(|mark| !is_own(mark)) {
            return Err(Refusal::new(format!("the last order was given by the {}", self.sides[other.by.index()].name)));
        }
        let undone = match undo {
            Undo::Order => 1,
            Undo::Turn => marks.iter().rev().take_while(|mark| is_own(mark) && mark.turn == self.game().turn()).count(),
        };
        match undone {
            0 => Err(Refusal::new("no order has been given in this turn; undo takes back the one before it")),
            _ => Ok((unsealed, marks.len() - undone)),
        }
    }

    pub(super) fn undo(&mut self, giver: Giver, undo: Undo) -> Result<(), Refusal> {
        let (unsealed, first) = self.first_undone(giver, undo)?;
        let steps = unsealed.marks[first].steps;
        self.run = self.played_to(unsealed, steps).ok_or_else(|| {
            Refusal::new("the orders before it no longer play as they were saved, so it cannot be undone")
        })?;
        self.unsealed = self.unsealed.take().filter(|_| first > 0);
        self.unsealed.iter_mut().for_each(|unsealed| unsealed.marks.truncate(first));
        self.steps.truncate(steps);
        self.log.truncate(self.steps.last().map_or(0, |step| step.events));
        self.stored_steps = self.stored_steps.min(steps);
        self.counter.count(giver.side(), false);
        self.counter.undos += 1;
        Ok(())
    }

    /// The game after the first `steps`. `None` if the rules have changed since they were saved.
    fn played_to(&self, unsealed: &Unsealed<G>, steps: usize) -> Option<Run<G>> {
        let mut run = unsealed.from.clone();
        for place in unsealed.marks[0].steps..steps {
            let (cause, entries) = self.step_at(place);
            let mut events = Vec::new();
            repeat(&mut run, cause, &mut events).ok()?;
            events.iter().eq(entries.iter().map(|entry| &entry.event)).then_some(())?;
        }
        Some(run)
    }
}
