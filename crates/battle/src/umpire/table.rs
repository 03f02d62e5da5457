//! One exchange under way: asking for answers, and the strike that every exchange but a rally is made of.

use std::slice;

use michaelmas_dice::{Die, Scores};
use michaelmas_game::wording::{counted, spaced};
use michaelmas_game::{Refusal, refuse};

use super::{
    UmpireAnswer, UmpireAwaiting, UmpireExchange, UmpireLine, UmpireQuestion, UmpireReply, UmpireRequest, UmpireStrike,
    UmpireUnit,
};
use crate::combat::strike::{self, Blow, ScoreResult, Strike};
use crate::odds::{self, ShotOdds, ShotRequest, ShotUnit};
use crate::state::event::StrikeDice;
use crate::state::formation::Formation;
use crate::state::numbers::Rules;

/// Why an exchange goes no further.
pub(super) enum Stop {
    Awaits(UmpireAwaiting),
    Refused(Refusal),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Stop {
        Stop::Refused(refusal)
    }
}

/// A unit on the sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Who {
    pub(super) side: usize,
    pub(super) unit: usize,
}

/// B22: the re-rolls that bear on one side's strikes.
#[derive(Default)]
pub(super) struct Pools {
    pub(super) attack: u8,
    pub(super) armour: u8,
}

pub(super) struct Table<'a> {
    pub(super) rules: &'a Rules,
    pub(super) reply: UmpireReply,
    answers: slice::Iter<'a, UmpireAnswer>,
}

impl<'a> Table<'a> {
    pub(super) fn new(request: &'a UmpireRequest, rules: &'a Rules) -> Table<'a> {
        let (strikes, log, sheet) = (Vec::new(), Vec::new(), request.sheet.clone());
        let reply = UmpireReply { awaiting: None, fight: None, shot: None, strikes, log, sheet, broken: [false; 2] };
        Table { rules, reply, answers: request.answers.iter() }
    }

    pub(super) fn play(mut self, exchange: &UmpireExchange) -> Result<UmpireReply, Refusal> {
        let was_broken = self.broken();
        match self.exchange(exchange) {
            Err(Stop::Refused(refusal)) => return Err(refusal),
            Err(Stop::Awaits(awaiting)) => self.reply.awaiting = Some(awaiting),
            Ok(()) if self.answers.len() > 0 => {
                return Err(Refusal::new("the exchange is over; nothing more is asked"));
            }
            Ok(()) => {}
        }
        self.reply.broken = self.broken();
        for side in (0..2).filter(|&side| !was_broken[side]) {
            if self.reply.broken[side] && self.reply.awaiting.is_none() {
                self.tell("B30", format!("The army of the {} breaks.", self.reply.sheet.sides[side].name));
            }
        }
        Ok(self.reply)
    }

    fn broken(&self) -> [bool; 2] {
        self.reply.sheet.sides.each_ref().map(|side| side.is_broken(self.rules))
    }

    fn exchange(&mut self, exchange: &UmpireExchange) -> Result<(), Stop> {
        match *exchange {
            UmpireExchange::Shot { side, unit, target, wood, outflanked } => {
                let (unit, target) = (self.find(side, unit)?, self.find(side ^ 1, target)?);
                self.reply.shot = Some(self.aim(unit, target, wood, outflanked)?);
                self.unanswered(unit, target, "shoot at", "B11")
            }
            UmpireExchange::Pursuit { side, unit, target, bases, charged } => {
                let (unit, target) = (self.find(side, unit)?, self.find(side ^ 1, target)?);
                self.reply.shot = Some(self.pursue(unit, target, bases, charged)?);
                self.unanswered(unit, target, "catch", "B26")
            }
            UmpireExchange::Fight { active, ref sides } => self.fight(active, sides),
            UmpireExchange::Rally { side, unit, leader_near } => self.rally(self.find(side, unit)?, leader_near),
        }
    }

    /// B11
    fn aim(&self, unit: Who, target: Who, wood: bool, outflanked: bool) -> Result<ShotOdds, Refusal> {
        self.check_steady(unit)?;
        let shieldwall = self.unit(target).shieldwall && !outflanked;
        let [shooter, target] = [unit, target].map(|who| {
            let UmpireUnit { name, profile, bases, wounds, .. } = self.unit(who).clone();
            ShotUnit { name, profile, bases, wounds }
        });
        ShotRequest { shooter, target, shieldwall, wood }.odds(self.rules)
    }

    /// B26
    fn pursue(&self, who: Who, target: Who, bases: Option<u8>, charged: bool) -> Result<ShotOdds, Refusal> {
        self.check_steady(who)?;
        let (unit, target) = (self.unit(who), self.unit(target));
        if !target.fleeing {
            refuse!("B26", "the {} are not fleeing, so they would strike back", target.name);
        }
        let bases = bases.unwrap_or(Formation::usual(unit.bases).width);
        if !(1..=unit.bases).contains(&bases) {
            refuse!("B20", "the {} can strike with 1 to {} bases, not {bases}", unit.name, unit.bases);
        }
        let leader = self.reply.sheet.sides[who.side].leader_of(who.unit).is_some();
        let strike =
            Strike::in_fight(&unit.profile, &target.profile, Blow { bases, leader, charged, ..Blow::default() });
        Ok(ShotOdds::of(strike, target.bases, target.wounds))
    }

    /// The strike whose odds have just been worked out, with no re-rolls, no reply and no morale test.
    fn unanswered(&mut self, unit: Who, target: Who, verb: &str, rule: &str) -> Result<(), Stop> {
        let Some(strike) = self.reply.shot.as_ref().map(|shot| shot.strike) else { return Ok(()) };
        self.tell(rule, format!("The {} {verb} the {}.", self.name(unit), self.name(target)));
        let wounds = self.strike(unit, target, strike, &mut Pools::default(), &[])?;
        let lost = self.wound(target, wounds);
        self.fate(target, lost, rule != "B11")
    }

    /// B16, B17, B22: one strike, with `later` ones of the same side still to come. Gives its wounds.
    pub(super) fn strike(
        &mut self,
        unit: Who,
        target: Who,
        strike: Strike,
        pools: &mut Pools,
        later: &[Strike],
    ) -> Result<u8, Stop> {
        let (striker, struck) = (self.name(unit), self.name(target));
        let place = self.reply.strikes.len();
        self.reply.strikes.push(UmpireStrike {
            side: unit.side as u8,
            unit: unit.unit as u8,
            target: target.unit as u8,
            strike,
            attack: Vec::new(),
            saves: Vec::new(),
            pairing: Vec::new(),
            wounds: None,
        });

        let mut attack = self.roll(unit, strike.attack, strike.dice, "attack", &format!("against the {struck}"))?;
        self.tell("B16", format!("The {striker} roll {}{}: {}.", strike.dice, strike.attack, spaced(&attack)));
        self.reply.strikes[place].attack = attack.to_vec();
        let best = odds::best_attack_reroll(strike, &attack, pools.attack, later);
        self.reroll(unit, (StrikeDice::Attack, strike.attack), &mut attack, &mut pools.attack, &best)?;
        self.reply.strikes[place].attack = attack.to_vec();

        let count = strike::armour_dice(&attack, strike.armour);
        let mut saves = Scores::new();
        if count > 0 {
            saves = self.roll(target, strike.armour, count, "armour", "of armour")?;
            self.tell("B17", format!("The {struck} roll {count}{} of armour: {}.", strike.armour, spaced(&saves)));
            self.reply.strikes[place].saves = saves.to_vec();
            let best = odds::best_armour_reroll(strike, &attack, &saves, pools.armour, later);
            self.reroll(target, (StrikeDice::Armour, strike.armour), &mut saves, &mut pools.armour, &best)?;
        }

        let (pairing, wounds) =
            (strike::pair(&attack, strike.armour, &saves), strike::wounds(&attack, strike.armour, &saves));
        let fates = pairing.iter().map(|pair| match (pair.result, pair.attack, pair.armour.unwrap_or(0)) {
            (ScoreResult::Discarded, ..) => "the 1 is discarded".to_owned(),
            (ScoreResult::Outright, score, _) => format!("the {score} wounds outright"),
            (ScoreResult::Stopped, score, save) => format!("the {save} stops the {score}"),
            (ScoreResult::Through, score, save) => format!("the {score} beats the {save}"),
        });
        let fates = fates.collect::<Vec<_>>().join(", ");
        self.tell("B17", format!("{} on the {struck}: {fates}.", counted(wounds, "wound")));
        let done = &mut self.reply.strikes[place];
        (done.saves, done.pairing, done.wounds) = (saves.to_vec(), pairing.to_vec(), Some(wounds));
        Ok(wounds)
    }

    /// B22
    fn reroll(
        &mut self,
        who: Who,
        (dice, die): (StrikeDice, Die),
        scores: &mut Scores,
        pool: &mut u8,
        best: &[u8],
    ) -> Result<(), Stop> {
        let (name, count) = (self.name(who), (*pool).min(scores.len() as u8));
        if count == 0 {
            return Ok(());
        }
        let question = UmpireQuestion::Reroll { dice, die, scores: scores.to_vec(), count, best: best.to_vec() };
        let prompt = format!("The {name} may re-roll up to {count} of {}.", spaced(&*scores));
        let again = self.ask(who.side, prompt, question, |answer| match answer {
            UmpireAnswer::Reroll { scores } => Some(scores),
            _ => None,
        })?;
        if again.len() > count.into() {
            return Err(Refusal::by_rule("B22", format!("the {name} may re-roll {count}, not {}", again.len())).into());
        }
        if !strike::replace(&mut scores.clone(), again, again) {
            let fault = format!("the {name} cannot re-roll {}; they threw {}", spaced(again), spaced(&*scores));
            return Err(Refusal::by_rule("B22", fault).into());
        }
        if !again.is_empty() {
            let new =
                self.roll(who, die, again.len() as u8, "reroll", &format!("again, in place of {}", spaced(again)))?;
            strike::replace(scores, again, &new);
            *pool -= again.len() as u8;
            self.tell("B22", format!("The {name} re-roll {} to {}.", spaced(again), spaced(&new)));
        }
        Ok(())
    }

    /// Takes the next answer if `fits` can read it, and asks for one if there is none.
    pub(super) fn ask<T>(
        &mut self,
        side: usize,
        prompt: String,
        question: UmpireQuestion,
        fits: impl FnOnce(&'a UmpireAnswer) -> Option<T>,
    ) -> Result<T, Stop> {
        match self.answers.next().map(fits) {
            Some(Some(answer)) => Ok(answer),
            Some(None) => Err(Refusal::new(format!("that does not answer what is asked: {prompt}")).into()),
            None => Err(Stop::Awaits(UmpireAwaiting { side: side as u8, prompt, question })),
        }
    }

    pub(super) fn roll(&mut self, who: Who, die: Die, count: u8, purpose: &str, why: &str) -> Result<Scores, Stop> {
        let prompt = format!("The {} roll {count}{die} {why}.", self.name(who));
        let question = UmpireQuestion::Roll { die, count, purpose: purpose.into() };
        let scores = self.ask(who.side, prompt, question, |answer| match answer {
            UmpireAnswer::Roll { scores } => Some(scores),
            _ => None,
        })?;
        if scores.len() != usize::from(count) {
            let fault = format!("{count}{die} give {}, not {}", counted(count, "score"), scores.len());
            return Err(Refusal::new(fault).into());
        }
        match scores.iter().find(|&&score| !die.can_show(score)) {
            Some(score) => Err(Refusal::new(format!("a {die} cannot show {score}")).into()),
            None => Ok(scores.iter().copied().collect()),
        }
    }

    /// A unit that is on the sheet and on the table.
    pub(super) fn find(&self, side: u8, unit: u8) -> Result<Who, Refusal> {
        let army = self.reply.sheet.sides.get(usize::from(side));
        let army = army.ok_or_else(|| Refusal::new(format!("there is no side {side}; the sides are 0 and 1")))?;
        match army.units.get(usize::from(unit)) {
            None => Err(Refusal::new(format!("the {} have no unit {unit}", army.name))),
            Some(found) if found.bases == 0 => Err(Refusal::new(format!("the {} have no bases left", found.name))),
            Some(_) => Ok(Who { side: side.into(), unit: unit.into() }),
        }
    }

    /// B27
    pub(super) fn check_steady(&self, who: Who) -> Result<(), Refusal> {
        if self.unit(who).fleeing {
            refuse!("B27", "the {} are fleeing, and can do nothing until they rally", self.name(who));
        }
        Ok(())
    }

    pub(super) fn unit(&self, who: Who) -> &UmpireUnit {
        &self.reply.sheet.sides[who.side].units[who.unit]
    }

    pub(super) fn unit_mut(&mut self, who: Who) -> &mut UmpireUnit {
        &mut self.reply.sheet.sides[who.side].units[who.unit]
    }

    pub(super) fn name(&self, who: Who) -> String {
        self.unit(who).name.clone()
    }

    pub(super) fn tell(&mut self, rule: &str, text: String) {
        self.reply.log.push(UmpireLine { text, rule: rule.into() });
    }
}
