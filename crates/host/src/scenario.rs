use michaelmas_bots::Measured;
use michaelmas_bots::batch::{self, Finished};
use michaelmas_dice::Seed;
use michaelmas_game::content::{self, Choices, Kind, Shelf, Source, Summary};
use michaelmas_game::session::{Session, Start};
use michaelmas_game::{Bot, Game, SavedGame, SideName, guarded};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::playable::Playable;
use crate::{AnyGame, GameKind, HostError, seats};

/// A scenario of any game, read and checked, from which games start.
pub struct Scenario {
    /// Its id, or the path of its file.
    pub id: String,
    pub kind: GameKind,
    pub summary: Summary,
    pub(crate) inner: Box<dyn AnyScenario>,
}

impl Scenario {
    pub fn load(name: &str, shelf: &dyn Shelf, choices: &Choices) -> Result<Scenario, HostError> {
        Scenario::read(&shelf.fetch(Kind::Scenario, name, None).map_err(HostError::Refused)?, shelf, choices)
    }

    pub fn read(source: &Source, shelf: &dyn Shelf, choices: &Choices) -> Result<Scenario, HostError> {
        let kind = kind_of(source)?;
        let faulty = |fault| source.fault_in_file(format!("reading it met a fault in Michaelmas: {fault}"));
        let inner = guarded(|| kind.read(source, shelf, choices)).map_err(faulty)??;
        Ok(Scenario { id: source.name.to_string(), kind, summary: inner.summary(), inner })
    }

    /// The scenario as it was understood, in lines for people.
    pub fn describe(&self) -> String {
        self.inner.describe()
    }

    /// The set-up of the game that seed 0 would start, as JSON.
    pub fn setup_json(&self) -> crate::Json {
        self.inner.setup_json()
    }

    pub fn sides(&self) -> Vec<SideName> {
        self.summary.sides.iter().map(|side| SideName { id: side.id.clone(), name: side.name.clone() }).collect()
    }

    /// With no seats given the first is a person's; in a game of three or more, captains take those left over.
    pub fn start(&self, seats: &[String], seed: Seed, table_dice: bool) -> Result<Box<dyn AnyGame>, HostError> {
        let sides = self.sides();
        let seats = seats::checked(&seats::filled(seats, sides.len()), &sides, &self.inner.seat_names())?;
        if table_dice && !seats.iter().any(|seat| seat == crate::HUMAN) {
            return Err(HostError::Refused("table dice need a person in one seat, to type them".into()));
        }
        let faulty = |fault| HostError::Refused(format!("starting the game met a fault in Michaelmas: {fault}"));
        guarded(|| self.inner.start(Start { table_dice, ..self.start_for(seats, seed) })).map_err(faulty)
    }

    pub(crate) fn start_for(&self, seats: Vec<String>, seed: Seed) -> Start {
        Start { scenario: self.id.clone(), title: self.summary.name.clone(), seats, table_dice: false, seed }
    }
}

fn kind_of(source: &Source) -> Result<GameKind, HostError> {
    #[derive(Deserialize)]
    struct Heading {
        #[serde(alias = "Game", alias = "GAME")]
        game: Option<GameKind>,
    }
    let missing = "a scenario starts with game = \"battle\", \"invasion\" or \"campaign\"";
    Ok(source.toml::<Heading>()?.game.ok_or_else(|| source.fault_in_file(missing))?)
}

/// A scenario as `list` and the home page show it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Listing {
    pub id: String,
    /// `battle` or `campaign`. An invasion is of the battle game.
    pub game: GameKind,
    pub kind: GameKind,
    /// The sides' ids, in the order of the seats.
    pub sides: Vec<String>,
    pub summary: Summary,
}

/// Every scenario on a shelf.
pub fn catalogue(shelf: &dyn Shelf) -> Result<Vec<Listing>, HostError> {
    let list = |id: String| {
        let Scenario { kind, summary, .. } = Scenario::load(&id, shelf, &Choices::default())?;
        let game = if kind == GameKind::Invasion { GameKind::Battle } else { kind };
        Ok(Listing { id, game, kind, sides: summary.sides.iter().map(|side| side.id.clone()).collect(), summary })
    };
    shelf.ids(Kind::Scenario).into_iter().map(list).collect()
}

/// [`content::Scenario`] with its game's types hidden. The seats given to it have been checked.
pub(crate) trait AnyScenario: Send + Sync {
    fn summary(&self) -> Summary;
    fn describe(&self) -> String;
    fn setup_json(&self) -> crate::Json;
    fn seat_names(&self) -> Vec<&'static str>;
    fn length_unit(&self) -> &'static str;
    fn start(&self, start: Start) -> Box<dyn AnyGame>;
    fn play(&self, seats: &[String], seed: Seed) -> Result<Finished, String>;
    /// Also gives the record, if `keep` wants it for that result.
    fn play_recorded(
        &self,
        start: Start,
        check_every: Option<u64>,
        keep: Keep,
    ) -> (Result<Finished, String>, Option<SavedGame>);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    Every,
    Failed,
}

struct Typed<S>(S);

pub(crate) fn read_as<S>(
    source: &Source,
    shelf: &dyn Shelf,
    choices: &Choices,
) -> Result<Box<dyn AnyScenario>, HostError>
where
    S: content::Scenario<Game: Playable>,
    michaelmas_bots::Captain: Bot<S::Game>,
{
    Ok(Box::new(Typed(S::read(source, shelf, choices)?)))
}

impl<S: content::Scenario<Game: Playable>> Typed<S> {
    fn setup(&self, seed: Seed) -> std::sync::Arc<<S::Game as Game>::Setup> {
        self.0.setup(seed.layout_key())
    }

    fn bots(seats: &[String]) -> Result<Vec<&'static dyn Bot<S::Game>>, String> {
        seats.iter().map(|seat| S::Game::bot(seat).map(|named| named.bot).map_err(|error| error.to_string())).collect()
    }
}

impl<S> AnyScenario for Typed<S>
where
    S: content::Scenario<Game: Playable>,
    michaelmas_bots::Captain: Bot<S::Game>,
{
    fn summary(&self) -> Summary {
        self.0.summary()
    }

    fn describe(&self) -> String {
        self.0.describe()
    }

    fn setup_json(&self) -> crate::Json {
        crate::reply::json(&self.setup(Seed::from_number(0)))
    }

    fn seat_names(&self) -> Vec<&'static str> {
        S::Game::seat_names()
    }

    fn length_unit(&self) -> &'static str {
        S::Game::LENGTH
    }

    fn start(&self, start: Start) -> Box<dyn AnyGame> {
        Box::new(Session::<S::Game>::new(self.setup(start.seed), start))
    }

    fn play(&self, seats: &[String], seed: Seed) -> Result<Finished, String> {
        batch::play(guarded(|| self.setup(seed))?, seed, &Self::bots(seats)?)
    }

    fn play_recorded(
        &self,
        start: Start,
        check_every: Option<u64>,
        keep: Keep,
    ) -> (Result<Finished, String>, Option<SavedGame>) {
        let bots = Self::bots(&start.seats);
        match guarded(|| Session::<S::Game>::new(self.setup(start.seed), start)) {
            Ok(mut session) => {
                let result = bots.and_then(|bots| batch::play_recorded(&mut session, &bots, check_every));
                let saved = (keep == Keep::Every || result.is_err()).then(|| session.save());
                (result, saved)
            }
            Err(fault) => (Err(fault), None),
        }
    }
}
