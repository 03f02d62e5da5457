use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use michaelmas_content::BuiltIn;
use michaelmas_game::content::{Kind, Shelf, Source};
use michaelmas_game::near;
use miette::{IntoDiagnostic, Report, WrapErr};

use crate::output;

/// Copy out a built-in scenario, army list, map or rules file, to edit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  michaelmas export normans > sicilians.toml
  michaelmas export battle --output my-rules.toml")]
pub(crate) struct Args {
    /// An id from `michaelmas list`. The map is `empire`; the rules' numbers are `battle` and `campaign`
    name: String,
    /// Write to a new file, not to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// The built-in file of any kind that has this id.
pub(crate) fn built_in(name: &str) -> miette::Result<Source> {
    let all: Vec<_> =
        Kind::ALL.into_iter().flat_map(|kind| BuiltIn.ids(kind).into_iter().map(move |id| (kind, id))).collect();
    let place = near::find("built-in file", name, all.iter().map(|(_, id)| id.as_str())).map_err(Report::msg)?;
    BuiltIn.fetch(all[place].0, &all[place].1, None).map_err(Report::msg)
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let text = built_in(&args.name)?.text;
    let Some(path) = &args.output else { return output::bytes(text.as_bytes()) };
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.into_diagnostic().wrap_err_with(|| format!("cannot write {}", path.display()))
}
