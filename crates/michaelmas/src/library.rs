use std::fmt;

use michaelmas_content::Disk;
use michaelmas_dice::Seed;
use michaelmas_game::content::Choices;
use michaelmas_game::{Awaiting, OpenError, Refusal, Side};
use michaelmas_host::{AnyGame, HostError, Scenario, fresh_seed, read_saved};

/// A game about to start.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewGame {
    scenario: String,
    seats: Vec<String>,
    seed: Option<u64>,
    table_dice: bool,
    choices: Choices,
}

impl NewGame {
    /// `scenario` is a built-in id or the path of a scenario file.
    pub fn new(scenario: impl Into<String>) -> NewGame {
        NewGame {
            scenario: scenario.into(),
            seats: Vec::new(),
            seed: None,
            table_dice: false,
            choices: Choices::default(),
        }
    }

    /// `human` for each side that your program plays, else a bot. By default it plays the first, against captains.
    pub fn seats(self, seats: impl IntoIterator<Item = impl Into<String>>) -> NewGame {
        NewGame { seats: seats.into_iter().map(Into::into).collect(), ..self }
    }

    /// The same seed and orders give the same game within one release. By default the seed is random.
    pub fn seed(self, seed: u64) -> NewGame {
        NewGame { seed: Some(seed), ..self }
    }

    /// Your program gives every die, with orders such as `roll 3 6`.
    pub fn table_dice(self) -> NewGame {
        NewGame { table_dice: true, ..self }
    }

    /// Turns on an optional rule, such as `winter-quarters`.
    pub fn option(mut self, name: impl Into<String>) -> NewGame {
        self.choices.options.push(name.into());
        self
    }

    /// An army list for each side, by id or path, where the scenario allows it.
    pub fn armies(mut self, armies: impl IntoIterator<Item = impl Into<String>>) -> NewGame {
        self.choices.armies = armies.into_iter().map(Into::into).collect();
        self
    }

    /// The size of each force, where the scenario allows it.
    pub fn points(mut self, points: u32) -> NewGame {
        self.choices.points = Some(points);
        self
    }

    /// Starts the game, and has the bots play until your program is awaited.
    pub fn start(self) -> Result<Game, Error> {
        let start = || {
            let seed = self.seed.map(Seed::from_number).map_or_else(fresh_seed, Ok)?;
            Scenario::load(&self.scenario, &Disk, &self.choices)?.start(&self.seats, seed, self.table_dice)
        };
        Game::seated(start())
    }
}

/// A battle, an invasion or a campaign in play, seen from the `human` seat that is awaited.
pub struct Game(Box<dyn AnyGame>);

impl Game {
    /// Takes up what [`Game::save`] or the command wrote.
    pub fn open(saved: &[u8]) -> Result<Game, Error> {
        Game::seated(read_saved(saved).map_err(HostError::from).and_then(|saved| michaelmas_host::open(&saved)))
    }

    fn seated(game: Result<Box<dyn AnyGame>, HostError>) -> Result<Game, Error> {
        let mut game = Game(game.map_err(Error::in_starting)?);
        game.play_bots().map(|()| game)
    }

    fn play_bots(&mut self) -> Result<(), Error> {
        self.0.play_bots().map_err(|refusal| Error { kind: ErrorKind::Fault, refusal })
    }

    fn id(&self, side: Side) -> String {
        self.0.sides()[side.index()].id.clone()
    }

    /// The whole game as a file's contents, with its seed and every secret.
    pub fn save(&self) -> Vec<u8> {
        self.0.save().to_bytes()
    }

    /// Gives one order line, then has the bots play. A refused order changes nothing.
    pub fn order(&mut self, line: &str) -> Result<(), Error> {
        self.0.give_typed(line).map_err(|refusal| Error { kind: ErrorKind::Refused, refusal })?;
        self.play_bots()
    }

    /// The id of the side that must decide or whose dice are due. `None` once the game is over.
    pub fn awaiting(&self) -> Option<String> {
        self.0.awaiting().side().map(|side| self.id(side))
    }

    /// What that side is asked. `None` once the game is over.
    pub fn asked(&self) -> Option<Asked> {
        let prompt = self.0.prompt(self.0.at_keyboard());
        match self.0.awaiting() {
            Awaiting::Decision { kind, count, .. } => Some(Asked::Decision { kind: kind.into(), count, prompt }),
            Awaiting::Throw { die, count, purpose, .. } => {
                Some(Asked::Roll { count, faces: die.sides(), purpose: purpose.into(), prompt })
            }
            Awaiting::Draw { .. } | Awaiting::Over => None,
        }
    }

    /// The order line that the marshal would give now. Refused unless a decision is asked.
    pub fn hint(&self) -> Result<String, Error> {
        let thought = self.0.hint(None).map_err(|error| Error::new(ErrorKind::Refused, &error))?;
        thought.think().map_err(|refusal| Error { kind: ErrorKind::Fault, refusal })
    }

    /// Order lines that would be accepted now: all where they are few, else a fair sample.
    pub fn legal(&self) -> Vec<String> {
        self.0.reply(self.0.at_keyboard(), usize::MAX).legal
    }

    /// What has happened so far, an event a line.
    pub fn log(&self) -> Vec<String> {
        self.0.log(self.0.at_keyboard(), 0..usize::MAX).into_iter().map(|entry| entry.text).collect()
    }

    /// The reply that `michaelmas play --json` would write now, without its events.
    pub fn reply_json(&self) -> String {
        serde_json::to_string(&self.0.shared_reply(self.0.at_keyboard(), usize::MAX)).expect("a reply is plain data")
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self.0.outcome()?;
        Some(Outcome { winner: outcome.winner.map(|side| self.id(side)), text: outcome.text })
    }
}

/// The copy has the same seed, so the same orders throw the same dice in both.
impl Clone for Game {
    fn clone(&self) -> Game {
        Game(self.0.copy())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("scenario", &self.0.head().scenario)
            .field("step", &self.0.step())
            .finish_non_exhaustive()
    }
}

/// What the game waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Asked {
    /// One of [`Game::legal`], or another order of the same kind.
    #[non_exhaustive]
    Decision {
        /// `order`, `deploy`, `reroll`, `muster` and so on, as in a reply's `awaiting`.
        kind: &'static str,
        /// The re-rolls to split, or the most dice that may be thrown again.
        count: Option<u8>,
        /// The question in a sentence.
        prompt: String,
    },
    /// With table dice: `roll`, and a score for each die.
    #[non_exhaustive]
    Roll {
        /// How many dice.
        count: u8,
        /// The faces of each.
        faces: u8,
        /// `discipline`, `attack`, `siege` and so on, as in a reply's `awaiting`.
        purpose: &'static str,
        /// The question in a sentence.
        prompt: String,
    },
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The winning side's id. `None` is a draw.
    pub winner: Option<String>,
    /// Who won and why, in a sentence.
    pub text: String,
}

/// Why an order, a scenario or a saved game was refused. Its text names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    refusal: Refusal,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An order or a hint was refused, and the game is as it was.
    Refused,
    /// The scenario, a file that it names, a seat or a choice is not allowed.
    Scenario,
    /// The bytes are no saved game, or a damaged one.
    DamagedSave,
    /// A later release saved the game, in a format that this one does not read.
    NewerSave,
    /// The system failed, or Michaelmas itself did.
    Fault,
}

impl Error {
    fn new(kind: ErrorKind, error: &HostError) -> Error {
        Error { kind, refusal: Refusal::new(error.to_string()) }
    }

    fn in_starting(error: HostError) -> Error {
        let kind = match error {
            HostError::Faults(_) | HostError::Refused(_) => ErrorKind::Scenario,
            HostError::Open(OpenError::Newer(_)) => ErrorKind::NewerSave,
            HostError::Open(OpenError::NotASave(_) | OpenError::Damaged(_)) => ErrorKind::DamagedSave,
            HostError::System { .. } => ErrorKind::Fault,
        };
        Error::new(kind, &error)
    }

    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The number of the rule that forbids an order, such as `B10`.
    pub fn rule(&self) -> Option<&str> {
        self.refusal.rule.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.refusal.fmt(f)
    }
}

impl std::error::Error for Error {}
