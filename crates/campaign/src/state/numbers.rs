//! The numbers of the rules. `content/rules/campaign.toml` says what each one means.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{FortressKind, Marks, Month, Troops};

/// C15
pub const MOST_ARMIES: usize = 3;
/// C17: the knights of an escort.
pub const MOST_ESCORT: u32 = 50;
/// C26: the first half is spent in the monastery and the second at the university.
pub const TRAINING_MONTHS: u8 = 10;
/// C29: the share of its income that a fortress in a plundered area still pays.
pub const PLUNDERED_PERCENT: u32 = 50;

/// Declares tables of a rules file. A key or a section that is added later takes serde's attributes for a default, so
/// that older files and saved games still open and it is not written while it is off: see the test.
macro_rules! tables {
    ($($(#[$about:meta])* $name:ident { $($(#[$key_about:meta])* $key:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        $(#[$about])*
        #[serde(deny_unknown_fields, rename_all = "kebab-case")]
        pub struct $name {
            $($(#[$key_about])* pub $key: $kind),*
        }
    )*};
}

tables! {
    /// Every number that a rules file may change. It is saved with the game.
    #[schemars(rename = "CampaignRules")]
    Rules {
        money: MoneyRules,
        muster: MusterRules,
        crossing: CrossingRules,
        fortresses: FortressRules,
        war: WarRules,
        siege: SiegeRules,
        storm: StormRules,
        family: FamilyRules,
        church: ChurchRules,
        feud: FeudRules,
        service: ServiceRules,
        plunder: PlunderRules,
        opportunities: OpportunityRules,
        election: ElectionRules,
        prestige: PrestigeRules,
    }
    /// C16
    MoneyRules { interest_percent: u32, debt_limit_percent: u32 }
    /// C14
    MusterRules { specialists: u32, knights_return_percent: u32 }
    /// C17
    CrossingRules { needs: u8, toll: Marks }
    /// C18
    FortressRules { tower: Defences, castle: Defences, town: Defences, stronghold: Defences, city: Defences }
    /// C18
    #[derive(Copy)]
    Defences { garrison: u32, walls: u8 }
    /// C13, C19, C20
    WarRules {
        success_percent: u32,
        knights_a_base: u32,
        mercenaries_a_base: u32,
        recover_percent: u32,
        withdraws_on: u8,
        escort_withdraws_on: u8,
        heavy_defeat_percent: u32,
        heartening: Marks,
    }
    /// C21
    SiegeRules { strength: Troops, sickness_percent: u32, specialists: u32 }
    /// C22
    StormRules {
        garrisons: u8,
        needs: u8,
        most_bonus: u8,
        always_fails: u8,
        loss_percent_won: u32,
        loss_percent_failed: u32,
    }
    /// C23, C25
    FamilyRules {
        dies_on: u8,
        dies_on_after_failure: u8,
        ransom: Marks,
        wedding_knights: u32,
        match_dowry: Marks,
        match_knights: u32,
    }
    /// C26
    ChurchRules { entry: Marks, gift: Marks, most_bonus: u8, abbacy: u8, bishopric: u8, archbishopric: u8 }
    /// C27
    FeudRules {
        strength: Troops,
        needs: u8,
        most_bonus: u8,
        loss_percent_won: u32,
        loss_percent_failed: u32,
        towns: u8,
    }
    /// C28
    ServiceRules { most_rate: Marks, leaves_by: Month, hire_percent: [u32; 6], loss_percent: [u32; 6] }
    /// C29
    PlunderRules { men: u32, loot: Marks, loot_a_pip: Marks }
    /// C24
    OpportunityRules { replaced: u8 }
    /// C31
    ElectionRules { from_year: u8, bought_votes: u8, crowning_men: u32 }
    /// C32
    PrestigeRules {
        wall: u16,
        permanent_ally: u16,
        temporary_ally: u16,
        post: u16,
        battle: u16,
        crown: u16,
        marks_a_point: Marks,
    }
}

impl Rules {
    /// C18
    pub fn defences(&self, kind: FortressKind) -> Defences {
        let FortressRules { tower, castle, town, stronghold, city } = self.fortresses;
        [tower, castle, town, stronghold, city][kind as usize]
    }
}

impl WarRules {
    /// C19: in the order of [`Troops::counts`].
    pub fn men_a_base(&self) -> [u32; 4] {
        [self.knights_a_base, self.mercenaries_a_base, self.mercenaries_a_base, self.mercenaries_a_base]
    }
}

#[cfg(test)]
#[allow(unreachable_pub)]
mod tests {
    use super::*;

    tables! {
        LaterRules {
            money: MoneyRules,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            relief: Option<ReliefRules>,
        }
        ReliefRules {
            reach: u8,
            #[serde(default, skip_serializing_if = "std::ops::Not::not")]
            may_shelter: bool,
        }
    }

    #[test]
    fn a_later_section_or_key_is_off_when_absent_and_is_then_not_written() {
        let older = "[money]\ninterest-percent = 20\ndebt-limit-percent = 200\n";
        let with_section = format!("{older}\n[relief]\nreach = 1\n");
        let with_key = format!("{with_section}may-shelter = true\n");
        let relief = |may_shelter| Some(ReliefRules { reach: 1, may_shelter });
        for (text, relief) in [(older, None), (&with_section, relief(false)), (&with_key, relief(true))] {
            let rules: LaterRules = toml::from_str(text).unwrap();
            assert_eq!(rules.relief, relief);
            assert_eq!(serde_json::json!(rules), toml::from_str::<serde_json::Value>(text).unwrap());
        }
    }
}
