use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, output};

/// Print the script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  michaelmas completions bash > ~/.local/share/bash-completion/completions/michaelmas"
)]
pub(crate) struct Args {
    shell: Shell,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "michaelmas", &mut script);
    output::bytes(&script)
}
