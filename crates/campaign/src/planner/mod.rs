//! Can this army get there by August, and what does it cost if not?

mod goal;
mod journey;
mod routes;
#[cfg(test)]
mod tests;

use michaelmas_game::{Refusal, refuse};
use schemars::JsonSchema;
use serde::Serialize;

use self::goal::Goal;
pub use self::routes::{Leg, Routes, Way};
use crate::pay::Dues;
use crate::rules::{objective, relief};
use crate::show::dues::may_disband;
use crate::{Army, ArmyId, Board, Fraction, Marks, Month, Order, rolls, words};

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
    /// Each month to November, if it pays no toll.
    pub months: Vec<PlanMonth>,
    /// The answer in a few sentences, if it pays no toll.
    pub verdict: String,
    /// The other course: it pays `tolls`, and no crossing holds it up. Null if there are none, or they cannot be met.
    pub with_tolls: Option<PlanCourse>,
    /// Whether a success can be had there. If not, the totals with a success are for one that is won elsewhere.
    pub may_succeed: bool,
    /// What the deed there costs besides: a dowry.
    pub price: Marks,
    /// C41: the order that sends the army there, and to besiege it if it can. Null if there is none.
    pub send: Option<String>,
    /// C34: the army is the reserve, and the plan is for when it is called out.
    pub is_reserve: bool,
}

/// One way of going. Every figure in it is for that way.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlanCourse {
    pub months: Vec<PlanMonth>,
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
    pub verb: DeedKind,
    pub month: Month,
    /// That it is done in that month. For a relief, that the place still holds when the army can attack.
    pub chance: Fraction,
    /// C13: whether doing it is a military success.
    pub counts: bool,
    /// Why the army cannot do it.
    pub refusal: Option<Refusal>,
    /// C35, C37: the men whom it must beat in battle. Its chances are then those of coming to that battle.
    pub battle: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DeedKind {
    Besiege,
    Storm,
    Marry,
    Feud,
    Serve,
    Crown,
    Relieve,
}

/// Where the plan stands at the end of one month, and what the army owes then.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlanMonth {
    pub month: Month,
    /// The name of the area in which it stands, if no crossing holds it up.
    pub place: String,
    /// The chance that it has arrived.
    pub arrived: Fraction,
    /// The chance that the goal has fallen to a siege begun on arrival. Null if there is no siege.
    pub fallen: Option<Fraction>,
    /// The month's dues without a success, if it stays.
    pub stays: Dues,
    /// The month's dues without a success, if it disbands.
    pub disbands: Dues,
    /// C5: if not, the two totals are of no use.
    pub may_disband: bool,
    /// All its pay, fee and tolls from now on if it disbands in this month and has had no success.
    pub total_without_success: Marks,
    /// The same, if it has its only success in this month.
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
    if board.date.month > Month::November && board.date.year == board.setup.years {
        refuse!("C1", "the game ends before {} can march again", board.army_name(army.id));
    }
    let send =
        goal.objective(board, army).filter(|&to| objective::check_send(board, army.house(), army.id, to).is_ok());
    let called_out = Army { area, reserve: false, ..*army };
    let army = match army.reserve {
        false => army,
        true if !goal.is_defended_by(board, army) => {
            refuse!("C34", "{} is the reserve, which comes out only to defend your lands", board.army_name(army.id));
        }
        true if relief::is_within(board, army.house(), army.area, area, relief::reach(board, army)) => &called_out,
        true => refuse!("C34", "{} is beyond the reach of the reserve", map[area].name),
    };
    let routes = Routes::of(board, army);
    let Some(months) = routes.months_to(area) else {
        refuse!("C17", "every way to {} lies over a crossing whose holder gives no leave", map[area].name);
    };
    let legs = routes.to(area);
    let arrival = routes.month_after(months);
    // C12: an army that has wintered may act in April.
    let is_early =
        routes.start() == Month::April && army.wintering && (board.date.month != Month::April || !army.acted);
    let first_action = if is_early { arrival } else { routes.first_action(area) };
    let siege = first_action.and_then(|from| Some((from, goal.siege_chances(board, army)?)));
    let march = March { board, army, routes: &routes, legs: &legs, siege };
    let deeds = first_action.map_or(Vec::new(), |month| goal.deeds(board, army, month));
    let (goal_id, goal_name) = goal.named(board);
    let mut plan = CampaignPlan {
        army: board.army_id(army.id),
        goal: goal_id.into(),
        goal_name: goal_name.into(),
        area: map[area].id.clone(),
        tolls: rolls::sure_toll(board.rules()) * routes.tolls_to(area).into(),
        route: legs.iter().map(|leg| journey::shown(board, army, &routes, leg)).collect(),
        arrival,
        may_succeed: deeds.iter().any(|deed| deed.counts && deed.refusal.is_none()),
        price: goal.price(board),
        deeds,
        months: march.months(Marks::ZERO),
        verdict: String::new(),
        with_tolls: None,
        send: send.map(|to| words::orders::write(board, &Order::Send { army: army.id, to })),
        is_reserve: board.army(army.id).is_some_and(|army| army.reserve),
    };
    plan.verdict = words::plan::verdict(&plan, &plan.months, Marks::ZERO);
    if plan.tolls > Marks::ZERO && arrival.is_some() && march.can_pay_tolls() {
        let months = march.months(rolls::sure_toll(board.rules()));
        plan.with_tolls = Some(PlanCourse { verdict: words::plan::verdict(&plan, &months, plan.tolls), months });
    }
    Ok(plan)
}

/// An army on its route.
struct March<'a> {
    board: &'a Board,
    army: &'a Army,
    routes: &'a Routes,
    legs: &'a [Leg],
    /// The first month in which it could besiege the goal, and the chance that it falls by each month of a siege.
    siege: Option<(Month, Vec<Fraction>)>,
}

impl March<'_> {
    /// `toll` is paid at each neutral crossing, and is either nothing or enough to make it sure.
    fn months(&self, toll: Marks) -> Vec<PlanMonth> {
        let March { board, army, routes, .. } = *self;
        let arrivals = journey::arrivals(board, army, routes, self.legs, toll);
        let row = |(month, &arrived): (Month, &Fraction)| {
            let dues = |success, disbands| owed(board, army, month, success, disbands);
            let paid = self.dues_before(month) + self.tolls_by(month, toll);
            let fallen = |(from, chances): &(Month, Vec<Fraction>)| {
                journey::fallen(routes.start().through(month).zip(arrivals.iter().copied()), *from, month, chances)
            };
            PlanMonth {
                month,
                place: board.map()[self.legs_by(month).last().map_or(army.area, |leg| leg.to)].name.clone(),
                arrived,
                fallen: self.siege.as_ref().map(fallen),
                stays: dues(false, false),
                disbands: dues(false, true),
                may_disband: may_disband(board, army, month),
                total_without_success: paid + dues(false, true).total(),
                total_with_success: paid + dues(true, true).total(),
            }
        };
        routes.start().through(Month::November).zip(&arrivals).map(row).collect()
    }

    fn legs_by(&self, month: Month) -> impl Iterator<Item = &Leg> {
        self.legs.iter().take_while(move |leg| self.routes.month_after(leg.months).is_some_and(|at| at <= month))
    }

    fn tolls_by(&self, month: Month, toll: Marks) -> Marks {
        self.legs_by(month).filter(|leg| matches!(leg.way, Way::Toll(_))).map(|_| toll).sum()
    }

    /// From now until this month begins, the rest of a winter included.
    fn dues_before(&self, month: Month) -> Marks {
        let now = self.board.date.month;
        let winter = now.through(Month::March).filter(|_| now > Month::November);
        let months = winter.chain(self.routes.start().through(month).filter(|&earlier| earlier < month));
        months.map(|month| owed(self.board, self.army, month, false, false).total()).sum()
    }

    /// C16: a toll takes cash. Income that is yet to come is not counted on.
    fn can_pay_tolls(&self) -> bool {
        let (cash, toll) = (self.board[self.army.house()].treasury, rolls::sure_toll(self.board.rules()));
        let crossings = self.legs.iter().filter(|leg| matches!(leg.way, Way::Toll(_)));
        let mut months = crossings.filter_map(|leg| self.routes.month_after(leg.months));
        months.all(|month| self.dues_before(month) + self.tolls_by(month, toll) <= cash)
    }
}

/// C6 to C9. This month's dues allow for what has already happened in it.
fn owed(board: &Board, army: &Army, month: Month, success: bool, disbands: bool) -> Dues {
    if month == board.date.month {
        Army { success: army.success || success, ..*army }.dues(month, disbands)
    } else {
        army.dues_later(month, success, disbands)
    }
}
