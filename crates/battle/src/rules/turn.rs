//! B5: turns and rounds.

use michaelmas_game::Side;

use crate::rules::play::Play;
use crate::state::event::BattleEvent;
use crate::state::ids::enemy_of;
use crate::state::pending::Pending;

impl Play<'_> {
    pub(crate) fn lot_drawn(&mut self, first: Side) {
        self.emit(BattleEvent::LotDrawn { first });
        self.begin_turn(1, first);
    }

    /// B5
    pub(super) fn begin_turn(&mut self, round: u8, side: Side) {
        self.emit(BattleEvent::TurnBegan { round, side });
        self.bring_on_reserves();
        self.begin_phase(Pending::Command);
    }

    /// B5
    pub(crate) fn end_action_phase(&mut self) {
        self.emit(BattleEvent::FightPhaseBegan);
        self.begin_phase(Pending::Fights);
    }

    /// B5: a round is a turn for each side.
    pub(super) fn end_turn(&mut self) {
        let (round, side) = (self.board.round, self.board.active);
        if side == self.board.first {
            self.begin_turn(round, enemy_of(side));
        } else if !self.end_round() {
            self.begin_turn(round + 1, enemy_of(side));
        }
    }

    pub(super) fn begin_phase(&mut self, step: Pending) {
        self.steps.clear();
        self.steps.push(step);
    }
}
