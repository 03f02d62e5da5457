//! C31: the election and the coronation.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, Purchase, checks, conquest, diet, victory};
use crate::{ArmyId, Board, CampaignEvent as Event, Date, ElectorId, Gift, Marks, Month, Origin, PersonId, Question};
use crate::{Campaign, Order, Pledge, Sex, TaskKind, Throne, Trait, Vocation, Whereabouts};

/// The next February in which the electors vote, unless a king is crowned first.
pub fn next(board: &Board) -> Option<Date> {
    let year = (board.date.year + u8::from(board.date.month == Month::March)).max(board.rules().election.from_year);
    let is_held = !board.setup.electors.is_empty() && !matches!(board.throne, Throne::King(_));
    (is_held && year <= board.setup.years).then_some(Date { year, month: Month::February })
}

/// The votes that elect in the next election.
pub fn majority(board: &Board) -> usize {
    majority_in(board, next(board).unwrap_or(board.date).year)
}

/// C31, C40: the votes that elect in the February of this year.
pub fn majority_in(board: &Board, year: u8) -> usize {
    let (electors, is_task) =
        (board.setup.electors.len(), board.setup.tasks.iter().any(|it| it.kind == TaskKind::Crown));
    let most = electors / 2 + 1;
    if is_task && year < victory::numbers_fall(board).year {
        (victory::raised(board, most as u32) as usize).min(electors)
    } else {
        most
    }
}

/// The princes and cousins who could be king: alive, free and not in the Church.
pub fn candidates(board: &Board, house: Side) -> impl Iterator<Item = PersonId> + Clone {
    board.family(house).filter(|&person| {
        let person = board[person];
        let is_of_the_blood = person.sex == Sex::Prince && !matches!(person.origin, Origin::SonInLaw(_));
        is_of_the_blood && person.is_free() && person.vocation == Vocation::Lay
    })
}

fn is_in_the_running(board: &Board, house: Side) -> bool {
    !board[house].resigned && candidates(board, house).next().is_some()
}

/// The house that has this elector's vote without a gift.
pub fn vote_of(board: &Board, elector: ElectorId) -> Option<Side> {
    let patron = board.patron(board.setup[elector].seat)?;
    let promised = board.promise_of(patron, Pledge::Vote(elector)).map(|promise| promise.to);
    promised.into_iter().chain([patron]).find(|&house| is_in_the_running(board, house))
}

/// C44: what a house's gift counts for.
pub fn weight_of_gift(board: &Board, house: Side, marks: Marks) -> Marks {
    let is_eloquent = |person: PersonId| board[person].is_free() && board.character(person).is(Trait::Eloquent);
    let rules = board.rules().princes.filter(|_| board.family(house).any(is_eloquent));
    marks + marks.percent(rules.map_or(0, |rules| rules.eloquence_percent))
}

pub(super) fn may_bid(board: &Board, house: Side) -> bool {
    let has_means = board[house].treasury > Marks::ZERO && board.rules().election.bought_votes > 0;
    has_means && is_in_the_running(board, house) && board.electors().any(|elector| vote_of(board, elector).is_none())
}

pub(super) fn check_gifts(board: &Board, house: Side, gifts: &[Gift]) -> Result<(), Bar> {
    let most = board.rules().election.bought_votes;
    if board.rules().diet.is_some() && !diet::may_canvass(board, house) {
        return Err(Bar::NoCanvass);
    } else if gifts.len() > most.into() {
        return Err(Bar::TooManyGifts);
    }
    for (place, gift) in gifts.iter().enumerate() {
        if let Some(patron) = vote_of(board, gift.elector) {
            return Err(Bar::VoteIsSure { elector: gift.elector, patron });
        } else if gifts[..place].iter().any(|other| other.elector == gift.elector) {
            return Err(Bar::ElectorTwice(gift.elector));
        } else if gift.marks <= Marks::ZERO {
            return Err(Bar::GiftOfNothing);
        }
    }
    checks::afford(board, house, gifts.iter().map(|gift| gift.marks).sum(), Purchase::Gifts)
}

pub(super) fn check_elect(board: &Board, house: Side, person: PersonId) -> Result<(), Bar> {
    if !candidates(board, house).any(|candidate| candidate == person) {
        return Err(Bar::NotACandidate(person));
    }
    Ok(())
}

pub(super) fn check_crown(board: &Board, house: Side, army: ArmyId) -> Result<(), Bar> {
    let (army, needed) = (checks::ready(board, house, army)?, board.rules().election.crowning_men);
    let (Throne::Elect(elect), Some(place)) = (board.throne, board.setup.coronation) else {
        return Err(Bar::NobodyElected);
    };
    if board[elect].whereabouts != Whereabouts::Army(army.id) {
        return Err(Bar::ElectIsAway { elect, army: army.id });
    } else if army.troops.men() < needed {
        return Err(Bar::TooFewToCrown { men: army.troops.men() });
    } else if let Some(rules) = board.rules().tasks.filter(|rules| board.date.month < rules.crowning_from) {
        return Err(Bar::TooEarlyToCrown(rules.crowning_from));
    } else if let Some(seat) = conquest::seat_in_peril(board, house) {
        return Err(Bar::SeatInPeril(seat));
    }
    checks::check_at(board, "C31", army, place)
}

/// C31: sealed gifts are still in the treasury, but are spoken for.
pub(super) fn check_pledges(game: &Campaign, house: Side, marks: Marks) -> Result<(), Bar> {
    let pledged: Marks = game.secrets.gifts_of(house).map(|gift| gift.marks).sum();
    if marks > Marks::ZERO && pledged + marks > game.board[house].treasury {
        Err(Bar::Pledged(pledged))
    } else {
        Ok(())
    }
}

/// A tenth of the treasury for each elector who is open to gifts, and for each two neighbours among them.
pub(super) fn offer_gifts(board: &Board, house: Side, orders: &mut Vec<Order>) {
    let marks = board[house].treasury.percent(10).max(Marks(1));
    let open = board.electors().filter(|&elector| vote_of(board, elector).is_none());
    let gifts: Vec<_> = open.map(|elector| Gift { elector, marks }).collect();
    orders.extend(gifts.chunks(1).chain(gifts.windows(2)).map(|gifts| Order::Gifts(gifts.into())));
}

pub(super) fn offer_crown(board: &Board, army: ArmyId, orders: &mut Vec<Order>) {
    if matches!(board.throne, Throne::Elect(elect) if board[elect].house == army.house) {
        orders.push(Order::Crown { army });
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
            victory::sole_best(bids.map(|(house, gift)| (*house, weight_of_gift(self, *house, gift.marks).0)))
        };
        let votes: Vec<_> = self.electors().map(|it| vote_of(self, it).or_else(|| highest_bidder(it))).collect();
        for house in self.setup.sides() {
            let gifts: Vec<_> = sealed.iter().filter(|(giver, _)| *giver == house).map(|(_, gift)| *gift).collect();
            if !gifts.is_empty() {
                self.emit(Event::GiftsOpened { house, gifts });
            }
        }
        let winner =
            self.playing().find(|&house| votes.iter().filter(|&&it| it == Some(house)).count() >= majority(self));
        self.emit(Event::VotesCounted { votes, winner });
        self.then(winner.map(|house| Pending::Ask(house, Question::Elect)));
    }

    pub(super) fn crown(&mut self, army: ArmyId) {
        let Throne::Elect(person) = self.throne else { return };
        self.lift_siege(army);
        self.emit(Event::KingCrowned { army, person });
    }
}
