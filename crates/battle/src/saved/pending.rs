//! The pending steps as they are saved.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::CombatPending;
use crate::state::event::{DisciplineTest, NerveCause, StrikeDice};
use crate::state::ids::{LeaderId, UnitId};
use crate::state::pending::Pending;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub(super) enum SavedPending {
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
    Mourn { leader: LeaderId },
    Panic { spread: Vec<UnitId> },
    CutOff { unit: UnitId, by: UnitId },
    Shock { unit: UnitId, cause: NerveCause },
    Nerve { unit: UnitId, cause: NerveCause, backed: bool },
}

/// Converts both ways, given the steps that are saved just as the engine has them.
macro_rules! conversions {
    (
        battle: $($step:ident { $($field:ident),* }),*;
        combat: $($inner:ident { $($inner_field:ident),* }),*;
    ) => {
        impl From<Pending> for SavedPending {
            fn from(step: Pending) -> SavedPending {
                match step {
                    $(Pending::$step { $($field),* } => SavedPending::$step { $($field),* },)*
                    $(Pending::Combat(CombatPending::$inner { $($inner_field),* }) => {
                        SavedPending::$inner { $($inner_field),* }
                    })*
                    Pending::Combat(CombatPending::OfferChase { unit, quarry }) => {
                        SavedPending::OfferChase { unit, quarry: quarry.collect() }
                    }
                    Pending::Combat(CombatPending::Panic { spread }) => SavedPending::Panic { spread: spread.collect() },
                }
            }
        }

        impl From<SavedPending> for Pending {
            fn from(step: SavedPending) -> Pending {
                match step {
                    $(SavedPending::$step { $($field),* } => Pending::$step { $($field),* },)*
                    $(SavedPending::$inner { $($inner_field),* } => CombatPending::$inner { $($inner_field),* }.into(),)*
                    SavedPending::OfferChase { unit, quarry } => {
                        CombatPending::OfferChase { unit, quarry: quarry.into_iter().collect() }.into()
                    }
                    SavedPending::Panic { spread } => CombatPending::Panic { spread: spread.into_iter().collect() }.into(),
                }
            }
        }
    };
}

conversions! {
    battle:
        Deploy {}, Lot {}, Command {}, Fights {},
        Act { unit, score, inspired }, ChargeRoll { unit, target }, TorchRoll { unit, ground };
    combat:
        Split {}, Throw { dice }, OfferReroll { dice }, Reroll { dice, places }, Fate { leader, taken }, Judge {},
        Morale { unit, margin }, Rout {}, Flight { unit }, ChaseRoll { unit, target },
        Discipline { unit, test, inspired }, Inspire { unit, test, score }, EndCombat {},
        Mourn { leader }, CutOff { unit, by }, Shock { unit, cause }, Nerve { unit, cause, backed };
}
