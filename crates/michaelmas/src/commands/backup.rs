use std::path::PathBuf;

use michaelmas_game::wording::counted;
use miette::IntoDiagnostic;

use super::serve::DataFolder;
use crate::output;

/// Copy all of the server's games to one file. It is safe while they are being played
#[derive(clap::Args)]
#[command(after_help = "Example:
  michaelmas backup games.db
To restore it, copy it into an empty data folder as michaelmas.db.")]
pub(crate) struct Args {
    /// The file to write. An earlier one is replaced only once the new one is whole
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let games = michaelmas_server::backup(&args.data.path()?, &args.file).into_diagnostic()?;
    output::say(format!("Copied {} to {}", counted(games, "game"), args.file.display()))
}
