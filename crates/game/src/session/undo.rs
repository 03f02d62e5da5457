use super::{Giver, Session};
use crate::{Game, Refusal, Run, Side};

/// How many orders can be taken back in a row.
const DEPTH: usize = 200;

/// The game as it stood before a person's order.
pub(super) struct Mark<G> {
    by: Side,
    run: Run<G>,
    steps: usize,
}

impl<G: Game> Session<G> {
    pub(super) fn mark(&mut self, giver: Giver) {
        if let Giver::Person(by) | Giver::SharedScreen(by) = giver {
            if self.marks.len() == DEPTH {
                self.marks.remove(0);
            }
            self.marks.push(Mark { by, run: self.run.clone(), steps: self.steps.len() });
        }
    }

    /// How often the log has been cut back, so that a reader who keeps a copy knows to fetch it anew.
    pub fn undos(&self) -> u64 {
        self.counter.undos
    }

    pub fn can_undo(&self, giver: Giver) -> Result<(), Refusal> {
        match self.marks.last() {
            None => Err(Refusal::new(
                "there is nothing to undo: the engine's dice, a secret shown and reopening the game seal what came before",
            )),
            Some(mark) if !matches!(giver, Giver::SharedScreen(_)) && mark.by != giver.side() => {
                Err(Refusal::new(format!("the last order was given by the {}", self.sides[mark.by.index()].name)))
            }
            Some(_) => Ok(()),
        }
    }

    pub(super) fn undo(&mut self, giver: Giver) -> Result<(), Refusal> {
        self.can_undo(giver)?;
        if let Some(mark) = self.marks.pop() {
            self.run = mark.run;
            self.steps.truncate(mark.steps);
            self.log.truncate(self.steps.last().map_or(0, |step| step.events));
            self.stored_steps = self.stored_steps.min(mark.steps);
            self.counter.count(giver.side(), false);
            self.counter.undos += 1;
        }
        Ok(())
    }
}
