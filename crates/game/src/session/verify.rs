//! Playing a saved game again, to check every order and die.

use std::sync::Arc;

use michaelmas_dice::{Commitment, Seed};

use crate::record::{Cause, Latest, Step};
use crate::saved::{OpenError, SavedGame, part, read};
use crate::wording::spaced;
use crate::{Awaiting, Chance, Game, Run, near, words};

/// What was checked in a game that holds.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Verified {
    pub orders: u64,
    /// Throws and draws that follow from the seed.
    pub seeded: u64,
    /// Throws that players typed, of which only the dice can be checked.
    pub typed: u64,
    pub commitment: Commitment,
    pub over: bool,
    /// The revision of the rules that it began under, and today's, where they differ.
    pub revisions: Option<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("this is a seat's copy, made before the end and without the seed; export the game again once it is over")]
    Partial,
    #[error("the seed does not match the commitment")]
    Commitment,
    #[error("step {step} does not hold: {fault}")]
    Step { step: usize, fault: String },
    #[error("the steps do not lead to the saved state: one is missing, or the state was changed")]
    State,
    #[error("{fault}; the game began under revision {then} of the rules and this is revision {now}, which may be why")]
    Revision { fault: Box<VerifyError>, then: u32, now: u32 },
}

pub fn verify<G: Game>(saved: &SavedGame) -> Result<Verified, VerifyError> {
    let head = &saved.head;
    let seed = head.seed.filter(|_| !head.partial).ok_or(VerifyError::Partial)?;
    if seed.commitment() != head.commitment {
        return Err(VerifyError::Commitment);
    }
    let revisions = (head.revision != G::REVISION).then_some((head.revision, G::REVISION));
    match (play_again::<G>(saved, seed), revisions) {
        (Ok(verified), _) => Ok(Verified { revisions, ..verified }),
        (Err(fault), Some((then, now))) => Err(VerifyError::Revision { fault: Box::new(fault), then, now }),
        (Err(fault), None) => Err(fault),
    }
}

fn play_again<G: Game>(saved: &SavedGame, seed: Seed) -> Result<Verified, VerifyError> {
    let setup: Arc<G::Setup> = Arc::new(read(saved.setup.get(), "its set-up")?);
    let latest: Latest<G::Snapshot> = read(saved.latest.get(), "its latest state")?;
    let stored = G::restore(setup.clone(), latest.snapshot).map_err(OpenError::Damaged)?;
    let (sides, mut events, mut typed) = (G::sides(&setup).len(), Vec::new(), 0);
    let mut run = Run::<G>::begin(setup, seed, &mut events);
    for (step, json) in saved.steps.iter().enumerate() {
        let recorded: Step<Vec<G::Event>> = read(json.get(), format_args!("step {step}"))?;
        let outcome = match &recorded.cause {
            Cause::Start if step == 0 => Ok(()),
            _ if step == 0 => Err("the start of the game is missing".to_owned()),
            cause if cause.side().is_some_and(|side| side.index() >= sides) => Err("there is no such side".to_owned()),
            Cause::Throw { typed: true, .. } if !saved.head.table_dice => {
                Err("the dice were typed, in a game where the engine throws them".to_owned())
            }
            cause => repeat(&mut run, cause, &mut events),
        };
        outcome.map_err(|fault| VerifyError::Step { step, fault })?;
        if std::mem::take(&mut events) != recorded.events {
            return Err(VerifyError::Step { step, fault: "the rules give other events than those recorded".into() });
        }
        typed += u64::from(matches!(recorded.cause, Cause::Throw { typed: true, .. }));
    }
    let counts_agree = (latest.steps, latest.orders, latest.chances) == (saved.steps.len(), run.orders, run.chances);
    if !counts_agree || part(&stored.snapshot()).get() != part(&run.game.snapshot()).get() {
        return Err(VerifyError::State);
    }
    let (commitment, over) = (seed.commitment(), run.game.awaiting() == Awaiting::Over);
    Ok(Verified { orders: run.orders, seeded: run.chances, typed, commitment, over, revisions: None })
}

pub(super) fn repeat<G: Game>(run: &mut Run<G>, cause: &Cause, events: &mut Vec<G::Event>) -> Result<(), String> {
    match cause {
        Cause::Start | Cause::Secret => return Err("it is not an order, a throw or a draw".into()),
        Cause::Order { side, line } => {
            let refused = |refusal| format!("the order {} is refused: {refusal}", near::quoted(line));
            let order = words::order(&run.game, *side, line).map_err(refused)?;
            run.play(*side, &order, events);
        }
        Cause::Throw { side, die, scores, typed: true } => {
            let fits = matches!(run.game.awaiting(), Awaiting::Throw { side: owner, die: due, count, .. }
                if (owner, due, usize::from(count)) == (*side, *die, scores.len()));
            if !fits || !scores.iter().all(|&score| die.can_show(score)) {
                return Err(format!("the typed scores {} are not the throw that was due", spaced(scores)));
            }
            run.game.settle(Chance::Throw(scores), events);
        }
        Cause::Throw { .. } | Cause::Draw { .. } => match (run.settle_next(events), cause) {
            (Some(due), _) if due == *cause => {}
            (Some(Cause::Throw { die, scores: due, .. }), Cause::Throw { scores, .. }) => {
                return Err(format!(
                    "the record shows {} where the seed's {die} shows {}",
                    spaced(scores),
                    spaced(&due)
                ));
            }
            (Some(_), _) => return Err("the seed gives another throw or draw".into()),
            (None, _) => return Err("an order was due, not a throw or a draw".into()),
        },
        Cause::Stir { randomness, .. } => run.seed = run.seed.stirred(randomness.as_bytes()),
    }
    Ok(())
}
