//! Reading, checking and describing the rules' numbers.

use michaelmas_game::content::{Faults, Source};

use crate::geometry::Inches;
use crate::state::formation::MOST_BASES;
use crate::state::numbers::Rules;

impl Rules {
    /// Reads a rules file, and points at each number that the game cannot be played with.
    pub fn read(source: &Source) -> Result<Rules, Faults> {
        let rules: Rules = source.toml()?;
        let faults = rules.faults().map(|(key, cause)| source.fault_at_key(key, cause));
        Faults(faults.collect()).or(rules)
    }

    /// Each number that is out of bounds: its key, after any table's name and a dot, and the cause.
    pub fn faults(&self) -> impl Iterator<Item = (&'static str, String)> {
        let whole = [
            ("pivot", self.pivot, 0, 180),
            ("free-arc", self.free_arc, 0, 180),
            ("charge-arc", self.charge_arc, 0, 90),
            ("shooting-arc", self.shooting_arc, 0, 90),
            ("feint-resisted-on", self.feint_resisted_on, 1, 12),
            ("leader-falls-on", self.leader_falls_on, 0, 10),
            ("hold-back-on", self.hold_back_on, 1, 12),
            ("rally-on", self.rally_on, 1, 12),
            ("rally-with-leader-on", self.rally_with_leader_on, 1, 12),
            ("break-percent", self.break_percent, 1, 99),
            ("strength.trained", self.strength.trained, 0, 5),
            ("strength.foot-charge", self.strength.foot_charge, 0, 5),
            ("strength.flank", self.strength.flank, 0, 5),
            ("strength.rear", self.strength.rear, 0, 5),
            ("strength.support", self.strength.support, 0, 5),
        ];
        let lengths = [
            ("keep-off", self.keep_off),
            ("march-keep-off", self.march_keep_off),
            ("support-range", self.support_range),
            ("feint-range", self.feint_range),
            ("refuge-range", self.refuge_range),
            ("noble-inspire-range", self.noble_inspire_range),
            ("general-inspire-range", self.general_inspire_range),
            ("cavalry-flight", self.cavalry_flight),
            ("wood-sight", self.wood_sight),
            ("ranges.bow", self.ranges.bow),
            ("ranges.crossbow", self.ranges.crossbow),
            ("ranges.javelin", self.ranges.javelin),
            ("ranges.sling", self.ranges.sling),
        ];
        let whole = whole.map(|(key, value, least, most)| (key, f64::from(value), f64::from(least), f64::from(most)));
        let lengths = lengths.map(|(key, length)| (key, length.as_f64(), 0.1, 72.0));
        let all = whole.into_iter().chain(lengths).chain(self.bounds_of_the_full_game());
        all.filter(|(_, value, least, most)| value < least || value > most)
            .map(|(key, value, least, most)| (key, format!("{key} is {value}; it runs from {least} to {most}")))
    }

    /// Each number of the sections that are there: its key, its value, and the least and most that it may be.
    fn bounds_of_the_full_game(&self) -> Vec<(&'static str, f64, f64, f64)> {
        let whole = |key, value: u8, most: u8| (key, f64::from(value), 0.0, f64::from(most));
        let length = |key, length: Inches, most| (key, length.as_f64(), 0.0, most);
        let size = self.size.into_iter().flat_map(|size| {
            [whole("size.small", size.small, MOST_BASES), whole("size.large", size.large, MOST_BASES)]
        });
        let shock = self.shock.into_iter().flat_map(|shock| {
            [
                whole("shock.general-lost", shock.general_lost, 30),
                whole("shock.flank", shock.flank, 30),
                whole("shock.few-left", shock.few_left, 30),
                whole("shock.friend-broke", shock.friend_broke, 30),
                whole("shock.outnumbers", shock.outnumbers, 12),
                whole("shock.backed", shock.backed, 12),
                whole("shock.leader", shock.leader, 12),
                length("shock.friend-range", shock.friend_range, 72.0),
                length("shock.general-range", shock.general_range, 72.0),
            ]
        });
        let pinning = self
            .pinning
            .into_iter()
            .flat_map(|pinning| [length("pinning.depth", pinning.depth, 12.0), whole("pinning.arc", pinning.arc, 90)]);
        let pikes = self.pikes.map(|pikes| whole("pikes.strength", pikes.strength, 5));
        let hills = self.hills.map(|hills| length("hills.sight", hills.sight, 72.0));
        size.chain(shock).chain(pikes).chain(pinning).chain(hills).collect()
    }

    /// The numbers as they were understood, in lines for people, with any that is not the built-in one marked.
    pub fn describe(&self) -> String {
        let written = |rules: &Rules| toml::to_string(&rules.for_game(true)).unwrap_or_default().replace(".0\n", "\n");
        let (own, built_in) = (written(self), written(&Rules::default()));
        let line = |(own, built_in): (&str, &str)| match built_in.split_once(" = ") {
            Some((_, usual)) if own != built_in => format!("{own}  # changed from {usual}\n"),
            _ => format!("{own}\n"),
        };
        format!("Battle rules\n\n{}", own.lines().zip(built_in.lines()).map(line).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use michaelmas_game::content::Kind;

    use super::*;
    use crate::content::tests::{built_in, edited};

    #[test]
    fn a_number_that_cannot_be_played_with_gets_its_line() {
        assert_eq!(Rules::read(&built_in(Kind::Rules, "battle")), Ok(Rules::default().for_game(true)));
        for (from, to, cause) in [
            ("keep-off = 1 ", "Keep_Off = -1", "keep-off is -1; it runs from 0.1 to 72"),
            ("sling = 8", "'sling' = 0", "ranges.sling is 0; it runs from 0.1 to 72"),
        ] {
            let (source, line) = edited(Kind::Rules, "battle", from, to);
            assert_eq!(Rules::read(&source).unwrap_err().to_string(), format!("mine.toml:{line}: {cause}"));
        }
    }
}
