//! C26: training for the Church, and its posts.

use michaelmas_game::{Refusal, Side, refuse};

use super::{Pending, Play, Roll};
use crate::{Board, CampaignEvent as Event, CardId, CardKind, Marks, PersonId, Sex, Throw, Vocation, rolls};

/// The first half is spent in the monastery and the second at the university.
pub const TRAINING_MONTHS: u8 = 10;

impl Board {
    pub(super) fn may_study(&self, house: Side) -> bool {
        let is_fit = |person: PersonId| self[person].sex == Sex::Prince && self[person].may_marry();
        self.at_home(house).any(|person| is_fit(person) && self.check_study(house, person).is_ok())
    }

    pub(super) fn may_stand(&self, house: Side) -> bool {
        self.at_home(house).any(|person| self[person].vocation == Vocation::Trained)
            && self.open.iter().any(|&card| matches!(self.setup[card].kind, CardKind::Post { .. }))
    }

    pub(super) fn check_study(&self, house: Side, person: PersonId) -> Result<(), Refusal> {
        self.check_home("C26", house, person)?;
        if self[person].vocation != Vocation::Lay {
            refuse!("C26", "{} is in the Church already", self.person_name(person));
        } else if self[person].sex != Sex::Prince || self[person].married {
            refuse!("C26", "only an unmarried prince may train for the Church");
        } else if self.throne.claimant() == Some(person) {
            refuse!("C31", "{} has been elected king", self.person_name(person));
        } else if self.date.after(TRAINING_MONTHS).year > self.setup.years {
            refuse!("C26", "training takes ten months, and the game will be over before then");
        }
        self.afford(house, self.rules().church.entry, "entering the Church")
    }

    pub(super) fn check_stand(&self, house: Side, person: PersonId, card: CardId, gift: Marks) -> Result<(), Refusal> {
        self.check_home("C26", house, person)?;
        let (name, church) = (|| self.person_name(person), &self.rules().church);
        match self[person].vocation {
            Vocation::Lay => refuse!("C26", "{} has not trained for the Church", name()),
            Vocation::Student(until) => refuse!("C26", "{} is in training until {until}", name()),
            Vocation::Post(_) => refuse!("C26", "{} has a post already", name()),
            Vocation::Trained if self[person].has_stood => refuse!("C26", "{} has stood for a post this month", name()),
            Vocation::Trained => {}
        }
        if !matches!(self.open_card(card)?.kind, CardKind::Post { .. }) {
            refuse!("C26", "\"{}\" is not a Church post", self.setup[card].name);
        }
        Board::check_bribe("C26", gift, church.gift, church.gift * church.most_bonus.into())?;
        self.afford(house, gift, "the gift")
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
        let throw = Throw::new(rolls::post(self.rules(), rank, gift), scores);
        let won = throw.won;
        self.emit(Event::PostRolled { person, card, throw });
        if won {
            self.win_card(self.game.board[person].house, card, None);
        }
    }
}
