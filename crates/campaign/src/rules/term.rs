//! C42: the terms of a bargain, one by one.

use michaelmas_game::Side;

use super::{Bar, bargain, conquest, election, marriage};
use crate::{Bargain, Board, Deal, ElectorId, FortressId, PersonId, Pledge, Share, Wedding, Whereabouts};

/// One thing that can go into a bargain, other than marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Given(Good),
    Asked(Good),
    Truce,
    Wedding(Wedding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Good {
    Fief(FortressId),
    Captive(PersonId),
    Pledge(Pledge),
}

impl Good {
    pub fn of(share: &Share) -> impl Iterator<Item = Good> + use<> {
        let goods = share.fief.map(Good::Fief).into_iter().chain(share.captive.map(Good::Captive));
        goods.chain(share.pledges().map(Good::Pledge))
    }
}

impl Term {
    pub fn of(deal: &Deal) -> impl Iterator<Item = Term> + use<> {
        let shares = Good::of(&deal.gives).map(Term::Given).chain(Good::of(&deal.asks).map(Term::Asked));
        shares.chain(deal.truce.then_some(Term::Truce)).chain(deal.wedding.map(Term::Wedding))
    }

    /// It takes the place of any other of its kind.
    pub fn add_to(self, deal: &mut Deal) {
        let (share, good) = match self {
            Term::Given(good) => (&mut deal.gives, good),
            Term::Asked(good) => (&mut deal.asks, good),
            Term::Truce => return deal.truce = true,
            Term::Wedding(wedding) => return deal.wedding = Some(wedding),
        };
        match good {
            Good::Fief(fortress) => share.fief = Some(fortress),
            Good::Captive(person) => share.captive = Some(person),
            Good::Pledge(Pledge::Leave) => share.leave = true,
            Good::Pledge(Pledge::Vote(elector)) => share.vote = Some(elector),
            Good::Pledge(Pledge::Help(enemy)) => share.help = Some(enemy),
        }
    }

    pub fn alone(self) -> Deal {
        let mut deal = Deal::default();
        self.add_to(&mut deal);
        deal
    }

    pub fn check(self, board: &Board, from: Side, to: Side) -> Result<(), Bar> {
        bargain::check(board, &Bargain { from, to, deal: self.alone() })
    }
}

/// All that two houses might think of, as the first sees it. Not all of it can be kept.
pub fn between(board: &Board, house: Side, other: Side) -> Vec<Term> {
    let goods = |giver: Side, taker: Side| {
        let fiefs = board.fiefs(giver).filter(move |&fief| conquest::seat(board, giver) != Some(fief));
        let captives = board.family(taker).filter(move |&it| board[it].whereabouts == Whereabouts::Captive(giver));
        let is_theirs = move |&it: &ElectorId| board.patron(board.setup[it].seat) == Some(giver);
        let votes = board.electors().filter(|_| election::next(board).is_some()).filter(is_theirs);
        let enemies = board.playing().filter(move |it| ![giver, taker].contains(it));
        let pledges = [Pledge::Leave].into_iter().chain(votes.map(Pledge::Vote)).chain(enemies.map(Pledge::Help));
        fiefs.map(Good::Fief).chain(captives.map(Good::Captive)).chain(pledges.map(Good::Pledge))
    };
    let weddings = [(house, other), (other, house)].into_iter().flat_map(|(guest, host)| {
        let armies = board.armies_of(guest).filter(move |army| board.has_fief_in(host, army.area));
        let suitors = armies.flat_map(|army| board.party(army.id).map(|person| (army.id, person)));
        suitors.filter(|&(_, person)| board[person].may_marry()).filter_map(move |(army, person)| {
            Some(Wedding { army, person, spouse: marriage::spouse_for(board, person, host)? })
        })
    });
    let shares = goods(house, other).map(Term::Given).chain(goods(other, house).map(Term::Asked));
    shares.chain([Term::Truce]).chain(weddings.map(Term::Wedding)).collect()
}
