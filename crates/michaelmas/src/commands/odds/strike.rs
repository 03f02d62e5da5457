//! The odds of a single throw: a strike, a shot and a charge.

use std::time::Instant;

use michaelmas_battle::geometry::Inches;
use michaelmas_battle::odds::{ChargeRequest, MeleeUnit, ShotRequest, ShotUnit, StrikeRequest};
use michaelmas_battle::state::profile::Arm;
use michaelmas_dice::{Die, MOST_DICE};
use michaelmas_game::near;
use michaelmas_game::wording::counted;
use miette::{Result, bail};
use serde_json::json;

use super::unit::{self, Books};
use super::{chart, refused};
use crate::output;

/// The wounds that attack dice make against an armour die
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas odds strike 4d8 --armour d4 --attack-rerolls 2")]
pub(super) struct StrikeArgs {
    /// The attack dice, such as 4d8: up to 16, or up to 6 with re-rolls
    dice: String,
    /// The defender's armour die: d4, d6, d8, d10 or d12
    #[arg(long, alias = "armor", value_name = "DIE")]
    armour: String,
    /// How many attack dice may be thrown again
    #[arg(long, value_name = "N", default_value_t = 0)]
    attack_rerolls: u32,
    /// How many armour dice may be thrown again
    #[arg(long, alias = "armor-rerolls", value_name = "N", default_value_t = 0)]
    armour_rerolls: u32,
}

impl StrikeArgs {
    pub(super) fn run(&self, as_json: bool) -> Result<()> {
        let (dice, attack) = pool(&self.dice)?;
        let StrikeArgs { attack_rerolls, armour_rerolls, .. } = *self;
        let armour: Die = self.armour.parse().map_err(refused)?;
        let started = Instant::now();
        let odds = StrikeRequest { dice, attack, armour, attack_rerolls, armour_rerolls }.odds().map_err(refused)?;
        let micros = started.elapsed().as_nanos().div_ceil(1000) as u64;
        if as_json {
            let wounds: Vec<_> = odds.wounds.chances.iter().map(|chance| &chance.exact).collect();
            return output::json(&json!({"wounds": wounds, "mean": odds.wounds.mean.exact, "micros": micros}));
        }
        let rerolls = [(attack_rerolls, "attack re-roll"), (armour_rerolls, "armour re-roll")];
        let rerolls = rerolls.iter().filter(|(count, _)| *count > 0);
        let rerolls: String = rerolls.map(|&(count, noun)| format!(", {}", counted(count, noun))).collect();
        output::say(format!(
            "{dice}{attack} against {armour} armour{rerolls}\n\n{}",
            chart::spread("Wounds", &odds.wounds)
        ))
    }
}

/// Reads "4d8", and "d8" as one die.
fn pool(text: &str) -> Result<(u32, Die)> {
    let Some((count, die)) = text.find(['d', 'D']).map(|place| text.split_at(place)) else {
        bail!("{} is not a number of dice and a die, such as 4d8", near::quoted(text));
    };
    let Ok(count) = Some(count.trim()).filter(|count| !count.is_empty()).map_or(Ok(1), str::parse) else {
        bail!("odds are worked out for 1 to {MOST_DICE} dice, not {}", near::quoted(count));
    };
    Ok((count, die.parse().map_err(refused)?))
}

/// One unit shooting at another
#[derive(clap::Args)]
#[command(after_help = format!(
    "{}\n\nExample:\n  michaelmas odds shot \"4 Norman Archers\" \"Housecarls, shieldwall\"", unit::HELP
))]
pub(super) struct ShotArgs {
    /// The unit that shoots
    shooter: String,
    /// The unit that is shot at
    target: String,
    /// The target is in a wood
    #[arg(long)]
    wood: bool,
    #[command(flatten)]
    books: Books,
}

impl ShotArgs {
    pub(super) fn run(&self, as_json: bool) -> Result<()> {
        let types = self.books.types()?;
        let (shooter, target) = (types.one(&self.shooter)?, types.one(&self.target)?);
        let shieldwall = target.facts.shieldwall && !shooter.facts.on_flank && !shooter.facts.on_rear;
        let [shooter, target] = [shooter, target].map(|MeleeUnit { name, profile, bases, wounds, .. }| ShotUnit {
            name,
            profile,
            bases,
            wounds,
        });
        let request = ShotRequest { shooter, target, shieldwall, wood: self.wood, rules: None };
        let odds = request.odds(&self.books.rules()?).map_err(refused)?;
        if as_json {
            return output::json(&odds);
        }
        let (ShotRequest { shooter, target, .. }, strike) = (request, odds.strike);
        output::say(format!(
            "The {} shoot {}{} at the {}, against {} armour\n\n{}\n\n{}",
            shooter.name,
            strike.dice,
            strike.attack,
            target.name,
            strike.armour,
            chart::spread("Wounds", &odds.wounds),
            chart::spread("Bases lost", &odds.bases_lost),
        ))
    }
}

/// The chance that a charge arrives
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas odds charge cavalry 10.5")]
pub(super) struct ChargeArgs {
    /// "foot", "cavalry", or a name from an army list
    unit: String,
    /// The distance to the target, with wood, marsh and ford counted twice
    #[arg(allow_negative_numbers = true)]
    inches: String,
    #[command(flatten)]
    books: Books,
}

impl ChargeArgs {
    pub(super) fn run(&self, as_json: bool) -> Result<()> {
        let arm = match near::id_of(&self.unit).as_str() {
            "foot" => Arm::Foot,
            "cavalry" => Arm::Cavalry,
            _ => self.books.types()?.one(&self.unit)?.profile.arm,
        };
        let Ok(inches) = self.inches.trim().trim_end_matches('"').parse::<f64>() else {
            bail!("{} is not a number of inches", near::quoted(&self.inches));
        };
        let distance = Inches::try_from(inches).map_err(refused)?;
        let odds = ChargeRequest { arm, distance }.odds().map_err(refused)?;
        if as_json {
            return output::json(&odds);
        }
        let verdict = match odds.needs {
            None => format!("cannot be tried: the unit reaches {} at most (B10)", odds.reach),
            Some(1) => "cannot fail".into(),
            Some(needs) => format!("needs {needs} on the D4"),
        };
        let chances = [("Arrives".into(), odds.arrives.value), ("Falls short".into(), 1.0 - odds.arrives.value)];
        output::say(format!("A charge over {distance} {verdict}\n\n{}", chart::chances(chances)))
    }
}
