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
    assert_eq!((plan.deeds[0].verb, plan.deeds[0].counts, &plan.deeds[0].refusal), (DeedKind::Marry, false, &None));
    assert_eq!(
        plan.verdict,
        "It reaches Stade in September. The dowry is 6,000 marks. Nothing there is a military success, so disbanding in September costs 35,000 \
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
        board.holders.set(crate::FortressId(place as u16), Some(Side(house)));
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

#[test]
fn every_row_of_a_course_is_for_the_same_tolls() {
    let mut board = board("pay-day", "osterland", HOST);
    let saxony = board.map().areas.iter().position(|area| area.id == "saxony").unwrap();
    let goal = board.map().fortresses_in(AreaId(saxony as u16)).iter().find(|&&it| board.holder(it).is_none()).unwrap();
    let (goal, defences) = (format!("fortress {}", board.map()[*goal].id), board.defences(*goal));
    let siege = rolls::siege_chances(board.rules(), HOST, defences.garrison, defences.walls, 3);
    let plan = plan(&board, ARMY, &goal).unwrap();
    let (free, tolled) = (in_month(&plan, Month::July), &plan.with_tolls.as_ref().unwrap().months[3]);
    assert_eq!((tolled.month, tolled.arrived, tolled.fallen), (Month::July, Fraction::SURE, Some(siege[2])));
    // With no toll it gets over in May, June or July, one time in two, four and eight.
    let fallen = siege[2].value() / 2.0 + siege[1].value() / 4.0 + siege[0].value() / 8.0;
    assert_eq!(free.arrived, Fraction::new(7, 8));
    assert!(fallen > 0.0 && (free.fallen.unwrap().value() - fallen).abs() < 1e-12);
    assert_eq!([free.total_with_success, tolled.total_with_success], [Marks::ZERO, Marks(3000)]);

    board[ARMY.house].treasury = Marks(2999);
    assert!(super::plan(&board, ARMY, &goal).unwrap().with_tolls.is_none());
}

#[test]
fn a_new_army_is_not_said_to_disband_in_april_and_one_that_has_wintered_acts_in_it() {
    let mut board = board("pay-day", "thuringia", HOST);
    assert!(plan(&board, ARMY, "area thuringia").unwrap().verdict.contains("Disbanding in May"));
    assert_eq!(plan(&board, ARMY, "erfurt").unwrap().deeds[0].month, Month::May);
    board.armies[0].wintering = true;
    let siege = &plan(&board, ARMY, "erfurt").unwrap().deeds[0];
    assert_eq!((siege.month, &siege.refusal), (Month::April, &None));
}

#[test]
fn a_plan_made_in_december_counts_the_winters_pay_and_the_last_winter_has_none() {
    let mut board = board("interregnum", "frisia", HOST);
    (board.armies[0].wintering, board.date.month) = (true, Month::December);
    let may = in_month(&plan(&board, ARMY, "area bremen").unwrap(), Month::May).total_with_success;
    assert_eq!(may, Marks(2 * 17_500));
    board.date.year = board.setup.years;
    assert!(plan(&board, ARMY, "area bremen").unwrap_err().message.contains("the game ends"));
}
