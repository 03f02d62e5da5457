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
}

impl Trick {
    pub(super) fn allows(self, board: &Board, errand: Errand) -> bool {
        match (self, errand) {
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
