//! C37: battles against the men of a feud, and against those who relieve a neutral city.

use super::{Draw, Pending, Play};
use crate::{
    ArmyId, Board, CampaignEvent as Event, CardId, CardKind, FortressId, FortressKind, NeutralCause, Neutrals,
};
use crate::{Surrender, Troops, rolls};

fn mustered(board: &Board, cause: NeutralCause, men: u32) -> Option<Neutrals> {
    let rules = board.rules().neutrals?;
    let knights = rolls::percent_of(men, rules.knights_percent);
    let missile = rolls::percent_of(men - knights, rules.missile_percent);
    Some(Neutrals { cause, troops: Troops { knights, pikemen: men - knights - missile, missile, specialists: 0 } })
}

/// Whom an army would fight in a feud, if feuds are battles.
pub fn of_feud(board: &Board, card: CardId) -> Option<Neutrals> {
    let CardKind::Feud { enemy, .. } = board.setup[card].kind else { return None };
    mustered(board, NeutralCause::Feud(card), enemy)
}

/// Whom a besieger would have to beat before this fortress fell.
pub fn of_relief(board: &Board, fortress: FortressId) -> Option<Neutrals> {
    let is_free_city = board.map()[fortress].kind == FortressKind::City && board.holder(fortress).is_none();
    let percent = board.rules().neutrals.filter(|_| is_free_city)?.relief_percent;
    mustered(board, NeutralCause::Relief(fortress), rolls::percent_of(board.defences(fortress).garrison, percent))
}

impl Play<'_> {
    pub(super) fn face(&mut self, army: ArmyId, neutrals: Neutrals) {
        let men = self.army(army).map_or(0, |army| army.troops.men());
        let counts = rolls::counts_as_success(self.rules(), men, neutrals.troops.men());
        self.emit(Event::NeutralsFaced { army, neutrals, counts });
        self.then([Pending::Draw(Draw::Field)]);
    }

    pub(super) fn beat_neutrals(&mut self, army: ArmyId, cause: NeutralCause) {
        match cause {
            NeutralCause::Feud(card) => self.win_feud(army.house, card),
            NeutralCause::Relief(_) => self.open_gates(army, Surrender::BeatenRelief),
        }
    }
}
