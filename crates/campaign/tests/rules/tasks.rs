//! C40: a task's number must be kept.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::{Game, Side};

use crate::driver::*;
use crate::fixture::*;

/// The reds are dealt the first task, and the blues the second.
fn dealt(setup: Setup, tasks: [(TaskKind, u32); 2]) -> Played {
    start(Setup { tasks: tasks.map(|(kind, needs)| Task { kind, needs }).into(), ..setup })
}

fn seeking_wealth(needs: u32) -> Played {
    dealt(war(), [(TaskKind::Army, 9000), (TaskKind::Wealth, needs)])
}

/// Who wins if nobody does anything more, and when.
fn ending(game: &mut Played) -> (Option<Side>, u8, Month) {
    let Date { year, month } = game.pass_until(|_| false).board().date;
    assert_eq!(game.board().ending.as_ref().unwrap().by, EndedBy::Task);
    (game.game.outcome().unwrap().winner, year, month)
}

fn progress(game: &Played, kind: TaskKind) -> i64 {
    rules::victory::progress(game.board(), REDS, kind)
}

#[test]
fn c40_a_number_wins_when_it_has_been_kept_through_three_months_ends_from_may() {
    let mut game = seeking_wealth(100_000);
    assert_eq!(ending(&mut game), (Some(BLUES), 1, July));
    game.logs("The Blues have 100,000 marks. If that is their task, they win by keeping it 2 months more.");
}

/// [`war`] lasts three years, so only its first is early.
fn harder_at_first(mut setup: Setup) -> Setup {
    setup.rules.tasks.as_mut().unwrap().early_percent = 35;
    setup
}

#[test]
fn c40_a_number_is_higher_until_the_last_two_years() {
    let seeking = |needs| dealt(harder_at_first(war()), [(TaskKind::Army, 9000), (TaskKind::Wealth, needs)]);
    assert_eq!(ending(&mut seeking(74_074)), (Some(BLUES), 1, July));

    let mut game = seeking(80_000);
    let told = game.consult(BLUES, "task");
    assert!(told.contains("Your task is to keep 108,000 marks (80,000 from April 1251) for 3 months."), "{told}");
    assert!(told.contains("To keep 9,000 men in the field"), "{told}");
    assert_eq!(game.scene(Some(BLUES))["tasks"][1]["needs"], 108_000);
    assert_eq!(ending(&mut game), (Some(BLUES), 2, July));
    game.logs("From now on the tasks take only 80,000 marks.");
    assert_eq!(game.scene(Some(BLUES))["tasks"][1]["needs"], 80_000);
}

#[test]
fn c40_a_scenario_of_two_years_has_no_higher_numbers() {
    let setup = Setup { years: 2, ..harder_at_first(war()) };
    let mut game = dealt(setup, [(TaskKind::Army, 9000), (TaskKind::Wealth, 100_000)]);
    assert!(!game.consult(BLUES, "task").contains("from April"));
    assert_eq!(ending(&mut game), (Some(BLUES), 1, July));
}

#[test]
fn c40_the_count_starts_again_if_the_number_is_missed_at_a_months_end() {
    let mut game = seeking_wealth(100_000);
    game.turn(July, BLUES).play("give reds 1").turn(August, REDS).logs("The Blues no longer have 100,000 marks");
    assert_eq!(ending(game.play("give blues 1")), (Some(BLUES), 1, October));
}

#[test]
fn c40_the_count_stands_still_from_december_to_april() {
    let mut game = seeking_wealth(100_001);
    assert_eq!(ending(game.turn(October, REDS).play("give blues 1")), (Some(BLUES), 2, May));
}

#[test]
fn c40_the_count_stands_still_while_the_seat_is_besieged_or_lost() {
    let before_the_seat = || {
        let mut game = seeking_wealth(10_000);
        game.play(&format!("raise redburg {HOST} with red1")).turn(May, REDS).play("march reds-1 middle");
        game.turn(June, REDS).play("march reds-1 east; besiege reds-1 blueburg; roll 6").turn(July, REDS);
        game
    };
    assert_eq!(ending(before_the_seat().play("abandon reds-1")), (Some(BLUES), 1, August));
    let mut game = before_the_seat();
    assert_eq!(game.play("end; roll 2").next_year().board()[BLUES].held[TaskKind::Wealth as usize], 1);
}

#[test]
fn c40_a_house_that_keeps_the_number_of_anothers_task_shows_that_it_is_not_its_own() {
    let mut game = dealt(war(), [(TaskKind::Fortresses, 4), (TaskKind::Army, 9000)]);
    assert!(
        game.turn(July, REDS).consult(REDS, "task").contains("The Blues have 4 fortresses, and have kept that for 2")
    );
    game.turn(August, REDS).logs("If that is not their task, all now know it");
    assert_eq!(game.scene(None)["alarms"].to_string(), "[]");
}

#[test]
fn c40_neither_the_reserve_nor_an_army_that_november_disbands_counts_among_the_men() {
    let mut game = dealt(war(), [(TaskKind::Army, 200), (TaskKind::Wealth, 900_000)]);
    game.play("raise redburg knights 100 with red1; reserve redburg knights 200 with red2");
    assert_eq!(progress(&game, TaskKind::Army), 100);

    let mut game = start(Setup { tasks: game.setup.tasks.clone(), ..war() });
    game.play("raise redburg knights 100 with red1; reserve redburg knights 200 with red2; end");
    game.play("raise market knights 99 with blue1").turn(September, BLUES);
    game.play("march blues-1 west; pass; accept; withdraw; roll 6").turn(November, REDS);
    assert_eq!(game.board()[REDS].held[TaskKind::Army as usize], 2);
    assert_eq!(game.next_month().board()[REDS].held[TaskKind::Army as usize], 0);
}

#[test]
fn c40_feuds_count_as_allies_but_weddings_only_so_far_and_none_whose_seat_a_rival_holds() {
    let mut game = in_the_middle(full(setup()), &format!("{HOST} with red1 reda"));
    game.play("marry reds-1 heiress red1").turn(June, REDS).play("marry reds-1 count reda");
    assert_eq!(progress(&game, TaskKind::Allies), 1);
    game.turn(July, REDS).play("feud reds-1 riot; method tabletop; result reds");
    assert_eq!(progress(&game, TaskKind::Allies), 2);
    let mut game = in_the_middle(war(), &format!("{HOST} with red1 reda"));
    assert_eq!(progress(game.play("marry reds-1 count reda"), TaskKind::Allies), 0);
}

#[test]
fn c40_nobody_is_crowned_before_july_nor_while_his_seat_is_besieged() {
    let elected = || {
        let mut game = start(full(empire()));
        game.asked(February, REDS, Question::Gifts).play("gifts keep 1000 market 1000");
        game.asked(February, REDS, Question::Elect).play("elect red1").next_year();
        game.play(&format!("raise redburg {HOST} with red1; standing interception never; end"));
        game.play(&format!("raise blueburg {HOST} with blue1")).turn(May, REDS).play("march reds-1 middle; end");
        game.play("march blues-1 middle").turn(June, REDS).refuses("crown reds-1", "C40", "before July").play("end");
        game
    };
    assert_eq!(elected().turn(July, REDS).play("crown reds-1").game.outcome().unwrap().winner, Some(REDS));
    let mut game = elected();
    game.play("march blues-1 west; besiege blues-1 redburg; roll 2").turn(July, REDS);
    game.refuses("crown reds-1", "C40", "Redburg, is besieged");
}

#[test]
fn c40_an_election_takes_five_votes_until_the_last_two_years_where_the_crown_is_a_task() {
    let with_four_votes = |game: &mut Played| {
        game.asked(February, REDS, Question::Gifts).play("gifts keep 1000 market 1000; pass; pass");
        game.question() == Some((REDS, Question::Elect))
    };
    let mut setup = harder_at_first(full(empire()));
    setup.tasks.iter_mut().filter(|task| task.kind != TaskKind::Crown).for_each(|task| task.needs = 900_000);
    assert!(with_four_votes(&mut start(Setup { tasks: Vec::new(), ..setup.clone() })));

    let mut game = start(setup);
    assert!(game.consult(REDS, "task").contains("It takes 5 votes to elect, and 4 from April 1251."));
    assert!(!with_four_votes(&mut game));
    game.logs("Nobody has the 5 votes needed").turn(May, REDS);
    game.logs("From now on the tasks take only 4 votes, ");
    assert!(with_four_votes(&mut game));
}
