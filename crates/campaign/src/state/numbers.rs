//! The numbers of the rules. `content/rules/campaign.toml` says what each one means.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{FortressKind, Marks, Month, Troops};

/// C15
pub const MOST_ARMIES: usize = 3;
/// C17: the knights of an escort.
pub const MOST_ESCORT: u32 = 50;
/// C18, C39: of any fortress, whatever the rules file and the works.
pub const MOST_WALLS: u8 = 12;
/// C26: the first half is spent in the monastery and the second at the university.
pub const TRAINING_MONTHS: u8 = 10;
/// C29: the share of its income that a fortress in a plundered area still pays.
pub const PLUNDERED_PERCENT: u32 = 50;

/// Declares tables of a rules file. A key or a section that is added later takes serde's attributes for a default, so
/// that older files and saved games still open and it is not written while it is off.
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
        #[serde(default, skip_serializing_if = "Option::is_none")]
        defence: Option<DefenceRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        help: Option<HelpRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        neutrals: Option<NeutralRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        conquest: Option<ConquestRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        works: Option<WorkRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tasks: Option<TaskRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        objectives: Option<ObjectiveRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        bargains: Option<BargainRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        regard: Option<RegardRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        princes: Option<PrinceRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cards: Option<CardRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        diet: Option<DietRules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        full: Option<ChangedRules>,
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
        #[serde(default, skip_serializing_if = "is_nought")]
        base: u16,
        crown: u16,
        marks_a_point: Marks,
    }
    /// C34, C35
    #[derive(Copy)]
    DefenceRules { reach: u8, garrison_percent: u32, sally_needs: u8, sally_steps: u8, guard_percent: u32 }
    /// C36
    #[derive(Copy)]
    HelpRules { armies: u8, near_round: u8, far_round: u8 }
    /// C37
    #[derive(Copy)]
    NeutralRules { knights_percent: u32, missile_percent: u32, relief_percent: u32 }
    /// C38
    #[derive(Copy)]
    ConquestRules { ring: u32, submits: FortressKind, sack_percent: u32 }
    /// C39
    #[derive(Copy)]
    WorkRules { price_a_wall: Marks, garrison: u32, most: u8 }
    /// C40
    #[derive(Copy)]
    TaskRules {
        months: u8,
        #[serde(default, skip_serializing_if = "is_nought")]
        early_percent: u16,
        weddings: u8,
        crowning_from: Month,
    }
    /// C41
    #[derive(Copy)]
    ObjectiveRules { alarm: u8 }
    /// C42
    #[derive(Copy)]
    BargainRules { envoys: u8, broken_faith: u16 }
    /// C43
    #[derive(Copy)]
    RegardRules {
        most: u8,
        fade_percent: u8,
        gift: Marks,
        kinship: u8,
        bargain: u8,
        help: u8,
        attack: u8,
        seizure: u8,
        intrigue: u8,
        betrayal: u8,
        scandal: u8,
    }
    /// C44
    #[derive(Copy)]
    PrinceRules { lasts_on: u8, piety: u8, eloquence_percent: u32, silver: Marks }
    /// C45
    #[derive(Copy)]
    CardRules { a_month: u8 }
    /// C46
    #[derive(Copy)]
    DietRules { poorest_draws: u8 }
    /// What the full game puts in place of some of the basic game's numbers.
    #[derive(Copy)]
    ChangedRules {
        more_walls: u8,
        toll: Marks,
        knights_a_base: u32,
        mercenaries_a_base: u32,
        withdraws_on: u8,
        ransom: Marks,
        plunder_men: u32,
        from_year: u8,
        base: u16,
    }
}

fn is_nought(number: &u16) -> bool {
    *number == 0
}

impl Rules {
    /// The basic game's.
    #[must_use]
    pub fn basic(self) -> Rules {
        let (defence, help, neutrals, conquest, works, tasks, objectives, full) = Default::default();
        let (bargains, regard, princes, cards, diet) = Default::default();
        let rules = Rules { bargains, regard, princes, cards, diet, ..self };
        Rules { defence, help, neutrals, conquest, works, tasks, objectives, full, ..rules }
    }

    /// The full game's. A table that is missing here is taken from the `built_in` rules.
    #[must_use]
    pub fn full(self, built_in: &Rules) -> Rules {
        let changed = self.full.or(built_in.full);
        let mut rules = Rules {
            defence: self.defence.or(built_in.defence),
            help: self.help.or(built_in.help),
            neutrals: self.neutrals.or(built_in.neutrals),
            conquest: self.conquest.or(built_in.conquest),
            works: self.works.or(built_in.works),
            tasks: self.tasks.or(built_in.tasks),
            objectives: self.objectives.or(built_in.objectives),
            bargains: self.bargains.or(built_in.bargains),
            regard: self.regard.or(built_in.regard),
            princes: self.princes.or(built_in.princes),
            cards: self.cards.or(built_in.cards),
            diet: self.diet.or(built_in.diet),
            full: None,
            ..self
        };
        let Some(changed) = changed else { return rules };
        let FortressRules { tower: _, castle, town, stronghold, city } = &mut rules.fortresses;
        for defences in [castle, town, stronghold, city] {
            defences.walls = (defences.walls + changed.more_walls).min(MOST_WALLS);
        }
        let ChangedRules { knights_a_base, mercenaries_a_base, withdraws_on, .. } = changed;
        rules.war = WarRules { knights_a_base, mercenaries_a_base, withdraws_on, ..rules.war };
        rules.prestige.base = changed.base;
        rules.crossing.toll = changed.toll;
        rules.family.ransom = changed.ransom;
        rules.plunder.men = changed.plunder_men;
        rules.election.from_year = changed.from_year;
        rules
    }

    /// C18
    #[inline]
    pub fn defences(&self, kind: FortressKind) -> Defences {
        match kind {
            FortressKind::Tower => self.fortresses.tower,
            FortressKind::Castle => self.fortresses.castle,
            FortressKind::Town => self.fortresses.town,
            FortressKind::Stronghold => self.fortresses.stronghold,
            FortressKind::City => self.fortresses.city,
        }
    }
}

impl WarRules {
    /// C19: in the order of [`Troops::counts`].
    pub fn men_a_base(&self) -> [u32; 4] {
        [self.knights_a_base, self.mercenaries_a_base, self.mercenaries_a_base, self.mercenaries_a_base]
    }
}
