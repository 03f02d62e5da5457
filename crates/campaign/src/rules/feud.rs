//! C27: feuds, and the allies that they win for a time.

use michaelmas_game::Side;

use super::{Bar, Play, Roll, checks, neutrals, opportunities};
use crate::{Army, ArmyId, Board, CampaignEvent as Event, CardId, CardKind, Order, Throw, rolls};

pub(super) fn check_feud(board: &Board, house: Side, army: ArmyId, card: CardId) -> Result<(), Bar> {
    let army = checks::ready(board, house, army)?;
    let CardKind::Feud { enemy, town } = opportunities::open_card(board, card)?.kind else {
        return Err(Bar::NotAFeud(card));
    };
    checks::check_at(board, "C27", army, board.setup[card].place)?;
    if town && !may_win_town(board, house) {
        return Err(Bar::TooManyTowns);
    } else if rolls::feud(board.rules(), army.troops, enemy).is_none() {
        let strength = rolls::feud_strength(board.rules(), army.troops);
        return Err(Bar::TooWeakForFeud { needed: enemy.div_ceil(2), strength });
    }
    Ok(())
}

/// Whether one more town would serve the house.
pub fn may_win_town(board: &Board, house: Side) -> bool {
    board.allies_by(house, |kind| matches!(kind, CardKind::Feud { town: true, .. })) < board.rules().feud.towns.into()
}

pub(super) fn offers(board: &Board, army: &Army, orders: &mut Vec<Order>) {
    let is_feud = |&card: &CardId| matches!(board.setup[card].kind, CardKind::Feud { .. });
    orders.extend(
        opportunities::open_in(board, army.area).filter(is_feud).map(|card| Order::Feud { army: army.id, card }),
    );
}

/// C27, C44: the last year of an ally who is won now.
pub fn serves_until(board: &Board, house: Side) -> u8 {
    board.date.year + 1 + u8::from(board.has_strength(house, crate::Strength::Charters))
}

impl Play<'_> {
    pub(super) fn join_feud(&mut self, army: ArmyId, card: CardId) {
        let Some(neutrals) = neutrals::of_feud(self, card) else {
            return self.set_out(army, Roll::Feud { army, card });
        };
        self.lift_siege(army);
        self.face(army, neutrals);
    }

    pub(super) fn win_feud(&mut self, house: Side, card: CardId) {
        self.win_card(house, card, Some(serves_until(self, house)));
    }

    pub(super) fn feud(&mut self, army: ArmyId, card: CardId, scores: &[u8]) {
        let (Some(&Army { troops, .. }), CardKind::Feud { enemy, .. }) = (self.army(army), &self.setup[card].kind)
        else {
            return;
        };
        let Some(throw) = rolls::feud(self.rules(), troops, *enemy).map(|attempt| Throw::new(attempt, scores)) else {
            return;
        };
        let (won, lost) = (throw.won, rolls::feud_losses(self.rules(), troops, *enemy, throw.won));
        let success = won && rolls::counts_as_success(self.rules(), troops.men(), *enemy);
        self.emit(Event::FeudFought { army, card, throw, lost, success });
        if won {
            self.win_feud(army.house, card);
        }
        self.test_commanders(army, won);
    }

    pub(super) fn dismiss_allies(&mut self) {
        let year = self.date.year;
        while let Some(&alliance) = self.alliances.iter().find(|it| it.until.is_some_and(|until| until < year)) {
            self.emit(Event::AllyLeft { alliance });
        }
    }
}
