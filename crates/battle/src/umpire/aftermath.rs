//! What follows the strikes: losses, leaders' fate, morale, flight, the chase and the rally.

use michaelmas_dice::Die;
use michaelmas_game::Refusal;
use michaelmas_game::wording::counted;

use super::table::{Stop, Table, Who};
use super::{UmpireAnswer, UmpireQuestion};
use crate::combat::morale;
use crate::combat::strike;
use crate::geometry::Inches;
use crate::odds::fight::FATE_DIE;
use crate::state::event::LeaderExit;
use crate::state::numbers::full_move;

impl Table<'_> {
    /// B18. Gives the bases lost.
    pub(super) fn wound(&mut self, who: Who, wounds: u8) -> u8 {
        let unit = self.unit_mut(who);
        let losses = strike::losses(unit.bases, unit.wounds, wounds);
        (unit.bases, unit.wounds) = (losses.bases_left, losses.spare);
        let spare = if losses.spare > 0 { " and a spare wound" } else { "" };
        let left = format!("{}{spare}", counted(losses.bases_left, "base"));
        let fate = match (losses.bases_lost, losses.bases_left) {
            (_, 0) => "are destroyed".to_owned(),
            (0, _) => format!("now have {left}"),
            (lost, _) => format!("lose {}, which leaves {left}", counted(lost, "base")),
        };
        if wounds > 0 {
            self.tell("B18", format!("The {} {fate}.", self.name(who)));
        }
        losses.bases_lost
    }

    /// B15: the fate of a leader whose unit has lost `bases`, at close quarters or else by shooting.
    pub(super) fn fate(&mut self, who: Who, bases: u8, at_close_quarters: bool) -> Result<(), Stop> {
        let army = &self.reply.sheet.sides[who.side];
        let Some(leader) = army.leader_of(who.unit).filter(|_| bases > 0) else { return Ok(()) };
        let (name, is_alone) = (army.leaders[leader].name.clone(), self.unit(who).bases == 0);
        let score = self.one_die(who, FATE_DIE, "fate", &format!("for the fate of {name}"))?;
        let (lost, fate) = match (is_alone, at_close_quarters) {
            _ if score <= self.rules.leader_falls_on => (Some(LeaderExit::Fallen), "falls"),
            (true, true) => (Some(LeaderExit::Captured), "lives, and is captured"),
            (true, false) => (None, "lives, and stands alone"),
            (false, _) => (None, "is unhurt"),
        };
        let leader = &mut self.reply.sheet.sides[who.side].leaders[leader];
        (leader.lost, leader.unit) = (lost, leader.unit.filter(|_| lost.is_none() && !is_alone));
        self.tell("B15", format!("With a roll of {score}, {name} {fate}."));
        Ok(())
    }

    /// B24
    pub(super) fn test_morale(&mut self, who: Who, margin: u8) -> Result<(), Stop> {
        if self.unit(who).bases == 0 {
            return Ok(());
        }
        let score =
            self.one_die(who, self.unit(who).profile.morale, "morale", &format!("for morale, less {margin}"))?;
        let broke = morale::breaks(score, margin, self.reply.sheet.morale_zero_holds);
        let (left, fate) = (i16::from(score) - i16::from(margin), if broke { "break" } else { "hold" });
        self.unit_mut(who).fleeing = broke;
        self.tell("B24", format!("The {} test morale: {score} - {margin} = {left}. They {fate}.", self.name(who)));
        Ok(())
    }

    /// B25
    pub(super) fn flee(&mut self, who: Who) -> Result<(), Stop> {
        let run = self.rules.flight(self.unit(who).profile.arm);
        let distance = self.distance(who, run, "flight", "for their flight")?;
        self.unit_mut(who).shieldwall = false;
        self.tell("B25", format!("The {} flee {distance}, straight back from the enemy.", self.name(who)));
        Ok(())
    }

    /// B26
    pub(super) fn chase_or_hold(&mut self, who: Who) -> Result<(), Stop> {
        let (name, profile, needs) = (self.name(who), self.unit(who).profile, self.rules.hold_back_on);
        let prompt = format!("The {name} may give chase, or try to hold back.");
        let holds =
            self.ask(who.side, prompt, UmpireQuestion::Chase { unit: who.unit as u8 }, |answer| match answer {
                UmpireAnswer::Hold => Some(true),
                UmpireAnswer::Chase => Some(false),
                _ => None,
            })?;
        if holds {
            let score =
                self.one_die(who, profile.discipline, "restraint", &format!("to hold back, on {needs} or more"))?;
            let fate = if score >= needs { "hold back" } else { "cannot be held back" };
            self.tell("B26", format!("With a roll of {score}, the {name} {fate}."));
            if score >= needs {
                return Ok(());
            }
        }
        let distance = self.distance(who, full_move(profile.arm), "chase", "for the chase")?;
        self.unit_mut(who).shieldwall = false;
        let caught = "If that catches the fleeing unit, they strike once without reply";
        self.tell("B26", format!("The {name} chase {distance}. {caught}."));
        Ok(())
    }

    /// B27
    pub(super) fn rally(&mut self, who: Who, leader_near: bool) -> Result<(), Stop> {
        let (name, die) = (self.name(who), self.unit(who).profile.discipline);
        if !self.unit(who).fleeing {
            return Err(Refusal::by_rule("B27", format!("the {name} are not fleeing")).into());
        }
        let is_led = leader_near || self.reply.sheet.sides[who.side].leader_of(who.unit).is_some();
        let needs = if is_led { self.rules.rally_with_leader_on } else { self.rules.rally_on };
        let score = self.one_die(who, die, "rally", &format!("to rally, on {needs} or more"))?;
        if score < needs {
            self.tell("B27", format!("With a roll of {score}, the {name} do not rally."));
            return self.flee(who);
        }
        self.unit_mut(who).fleeing = false;
        self.tell("B27", format!("With a roll of {score}, the {name} rally and face the enemy."));
        Ok(())
    }

    fn one_die(&mut self, who: Who, die: Die, purpose: &str, why: &str) -> Result<u8, Stop> {
        Ok(self.roll(who, die, 1, purpose, why)?[0])
    }

    /// `base` and a D4 of inches, as the log writes it.
    fn distance(&mut self, who: Who, base: Inches, purpose: &str, why: &str) -> Result<String, Stop> {
        let thrown = Inches::new(self.one_die(who, Die::D4, purpose, why)?.into());
        Ok(format!("{base} + {thrown} = {}", base + thrown))
    }
}
