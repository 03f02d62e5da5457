//! The facts of a campaign. They are saved, so their names and fields never change.

use std::sync::Arc;

use michaelmas_battle::state::event::BattleEvent;
use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::pay::Dues;
use crate::{Alliance, AreaId, ArmyId, BattleMethod, BattleSetup, CardId, Date, ExitId, FortressId, Gift, Marks};
use crate::{Bargain, Feeling, IntrigueId, Motive, Promise, Target, Throw, Troops};
use crate::{Month, Neutrals, Objective, Offer, PersonId, Revenue, StandingOrder, TabletopResult, Task, TaskKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum CampaignEvent {
    /// Known only to the house.
    TaskDealt { house: Side, task: Task },
    MonthBegan { date: Date },
    OrderDrawn { houses: Vec<Side> },
    OpportunityOpened { card: CardId },
    OpportunityLapsed { card: CardId },
    HouseRested { house: Side },

    ArmyRaised { army: ArmyId, at: FortressId, troops: Troops, people: Vec<PersonId>, pay: Marks },
    /// The army that has just been raised stays at home as the reserve.
    ReserveKept { army: ArmyId },
    FortressFortified { house: Side, fortress: FortressId, marks: Marks },
    ArmyReinforced { army: ArmyId, troops: Troops, people: Vec<PersonId>, pay: Marks },
    /// April's pay for an army that has wintered.
    QuartersLeft { army: ArmyId, pay: Marks },
    QuartersTaken { army: ArmyId },
    /// `troops` go home. `victor` will get the fee.
    ArmyDisbanded { army: ArmyId, troops: Troops, why: Disbanding, victor: Option<Side> },
    /// `troops` are those that the dues were reckoned on. In April the pay was taken earlier and is not here.
    DuesSettled { army: ArmyId, troops: Troops, success: bool, disbanded: bool, dues: Dues, victor: Option<Side> },
    /// January. `knights` return to the levy.
    HouseAssessed { house: Side, interest: Marks, revenue: Revenue, knights: u32 },
    FortressForfeited { house: Side, fortress: FortressId, debt: Marks },
    MarksGiven { from: Side, to: Side, marks: Marks },

    ArmyMarched { army: ArmyId, from: AreaId, to: AreaId, crossing: Option<FortressId> },
    ArmySailed { army: ArmyId, from: FortressId, to: FortressId },
    ObjectiveSet { army: ArmyId, objective: Option<Objective> },
    TollPaid { army: ArmyId, fortress: FortressId, toll: Marks },
    CrossingRolled { army: ArmyId, fortress: FortressId, throw: Throw },
    MenExchanged { army: ArmyId, other: ArmyId, gives: Troops, takes: Troops, people: Vec<PersonId> },

    /// `steps` is the siege's new total.
    SiegePressed { army: ArmyId, fortress: FortressId, score: u8, gained: u8, steps: u8, lost: Troops },
    SiegeLifted { army: ArmyId, fortress: FortressId },
    /// `steps` of siege are part of the throw's modifier.
    FortressStormed { army: ArmyId, fortress: FortressId, steps: u8, throw: Throw, lost: Troops },
    FortressTaken {
        army: ArmyId,
        fortress: FortressId,
        success: bool,
        /// Missing if it fell to a siege or a storm.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<Surrender>,
    },
    /// With the chief place of its area.
    FortressSubmitted { house: Side, fortress: FortressId },
    SeatSacked { house: Side, by: Side, marks: Marks },
    CaptiveFreed { person: PersonId },
    /// `army` is the besieger, and `steps` the siege's new total.
    SallyMade { army: ArmyId, fortress: FortressId, throw: Throw, steps: u8 },
    /// `army` is the besieger.
    TermsAgreed { army: ArmyId, fortress: FortressId, month: Month },
    ArmySheltered { army: ArmyId, fortress: FortressId },
    /// With the fortress in which they had taken shelter.
    CommandersCaptured { people: Vec<PersonId>, captor: Side },
    /// It comes to the area `to`, which may be where it stands.
    ArmyCalled { army: ArmyId, to: AreaId, call: Call },
    NeutralsFaced { army: ArmyId, neutrals: Neutrals, counts: bool },
    FeudFought { army: ArmyId, card: CardId, throw: Throw, lost: Troops, success: bool },
    AreaPlundered { army: ArmyId, area: AreaId, score: u8, loot: Marks },
    WentAbroad { army: ArmyId, exit: ExitId },
    ServiceEnded { army: ArmyId, score: u8, hire: Marks, lost: Troops },

    /// `counts` says for each whether its win would be a military success.
    ArmyAttacked { attacker: ArmyId, defender: ArmyId, area: AreaId, counts: [bool; 2] },
    WithdrawalRolled { army: ArmyId, throw: Throw },
    FellBack { army: ArmyId, from: AreaId, to: AreaId },
    /// The attacker is the battle's side 0. `leaders` has a commander for each leader of the set-up.
    FieldLaidOut { #[schemars(skip)] setup: Arc<BattleSetup>, leaders: Vec<PersonId> },
    MethodChosen { house: Side, method: BattleMethod },
    BattleJoined,
    ResultEntered { house: Side, result: TabletopResult },
    ResultRejected { house: Side },
    TabletopLeft { house: Side },
    /// The attacker, the defender unless it faced neutrals, and then each army that helped.
    BattleDecided { winner: Option<Side>, armies: Vec<BattleToll> },
    HouseDemoralised { house: Side },
    HouseHeartened { house: Side, marks: Marks },

    CommanderTested { person: PersonId, scores: [u8; 2], dies_on: u8, died: bool },
    CaptiveRansomed { house: Side, person: PersonId, captor: Side, marks: Marks },
    CousinCame { house: Side },
    WeddingHeld { army: ArmyId, card: CardId, person: PersonId, dowry: Marks },
    /// The dowry goes to the house `with`.
    MatchMade { army: ArmyId, person: PersonId, spouse: PersonId, with: Side, dowry: Marks },
    StudiesBegan { house: Side, person: PersonId, marks: Marks, until: Date },
    StudiesEnded { person: PersonId },
    PostSought { house: Side, person: PersonId, card: CardId, gift: Marks },
    PostRolled { person: PersonId, card: CardId, throw: Throw },
    AllyWon { alliance: Alliance },
    AllyLeft { alliance: Alliance },

    OfferMade { offer: Offer },
    OfferDeclined { offer: Offer },
    TruceAgreed { between: [Side; 2], until: u8 },
    StandingOrderGiven { house: Side, order: StandingOrder },

    EnvoySent { from: Side, to: Side },
    /// Known only to its two houses, as is the next.
    BargainOffered { bargain: Bargain },
    BargainDeclined { house: Side, from: Side, motive: Option<Motive> },
    /// Its marks change hands. Each of its other terms is an event of its own.
    BargainStruck { bargain: Bargain },
    FiefCeded { fortress: FortressId, to: Side },
    PromiseMade { promise: Promise },
    /// It ends every truce and promise between the two.
    FaithBroken { house: Side, with: Side },
    RegardChanged { change: Feeling },
    /// The alliance that he made lasts if the throw is won.
    SuccessionRolled { person: PersonId, throw: Throw },

    IntrigueDrawn { house: Side },
    /// Known only to the house.
    IntrigueSeen { house: Side, card: IntrigueId },
    /// What it does follows.
    IntriguePlayed { house: Side, card: IntrigueId, target: Option<Target> },
    SilverReceived { house: Side, marks: Marks },
    PenancePaid { house: Side, marks: Marks },
    /// For this year's muster.
    MenOffered { house: Side, knights: u32, mercenaries: u32 },
    MenLost { army: ArmyId, lost: Troops },
    /// `steps` is the siege's new total.
    WallsMined { army: ArmyId, fortress: FortressId, steps: u8 },
    FiefRevolted { fortress: FortressId },
    AreaRobbed { area: AreaId },
    /// He dies if the throw is won.
    PoisonTried { person: PersonId, throw: Throw },
    /// Known only to the house.
    TaskLearnt { house: Side, of: Side, task: Task },

    /// Known only to the house, and made even when it gives nothing.
    GiftsSealed { house: Side, gifts: Vec<Gift> },
    GiftsOpened { house: Side, gifts: Vec<Gift> },
    /// One vote for each elector.
    VotesCounted { votes: Vec<Option<Side>>, winner: Option<Side> },
    KingElected { person: PersonId },
    KingCrowned { army: ArmyId, person: PersonId },
    ThroneEmptied { person: PersonId },

    HouseResigned { house: Side },
    /// Told of every house and every task, whichever is its own.
    NumberHeld { house: Side, task: TaskKind, months: u8 },
    TaskFulfilled { house: Side, task: Task },
    CampaignEnded { ending: Ending },

    /// An event of the field battle that is being fought, as the battle game writes it.
    #[serde(untagged)]
    Battle(BattleEvent),
}

/// Why an army disbands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Disbanding {
    Ordered,
    NoCommander,
    NoMen,
    HeavyDefeat,
    NoRetreat,
    November,
    Debt,
    Resignation,
    Captured,
}

/// C35, C37, C38, C45: why a fortress opens its gates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Surrender {
    Terms,
    FailedSally,
    BeatenRelief,
    Captive,
    Treachery,
}

/// C35, C36: what an army comes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ArmyCall")]
#[serde(rename_all = "kebab-case")]
pub enum Call {
    Relief(FortressId),
    Interception(ArmyId),
    /// To this side of the battle.
    Help(Side),
}

/// C19: what a field battle did to one army.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BattleToll {
    pub army: ArmyId,
    /// At the start. Each can bear two wounds.
    pub bases: u16,
    pub wounds: u16,
    pub broke: bool,
    /// The men who do not recover.
    pub lost: Troops,
    pub dead: Vec<PersonId>,
    pub captured: Vec<PersonId>,
    pub success: bool,
}

/// How a campaign ended. The lists have one entry for each house.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignEnding")]
pub struct Ending {
    pub winner: Option<Side>,
    pub by: EndedBy,
    pub prestige: Vec<i64>,
    pub tasks: Vec<Option<Task>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignEndedBy")]
#[serde(rename_all = "kebab-case")]
pub enum EndedBy {
    Task,
    Prestige,
    Resignation,
}
