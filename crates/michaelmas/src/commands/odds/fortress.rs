//! The odds of a storm and of a siege.

use michaelmas_campaign::rolls::{self, MOST_SIEGE_MONTHS};
use michaelmas_campaign::rules::Defences;
use michaelmas_campaign::{FortressKind, Fraction, Rules, Troops};
use michaelmas_game::content::Kind;
use michaelmas_game::near;
use michaelmas_game::wording::{counted, thousands};
use miette::{Result, bail};
use serde_json::json;

use super::{chart, load, refused};
use crate::output;

#[derive(clap::Args)]
#[group(id = "attack")]
struct AttackArgs {
    /// The kind of fortress: tower, castle, town, stronghold or city
    fortress: String,
    /// The army's knights
    #[arg(long, value_name = "N", default_value_t = 0)]
    knights: u32,
    /// Its pikemen
    #[arg(long, value_name = "N", default_value_t = 0)]
    pikemen: u32,
    /// Its missile troops
    #[arg(long, value_name = "N", default_value_t = 0)]
    missile: u32,
    /// Its siege specialists
    #[arg(long, value_name = "N", default_value_t = 0)]
    specialists: u32,
    /// The steps of siege already gained
    #[arg(long, value_name = "N", default_value_t = 0)]
    steps: u8,
    /// The numbers of the O rules, by path
    #[arg(long, value_name = "FILE", default_value = "campaign", hide_default_value = true)]
    rules: String,
    /// `full`, for the full game's higher walls and its ring of besiegers
    #[arg(long, value_name = "NAME", value_parser = ["full"])]
    option: Option<String>,
}

/// An army before a fortress.
struct Attack {
    rules: Rules,
    troops: Troops,
    kind: &'static str,
    garrison: u32,
    walls: u8,
    steps: u8,
    strength: u32,
}

impl AttackArgs {
    fn read(&self) -> Result<Attack> {
        let kinds = FortressKind::ALL.into_iter().map(FortressKind::id);
        let kind = FortressKind::ALL[near::find("kind of fortress", &self.fortress, kinds).map_err(refused)?];
        let counts = [self.knights, self.pikemen, self.missile, self.specialists];
        if let Some(&men) = counts.iter().find(|&&men| men > Troops::MOST) {
            bail!("an army has at most {} men of a kind, not {}", thousands(Troops::MOST), thousands(men));
        }
        let (rules, troops) = (load(Kind::Rules, &self.rules, Rules::read)?, Troops::from_counts(counts));
        let built_in = || load(Kind::Rules, "campaign", Rules::read);
        let rules = if self.option.is_some() { rules.full(&built_in()?) } else { rules.basic() };
        let (Defences { garrison, walls }, kind) = (rules.defences(kind), kind.id());
        if self.steps >= walls {
            bail!("a {kind} has already fallen after {} (C21)", counted(walls, "step"));
        }
        let strength = rolls::siege_strength(&rules, troops);
        Ok(Attack { rules, troops, kind, garrison, walls, steps: self.steps, strength })
    }
}

impl Attack {
    fn heading(&self) -> String {
        let Attack { troops, kind, walls, .. } = self;
        let (strength, garrison) = (thousands(self.strength), thousands(self.garrison));
        format!("{troops} (siege strength {strength}) before a {kind} (garrison {garrison}, walls {walls})")
    }

    fn too_few(&self, verb: &str, needs: u32, rule: &str) -> miette::Report {
        let (needs, strength) = (thousands(needs), thousands(self.strength));
        refused(format!(
            "to {verb} a {} takes a siege strength of {needs}; this army has {strength} ({rule})",
            self.kind
        ))
    }

    /// C13
    fn counts_as_success(&self) -> bool {
        rolls::counts_as_success(&self.rules, self.troops.men(), self.garrison)
    }

    fn success(&self) -> &'static str {
        if self.counts_as_success() {
            "Taking it would be a military success (C13)."
        } else {
            "Taking it would be no military success: the garrison is too small for this army (C13)."
        }
    }
}

/// The chance that a storm takes a fortress, and what it costs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas odds storm castle --knights 200 --pikemen 600 --steps 1")]
pub(super) struct StormArgs {
    #[command(flatten)]
    attack: AttackArgs,
}

impl StormArgs {
    pub(super) fn run(&self, as_json: bool) -> Result<()> {
        let attack = self.attack.read()?;
        let Attack { ref rules, troops, garrison, walls, steps, .. } = attack;
        let Some(trial) = rolls::storm(rules, troops, garrison, walls, steps) else {
            return Err(attack.too_few("storm", rolls::storm_strength(rules, garrison), "C22"));
        };
        let chance = trial.chance();
        let [if_won, if_failed] = [true, false].map(|won| rolls::storm_losses(rules, troops, garrison, won).men());
        let [dies_won, dies_failed] =
            [true, false].map(|won| Fraction::of_2d6(|throw| throw <= rolls::dies_on(rules, won)));
        if as_json {
            return output::json(&json!({
                "taken": chance.to_string(),
                "needs": trial.needs,
                "modifier": trial.modifier,
                "men_lost": {"won": if_won, "failed": if_failed},
                "commander_dies": {"won": dies_won.to_string(), "failed": dies_failed.to_string()},
                "counts_as_success": attack.counts_as_success(),
            }));
        }
        let outcome = |name, men, dies: Fraction| {
            format!("{name}: {} men lost, {} that each commander dies", thousands(men), chart::percent(dies.value()))
        };
        let chances = [
            (outcome("Taken", if_won, dies_won), chance.value()),
            (outcome("Repulsed", if_failed, dies_failed), 1.0 - chance.value()),
        ];
        output::say(format!(
            "{}\n2D6 + {} must come to {}, and a throw of {} or less always fails (C22)\n\n{}\n\n{}",
            attack.heading(),
            trial.modifier,
            trial.needs,
            trial.always_fails,
            chart::chances(chances),
            attack.success(),
        ))
    }
}

/// The chance that a siege has ended by each month
#[derive(clap::Args)]
#[command(after_help = "Example:\n  michaelmas odds siege town --pikemen 600 --specialists 100")]
pub(super) struct SiegeArgs {
    #[command(flatten)]
    attack: AttackArgs,
    /// How many months to look ahead, 12 at most. From May to November there are 7
    #[arg(long, value_name = "N", default_value_t = 7)]
    months: usize,
}

impl SiegeArgs {
    pub(super) fn run(&self, as_json: bool) -> Result<()> {
        if !(1..=MOST_SIEGE_MONTHS).contains(&self.months) {
            bail!("a siege is worked out for 1 to {MOST_SIEGE_MONTHS} months, not {}", self.months);
        }
        let attack = self.attack.read()?;
        let Attack { ref rules, troops, garrison, walls, steps, strength, .. } = attack;
        let needed = rolls::besieging_strength(rules, garrison);
        if strength < needed {
            return Err(attack.too_few("besiege", needed, "C21"));
        }
        let fallen = rolls::siege_chances(rules, troops, garrison, walls - steps, self.months);
        if as_json {
            let fallen: Vec<_> = fallen.iter().map(Fraction::to_string).collect();
            return output::json(&json!({"fallen": fallen, "counts_as_success": attack.counts_as_success()}));
        }
        let months = fallen.iter().zip(1..);
        let chances =
            months.map(|(chance, months)| (format!("Fallen within {}", counted(months, "month")), chance.value()));
        output::say(format!("{}\n\n{}\n\n{}", attack.heading(), chart::chances(chances), attack.success()))
    }
}
