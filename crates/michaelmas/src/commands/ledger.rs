use std::path::PathBuf;

use michaelmas_host::ledger;
use miette::miette;

use crate::output::{self, columns};

/// Print the account book of a saved campaign
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas ledger game.json --csv > accounts.csv")]
pub(crate) struct Args {
    file: PathBuf,
    /// Print CSV
    #[arg(long)]
    csv: bool,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let table = super::replay::open(&args.file)?;
    let rows =
        table.ledger().ok_or_else(|| miette!("{} is a battle; only a campaign keeps accounts", args.file.display()))?;
    if args.csv { output::bytes(&ledger::csv(&rows)) } else { output::say(columns(&ledger::cells(&rows))) }
}
