use std::path::Path;

use michaelmas_content::Disk;
use michaelmas_content::read_file;
use michaelmas_host::check::check;

use super::export::built_in;
use crate::failure::OrFail;
use crate::output;

/// Check a scenario, army list, roster, map or rules file, and print it as it was understood
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas check my-normans.csv")]
pub(crate) struct Args {
    /// A file, or the id of something built in
    file: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let path = Path::new(&args.file);
    let is_path = path.is_file() || args.file.contains(['.', '/', '\\']);
    let source = if is_path { read_file(path).or_fail()? } else { built_in(&args.file)? };
    let checked = check(&source, &Disk).or_fail()?;
    checked.notes.iter().for_each(|note| output::note(format!("note: {note}")));
    if args.json { output::json(&checked) } else { output::say(&checked.description) }
}
