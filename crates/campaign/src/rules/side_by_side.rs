//! C41: at a month's end no house's orders touch another, so none need wait for those before it.

use michaelmas_game::Side;

use super::{Pending, Play, month};
use crate::{Campaign, Question};

/// The question that is asked and, if it is one that houses answer side by side, those that wait behind it.
pub(crate) fn asked_together(game: &Campaign) -> &[Pending] {
    let Some((asked, later)) = game.agenda.split_last() else { return &[] };
    let is_shared = matches!(asked, Pending::Ask(_, Question::MonthEnd)) && game.board.rules().objectives.is_some();
    let waiting =
        later.iter().rev().take_while(|step| is_shared && matches!(step, Pending::Open(_, Question::MonthEnd)));
    &game.agenda[later.len() - waiting.count()..]
}

/// The houses that may answer before their turn, in the order of play.
pub(crate) fn also_awaited(game: &Campaign) -> impl Iterator<Item = Side> {
    asked_together(game).iter().rev().filter_map(|&step| match step {
        Pending::Open(house, question) if !game.board[house].resigned => {
            month::has_choice(&game.board, house, question).then_some(house)
        }
        _ => None,
    })
}

impl Campaign {
    /// What a house may answer now, whether it is the one that is awaited or decides beside that one.
    pub fn question_for(&self, house: Side) -> Option<Question> {
        let (asked, question) = self.question()?;
        (asked == house || also_awaited(self).any(|other| other == house)).then_some(question)
    }
}

impl Play<'_> {
    /// Takes the question that this house has answered off the agenda.
    pub(super) fn take_question(&mut self, house: Side) -> Option<Question> {
        let together = asked_together(self.game);
        let (depth, question) = together.iter().rev().enumerate().find_map(|(depth, &step)| match step {
            Pending::Ask(asked, question) | Pending::Open(asked, question) if asked == house => Some((depth, question)),
            _ => None,
        })?;
        self.game.agenda.remove(self.game.agenda.len() - 1 - depth);
        Some(question)
    }
}
