use std::path::PathBuf;

use michaelmas_game::OpenError;
use michaelmas_game::session::Verified;
use michaelmas_game::wording::counted;
use michaelmas_host::files;
use miette::{IntoDiagnostic, WrapErr, bail};

use crate::failure::OrFail;
use crate::output;

/// Check every order and die of a saved game, by playing it again
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas verify game.json")]
pub(crate) struct Args {
    file: PathBuf,
    /// The commitment that you were shown when the game began
    #[arg(long, value_name = "HEX")]
    commitment: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let bytes = files::read_bytes(&args.file).or_fail()?;
    let verified = verify(&bytes, args.commitment.as_deref()).wrap_err_with(|| args.file.display().to_string())?;
    if args.json {
        return output::json(&verified);
    }
    let Verified { orders, seeded, typed, commitment, over, revisions } = verified;
    let state = if over { "The game" } else { "The game so far" };
    output::say(format!("{state} holds: the rules accept its {}.", counted(orders as i64, "order")))?;
    if seeded > 0 {
        output::say(format!("Its seed gives every throw and draw that the engine made, {seeded} in all."))?;
        output::say(format!("The seed matches the commitment {commitment}."))?;
    }
    if typed > 0 {
        output::say(format!(
            "Players typed {}, with scores that those dice can show.",
            counted(typed as i64, "throw")
        ))?;
    }
    if let Some((then, now)) = revisions {
        output::say(format!("It began under revision {then} of the rules, and was checked under revision {now}."))?;
    }
    Ok(())
}

fn verify(bytes: &[u8], commitment: Option<&str>) -> miette::Result<Verified> {
    // A changed file is played through all the same, since the step that fails says more than the checksum.
    let (saved, is_whole) = michaelmas_host::read_saved_as_found(bytes).into_diagnostic()?;
    let verified = michaelmas_host::verify(&saved).into_diagnostic()?;
    if !is_whole {
        bail!("{}", OpenError::changed());
    }
    if commitment.is_some_and(|given| !given.trim().eq_ignore_ascii_case(&verified.commitment.to_string())) {
        bail!("the game's commitment is {}, not the one given", verified.commitment);
    }
    Ok(verified)
}
