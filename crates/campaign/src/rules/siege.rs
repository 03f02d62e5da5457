//! C21, C22: taking a fortress by siege or by storm.

use michaelmas_game::wording::thousands;
use michaelmas_game::{Refusal, Side, refuse};

use super::{Pending, Play, Roll};
use crate::rolls::{self, Trial};
use crate::{Army, ArmyId, Board, CampaignEvent as Event, FortressId, Throw};

impl Board {
    /// The steps of siege that a house has gained at a fortress.
    pub fn steps(&self, house: Side, fortress: FortressId) -> u8 {
        let own = self.besieger(fortress).filter(|army| army.house() == house);
        own.and_then(|army| army.siege).map_or(0, |siege| siege.steps)
    }

    /// C13: whether taking this fortress would be a military success.
    pub fn taking_counts(&self, army: &Army, fortress: FortressId) -> bool {
        rolls::counts_as_success(self.rules(), army.troops.men(), self.defences(fortress).garrison)
    }

    /// C22: `None` if the army is too weak.
    pub fn storm_trial(&self, army: &Army, fortress: FortressId) -> Option<Trial> {
        let (defences, steps) = (self.defences(fortress), self.steps(army.house(), fortress));
        rolls::storm(self.rules(), army.troops, defences.garrison, defences.walls, steps)
    }

    /// Whether a house may try to take this fortress at all.
    pub fn check_target(&self, house: Side, fortress: FortressId) -> Result<(), Refusal> {
        let name = &self.map()[fortress].name;
        if self.is_friendly(house, fortress) {
            refuse!("C21", "{name} is your own or your ally's");
        }
        if let Some(holder) = self.holder(fortress) {
            self.check_no_truce(house, holder)?;
            if self.fiefs(holder).nth(1).is_none() {
                refuse!("C21", "{name} is the last fief of {}, and cannot be taken", self.house_name(holder));
            }
        }
        match self.besieger(fortress) {
            Some(other) if other.house() != house => refuse!("C21", "{} is besieging {name}", self.army_name(other.id)),
            _ => Ok(()),
        }
    }

    pub(crate) fn check_siege(&self, army: &Army, fortress: FortressId) -> Result<(), Refusal> {
        self.check_at("C21", army, fortress)?;
        self.check_target(army.house(), fortress)?;
        let name = &self.map()[fortress].name;
        if let Some(other) = self.besieger(fortress).filter(|other| other.id != army.id) {
            refuse!("C21", "{} is besieging {name} already", self.army_name(other.id));
        }
        let (strength, garrison) = (rolls::siege_strength(self.rules(), army.troops), self.defences(fortress).garrison);
        if strength < garrison {
            let (strength, garrison) = (thousands(strength), thousands(garrison));
            refuse!("C21", "besieging {name} takes a siege strength of {garrison}, and this army has {strength}");
        }
        Ok(())
    }

    pub(super) fn check_abandon(&self, house: Side, army: ArmyId) -> Result<(), Refusal> {
        if self.own_army(house, army)?.siege.is_none() {
            refuse!("C21", "{} has no siege to break off", self.army_name(army));
        }
        Ok(())
    }

    pub(super) fn check_storm(&self, house: Side, army: ArmyId, fortress: FortressId) -> Result<(), Refusal> {
        let army = self.ready(house, army)?;
        self.check_at("C22", army, fortress)?;
        self.check_target(house, fortress)?;
        if self[house].demoralised {
            refuse!("C20", "a demoralised house cannot storm; \"hearten\" costs {} marks", self.rules().war.heartening);
        } else if self.storm_trial(army, fortress).is_none() {
            let needed = thousands(rolls::storm_strength(self.rules(), self.defences(fortress).garrison));
            let (name, strength) =
                (&self.map()[fortress].name, thousands(rolls::siege_strength(self.rules(), army.troops)));
            refuse!("C22", "storming {name} takes a siege strength of {needed}, and this army has {strength}");
        }
        Ok(())
    }
}

impl Play<'_> {
    pub(super) fn lift_siege(&mut self, army: ArmyId) {
        if let Some(siege) = self.army(army).and_then(|army| army.siege) {
            self.emit(Event::SiegeLifted { army, fortress: siege.fortress });
        }
    }

    /// Begins an action that leaves no time for a siege.
    pub(super) fn set_out(&mut self, army: ArmyId, roll: Roll) {
        self.lift_siege(army);
        self.then([Pending::Roll(roll), Pending::Review]);
    }

    pub(super) fn assail(&mut self, army: ArmyId, fortress: FortressId, roll: Roll) {
        if self.besieger(fortress).is_some_and(|besieger| besieger.id == army) {
            self.then([Pending::Roll(roll), Pending::Review]);
        } else {
            self.set_out(army, roll);
        }
    }

    /// C21: besieging is the army's action each month unless it is given another.
    pub(super) fn press_sieges(&mut self, house: Side) {
        let idle = self.armies_of(house).filter(|army| !army.acted && !self.game.board[house].resigned);
        let besieger = idle.into_iter().find_map(|army| Some((army.id, army.siege?)));
        if let Some((army, siege)) = besieger {
            self.then([
                Pending::Roll(Roll::Siege { army, fortress: siege.fortress }),
                Pending::Review,
                Pending::PressSieges(house),
            ]);
        }
    }

    /// C21
    pub(super) fn besiege(&mut self, army: ArmyId, fortress: FortressId, score: u8) {
        let Some(&besieger) = self.army(army) else { return };
        let (gained, lost) = rolls::siege_month(self.rules(), besieger.troops, score);
        let steps = self.steps(army.house, fortress) + gained;
        self.emit(Event::SiegePressed { army, fortress, score, gained, steps, lost });
        if steps >= self.defences(fortress).walls {
            self.emit(Event::FortressTaken { army, fortress, success: self.taking_counts(&besieger, fortress) });
        }
    }

    /// C22
    pub(super) fn storm(&mut self, army: ArmyId, fortress: FortressId, scores: &[u8]) {
        let Some(&stormer) = self.army(army) else { return };
        let Some(throw) = self.storm_trial(&stormer, fortress).map(|trial| Throw::new(trial, scores)) else { return };
        let won = throw.won;
        let lost = rolls::storm_losses(self.rules(), stormer.troops, self.defences(fortress).garrison, won);
        self.emit(Event::FortressStormed { army, fortress, steps: self.steps(army.house, fortress), throw, lost });
        if won {
            self.emit(Event::FortressTaken { army, fortress, success: self.taking_counts(&stormer, fortress) });
        }
        self.test_commanders(army, won);
    }
}
