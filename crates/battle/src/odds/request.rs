//! Questions about odds, as the command and the page ask them.

use michaelmas_dice::{Die, MOST_DICE};
use michaelmas_game::{Refusal, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ChargeOdds, FightOdds, MeleeSide, OddsAnswer, OddsFigure, OddsSpread, ShotOdds, StrikeOdds, fight};
use crate::combat::melee::Melee;
use crate::combat::melee::facts::{self, MeleeFault};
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
    /// The numbers of the O rules, in place of the built-in ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Box<Rules>>,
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
    /// The full game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub full: bool,
    /// The numbers of the O rules, in place of the built-in ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Box<Rules>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChargeRequest {
    pub arm: Arm,
    /// The shortest distance to the target, with wood, marsh and ford counted twice.
    pub distance: Inches,
}

/// Why a question has no answer, other than for its units.
pub(crate) enum OddsFault {
    Dice(u32),
    DiceWithRerolls(u32),
    BelowZero(Inches),
    Rules(Box<Rules>),
}

/// The rules that came with a question, or else the `usual` ones.
fn rules_for<'a>(own: Option<&'a Rules>, usual: &'a Rules) -> Result<&'a Rules, OddsFault> {
    match own {
        Some(rules) if rules.faults().next().is_some() => Err(OddsFault::Rules(Box::new(*rules))),
        _ => Ok(own.unwrap_or(usual)),
    }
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
            return Err(OddsFault::Dice(dice).into());
        }
        if dice > MOST_FIGHT_DICE.into() && (attack_rerolls, armour_rerolls) != (0, 0) {
            return Err(OddsFault::DiceWithRerolls(dice).into());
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
        let strike = self.strike(rules_for(self.rules.as_deref(), rules)?)?;
        Ok(ShotOdds::of(strike, self.target.bases, self.target.wounds))
    }

    pub(crate) fn strike(&self, rules: &Rules) -> Result<Strike, MeleeFault> {
        let ShotRequest { ref shooter, ref target, shieldwall, wood, .. } = *self;
        for unit in [shooter, target] {
            facts::check_unit(&unit.name, unit.bases, unit.wounds)?;
        }
        facts::check_shieldwall(&target.name, &target.profile, shieldwall)?;
        let missile = shooter.profile.missile.ok_or_else(|| MeleeFault::NoMissiles { name: shooter.name.clone() })?;
        Ok(Strike::shot(rules.missile_dice.of(missile), shooter.bases, &target.profile, Cover { shieldwall, wood }))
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
        let rules = rules_for(self.rules.as_deref(), rules)?.for_game(self.full);
        let mut melee = Melee::empty(&rules, self.morale_zero_holds);
        melee.join(&self.sides, Side(0))?;
        Ok(fight::odds(&melee, &self.sides, self.to_finish))
    }
}

impl ChargeRequest {
    /// B10
    pub fn odds(&self) -> Result<ChargeOdds, Refusal> {
        let (distance, sides) = (self.distance, Die::D4.sides());
        let reach = full_move(self.arm) + Inches::new(sides.into());
        if distance < Inches::ZERO {
            return Err(OddsFault::BelowZero(distance).into());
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
