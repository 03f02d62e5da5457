//! Reading and checking the rules' numbers.

use michaelmas_game::content::{Faults, Source};

use crate::{FortressKind, Marks, Rules, Troops};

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
            ranges.push(("fortresses", kind.id(), self.defences(kind).walls.into(), 1, 12));
        }
        ranges.extend(self.service.hire_percent.map(|hire| ("service", "hire-percent", hire.into(), 0, 100_000)));
        ranges.extend(self.service.loss_percent.map(|loss| ("service", "loss-percent", loss.into(), 0, 100)));
        let outside = ranges.into_iter().filter(|&(_, _, value, least, most)| !(least..=most).contains(&value));
        let cause = |(table, key, value, least, most)| {
            (table, key, format!("\"{key}\" in [{table}] has {value}, but must be from {least} to {most}"))
        };
        outside.map(cause).collect()
    }
}
