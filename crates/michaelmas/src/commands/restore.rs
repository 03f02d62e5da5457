use std::path::PathBuf;

use miette::IntoDiagnostic;

use super::backup::tell;
use super::serve::DataFolder;

/// Put a backup in place of the server's games. Stop the server first
#[derive(clap::Args)]
#[command(after_help = "Example:
  michaelmas restore games.db
The database that was there is kept, in a subfolder.")]
pub(crate) struct Args {
    /// A file that `michaelmas backup` wrote
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let data = args.data.path()?;
    tell(&michaelmas_server::restore(&args.file, &data).into_diagnostic()?, &data)
}
