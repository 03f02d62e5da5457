//! Going through a game again as it was played, for a review.

use super::Session;
use crate::record::Cause;
use crate::{Awaiting, Chance, Game, Side, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this game cannot be played through again: it was imported without its secrets, or its record was changed")]
pub struct Untraceable;

impl<G: Game> Session<G> {
    /// Shows `see` the whole game before each order, throw and draw, and as it ends; with it, how many events have
    /// happened, and the order if one is given.
    pub fn retrace(&self, mut see: impl FnMut(&G, usize, Option<(Side, &G::Order)>)) -> Result<(), Untraceable> {
        let (mut game, mut events, mut seen) = (G::opening(self.setup.clone()), Vec::new(), 0);
        for step in &self.steps {
            match (&step.cause, game.awaiting()) {
                (Cause::Start, _) if seen == 0 => game.begin(&mut events),
                (Cause::Stir { .. }, _) => {}
                (Cause::Order { side, line }, _) if side.index() < self.sides.len() => {
                    let order = words::order(&game, *side, line).map_err(|_| Untraceable)?;
                    see(&game, seen, Some((*side, &order)));
                    game.play(*side, &order, &mut events);
                }
                (Cause::Throw { scores, .. }, Awaiting::Throw { die, count, .. })
                    if scores.len() == usize::from(count) && scores.iter().all(|&score| die.can_show(score)) =>
                {
                    see(&game, seen, None);
                    game.settle(Chance::Throw(scores), &mut events);
                }
                (Cause::Draw { picks, .. }, Awaiting::Draw { among, count, .. })
                    if picks.len() == usize::from(count) && picks.iter().all(|&pick| pick < among) =>
                {
                    see(&game, seen, None);
                    game.settle(Chance::Draw(picks), &mut events);
                }
                _ => return Err(Untraceable),
            }
            let recorded = self.log.entries().get(seen..step.events).ok_or(Untraceable)?;
            if !events.drain(..).eq(recorded.iter().map(|entry| entry.event.clone())) {
                return Err(Untraceable);
            }
            seen = step.events;
        }
        see(&game, seen, None);
        Ok(())
    }
}
