//! What an order costs and what it may bring, worked out before it is given.

mod court;
mod month_end;
mod orders;
pub(crate) mod war;

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::Serialize;

use super::rehearsal::{Aftermath, Bill};
use crate::pay::Dues;
use crate::state::attempt::Attempt;
use crate::{AreaId, ArmyId, BattleMethod, CardId, Date, ExitId, FortressId, Fraction, Marks, Month, PersonId, Troops};
pub use court::CourtEffect;
pub use war::WarEffect;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    pub aim: Aim,
    /// The one of the house whom it concerns.
    pub person: Option<PersonId>,
    pub cost: Marks,
    pub due: Due,
    /// Of what it tries for, this month.
    pub chance: Option<Fraction>,
    /// C13: whether a win would be a military success, if there is anything to win.
    pub counts: Option<bool>,
    pub effects: Vec<Effect>,
    pub warnings: Vec<Warning>,
    /// Whether it throws away so much that a person should be asked if he means it.
    pub asks_first: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Nothing,
    /// An area, and the fortress whose crossing leads to it.
    Area(AreaId, Option<FortressId>),
    Fortress(FortressId),
    Opportunity(CardId),
    Army(ArmyId),
    Exit(ExitId),
    House(Side),
}

/// When an order's cost is paid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "CampaignDue")]
#[serde(rename_all = "kebab-case")]
pub enum Due {
    #[default]
    Now,
    /// If the other house accepts.
    IfAccepted,
    /// When the electors' votes are counted.
    WithTheVote,
    /// As the month ends.
    MonthEnd,
    /// As the month ends, but the house is asked again before then.
    Provisional,
    /// As the month ends, and dice that are yet to be thrown may lessen it.
    AtMost,
}

/// One thing that an order does or may do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// C7
    PaidThroughAugust,
    /// C17
    NeutralCrossing(FortressId),
    Roll(Attempt),
    /// C19: the enemy's men, and the bases that each side would bring, the house's own first.
    Faces {
        enemy: Troops,
        bases: [u8; 2],
    },
    /// C19: the chance that the enemy gets away if it tries.
    MayGetAway(Fraction),
    /// C21: the chance that the fortress has fallen by each month to November.
    Siege {
        steps: u8,
        walls: u8,
        fallen: Vec<(Month, Fraction)>,
        /// C37: what then comes is a battle.
        is_relieved: bool,
    },
    /// C21: a siege that has had no order, and the chance that this month ends it.
    SiegePressed {
        fortress: FortressId,
        chance: Fraction,
    },
    /// C22, C23, C27: the men lost by a win and by a failure. The commanders roll for their lives too.
    Risks {
        won: u32,
        failed: u32,
    },
    /// C24
    Wins(CardId),
    /// C13
    NoSuccess,
    /// C25: the proposer pays the dowry, and each house gains an ally with these knights.
    Match {
        proposer: Side,
        other: Side,
        dowry: Marks,
        knights: u32,
    },
    /// C33
    Truce {
        with: Side,
        until: u8,
    },
    /// C29
    Loot {
        least: Marks,
        most: Marks,
    },
    /// C28: the hire, and all that the army owes from now until it disbands in November.
    Service {
        least: Marks,
        most: Marks,
        mean: Marks,
        owes: Marks,
    },
    /// C15
    Becomes(Troops),
    /// C9: at this month's end.
    Owes(Dues),
    /// C11
    DisbandsInNovember(ArmyId),
    /// C20: at this month's end.
    Spoils(Marks),
    /// C12: what follows if the armies are kept and nothing else is done.
    Later(Vec<Bill>),
    /// C26
    Trained(Date),
    /// C16
    ClearsDebt {
        fortress: FortressId,
        debt: Marks,
    },
    /// C5
    Rests,
    Method(BattleMethod),
    /// Boxed, for it is many times the size of the others.
    Aftermath(Box<Aftermath>),
    /// C31
    GiftsAreSpent,
    /// C31
    MustBeCrowned {
        men: u32,
        at: FortressId,
    },
    War(WarEffect),
    Court(CourtEffect),
}

/// What an order gives up, or brings on the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// C21
    SiegeLost { fortress: FortressId, steps: u8 },
    /// C3: none can be raised before the next April.
    NoArmy,
    /// C42
    BrokenFaith { house: Side, with: Side },
    /// C16
    Debt(Marks),
    /// C16: every army disbands at the end of this month, and the house then owes `debt`.
    Overdrawn { month: Month, limit: Marks, debt: Marks },
}

impl Forecast {
    fn at(aim: Aim) -> Forecast {
        Forecast { aim, ..Forecast::default() }
    }

    fn by(self, person: PersonId) -> Forecast {
        Forecast { person: Some(person), ..self }
    }

    fn costing(self, cost: Marks, due: Due) -> Forecast {
        Forecast { cost, due, ..self }
    }

    fn counting(self, counts: bool) -> Forecast {
        Forecast { counts: Some(counts), ..self }
    }

    fn with(mut self, effects: impl IntoIterator<Item = Effect>) -> Forecast {
        self.effects.extend(effects);
        self
    }

    /// An army that is too weak has no roll.
    fn rolling(self, roll: Option<Attempt>) -> Forecast {
        Forecast { chance: roll.map(Attempt::chance), ..self }.with(roll.map(Effect::Roll))
    }
}
