//! The games behind `scripts/learn`: it records them to fit the networks to, or holds the built-in weights against them.

mod battles;
mod campaigns;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};
use michaelmas_content::BuiltIn;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use rayon::prelude::*;

/// Games in hand at once.
const WINDOW: u64 = 250;

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Battle,
    Campaign,
}

#[derive(Parser)]
struct Arguments {
    game: Game,
    games: u64,
    /// The stem of the record's files. With none, it prints how the forecasts compare with the results.
    record: Option<PathBuf>,
    /// Far from the seeds that strength is measured on.
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
}

/// One game as `scripts/fit.py` reads it, and each forecast that was made in it with its result.
#[derive(Default)]
struct Played {
    positions: Vec<i16>,
    units: Vec<i16>,
    forecasts: Vec<(f64, f64)>,
}

fn main() -> io::Result<()> {
    let Arguments { game, games, record, seed } = Arguments::parse();
    let play: Box<dyn Fn(u64) -> Played + Sync> = match game {
        Game::Battle => {
            let fields = battles::fields(record.is_none());
            Box::new(move |seed| battles::play(&fields, seed))
        }
        Game::Campaign => {
            let setups = campaigns::scenarios();
            Box::new(move |seed| campaigns::play(&setups, seed))
        }
    };
    let window =
        |first: u64| (first..(first + WINDOW).min(seed + games)).into_par_iter().map(&play).collect::<Vec<_>>();
    let played = (seed..seed + games).step_by(WINDOW as usize).flat_map(window);
    match record {
        Some(stem) => write(played, &stem)?,
        None => print_tenths(played),
    }
    Ok(())
}

fn write(games: impl Iterator<Item = Played>, stem: &Path) -> io::Result<()> {
    let create = |extension| File::create(stem.with_extension(extension)).map(BufWriter::new);
    let mut files = [create("positions")?, create("units")?];
    for game in games {
        for (file, numbers) in files.iter_mut().zip([game.positions, game.units]) {
            numbers.iter().try_for_each(|number| file.write_all(&number.to_le_bytes()))?;
        }
    }
    files.iter_mut().try_for_each(Write::flush)
}

fn print_tenths(games: impl Iterator<Item = Played>) {
    let mut tenths = [[0.0; 3]; 10];
    for (chance, result) in games.flat_map(|game| game.forecasts) {
        let sums = &mut tenths[((10.0 * chance) as usize).min(9)];
        sums.iter_mut().zip([1.0, chance, result]).for_each(|(sum, more)| *sum += more);
    }
    for [count, chances, results] in tenths {
        println!("forecast {:4.1}%, won {:4.1}% of {count}", 100.0 * chances / count, 100.0 * results / count);
    }
}

fn scenario<S: Scenario>(id: &str, is_full: bool, choices: Choices) -> Option<S> {
    let options = if is_full { vec!["full".to_owned()] } else { Vec::new() };
    S::read(&BuiltIn.fetch(Kind::Scenario, id, None).ok()?, &BuiltIn, &Choices { options, ..choices }).ok()
}
