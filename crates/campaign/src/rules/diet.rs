//! C46: the one sitting of the winter.

use michaelmas_game::Side;

use super::{Draw, Pending, Play, election, victory};
use crate::{Board, CampaignEvent as Event, Gift, Month, Question, Season, Strength};

/// The electors vote in the same month, and a prince who began to study in April is trained.
pub const MONTH: Month = Month::February;

/// Whether the diet stands in for this month's turns.
pub(super) fn rules_month(board: &Board) -> bool {
    board.rules().diet.is_some() && board.date.month.season() == Season::Winter
}

/// The house with the least income, unless another has as little.
pub fn poorest(board: &Board) -> Option<Side> {
    victory::sole_best(board.playing().map(|house| (house, -board.revenue(house).income.0)))
}

/// Whether the house may seal gifts as it ends its sitting.
pub fn may_canvass(board: &Board, house: Side) -> bool {
    election::next(board) == Some(board.date) && election::may_bid(board, house)
}

/// The cards that are dealt as it opens, and then each house's sitting.
pub(super) fn steps(board: &Board, houses: &[Side]) -> Vec<Pending> {
    let Some(rules) = board.rules().diet.filter(|_| board.date.month == MONTH) else { return Vec::new() };
    let alms = poorest(board).into_iter().flat_map(|house| std::iter::repeat_n(house, rules.poorest_draws.into()));
    let imperial = houses.iter().copied().filter(|&house| board.has_strength(house, Strength::Empire));
    let draws = alms.chain(imperial).map(|house| Pending::Draw(Draw::Intrigue(house)));
    draws.chain(houses.iter().map(|&house| Pending::Open(house, Question::Diet))).collect()
}

impl Play<'_> {
    /// A house that could give is always seen to seal something, so that nobody knows whether it did.
    pub(super) fn end_sitting(&mut self, house: Side, gifts: Vec<Gift>) {
        if may_canvass(self, house) {
            self.emit(Event::GiftsSealed { house, gifts });
        }
    }
}
