//! Batches of games between bots, for designers.

mod report;
mod sweep;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use michaelmas_bots::batch::{self, Finished, Totals};
use michaelmas_dice::Seed;
use michaelmas_game::SavedGame;

pub use report::{Failure, FigureReport, Rate, SeatRate, SimReport};
pub use sweep::Sweep;

use crate::scenario::Keep;
use crate::{HUMAN, HostError, Scenario, seats};

/// Failed games listed in a report. The rest are only counted and saved.
const MOST_FAILURES_LISTED: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub games: u64,
    /// Game `i` has the seed `seed + i`.
    pub seed: u64,
    /// A bot for each side. With none, all are captains.
    pub seats: Vec<String>,
    /// Moves every seat on by one side for each step of the seed, so that ranges run apart still add up.
    pub swap: bool,
    /// Runs the harness, with its slow checks after one order in so many.
    pub check_every: Option<u64>,
    /// Where every game is saved.
    pub save_dir: Option<PathBuf>,
    /// Where failed games are saved, when the others are not.
    pub failures_dir: Option<PathBuf>,
}

/// One game of a batch.
#[derive(Debug)]
pub struct Played {
    pub seed: u64,
    /// The bot of each side.
    pub seats: Vec<String>,
    pub result: Result<Finished, String>,
    rotation: usize,
    file: Option<Result<PathBuf, HostError>>,
}

/// Follows a batch as it runs.
pub struct Watch<'a> {
    /// Set it, and the batch reports what it has.
    pub stop: &'a AtomicBool,
    /// Called from any thread as each game ends.
    pub progress: &'a (dyn Fn() + Sync),
    /// Called for each game, in the order of the seeds.
    pub each: &'a mut (dyn FnMut(&Played) -> Result<(), HostError> + Send),
}

impl Batch {
    /// Plays on the current thread pool.
    #[cfg(feature = "system")]
    pub fn run(&self, scenario: &Scenario, watch: Watch<'_>) -> Result<SimReport, HostError> {
        let started = std::time::Instant::now();
        self.run_timed(scenario, watch, &|| started.elapsed())
    }

    /// `elapsed` tells how long the batch has taken.
    pub fn run_timed(
        &self,
        scenario: &Scenario,
        watch: Watch<'_>,
        elapsed: &dyn Fn() -> Duration,
    ) -> Result<SimReport, HostError> {
        let seats = self.checked_seats(scenario)?;
        let (mut totals, mut failures) = (Totals::new(seats.len()), Vec::new());
        let play = |game| {
            let played = self.play(scenario, &seats, self.seed.wrapping_add(game));
            (watch.progress)();
            played
        };
        let take = |mut played: Played| {
            totals.add(played.result.as_ref().ok(), played.rotation);
            let file = played.file.take().transpose()?;
            if let Err(fault) = &played.result
                && failures.len() < MOST_FAILURES_LISTED
            {
                let file = file.map(|path| path.display().to_string());
                failures.push(Failure { seed: played.seed, fault: fault.clone(), file });
            }
            (watch.each)(&played)
        };
        batch::run(0..self.games, watch.stop, play, take)?;
        Ok(SimReport::new(scenario, self, &seats, &totals, failures, elapsed()))
    }

    fn checked_seats(&self, scenario: &Scenario) -> Result<Vec<String>, HostError> {
        let sides = scenario.sides();
        let bots: Vec<_> = scenario.inner.seat_names().into_iter().filter(|name| *name != HUMAN).collect();
        let captains = vec![seats::CAPTAIN.to_owned(); sides.len()];
        seats::checked(if self.seats.is_empty() { &captains } else { &self.seats }, &sides, &bots)
    }

    fn play(&self, scenario: &Scenario, seats: &[String], number: u64) -> Played {
        let (seed, mut seats) = (Seed::from_number(number), seats.to_vec());
        let rotation = if self.swap { (number % seats.len() as u64) as usize } else { 0 };
        seats.rotate_right(rotation);
        let keep = if self.save_dir.is_some() { Keep::Every } else { Keep::Failed };
        let recorded = || scenario.inner.play_recorded(scenario.start_for(seats.clone(), seed), self.check_every, keep);
        let (result, saved) = if keep == Keep::Every || self.check_every.is_some() {
            recorded()
        } else {
            // The same seed gives the same game, so only one that fails needs playing again for its record.
            let result = scenario.inner.play(&seats, seed);
            let saved = result.is_err().then(recorded).and_then(|(_, saved)| saved);
            (result, saved)
        };
        let file = saved.zip(self.save_dir.as_ref().or(self.failures_dir.as_ref())).map(|(saved, folder)| {
            save_in(folder, &format!("game-{number}{}.json", if result.is_err() { "-failed" } else { "" }), &saved)
        });
        Played { seed: number, seats, result, rotation, file }
    }
}

#[cfg(feature = "system")]
fn save_in(folder: &Path, name: &str, saved: &SavedGame) -> Result<PathBuf, HostError> {
    let no_folder = |cause| HostError::System { doing: format!("make the folder {}", folder.display()), cause };
    std::fs::create_dir_all(folder).map_err(no_folder)?;
    let path = folder.join(name);
    crate::files::write_whole(&path, &saved.to_bytes()).map(|()| path)
}

#[cfg(not(feature = "system"))]
fn save_in(folder: &Path, _name: &str, _saved: &SavedGame) -> Result<PathBuf, HostError> {
    Err(HostError::Refused(format!("there is no disk here, so games cannot be saved in {}", folder.display())))
}
