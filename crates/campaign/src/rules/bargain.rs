//! C42: one offer with terms on both sides, and the promises that it leaves.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, conquest, diplomacy, election, marriage};
use crate::{Bargain, Board, BorderKind, Campaign, CampaignEvent as Event, Deal, Marks, Motive, Order, Pledge};
use crate::{PersonId, Promise, Question, Season, Share, Wedding, Whereabouts};

/// The last year of a truce or a promise that is made now. One made in winter is for the year to come.
pub fn term(board: &Board) -> u8 {
    board.date.year + u8::from(board.rules().bargains.is_some() && board.date.month.season() == Season::Winter)
}

/// The bargain that an order offers. Where there are bargains, a bare truce and a match for the usual dowry are two.
pub fn offered(board: &Board, from: Side, order: &Order) -> Option<Bargain> {
    let (to, deal) = match *order {
        Order::Offer { to, deal } => return Some(Bargain { from, to, deal }),
        _ if board.rules().bargains.is_none() => return None,
        Order::Truce { with } => (with, Deal::truce()),
        Order::Propose { army, person, spouse } => {
            let (gives, wedding) = (Share::marks(board.rules().family.match_dowry), Wedding { army, person, spouse });
            (board[spouse].house, Deal { gives, wedding: Some(wedding), ..Deal::default() })
        }
        _ => return None,
    };
    Some(Bargain { from, to, deal })
}

/// Whether a house may send an envoy with these terms.
pub(super) fn check_offer(board: &Board, bargain: &Bargain) -> Result<(), Bar> {
    check(board, bargain)?;
    let sent = board.envoys(bargain.from, bargain.to).filter(|&month| month == board.date.month).count();
    if board.rules().bargains.is_some_and(|rules| sent >= rules.envoys.into()) {
        return Err(Bar::NoEnvoyLeft(bargain.to));
    }
    Ok(())
}

/// Whether a house may answer the offer that it has with this one.
pub(super) fn check_answer(game: &Campaign, bargain: &Bargain, asker: Side) -> Result<(), Bar> {
    if bargain.to != asker {
        return Err(Bar::AnswerFirst(asker));
    }
    check(&game.board, bargain)?;
    election::check_pledges(game, bargain.from, bargain.deal.gives.marks)
}

/// Whether the offer that waits can still be kept. A ransom, which is free, may have undone it.
pub(crate) fn check_acceptance(game: &Campaign) -> Result<(), Bar> {
    let Some(bargain) = &game.secrets.bargain else { return Ok(()) };
    check(&game.board, bargain)?;
    election::check_pledges(game, bargain.to, bargain.deal.asks.marks)
}

/// Whether both houses could keep these terms now.
pub fn check(board: &Board, bargain @ &Bargain { from, to, deal }: &Bargain) -> Result<(), Bar> {
    board.rules().bargains.ok_or(Bar::NotTheFullGame("C42"))?;
    diplomacy::check_other(board, "C42", from, to)?;
    if deal.is_empty() {
        return Err(Bar::NoTerms);
    } else if deal.gives.marks > Marks::ZERO && deal.asks.marks > Marks::ZERO {
        return Err(Bar::MarksBothWays);
    } else if let Some(until) = board.truce(from, to).filter(|&until| deal.truce && until >= term(board)) {
        return Err(Bar::TruceAlready { with: to, until });
    }
    if let Some(Wedding { army, person, spouse }) = deal.wedding {
        let houses = [army.house, board[spouse].house];
        if houses != [from, to] && houses != [to, from] {
            return Err(Bar::MatchOfOthers);
        }
        marriage::check_couple(board, army.house, army, person, spouse)?;
    }
    for (giver, taker, share) in bargain.shares() {
        if let Some(promise) = board.promise_of(giver, Pledge::Help(taker)).filter(|it| it.until >= term(board))
            && (deal.truce || deal.wedding.is_some())
        {
            return Err(Bar::SwornAgainst { house: giver, to: promise.to, against: taker });
        }
        check_goods(board, giver, taker, share)?;
        share.pledges().try_for_each(|pledge| check_pledge(board, giver, taker, pledge))?;
    }
    Ok(())
}

fn check_goods(board: &Board, giver: Side, taker: Side, share: Share) -> Result<(), Bar> {
    if share.marks > board[giver].treasury {
        return Err(Bar::CannotPay { house: giver, marks: share.marks });
    }
    let is_held =
        |person: PersonId| board[person].whereabouts == Whereabouts::Captive(giver) && board[person].house == taker;
    if let Some(person) = share.captive.filter(|&person| !is_held(person)) {
        return Err(Bar::NotHeldCaptive { person, by: giver, of: taker });
    }
    let Some(fortress) = share.fief else { return Ok(()) };
    if board.holder(fortress) != Some(giver) {
        Err(Bar::NotHeldBy { fortress, house: giver })
    } else if conquest::seat(board, giver) == Some(fortress) || board.fiefs(giver).nth(1).is_none() {
        Err(Bar::NeverCeded(fortress))
    } else if let Some(army) = board.besieger(fortress).filter(|army| army.house() != taker) {
        Err(Bar::CededUnderSiege { fortress, army: army.id })
    } else {
        Ok(())
    }
}

fn check_pledge(board: &Board, giver: Side, taker: Side, pledge: Pledge) -> Result<(), Bar> {
    let is_same = |it: &&Promise| {
        let is_vote = matches!(pledge, Pledge::Vote(_));
        (it.from, it.pledge) == (giver, pledge) && (is_vote || it.to == taker && it.until >= term(board))
    };
    if let Some(promise) = board.promises.iter().find(is_same) {
        return Err(Bar::PromisedAlready { house: giver, to: promise.to });
    }
    match pledge {
        Pledge::Leave if !has_crossing(board, giver) => Err(Bar::NoCrossing(giver)),
        Pledge::Vote(_) if election::next(board).is_none() => Err(Bar::NoElectionToCome),
        Pledge::Vote(elector) if board.patron(board.setup[elector].seat) != Some(giver) => {
            Err(Bar::NotTheirVote { elector, house: giver })
        }
        Pledge::Help(enemy) if [giver, taker].contains(&enemy) || board[enemy].resigned => Err(Bar::NoThirdHouse),
        Pledge::Help(enemy)
            if marriage::are_joined(board, giver, enemy) || board.truce(giver, enemy) >= Some(term(board)) =>
        {
            Err(Bar::AtPeace { house: giver, with: enemy })
        }
        Pledge::Leave | Pledge::Vote(_) | Pledge::Help(_) => Ok(()),
    }
}

pub fn has_crossing(board: &Board, house: Side) -> bool {
    board.map().borders.iter().any(|border| {
        matches!(border.kind, BorderKind::River { crossing: Some(it), .. } if board.holder(it.fortress) == Some(house))
    })
}

/// The last year of a promise that is made now.
pub fn until(board: &Board, pledge: Pledge) -> u8 {
    match pledge {
        Pledge::Vote(_) => election::next(board).map_or(board.date.year, |date| date.year),
        Pledge::Leave | Pledge::Help(_) => term(board),
    }
}

/// Whether a house has a truce with another, or has promised it anything.
pub fn is_bound(board: &Board, house: Side, other: Side) -> bool {
    board.truce(house, other).is_some() || board.promises.iter().any(|it| (it.from, it.to) == (house, other))
}

pub(super) fn check_renounce(board: &Board, house: Side, other: Side) -> Result<(), Bar> {
    board.rules().bargains.ok_or(Bar::NotTheFullGame("C42"))?;
    if is_bound(board, house, other) { Ok(()) } else { Err(Bar::NotBound(other)) }
}

pub(super) fn offers(board: &Board, house: Side, orders: &mut Vec<Order>) {
    let others = board.setup.sides().filter(|&other| board.rules().bargains.is_some() && is_bound(board, house, other));
    orders.extend(others.map(|with| Order::Renounce { with }));
}

impl Play<'_> {
    /// An offer that answers another takes its place, and cannot be answered with a third.
    pub(super) fn put_bargain(&mut self, bargain @ Bargain { from, to, .. }: Bargain) {
        let answered = self.game.agenda.pop_if(|step| matches!(step, Pending::Ask(_, Question::Bargain { .. })));
        if answered.is_none() {
            self.emit(Event::EnvoySent { from, to });
        }
        self.emit(Event::BargainOffered { bargain });
        self.then([Pending::Ask(to, Question::Bargain { from, is_last_word: answered.is_some() })]);
    }

    pub(super) fn decline_bargain(&mut self, house: Side, from: Side, motive: Option<Motive>) {
        self.emit(Event::BargainDeclined { house, from, motive });
    }

    pub(super) fn strike_bargain(&mut self) {
        let Some(offer) = self.game.secrets.bargain else { return };
        // What the envoy said stays between the two houses.
        let bargain @ Bargain { from, to, deal } = Bargain { deal: Deal { motive: None, ..offer.deal }, ..offer };
        self.emit(Event::BargainStruck { bargain });
        if let Some(Wedding { army, person, spouse }) = deal.wedding {
            self.make_match(army, person, spouse, self.game.board[spouse].house, Marks::ZERO);
        } else if deal.truce {
            self.make_truce([from, to], term(self));
        }
        for (from, to, share) in bargain.shares() {
            for pledge in share.pledges() {
                self.emit(Event::PromiseMade { promise: Promise { from, to, pledge, until: until(self, pledge) } });
            }
            if let Some(person) = share.captive {
                self.emit(Event::CaptiveFreed { person });
            }
            if let Some(fortress) = share.fief {
                self.emit(Event::FiefCeded { fortress, to });
            }
        }
        self.then([Pending::Review]);
    }

    pub(super) fn break_faith(&mut self, house: Side, with: Side) {
        self.emit(Event::FaithBroken { house, with });
        self.demoralise(house);
    }
}
