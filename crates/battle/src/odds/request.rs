//! Questions about odds, as the command and the page ask them.

use michaelmas_dice::{Die, MOST_DICE};
use michaelmas_game::{Refusal, refuse};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::melee::{self, Melee};
use super::{ChargeOdds, FightOdds, MeleeSide, OddsAnswer, OddsFigure, OddsSpread, ShotOdds, StrikeOdds, fight};
use crate::combat::strike::{self, Cover, MOST_FIGHT_DICE, Strike};
use crate::geometry::Inches;
use crate::state::numbers::{Rules, full_move};
use crate::state::profile::{Arm, Profile};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum OddsRequest {
    Strike(StrikeRequest),
    Shot(ShotRequest),
    Fight(FightRequest),
    Charge(ChargeRequest),
}

/// Up to 16 dice, or up to 6 with re-rolls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StrikeRequest {
    pub dice: u32,
    pub attack: Die,
    pub armour: Die,
    #[serde(default)]
    pub attack_rerolls: u32,
    #[serde(default)]
    pub armour_rerolls: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShotRequest {
    pub shooter: ShotUnit,
    pub target: ShotUnit,
    /// The target is in shieldwall, and is shot at from its front.
    #[serde(default)]
    pub shieldwall: bool,
    /// The target is in a wood.
    #[serde(default)]
    pub wood: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShotUnit {
    pub name: String,
    pub profile: Profile,
    pub bases: u8,
    /// Its spare wound: 0 or 1.
    #[serde(default)]
    pub wounds: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FightRequest {
    pub sides: [MeleeSide; 2],
    /// Also carry the fight on, round by round.
    #[serde(default)]
    pub to_finish: bool,
    #[serde(default)]
    pub morale_zero_holds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChargeRequest {
    pub arm: Arm,
    /// The shortest distance to the target, with wood, marsh and ford counted twice.
    pub distance: Inches,
}

/// Answers any question about odds.
pub fn ask(request: &OddsRequest, rules: &Rules) -> Result<OddsAnswer, Refusal> {
    Ok(match request {
        OddsRequest::Strike(strike) => OddsAnswer::Strike(strike.odds()?),
        OddsRequest::Shot(shot) => OddsAnswer::Shot(shot.odds(rules)?),
        OddsRequest::Fight(fight) => OddsAnswer::Fight(Box::new(fight.odds(rules)?)),
        OddsRequest::Charge(charge) => OddsAnswer::Charge(charge.odds()?),
    })
}

impl StrikeRequest {
    pub fn odds(&self) -> Result<StrikeOdds, Refusal> {
        let StrikeRequest { dice, attack, armour, attack_rerolls, armour_rerolls } = *self;
        if !(1..=MOST_DICE as u32).contains(&dice) {
            return Err(Refusal::new(format!("odds are worked out for 1 to {MOST_DICE} dice, not {dice}")));
        }
        if dice > MOST_FIGHT_DICE.into() && (attack_rerolls, armour_rerolls) != (0, 0) {
            refuse!(
                "B20",
                "with re-rolls the limit is {MOST_FIGHT_DICE} dice, the most that a fight gives, not {dice}"
            );
        }
        let usable = |rerolls: u32| rerolls.min(dice) as u8;
        let strike = Strike { dice: dice as u8, attack, armour };
        let wounds = super::wounds(strike, usable(attack_rerolls), usable(armour_rerolls));
        Ok(StrikeOdds { wounds: OddsSpread::of(wounds.ways()) })
    }
}

impl ShotRequest {
    /// B11
    pub fn odds(&self, rules: &Rules) -> Result<ShotOdds, Refusal> {
        let ShotRequest { shooter, target, shieldwall, wood } = self;
        for unit in [shooter, target] {
            melee::check_unit(&unit.name, unit.bases, unit.wounds)?;
        }
        melee::check_shieldwall(&target.name, &target.profile, *shieldwall)?;
        let Some(missile) = shooter.profile.missile else {
            refuse!("B11", "the {} have nothing to shoot with", shooter.name);
        };
        let cover = Cover { shieldwall: *shieldwall, wood: *wood };
        let strike = Strike::shot(rules.missile_dice.of(missile), shooter.bases, &target.profile, cover);
        Ok(ShotOdds::of(strike, target.bases, target.wounds))
    }
}

impl ShotOdds {
    /// The odds of `strike` on a unit of `bases` that bears `spare` wounds.
    pub(crate) fn of(strike: Strike, bases: u8, spare: u8) -> ShotOdds {
        let wounds = super::wounds(strike, 0, 0);
        let lost = |wounds| strike::losses(bases, spare, wounds).bases_lost;
        let mut ways = vec![0; usize::from(lost(strike.dice)) + 1];
        for (count, wound_ways) in (0..).zip(wounds.ways()) {
            ways[usize::from(lost(count))] += wound_ways;
        }
        ShotOdds { strike, wounds: OddsSpread::of(wounds.ways()), bases_lost: OddsSpread::of(&ways) }
    }
}

impl FightRequest {
    pub fn odds(&self, rules: &Rules) -> Result<FightOdds, Refusal> {
        let terms = fight::Terms { rules, zero_holds: self.morale_zero_holds };
        Ok(fight::odds(&Melee::new(&self.sides)?, terms, self.to_finish))
    }
}

impl ChargeRequest {
    /// B10
    pub fn odds(&self) -> Result<ChargeOdds, Refusal> {
        let (distance, sides) = (self.distance, Die::D4.sides());
        let reach = full_move(self.arm) + Inches::new(sides.into());
        if distance < Inches::ZERO {
            return Err(Refusal::new(format!("a distance cannot be below zero, as {distance} is")));
        }
        let [movement, distance, inch] = [full_move(self.arm), distance, Inches::new(1)].map(|at| at.microns() as i64);
        let faces = super::charge_faces(movement, distance, inch);
        Ok(ChargeOdds {
            arrives: OddsFigure::of(faces.into(), sides.into()),
            needs: (faces > 0).then(|| sides + 1 - faces),
            reach,
        })
    }
}
