//! One module a command.

mod choices;
mod completions;
mod list;
mod odds;
mod pay;
mod play;
mod replay;
mod sim;
mod verify;

use clap::Subcommand;

#[derive(Subcommand)]
pub(crate) enum Command {
    List(list::Args),
    Play(play::Args),
    Replay(replay::Args),
    Verify(verify::Args),
    Pay(pay::Args),
    Odds(odds::Args),
    Sim(sim::Args),
    Completions(completions::Args),
}

pub(crate) fn run(command: Option<Command>) -> miette::Result<()> {
    let Some(command) = command else {
        miette::bail!("this build has no server; see michaelmas --help");
    };
    match command {
        Command::List(args) => list::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Pay(args) => pay::run(&args),
        Command::Odds(args) => odds::run(&args),
        Command::Sim(args) => sim::run(&args),
        Command::Completions(args) => completions::run(&args),
    }
}
