use std::path::PathBuf;

use michaelmas_game::Side;
use michaelmas_host::api::Review;
use miette::IntoDiagnostic;

use crate::failure::OrFail;
use crate::output;

const BAR: f64 = 30.0;

/// Review a finished game: the chance of winning over time, dice against choice, and the costliest orders
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas review hastings.json --side normans")]
pub(crate) struct Args {
    file: PathBuf,
    /// Whose game to review [default: the first person's, or else the first side's]
    #[arg(long, value_name = "SIDE")]
    side: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let game = super::replay::open(&args.file)?;
    let side = match &args.side {
        Some(id) => game.side_named(id).into_diagnostic()?,
        None => game.humans().next().unwrap_or_default(),
    };
    let review = game.review(side).or_fail()?.think().into_diagnostic()?;
    if args.json { output::json(&review) } else { output::say(text(&review, &game.sides()[side.index()].name, side)) }
}

fn text(review: &Review, name: &str, side: Side) -> String {
    let widest = review.points.iter().map(|point| point.when.chars().count()).max().unwrap_or(0);
    let mut lines = vec![format!("The chance of winning of the {name}")];
    for point in &review.points {
        let chance = point.chances[side.index()];
        let line =
            format!("  {:widest$} {:4.0}% {}", point.when, 100.0 * chance, "#".repeat((BAR * chance).round() as usize));
        lines.push(line.trim_end().to_owned());
    }
    lines.push(format!("\n{}", review.verdict));
    let parts = [("Dice", Some(review.dice)), ("Field battles", review.battles), ("Choices", Some(review.choices))];
    lines
        .extend(parts.iter().filter_map(|(part, swing)| Some(format!("  {part:14}{:+4.0} points", 100.0 * (*swing)?))));
    lines.push(
        if review.mistakes.is_empty() { "\nNo order was found to cost much." } else { "\nThe costliest orders" }.into(),
    );
    for it in &review.mistakes {
        let head = format!("  {}: {:.1} points", it.when, 100.0 * it.cost);
        lines.push(format!("{head}\n    Given:  {}\n    Better: {} {}", it.given.text, it.better.text, it.why));
    }
    lines.join("\n")
}
