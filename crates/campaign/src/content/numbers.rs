//! Reading and checking the rules' numbers.

use michaelmas_battle::content::field::ROUNDS;
use michaelmas_game::content::{Faults, Source};

use crate::{FortressKind, MOST_WALLS, Marks, Rules, Troops};

impl Rules {
    /// Reads and checks a rules file.
    pub fn read(source: &Source) -> Result<Rules, Faults> {
        let rules: Rules = source.toml()?;
        let fault = |(table, key, cause)| source.fault_at_key(&format!("{table}.{key}"), cause);
        Faults(rules.faults().into_iter().map(fault).collect()).or(rules)
    }

    /// The table, key and cause of each number that no game could be played with.
    pub(crate) fn faults(&self) -> Vec<(&'static str, &'static str, String)> {
        let (men, marks) = (i64::from(Troops::MOST), Marks::MOST.0);
        let mut ranges = vec![
            ("money", "interest-percent", self.money.interest_percent.into(), 0, 100),
            ("muster", "knights-return-percent", self.muster.knights_return_percent.into(), 0, 100),
            ("crossing", "needs", self.crossing.needs.into(), 1, 12),
            ("crossing", "toll", self.crossing.toll.0, 1, marks / 12),
            ("war", "knights-a-base", self.war.knights_a_base.into(), 1, men),
            ("war", "mercenaries-a-base", self.war.mercenaries_a_base.into(), 1, men),
            ("war", "recover-percent", self.war.recover_percent.into(), 0, 100),
            ("war", "heartening", self.war.heartening.0, 0, marks),
            ("siege", "sickness-percent", self.siege.sickness_percent.into(), 0, 100),
            ("family", "ransom", self.family.ransom.0, 0, marks),
            ("family", "match-dowry", self.family.match_dowry.0, 0, marks),
            ("church", "entry", self.church.entry.0, 0, marks),
            ("church", "gift", self.church.gift.0, 1, marks / 12),
            ("church", "most-bonus", self.church.most_bonus.into(), 0, 12),
            ("plunder", "loot", self.plunder.loot.0, 0, marks),
            ("plunder", "loot-a-pip", self.plunder.loot_a_pip.0, 0, marks),
            ("opportunities", "replaced", self.opportunities.replaced.into(), 0, 6),
            ("prestige", "marks-a-point", self.prestige.marks_a_point.0, 1, marks),
        ];
        for kind in FortressKind::ALL {
            ranges.push(("fortresses", kind.id(), self.defences(kind).garrison.into(), 1, men));
            ranges.push(("fortresses", kind.id(), self.defences(kind).walls.into(), 1, MOST_WALLS.into()));
        }
        ranges.extend(self.service.hire_percent.map(|hire| ("service", "hire-percent", hire.into(), 0, 100_000)));
        ranges.extend(self.service.loss_percent.map(|loss| ("service", "loss-percent", loss.into(), 0, 100)));
        ranges.extend(self.full_ranges());
        let outside = ranges.into_iter().filter(|&(_, _, value, least, most)| !(least..=most).contains(&value));
        let cause = |(table, key, value, least, most)| {
            (table, key, format!("\"{key}\" in [{table}] has {value}, but must be from {least} to {most}"))
        };
        outside.map(cause).collect()
    }

    /// Each number of the full game's tables, with its least and its most.
    fn full_ranges(&self) -> Vec<(&'static str, &'static str, i64, i64, i64)> {
        let (men, marks, walls) = (i64::from(Troops::MOST), Marks::MOST.0, MOST_WALLS.into());
        let mut ranges = Vec::new();
        let mut table = |table, keys: &[(&'static str, i64, i64, i64)]| {
            ranges.extend(keys.iter().map(|&(key, value, least, most)| (table, key, value, least, most)));
        };
        if let Some(it) = self.defence {
            table("defence", &[("garrison-percent", it.garrison_percent.into(), 0, 100)]);
            table("defence", &[("reach", it.reach.into(), 0, 4), ("sally-needs", it.sally_needs.into(), 1, 6)]);
            table("defence", &[("guard-percent", it.guard_percent.into(), 0, 1000)]);
        }
        if let Some(it) = self.help {
            table("help", &[("armies", it.armies.into(), 0, 3)]);
            table("help", &[("near-round", it.near_round.into(), 1, ROUNDS.into())]);
            table("help", &[("far-round", it.far_round.into(), 1, ROUNDS.into())]);
        }
        if let Some(it) = self.neutrals {
            table("neutrals", &[("knights-percent", it.knights_percent.into(), 0, 100)]);
            table("neutrals", &[("missile-percent", it.missile_percent.into(), 0, 100)]);
            table("neutrals", &[("relief-percent", it.relief_percent.into(), 1, 1000)]);
        }
        if let Some(it) = self.conquest {
            table("conquest", &[("ring", it.ring.into(), 0, men), ("sack-percent", it.sack_percent.into(), 0, 100)]);
        }
        if let Some(it) = self.works {
            table("works", &[("price-a-wall", it.price_a_wall.0, 0, marks / walls)]);
            table("works", &[("garrison", it.garrison.into(), 0, men), ("most", it.most.into(), 0, walls)]);
        }
        if let Some(it) = self.tasks {
            table("tasks", &[("months", it.months.into(), 1, 7), ("early-percent", it.early_percent.into(), 0, 200)]);
        }
        if let Some(it) = self.bargains {
            table("bargains", &[("envoys", it.envoys.into(), 1, 20)]);
        }
        if let Some(it) = self.regard {
            table("regard", &[("most", it.most.into(), 1, 100), ("fade-percent", it.fade_percent.into(), 0, 100)]);
            table("regard", &[("gift", it.gift.0, 1, marks), ("kinship", it.kinship.into(), 0, 100)]);
        }
        if let Some(it) = self.princes {
            table("princes", &[("lasts-on", it.lasts_on.into(), 1, 7), ("piety", it.piety.into(), 0, 12)]);
            table("princes", &[("eloquence-percent", it.eloquence_percent.into(), 0, 1000)]);
            table("princes", &[("silver", it.silver.0, 0, marks)]);
        }
        if let Some(it) = self.diet {
            table("diet", &[("poorest-draws", it.poorest_draws.into(), 0, 5)]);
        }
        if let Some(it) = self.full {
            table("full", &[("more-walls", it.more_walls.into(), 0, walls), ("toll", it.toll.0, 1, marks / 12)]);
            table("full", &[("ransom", it.ransom.0, 0, marks), ("knights-a-base", it.knights_a_base.into(), 1, men)]);
            table("full", &[("mercenaries-a-base", it.mercenaries_a_base.into(), 1, men)]);
        }
        ranges
    }
}
