use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

/// A feud that the army of the pay table wins, and that counts.
const WIN: &str = "feud reds-1 quarrel; roll 6 6; roll 6 6";

fn wintering() -> Setup {
    Setup { winter_quarters: true, ..setup() }
}

#[test]
fn c7_april_pay_is_taken_at_the_muster_and_covers_the_summer() {
    let mut game = start(setup());
    game.play(&format!("raise redburg {HOST} with red1"));
    assert_eq!((game.worth(REDS), game.rows("reds-1", April)), (82_500, vec!["pay -17500".into()]));
    game.turn(September, REDS);
    assert_eq!((game.worth(REDS), game.rows("reds-1", April).len()), (82_500, 1));
}

#[test]
fn c9_every_row_of_the_pay_table_stands_in_the_ledger() {
    let table = [
        (May, August, false, false, &["pay 0"][..]),
        (May, August, true, false, &["pay 0 success"]),
        (May, August, false, true, &["pay 0 disbanded", "fee -17500 disbanded"]),
        (May, August, true, true, &["pay 0 success disbanded", "fee 0 success disbanded"]),
        (September, November, false, false, &["pay -17500"]),
        (September, November, false, true, &["pay -17500 disbanded", "fee -17500 disbanded"]),
        (September, November, true, false, &["pay 0 success"]),
        (September, November, true, true, &["pay 0 success disbanded", "fee 0 success disbanded"]),
    ];
    for (first, last, success, disbands, rows) in table {
        for month in first.through(last) {
            // With a fief in the middle, the army can outstay November.
            let mut setup = wintering();
            setup.houses[0].fiefs.push(fortress("keep"));
            let mut game = in_the_middle(setup, &format!("{HOST} with red1"));
            game.turn(month, REDS).play(if success { WIN } else { "" }).month_end(month, REDS);
            game.play(if disbands {
                "disband reds-1"
            } else if month == November {
                "winter reds-1"
            } else {
                ""
            });
            assert_eq!(game.next_month().rows("reds-1", month), rows, "{month}");
            let mut of_month = game.ledger().into_iter().filter(|row| row.army == "reds-1" && row.month == month);
            assert!(of_month.all(|row| (row.knights, row.mercenaries) == (200, 1500)));
        }
    }
}

#[test]
fn c6_dues_count_the_men_before_that_months_losses() {
    let mut game = host();
    game.turn(September, REDS).play("storm reds-1 keep; roll 1 2; roll 6 6").turn(November, REDS);
    assert_eq!(game.army("reds-1").unwrap().troops, Troops::from_counts([165, 1235, 0, 0]));
    assert_eq!([September, October].map(|month| game.rows("reds-1", month)), [["pay -17500"], ["pay -14450"]]);
}

#[test]
fn c8_each_army_of_a_house_is_judged_alone() {
    let mut game = start(setup());
    game.play(&format!("raise redburg {HOST} with red1; raise redburg knights 100 with red2"));
    game.turn(September, REDS).play("march reds-1 middle; march reds-2 middle").play(WIN).next_month();
    assert_eq!([game.rows("reds-1", September), game.rows("reds-2", September)], [["pay 0 success"], ["pay -5000"]]);
}

#[test]
fn c8_a_september_marriage_is_paid_for() {
    let mut game = host();
    game.turn(September, REDS).play("marry reds-1 heiress red1").next_month();
    assert_eq!(game.rows("reds-1", September), ["dowry -10000", "pay -17500"]);
}

#[test]
fn c8_a_siege_that_runs_on_is_paid_for_until_the_month_it_ends() {
    let mut game = host();
    game.turn(August, REDS).play("besiege reds-1 market; roll 2");
    game.turn(September, REDS).play("end; roll 3").turn(October, REDS).play("end; roll 4").next_month();
    let rows = [August, September, October].map(|month| game.rows("reds-1", month));
    assert_eq!(rows, [["pay 0"], ["pay -17500"], ["pay 0 success"]]);
}

#[test]
fn c9_a_siege_broken_off_in_august_costs_only_the_fee() {
    let mut game = host();
    game.turn(July, REDS).play("besiege reds-1 market; roll 2");
    game.turn(August, REDS).play("abandon reds-1").month_end(August, REDS).play("disband reds-1").next_year();
    assert_eq!(game.rows("reds-1", August), ["pay 0 disbanded", "fee -17500 disbanded"]);
    assert!(game.rows("reds-1", September).is_empty() && game.board().holder(fortress("market")).is_none());
}

#[test]
fn c9_a_siege_ended_by_a_storm_disbands_for_nothing() {
    let mut game = host();
    game.turn(August, REDS).play("besiege reds-1 market; roll 6");
    game.turn(September, REDS).play("storm reds-1 market; roll 4 4; roll 3 3");
    game.logs("2D6 4 + 4, +2 for the siege: 10, needing 10").month_end(September, REDS).play("disband reds-1; end");
    assert_eq!(game.rows("reds-1", September), ["pay 0 success disbanded", "fee 0 success disbanded"]);
}

#[test]
fn c10_the_last_commander_dying_in_a_successful_storm_costs_nothing() {
    let mut game = host();
    game.turn(October, REDS).play("storm reds-1 market; roll 6 6; roll 1 1");
    assert!(game.army("reds-1").is_none() && game.board().holder(fortress("market")) == Some(REDS));
    assert_eq!(game.next_month().rows("reds-1", October), ["pay 0 success disbanded", "fee 0 success disbanded"]);
}

#[test]
fn c10_an_army_that_loses_its_commanders_one_by_one_disbands_and_is_paid() {
    let mut game = in_the_middle(setup(), &format!("{HOST} with red1 red2"));
    game.play("feud reds-1 riot; roll 1 1; roll 1 2; roll 2 2");
    assert!(game.army("reds-1").is_some() && game.person("red1").whereabouts == Whereabouts::Dead);
    game.turn(September, REDS).play("feud reds-1 riot; roll 1 1; roll 2 1").logs("having no commander left");
    assert_eq!(game.next_month().rows("reds-1", September), ["pay -17000 disbanded", "fee -17000 disbanded"]);
}

#[test]
fn c11_every_army_disbands_at_the_end_of_november() {
    let mut game = start(setup());
    game.play(&format!("raise redburg {HOST} with red1")).month_end(October, REDS);
    game.refuses("winter reds-1", "C11", "no winter quarters").turn(December, REDS);
    assert_eq!(game.rows("reds-1", November), ["pay -17500 disbanded", "fee -17500 disbanded"]);
    assert!(game.board().armies.is_empty() && game.person("red1").whereabouts == Whereabouts::Home);
}

#[test]
fn c12_an_army_winters_at_home_is_paid_once_and_may_move_in_april() {
    let mut game = start(wintering());
    game.play("raise redburg knights 100 with red1; raise redburg knights 20 with red2");
    game.turn(May, REDS).play("march reds-2 middle").month_end(November, REDS);
    game.refuses("winter reds-2", "C12", "not in an area with a fortress").play("winter reds-1").turn(January, REDS);
    game.refuses("march reds-1 middle", "C12", "in winter quarters");
    assert_eq!(game.rows("reds-2", November), ["pay -1000 disbanded", "fee -1000 disbanded"]);
    assert_eq!([game.rows("reds-1", November), game.rows("reds-1", December)], [["pay -5000"], ["winter -5000"]]);

    game.next_year().refuses("reinforce reds-1 knights 201", "C14", "only 200 knights");
    game.play("reinforce reds-1 pikemen 100; raise redburg knights 10 with red2").turn(April, REDS);
    game.refuses("march reds-3 middle", "C3", "until May").play("march reds-1 middle").next_month();
    assert!(January.through(March).all(|month| game.rows("reds-1", month).is_empty()));
    assert_eq!(game.rows("reds-1", April), ["pay -5000", "pay -5500"]);
}

#[test]
fn c12_a_wintered_army_can_be_disbanded_before_april_for_its_fee() {
    let mut game = start(wintering());
    game.play("raise redburg knights 100 with red1").month_end(November, REDS).play("winter reds-1");
    game.month_end(March, REDS).play("disband reds-1; end");
    assert_eq!(game.rows("reds-1", March), ["fee -5000 disbanded"]);
}

#[test]
fn c13_a_win_over_less_than_a_fifth_is_no_success_and_players_are_told_first() {
    let mut game = host();
    game.turn(September, REDS);
    let counts = |order| game.query(REDS, json!({"type": "preview", "order": order}))["choice"]["counts"].clone();
    assert_eq!(["storm reds-1 keep", "storm reds-1 market", "feud reds-1 riot"].map(counts), [false, true, false]);
    game.play("storm reds-1 keep; roll 6 6; roll 6 6").next_month();
    assert_eq!(game.rows("reds-1", September), ["pay -17500"]);
    let rules = &game.setup.rules;
    assert!(rolls::counts_as_success(rules, 1500, 300) && !rolls::counts_as_success(rules, 1501, 300));
}

#[test]
fn the_prompt_warns_what_each_army_will_owe() {
    let mut game = host();
    assert!(
        game.turn(September, REDS).prompt(REDS).ends_with("Without a success this month, your 1st army owes 17,500.")
    );
    let costs = "Your 1st army owes 17,500 if it stays (and 17,500 in October unless it wins), 35,000 if it disbands.";
    assert!(game.month_end(September, REDS).prompt(REDS).ends_with(costs));
}

#[test]
fn aprils_pay_has_one_row_however_the_army_was_raised() {
    let mut game = start(setup());
    game.play("raise redburg knights 200 with red1; reinforce reds-1 pikemen 1500; reinforce reds-1 with reda")
        .next_month();
    let rows: Vec<_> =
        game.ledger().into_iter().map(|it| (it.reason.id(), it.knights, it.mercenaries, it.marks.0)).collect();
    assert_eq!(rows, [("opening", 0, 0, 100_000), ("opening", 0, 0, 100_000), ("pay", 200, 1500, -17_500)]);
}
