//! Houses that try to win by one cheap trick, to show that none does.

use michaelmas_campaign::{Board, Campaign, CampaignView, CardKind, FortressKind, Order};
use michaelmas_dice::BotRng;
use michaelmas_game::Bot;

use super::Temper;
use super::errand::Errand;

/// A captain that keeps to one way of getting on, and plays it as well as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// Spends nothing.
    Hoard,
    /// Takes only towers and castles.
    SmallCastles,
    /// Sends only escorts, to marry.
    Weddings,
    /// Only hires out its troops.
    Service,
    /// Never attacks, relieves, intercepts or joins a battle, and is otherwise the captain.
    Peace,
    /// Keeps no army past August, and is otherwise the captain.
    Summer,
    /// Neither offers a bargain nor accepts one, and is otherwise the captain.
    Aloof,
}

impl Trick {
    /// Whether it leaves the Church, the election and its walls alone as well.
    pub(super) fn is_narrow(self) -> bool {
        !matches!(self, Trick::Peace | Trick::Summer | Trick::Aloof)
    }

    pub(super) fn allows(self, board: &Board, errand: Errand) -> bool {
        match (self, errand) {
            (Trick::Peace, Errand::Attack(_)) => false,
            (Trick::Peace | Trick::Summer | Trick::Aloof, _) => true,
            (Trick::SmallCastles, Errand::Take(fortress)) => board.map()[fortress].kind <= FortressKind::Castle,
            (Trick::Weddings, Errand::Win(card)) => matches!(board.setup[card].kind, CardKind::Marriage { .. }),
            (Trick::Weddings, Errand::Match(_)) | (Trick::Service, Errand::Serve) => true,
            _ => false,
        }
    }
}

impl Bot<Campaign> for Trick {
    fn choose(&self, view: &CampaignView<'_>, rng: &mut BotRng) -> Order {
        super::choose(view, &Temper::EVEN, Some(*self), rng)
    }
}
