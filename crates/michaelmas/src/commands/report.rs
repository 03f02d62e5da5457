use std::path::PathBuf;

use michaelmas_host::files;
use miette::bail;

use crate::failure::OrFail;
use crate::output;

/// Write the report of a saved game: one HTML file with a map for each turn and the story of the dice
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas report hastings.json --output hastings.html")]
pub(crate) struct Args {
    file: PathBuf,
    /// Write to this file, not to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let report = super::replay::open(&args.file)?.report();
    match &args.output {
        Some(path) if path.canonicalize().ok() == args.file.canonicalize().ok() => {
            bail!("{} is the saved game itself; name another file for the report", path.display())
        }
        Some(path) => files::write_whole(path, report.as_bytes()).or_fail(),
        None => output::bytes(report.as_bytes()),
    }
}
