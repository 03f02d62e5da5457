//! C24: the six opportunities that lie open. The deck has no order: each card is drawn when it is needed.

use michaelmas_game::wording::thousands;
use michaelmas_game::{Refusal, Side, refuse};

use super::{Draw, Pending, Play};
use crate::{Alliance, Board, Bond, CampaignEvent as Event, Card, CardId, CardKind, Marks, Sex, rolls};

impl Board {
    /// The cards that may yet be drawn. One that lapses goes back among them.
    pub fn deck(&self) -> impl Iterator<Item = CardId> + Clone {
        CardId::all(self.setup.deck.len()).filter(|card| !self.open.contains(card) && !self.taken.contains(card))
    }

    /// The oldest, which December replaces as far as the deck lasts.
    pub fn lapsing(&self) -> &[CardId] {
        let count = self.open.len().min(self.rules().opportunities.replaced.into());
        &self.open[..self.deck().take(count).count()]
    }

    pub(super) fn open_card(&self, card: CardId) -> Result<&Card, Refusal> {
        if !self.open.contains(&card) {
            refuse!("C24", "\"{}\" is not one of the opportunities that lie open", self.setup[card].name);
        }
        Ok(&self.setup[card])
    }

    /// What an opportunity takes and gives.
    pub fn terms(&self, card: CardId) -> String {
        let (Card { kind, ally, brings, .. }, rules) = (&self.setup[card], self.rules());
        let (takes, term) = match *kind {
            CardKind::Marriage { seeks, dowry, .. } => {
                let who = if seeks == Sex::Prince { "prince" } else { "princess" };
                (format!("a {who}, {} knights and a dowry of {dowry} marks", rules.family.wedding_knights), "for good")
            }
            CardKind::Post { rank } => {
                (format!("a trained cleric and {} on 2D6", rolls::post(rules, rank, Marks::ZERO).needs), "for good")
            }
            CardKind::Feud { enemy, .. } => {
                (format!("a win against {} men", thousands(enemy)), "to the end of next year")
            }
        };
        format!("It takes {takes}, and wins {ally} {term}: {}.", brings.told())
    }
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
        self.then([Pending::Review, Pending::Draw(Draw::Cards)]);
    }
}
