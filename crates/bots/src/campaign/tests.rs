use std::sync::Arc;

use michaelmas_campaign::content::CampaignScenario;
use michaelmas_campaign::{AreaId, Army, ArmyId, Board, Date, FortressId, Marks, Month, PersonId, Setup, Siege};
use michaelmas_campaign::{Task, TaskKind, Troops, Whereabouts};
use michaelmas_content::BuiltIn;
use michaelmas_dice::Seed;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::{Game, Run, Side};
use rand::SeedableRng;

use super::*;
use crate::{Random, batch};

const US: Side = Side(0);
const ARMY: ArmyId = ArmyId { house: US, number: 1 };
/// Its rate is 17,500.
const HOST: Troops = Troops::from_counts([200, 1000, 400, 100]);

fn setup(id: &str) -> Arc<Setup> {
    let source = BuiltIn.fetch(Kind::Scenario, id, None).unwrap();
    CampaignScenario::read(&source, &BuiltIn, &Choices::default()).unwrap().setup(0)
}

pub(super) fn full(id: &str) -> Arc<Setup> {
    let choices = Choices { options: vec!["full".into()], ..Choices::default() };
    CampaignScenario::read(&BuiltIn.fetch(Kind::Scenario, id, None).unwrap(), &BuiltIn, &choices).unwrap().setup(0)
}

fn fortress(board: &Board, id: &str) -> FortressId {
    board.map().fortress_ids().find(|&fortress| board.map()[fortress].id == id).unwrap()
}

fn field(board: &mut Board, id: ArmyId, area: AreaId, troops: Troops) {
    let commander = board.at_home(id.house).next().unwrap();
    board[commander].whereabouts = Whereabouts::Army(id);
    board.armies.push(Army::new(id, area, troops));
}

/// `pay-day`, with the Wettins' host before Erfurt.
fn before_erfurt(month: Month, steps: u8) -> Board {
    let mut board = Board::opening(setup("pay-day"));
    let erfurt = fortress(&board, "erfurt");
    let area = board.map()[erfurt].area;
    field(&mut board, ARMY, area, HOST);
    (board.date.month, board.armies[0].siege) = (month, Some(Siege { steps, ..Siege::new(erfurt) }));
    board.open.clear();
    board
}

fn only_ours(task: Option<Task>) -> impl Fn(Side) -> Option<Task> {
    move |house| task.filter(|_| house == US)
}

fn best(orders: Vec<(Order, f64)>) -> Order {
    orders.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best }).unwrap().0
}

#[test]
fn it_keeps_up_a_siege_that_is_nearly_won_unless_it_cannot_afford_the_autumn() {
    let mut board = before_erfurt(Month::August, 2);
    assert_eq!(best(Appraisal::new(&board, US, |_| None, &Temper::EVEN, None).month_end()), Order::End);
    board.armies[0].siege = board.armies[0].siege.map(|siege| Siege { steps: 0, ..siege });
    (board[US].treasury, board[US].debt) = (Marks::ZERO, Marks(30_000));
    assert_eq!(
        best(Appraisal::new(&board, US, |_| None, &Temper::EVEN, None).month_end()),
        Order::Disband { army: ARMY }
    );
}

#[test]
fn it_disbands_a_dear_army_in_the_month_of_its_success() {
    let mut board = before_erfurt(Month::September, 0);
    let erfurt = fortress(&board, "erfurt");
    board.holders.set(erfurt, Some(US));
    (board.armies[0].siege, board.armies[0].success) = (None, true);
    assert_eq!(
        best(Appraisal::new(&board, US, |_| None, &Temper::EVEN, None).month_end()),
        Order::Disband { army: ARMY }
    );
}

#[test]
fn it_attacks_a_weak_besieger_of_its_fief_and_not_a_strong_one() {
    let attacks = |theirs: Troops| {
        let mut board = Board::opening(setup("pay-day"));
        let (freiberg, enemy) = (fortress(&board, "freiberg"), ArmyId { house: Side(1), number: 1 });
        let area = board.map()[freiberg].area;
        field(&mut board, ARMY, area, Troops::from_counts([80, 400, 200, 100]));
        field(&mut board, enemy, area, theirs);
        (board.date.month, board.armies[1].siege) = (Month::June, Some(Siege { steps: 1, ..Siege::new(freiberg) }));
        best(Appraisal::new(&board, US, |_| None, &Temper::EVEN, None).turn()) == Order::Attack { army: ARMY, enemy }
    };
    assert!(attacks(Troops::from_counts([10, 0, 300, 100])));
    assert!(!attacks(Troops::from_counts([300, 1000, 800, 200])));
}

#[test]
fn it_prizes_the_fortresses_of_a_house_that_is_about_to_win() {
    let mut board = Board::opening(setup("interregnum"));
    let needs = board.setup.tasks.iter().find(|task| task.kind == TaskKind::Fortresses).unwrap().needs as usize;
    let (pilsen, task) = (fortress(&board, "pilsen"), Some(Task { kind: TaskKind::Allies, needs: 9 }));
    let rival = board.holder(pilsen);
    let before = Appraisal::new(&board, US, only_ours(task), &Temper::EVEN, None).fortress(pilsen);
    let free: Vec<_> = board.map().fortress_ids().filter(|&it| board.holder(it).is_none()).take(needs - 6).collect();
    free.into_iter().for_each(|fortress| board.holders.set(fortress, rival));
    assert!(Appraisal::new(&board, US, only_ours(task), &Temper::EVEN, None).fortress(pilsen) > before + 10_000.0);
}

#[test]
fn it_raises_every_man_when_that_fulfils_its_task() {
    let mut board = Board::opening(setup("interregnum"));
    (board[US].hire, board.date) = (4800, Date { year: 4, month: Month::April });
    let order = best(
        Appraisal::new(&board, US, only_ours(Some(Task { kind: TaskKind::Army, needs: 5000 })), &Temper::EVEN, None)
            .muster(),
    );
    assert!(matches!(order, Order::Raise { troops, .. } if troops.men() == 5000), "{order:?}");
}

#[test]
fn its_elect_rides_for_the_coronation() {
    let mut board = Board::opening(setup("interregnum"));
    (board.throne, board.date.year) = (michaelmas_campaign::Throne::Elect(PersonId(0)), 4);
    let liege = fortress(&board, "liege");
    board.holders.set(liege, Some(US));
    for person in board.family(US).collect::<Vec<_>>() {
        board[person].married = true;
    }
    let order = best(
        Appraisal::new(&board, US, only_ours(Some(Task { kind: TaskKind::Crown, needs: 1 })), &Temper::EVEN, None)
            .muster(),
    );
    let Order::Raise { at, troops, people } = order else { panic!("{order:?}") };
    assert!(at == liege && troops.men() >= 1000 && people.contains(&PersonId(0)));
}

const FARSIGHTED: Temper = Temper { has_foresight: true, ..Temper::EVEN };

#[test]
fn foresight_prizes_a_fief_near_the_coronation_until_it_has_one() {
    let (mut board, task) = (Board::opening(setup("interregnum")), Some(Task { kind: TaskKind::Crown, needs: 1 }));
    let (liege, julich) = (fortress(&board, "liege"), fortress(&board, "julich"));
    let before = Appraisal::new(&board, US, only_ours(task), &FARSIGHTED, None).fortress(julich);
    board.holders.set(liege, Some(US));
    assert!(before > Appraisal::new(&board, US, only_ours(task), &FARSIGHTED, None).fortress(julich) + 10_000.0);
}

#[test]
fn foresight_offers_a_truce_only_to_a_house_that_could_reach_its_fiefs() {
    let (mut events, mut wary) = (Vec::new(), FARSIGHTED);
    wary.factors[Weight::Truces as usize] = 100.0;
    let mut run = Run::<Campaign>::begin(setup("interregnum"), Seed::from_number(1), &mut events);
    run.settle_all(&mut events);
    while let Some((house, _)) = run.game.question().filter(|(house, _)| *house != US) {
        run.play(house, &Order::End, &mut events);
    }
    let board = run.game.view(None).board();
    let is_offered = |temper, id: &str| {
        let with = board.playing().find(|&house| board.setup[house].id == id).unwrap();
        let truces = Appraisal::new(board, US, |_| None, temper, None).truces();
        truces.into_iter().any(|(order, worth)| order == Order::Truce { with } && worth > 0.0)
    };
    assert!(is_offered(&wary, "wettins") && !is_offered(&wary, "staufers") && !is_offered(&Temper::EVEN, "wettins"));
}

#[test]
fn its_choice_is_the_same_whatever_the_other_houses_secrets() {
    chooses_by_its_own_view(&setup("interregnum"), &["muster", "order", "disband", "gifts"]);
}

#[test]
fn its_choice_is_the_same_whatever_cards_the_others_hold() {
    chooses_by_its_own_view(&full("interregnum"), &["muster", "order", "bargain", "diet"]);
}

fn chooses_by_its_own_view(setup: &Setup, questions: &[&str]) {
    let (mut events, mut rng) = (Vec::new(), BotRng::seed_from_u64(1));
    let mut short = Setup { years: 2, ..setup.clone() };
    short.rules.election.from_year = 1;
    let mut run = Run::<Campaign>::begin(Arc::new(short), Seed::from_number(7), &mut events);
    let (mut changed, mut kinds) = (0, std::collections::BTreeSet::new());
    run.settle_all(&mut events);
    while let Some((house, question)) = run.game.question() {
        if question != Question::Battle {
            let other = run.game.view(Some(house)).guess(&mut rng);
            let temper = if run.orders().is_multiple_of(2) { &Temper::EVEN } else { &FARSIGHTED };
            let choice = |game: &Campaign| choose(&game.view(Some(house)), temper, None, &mut BotRng::seed_from_u64(2));
            assert_eq!(choice(&other), choice(&run.game));
            changed += usize::from(other.board() != run.game.board());
            kinds.insert(<&str>::from(question.kind()));
        }
        let order = run.ask(&Captain, house);
        run.play(house, &order, &mut events);
        run.settle_all(&mut events);
    }
    assert!(changed > 200 && questions.iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn it_beats_random_and_each_trick_in_the_short_games() {
    let rivals: [&dyn Bot<Campaign>; 5] =
        [&Random, &Trick::Hoard, &Trick::SmallCastles, &Trick::Weddings, &Trick::Service];
    let setup = setup("thuringian-war");
    let wins = |(seed, rival)| {
        let finished =
            batch::play::<Campaign>(Arc::clone(&setup), Seed::from_number(seed), &[&Captain, rival]).unwrap();
        finished.outcome.winner == Some(US)
    };
    assert!((0..15).zip(rivals.into_iter().cycle()).filter(|&game| wins(game)).count() >= 12);
}
