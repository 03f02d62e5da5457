//! `sim`: bots play a scenario many times.

mod page;
mod rows;
mod text;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressStyle};
use michaelmas_game::content::{Choices, Kind, Shelf};
use michaelmas_game::near;
use michaelmas_host::sim::{Batch, Played, SimReport, Sweep, Watch};
use michaelmas_host::{HostError, Scenario, files};
use miette::{IntoDiagnostic, bail};
use serde::Serialize;

use super::choices::ChoiceArgs;
use crate::failure::OrFail;
use crate::output::{self, note};
use rows::Rows;

static STOP: AtomicBool = AtomicBool::new(false);

/// Have bots play a scenario many times, and report the results
#[derive(clap::Args)]
#[command(after_help = "Examples:
  michaelmas sim mirror --games 1000 --seats captain,random --swap
  michaelmas sim example-turn --games 500 --sweep knights.bases=2..6 --html report.html")]
pub(crate) struct Args {
    /// A built-in scenario (see `michaelmas list`), or the path of a scenario file
    scenario: String,
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZero<u64>,
    /// A bot for each side: random, captain or marshal [default: captains]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    seats: Vec<String>,
    /// Game i uses this seed plus i, so ranges run apart add up to the same totals
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    choices: ChoiceArgs,
    /// Move the bots on by one side in each game
    #[arg(long)]
    swap: bool,
    /// Play the batch for each value of one setting: knights.bases=2..6, rounds=8,12 or points=200,400
    #[arg(long, value_name = "PATH=VALUES")]
    sweep: Option<Sweep>,
    /// Audit every order, and run the harness's slow checks after every order or one in N
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    checked: Option<NonZero<u64>>,
    /// Save every game in this folder, as game-SEED.json [default: only failed games, in failed-games]
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Write one row for each game to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a report with charts to this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// One batch: the only one, or that of one value of a sweep.
#[derive(Serialize)]
struct BatchResult {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    #[serde(flatten)]
    report: SimReport,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let scenarios = args.choices.apply(|shelf, choices| scenarios(args, shelf, choices))?;
    check_outputs(args)?;
    let mut rows = args.csv.as_ref().map(|_| Rows::new()).transpose().or_fail()?;
    let batches = play(args, &scenarios, rows.as_mut())?;
    let (title, swept) = (&scenarios[0].1.summary.name, args.sweep.as_ref().map(|sweep| sweep.path.as_str()));
    match (swept, args.json) {
        (None, true) => output::json(&batches[0])?,
        (Some(path), true) => output::json(&serde_json::json!({"sweep": path, "batches": batches}))?,
        (None, false) => output::say(text::batch(title, &batches[0].report))?,
        (Some(path), false) => output::say(text::sweep(title, path, &batches))?,
    }
    if let Some((rows, file)) = rows.zip(args.csv.as_ref()) {
        rows.write(file, swept).or_fail()?;
    }
    if let Some(file) = &args.html {
        files::write_whole(file, page::report(title, swept, &batches).as_bytes()).or_fail()?;
    }
    for failure in batches.iter().flat_map(|batch| &batch.report.failures) {
        let kept = failure.file.as_ref().map_or(String::new(), |file| format!(" (saved as {file})"));
        note(format!("The game with seed {} failed{kept}: {}", failure.seed, failure.fault));
    }
    match batches.iter().map(|batch| batch.report.failed).sum::<u64>() {
        0 => Ok(()),
        failed => bail!("{failed} of the games failed"),
    }
}

/// Found now, not after an hour's play.
fn check_outputs(args: &Args) -> miette::Result<()> {
    let mut taken: Vec<_> = args.choices.rosters().chain([args.scenario.as_ref()]).filter_map(true_path).collect();
    for file in args.csv.iter().chain(&args.html) {
        let Some(path) = true_path(file).filter(|path| !path.is_dir()) else {
            bail!("cannot write {}: name a file in a folder that exists", file.display());
        };
        if path.is_file() && file.extension().is_some_and(|ending| ending == "toml" || ending == "json") {
            bail!("{} looks like a scenario or a saved game; name another file for the results", file.display());
        } else if taken.contains(&path) {
            bail!("{} is named twice, and one would overwrite the other; name another file", file.display());
        }
        // A device such as /dev/stdout can take both.
        taken.extend((path.is_file() || !path.exists()).then_some(path));
    }
    Ok(())
}

/// The one name of a file that need not exist yet.
fn true_path(file: &Path) -> Option<PathBuf> {
    let in_folder = || Some(std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?.join(file.file_name()?));
    file.canonicalize().ok().or_else(in_folder)
}

/// Every scenario is read before any is played, so that a bad value of a sweep wastes no time.
fn scenarios(args: &Args, shelf: &dyn Shelf, choices: &Choices) -> Result<Vec<(Option<String>, Scenario)>, HostError> {
    let source = shelf.fetch(Kind::Scenario, &args.scenario, None).map_err(HostError::Refused)?;
    let Some(sweep) = &args.sweep else { return Ok(vec![(None, Scenario::read(&source, shelf, choices)?)]) };
    let with_value = |value: &String| {
        let scenario = if sweep.path == "points" {
            let bad = |_| HostError::Refused(format!("{} is not a number of points", near::quoted(value)));
            Scenario::read(&source, shelf, &Choices { points: Some(value.parse().map_err(bad)?), ..choices.clone() })
        } else {
            let mut changed = sweep.apply(&source, value)?;
            let scenario = Scenario::read(&changed, shelf, choices);
            changed.name = format!("{} with {} = {value}", source.name, sweep.path).into();
            scenario.map_err(|error| renamed(error, &source.name, &changed))
        };
        Ok((Some(value.clone()), scenario?))
    };
    sweep.values.iter().map(with_value).collect()
}

/// Faults in a swept scenario point into the changed text, so they must not bear the plain file's name.
fn renamed(mut error: HostError, name: &str, changed: &michaelmas_game::content::Source) -> HostError {
    if let HostError::Faults(faults) = &mut error {
        faults.0.iter_mut().filter(|fault| &*fault.file.name == name).for_each(|fault| fault.file = changed.clone());
    }
    error
}

fn play(
    args: &Args,
    scenarios: &[(Option<String>, Scenario)],
    mut rows: Option<&mut Rows>,
) -> miette::Result<Vec<BatchResult>> {
    // A second Ctrl-C is from someone who will not wait for the games in hand.
    let on_interrupt = || {
        if STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    };
    ctrlc::set_handler(on_interrupt).into_diagnostic()?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).stack_size(8 << 20);
    let pool = threads.build().into_diagnostic()?;
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left").into_diagnostic()?;
    let bar = ProgressBar::new(args.games.get().saturating_mul(scenarios.len() as u64)).with_style(style);
    let mut batches = Vec::new();
    for (value, scenario) in scenarios {
        let in_own_folder = |folder: PathBuf| value.as_ref().map_or(folder.clone(), |it| folder.join(near::id_of(it)));
        let batch = Batch {
            games: args.games.get(),
            seed: args.seed,
            seats: args.seats.clone(),
            swap: args.swap,
            check_every: args.checked.map(NonZero::get),
            save_dir: args.save_dir.clone().map(in_own_folder),
            failures_dir: Some(in_own_folder("failed-games".into())),
        };
        let sides = scenario.sides();
        let each = &mut |game: &Played| rows.as_mut().map_or(Ok(()), |rows| rows.add(value.as_deref(), &sides, game));
        let report = pool.install(|| batch.run(scenario, Watch { stop: &STOP, progress: &|| bar.inc(1), each }));
        batches.push(BatchResult {
            value: value.clone(),
            report: report.inspect_err(|_| bar.finish_and_clear()).or_fail()?,
        });
        if STOP.load(Ordering::Relaxed) {
            bar.suspend(|| note("Stopped. These are the games that were finished."));
            break;
        }
    }
    bar.finish_and_clear();
    Ok(batches)
}
