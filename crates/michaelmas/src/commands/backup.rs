use std::path::{Path, PathBuf};

use michaelmas_game::wording::counted;
use michaelmas_server::Copied;
use miette::IntoDiagnostic;

use super::serve::DataFolder;
use crate::output::{self, note};

/// Copy all of the server's games to one file. It is safe while they are being played
#[derive(clap::Args)]
#[command(after_help = "Example:
  michaelmas backup games.db
`michaelmas restore` puts it back.")]
pub(crate) struct Args {
    /// The file to write. An earlier backup is replaced only once the new one is found sound
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    tell(&michaelmas_server::backup(&args.data.path()?, &args.file).into_diagnostic()?, &args.file)
}

pub(super) fn tell(copied: &Copied, to: &Path) -> miette::Result<()> {
    if !copied.has_checksums {
        note("This database has no checksums until this release serves it, so only its games' moves were checked.");
    }
    if let Some(folder) = &copied.set_aside {
        note(format!("The database that was there is now in {}.", folder.display()));
    }
    output::say(format!("Copied {} to {}", counted(copied.games, "game"), to.display()))
}
