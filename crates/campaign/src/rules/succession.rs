//! C44: whether an alliance outlasts the prince who made it.

use super::{Pending, Play, Roll};
use crate::rolls::Attempt;
use crate::{Alliance, Board, Bond, CampaignEvent as Event, PersonId, Throw, Whereabouts};

pub fn lasting(board: &Board) -> Attempt {
    Attempt { dice: 1, modifier: 0, needs: board.rules().princes.map_or(0, |rules| rules.lasts_on), always_fails: 0 }
}

/// The alliance that rests on a prince's life.
pub fn alliance_of(board: &Board, person: PersonId) -> Option<Alliance> {
    board.allies(board[person].house).find(|alliance| Some(alliance.bond) == board[person].bond).copied()
}

impl Play<'_> {
    pub(super) fn settle_successions(&mut self) {
        let board = &self.game.board;
        let is_open = |&it: &PersonId| board[it].whereabouts == Whereabouts::Dead && alliance_of(board, it).is_some();
        if let Some(person) = PersonId::all(board.people.len()).find(is_open) {
            self.then([Pending::Roll(Roll::Succession { person }), Pending::Successions]);
        }
    }

    pub(super) fn succeed(&mut self, person: PersonId, scores: &[u8]) {
        let throw = Throw::new(lasting(self), scores);
        let ended = alliance_of(self, person).filter(|_| !throw.won);
        self.emit(Event::SuccessionRolled { person, throw });
        let Some(alliance) = ended else { return };
        self.emit(Event::AllyLeft { alliance });
        if let Bond::Match(house) = alliance.bond {
            self.emit(Event::AllyLeft { alliance: Alliance { house, bond: Bond::Match(alliance.house), ..alliance } });
        }
    }
}
