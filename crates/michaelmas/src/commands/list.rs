use michaelmas_battle::content::ArmyList;
use michaelmas_content::BuiltIn;
use michaelmas_game::content::{Kind, Shelf};
use michaelmas_host::{GameKind, HostError, catalogue};
use serde_json::json;

use crate::failure::OrFail;
use crate::output::{self, columns, row};

/// List the built-in scenarios, armies and bots
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas list --json")]
pub(crate) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    let scenarios = catalogue(&BuiltIn).or_fail()?;
    let army = |id: String| -> Result<_, HostError> {
        let list = ArmyList::read(&BuiltIn.fetch(Kind::Army, &id, None).map_err(HostError::Refused)?)?;
        Ok((id, list))
    };
    let armies: Vec<_> = BuiltIn.ids(Kind::Army).into_iter().map(army).collect::<Result<_, _>>().or_fail()?;
    let bots: Vec<_> = GameKind::Battle.bots().into_iter().filter(|bot| bot.is_opponent).collect();
    if args.json {
        let armies: Vec<_> =
            armies.iter().map(|(id, list)| json!({"id": id, "name": list.name, "about": list.about})).collect();
        let (maps, rules) = (ids(Kind::Map), ids(Kind::Rules));
        return output::json(
            &json!({"scenarios": scenarios, "armies": armies, "bots": bots, "maps": maps, "rules": rules}),
        );
    }
    let mut tables = Vec::new();
    for (game, heading) in [(GameKind::Campaign, "Campaigns"), (GameKind::Battle, "Battles")] {
        let of_game = scenarios.iter().filter(|scenario| scenario.game == game);
        let rows =
            of_game.map(|it| row![format!("  {}", it.id), it.summary.name, it.summary.length, it.sides.join(", ")]);
        tables.push(columns(&[row![heading, "Name", "Length", "Sides"]].into_iter().chain(rows).collect::<Vec<_>>()));
    }
    let armies = armies.iter().map(|(id, list)| row![format!("  {id}"), list.name]);
    tables.push(columns(&[row!["Armies"]].into_iter().chain(armies).collect::<Vec<_>>()));
    let bots = bots.iter().map(|bot| row![format!("  {}", bot.id), bot.about]);
    tables.push(columns(&[row!["Bots"]].into_iter().chain(bots).collect::<Vec<_>>()));
    output::say(tables.join("\n\n"))
}

fn ids(kind: Kind) -> Vec<serde_json::Value> {
    BuiltIn.ids(kind).iter().map(|id| json!({"id": id})).collect()
}
