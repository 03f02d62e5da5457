use michaelmas_battle::content::{ArmyFile, RosterFile, ScenarioFile};
use michaelmas_battle::invasion::InvasionFile;
use michaelmas_campaign::content::{CampaignFile, MapFile};
use schemars::generate::SchemaSettings;

use crate::output;

/// Print the JSON Schema of a kind of file, which gives an editor completion
#[derive(clap::Args)]
#[command(after_help = "Example:
  michaelmas schema army > army.schema.json
Then start the TOML file with the line: #:schema ./army.schema.json")]
pub(crate) struct Args {
    #[arg(ignore_case = true)]
    kind: FileKind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FileKind {
    Army,
    Roster,
    /// A battle scenario
    #[value(alias = "scenario")]
    Battle,
    Invasion,
    /// A campaign scenario
    Campaign,
    Map,
    BattleRules,
    CampaignRules,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    // The draft that TOML editors understand best.
    let generator = SchemaSettings::draft07().into_generator();
    let schema = match args.kind {
        FileKind::Army => generator.into_root_schema_for::<ArmyFile>(),
        FileKind::Roster => generator.into_root_schema_for::<RosterFile>(),
        FileKind::Battle => generator.into_root_schema_for::<ScenarioFile>(),
        FileKind::Invasion => generator.into_root_schema_for::<InvasionFile>(),
        FileKind::Campaign => generator.into_root_schema_for::<CampaignFile>(),
        FileKind::Map => generator.into_root_schema_for::<MapFile>(),
        FileKind::BattleRules => generator.into_root_schema_for::<michaelmas_battle::state::numbers::Rules>(),
        FileKind::CampaignRules => generator.into_root_schema_for::<michaelmas_campaign::Rules>(),
    };
    output::say(format!("{:#}", schema.as_value()))
}
