//! The `michaelmas` command.

mod commands;
mod failure;
mod output;

use std::process::ExitCode;

use clap::Parser;

/// A medieval wargame: a campaign of noble houses, and a battle game of miniatures.
///
/// With no command, it starts the server on this machine and opens the game in your browser.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  michaelmas play pay-day")]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    match commands::run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) => failure::show(&report),
    }
}
