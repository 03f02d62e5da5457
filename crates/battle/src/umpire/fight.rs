//! B19: a fight, from the strengths to the chase.

use michaelmas_game::Refusal;
use michaelmas_game::wording::counted;

use super::table::{Pools, Stop, Table, Who};
use super::{UmpireAnswer, UmpireFighters, UmpireQuestion};
use crate::combat::morale;
use crate::combat::strength::Split;
use crate::odds::fight::{self, Lineup, Terms};
use crate::odds::melee::Melee;
use crate::odds::{MeleeSide, MeleeUnit};

/// Each side's units in the fight, in the fight's own order.
type Fighters = [Vec<Who>; 2];

impl Table<'_> {
    pub(super) fn fight(&mut self, active: u8, sides: &[UmpireFighters; 2]) -> Result<(), Stop> {
        let order = match active {
            0 => [0, 1],
            1 => [1, 0],
            _ => return Err(Refusal::new(format!("there is no side {active}; the sides are 0 and 1")).into()),
        };
        let [(first, first_side), (second, second_side)] = [self.muster(0, &sides[0])?, self.muster(1, &sides[1])?];
        let (fighters, melee) = ([first, second], Melee::new(&[first_side, second_side])?);
        let terms = Terms { rules: self.rules, zero_holds: self.reply.sheet.morale_zero_holds };
        self.reply.fight = Some(fight::odds(&melee, terms, false));
        let lineup = Lineup::of(&melee, self.rules);
        for side in order {
            self.tell_strength(&melee, side, lineup.strengths[side]);
        }
        let split = self.split(&lineup)?;

        let mut wounds = fighters.each_ref().map(|units| vec![0; units.len()]);
        for side in order {
            let (attack, armour) = lineup.pools(side, split);
            let mut pools = Pools { attack, armour };
            for (place, aimed) in lineup.strikes[side].iter().enumerate() {
                let (unit, target) = (usize::from(aimed.unit), usize::from(aimed.target));
                let later = &lineup.dice[side][place + 1..];
                wounds[1 - side][target] +=
                    self.strike(fighters[side][unit], fighters[1 - side][target], aimed.strike, &mut pools, later)?;
            }
        }

        // B23: only now do losses come off.
        let each = order.into_iter().flat_map(|side| fighters[side].iter().zip(&wounds[side]));
        let lost: Vec<_> = each.map(|(&who, &wounds)| (who, self.wound(who, wounds))).collect();
        for (who, bases) in lost {
            self.fate(who, bases, true)?;
        }
        self.decide(&melee, &fighters, wounds.map(|wounds| wounds.iter().sum()))
    }

    /// One side's units as they stand on the sheet, with what the players say applies.
    fn muster(&mut self, side: u8, told: &UmpireFighters) -> Result<(Vec<Who>, MeleeSide), Refusal> {
        let (mut fighters, mut units) = (Vec::new(), Vec::new());
        for fighter in &told.units {
            let who = self.find(side, fighter.unit)?;
            self.check_steady(who)?;
            if fighters.contains(&who) {
                return Err(Refusal::new(format!("the {} are in the fight twice", self.name(who))));
            }
            let army = &self.reply.sheet.sides[who.side];
            let leader = army.leader_of(who.unit).map(|leader| army.leaders[leader].rank);
            let (unit, mut facts) = (self.unit_mut(who), fighter.facts.clone());
            facts.shieldwall |= unit.shieldwall && !facts.charged;
            unit.shieldwall = facts.shieldwall;
            let (name, profile, bases, wounds) = (unit.name.clone(), unit.profile, unit.bases, unit.wounds);
            units.push(MeleeUnit { name, profile, bases, wounds, leader, facts });
            fighters.push(who);
        }
        Ok((fighters, MeleeSide { units, supports: told.supports }))
    }

    /// B21
    fn tell_strength(&mut self, melee: &Melee, side: usize, strength: u8) {
        let lines: Vec<_> =
            melee.lines(side, self.rules).iter().map(|line| format!("{} {}", line.label, line.value)).collect();
        let army = &self.reply.sheet.sides[side].name;
        self.tell("B21", format!("The {army} have a fight strength of {strength}: {}.", lines.join(", ")));
    }

    /// B22
    fn split(&mut self, lineup: &Lineup) -> Result<Split, Stop> {
        let (side, count) = (lineup.stronger, lineup.rerolls);
        if count == 0 {
            return Ok(Split::default());
        }
        let (army, rerolls) = (self.reply.sheet.sides[side].name.clone(), counted(count, "re-roll"));
        let question = UmpireQuestion::Split { count, best: lineup.best_split, splits: lineup.splits() };
        let prompt = format!("The {army} split {rerolls} between attack and armour.");
        let Split { attack, armour } = self.ask(side, prompt, question, |answer| match *answer {
            UmpireAnswer::Split { attack, armour } => Some(Split { attack, armour }),
            _ => None,
        })?;
        if attack.checked_add(armour) != Some(count) {
            let fault = format!("the {army} have {rerolls} and must split them all, not {attack} and {armour}");
            return Err(Refusal::by_rule("B22", fault).into());
        }
        self.tell("B22", format!("The {army} split {rerolls}: {attack} on attack and {armour} on armour."));
        Ok(Split { attack, armour })
    }

    /// B24-B26: all morale tests, then all flights, then the chases.
    fn decide(&mut self, melee: &Melee, fighters: &Fighters, taken: [u8; 2]) -> Result<(), Stop> {
        let Some((loser, margin)) = morale::loser(taken) else {
            self.tell("B24", format!("The fight is drawn at {} each. Nobody tests.", counted(taken[0], "wound")));
            return Ok(());
        };
        let (army, winner) = (&self.reply.sheet.sides[loser].name, 1 - loser);
        self.tell("B24", format!("The {army} lose the fight by {margin}: {} to {}.", taken[loser], taken[winner]));
        for &who in &fighters[loser] {
            self.test_morale(who, margin)?;
        }
        for &who in &fighters[loser] {
            if self.unit(who).fleeing {
                self.flee(who)?;
            }
        }
        for (place, &who) in fighters[winner].iter().enumerate() {
            let touching = fighters[loser].iter().enumerate().filter(|&(enemy, _)| melee.touch(winner, place, enemy));
            let mut enemies = touching.map(|(_, &enemy)| self.unit(enemy)).filter(|enemy| enemy.bases > 0).peekable();
            if self.unit(who).bases > 0 && enemies.peek().is_some() && enemies.all(|enemy| enemy.fleeing) {
                self.chase_or_hold(who)?;
            }
        }
        Ok(())
    }
}
