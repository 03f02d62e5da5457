//! What each pending step asks of a player or of the dice.

use michaelmas_dice::Die;
use michaelmas_game::{Audience, AwaitedKind, Awaiting, Purpose, Side};

use crate::combat::Throw;
use crate::state::battle::Battle;
use crate::state::board::Board;
use crate::state::ids::UnitId;
use crate::state::numbers::CHARGE_DIE;
use crate::state::pending::{Allowance, Pending, Question};

impl Battle {
    /// The decision that is awaited, and whose it is.
    pub fn question(&self) -> Option<(Side, Question)> {
        self.steps.last()?.question(&self.board)
    }
}

impl Pending {
    /// The decision that this step asks for, and whose it is.
    pub(crate) fn question(self, board: &Board) -> Option<(Side, Question)> {
        let side_of = |unit: UnitId| board.unit(unit).side;
        Some(match self {
            Pending::Deploy => (board.active, Question::Deploy),
            Pending::Command => (board.active, Question::Command),
            Pending::Fights => (board.active, Question::Fight),
            Pending::Act { unit, score, inspired } => {
                let may_inspire = !inspired && board.can_be_inspired(unit);
                (side_of(unit), Question::Act { unit, score, allows: Allowance::of(score), may_inspire })
            }
            Pending::Combat(step) => step.question(board)?,
            Pending::Lot | Pending::ChargeRoll { .. } | Pending::TorchRoll { .. } => return None,
        })
    }

    /// `None` for a step that runs by itself.
    pub(crate) fn awaiting(self, board: &Board) -> Option<Awaiting> {
        if let Pending::Combat(step) = self
            && let Some(Throw { side, die, count, purpose }) = step.throw(board)
        {
            return Some(Awaiting::Throw { side, die, count, purpose: purpose.in_game() });
        }
        let one = |unit: UnitId, die, purpose| Awaiting::Throw { side: board.unit(unit).side, die, count: 1, purpose };
        Some(match self {
            Pending::Lot => {
                Awaiting::Draw { among: 2, count: 1, purpose: Purpose::FirstTurn, audience: Audience::EVERYONE }
            }
            Pending::ChargeRoll { unit, .. } => one(unit, CHARGE_DIE, Purpose::Charge),
            Pending::TorchRoll { unit, .. } => one(unit, Die::D6, Purpose::Fire),
            // By far the commonest question, so the search for a leader who could inspire is left out.
            Pending::Act { unit, .. } => {
                Awaiting::Decision { side: board.unit(unit).side, kind: AwaitedKind::Order, count: None }
            }
            _ => {
                let (side, question) = self.question(board)?;
                let (kind, count) = match question {
                    Question::Deploy => (AwaitedKind::Deploy, None),
                    Question::Command | Question::Act { .. } => (AwaitedKind::Order, None),
                    Question::Inspire { .. } => (AwaitedKind::Inspire, None),
                    Question::Fight => (AwaitedKind::Fight, None),
                    Question::Split { rerolls } => (AwaitedKind::Split, Some(rerolls)),
                    Question::Reroll { most, .. } => (AwaitedKind::Reroll, Some(most)),
                    Question::Chase { .. } => (AwaitedKind::Chase, None),
                };
                Awaiting::Decision { side, kind, count }
            }
        })
    }
}
