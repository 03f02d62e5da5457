//! Can this army get there by August, and what does it cost if not?

mod goal;
mod journey;
mod routes;
#[cfg(test)]
mod tests;
mod wording;

use michaelmas_game::{Refusal, refuse};
use schemars::JsonSchema;
use serde::Serialize;

use self::goal::Goal;
pub use self::routes::{Leg, Routes, Way};
use crate::pay::{self, Dues};
use crate::{Army, ArmyId, Board, Fraction, Marks, Month, rolls};

/// One army's way to one goal. It takes the army as it is now, and the other houses as doing nothing.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CampaignPlan {
    pub army: String,
    /// The goal's id.
    pub goal: String,
    pub goal_name: String,
    /// The area in which the goal lies.
    pub area: String,
    /// The quickest way, with the fewest neutral crossings. Empty if the army is there.
    pub route: Vec<PlanLeg>,
    /// When it gets there if no crossing holds it up. Null if that is after November.
    pub arrival: Option<Month>,
    /// The tolls that make every crossing sure.
    pub tolls: Marks,
    /// What it can do when it is there.
    pub deeds: Vec<PlanDeed>,
    /// Each month to November.
    pub months: Vec<PlanMonth>,
    /// The answer in a sentence or two.
    pub verdict: String,
}

/// One march or voyage.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlanLeg {
    /// The area entered.
    pub area: String,
    pub name: String,
    /// Null if it is after November.
    pub month: Option<Month>,
    /// The order for it, with no toll.
    pub order: String,
    /// The name of the port sailed to.
    pub port: Option<String>,
    pub crossing: Option<PlanCrossing>,
}

/// C17
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlanCrossing {
    pub fortress: String,
    pub name: String,
    /// Of getting over at one try, with no toll.
    pub chance: Fraction,
    /// The toll that makes it sure.
    pub sure_toll: Marks,
}

/// An action at the goal, in the first month in which it can be taken.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlanDeed {
    /// The order's first word.
    pub verb: &'static str,
    pub month: Month,
    /// That it is done in that month.
    pub chance: Fraction,
    /// C13: whether doing it is a military success.
    pub counts: bool,
    /// Why the army cannot do it.
    pub refusal: Option<Refusal>,
}

/// Where the plan stands at the end of one month, and what the army owes then.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlanMonth {
    pub month: Month,
    /// The name of the area in which it stands, if no crossing holds it up.
    pub place: String,
    /// The chance that it has arrived, if it pays no toll.
    pub arrived: Fraction,
    /// The chance that the goal has fallen to a siege begun on time. Null if there is no siege.
    pub fallen: Option<Fraction>,
    /// The month's dues without a success, if it stays.
    pub stays: Dues,
    /// The month's dues without a success, if it disbands.
    pub disbands: Dues,
    /// All that it owes from now on if it disbands in this month and has had no success.
    pub total_without_success: Marks,
    /// All that it owes from now on if it disbands in this month and has its only success in it.
    pub total_with_success: Marks,
}

/// The plan of an army that has yet to play this month's turn, or is playing it.
///
/// `goal` names an opportunity, a fortress, an area or an exit. It may start with that word, where two share a name.
pub fn plan(board: &Board, army: ArmyId, goal: &str) -> Result<CampaignPlan, Refusal> {
    plan_for(board, standing(board, army)?, goal)
}

/// As [`plan`], for an army whose house has had this month's turn.
pub fn plan_after_turn(board: &Board, army: ArmyId, goal: &str) -> Result<CampaignPlan, Refusal> {
    plan_for(board, &Army { acted: true, ..*standing(board, army)? }, goal)
}

fn standing(board: &Board, army: ArmyId) -> Result<&Army, Refusal> {
    board.army(army).ok_or_else(|| Refusal::new(format!("{} is not in the field", board.army_name(army))))
}

fn plan_for(board: &Board, army: &Army, goal: &str) -> Result<CampaignPlan, Refusal> {
    let goal = Goal::find(board, goal)?;
    let (map, area) = (board.map(), goal.area(board));
    if army.abroad.is_some() {
        refuse!("C28", "{} is abroad for the rest of the year", board.army_name(army.id));
    }
    let routes = Routes::of(board, army);
    let Some(months) = routes.months_to(area) else {
        refuse!("C17", "every way to {} lies over a crossing whose holder gives no leave", map[area].name);
    };
    let legs = routes.to(area);
    let arrival = routes.month_after(months);
    let first_action = routes.first_action(area);
    let siege = first_action.and_then(|from| Some((from, goal.siege_chances(board, army)?)));

    let mut paid = Marks::ZERO;
    let mut months = Vec::new();
    for (month, arrived) in routes.start().through(Month::November).zip(journey::arrivals(board, army, &routes, &legs))
    {
        let dues = |success, disbands| owed(board, army, month, success, disbands);
        let reached = legs.iter().take_while(|leg| routes.month_after(leg.months).is_some_and(|at| at <= month));
        let fallen = |(from, chances): &(Month, Vec<Fraction>)| {
            month.index().checked_sub(from.index()).map_or(Fraction::NEVER, |months| chances[months])
        };
        months.push(PlanMonth {
            month,
            place: map[reached.last().map_or(army.area, |leg| leg.to)].name.clone(),
            arrived,
            fallen: siege.as_ref().map(fallen),
            stays: dues(false, false),
            disbands: dues(false, true),
            total_without_success: paid + dues(false, true).total(),
            total_with_success: paid + dues(true, true).total(),
        });
        paid += dues(false, false).total();
    }

    let route: Vec<_> = legs.iter().map(|leg| journey::shown(board, army, &routes, leg)).collect();
    let (goal_id, goal_name) = goal.named(board);
    let mut plan = CampaignPlan {
        army: board.army_id(army.id),
        goal: goal_id.into(),
        goal_name: goal_name.into(),
        area: map[area].id.clone(),
        tolls: rolls::sure_toll(board.rules()) * routes.tolls_to(area).into(),
        route,
        arrival,
        deeds: first_action.map_or(Vec::new(), |month| goal.deeds(board, army, month)),
        months,
        verdict: String::new(),
    };
    plan.verdict = wording::verdict(&plan);
    Ok(plan)
}

/// C6 to C9. This month's dues allow for what has already happened in it.
fn owed(board: &Board, army: &Army, month: Month, success: bool, disbands: bool) -> Dues {
    if month == board.date.month {
        Army { success: army.success || success, ..*army }.dues(month, disbands)
    } else {
        pay::dues(army.troops.rate(), month, success, disbands)
    }
}
