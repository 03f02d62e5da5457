//! The pending steps as they are saved.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::event::{DisciplineTest, StrikeDice};
use crate::ids::{LeaderId, UnitId};
use crate::step::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub(super) enum SavedStep {
    Deploy,
    Lot,
    Command,
    Fights,
    Discipline { unit: UnitId, test: DisciplineTest, inspired: bool },
    Inspire { unit: UnitId, test: DisciplineTest, score: u8 },
    Act { unit: UnitId, score: u8, inspired: bool },
    ChargeRoll { unit: UnitId, target: UnitId },
    TorchRoll { unit: UnitId, ground: u8 },
    Split,
    Throw { dice: StrikeDice },
    OfferReroll { dice: StrikeDice },
    Reroll { dice: StrikeDice, places: u16 },
    Fate { leader: LeaderId, taken: bool },
    Judge,
    Morale { unit: UnitId, margin: u8 },
    Rout,
    Flight { unit: UnitId },
    OfferChase { unit: UnitId, quarry: Vec<UnitId> },
    ChaseRoll { unit: UnitId, target: UnitId },
    EndCombat,
}

/// Converts both ways, given the steps that are saved just as the engine has them.
macro_rules! conversions {
    ($($step:ident { $($field:ident),* }),* $(,)?) => {
        impl From<Step> for SavedStep {
            fn from(step: Step) -> SavedStep {
                match step {
                    $(Step::$step { $($field),* } => SavedStep::$step { $($field),* },)*
                    Step::Throw(dice) => SavedStep::Throw { dice },
                    Step::OfferReroll(dice) => SavedStep::OfferReroll { dice },
                    Step::OfferChase { unit, quarry } => SavedStep::OfferChase { unit, quarry: quarry.collect() },
                }
            }
        }

        impl From<SavedStep> for Step {
            fn from(step: SavedStep) -> Step {
                match step {
                    $(SavedStep::$step { $($field),* } => Step::$step { $($field),* },)*
                    SavedStep::Throw { dice } => Step::Throw(dice),
                    SavedStep::OfferReroll { dice } => Step::OfferReroll(dice),
                    SavedStep::OfferChase { unit, quarry } => Step::OfferChase { unit, quarry: quarry.into_iter().collect() },
                }
            }
        }
    };
}

conversions! {
    Deploy {}, Lot {}, Command {}, Fights {},
    Discipline { unit, test, inspired }, Inspire { unit, test, score }, Act { unit, score, inspired },
    ChargeRoll { unit, target }, TorchRoll { unit, ground },
    Split {}, Reroll { dice, places }, Fate { leader, taken }, Judge {}, Morale { unit, margin }, Rout {},
    Flight { unit }, ChaseRoll { unit, target }, EndCombat {},
}
