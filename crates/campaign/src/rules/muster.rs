//! C7, C14, C15: raising armies, and exchanging men between them.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::Serialize;

use super::refusal::Men;
use super::{Bar, Pending, Play, Purchase, checks};
use crate::Whereabouts;
use crate::state::numbers::MOST_ARMIES;
use crate::{Army, ArmyId, Board, CampaignEvent as Event, FortressId, Marks, Order, PersonId, Sex, Troops};

/// C14, C15: what a house can still raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct SceneMuster {
    pub knights: u32,
    pub mercenaries: u32,
    /// Of the mercenaries.
    pub specialists: u32,
    pub armies: u8,
}

/// C14: the levy and the hire, less the fallen and the men already under arms.
pub fn can_raise(board: &Board, house: Side) -> SceneMuster {
    let serving: Troops = board.armies_of(house).map(|army| army.troops).sum();
    let mercenaries = board[house].hire.saturating_sub(serving.mercenaries()) / 10 * 10;
    SceneMuster {
        knights: board[house].levy.saturating_sub(board[house].fallen_knights).saturating_sub(serving.knights),
        mercenaries,
        specialists: mercenaries.min(board.rules().muster.specialists.saturating_sub(serving.specialists) / 10 * 10),
        armies: MOST_ARMIES.saturating_sub(board.armies_of(house).count()) as u8,
    }
}

/// C7, C14, C15: whether `troops` can be added to an army that has `already`.
pub(crate) fn check_troops(board: &Board, house: Side, already: Troops, troops: Troops) -> Result<(), Bar> {
    let left = can_raise(board, house);
    let limits = [
        (troops.knights, left.knights, Men::Knights),
        (troops.mercenaries(), left.mercenaries, Men::Mercenaries),
        (troops.specialists, left.specialists, Men::Specialists),
    ];
    if let Some((asked, left, kind)) = limits.into_iter().find(|(asked, left, _)| asked > left) {
        return Err(Bar::NotToBeHad { kind, left, asked });
    }
    if let Some(odd) = troops.counts()[1..].iter().find(|men| !men.is_multiple_of(10)) {
        return Err(Bar::NotInTens(*odd));
    }
    checks::afford(board, house, pay(already, troops), Purchase::Pay)
}

/// C7: the pay for adding `troops` to an army that has `already`.
pub fn pay(already: Troops, troops: Troops) -> Marks {
    (already + troops).rate() - already.rate()
}

/// Those at home who could join an army: commanders, and unmarried princesses.
pub fn recruits(board: &Board, house: Side) -> impl Iterator<Item = PersonId> + Clone {
    board.at_home(house).filter(|&person| check_recruit(board, person).is_ok())
}

fn check_recruit(board: &Board, person: PersonId) -> Result<(), Bar> {
    match board[person].sex {
        Sex::Princess if board[person].married => Err(Bar::PrincessIsMarried(person)),
        Sex::Prince if !board[person].may_command(board.date.year) => Err(Bar::MayNotCommand(person)),
        Sex::Prince | Sex::Princess => Ok(()),
    }
}

fn check_recruits(board: &Board, house: Side, people: &[PersonId]) -> Result<(), Bar> {
    check_each_once(people)?;
    for &person in people {
        checks::check_home(board, "C15", house, person)?;
        check_recruit(board, person)?;
    }
    Ok(())
}

fn check_each_once(people: &[PersonId]) -> Result<(), Bar> {
    match people.iter().enumerate().find(|(place, person)| people[..*place].contains(person)) {
        Some((_, &person)) => Err(Bar::NamedTwice(person)),
        None => Ok(()),
    }
}

pub(super) fn check_raise(
    board: &Board,
    house: Side,
    at: FortressId,
    troops: Troops,
    people: &[PersonId],
) -> Result<(), Bar> {
    if can_raise(board, house).armies == 0 || board[house].armies_raised == u8::MAX {
        return Err(Bar::TooManyArmies);
    } else if board.holder(at) != Some(house) {
        return Err(Bar::NotYourFortress(at));
    } else if troops == Troops::NONE {
        return Err(Bar::NoMen);
    }
    check_recruits(board, house, people)?;
    if !people.iter().any(|&person| board[person].sex == Sex::Prince) {
        return Err(Bar::NoCommander);
    }
    check_troops(board, house, Troops::NONE, troops)
}

pub(super) fn check_reinforce(
    board: &Board,
    house: Side,
    army: ArmyId,
    troops: Troops,
    people: &[PersonId],
) -> Result<(), Bar> {
    let army = checks::own_army(board, house, army)?;
    if troops == Troops::NONE && people.is_empty() {
        return Err(Bar::NobodyJoins);
    } else if !board.has_fief_in(house, army.area) {
        return Err(Bar::NoFiefHere(army.area));
    }
    check_recruits(board, house, people)?;
    check_troops(board, house, army.troops, troops)
}

/// `sent` is what each army gives the other.
pub(super) fn check_exchange(
    board: &Board,
    house: Side,
    ids: [ArmyId; 2],
    sent: [Troops; 2],
    people: &[PersonId],
) -> Result<(), Bar> {
    let armies = [checks::ready(board, house, ids[0])?, checks::ready(board, house, ids[1])?];
    if ids[0] == ids[1] || armies[0].area != armies[1].area {
        return Err(Bar::NotTogether);
    } else if sent[0] == sent[1] && people.is_empty() {
        return Err(Bar::NobodyChanges);
    }
    check_each_once(people)?;
    let is_with = |person: PersonId, army| board[person].whereabouts == Whereabouts::Army(army);
    if let Some(&person) = people.iter().find(|&&person| !ids.iter().any(|&army| is_with(person, army))) {
        return Err(Bar::WithNeither(person));
    }
    for (this, other) in [(0, 1), (1, 0)] {
        let army = armies[this];
        let stays = board.commanders(ids[this]).any(|person| !people.contains(&person));
        if army.moves > 0 || army.halted || army.success {
            return Err(Bar::MovedBeforeExchange(army.id));
        } else if !army.troops.includes(sent[this]) {
            return Err(Bar::CannotGive { army: army.id, has: army.troops, gives: sent[this] });
        } else if army.troops + sent[other] == sent[this] {
            return Err(Bar::MustKeepMen(army.id));
        } else if !stays && !board.commanders(ids[other]).any(|person| people.contains(&person)) {
            return Err(Bar::MustKeepCommander(army.id));
        }
    }
    Ok(())
}

/// At each fief an escort, half of all that can be raised, and all of it.
pub(super) fn offer_armies(board: &Board, house: Side, orders: &mut Vec<Order>) {
    let left = can_raise(board, house);
    let Some(commander) = recruits(board, house).find(|&it| board[it].sex == Sex::Prince && left.armies > 0) else {
        return;
    };
    let part = |parts: u32| {
        let tens = left.mercenaries / 10 / parts;
        let specialists = Some(left.specialists.min(100)).filter(|men| tens * 10 >= 5 * men).unwrap_or(0);
        let missile = tens / 4 * 10;
        Troops { knights: left.knights / parts, pikemen: tens * 10 - missile - specialists, missile, specialists }
    };
    let sizes = [Troops { knights: left.knights.min(25), ..Troops::NONE }, part(2), part(1)];
    for at in board.fiefs(house) {
        orders.extend(sizes.map(|troops| Order::Raise { at, troops, people: vec![commander] }));
    }
}

/// Some knights, some pikemen, and each person at home.
pub(super) fn offer_reinforcements(board: &Board, army: ArmyId, orders: &mut Vec<Order>) {
    let more = [Troops { knights: 25, ..Troops::NONE }, Troops { pikemen: 250, ..Troops::NONE }];
    orders.extend(more.map(|troops| Order::Reinforce { army, troops, people: Vec::new() }));
    let joining = |person| Order::Reinforce { army, troops: Troops::NONE, people: vec![person] };
    orders.extend(recruits(board, army.house).map(joining));
}

/// Half its men for the other.
pub(super) fn usual_exchange(army: &Army, other: ArmyId) -> Order {
    let gives = army.troops.share(army.troops.men() / 2);
    Order::Exchange { army: army.id, other, gives, takes: Troops::NONE, people: Vec::new() }
}

impl Play<'_> {
    pub(super) fn raise(&mut self, house: Side, at: FortressId, troops: Troops, people: &[PersonId]) {
        let army = ArmyId { house, number: self.game.board[house].armies_raised + 1 };
        self.emit(Event::ArmyRaised { army, at, troops, people: people.to_vec(), pay: troops.rate() });
    }

    pub(super) fn reinforce(&mut self, army: ArmyId, troops: Troops, people: &[PersonId]) {
        let pay = pay(self.army(army).map_or(Troops::NONE, |army| army.troops), troops);
        self.emit(Event::ArmyReinforced { army, troops, people: people.to_vec(), pay });
    }

    pub(super) fn exchange(&mut self, [army, other]: [ArmyId; 2], [gives, takes]: [Troops; 2], people: &[PersonId]) {
        self.emit(Event::MenExchanged { army, other, gives, takes, people: people.to_vec() });
        self.then([Pending::Review]);
    }
}
