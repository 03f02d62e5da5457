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
    /// Start the CSV with a byte-order mark, without which Excel garbles accents
    #[arg(long, requires = "csv")]
    bom: bool,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let table = super::replay::open(&args.file)?;
    let rows =
        table.ledger().ok_or_else(|| miette!("{} is a battle; only a campaign keeps accounts", args.file.display()))?;
    let mark = if args.bom { "\u{feff}" } else { "" };
    if args.csv {
        output::bytes(&[mark.as_bytes(), &ledger::csv(&rows)].concat())
    } else {
        output::say(columns(&ledger::cells(&rows)))
    }
}
