//! C10, C23: commanders die, are captured and are ransomed; and what cannot outlast a loss ends.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, Purchase, Roll, checks, siege};
use crate::{
    ArmyId, Board, CampaignEvent as Event, Disbanding, Order, PersonId, RansomPolicy, Troops, Whereabouts, rolls,
};

pub(super) fn check_ransom(board: &Board, house: Side, person: PersonId) -> Result<(), Bar> {
    if board[person].house != house || !board[person].is_captive() {
        return Err(Bar::NotACaptive(person));
    }
    checks::afford(board, house, board.rules().family.ransom, Purchase::Ransom)
}

fn has_commander(board: &Board, house: Side) -> bool {
    board.family(house).any(|person| board[person].is_free() && board[person].may_command(board.date.year))
}

pub(super) fn offers(board: &Board, house: Side, orders: &mut Vec<Order>) {
    let captives = board.family(house).filter(|&person| board[person].is_captive());
    orders.extend(captives.map(|person| Order::Ransom { person }));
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
            let is_wanted = board[house].standing.ransom == RansomPolicy::Always && !board[house].resigned;
            if is_wanted && check_ransom(self, house, person).is_ok() {
                self.ransom(house, person);
            }
        }
    }

    /// C23
    pub(super) fn send_cousins(&mut self) {
        for house in self.playing().filter(|&house| !has_commander(self, house)).collect::<Vec<_>>() {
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
            } else if army.siege.is_some_and(|siege| siege::check_siege(self, &army, siege.fortress).is_err()) {
                self.lift_siege(army.id);
            }
        }
        if let Some(person) = self.throne.claimant().filter(|&it| self.game.board[it].whereabouts == Whereabouts::Dead)
        {
            self.emit(Event::ThroneEmptied { person });
        }
    }
}
