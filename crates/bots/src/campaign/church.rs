//! C26: whom to send to the Church, and which post to stand for.

use michaelmas_campaign::rules::{actions, church, election};
use michaelmas_campaign::{CardKind, MOST_ARMIES, Order, PersonId, Sex, TaskKind, Trait, Vocation};

use super::appraisal::{Appraisal, marks};
use super::{Trick, Weight, if_worthwhile};

impl Appraisal<'_> {
    /// Asked at the muster, before the princes ride out.
    pub(super) fn study(&self) -> Option<Vec<(Order, f64)>> {
        let board = self.board;
        let is_free = |&person: &PersonId| board[person].is_free();
        let men = board.family(self.house).filter(is_free).filter(|&person| board[person].sex == Sex::Prince);
        let commanders = men.clone().filter(|&person| board[person].may_command(board.date.year)).count();
        let is_waiting =
            |&person: &PersonId| matches!(board[person].vocation, Vocation::Student(_) | Vocation::Trained);
        let is_pious = self.seeks(TaskKind::Allies) || self.seeks(TaskKind::Crown);
        let most_waiting = (self.temper[Weight::Students] * (1.0 + f64::from(is_pious))).round() as usize;
        if self.trick.is_some_and(Trick::is_narrow)
            || commanders <= MOST_ARMIES
            || men.filter(is_waiting).count() >= most_waiting
        {
            return None;
        }
        let posts = board.open.iter().copied().chain(board.deck());
        let post = posts.into_iter().find(|&card| matches!(board.setup[card].kind, CardKind::Post { .. }))?;
        // A house needs laymen of the blood to be elected.
        let is_spare =
            |&person: &PersonId| board[person].may_marry() && election::candidates(board, self.house).nth(2).is_some();
        let person = election::candidates(board, self.house).filter(is_spare).max_by_key(|&person| {
            let character = board.character(person);
            (character.is(Trait::Pious), -character.edge())
        })?;
        let (order, worth) = (Order::Study { person }, 0.5 * self.card(post) - 3.0 * marks(board.rules().church.entry));
        (worth > 0.0 && actions::check_on_board(board, self.house, &order).is_ok()).then(|| vec![(order, worth)])
    }

    pub(super) fn stand(&self) -> Option<Vec<(Order, f64)>> {
        let (board, church) = (self.board, &self.board.rules().church);
        let is_ready = |&person: &PersonId| board[person].vocation == Vocation::Trained && !board[person].has_stood;
        let person = board.at_home(self.house).find(is_ready)?;
        let mut orders = Vec::new();
        for &card in &board.open {
            let CardKind::Post { rank } = board.setup[card].kind else { continue };
            // A failure only puts the post off, unless time or the post runs out.
            let at_stake = self.card(card) * if self.januaries > 0.0 { 0.6 } else { 0.8 };
            for gift in
                (0..=church.most_bonus).map(|steps| church.gift * steps.into()).filter(|&gift| gift <= self.cash())
            {
                let chance = church::candidacy(board, person, rank, gift).chance().value();
                orders.push((Order::Stand { person, card, gift }, chance * at_stake - marks(gift)));
            }
        }
        if_worthwhile(orders)
    }
}
