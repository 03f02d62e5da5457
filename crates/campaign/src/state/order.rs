//! What a house can be asked, and what it can order.

use michaelmas_battle::state::ids::{LeaderId, UnitId};
use michaelmas_game::{AwaitedKind, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    AreaId, ArmyId, BattleOrder, CardId, ElectorId, ExitId, FortressId, Marks, Objective, PersonId, StandingOrder,
    Troops,
};
use crate::{Deal, IntrigueId, Motive, Target};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "CampaignOrder")]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Order {
    /// At the muster. `people` are commanders, and princesses to carry.
    Raise {
        at: FortressId,
        troops: Troops,
        people: Vec<PersonId>,
    },
    /// At the muster.
    Reserve {
        at: FortressId,
        troops: Troops,
        people: Vec<PersonId>,
    },
    /// At the muster or the diet.
    Fortify {
        fortress: FortressId,
    },
    /// At the muster.
    Reinforce {
        army: ArmyId,
        troops: Troops,
        people: Vec<PersonId>,
    },

    /// One area. The toll is paid at a neutral crossing.
    March {
        army: ArmyId,
        to: AreaId,
        toll: Marks,
    },
    Sail {
        army: ArmyId,
        port: FortressId,
    },
    Attack {
        army: ArmyId,
        enemy: ArmyId,
    },
    Besiege {
        army: ArmyId,
        fortress: FortressId,
    },
    /// Breaks off a siege. One that is not broken off is pressed when the turn ends.
    Abandon {
        army: ArmyId,
    },
    Storm {
        army: ArmyId,
        fortress: FortressId,
    },
    Marry {
        army: ArmyId,
        card: CardId,
        person: PersonId,
    },
    /// A match with `spouse` of another house.
    Propose {
        army: ArmyId,
        person: PersonId,
        spouse: PersonId,
    },
    Feud {
        army: ArmyId,
        card: CardId,
    },
    Plunder {
        army: ArmyId,
    },
    Serve {
        army: ArmyId,
        exit: ExitId,
    },
    Crown {
        army: ArmyId,
    },
    /// Each of `people` goes over to the army that he or she is not with.
    Exchange {
        army: ArmyId,
        other: ArmyId,
        gives: Troops,
        takes: Troops,
        people: Vec<PersonId>,
    },

    /// Attacks the besieger of a fief, and comes to it first if need be.
    Relieve {
        army: ArmyId,
        fortress: FortressId,
    },
    Sally {
        fortress: FortressId,
    },
    Terms {
        fortress: FortressId,
    },
    /// Gives a captive back for a fortress of his house.
    Trade {
        army: ArmyId,
        fortress: FortressId,
        person: PersonId,
    },
    /// At the muster or in a turn.
    Send {
        army: ArmyId,
        to: Objective,
    },
    /// Free.
    Halt {
        army: ArmyId,
    },

    /// At the muster or in a turn, as are the next five.
    Study {
        person: PersonId,
    },
    Stand {
        person: PersonId,
        card: CardId,
        gift: Marks,
    },
    /// Pays to lift demoralisation. Also at the month's end.
    Hearten,
    /// Gives up the richest fortress for the debt. Also at the month's end.
    Forfeit,
    Give {
        to: Side,
        marks: Marks,
    },
    Truce {
        with: Side,
    },

    /// At the muster, in a turn or at the diet, as are the next two; or in answer to that house's offer.
    Offer {
        to: Side,
        deal: Deal,
    },
    /// Breaks every truce with that house, and every promise to it.
    Renounce {
        with: Side,
    },
    Play {
        card: IntrigueId,
        target: Option<Target>,
    },
    /// Turns a bargain down, and says why.
    Decline {
        motive: Motive,
    },

    /// At the month's end.
    Disband {
        army: ArmyId,
    },
    /// At the end of November. Armies that are not given this order disband.
    Winter {
        army: ArmyId,
    },
    /// Ends a muster, a turn or a month's end.
    End,
    /// Ends the turn, and passes over the house's quiet months until April.
    Rest,

    /// Takes an offer, confirms a tabletop result, or says yes to intercepting, helping or sheltering.
    Accept,
    /// Declines whatever is optional.
    Pass,
    Withdraw,
    #[serde(serialize_with = "field::method")]
    #[schemars(with = "field::Method")]
    Method(BattleMethod),
    /// For the field battle that is being fought.
    #[serde(serialize_with = "field::battle")]
    #[schemars(with = "field::Battle")]
    Battle(BattleOrder),
    Result(TabletopResult),
    /// All of a house's sealed gifts.
    #[serde(serialize_with = "field::gifts")]
    #[schemars(with = "field::Gifts")]
    Gifts(Vec<Gift>),
    Elect {
        person: PersonId,
    },

    /// Free.
    Ransom {
        person: PersonId,
    },
    /// Free.
    #[serde(serialize_with = "field::standing")]
    #[schemars(with = "field::Standing")]
    Standing(StandingOrder),
    /// Free.
    Resign,
}

/// A tagged object has no place for a bare value, so these orders give theirs a name.
mod field {
    use schemars::JsonSchema;
    use serde::{Serialize, Serializer};

    use super::{BattleMethod, BattleOrder, Gift, StandingOrder};

    macro_rules! named {
        ($($write:ident: $object:ident { $field:ident: $kind:ty })*) => {$(
            #[derive(Serialize, JsonSchema)]
            #[schemars(inline)]
            pub(super) struct $object<'a> {
                $field: &'a $kind,
            }

            pub(super) fn $write<S: Serializer>($field: &$kind, serializer: S) -> Result<S::Ok, S::Error> {
                $object { $field }.serialize(serializer)
            }
        )*};
    }

    named! {
        method: Method { method: BattleMethod }
        battle: Battle { order: BattleOrder }
        gifts: Gifts { gifts: [Gift] }
        standing: Standing { order: StandingOrder }
    }
}

impl Order {
    /// The army that is given the order.
    pub fn army(&self) -> Option<ArmyId> {
        match *self {
            Order::Reinforce { army, .. } | Order::Disband { army } | Order::Winter { army } => Some(army),
            Order::March { army, .. } | Order::Sail { army, .. } | Order::Exchange { army, .. } => Some(army),
            Order::Attack { army, .. } | Order::Besiege { army, .. } | Order::Storm { army, .. } => Some(army),
            Order::Marry { army, .. } | Order::Propose { army, .. } | Order::Feud { army, .. } => Some(army),
            Order::Abandon { army } | Order::Plunder { army } | Order::Serve { army, .. } | Order::Crown { army } => {
                Some(army)
            }
            Order::Relieve { army, .. } | Order::Trade { army, .. } | Order::Send { army, .. } => Some(army),
            Order::Halt { army } => Some(army),
            Order::Offer { .. } | Order::Renounce { .. } | Order::Play { .. } | Order::Decline { .. } => None,
            Order::Reserve { .. } | Order::Fortify { .. } | Order::Sally { .. } | Order::Terms { .. } => None,
            Order::Raise { .. } | Order::Study { .. } | Order::Stand { .. } | Order::Hearten | Order::Forfeit => None,
            Order::Give { .. } | Order::Truce { .. } | Order::End | Order::Rest | Order::Accept | Order::Pass => None,
            Order::Withdraw | Order::Method(_) | Order::Battle(_) | Order::Result(_) | Order::Gifts(_) => None,
            Order::Elect { .. } | Order::Ransom { .. } | Order::Standing(_) | Order::Resign => None,
        }
    }
}

/// How one house settles a field battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BattleMethod {
    /// Move by move.
    Fight,
    /// The captain fights the very same battle for it.
    Captain,
    /// With miniatures. Both houses must agree.
    Tabletop,
}

impl BattleMethod {
    pub const ALL: [BattleMethod; 3] = [BattleMethod::Fight, BattleMethod::Captain, BattleMethod::Tabletop];

    pub const fn word(self) -> &'static str {
        ["fight", "captain", "tabletop"][self as usize]
    }
}

/// How a battle went on the tabletop. Units and leaders are those of the field that was laid out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TabletopResult {
    /// A house, or `None` for a draw or a win for neutrals.
    pub winner: Option<Side>,
    pub losses: Vec<UnitLoss>,
    /// The units whose remaining bases left the table.
    pub fled: Vec<UnitId>,
    pub dead: Vec<LeaderId>,
    pub captured: Vec<LeaderId>,
}

/// The bases of one unit that wounds removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TabletopLoss")]
pub struct UnitLoss {
    pub unit: UnitId,
    pub bases: u8,
}

/// C31: a sealed gift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ElectorGift")]
pub struct Gift {
    pub elector: ElectorId,
    pub marks: Marks,
}

/// What one house puts to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignOffer")]
pub struct Offer {
    pub from: Side,
    pub to: Side,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignTerms")]
#[serde(rename_all = "kebab-case")]
pub enum Terms {
    /// C33
    Truce,
    /// C25
    Match { army: ArmyId, person: PersonId, spouse: PersonId },
    /// To settle the coming battle on the tabletop.
    Tabletop,
}

impl Terms {
    pub(crate) const fn rule(self) -> &'static str {
        match self {
            Terms::Truce => "C33",
            Terms::Match { .. } => "C25",
            Terms::Tabletop => "C19",
        }
    }
}

/// The decision that is awaited of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// `Raise`, `Reinforce`, the house's own orders, `End`.
    Muster,
    /// The armies' and the house's own orders, `End`, `Rest`.
    Turn,
    /// `Disband`, `Winter`, `Hearten`, `Forfeit`, `End`.
    MonthEnd,
    /// `Accept` or `Pass`.
    Offer(Offer),
    /// `Withdraw` or `Pass`.
    Withdraw { attacker: ArmyId, defender: ArmyId },
    /// `Method`.
    Method,
    /// Whatever the battle asks.
    Battle,
    /// The result from the tabletop, or `Pass` to fight here after all.
    Result,
    /// `Accept` or `Pass`, for the result that the other house entered.
    Confirm,
    /// `Gifts` or `Pass`.
    Gifts,
    /// `Elect`.
    Elect,
    /// `Accept` or `Pass`, as are the next two.
    Intercept { army: ArmyId, enemy: ArmyId },
    /// Whether the army joins the coming battle.
    Help { army: ArmyId },
    /// For a relief that has been beaten by `besieger`.
    Shelter { army: ArmyId, besieger: ArmyId },
    /// `Accept`, `Decline` or `Pass`; or `Offer`, unless this is already the answer to one.
    Bargain { from: Side, is_last_word: bool },
    /// `Fortify`, the house's own orders, and then `Gifts` or `End`.
    Diet,
}

impl Question {
    /// Whether the house may see to its own affairs: the Church, other houses and its cards.
    pub const fn is_own_time(self) -> bool {
        matches!(self, Question::Muster | Question::Turn | Question::Diet)
    }

    pub const fn kind(self) -> AwaitedKind {
        match self {
            Question::Muster => AwaitedKind::Muster,
            Question::Turn => AwaitedKind::Order,
            Question::MonthEnd => AwaitedKind::Disband,
            Question::Offer(_) => AwaitedKind::Offer,
            Question::Withdraw { .. } => AwaitedKind::Withdraw,
            Question::Method => AwaitedKind::Method,
            Question::Battle => AwaitedKind::Battle,
            Question::Result => AwaitedKind::Result,
            Question::Confirm => AwaitedKind::Confirm,
            Question::Gifts => AwaitedKind::Gifts,
            Question::Elect => AwaitedKind::Elect,
            Question::Intercept { .. } => AwaitedKind::Intercept,
            Question::Help { .. } => AwaitedKind::Help,
            Question::Shelter { .. } => AwaitedKind::Shelter,
            Question::Bargain { .. } => AwaitedKind::Bargain,
            Question::Diet => AwaitedKind::Diet,
        }
    }
}
