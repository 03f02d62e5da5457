use michaelmas_campaign::pay::{dues, rate};
use michaelmas_campaign::{Month, Season};
use michaelmas_game::wording::thousands;
use miette::{bail, miette};
use serde_json::json;

use crate::output::{self, columns, row};

/// Work out what one army owes for one month, from April to November
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas pay --knights 200 --mercenaries 1500 --month september --disband")]
pub(crate) struct Args {
    #[arg(long, value_name = "N", default_value_t = 0)]
    knights: u32,
    #[arg(long, value_name = "N", default_value_t = 0)]
    mercenaries: u32,
    #[arg(long, value_name = "NAME")]
    month: String,
    /// The army had a military success in this month
    #[arg(long)]
    success: bool,
    /// The army disbands in this month
    #[arg(long)]
    disband: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let month: Month = args.month.parse().map_err(|error| miette!("{error}"))?;
    if month.season() == Season::Winter {
        bail!("{month} is in winter; armies are paid from April to November (C11)");
    }
    let rate = rate(args.knights, args.mercenaries);
    let owed = dues(rate, month, args.success, args.disband);
    if args.disband && month == Month::April {
        output::note("note: only an army that has wintered may disband in April; a new one must wait for May (C5)");
    }
    if args.json {
        return output::json(&json!({"pay": owed.pay, "fee": owed.fee, "total": owed.total()}));
    }
    output::say(columns(&[
        row![month, "marks"],
        row!["Pay", thousands(owed.pay.0)],
        row!["Fee", thousands(owed.fee.0)],
        row!["Total", thousands(owed.total().0)],
    ]))?;
    output::say(format!("The army's rate is {} marks (C6).", thousands(rate.0)))
}
