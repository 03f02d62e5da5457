//! C31: the election and the coronation.

use michaelmas_game::wording::thousands;
use michaelmas_game::{Refusal, Side, refuse};

use super::{Pending, Play};
use crate::{ArmyId, Board, CampaignEvent as Event, Date, ElectorId, Gift, Marks, Month, Origin, PersonId, Question};
use crate::{Sex, Throne, Vocation, Whereabouts};

impl Board {
    /// The next February in which the electors vote, unless a king is crowned first.
    pub fn next_election(&self) -> Option<Date> {
        let year = (self.date.year + u8::from(self.date.month == Month::March)).max(self.rules().election.from_year);
        let is_held = !self.setup.electors.is_empty() && !matches!(self.throne, Throne::King(_));
        (is_held && year <= self.setup.years).then_some(Date { year, month: Month::February })
    }

    /// The votes that elect.
    pub fn majority(&self) -> usize {
        self.setup.electors.len() / 2 + 1
    }

    pub fn electors(&self) -> impl Iterator<Item = ElectorId> + Clone + use<> {
        ElectorId::all(self.setup.electors.len())
    }

    /// The princes and cousins who could be king: alive, free and not in the Church.
    pub fn candidates(&self, house: Side) -> impl Iterator<Item = PersonId> + Clone {
        self.family(house).filter(|&person| {
            let person = self[person];
            let is_of_the_blood = person.sex == Sex::Prince && !matches!(person.origin, Origin::SonInLaw(_));
            let is_free = matches!(person.whereabouts, Whereabouts::Home | Whereabouts::Army(_));
            is_of_the_blood && is_free && person.vocation == Vocation::Lay
        })
    }

    fn is_in_the_running(&self, house: Side) -> bool {
        !self[house].resigned && self.candidates(house).next().is_some()
    }

    /// The house that has this elector's vote without a gift.
    pub fn vote_of(&self, elector: ElectorId) -> Option<Side> {
        self.patron(self.setup[elector].seat).filter(|&house| self.is_in_the_running(house))
    }

    pub(super) fn may_bid(&self, house: Side) -> bool {
        let has_means = self[house].treasury > Marks::ZERO && self.rules().election.bought_votes > 0;
        has_means && self.is_in_the_running(house) && self.electors().any(|elector| self.vote_of(elector).is_none())
    }

    pub(super) fn check_gifts(&self, house: Side, gifts: &[Gift]) -> Result<(), Refusal> {
        let most = self.rules().election.bought_votes;
        if gifts.len() > most.into() {
            refuse!("C31", "a house may send gifts to {most} electors at most");
        }
        for (place, gift) in gifts.iter().enumerate() {
            let name = &self.setup[gift.elector].name;
            if let Some(patron) = self.vote_of(gift.elector) {
                refuse!("C31", "{name} votes for {}, whatever he is given", self.house_name(patron));
            } else if gifts[..place].iter().any(|other| other.elector == gift.elector) {
                refuse!("C31", "{name} is named twice");
            } else if gift.marks <= Marks::ZERO {
                refuse!("C31", "a gift is of one mark or more");
            }
        }
        self.afford(house, gifts.iter().map(|gift| gift.marks).sum(), "sending those gifts")
    }

    pub(super) fn check_elect(&self, house: Side, person: PersonId) -> Result<(), Refusal> {
        if !self.candidates(house).any(|candidate| candidate == person) {
            refuse!("C31", "{} is not a free prince of your house outside the Church", self.person_name(person));
        }
        Ok(())
    }

    pub(super) fn check_crown(&self, house: Side, army: ArmyId) -> Result<(), Refusal> {
        let (army, needed) = (self.ready(house, army)?, self.rules().election.crowning_men);
        let (Throne::Elect(elect), Some(place)) = (self.throne, self.setup.coronation) else {
            refuse!("C31", "nobody is waiting to be crowned");
        };
        if self[elect].whereabouts != Whereabouts::Army(army.id) {
            refuse!("C31", "{}, the king-elect, does not lead {}", self.person_name(elect), self.army_name(army.id));
        } else if army.troops.men() < needed {
            refuse!(
                "C31",
                "a coronation takes {} men, and this army has {}",
                thousands(needed),
                thousands(army.troops.men())
            );
        }
        self.check_at("C31", army, place)
    }
}

impl Play<'_> {
    pub(super) fn drop_uncrowned(&mut self) {
        if let Throne::Elect(person) = self.throne {
            self.emit(Event::ThroneEmptied { person });
        }
    }

    /// Only now do the gifts leave the treasuries, so that no treasury betrays one.
    pub(super) fn count_votes(&mut self) {
        let mut sealed = self.game.secrets.gifts.clone();
        sealed.retain(|(house, _)| !self.game.board[*house].resigned);
        let highest_bidder = |elector| {
            let bids = sealed.iter().filter(|(_, gift)| gift.elector == elector);
            super::victory::sole_best(bids.map(|(house, gift)| (*house, gift.marks.0)))
        };
        let votes: Vec<_> = self.electors().map(|it| self.vote_of(it).or_else(|| highest_bidder(it))).collect();
        for house in self.setup.sides() {
            let gifts: Vec<_> = sealed.iter().filter(|(giver, _)| *giver == house).map(|(_, gift)| *gift).collect();
            if !gifts.is_empty() {
                self.emit(Event::GiftsOpened { house, gifts });
            }
        }
        let winner =
            self.playing().find(|&house| votes.iter().filter(|&&it| it == Some(house)).count() >= self.majority());
        self.emit(Event::VotesCounted { votes, winner });
        self.then(winner.map(|house| Pending::Ask(house, Question::Elect)));
    }

    pub(super) fn crown(&mut self, army: ArmyId) {
        let Throne::Elect(person) = self.throne else { return };
        self.lift_siege(army);
        self.emit(Event::KingCrowned { army, person });
    }
}
