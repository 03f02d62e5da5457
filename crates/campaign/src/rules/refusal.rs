//! Why an order is not allowed, as plain data. It becomes a sentence only when somebody reads it.

use michaelmas_battle::state::ids::{LeaderId, UnitId};
use michaelmas_game::Side;

use crate::IntrigueId;
use crate::{AreaId, ArmyId, CardId, Date, ElectorId, ExitId, FortressId, Marks, Month, PersonId, Question, Troops};

/// What forbids an order. A check that several rules share carries the number of the `rule` that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Bar {
    // The moment
    Over,
    OutOfTheGame,
    DiceFirst,
    TurnOf(Side),
    NotAsked(Question),
    NotTheMuster,
    NotTheMonthEnd,
    ActionAtMuster,
    ActionAtMonthEnd,

    // Any army, person or payment
    NotInTheField(ArmyId),
    NotYours(ArmyId),
    Abroad(ArmyId),
    InQuarters(ArmyId),
    JustRaised(ArmyId),
    HasActed(ArmyId),
    Elsewhere { rule: &'static str, army: ArmyId, area: AreaId, fortress: FortressId },
    TooDear { purchase: Purchase, marks: Marks, treasury: Marks },
    Wasteful { rule: &'static str, marks: Marks, step: Marks, most: Marks },
    NotOfHouse { rule: &'static str, person: PersonId, house: Side },
    NotAtHome { rule: &'static str, person: PersonId },
    NotOpen(CardId),

    // The muster, and exchanges
    NotToBeHad { kind: Men, left: u32, asked: u32 },
    NotInTens(u32),
    PrincessIsMarried(PersonId),
    MayNotCommand(PersonId),
    NamedTwice(PersonId),
    TooManyArmies,
    NotYourFortress(FortressId),
    NoMen,
    NoCommander,
    NobodyJoins,
    NoFiefHere(AreaId),
    NotTogether,
    NobodyChanges,
    WithNeither(PersonId),
    MovedBeforeExchange(ArmyId),
    CannotGive { army: ArmyId, has: Troops, gives: Troops },
    MustKeepMen(ArmyId),
    MustKeepCommander(ArmyId),

    // Marches
    Halted(ArmyId),
    HasMoved { army: ArmyId, is_escort: bool },
    NoRoad { army: ArmyId, from: AreaId, to: AreaId },
    NoToll(AreaId),
    NoLeave(FortressId),
    LeaveForItself,
    NoShips { from: AreaId, port: FortressId },
    MovedBeforeSailing,
    NoPassage,

    // Field battles, and their results from the tabletop
    OwnArmy(ArmyId),
    EnemyNotHere { enemy: ArmyId, area: AreaId },
    NotFighting,
    NoBattleToFight,
    TabletopDeclined,
    BattleHasBegun,
    NoBattleForResult,
    NotOnTheField,
    LossesTwice(UnitId),
    TooManyLost { unit: UnitId, lost: u8 },
    DestroyedAndFled(UnitId),
    TwoFates(LeaderId),
    FellUnhurt(LeaderId),
    NotInTheBattle(Side),
    BothBroke,
    LoserBroke { loser: Side, winner: Side },

    // Sieges
    Friendly(FortressId),
    LastFief { fortress: FortressId, holder: Side },
    BesiegedByOther { fortress: FortressId, army: ArmyId },
    BesiegedAlready { fortress: FortressId, army: ArmyId },
    TooWeakToBesiege { fortress: FortressId, needed: u32, strength: u32 },
    TooWeakToStorm { fortress: FortressId, needed: u32, strength: u32 },
    NoSiege(ArmyId),
    Demoralised,

    // Marriage
    MayNotMarry(PersonId),
    NotWithArmy { person: PersonId, army: ArmyId },
    TooFewForWedding { knights: u32 },
    NotAMarriage(CardId),
    WrongSuitor(CardId),
    JoinedAlready(Side),
    NoCourtHere(Side),
    SameSex,

    // The Church
    InChurchAlready(PersonId),
    NotAnUnmarriedPrince,
    IsKing(PersonId),
    TooLateToStudy,
    Untrained(PersonId),
    InTraining { person: PersonId, until: Date },
    HasAPost(PersonId),
    HasStood(PersonId),
    NotAPost(CardId),

    // Feuds, foreign service and plunder
    NotAFeud(CardId),
    TooManyTowns,
    TooWeakForFeud { needed: u32, strength: u32 },
    ExitElsewhere(ExitId),
    TooLateToServe,
    HasServed,
    TooDearToHire { rate: Marks },
    TooFewToPlunder { men: u32 },
    PlunderedAlready(AreaId),
    OwnLands(AreaId),

    // The election
    TooManyGifts,
    VoteIsSure { elector: ElectorId, patron: Side },
    ElectorTwice(ElectorId),
    GiftOfNothing,
    Pledged(Marks),
    NotACandidate(PersonId),
    NobodyElected,
    ElectIsAway { elect: PersonId, army: ArmyId },
    TooFewToCrown { men: u32 },

    // Other houses
    Truce { with: Side, until: u8 },
    OwnHouse { rule: &'static str },
    TheyResigned { rule: &'static str, house: Side },
    TurnedDown { rule: &'static str, by: Side },
    PaymentOfNothing,
    NotACaptive(PersonId),

    // Debt, and the month's end
    NoDebt,
    HasForfeited,
    LastFortress,
    NotDemoralised,
    AbroadUntilNovember(ArmyId),
    TooSoonToDisband(ArmyId),
    NoWinterQuarters,
    NotNovember,
    WinteringAlready(ArmyId),
    NoQuartersHere(ArmyId),

    // The full game
    NotTheFullGame(&'static str),
    HasReserve(ArmyId),
    InReserve(ArmyId),
    WithinWalls(ArmyId),
    NotYoursToDefend(FortressId),
    NotBesieged(FortressId),
    OutOfReach { army: ArmyId, fortress: FortressId, marches: u8 },
    HasSallied(FortressId),
    NothingToSallyFor(FortressId),
    OnTerms { fortress: FortressId, month: Month },
    TermsTooLate(FortressId),
    ArmyInside(FortressId),
    AtOddsWithBreak { has_won: bool },
    Dependent { fortress: FortressId, chief: FortressId },
    NotYourCaptive(PersonId),
    NoRivalHere(AreaId),
    NotHisFief { person: PersonId, fortress: FortressId },
    SeatIsNotTraded(FortressId),
    NotYoursToFortify(FortressId),
    FullyFortified(FortressId),
    TooEarlyToCrown(Month),
    SeatInPeril(FortressId),
    NoWay(AreaId),
    NoObjective(ArmyId),

    // Bargains
    NoEnvoyLeft(Side),
    AnswerFirst(Side),
    NoTerms,
    MarksBothWays,
    TruceAlready { with: Side, until: u8 },
    MatchOfOthers,
    SwornAgainst { house: Side, to: Side, against: Side },
    CannotPay { house: Side, marks: Marks },
    NotHeldCaptive { person: PersonId, by: Side, of: Side },
    NotHeldBy { fortress: FortressId, house: Side },
    NeverCeded(FortressId),
    CededUnderSiege { fortress: FortressId, army: ArmyId },
    PromisedAlready { house: Side, to: Side },
    NoCrossing(Side),
    NoElectionToCome,
    NotTheirVote { elector: ElectorId, house: Side },
    NoThirdHouse,
    AtPeace { house: Side, with: Side },
    NotBound(Side),

    // Princes, cards and the diet
    Dreaded(ArmyId),
    NotInHand(IntrigueId),
    NotItsMoment(IntrigueId),
    NoMoreCards,
    NoTarget(IntrigueId),
    WrongTarget(IntrigueId),
    CardInTruce { with: Side, until: u8 },
    NoCanvass,
    NoTimeToBuild,
}

/// C16: what is paid for in cash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Pay,
    Toll,
    Dowry,
    Church,
    Gift,
    Gifts,
    Ransom,
    Payment,
    Heartening,
    Works,
}

/// C14: the men of whom a house has only so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Men {
    Knights,
    Mercenaries,
    Specialists,
}
