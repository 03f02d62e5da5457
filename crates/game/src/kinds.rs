//! What can be asked, thrown for or decisive, in either game. Programs see these as words, such as `army-broken`.

use schemars::JsonSchema;
use serde::Serialize;
use strum::{Display, IntoStaticStr};

/// What a seat is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema, Display, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum AwaitedKind {
    Order,
    Roll,
    Deploy,
    Inspire,
    Fight,
    Split,
    Reroll,
    Chase,
    Muster,
    Disband,
    Offer,
    Withdraw,
    Method,
    Battle,
    Result,
    Confirm,
    Gifts,
    Elect,
    Intercept,
    Help,
    Shelter,
    Bargain,
    Diet,
}

/// What a throw or a draw is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema, Display, IntoStaticStr)]
#[schemars(rename = "AwaitedPurpose")]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    FirstTurn,
    Discipline,
    Restraint,
    Charge,
    Fire,
    Attack,
    Armour,
    Reroll,
    Fate,
    Morale,
    Nerve,
    Flight,
    Chase,
    Crossing,
    Siege,
    Storm,
    Feud,
    Plunder,
    Service,
    Withdrawal,
    Post,
    Tasks,
    Order,
    Opportunities,
    Field,
    Sally,
    Card,
    Poison,
    Succession,
}

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema, Display, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DecidedBy {
    ArmyBroken,
    Aim,
    Losses,
    Task,
    Prestige,
    Resignation,
}
