//! C10, C23: commanders die, are captured and are ransomed; and what cannot outlast a loss ends.

use michaelmas_game::{Refusal, Side, refuse};

use super::{Pending, Play, Roll};
use crate::{ArmyId, Board, CampaignEvent as Event, Disbanding, PersonId, RansomPolicy, Troops, Whereabouts, rolls};

impl Board {
    pub(super) fn check_ransom(&self, house: Side, person: PersonId) -> Result<(), Refusal> {
        if self[person].house != house || !matches!(self[person].whereabouts, Whereabouts::Captive(_)) {
            refuse!("C23", "{} is not one of your house held captive", self.person_name(person));
        }
        self.afford(house, self.rules().family.ransom, "the ransom")
    }

    fn has_commander(&self, house: Side) -> bool {
        let is_free = |person: PersonId| matches!(self[person].whereabouts, Whereabouts::Home | Whereabouts::Army(_));
        self.family(house).any(|person| is_free(person) && self[person].may_command(self.date.year))
    }
}

impl Play<'_> {
    /// C23: after a storm or a feud.
    pub(super) fn test_commanders(&mut self, army: ArmyId, won: bool) {
        self.then(self.commanders(army).map(|person| Pending::Roll(Roll::Fate { person, won })).collect::<Vec<_>>());
    }

    pub(super) fn test_commander(&mut self, person: PersonId, won: bool, scores: [u8; 2]) {
        let dies_on = rolls::dies_on(self.rules(), won);
        self.emit(Event::CommanderTested { person, scores, dies_on, died: scores[0] + scores[1] <= dies_on });
    }

    pub(super) fn ransom(&mut self, house: Side, person: PersonId) {
        let Whereabouts::Captive(captor) = self.game.board[person].whereabouts else { return };
        self.emit(Event::CaptiveRansomed { house, person, captor, marks: self.rules().family.ransom });
    }

    pub(super) fn pay_standing_ransoms(&mut self) {
        for person in PersonId::all(self.people.len()) {
            let (board, house) = (&self.game.board, self.game.board[person].house);
            let is_captive = matches!(board[person].whereabouts, Whereabouts::Captive(_));
            let is_wanted = board[house].standing.ransom == RansomPolicy::Always && !board[house].resigned;
            if is_captive && is_wanted && self.check_ransom(house, person).is_ok() {
                self.ransom(house, person);
            }
        }
    }

    /// C23
    pub(super) fn send_cousins(&mut self) {
        for house in self.playing().filter(|&house| !self.has_commander(house)).collect::<Vec<_>>() {
            self.emit(Event::CousinCame { house });
        }
    }

    /// C10, C21, C31
    pub(super) fn review(&mut self) {
        for army in self.armies.clone() {
            if self.commanders(army.id).next().is_none() {
                self.disband(army.id, Disbanding::NoCommander, None);
            } else if army.troops == Troops::NONE {
                self.disband(army.id, Disbanding::NoMen, None);
            } else if army.siege.is_some_and(|siege| self.check_siege(&army, siege.fortress).is_err()) {
                self.lift_siege(army.id);
            }
        }
        if let Some(person) = self.throne.claimant().filter(|&it| self.game.board[it].whereabouts == Whereabouts::Dead)
        {
            self.emit(Event::ThroneEmptied { person });
        }
    }
}
