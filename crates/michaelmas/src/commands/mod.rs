//! One module a command.

#[cfg(feature = "server")]
mod backup;
mod check;
mod choices;
mod completions;
mod export;
mod ledger;
mod list;
mod odds;
#[cfg(feature = "server")]
mod openapi;
mod pay;
mod play;
mod replay;
mod report;
#[cfg(feature = "server")]
mod restore;
mod review;
mod schema;
#[cfg(feature = "server")]
mod serve;
mod sim;
mod verify;

use clap::Subcommand;

#[derive(Subcommand)]
pub(crate) enum Command {
    #[cfg(feature = "server")]
    Serve(Box<serve::Args>),
    List(list::Args),
    Play(play::Args),
    Replay(replay::Args),
    Verify(verify::Args),
    Report(report::Args),
    Review(review::Args),
    Ledger(ledger::Args),
    Pay(pay::Args),
    Odds(odds::Args),
    Sim(sim::Args),
    Check(check::Args),
    Export(export::Args),
    Schema(schema::Args),
    #[cfg(feature = "server")]
    Backup(backup::Args),
    #[cfg(feature = "server")]
    Restore(restore::Args),
    #[cfg(feature = "server")]
    Openapi(openapi::Args),
    Completions(completions::Args),
}

pub(crate) fn run(command: Option<Command>) -> miette::Result<()> {
    let Some(command) = command else {
        #[cfg(feature = "server")]
        return serve::run_bare();
        #[cfg(not(feature = "server"))]
        miette::bail!("this build has no server; see michaelmas --help");
    };
    match command {
        #[cfg(feature = "server")]
        Command::Serve(args) => serve::run(&args),
        #[cfg(feature = "server")]
        Command::Backup(args) => backup::run(&args),
        #[cfg(feature = "server")]
        Command::Restore(args) => restore::run(&args),
        #[cfg(feature = "server")]
        Command::Openapi(_) => openapi::run(),
        Command::List(args) => list::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Report(args) => report::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Ledger(args) => ledger::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Schema(args) => schema::run(&args),
        Command::Pay(args) => pay::run(&args),
        Command::Odds(args) => odds::run(&args),
        Command::Sim(args) => sim::run(&args),
        Command::Completions(args) => completions::run(&args),
    }
}
