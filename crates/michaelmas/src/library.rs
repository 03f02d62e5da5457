use std::fmt;

use michaelmas_content::Disk;
use michaelmas_dice::Seed;
use michaelmas_game::content::Choices;
use michaelmas_game::{Refusal, SavedGame};
use michaelmas_host::{AnyGame, HostError, Scenario, fresh_seed};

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

    /// The same seed and orders give the same game. By default the seed is random.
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
        Game::seated(
            SavedGame::from_bytes(saved).map_err(HostError::from).and_then(|saved| michaelmas_host::open(&saved)),
        )
    }

    fn seated(table: Result<Box<dyn AnyGame>, HostError>) -> Result<Game, Error> {
        let mut table = table.map_err(|error| Error(Refusal::new(error.to_string())))?;
        table.play_bots().map_err(Error)?;
        Ok(Game(table))
    }

    /// The whole game as a file's contents, with its seed and every secret.
    pub fn save(&self) -> Vec<u8> {
        self.0.save().to_bytes()
    }

    /// Gives one order line, then has the bots play. A refused order changes nothing.
    pub fn order(&mut self, line: &str) -> Result<(), Error> {
        self.0.give_typed(line).and_then(|()| self.0.play_bots()).map_err(Error)
    }

    /// The id of the side that must decide or whose dice are due. `None` once the game is over.
    pub fn awaiting(&self) -> Option<String> {
        self.0.awaiting().side().map(|side| self.0.sides()[side.index()].id.clone())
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
        serde_json::to_string(&self.0.reply(self.0.at_keyboard(), usize::MAX)).expect("a reply is plain data")
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self.0.outcome()?;
        Some(Outcome { winner: outcome.winner.map(|side| self.0.sides()[side.index()].id.clone()), text: outcome.text })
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
pub struct Error(Refusal);

impl Error {
    /// The number of the rule that forbids an order, such as `B10`.
    pub fn rule(&self) -> Option<&str> {
        self.0.rule.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
