use arrayvec::ArrayVec;
use michaelmas_dice::{Die, Scores};
use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::Forces;
use crate::combat::strength::{self, Split};
use crate::combat::strike::Strike;
use crate::state::event::{AimedStrike, BattleEvent, FightLine, StrikeDice};
use crate::state::ids::{SIDES, UnitId, UnitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CombatKind {
    Fight,
    Shooting,
    /// A strike at a fleeing unit.
    Pursuit,
}

/// A fight, a volley or a strike at a fleeing unit, while its dice are thrown.
#[derive(Clone, Debug, PartialEq)]
pub struct Combat {
    pub kind: CombatKind,
    pub units: UnitSet,
    pub lines: Vec<FightLine>,
    pub strikes: Vec<Thrown>,
    /// B22: the side that has re-rolls, and those left to it.
    pub pools: Option<(Side, Split)>,
    /// B24: the units that have failed a test of morale or of nerve.
    pub broken: UnitSet,
    /// B32: those that have tested their nerve.
    pub tested: UnitSet,
}

/// A strike, with its scores so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Thrown {
    pub aimed: AimedStrike,
    pub attack: Scores,
    pub armour: Scores,
    /// Known once the strike is done.
    pub wounds: Option<u8>,
}

/// A bit for each of `thrown` that `chosen` names, each die once. The error is a score that is not there.
pub(crate) fn places_of(chosen: &[u8], thrown: &[u8]) -> Result<u16, u8> {
    chosen.iter().try_fold(0, |places: u16, &score| {
        let place = (0..thrown.len().min(16)).find(|&place| thrown[place] == score && places >> place & 1 == 0);
        place.map(|place| places | 1 << place).ok_or(score)
    })
}

impl Thrown {
    /// The unit that throws these dice.
    pub fn owner(&self, dice: StrikeDice) -> UnitId {
        match dice {
            StrikeDice::Attack => self.aimed.unit,
            StrikeDice::Armour => self.aimed.target,
        }
    }

    pub fn die(&self, dice: StrikeDice) -> Die {
        match dice {
            StrikeDice::Attack => self.aimed.strike.attack,
            StrikeDice::Armour => self.aimed.strike.armour,
        }
    }

    /// The scores that have their bit in `places`.
    pub(crate) fn scores_at(&self, dice: StrikeDice, places: u16) -> Scores {
        self.scores(dice)
            .iter()
            .enumerate()
            .filter(|(place, _)| places >> place & 1 == 1)
            .map(|(_, &score)| score)
            .collect()
    }

    pub fn scores(&self, dice: StrikeDice) -> &Scores {
        match dice {
            StrikeDice::Attack => &self.attack,
            StrikeDice::Armour => &self.armour,
        }
    }
}

impl Combat {
    pub(crate) fn new(kind: CombatKind, units: UnitSet, lines: Vec<FightLine>, strikes: &[AimedStrike]) -> Combat {
        let unthrown =
            |&aimed: &AimedStrike| Thrown { aimed, attack: Scores::new(), armour: Scores::new(), wounds: None };
        Combat {
            kind,
            units,
            lines,
            strikes: strikes.iter().map(unthrown).collect(),
            pools: None,
            broken: UnitSet::EMPTY,
            tested: UnitSet::EMPTY,
        }
    }

    /// A volley, or a strike at a fleeing unit.
    pub(crate) fn unanswered(kind: CombatKind, aimed: AimedStrike) -> Combat {
        Combat::new(kind, UnitSet::only(aimed.unit) | UnitSet::only(aimed.target), Vec::new(), &[aimed])
    }

    /// Takes in an event about its dice. `None` if the event does not fit.
    pub(crate) fn apply(&mut self, event: &BattleEvent) -> Option<()> {
        match event {
            BattleEvent::RerollsSplit { side, split } => self.pools = Some((*side, *split)),
            BattleEvent::AttackRolled { scores } => self.current_mut()?.attack.clone_from(scores),
            BattleEvent::ArmourRolled { scores } => self.current_mut()?.armour.clone_from(scores),
            BattleEvent::Rerolled { dice, from, to } => {
                let thrown = self.strikes.iter_mut().find(|thrown| thrown.wounds.is_none())?;
                let (_, pools) = self.pools.as_mut()?;
                let (scores, pool) = match dice {
                    StrikeDice::Attack => (&mut thrown.attack, &mut pools.attack),
                    StrikeDice::Armour => (&mut thrown.armour, &mut pools.armour),
                };
                *pool = pool.saturating_sub(from.len() as u8);
                let places = places_of(from, scores).ok()?;
                let chosen = scores.iter_mut().enumerate().filter(|(place, _)| places >> place & 1 == 1);
                chosen.zip(to).for_each(|((_, score), new)| *score = *new);
            }
            BattleEvent::Struck { wounds, .. } => self.current_mut()?.wounds = Some(*wounds),
            BattleEvent::MoraleTested { unit, broke: true, .. } => self.broken.insert(*unit),
            BattleEvent::NerveTested { unit, broke, .. } => {
                self.tested.insert(*unit);
                if *broke {
                    self.broken.insert(*unit);
                }
            }
            _ => {}
        }
        Some(())
    }

    /// The strike whose dice are being thrown.
    pub fn current(&self) -> Option<&Thrown> {
        self.strikes.iter().find(|thrown| thrown.wounds.is_none())
    }

    fn current_mut(&mut self) -> Option<&mut Thrown> {
        self.strikes.iter_mut().find(|thrown| thrown.wounds.is_none())
    }

    /// B21
    pub fn strengths(&self) -> [u8; 2] {
        FightLine::totals(&self.lines)
    }

    /// B22: the stronger side and its lead.
    pub fn rerolls(&self) -> Option<(Side, u8)> {
        strength::rerolls(self.strengths()).map(|(side, lead)| (SIDES[side], lead))
    }

    /// The strikes that a side has yet to begin.
    pub fn strikes_to_come(&self, forces: &impl Forces, side: Side) -> ArrayVec<Strike, 64> {
        let to_come = self.strikes.iter().filter(|thrown| thrown.attack.is_empty());
        to_come.filter(|thrown| forces.side_of(thrown.aimed.unit) == side).map(|it| it.aimed.strike).take(64).collect()
    }

    /// The wounds that these units have taken so far.
    pub fn wounds_on(&self, units: UnitSet) -> u8 {
        let at_them = self.strikes.iter().filter(|thrown| units.has(thrown.aimed.target));
        at_them.filter_map(|thrown| thrown.wounds).fold(0, u8::saturating_add)
    }

    /// The wounds that each side has taken so far.
    pub fn wounds(&self, forces: &impl Forces) -> [u8; 2] {
        SIDES.map(|side| self.wounds_on(self.units.filter(|&unit| forces.side_of(unit) == side).collect()))
    }
}

impl FightLine {
    /// B21: each side's sum.
    pub fn totals(lines: &[FightLine]) -> [u8; 2] {
        SIDES.map(|side| {
            lines.iter().filter(|line| line.side == side).fold(0, |sum: u8, line| sum.saturating_add(line.value))
        })
    }
}
