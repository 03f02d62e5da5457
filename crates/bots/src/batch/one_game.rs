use std::collections::BTreeSet;
use std::sync::Arc;

use michaelmas_dice::Seed;
use michaelmas_game::session::{Giver, Session};
use michaelmas_game::testing::harness::{Harness, never_played};
use michaelmas_game::{Awaiting, Bot, MOST_ORDERS, Outcome, Run, Side, guarded};

use crate::{Captain, Figure, Measured, Tally};

/// A game played to its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub outcome: Outcome,
    /// Orders that seats chose; not those of a captain standing in.
    pub decisions: u64,
    pub figures: Vec<Figure>,
    /// Under the harness, the kinds of order that nobody gave.
    pub never_played: Option<BTreeSet<&'static str>>,
}

/// Plays one game as fast as can be, with no record. `bots` has one for each side. The error says what went wrong.
pub fn play<G: Measured>(setup: Arc<G::Setup>, seed: Seed, bots: &[&dyn Bot<G>]) -> Result<Finished, String>
where
    Captain: Bot<G>,
{
    let play = || {
        let (mut count, mut events) = (Count::<G>::new(), Vec::new());
        let mut run = Run::<G>::begin(setup, seed, &mut events);
        loop {
            run.settle_all(&mut events);
            count.tally.see(&run.game, &events);
            events.clear();
            let Some((side, order)) = count.next_order(&run, bots)? else { return count.finish(&run.game) };
            run.game.check(side, &order).map_err(|refusal| refused(&run.game.write(&order), &refusal))?;
            run.play(side, &order, &mut events);
        }
    };
    guarded(play).flatten()
}

/// Plays the same game as [`play`] in a session, which is left as far as it got.
///
/// With `check_every`, the harness checks it: the audit after every order, the slow checks after one in so many.
pub fn play_recorded<G: Measured>(
    session: &mut Session<G>,
    bots: &[&dyn Bot<G>],
    check_every: Option<u64>,
) -> Result<Finished, String>
where
    Captain: Bot<G>,
{
    let play = || {
        let (mut count, mut seen) = (Count::<G>::new(), 0);
        let mut harness = check_every.map(|every| Harness::new(session, every));
        loop {
            if let Some(harness) = &mut harness {
                harness.check(session)?;
            }
            let events: Vec<_> = session.log().entries()[seen..].iter().map(|entry| entry.event.clone()).collect();
            count.tally.see(session.game(), &events);
            seen += events.len();
            let Some((side, order)) = count.next_order(session.run(), bots)? else {
                let never_played = harness.map(|_| never_played(session));
                return count.finish(session.game()).map(|finished| Finished { never_played, ..finished });
            };
            let line = session.game().write(&order);
            session.give(Giver::Bot(side), &line).map_err(|refusal| refused(&line, &refusal))?;
        }
    };
    guarded(play).flatten()
}

fn refused(line: &str, refusal: &michaelmas_game::Refusal) -> String {
    format!("a bot's order \"{line}\" was refused: {refusal}")
}

struct Count<G: Measured> {
    tally: G::Tally,
    decisions: u64,
}

impl<G: Measured> Count<G>
where
    Captain: Bot<G>,
{
    fn new() -> Self {
        Count { tally: G::Tally::default(), decisions: 0 }
    }

    fn next_order(&mut self, run: &Run<G>, bots: &[&dyn Bot<G>]) -> Result<Option<(Side, G::Order)>, String> {
        let Awaiting::Decision { side, .. } = run.game.awaiting() else { return Ok(None) };
        if run.orders() >= MOST_ORDERS {
            return Err(format!("the game had no result after {MOST_ORDERS} orders"));
        }
        let is_delegated = run.game.is_delegated();
        self.decisions += u64::from(!is_delegated);
        Ok(Some((side, run.ask(if is_delegated { &Captain } else { bots[side.index()] }, side))))
    }

    fn finish(self, game: &G) -> Result<Finished, String> {
        let outcome = game.outcome().ok_or("the game has no next step and no result")?;
        Ok(Finished { outcome, decisions: self.decisions, figures: self.tally.figures(game), never_played: None })
    }
}
