//! What is still to happen in a combat, and what each step awaits.

use michaelmas_dice::Die;
use michaelmas_game::{Purpose, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Forces, rout, strike, strikes};
use crate::state::event::{DisciplineTest, NerveCause, StrikeDice};
use crate::state::ids::{LeaderId, UnitId, UnitSet};
use crate::state::pending::Question;

/// B15
pub const FATE_DIE: Die = Die::D10;
/// B25, B26: the inches that are added to a flight or a chase.
const RUN_DIE: Die = Die::D4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CombatPending {
    Split,
    Throw { dice: StrikeDice },
    OfferReroll { dice: StrikeDice },
    // `places` has a bit for each die that is thrown again.
    Reroll { dice: StrikeDice, places: u16 },
    // A leader who is `taken` is captured if he lives.
    Fate { leader: LeaderId, taken: bool },
    Judge,
    Morale { unit: UnitId, margin: u8 },
    // Shakes those near a General, if he has been lost.
    Mourn { leader: LeaderId },
    // Shakes the neighbours of each broken unit but those that have `spread` their panic already.
    Panic { spread: UnitSet },
    // Takes a unit off the table if it has broken, for the enemy on its flank or rear.
    CutOff { unit: UnitId, by: UnitId },
    Shock { unit: UnitId, cause: NerveCause },
    Nerve { unit: UnitId, cause: NerveCause, backed: bool },
    Rout,
    Flight { unit: UnitId },
    OfferChase { unit: UnitId, quarry: UnitSet },
    ChaseRoll { unit: UnitId, target: UnitId },
    Discipline { unit: UnitId, test: DisciplineTest, inspired: bool },
    Inspire { unit: UnitId, test: DisciplineTest, score: u8 },
    EndCombat,
}

/// What dice are thrown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ThrowPurpose {
    Attack,
    Armour,
    Reroll,
    Fate,
    Morale,
    Flight,
    Restraint,
    Chase,
    Rally,
    Discipline,
    Nerve,
}

impl ThrowPurpose {
    /// As a game names it. There a rally is the unit's discipline roll for the turn (B27).
    pub(crate) const fn in_game(self) -> Purpose {
        match self {
            ThrowPurpose::Attack => Purpose::Attack,
            ThrowPurpose::Armour => Purpose::Armour,
            ThrowPurpose::Reroll => Purpose::Reroll,
            ThrowPurpose::Fate => Purpose::Fate,
            ThrowPurpose::Morale => Purpose::Morale,
            ThrowPurpose::Nerve => Purpose::Nerve,
            ThrowPurpose::Flight => Purpose::Flight,
            ThrowPurpose::Restraint => Purpose::Restraint,
            ThrowPurpose::Chase => Purpose::Chase,
            ThrowPurpose::Rally | ThrowPurpose::Discipline => Purpose::Discipline,
        }
    }
}

/// Dice that are awaited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Throw {
    pub side: Side,
    pub die: Die,
    pub count: u8,
    pub purpose: ThrowPurpose,
}

impl CombatPending {
    /// Whether this step needs neither a player nor a die.
    pub(crate) fn runs_by_itself(self, forces: &impl Forces) -> bool {
        match self {
            Self::Judge
            | Self::Mourn { .. }
            | Self::Panic { .. }
            | Self::CutOff { .. }
            | Self::Shock { .. }
            | Self::Rout
            | Self::EndCombat => true,
            Self::Split | Self::OfferReroll { .. } | Self::OfferChase { .. } => self.question(forces).is_none(),
            Self::Throw { .. }
            | Self::Reroll { .. }
            | Self::Fate { .. }
            | Self::Morale { .. }
            | Self::Nerve { .. }
            | Self::Flight { .. }
            | Self::ChaseRoll { .. }
            | Self::Discipline { .. }
            | Self::Inspire { .. } => false,
        }
    }

    /// The decision that this step asks for, and whose it is.
    #[inline]
    pub(crate) fn question(self, forces: &impl Forces) -> Option<(Side, Question)> {
        match self {
            Self::Split => forces.combat()?.rerolls().map(|(side, rerolls)| (side, Question::Split { rerolls })),
            Self::OfferReroll { dice } => {
                strikes::rerolls_for(forces, dice).map(|(side, most)| (side, Question::Reroll { dice, most }))
            }
            Self::OfferChase { unit, quarry } => rout::quarry(forces, unit, quarry)
                .map(|target| (forces.side_of(unit), Question::Chase { unit, target })),
            Self::Inspire { unit, test, score } => {
                Some((forces.side_of(unit), Question::Inspire { unit, test, score }))
            }
            Self::Throw { .. }
            | Self::Reroll { .. }
            | Self::Fate { .. }
            | Self::Judge
            | Self::Morale { .. }
            | Self::Mourn { .. }
            | Self::Panic { .. }
            | Self::CutOff { .. }
            | Self::Shock { .. }
            | Self::Nerve { .. }
            | Self::Rout
            | Self::Flight { .. }
            | Self::ChaseRoll { .. }
            | Self::Discipline { .. }
            | Self::EndCombat => None,
        }
    }

    /// The dice that this step awaits.
    pub(crate) fn throw(self, forces: &impl Forces) -> Option<Throw> {
        let one = |side, die, purpose| Some(Throw { side, die, count: 1, purpose });
        match self {
            Self::Throw { dice } => strike_throw(forces, dice),
            Self::Reroll { dice, places } => {
                let count = places.count_ones() as u8;
                Some(Throw { count, purpose: ThrowPurpose::Reroll, ..strike_throw(forces, dice)? })
            }
            Self::Fate { leader, .. } => one(forces.side_and_rank(leader).0, FATE_DIE, ThrowPurpose::Fate),
            Self::Morale { unit, .. } => {
                one(forces.side_of(unit), forces.combatant(unit).profile.morale, ThrowPurpose::Morale)
            }
            Self::Nerve { unit, .. } => {
                one(forces.side_of(unit), forces.combatant(unit).profile.morale, ThrowPurpose::Nerve)
            }
            Self::Flight { unit } => one(forces.side_of(unit), RUN_DIE, ThrowPurpose::Flight),
            Self::ChaseRoll { unit, .. } => one(forces.side_of(unit), RUN_DIE, ThrowPurpose::Chase),
            Self::Discipline { unit, test, .. } => {
                let purpose = match test {
                    DisciplineTest::Restraint => ThrowPurpose::Restraint,
                    DisciplineTest::Rally => ThrowPurpose::Rally,
                    DisciplineTest::Activation | DisciplineTest::Feint => ThrowPurpose::Discipline,
                };
                one(forces.side_of(unit), forces.combatant(unit).profile.discipline, purpose)
            }
            Self::Split
            | Self::OfferReroll { .. }
            | Self::Judge
            | Self::Mourn { .. }
            | Self::Panic { .. }
            | Self::CutOff { .. }
            | Self::Shock { .. }
            | Self::Rout
            | Self::OfferChase { .. }
            | Self::Inspire { .. }
            | Self::EndCombat => None,
        }
    }
}

/// B16, B17
fn strike_throw(forces: &impl Forces, dice: StrikeDice) -> Option<Throw> {
    let thrown = forces.combat()?.current()?;
    let (side, strike) = (forces.side_of(thrown.owner(dice)), thrown.aimed.strike);
    Some(match dice {
        StrikeDice::Attack => Throw { side, die: strike.attack, count: strike.dice, purpose: ThrowPurpose::Attack },
        StrikeDice::Armour => {
            let count = strike::armour_dice(&thrown.attack, strike.armour);
            Throw { side, die: strike.armour, count, purpose: ThrowPurpose::Armour }
        }
    })
}
