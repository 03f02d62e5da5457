//! What the learned chance of winning is told of each house. All of it is public.

use arrayvec::ArrayVec;
use michaelmas_campaign::rules::{conquest, election, settlement, victory};
use michaelmas_campaign::{Army, Board, CardKind, Date, FortressId, Month, Revenue, Season, TaskKind, Throne};
use michaelmas_campaign::{Vocation, Whereabouts};
use michaelmas_game::{MOST_SIDES, Side};

use super::appraisal::{advance, bought_votes, marks, votes};
use super::war::might_of;

pub(crate) const OF_A_HOUSE: usize = 88;

/// What a house is held against its rivals by.
#[derive(Clone, Copy)]
struct Standing {
    revenue: Revenue,
    prestige: f64,
    might: f64,
    /// For each kind of task: the share of its number that the house has, and how far it has come.
    shares: [f64; TaskKind::ALL.len()],
    advances: [f64; TaskKind::ALL.len()],
}

impl Standing {
    fn of(board: &Board, house: Side) -> Standing {
        let (mut shares, mut advances) = ([0.0; _], [0.0; _]);
        for &task in &board.setup.tasks {
            shares[task.kind as usize] = victory::progress(board, house, task.kind) as f64 / f64::from(task.needs);
            advances[task.kind as usize] = advance(board, house, task);
        }
        Standing {
            revenue: board.revenue(house),
            prestige: victory::prestige(board, house) as f64,
            might: board.armies_of(house).filter(|army| army.abroad.is_none()).map(|army| might_of(board, army)).sum(),
            shares,
            advances,
        }
    }
}

pub(crate) fn of(board: &Board) -> ArrayVec<[f64; OF_A_HOUSE], MOST_SIDES> {
    let standings: ArrayVec<_, MOST_SIDES> = board.setup.sides().map(|house| Standing::of(board, house)).collect();
    let of_a_house = |house: Side| {
        let parts = calendar(board).into_iter().chain(against_rivals(board, house, &standings));
        let mut all = parts
            .chain(tasks(board, house, &standings[house.index()]))
            .chain(court(board, house))
            .chain(war(board, house));
        std::array::from_fn(|_| all.next().unwrap_or_default())
    };
    board.setup.sides().map(of_a_house).collect()
}

fn months_until(board: &Board, date: Date) -> f64 {
    let count = |date: Date| 12.0 * f64::from(date.year) + date.month.index() as f64;
    count(date) - count(board.date)
}

fn calendar(board: &Board) -> [f64; 11] {
    let (month, left) = (board.date.month, months_until(board, Date { year: board.setup.years, month: Month::March }));
    [
        left / 36.0 - 1.0,
        6.0 / (left + 4.0),
        -months_until(board, Date::FIRST) / 36.0 - 1.0,
        month.index() as f64 / 6.0 - 1.0,
        f64::from(month == Month::April),
        f64::from(month.season() == Season::Winter),
        f64::from(month >= Month::January),
        election::next(board).map_or(0.0, |date| 12.0 / (months_until(board, date) + 12.0)),
        f64::from(board.rules().regard.is_some()),
        board.playing().count() as f64 / 2.0 - 2.0,
        f64::from(board.setup.tasks.is_empty()),
    ]
}

fn against_rivals(board: &Board, house: Side, standings: &[Standing]) -> [f64; 11] {
    let (own, rivals) = (&standings[house.index()], board.playing().filter(|&it| it != house));
    let each = |of: fn(&Standing) -> f64| rivals.clone().map(move |rival| of(&standings[rival.index()]));
    let beside = |of: fn(&Standing) -> f64| {
        let mean = each(of).sum::<f64>() / rivals.clone().count().max(1) as f64;
        2.0 * (of(own) - mean) / (of(own) + mean + 1.0)
    };
    let lead = (own.prestige - each(|it| it.prestige).fold(0.0, f64::max)) / 50.0;
    let left = months_until(board, Date { year: board.setup.years, month: Month::March });
    [
        marks(own.revenue.income) / 50_000.0 - 1.0,
        f64::from(own.revenue.levy) / 400.0 - 1.0,
        f64::from(own.revenue.hire) / 2500.0 - 1.0,
        own.prestige / 200.0 - 1.0,
        own.might / 40.0,
        2.0 * beside(|it| marks(it.revenue.income)),
        2.0 * beside(|it| 4.0 * f64::from(it.revenue.levy) + f64::from(it.revenue.hire)),
        beside(|it| it.might),
        lead.clamp(-3.0, 3.0),
        (lead * 6.0 / (left + 3.0).sqrt()).clamp(-4.0, 4.0),
        each(|it| it.advances.into_iter().fold(0.0, f64::max)).fold(0.0, f64::max),
    ]
}

/// Five for each kind of task.
fn tasks(board: &Board, house: Side, own: &Standing) -> impl Iterator<Item = f64> {
    TaskKind::ALL.into_iter().flat_map(move |kind| {
        let (share, advance) = (own.shares[kind as usize], own.advances[kind as usize]);
        let held = victory::months_needed(board, kind)
            .map_or(0.0, |months| f64::from(board[house].held[kind as usize]) / f64::from(months.max(1)));
        let is_had = board.setup.tasks.iter().any(|&it| it.kind == kind && victory::has_number(board, house, it));
        [2.0 * share.min(1.5) - 1.0, 2.0 * advance - 1.0, (5.0 * advance - 3.75).max(0.0), f64::from(is_had), held]
    })
}

fn court(board: &Board, house: Side) -> [f64; 22] {
    let (own, family) = (&board[house], board.family(house).map(|person| &board[person]));
    let count =
        |is_so: &dyn Fn(&michaelmas_campaign::Person) -> bool| family.clone().filter(|it| is_so(it)).count() as f64;
    let (votes, majority) = (votes(board, house), election::majority(board));
    let throne = |is_king: bool| {
        board.throne.claimant().is_some_and(|it| board[it].house == house)
            && matches!(board.throne, Throne::King(_)) == is_king
    };
    let rivals = board.playing().filter(|&rival| rival != house);
    let of_rivals = |count: f64| count / rivals.clone().count().max(1) as f64;
    [
        marks(own.worth() - settlement::dues(board, house)) / 100_000.0 - 1.0,
        (1.0 - marks(own.worth()) / 40_000.0).clamp(0.0, 3.0),
        f64::from(own.levy.saturating_sub(own.fallen_knights) + own.hire) / 2500.0 - 1.0,
        board.fiefs(house).count() as f64 / 10.0 - 1.0,
        board.allies(house).filter(|ally| ally.until.is_none()).count() as f64 / 3.0,
        board.allies(house).filter(|ally| ally.until == Some(board.date.year)).count() as f64 / 2.0,
        board.allies_by(house, |kind| matches!(kind, CardKind::Feud { .. })) as f64 / 2.0,
        board.allies_by(house, |kind| matches!(kind, CardKind::Post { .. })) as f64 / 2.0,
        votes as f64 / 2.0,
        f64::from(votes + bought_votes(board) >= majority),
        f64::from(votes >= majority),
        f64::from(throne(false)),
        f64::from(board.throne.claimant().is_some_and(|it| board[it].house != house)),
        f64::from(own.cards) / 3.0,
        count(&|it| it.may_command(board.date.year) && it.is_free()) / 4.0,
        count(&|it| it.may_marry()) / 4.0,
        count(&|it| matches!(it.vocation, Vocation::Student(_) | Vocation::Trained)),
        count(&|it| it.is_captive()),
        board.people.iter().filter(|it| it.whereabouts == Whereabouts::Captive(house)).count() as f64,
        of_rivals(rivals.clone().filter(|&rival| board.truce(house, rival).is_some()).count() as f64),
        board.works.iter().filter(|&&place| board.holder(place) == Some(house)).count() as f64 / 3.0,
        f64::from(own.armies_raised) / 2.5 / f64::from(board.date.year),
    ]
}

fn war(board: &Board, house: Side) -> [f64; 19] {
    let (map, armies) = (board.map(), board.armies_of(house));
    let seat = conquest::seat(board, house);
    // The sieges of some armies, each by how far it has come and by what the place would give.
    let sieges = |is_ours: bool, worth: &dyn Fn(FortressId) -> f64| -> f64 {
        let sieges = board.armies.iter().filter_map(|army| Some((army.house(), army.siege?)));
        let own =
            sieges.filter(|(by, it)| if is_ours { *by == house } else { board.patron(it.fortress) == Some(house) });
        let done = |it: michaelmas_campaign::Siege| {
            f64::from(it.steps + 1) / f64::from(board.defences(it.fortress).walls + 1)
                + 0.3 * f64::from(it.terms.is_some())
        };
        own.map(|(_, siege)| done(siege) * worth(siege.fortress)).sum()
    };
    let places = |fortress| (1 + conquest::dependents(board, fortress).count()) as f64 / 3.0;
    let income = |fortress: FortressId| marks(map[fortress].revenue.income) / 5000.0;
    let vote = |fortress| f64::from(board.setup.electors.iter().any(|elector| elector.seat == fortress));
    let near_seat = |is_ours: bool| -> f64 {
        let is_free = |army: &Army| army.house() == house || board.truce(house, army.house()).is_none();
        let comers =
            board.armies.iter().filter(|it| (it.house() == house) == is_ours && it.abroad.is_none() && is_free(it));
        let closeness = |army: &Army| {
            seat.map_or(0.0, |it| (1.0 - f64::from(map.distance(army.area, map[it].area)) / 4.0).max(0.0))
        };
        comers.map(|army| closeness(army) * might_of(board, army)).sum::<f64>() / 20.0
    };
    let bearer = board
        .throne
        .claimant()
        .and_then(|elect| armies.clone().find(|it| board[elect].whereabouts == Whereabouts::Army(it.id)));
    let to_crown = bearer.zip(board.setup.coronation).map(|(army, place)| map.distance(army.area, map[place].area));
    [
        armies.clone().map(|army| marks(army.troops.rate())).sum::<f64>() / 30_000.0,
        armies.clone().filter(|army| army.reserve).map(|army| might_of(board, army)).sum::<f64>() / 20.0,
        armies.clone().filter(|army| army.abroad.is_some()).map(|army| marks(army.troops.rate())).sum::<f64>()
            / 10_000.0,
        armies.clone().count() as f64 / 2.0,
        f64::from(board[house].demoralised),
        f64::from(board[house].battles_won) / 3.0,
        seat.map_or(0.0, |seat| f64::from(board.holder(seat) != Some(house))),
        seat.map_or(0.0, |seat| f64::from(board.besieger(seat).is_some())),
        seat.map_or(0.0, |seat| f64::from(board.defences(seat).walls) / 4.0 - 1.0),
        near_seat(true),
        near_seat(false),
        sieges(true, &places),
        sieges(true, &income),
        sieges(true, &vote),
        sieges(false, &places),
        sieges(false, &income),
        sieges(false, &vote),
        to_crown.map_or(0.0, |marches| 2.0 / (f64::from(marches) + 1.0)),
        board.fiefs(house).filter(|&fief| vote(fief) > 0.0).count() as f64,
    ]
}
