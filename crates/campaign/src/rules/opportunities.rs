//! C24: the six opportunities that lie open. The deck has no order: each card is drawn when it is needed.

use michaelmas_game::Side;

use super::{Bar, Draw, Pending, Play};
use crate::{Alliance, AreaId, Board, Bond, CampaignEvent as Event, Card, CardId};

/// The oldest, which December replaces as far as the deck lasts.
pub fn lapsing(board: &Board) -> &[CardId] {
    let count = board.open.len().min(board.rules().opportunities.replaced.into());
    &board.open[..board.deck().take(count).count()]
}

pub(super) fn open_card(board: &Board, card: CardId) -> Result<&Card, Bar> {
    if !board.open.contains(&card) {
        return Err(Bar::NotOpen(card));
    }
    Ok(&board.setup[card])
}

/// Those that an army in this area could take up.
pub(super) fn open_in(board: &Board, area: AreaId) -> impl Iterator<Item = CardId> {
    board.open.iter().copied().filter(move |&card| board.map()[board.setup[card].place].area == area)
}

impl Play<'_> {
    /// Opens the cards drawn, the first `replacing` of them in place of the oldest.
    pub(super) fn open_cards(&mut self, picks: &[u16], replacing: usize) {
        let deck: Vec<_> = self.deck().collect();
        for _ in 0..replacing {
            self.emit(Event::OpportunityLapsed { card: self.open[0] });
        }
        for &pick in picks {
            self.emit(Event::OpportunityOpened { card: deck[usize::from(pick)] });
        }
    }

    pub(super) fn win_card(&mut self, house: Side, card: CardId, until: Option<u8>) {
        self.emit(Event::AllyWon { alliance: Alliance { house, bond: Bond::Card(card), until } });
        self.deal_card(house);
        self.then([Pending::Review, Pending::Draw(Draw::Cards)]);
    }
}
