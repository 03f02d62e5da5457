//! What must hold of a stored event, and of a campaign that is opened. The audit asks the same after every step of
//! random play, so nothing that the rules make is refused here.

use std::collections::HashSet;

use michaelmas_game::{Awaiting, Game, Side};

use super::fits::{Fits, misfit};
use crate::rules::{agenda, tabletop};
use crate::state::audit::{Books, require};
use crate::state::campaign::Secrets;
use crate::state::pending::{Draw, Pending, Roll};
use crate::{ArmyId, BattleSetup, Board, Campaign, CampaignEvent as Event, CardKind, Date, Engagement, FortressId};
use crate::{
    Call, MOST_ARMIES, MOST_WALLS, Marks, Month, Offer, PersonId, Question, Season, Terms, Troops, Whereabouts,
};

/// C36: the most that any rules let join a battle.
const MOST_HELPERS: usize = 6;

/// Whether an event could be the next of this game. One that is can be told and applied.
pub(crate) fn event(game: &Campaign, event: &Event) -> Result<(), String> {
    require!(game.board.ending.is_none(), "something happens after the game is over");
    match (event, &game.battle) {
        (Event::Battle(event), Some(battle)) => return battle.admits(event),
        (Event::Battle(_), None) => return Err("an event belongs to a battle, and none is being fought".into()),
        _ => {}
    }
    require!(event.fits(&game.board), "an event names something that is not in the game, or has a number out of range");
    require!(is_timely(game, event), "an event could not have happened at that point of the game");
    Ok(())
}

/// What an event needs of the board, beyond that it fits.
fn is_timely(game: &Campaign, event: &Event) -> bool {
    let board = &game.board;
    let engagement = board.engagement.as_ref();
    let is_engaged = |army: ArmyId| engagement.is_some_and(|it| it.parties().any(|party| party.0 == army));
    let is_laid_out = engagement.is_some_and(|it| it.field.is_some());
    let are = |people: &[PersonId], house: Side, at: Whereabouts| {
        people.iter().all(|&person| board[person].house == house && board[person].whereabouts == at)
    };
    let is_with = |people: &[PersonId], army: ArmyId| are(people, army.house, Whereabouts::Army(army));
    let can_be_lost = |fief: FortressId| board.holder(fief).is_none_or(|house| board.fiefs(house).nth(1).is_some());
    let has_room = board.people.len() + 1 < u16::MAX.into();
    match *event {
        Event::MonthBegan { date } => date == board.date.after(1) || (date, board.date) == (Date::FIRST, Date::FIRST),
        Event::OpportunityOpened { card } => !board.open.is_full() && board.deck().any(|other| other == card),
        Event::ArmyRaised { army, ref people, .. } => {
            let is_next = army.number.checked_sub(1) == Some(board[army.house].armies_raised);
            is_next && board.armies_of(army.house).count() < MOST_ARMIES && are(people, army.house, Whereabouts::Home)
        }
        Event::ArmyReinforced { army, ref people, .. } => are(people, army.house, Whereabouts::Home),
        Event::MenExchanged { army, other, ref people, .. } => {
            army.house == other.house && people.iter().all(|&it| is_with(&[it], army) || is_with(&[it], other))
        }
        Event::ArmyDisbanded { army, .. } | Event::ArmyMarched { army, .. } => !is_engaged(army),
        Event::ArmySailed { army, .. } | Event::FellBack { army, .. } => !is_engaged(army),
        Event::DuesSettled { army, .. } => board.armies.iter().chain(&board.disbanded).any(|it| it.id == army),
        Event::FortressForfeited { fortress, .. } | Event::FortressTaken { fortress, .. } => can_be_lost(fortress),
        Event::FortressSubmitted { fortress, .. } | Event::FiefRevolted { fortress } => can_be_lost(fortress),
        Event::FiefCeded { fortress, .. } => can_be_lost(fortress),
        Event::WallsMined { army, fortress, steps } => {
            board.besieger(fortress).is_some_and(|it| it.id == army) && steps < board.defences(fortress).walls
        }
        Event::PoisonTried { person, .. } => board[person].whereabouts == Whereabouts::Home,
        Event::FortressFortified { fortress, .. } => {
            board.defences(fortress).walls.max(board.works_at(fortress)) < MOST_WALLS
        }
        Event::SallyMade { fortress, steps, .. } => steps <= board.defences(fortress).walls,
        Event::CommandersCaptured { ref people, captor } => people.iter().all(|&it| board[it].house != captor),
        Event::ArmyCalled { army, to, call: Call::Help(_) } => {
            let has_room = |it: &Engagement| it.neutrals.is_none() && it.helpers.len() < MOST_HELPERS;
            !is_engaged(army) && !is_laid_out && engagement.is_some_and(|it| it.area == to && has_room(it))
        }
        Event::ArmyCalled { .. } | Event::NeutralsFaced { .. } => engagement.is_none(),
        Event::SiegePressed { army, fortress, gained, steps, .. } => {
            gained <= 2
                && board.army(army).and_then(|army| army.siege).is_none_or(|siege| siege.fortress == fortress)
                && steps - gained == board.steps(army.house, fortress)
                && steps - gained < board.defences(fortress).walls
        }
        Event::ArmyAttacked { attacker, defender, area, counts } => {
            engagement.is_none() && is_sound(board, &Engagement::between([attacker, defender], area, counts))
        }
        Event::WithdrawalRolled { army, .. } => is_engaged(army) && !is_laid_out,
        Event::FieldLaidOut { ref setup, ref leaders } => {
            engagement.is_some_and(|it| !is_laid_out && are_leaders(board, it, setup, leaders))
        }
        Event::BattleJoined => is_laid_out && game.battle.is_none(),
        Event::ResultEntered { ref result, .. } => tabletop::read_result(board, result).is_ok(),
        Event::BattleDecided { ref armies, .. } => {
            let are_theirs = armies.iter().all(|it| is_with(&it.dead, it.army) && is_with(&it.captured, it.army));
            are_theirs && engagement.is_some_and(|it| it.parties().map(|it| it.0).eq(armies.iter().map(|it| it.army)))
        }
        Event::CousinCame { .. } => has_room,
        Event::WeddingHeld { card, .. } => has_room && matches!(board.setup[card].kind, CardKind::Marriage { .. }),
        _ => true,
    }
}

fn are_leaders(board: &Board, engagement: &Engagement, field: &BattleSetup, people: &[PersonId]) -> bool {
    let leads = |person: PersonId, side: Side| {
        engagement.parties().any(|party| party.1 == side && board[person].whereabouts == Whereabouts::Army(party.0))
    };
    people.len() + usize::from(engagement.neutrals.is_some()) == field.leaders.len()
        && people.iter().zip(&field.leaders).all(|(&it, leader)| leads(it, leader.side))
}

fn is_sound(board: &Board, engagement: &Engagement) -> bool {
    let Engagement { area, ref field, ref leaders, ref entered, .. } = *engagement;
    let is_there = |army: ArmyId| board.army(army).is_some_and(|army| army.area == area);
    let is_alone = |(army, side): (ArmyId, Side)| {
        let kin = engagement.parties().filter(|other| other.0.house == army.house);
        kin.clone().all(|other| other.1 == side) && kin.filter(|other| other.0 == army).count() == 1
    };
    engagement.parties().all(|party| is_there(party.0) && is_alone(party))
        && engagement.helpers.len() <= MOST_HELPERS
        && field.as_ref().map_or(leaders.is_empty(), |field| are_leaders(board, engagement, field, leaders))
        && entered.iter().all(|result| tabletop::read_result(board, result).is_ok())
}

/// That a campaign can be shown and played on.
pub(crate) fn campaign(game: &Campaign) -> Result<(), String> {
    let board = &game.board;
    if let Some(part) = misfit(board) {
        return Err(format!("{part} makes no sense"));
    }
    let gifts_fit = game.secrets.gifts.iter().all(|(house, gift)| house.fits(board) && gift.fits(board));
    require!(gifts_fit && game.secrets.tasks.fits(board), "a sealed gift or a secret task makes no sense");
    court(game)?;
    require!(board.engagement.iter().all(|it| is_sound(board, it)), "a battle lacks its armies or its leaders");
    let (mut people, mut cards) = (HashSet::new(), HashSet::new());
    require!(
        board.people.iter().all(|it| people.insert((it.house, it.origin, it.sex as u8))),
        "a person is there twice"
    );
    require!(board.open.iter().chain(&board.taken).all(|card| cards.insert(card)), "an opportunity is there twice");
    houses(board, !game.agenda.contains(&Pending::Review) && board.ending.is_none())?;
    if let Some(step) = game.agenda.iter().find(|&&step| !(step.fits(board) && is_due(game, step))) {
        return Err(format!("the pending step {step:?} makes no sense"));
    }
    if board.ending.is_some() {
        require!(game.agenda.is_empty() && board.engagement.is_none(), "the game is over, and yet goes on");
    } else {
        require!(ends_its_month(&game.agenda) && waits(game), "the game has no next step");
        require!(settles_its_attack(game), "a battle has been left half fought");
    }
    Ok(())
}

/// C42, C45: that the secrets agree with what all can see of them.
fn court(game: &Campaign) -> Result<(), String> {
    let (board, Secrets { bargain, hands, spies, .. }) = (&game.board, &game.secrets);
    let asked = game.agenda.iter().filter_map(|step| match *step {
        Pending::Ask(to, Question::Bargain { from, .. }) | Pending::Open(to, Question::Bargain { from, .. }) => {
            Some([from, to])
        }
        _ => None,
    });
    require!(bargain.fits(board) && asked.eq(bargain.map(|it| [it.from, it.to])), "a bargain makes no sense");
    let mut seen = HashSet::new();
    let are_cards = hands.iter().all(|(house, card)| house.fits(board) && card.fits(board));
    let are_apart = hands.iter().map(|(_, card)| card).chain(&board.played).all(|card| seen.insert(card));
    let are_counted = board.setup.sides().all(|it| game.secrets.hand_of(it).count() == usize::from(board[it].cards));
    require!(are_cards && are_apart && are_counted, "a hand of cards makes no sense");
    require!(spies.as_flattened().fits(board), "a spy makes no sense");
    Ok(())
}

/// C10, C11, C15, C16
fn houses(board: &Board, is_between_actions: bool) -> Result<(), String> {
    for (house, state) in board.setup.sides().zip(&board.houses) {
        let name = || board.house_name(house);
        require!(state.treasury.min(state.debt) == Marks::ZERO, "{} have both a treasury and a debt", name());
        require!(board.armies_of(house).count() <= MOST_ARMIES, "{} have more than three armies", name());
        require!(board.fiefs(house).next().is_some(), "{} have no fief", name());
    }
    for (place, army) in board.armies.iter().enumerate() {
        let name = || board.army_name(army.id);
        require!(board.armies[..place].iter().all(|other| other.id != army.id), "{} is in the field twice", name());
        require!(board.date.month.season() != Season::Winter || army.wintering, "{} is in the field in winter", name());
        let is_whole = army.troops != Troops::NONE && board.commanders(army.id).next().is_some();
        require!(is_whole || !is_between_actions, "{} has no men or no commander", name());
    }
    Ok(())
}

/// Whether the month and the board allow a step that fits.
fn is_due(game: &Campaign, step: Pending) -> bool {
    let month = game.board.date.month;
    let engagement = game.board.engagement.as_ref();
    let laid_out = engagement.filter(|it| it.field.is_some());
    let is_fighting = |house| laid_out.is_some_and(|it| it.side_of(house).is_some());
    match step {
        Pending::Open(_, question) if is_of_attack(Pending::Ask(Side(0), question)) => false,
        Pending::Open(house, question) | Pending::Ask(house, question) => match question {
            Question::Muster => month == Month::April,
            Question::Turn | Question::MonthEnd => true,
            Question::Bargain { .. } => game.agenda.last() == Some(&step),
            Question::Gifts | Question::Elect | Question::Diet => month == Month::February,
            Question::Offer(Offer { from, to, terms: Terms::Tabletop }) => {
                to == house && is_fighting(from) && is_fighting(to)
            }
            Question::Offer(offer) => offer.to == house,
            Question::Withdraw { attacker, defender } => {
                house == defender.house && engagement.is_some_and(|it| it.armies[..] == [attacker, defender])
            }
            Question::Help { army } => house == army.house && engagement.is_some(),
            Question::Intercept { army, enemy } | Question::Shelter { army, besieger: enemy } => {
                house == army.house && house != enemy.house && month.season() != Season::Winter && engagement.is_none()
            }
            Question::Method | Question::Result | Question::Confirm => is_fighting(house),
            Question::Battle => false,
        },
        Pending::Roll(Roll::Post { .. } | Roll::Succession { .. }) => true,
        Pending::Roll(Roll::Poison { person, .. }) => game.board[person].whereabouts == Whereabouts::Home,
        Pending::Roll(_) => month.season() != Season::Winter,
        Pending::CountVotes => month == Month::February,
        Pending::Homecoming => month == Month::November,
        Pending::JoinBattle => laid_out.is_some(),
        Pending::Battle => laid_out.is_some() && game.battle.is_some(),
        Pending::BeginMonth(date) => (date, game.board.date) == (Date::FIRST, Date::FIRST),
        Pending::Draw(_) | Pending::PressSieges(_) | Pending::Review => true,
        Pending::Yield | Pending::Successions | Pending::Settle | Pending::EndMonth => true,
    }
}

/// Whether the steps that carry the calendar on are there, once and last.
fn ends_its_month(agenda: &[Pending]) -> bool {
    use Pending::{BeginMonth, EndMonth, Settle};
    match agenda {
        [BeginMonth(_), Pending::Draw(Draw::Tasks)] => true,
        [Pending::Draw(Draw::Order), rest @ ..] => matches!(rest, [] | [Pending::Draw(Draw::Cards | Draw::NewCards)]),
        [EndMonth, Settle, rest @ ..] => !rest
            .iter()
            .any(|it| matches!(it, BeginMonth(_) | EndMonth | Settle | Pending::Draw(Draw::Tasks | Draw::Order))),
        _ => false,
    }
}

/// Whether the next step is one that chance or a house can answer.
fn waits(game: &Campaign) -> bool {
    let is_foregone = matches!(game.agenda.last(), Some(&Pending::Ask(house, question))
        if agenda::foregone(&game.board, house, question).is_some());
    match game.awaiting() {
        Awaiting::Over | Awaiting::Draw { count: 0, .. } => false,
        Awaiting::Decision { side, .. } => !is_foregone && !game.board[side].resigned,
        Awaiting::Throw { .. } | Awaiting::Draw { .. } => true,
    }
}

fn is_of_attack(step: Pending) -> bool {
    match step {
        Pending::Ask(_, Question::Offer(offer)) => offer.terms == Terms::Tabletop,
        Pending::Ask(_, Question::Withdraw { .. } | Question::Method | Question::Result | Question::Confirm) => true,
        Pending::Ask(_, Question::Help { .. }) => true,
        Pending::Roll(Roll::Withdrawal { .. }) | Pending::Draw(Draw::Field) => true,
        _ => matches!(step, Pending::JoinBattle | Pending::Battle),
    }
}

/// Whether an attack's steps come first and lead to its end, and there are none without one.
fn settles_its_attack(game: &Campaign) -> bool {
    let first = game.agenda.iter().position(|&step| is_of_attack(step)).unwrap_or(game.agenda.len());
    let is_choice =
        |&step: &Pending| is_of_attack(step) && matches!(step, Pending::Ask(_, Question::Method | Question::Offer(_)));
    let Some(engagement) = &game.board.engagement else { return first == game.agenda.len() };
    let goes_on = match &game.agenda[first..] {
        [Pending::JoinBattle, choices @ ..] => choices.iter().all(is_choice),
        [Pending::Ask(_, Question::Result | Question::Confirm) | Pending::Battle] => true,
        [step] => !is_choice(step) && engagement.field.is_none(),
        _ => false,
    };
    let is_in_season = game.board.date.month.season() != Season::Winter;
    goes_on && is_in_season && game.battle.is_some() == (game.agenda.last() == Some(&Pending::Battle))
}

/// That the board has the marks and the men that the events have declared.
pub(crate) fn books(game: &Campaign) -> Result<(), String> {
    let (kept, found) = (game.books, Books::of(&game.board));
    require!(kept.marks == found.marks, "the books give the houses {:?}, but they have {:?}", kept.marks, found.marks);
    require!(kept.men == found.men, "the books give the houses {:?} men, but they have {:?}", kept.men, found.men);
    Ok(())
}
