use michaelmas_campaign::Month::*;
use michaelmas_campaign::rules::victory;
use michaelmas_campaign::*;
use michaelmas_game::Game;

use crate::driver::*;
use crate::fixture::*;

fn racing(tasks: [(TaskKind, u32); 2]) -> Setup {
    Setup { tasks: tasks.map(|(kind, needs)| Task { kind, needs }).into(), ..setup() }
}

fn result(game: &Played) -> Option<(Option<michaelmas_game::Side>, &'static str)> {
    game.game.outcome().map(|outcome| (outcome.winner, outcome.by.into()))
}

#[test]
fn c30_each_house_draws_a_different_task() {
    let game = start(empire());
    let tasks = [REDS, BLUES, GREENS].map(|house| game.game.view(Some(house)).task().unwrap().kind);
    assert_eq!(tasks, [TaskKind::Crown, TaskKind::Wealth, TaskKind::Army]);
}

#[test]
fn c30_the_first_to_fulfil_its_own_task_wins_at_once() {
    let mut game = start(racing([(TaskKind::Allies, 1), (TaskKind::Army, 2000)]));
    assert_eq!(
        result(game.play("raise redburg pikemen 2000 with red1; end; raise blueburg pikemen 1990 with blue1")),
        None
    );
    assert_eq!(result(game.play("reinforce blues-1 knights 10")), Some((Some(BLUES), "task")));
    game.refuses("as reds resign", "", "the game is over");
}

#[test]
fn c30_permanent_allies_count_for_one_task_and_all_allies_seats_for_another() {
    for (task, by_feud, by_marriage) in [((TaskKind::Allies, 1), false, true), ((TaskKind::Fortresses, 3), true, true)]
    {
        for (deed, wins) in
            [("feud reds-1 quarrel; roll 6 6; roll 6 6", by_feud), ("marry reds-1 heiress red1", by_marriage)]
        {
            let mut game = in_the_middle(racing([task, (TaskKind::Crown, 1)]), &format!("{HOST} with red1"));
            assert_eq!(result(game.play(deed)).is_some(), wins, "{task:?} {deed}");
        }
    }
}

#[test]
fn c30_tasks_fulfilled_at_the_same_moment_go_to_prestige() {
    let mut setup = racing([(TaskKind::Wealth, 140_000); 2]);
    setup.houses[1].fiefs.push(fortress("abbey"));
    let mut game = start(setup);
    assert_eq!((result(game.next_year()), game.board().date.month), (Some((Some(BLUES), "task")), January));
}

#[test]
fn a_month_that_a_win_cuts_short_is_still_in_the_account_book() {
    let mut game = in_the_middle(racing([(TaskKind::Allies, 1), (TaskKind::Crown, 1)]), "knights 25 with red1");
    game.turn(September, REDS).play("marry reds-1 heiress red1");
    assert_eq!((result(&game), game.rows("reds-1", September)[1].as_str()), (Some((Some(REDS), "task")), "pay -1250"));
}

#[test]
fn c32_the_most_prestige_wins_and_equal_prestige_is_a_draw() {
    let mut game = start(Setup { years: 6, ..setup() });
    assert_eq!((result(game.pass_until(|_| false)), game.worth(REDS)), (Some((None, "prestige")), 340_000));
    let mut game = in_the_middle(Setup { years: 1, ..setup() }, "knights 25 with red1");
    game.play("marry reds-1 heiress red1").month_end(May, REDS).play("disband reds-1");
    assert_eq!(
        game.pass_until(|_| false).game.outcome().unwrap().text,
        "The Reds win on prestige: Reds 38 and Blues 36."
    );
    assert_eq!(
        victory::prestige_items(game.board(), REDS).map(|item| item.points).collect::<Vec<_>>(),
        [8, 5, 0, 0, 0, 25]
    );
}

#[test]
fn the_last_house_left_wins() {
    assert_eq!(result(start(setup()).play("as blues resign")), Some((Some(REDS), "resignation")));
}

#[test]
fn a_house_may_resign_at_any_moment_of_a_battle_and_the_others_play_on() {
    let steps = [
        "attack reds-1 blues-1",
        "pass",
        "method tabletop",
        "accept",
        "result reds",
        "pass",
        "pass",
        "method fight",
        "method fight",
        "ready",
    ];
    for taken in 1..=steps.len() {
        for house in ["reds", "blues"] {
            let mut game = face_to_face(empire(), "knights 100 with red1", "knights 100 with blue1", June);
            game.play(&steps[..taken].join(";")).play(&format!("as {house} resign"));
            while game.board().engagement.is_some() {
                game.give("method fight").or_else(|_| game.give("pass")).unwrap();
                game.draw_in_order();
            }
            assert_eq!((game.next_month().board().armies.len(), game.board().order.len()), (1, 2));
        }
    }
}
