use michaelmas_game::Side;
use michaelmas_game::content::Scenario;

use super::*;
use crate::content::tests::built_in;
use crate::{AreaId, PersonId, Troops, Whereabouts};

const ARMY: ArmyId = ArmyId { house: Side(0), number: 1 };
/// Its rate is 17,500.
const HOST: Troops = Troops::from_counts([200, 1000, 400, 100]);
const ESCORT: Troops = Troops::from_counts([50, 0, 0, 0]);

/// The first house's army, led by its first prince, in April.
fn board(scenario: &str, area: &str, troops: Troops) -> Board {
    let mut board = Board::opening(built_in(scenario).setup(0));
    let area = board.map().areas.iter().position(|known| known.id == area).unwrap();
    board.armies.push(Army::new(ARMY, AreaId(area as u16), troops));
    board[PersonId(0)].whereabouts = Whereabouts::Army(ARMY);
    board
}

fn in_month(plan: &CampaignPlan, month: Month) -> &PlanMonth {
    plan.months.iter().find(|row| row.month == month).unwrap()
}

#[test]
fn the_marriage_of_pay_day_falls_in_september_and_costs_pay_and_fee() {
    let plan = plan(&board("pay-day", "meissen", HOST), ARMY, "stade").unwrap();
    assert_eq!((plan.route.len(), plan.arrival), (5, Some(Month::September)));
    assert_eq!((plan.deeds[0].verb, plan.deeds[0].counts, &plan.deeds[0].refusal), ("marry", false, &None));
    assert_eq!(
        plan.verdict,
        "It reaches Stade in September. Nothing there is a military success, so disbanding in September costs 35,000 \
         marks in all."
    );
    let october = in_month(&plan, Month::October);
    assert_eq!((october.total_without_success, october.total_with_success), (Marks(52_500), Marks(17_500)));
}

#[test]
fn the_siege_of_pay_day_may_run_past_august() {
    let plan = plan(&board("pay-day", "meissen", HOST), ARMY, "Erfurt").unwrap();
    let fallen = [Month::June, Month::July, Month::August].map(|month| in_month(&plan, month).fallen.unwrap());
    // Four steps need two twos in two months. Sickness leaves too few specialists for a 5 to count double.
    assert_eq!(fallen, [Fraction::NEVER, Fraction::new(1, 9), Fraction::new(105, 216)]);
    assert!(plan.deeds[1].refusal.as_ref().is_some_and(|refusal| refusal.rule.as_deref() == Some("C22")));
    assert!(plan.to_string().contains("Fallen"), "{plan}");
    assert_eq!(
        plan.verdict,
        "It reaches Erfurt in June. The chance that a siege takes it by August is 49%. Disbanding in August is free \
         after a success, and costs 17,500 marks without one. Each further month without one costs 17,500."
    );
}

#[test]
fn the_verdict_says_when_the_army_can_do_nothing_there() {
    let verdict = plan(&board("pay-day", "meissen", ESCORT), ARMY, "erfurt").unwrap().verdict;
    assert!(verdict.contains("But besieging Erfurt takes a siege strength of 1,200"), "{verdict}");
}

#[test]
fn an_escort_goes_twice_as_fast_and_an_army_that_has_played_starts_next_month() {
    let mut board = board("pay-day", "meissen", ESCORT);
    assert_eq!(plan(&board, ARMY, "stade").unwrap().arrival, Some(Month::July));
    board.date.month = Month::May;
    assert_eq!(plan(&board, ARMY, "stade").unwrap().arrival, Some(Month::July));
    assert_eq!(plan_after_turn(&board, ARMY, "stade").unwrap().arrival, Some(Month::August));
}

#[test]
fn a_neutral_crossing_halves_the_chance_of_arriving_each_month_unless_it_is_paid() {
    let plan = plan(&board("pay-day", "osterland", HOST), ARMY, "area saxony").unwrap();
    assert_eq!((plan.arrival, plan.tolls), (Some(Month::May), Marks(3000)));
    let arrived = [Month::April, Month::May, Month::June].map(|month| in_month(&plan, month).arrived);
    assert_eq!(arrived, [Fraction::NEVER, Fraction::new(1, 2), Fraction::new(3, 4)]);
}

#[test]
fn a_barred_crossing_is_gone_round_and_a_port_opens_the_sea() {
    let mut board = board("interregnum", "frisia", HOST);
    let route = |board: &Board| plan(board, ARMY, "area bremen").unwrap().route;
    let hold = |board: &mut Board, id: &str, house| {
        let place = board.map().fortresses.iter().position(|fortress| fortress.id == id).unwrap();
        board.holders[place] = Some(Side(house));
    };
    assert_eq!(route(&board).len(), 2);
    hold(&mut board, "bremen", 1);
    assert_eq!(route(&board).len(), 5);
    hold(&mut board, "emden", 0);
    assert_eq!(route(&board).iter().map(|leg| &leg.order).collect::<Vec<_>>(), ["sail ascanians-1 stade"]);
}

#[test]
fn a_goal_out_of_reach_or_misspelt_says_so() {
    let board = board("interregnum", "frisia", HOST);
    assert_eq!(plan(&board, ARMY, "graz").unwrap().verdict, "It cannot reach Graz by November.");
    assert!(plan(&board, ARMY, "fortress viena").unwrap_err().message.ends_with("did you mean \"vienna\"?"));
}
