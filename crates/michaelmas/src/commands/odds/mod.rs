//! `michaelmas odds`

mod chart;
mod fight;
mod fortress;
mod strike;
mod unit;

use michaelmas_content::Disk;
use michaelmas_game::content::{Faults, Kind, Shelf, Source};
use miette::{Result, miette};

use crate::failure::OrFail;

/// Work out exact odds, with the best use of every re-roll
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas odds strike 4d8 --armour d4 --attack-rerolls 2")]
pub(crate) struct Args {
    #[command(subcommand)]
    subject: Subject,
    /// Print JSON, with the odds as fractions
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Subject {
    Strike(strike::StrikeArgs),
    Shot(strike::ShotArgs),
    Charge(strike::ChargeArgs),
    Fight(fight::Args),
    Storm(fortress::StormArgs),
    Siege(fortress::SiegeArgs),
}

pub(crate) fn run(args: &Args) -> Result<()> {
    match &args.subject {
        Subject::Strike(strike) => strike.run(args.json),
        Subject::Shot(shot) => shot.run(args.json),
        Subject::Charge(charge) => charge.run(args.json),
        Subject::Fight(fight) => fight.run(args.json),
        Subject::Storm(storm) => storm.run(args.json),
        Subject::Siege(siege) => siege.run(args.json),
    }
}

/// Reads the built-in file or the user's file that is called `name`.
fn load<T>(kind: Kind, name: &str, read: fn(&Source) -> Result<T, Faults>) -> Result<T> {
    read(&Disk.fetch(kind, name, None).map_err(|cause| miette!("{cause}"))?).or_fail()
}

/// A refusal, or any other plain error, as the command's.
fn refused(cause: impl ToString) -> miette::Report {
    miette::Report::msg(cause.to_string())
}
