//! C28: hiring an army out over the Alps or the Oder.

use michaelmas_game::{Refusal, Side, refuse};

use super::{Pending, Play, Roll};
use crate::{Army, ArmyId, Board, CampaignEvent as Event, ExitId, rolls};

impl Board {
    pub(super) fn check_service(&self, house: Side, army: ArmyId, exit: ExitId) -> Result<(), Refusal> {
        let (army, exit, rules) = (self.ready(house, army)?, &self.map()[exit], &self.rules().service);
        if exit.area != army.area {
            refuse!("C28", "that way out ({}) starts in {}", exit.name, self.map()[exit.area].name);
        } else if self.date.month > rules.leaves_by {
            refuse!("C28", "an army must leave for foreign service by {}", rules.leaves_by);
        } else if self[house].has_served {
            refuse!("C28", "a house hires out only one army a year");
        } else if army.troops.rate() > rules.most_rate {
            refuse!(
                "C28",
                "no army with a rate above {} is hired, and this one's is {}",
                rules.most_rate,
                army.troops.rate()
            );
        }
        Ok(())
    }
}

impl Play<'_> {
    pub(super) fn go_abroad(&mut self, army: ArmyId, exit: ExitId) {
        self.lift_siege(army);
        self.emit(Event::WentAbroad { army, exit });
    }

    pub(super) fn bring_home(&mut self) {
        let abroad = self.armies.iter().filter(|army| army.abroad.is_some());
        self.then(abroad.map(|army| Pending::Roll(Roll::Service { army: army.id })).collect::<Vec<_>>());
    }

    pub(super) fn end_service(&mut self, army: ArmyId, score: u8) {
        let Some(&Army { troops, .. }) = self.army(army) else { return };
        let (hire, lost) = rolls::service(self.rules(), troops, score);
        self.emit(Event::ServiceEnded { army, score, hire, lost });
        self.then([Pending::Review]);
    }
}
