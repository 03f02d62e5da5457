use crate::output;

/// Print the server's routes and types as OpenAPI
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas openapi > openapi.json")]
pub(crate) struct Args {}

pub(crate) fn run() -> miette::Result<()> {
    output::say(format!("{:#}", michaelmas_server::openapi()))
}
