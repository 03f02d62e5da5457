//! C34 to C41: what the full game's orders bring about, and what it adds to the others.

use michaelmas_game::Side;

use super::{Aim, Due, Effect, Forecast, orders};
use crate::Character;
use crate::planner::Routes;
use crate::rules::{attack, besieged, conquest, field, help, neutrals, objective, relief, siege, works};
use crate::{
    AreaId, Army, ArmyId, Board, FortressId, Marks, Month, Neutrals, Objective, Order, PersonId, Troops, rolls,
};

#[derive(Clone, Debug, PartialEq)]
pub enum WarEffect {
    /// C34: the fiefs that a reserve could come to.
    Covers(Vec<FortressId>),
    /// C34
    CalledOut,
    /// C35: these armies could intercept.
    MayBeIntercepted(Vec<ArmyId>),
    /// C35: these armies could come to the relief within a month.
    MayBeRelieved(Vec<ArmyId>),
    /// C35, as the relief's own house sees it or not: the garrison's bases join it, and the place is at stake.
    Relief { fortress: FortressId, bases: u8, is_own: bool },
    /// C35: the siege's steps afterwards.
    Sally { won: u8, failed: u8, walls: u8, is_guarded: bool },
    /// C35
    Yields { fortress: FortressId, month: Month },
    /// C35
    Shelters(FortressId),
    /// C35
    GivesUp(FortressId),
    /// C36: who could join the house's side, and who the enemy's.
    MayJoin([Vec<ArmyId>; 2]),
    /// C36: the men already on the side that it joins and on the other, and the round in which it comes on.
    Joins { friend: ArmyId, men: [Troops; 2], round: u8 },
    /// C37: the bases of the house, then of the neutrals.
    Neutrals { neutrals: Neutrals, bases: [u8; 2] },
    /// C38
    Submit(Vec<FortressId>),
    /// C38
    Sack { house: Side, marks: Marks },
    /// C38
    FallenAlready,
    /// C38
    Frees(PersonId),
    /// C39: with the work.
    Works { walls: u8, garrison: u32 },
    /// C41: when it can first act there, if that is this year, and how many neutral crossings it will stop at.
    Arrives { month: Option<Month>, tolls: u8 },
    /// C41: what an army with no order does as the turn ends.
    CarriesOn(Order),
}

impl Forecast {
    pub(super) fn with_war(self, effects: impl IntoIterator<Item = WarEffect>) -> Forecast {
        self.with(effects.into_iter().map(Effect::War))
    }
}

fn if_any<T>(all: impl Iterator<Item = T>, effect: fn(Vec<T>) -> WarEffect) -> Option<WarEffect> {
    Some(all.collect::<Vec<_>>()).filter(|all| !all.is_empty()).map(effect)
}

/// C34: the fiefs that a reserve in this area could come to.
pub(crate) fn covered(board: &Board, house: Side, area: AreaId, reach: u8) -> impl Iterator<Item = FortressId> {
    board.fiefs(house).filter(move |&fief| relief::is_within(board, house, area, board.map()[fief].area, reach))
}

pub(super) fn reserve(board: &Board, house: Side, at: FortressId, troops: Troops, people: &[PersonId]) -> Forecast {
    let leader = board.best_of(people.iter().copied()).map_or(Character::ORDINARY, |it| board.character(it));
    let reach = relief::reserves_reach(board, leader);
    Forecast::at(Aim::Fortress(at))
        .costing(troops.rate(), Due::Now)
        .with([Effect::PaidThroughAugust])
        .with_war([WarEffect::Covers(covered(board, house, board.map()[at].area, reach).collect())])
}

pub(super) fn fortify(board: &Board, fortress: FortressId) -> Forecast {
    let (now, more) = (board.defences(fortress), board.rules().works.map_or(0, |rules| rules.garrison));
    Forecast::at(Aim::Fortress(fortress))
        .costing(works::price(board, fortress), Due::Now)
        .with_war([WarEffect::Works { walls: now.walls + 1, garrison: now.garrison + more }])
}

pub(super) fn interceptors(board: &Board, army: &Army, area: AreaId) -> Option<WarEffect> {
    let able = board.armies.iter().filter(|other| relief::may_intercept(board, other, &Army { area, ..*army }));
    if_any(able.map(|other| other.id), WarEffect::MayBeIntercepted)
}

/// C19, C35: the bases of the attacker, the defender and any garrison that comes out, if nobody helps.
pub(super) fn bases(board: &Board, [attacker, defender]: [ArmyId; 2]) -> [u8; 3] {
    let troops = |army| board.army(army).map_or(Troops::NONE, |army| army.troops);
    let garrison = relief::relieved(board, attacker, defender).map(|fortress| relief::garrison(board, fortress));
    let mut forces = vec![(Side(0), troops(attacker)), (Side(1), troops(defender))];
    forces.extend(garrison.filter(|&men| men != Troops::NONE).map(|men| (Side(0), men)));
    let bases = field::scaled(board, &forces);
    [0, 1, 2].map(|force| bases.get(force).map_or(0, |kinds| kinds.iter().sum()))
}

/// What a battle between two armies brings besides themselves, as `house` sees it.
pub(super) fn battle(board: &Board, house: Side, [attacker, defender]: [ArmyId; 2]) -> Vec<WarEffect> {
    let Some(enemy) = board.army(defender) else { return Vec::new() };
    let is_own = attacker.house == house;
    let [.., bases] = bases(board, [attacker, defender]);
    let relief =
        relief::relieved(board, attacker, defender).map(|fortress| WarEffect::Relief { fortress, bases, is_own });
    let helpers = |side: Side| -> Vec<_> {
        help::possible(board, [attacker, defender], enemy.area).filter(|it| it.1 == side).map(|it| it.0.id).collect()
    };
    let helpers = [!is_own, is_own].map(|is_defender| helpers(Side(is_defender.into())));
    let helpers = helpers.iter().any(|side| !side.is_empty()).then_some(WarEffect::MayJoin(helpers));
    let called = board.army(attacker).filter(|army| army.reserve && is_own).map(|_| WarEffect::CalledOut);
    relief.into_iter().chain(helpers).chain(called).collect()
}

/// What comes with taking a fortress.
pub(super) fn prize(board: &Board, fortress: FortressId) -> impl Iterator<Item = WarEffect> {
    let sack = conquest::seated_at(board, fortress).zip(conquest::sack(board, fortress));
    let submit = if_any(conquest::dependents(board, fortress), WarEffect::Submit);
    let fallen = board.fallen.contains(&fortress).then_some(WarEffect::FallenAlready);
    submit.into_iter().chain(sack.map(|(house, marks)| WarEffect::Sack { house, marks })).chain(fallen)
}

/// Who would stand in the way of a siege.
pub(super) fn defenders(board: &Board, army: &Army, fortress: FortressId) -> impl Iterator<Item = WarEffect> {
    let patron = board.patron(fortress).filter(|&house| house != army.house() && board.rules().defence.is_some());
    let patron = patron.filter(|&house| board.truce(house, army.house()).is_none() && !board[house].resigned);
    let is_near = |other: &&Army| {
        let marches = if other.reserve { relief::reach(board, other) } else { 1 };
        let is_able = other.abroad.is_none() && !other.troops.is_escort();
        is_able && relief::is_within(board, other.house(), other.area, board.map()[fortress].area, marches)
    };
    let near = patron.into_iter().flat_map(|house| board.armies_of(house)).filter(is_near).map(|other| other.id);
    let city = neutrals::of_relief(board, fortress).map(|relief| facing(board, army, relief));
    if_any(near, WarEffect::MayBeRelieved).into_iter().chain(city)
}

pub(super) fn facing(board: &Board, army: &Army, neutrals: Neutrals) -> WarEffect {
    let bases = field::bases(board, [army.troops, neutrals.troops]).map(|kinds| kinds.iter().sum());
    WarEffect::Neutrals { neutrals, bases }
}

pub(super) fn sally(board: &Board, fortress: FortressId) -> Forecast {
    let (aimed, attempt) = (Forecast::at(Aim::Fortress(fortress)), besieged::sally_attempt(board, fortress));
    let Some(siege) = board.besieger(fortress).and_then(|army| army.siege) else { return aimed };
    let [won, failed] = [true, false].map(|won| besieged::steps_after_sally(board, siege.steps, won));
    let (walls, is_guarded) = (board.defences(fortress).walls, attempt.is_some_and(|it| it.modifier < 0));
    Forecast { asks_first: failed >= walls, ..aimed }.rolling(attempt).with_war([WarEffect::Sally {
        won,
        failed,
        walls,
        is_guarded,
    }])
}

pub(super) fn terms(board: &Board, house: Side, fortress: FortressId) -> Forecast {
    let month = besieged::check_terms(board, house, fortress).ok();
    Forecast { asks_first: true, ..Forecast::at(Aim::Fortress(fortress)) }
        .with_war(month.map(|month| WarEffect::Yields { fortress, month }))
}

pub(super) fn trade(board: &Board, fortress: FortressId, person: PersonId) -> Forecast {
    let submit = if_any(conquest::dependents(board, fortress), WarEffect::Submit);
    Forecast::at(Aim::Fortress(fortress))
        .with_war([WarEffect::Frees(person)])
        .with_war(submit)
        .with([Effect::NoSuccess])
}

pub(super) fn send(board: &Board, army: &Army, to: Objective) -> Forecast {
    let (routes, area) = (Routes::of(board, army), to.area(board.map()));
    let month = match to {
        Objective::Area(_) => routes.months_to(area).and_then(|months| routes.month_after(months)),
        Objective::Fortress(_) => routes.first_action(area),
    };
    let arrives = routes.months_to(area).map(|_| WarEffect::Arrives { month, tolls: routes.tolls_to(area) });
    let step = objective::due_order(board, &Army { objective: Some(to), ..*army });
    let met = step.as_ref().and_then(|step| met_on(board, army, step));
    match (to, step) {
        (Objective::Area(area), _) => Forecast::at(Aim::Area(area, None)).with_war(arrives).with_war(met),
        (Objective::Fortress(fortress), Some(Order::Besiege { .. })) => orders::siege(board, army, fortress),
        (Objective::Fortress(fortress), _) => Forecast::at(Aim::Fortress(fortress))
            .counting(siege::taking_counts(board, army, fortress))
            .with_war(arrives)
            .with_war(met)
            .with_war(defenders(board, army, fortress).chain(prize(board, fortress))),
    }
}

/// Who could intercept an army that took this step toward its objective.
fn met_on(board: &Board, army: &Army, step: &Order) -> Option<WarEffect> {
    match *step {
        Order::March { to, .. } => interceptors(board, army, to),
        Order::Sail { port, .. } => interceptors(board, army, board.map()[port].area),
        _ => None,
    }
}

/// What an army with an objective and no siege does as its house's turn ends, and whom it may meet.
pub(super) fn carrying_on(board: &Board, army: &Army) -> Vec<WarEffect> {
    let Some(step) = objective::due_order(board, army) else { return Vec::new() };
    let met = met_on(board, army, &step);
    let area = match step {
        Order::March { to, .. } => Some(to),
        Order::Sail { port, .. } => Some(board.map()[port].area),
        _ => None,
    };
    let on_arrival = area.and_then(|area| objective::next_order(board, &Army { area, ..*army }));
    let siege = on_arrival.filter(|order| matches!(order, Order::Besiege { .. }));
    [WarEffect::CarriesOn(step)].into_iter().chain(met).chain(siege.map(WarEffect::CarriesOn)).collect()
}

pub(super) fn helping(board: &Board, army: &Army) -> Forecast {
    let Some((engagement, side)) = board.engagement.as_ref().zip(help::open_side(board, army)) else {
        return Forecast::default();
    };
    let men = [side, Side(1 - side.0)].map(|side| {
        let parties = engagement.parties().filter(|party| party.1 == side);
        parties.filter_map(|party| board.army(party.0)).map(|army| army.troops).sum::<Troops>()
    });
    let round =
        board.rules().help.map_or(1, |it| if army.area == engagement.area { it.near_round } else { it.far_round });
    Forecast::at(Aim::Area(engagement.area, None))
        .counting(rolls::counts_as_success(board.rules(), army.troops.men(), men[1].men()))
        .with_war([WarEffect::Joins { friend: engagement.armies[side.index()], men, round }])
        .with_war(army.reserve.then_some(WarEffect::CalledOut))
}

/// The two answers of a beaten relief.
pub(super) fn shelter(board: &Board, army: ArmyId, besieger: ArmyId, is_taken: bool) -> Forecast {
    let Some(siege) = board.army(besieger).and_then(|army| army.siege) else { return Forecast::default() };
    if is_taken {
        return Forecast::at(Aim::Fortress(siege.fortress)).with_war([WarEffect::Shelters(siege.fortress)]);
    }
    Forecast::at(attack::retreat(board, army).map_or(Aim::Nothing, |area| Aim::Area(area, None)))
        .with_war([WarEffect::GivesUp(siege.fortress)])
        .with_war(prize(board, siege.fortress).filter(|effect| *effect != WarEffect::FallenAlready))
}
