//! C45: the concealed opportunities, which players call cards.

use std::ops::{Index, RangeInclusive};

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ArmyId, FortressId, IntrigueId, Month, PersonId, Season, Setup};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Intrigue {
    pub id: String,
    pub name: String,
    /// A sentence of history. It may be empty.
    pub about: String,
    pub effect: Plot,
    /// [`Plot`] says what it counts.
    pub amount: u32,
    pub when: Occasion,
}

/// What a card does, and what its `amount` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CardEffect")]
#[serde(rename_all = "kebab-case")]
pub enum Plot {
    /// The house receives so many marks.
    Silver,
    /// It may raise so many more knights this April.
    Knights,
    /// It may hire so many more mercenaries this April.
    Mercenaries,
    /// A fortress that it besieges falls, if it lacks no more than so many steps.
    Gate,
    /// A siege of its own gains so many steps, but never the last.
    Mine,
    /// A rival's besieging army loses so many in a hundred.
    Sickness,
    /// A rival's army loses so many in a hundred of its mercenaries.
    Desertion,
    /// A rival is demoralised, and loses up to so many marks.
    Ban,
    /// A rival's conquest, with a garrison of no more than so many, becomes neutral.
    Revolt,
    /// A rival's prince who is at home dies on so much or more on a D6.
    Poison,
    /// A captive of the house comes home. It takes no amount.
    Escape,
    /// A neutral fortress near its lands, with a garrison of no more than so many, becomes its fief.
    Homage,
    /// One of its fiefs gains a work. It takes no amount.
    Masons,
    /// The area of a rival's fief counts as plundered. It takes no amount.
    Robbers,
    /// It learns a rival's task. It takes no amount.
    Spy,
}

/// When a card may be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CardOccasion")]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    #[default]
    Any,
    April,
    /// May to August.
    Summer,
    /// September to November.
    Autumn,
    /// At the diet.
    Winter,
}

/// What a card is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CardTarget")]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    House(Side),
    Fortress(FortressId),
    Army(ArmyId),
    Person(PersonId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetKind {
    House,
    Fortress,
    Army,
    Person,
}

impl Plot {
    pub fn target(self) -> Option<TargetKind> {
        match self {
            Plot::Silver | Plot::Knights | Plot::Mercenaries => None,
            Plot::Ban | Plot::Spy => Some(TargetKind::House),
            Plot::Gate | Plot::Mine | Plot::Revolt | Plot::Homage | Plot::Masons | Plot::Robbers => {
                Some(TargetKind::Fortress)
            }
            Plot::Sickness | Plot::Desertion => Some(TargetKind::Army),
            Plot::Poison | Plot::Escape => Some(TargetKind::Person),
        }
    }

    pub(crate) fn amounts(self) -> RangeInclusive<u32> {
        match self {
            Plot::Silver | Plot::Ban => 1..=1_000_000,
            Plot::Knights | Plot::Mercenaries | Plot::Revolt | Plot::Homage => 1..=50_000,
            Plot::Gate | Plot::Mine | Plot::Poison => 1..=6,
            Plot::Sickness | Plot::Desertion => 1..=100,
            Plot::Escape | Plot::Masons | Plot::Robbers | Plot::Spy => 0..=0,
        }
    }
}

impl Occasion {
    pub fn includes(self, month: Month) -> bool {
        match self {
            Occasion::Any => true,
            Occasion::April => month == Month::April,
            Occasion::Summer => month != Month::April && month.season() == Season::Campaigning,
            Occasion::Autumn => month.season() == Season::Extended,
            Occasion::Winter => month.season() == Season::Winter,
        }
    }
}

impl Index<IntrigueId> for Setup {
    type Output = Intrigue;

    fn index(&self, card: IntrigueId) -> &Intrigue {
        &self.intrigues[card.index()]
    }
}
