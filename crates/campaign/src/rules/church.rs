//! C26: training for the Church, and its posts.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, Purchase, Roll, checks, opportunities};
use crate::rolls::{self, Attempt};
use crate::state::numbers::TRAINING_MONTHS;
use crate::{Board, CampaignEvent as Event, CardId, CardKind, Marks, Order, PersonId, Sex, Throw, Vocation};
use crate::{PostRank, Trait};

/// C26, C44
pub fn candidacy(board: &Board, person: PersonId, rank: PostRank, gift: Marks) -> Attempt {
    let rules = board.rules().princes.filter(|_| board.character(person).is(Trait::Pious));
    rolls::post(board.rules(), rank, gift).plus(rules.map_or(0, |rules| rules.piety as i8))
}

pub(super) fn may_study(board: &Board, house: Side) -> bool {
    let is_fit = |person: PersonId| board[person].sex == Sex::Prince && board[person].may_marry();
    board.at_home(house).any(|person| is_fit(person) && check_study(board, house, person).is_ok())
}

pub(super) fn may_stand(board: &Board, house: Side) -> bool {
    board.at_home(house).any(|person| board[person].vocation == Vocation::Trained)
        && board.open.iter().any(|&card| matches!(board.setup[card].kind, CardKind::Post { .. }))
}

pub(super) fn check_study(board: &Board, house: Side, person: PersonId) -> Result<(), Bar> {
    checks::check_home(board, "C26", house, person)?;
    if board[person].vocation != Vocation::Lay {
        return Err(Bar::InChurchAlready(person));
    } else if board[person].sex != Sex::Prince || board[person].married {
        return Err(Bar::NotAnUnmarriedPrince);
    } else if board.throne.claimant() == Some(person) {
        return Err(Bar::IsKing(person));
    } else if board.date.after(TRAINING_MONTHS).year > board.setup.years {
        return Err(Bar::TooLateToStudy);
    }
    checks::afford(board, house, board.rules().church.entry, Purchase::Church)
}

pub(super) fn check_stand(board: &Board, house: Side, person: PersonId, card: CardId, gift: Marks) -> Result<(), Bar> {
    checks::check_home(board, "C26", house, person)?;
    let church = &board.rules().church;
    match board[person].vocation {
        Vocation::Lay => return Err(Bar::Untrained(person)),
        Vocation::Student(until) => return Err(Bar::InTraining { person, until }),
        Vocation::Post(_) => return Err(Bar::HasAPost(person)),
        Vocation::Trained if board[person].has_stood => return Err(Bar::HasStood(person)),
        Vocation::Trained => {}
    }
    if !matches!(opportunities::open_card(board, card)?.kind, CardKind::Post { .. }) {
        return Err(Bar::NotAPost(card));
    }
    checks::check_bribe("C26", gift, church.gift, church.gift * church.most_bonus.into())?;
    checks::afford(board, house, gift, Purchase::Gift)
}

pub(super) fn offers(board: &Board, house: Side, orders: &mut Vec<Order>) {
    let church = &board.rules().church;
    for person in board.at_home(house).filter(|&person| board[person].sex == Sex::Prince) {
        if board[person].may_marry() {
            orders.push(Order::Study { person });
        } else if board[person].vocation == Vocation::Trained {
            for &card in board.open.iter().filter(|&&card| matches!(board.setup[card].kind, CardKind::Post { .. })) {
                let gifts = checks::bribes(church.gift, church.gift * church.most_bonus.into());
                orders.extend(gifts.map(|gift| Order::Stand { person, card, gift }));
            }
        }
    }
}

impl Play<'_> {
    pub(super) fn study(&mut self, house: Side, person: PersonId) {
        let (marks, until) = (self.rules().church.entry, self.date.after(TRAINING_MONTHS));
        self.emit(Event::StudiesBegan { house, person, marks, until });
    }

    pub(super) fn end_studies(&mut self) {
        for person in PersonId::all(self.people.len()) {
            if self.game.board[person].vocation == Vocation::Student(self.date) {
                self.emit(Event::StudiesEnded { person });
            }
        }
    }

    pub(super) fn stand(&mut self, house: Side, person: PersonId, card: CardId, gift: Marks) {
        self.emit(Event::PostSought { house, person, card, gift });
        self.then([Pending::Roll(Roll::Post { person, card, gift })]);
    }

    pub(super) fn choose_for_post(&mut self, person: PersonId, card: CardId, gift: Marks, scores: &[u8]) {
        let CardKind::Post { rank } = self.setup[card].kind else { return };
        let throw = Throw::new(candidacy(self, person, rank, gift), scores);
        let won = throw.won;
        self.emit(Event::PostRolled { person, card, throw });
        if won {
            self.win_card(self.game.board[person].house, card, None);
        }
    }
}
