use std::path::{Path, PathBuf};

use michaelmas_host::{AnyGame, files};
use miette::WrapErr;

use super::play::log_line;
use crate::failure::OrFail;
use crate::output;

/// Print the log of a saved game
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas replay game.json")]
pub(crate) struct Args {
    file: PathBuf,
    /// Show an unfinished game as this side knows it [default: the person who is awaited]
    #[arg(long, value_name = "SIDE")]
    side: Option<String>,
    /// Print one reply, with all the events and the last view
    #[arg(long)]
    json: bool,
}

/// Opens a saved game, and names the file in any error.
pub(crate) fn open(file: &Path) -> miette::Result<Box<dyn AnyGame>> {
    let bytes = files::read_bytes(file).or_fail()?;
    let open = || michaelmas_host::open(&michaelmas_host::read_saved(&bytes)?);
    open().or_fail().wrap_err_with(|| file.display().to_string())
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let table = open(&args.file)?;
    let viewer = match &args.side {
        Some(id) => Some(table.side_named(id).map_err(|refusal| miette::miette!("{refusal}"))?),
        None => table.at_keyboard(),
    };
    let reply = table.reply(viewer, 0);
    if args.json {
        return output::json(&reply);
    }
    let lines: Vec<_> = reply.events.iter().map(log_line).collect();
    output::say(format!("{}\n\n{}\n\n{}", reply.title, lines.join("\n"), reply.prompt))
}
