//! One game being played: orders in, dice thrown, and a record of everything.

mod log;
mod luck;
mod retrace;
mod storage;
mod undo;
mod verify;

use std::sync::Arc;

use michaelmas_dice::Seed;

pub use log::{Entry, Log};
pub use luck::{Fortune, Luck};
pub use retrace::Untraceable;
pub use storage::Changes;
pub use undo::Undo;
pub use verify::{Verified, VerifyError, verify};

use crate::record::{Cause, Head, Step, StepCounter};
use crate::{Awaiting, Chance, Game, LONGEST_ORDER, Refusal, Run, Side, SideName, Verb, Words};
use crate::{guarded, near, words};

/// The orders that every game has.
pub const COMMON_VERBS: [Verb; 2] = [
    Verb::new("roll SCORE...", "Give the scores of the dice that you threw"),
    Verb::new("undo [turn]", "Take back your last order or typed roll, or all that you can of this turn"),
];

/// Who gives an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Giver {
    /// A person who holds this seat alone.
    Person(Side),
    /// People at one screen, who may type any side's dice and take back each other's orders.
    SharedScreen(Side),
    /// A bot, whose orders are taken back along with the person's order that led to them.
    Bot(Side),
}

impl Giver {
    pub fn side(self) -> Side {
        match self {
            Giver::Person(side) | Giver::SharedScreen(side) | Giver::Bot(side) => side,
        }
    }
}

/// What is fixed about a game at its start, besides its set-up.
#[derive(Clone, Debug)]
pub struct Start {
    pub scenario: String,
    pub title: String,
    pub seats: Vec<String>,
    pub table_dice: bool,
    pub seed: Seed,
}

#[derive(Clone)]
pub struct Session<G: Game> {
    head: Head,
    setup: Arc<G::Setup>,
    sides: Vec<SideName>,
    run: Run<G>,
    /// Each step with the length of the log after it.
    steps: Vec<Step<usize>>,
    log: Log<G>,
    counter: StepCounter,
    unsealed: Option<undo::Unsealed<G>>,
    /// How many steps are as they were when changes were last taken.
    stored_steps: usize,
}

/// Steps worked out on a copy of the game, so that a fault half-way leaves the session as it was.
struct Draft<G: Game> {
    run: Run<G>,
    steps: Vec<Step<Vec<G::Event>>>,
    is_free: bool,
}

impl<G: Game> Draft<G> {
    fn of(run: &Run<G>) -> Draft<G> {
        Draft { run: run.clone(), steps: Vec::new(), is_free: false }
    }

    fn step(&mut self, work: impl FnOnce(&mut Run<G>, &mut Vec<G::Event>) -> Option<Cause>) -> bool {
        let mut events = Vec::new();
        let Some(cause) = work(&mut self.run, &mut events) else { return false };
        self.steps.push(Step { cause, events });
        true
    }

    fn settle(&mut self, table_dice: bool) {
        let is_typed =
            |game: &G| table_dice && matches!(game.awaiting(), Awaiting::Throw { .. }) && !game.is_delegated();
        while !is_typed(&self.run.game) && self.step(Run::settle_next) {}
    }
}

impl<G: Game> Session<G> {
    pub fn new(setup: Arc<G::Setup>, start: Start) -> Session<G> {
        let Start { scenario, title, seats, table_dice, seed } = start;
        let (game, revision, commitment) = (G::KIND.to_owned(), G::REVISION, seed.commitment());
        let head = Head {
            game,
            revision,
            scenario,
            title,
            seats,
            table_dice,
            commitment,
            seed: Some(seed),
            partial: false,
            players: Vec::new(),
        };
        let mut events = Vec::new();
        let run = Run::begin(setup.clone(), seed, &mut events);
        let mut draft = Draft { steps: vec![Step { cause: Cause::Start, events }], ..Draft::of(&run) };
        draft.settle(table_dice);
        let mut session = Session::empty(head, setup, run);
        session.commit(draft);
        session
    }

    fn empty(head: Head, setup: Arc<G::Setup>, run: Run<G>) -> Session<G> {
        Session {
            head,
            sides: G::sides(&setup),
            run,
            steps: Vec::new(),
            log: Log::new(G::opening(setup.clone())),
            counter: StepCounter::default(),
            unsealed: None,
            stored_steps: 0,
            setup,
        }
    }

    pub fn head(&self) -> &Head {
        &self.head
    }

    pub fn seats_mut(&mut self) -> &mut [String] {
        &mut self.head.seats
    }

    pub fn setup(&self) -> &Arc<G::Setup> {
        &self.setup
    }

    pub fn sides(&self) -> &[SideName] {
        &self.sides
    }

    pub fn game(&self) -> &G {
        &self.run.game
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn log(&self) -> &Log<G> {
        &self.log
    }

    /// The lines of the orders in force.
    pub fn order_lines(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|step| match &step.cause {
            Cause::Order { line, .. } => Some(line.as_str()),
            _ => None,
        })
    }

    fn step_at(&self, place: usize) -> (&Cause, &[Entry<G::Event>]) {
        let start = place.checked_sub(1).map_or(0, |before| self.steps[before].events);
        (&self.steps[place].cause, &self.log.entries()[start..self.steps[place].events])
    }

    /// A number that grows with every accepted order.
    pub fn step(&self) -> u64 {
        self.counter.step
    }

    /// Whether an order line that quotes `step` was written for a position that has passed.
    pub fn is_stale(&self, side: Side, line: &str, step: u64) -> bool {
        self.counter.is_stale(side, step, self.is_free(side, line))
    }

    /// Whether a line is an order that a seat may give at any time.
    pub fn is_free(&self, side: Side, line: &str) -> bool {
        self.game().parse(side, &mut Words::new(line)).is_ok_and(|order| G::is_free(&order))
    }

    /// Takes one order line, then throws the engine's dice until someone is awaited. A refusal changes nothing.
    pub fn give(&mut self, giver: Giver, line: &str) -> Result<(), Refusal> {
        self.take(giver, line, false)
    }

    /// Takes an order that is part of one gesture with the last, so that one undo takes back both.
    pub fn follow_on(&mut self, giver: Giver, line: &str) -> Result<(), Refusal> {
        self.take(giver, line, true)
    }

    fn take(&mut self, giver: Giver, line: &str, follows_on: bool) -> Result<(), Refusal> {
        if line.len() > LONGEST_ORDER {
            return Err(Refusal::new(format!("an order is at most {LONGEST_ORDER} bytes long")));
        } else if giver.side().index() >= self.sides.len() {
            return Err(Refusal::new("there is no such side"));
        }
        let mut words = Words::new(line);
        if words.accept("undo") {
            let undo = if words.accept("turn") { Undo::Turn } else { Undo::Order };
            words.finish()?;
            return self.undo(giver, undo);
        }
        let fault = |fault| Refusal::new(format!("the order met a fault in Michaelmas and was not taken: {fault}"));
        let draft = guarded(|| self.draft(giver, words)).map_err(fault)??;
        self.mark(giver, follows_on);
        self.counter.count(giver.side(), draft.is_free);
        self.commit(draft);
        Ok(())
    }

    /// For tests that look for panics, which [`Session::give`] would turn into refusals.
    pub(crate) fn give_unguarded(&mut self, giver: Giver, line: &str) -> Result<(), Refusal> {
        self.draft(giver, Words::new(line)).map(|draft| self.commit(draft))
    }

    fn draft(&self, giver: Giver, mut words: Words<'_>) -> Result<Draft<G>, Refusal> {
        let (game, side) = (self.game(), giver.side());
        let mut draft = Draft::of(&self.run);
        let verb = words.word("the order")?;
        let verbs = G::VERBS.iter().chain(&COMMON_VERBS).map(Verb::word);
        if game.awaiting() == Awaiting::Over {
            return Err(Refusal::new("the game is over"));
        } else if !verbs.clone().any(|known| known == verb) {
            return Err(Refusal::new(near::unknown("order", &verb, verbs)));
        }
        if verb == "roll" {
            let scores = words::scores(&mut words, game.awaiting())?;
            if let Awaiting::Throw { side, die, .. } = game.awaiting() {
                draft.step(|run, events| {
                    run.game.settle(Chance::Throw(&scores), events);
                    Some(Cause::Throw { side, die, scores, typed: true })
                });
            }
        } else {
            let order = words::order(game, side, &format!("{verb} {}", words.rest()))?;
            if game.is_for_captain_alone() && !matches!(giver, Giver::Bot(_)) && !G::is_free(&order) {
                return Err(Refusal::new("the captain is playing the other side; wait for your turn"));
            }
            let line = game.write(&order);
            draft.step(|run, events| {
                run.play(side, &order, events);
                Some(Cause::Order { side, line })
            });
            // While sides decide side by side, what one does leaves the question of the others as it was.
            draft.is_free = G::is_free(&order) || !game.also_awaited().is_empty();
        }
        draft.settle(self.head.table_dice);
        Ok(draft)
    }

    /// Mixes a player's randomness into the seed. Each side may do so once; a second offer is ignored.
    pub fn stir(&mut self, side: Side, randomness: &str) -> bool {
        let is_taken = self.game().awaiting() != Awaiting::Over && !self.stirs().any(|(by, _)| by == side);
        if is_taken {
            let mut draft = Draft::of(&self.run);
            draft.run.seed = draft.run.seed.stirred(randomness.as_bytes());
            draft.step(|_, _| Some(Cause::Stir { side, randomness: randomness.to_owned() }));
            self.commit(draft);
        }
        is_taken
    }

    /// The randomness that each side has added, in order.
    pub fn stirs(&self) -> impl Iterator<Item = (Side, &str)> {
        self.steps.iter().filter_map(|step| match &step.cause {
            Cause::Stir { side, randomness } => Some((*side, randomness.as_str())),
            _ => None,
        })
    }

    fn commit(&mut self, draft: Draft<G>) {
        self.run = draft.run;
        for Step { cause, events } in draft.steps {
            let can_be_undone = matches!(cause, Cause::Order { .. } | Cause::Throw { typed: true, .. });
            if !can_be_undone || events.iter().any(G::reveals) {
                self.unsealed = None;
            }
            events.into_iter().for_each(|event| self.log.push(event));
            self.steps.push(Step { cause, events: self.log.entries().len() });
        }
    }
}
