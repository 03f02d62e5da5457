//! C25: marriage with a neutral noble, and matches between houses.

use michaelmas_game::Side;

use super::{Bar, Play, Purchase, checks, diplomacy, opportunities};
use crate::{
    Alliance, Army, ArmyId, Board, Bond, CampaignEvent as Event, CardId, CardKind, Marks, Order, PersonId, Whereabouts,
};

fn check_unmarried(board: &Board, person: PersonId) -> Result<(), Bar> {
    if !board[person].may_marry() {
        return Err(Bar::MayNotMarry(person));
    }
    Ok(())
}

fn check_wedding_party(board: &Board, army: &Army, person: PersonId) -> Result<(), Bar> {
    let needed = board.rules().family.wedding_knights;
    if board[person].whereabouts != Whereabouts::Army(army.id) {
        return Err(Bar::NotWithArmy { person, army: army.id });
    } else if army.troops.knights < needed {
        return Err(Bar::TooFewForWedding { knights: army.troops.knights });
    }
    check_unmarried(board, person)
}

pub(super) fn check_marriage(
    board: &Board,
    house: Side,
    army: ArmyId,
    card: CardId,
    person: PersonId,
) -> Result<(), Bar> {
    let army = checks::ready(board, house, army)?;
    let CardKind::Marriage { seeks, dowry, .. } = opportunities::open_card(board, card)?.kind else {
        return Err(Bar::NotAMarriage(card));
    };
    checks::check_at(board, "C25", army, board.setup[card].place)?;
    if board[person].sex != seeks {
        return Err(Bar::WrongSuitor(card));
    }
    check_wedding_party(board, army, person)?;
    checks::afford(board, house, dowry, Purchase::Dowry)
}

pub(super) fn check_match(
    board: &Board,
    house: Side,
    army: ArmyId,
    person: PersonId,
    spouse: PersonId,
) -> Result<(), Bar> {
    checks::ready(board, house, army)?;
    diplomacy::check_offer(board, "C25", house, board[spouse].house)?;
    check_couple(board, house, army, person, spouse)?;
    checks::afford(board, house, board.rules().family.match_dowry, Purchase::Dowry)
}

/// Whether these two could marry now, whatever is paid.
pub(super) fn check_couple(
    board: &Board,
    house: Side,
    army: ArmyId,
    person: PersonId,
    spouse: PersonId,
) -> Result<(), Bar> {
    let (army, other) = (checks::ready(board, house, army)?, board[spouse].house);
    if are_joined(board, house, other) {
        return Err(Bar::JoinedAlready(other));
    } else if !board.has_fief_in(other, army.area) {
        return Err(Bar::NoCourtHere(other));
    } else if board[person].sex == board[spouse].sex {
        return Err(Bar::SameSex);
    }
    check_wedding_party(board, army, person)?;
    checks::check_home(board, "C25", other, spouse)?;
    check_unmarried(board, spouse)
}

/// Whether two houses have made their match.
pub fn are_joined(board: &Board, house: Side, other: Side) -> bool {
    board.allies(house).any(|alliance| alliance.bond == Bond::Match(other))
}

/// The first of a house's people at home who could marry this person.
pub fn spouse_for(board: &Board, person: PersonId, house: Side) -> Option<PersonId> {
    board.at_home(house).find(|&spouse| board[spouse].may_marry() && board[spouse].sex != board[person].sex)
}

pub(super) fn offers(board: &Board, &Army { id: army, area, .. }: &Army, orders: &mut Vec<Order>) {
    let unmarried: Vec<_> = board.party(army).filter(|&person| board[person].may_marry()).collect();
    for card in opportunities::open_in(board, area) {
        let CardKind::Marriage { seeks, .. } = board.setup[card].kind else { continue };
        let mut suitors: Vec<_> = unmarried.iter().copied().filter(|&person| board[person].sex == seeks).collect();
        if suitors.is_empty() {
            // Somebody is named, so that the refusal can say what is wanted.
            suitors.extend(board.party(army).next());
        }
        orders.extend(suitors.into_iter().map(|person| Order::Marry { army, card, person }));
    }
    for host in board.playing().filter(|&host| host != army.house && board.has_fief_in(host, area)) {
        for &person in &unmarried {
            orders.extend(spouse_for(board, person, host).map(|spouse| Order::Propose { army, person, spouse }));
        }
    }
}

impl Play<'_> {
    pub(super) fn marry(&mut self, army: ArmyId, card: CardId, person: PersonId) {
        let CardKind::Marriage { dowry, .. } = self.setup[card].kind else { return };
        self.lift_siege(army);
        self.emit(Event::WeddingHeld { army, card, person, dowry });
        self.win_card(army.house, card, None);
    }

    pub(super) fn make_match(&mut self, army: ArmyId, person: PersonId, spouse: PersonId, with: Side, dowry: Marks) {
        self.lift_siege(army);
        self.emit(Event::MatchMade { army, person, spouse, with, dowry });
        for (house, other) in [(army.house, with), (with, army.house)] {
            self.emit(Event::AllyWon { alliance: Alliance { house, bond: Bond::Match(other), until: None } });
        }
        self.make_truce([army.house, with], self.date.year + 1);
    }
}
