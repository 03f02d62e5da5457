//! `play`: a game in the terminal, for people or for a program.

mod input;
mod keeper;
mod program;
mod terminal;

use std::path::PathBuf;

use michaelmas_dice::Seed;
use michaelmas_game::{Refusal, Side};
use michaelmas_host::{AnyGame, Decided, LogEntry, Scenario, fresh_seed};

use super::choices::ChoiceArgs;
use crate::failure::OrFail;
use keeper::Keeper;

/// Play in the terminal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  michaelmas play pay-day --save my-year.json
  michaelmas play example-turn --seats human,human --dice table
  michaelmas play --resume my-year.json")]
pub(crate) struct Args {
    /// A built-in scenario (see `michaelmas list`), or the path of a scenario file
    #[arg(required_unless_present = "resume")]
    scenario: Option<String>,
    /// Who plays each side: human, or a bot such as recruit, squire, captain, veteran or marshal [default: human, then captains]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    seats: Vec<String>,
    /// The same seed and orders give the same game [default: at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who throws the dice
    #[arg(long, value_enum, default_value_t = Dice::Engine, ignore_case = true)]
    dice: Dice,
    #[command(flatten)]
    choices: ChoiceArgs,
    /// Keep the game in this file, after every order
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a saved game, and keep it in the same file unless --save names another
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "seed", "dice", "choices"])]
    resume: Option<PathBuf>,
    /// Write one line of JSON at the start and one for each order read
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Dice {
    /// Michaelmas throws them
    Engine,
    /// You throw real dice, and type the scores
    Table,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let mut table = match &args.resume {
        Some(file) => resume(file, &args.seats)?,
        None => {
            let name = args.scenario.as_deref().unwrap_or_default();
            let scenario = args.choices.apply(|shelf, choices| Scenario::load(name, shelf, choices))?;
            let seed = args.seed.map(Seed::from_number).map_or_else(fresh_seed, Ok).or_fail()?;
            scenario.start(&args.seats, seed, args.dice == Dice::Table).or_fail()?
        }
    };
    let mut keeper = Keeper::new(&*table, args.save.as_deref(), args.resume.as_deref())?;
    let played = if args.json {
        // A program that resumes has heard the earlier events, or can have them from `replay`.
        let since = if args.resume.is_some() { table.log_length() } else { 0 };
        program::play(&mut *table, &mut keeper, since)
    } else {
        terminal::play(&mut *table, &mut keeper)
    };
    keeper.keep(&*table).and(played)
}

fn resume(file: &std::path::Path, seats: &[String]) -> miette::Result<Box<dyn AnyGame>> {
    let mut table = super::replay::open(file)?;
    if !seats.is_empty() && seats.len() != table.sides().len() {
        miette::bail!("this game has {} seats, not {}", table.sides().len(), seats.len());
    }
    Side::all(seats.len()).try_for_each(|side| table.set_seat(side, &seats[side.index()])).or_fail()?;
    Ok(table)
}

/// What the marshal, or else `bot`, would do with the decision that is awaited.
fn hint(table: &dyn AnyGame, bot: Option<&str>) -> Result<Decided, Refusal> {
    let thought = bot.map_or_else(|| table.hint(None), |bot| table.ask_bot(bot));
    thought.map_err(|error| Refusal::new(error.to_string()))?.think_aloud()
}

pub(crate) fn log_line(entry: &LogEntry) -> String {
    match entry.rule {
        Some(rule) if !entry.text.contains(&format!("({rule})")) => format!("{} ({rule})", entry.text),
        _ => entry.text.clone(),
    }
}
