//! A plan in words.

use std::fmt;

use michaelmas_game::content::reading::columns;
use michaelmas_game::wording::thousands;

use crate::planner::{CampaignPlan, DeedKind, PlanDeed, PlanLeg, PlanMonth};
use crate::{Fraction, Marks, Month};

fn percent(chance: Fraction) -> String {
    format!("{}%", chance.percent())
}

/// The answer for one course of the plan, on which `tolls` are paid.
pub(crate) fn verdict(plan: &CampaignPlan, months: &[PlanMonth], tolls: Marks) -> String {
    let (goal, row) = (&plan.goal_name, |month| months.iter().find(|row| row.month == month));
    let Some(arrival) = plan.arrival.and_then(row) else { return format!("It cannot reach {goal} by November.") };
    let mut text = match plan.route.len() {
        0 if plan.is_reserve => format!("The reserve can come to {goal} at once."),
        0 => format!("It is at {goal}."),
        _ if plan.tolls == Marks::ZERO => format!("It reaches {goal} in {}.", arrival.month),
        _ if tolls > Marks::ZERO => format!("Paying {tolls} marks in tolls, it reaches {goal} in {}.", arrival.month),
        _ => format!(
            "Paying no toll, it reaches {goal} in {} with a chance of {}.",
            arrival.month,
            percent(arrival.arrived)
        ),
    };
    // The month that the player is aiming for: the last that April's pay covers, or failing that the first possible.
    let first = plan.deeds.first().and_then(|deed| row(deed.month)).unwrap_or(arrival);
    let first = months.iter().find(|row| row.month >= first.month && row.may_disband).unwrap_or(first);
    let aim = row(Month::August).filter(|august| first.fallen.is_some() && august.month > first.month).unwrap_or(first);
    if let Some(fallen) = aim.fallen {
        text += &match plan.deeds.iter().find_map(|deed| deed.battle) {
            Some(men) => format!(
                " The chance that a siege gains its last step by {} is {}; it must then beat {} men.",
                aim.month,
                percent(fallen),
                thousands(men)
            ),
            None => format!(" The chance that a siege takes it by {} is {}.", aim.month, percent(fallen)),
        };
    }
    if let Some(relief) = plan.deeds.iter().find(|deed| deed.verb == DeedKind::Relieve && deed.refusal.is_none()) {
        let (month, men) = (relief.month, thousands(relief.battle.unwrap_or_default()));
        text += &match relief.chance {
            Fraction::NEVER => format!(" It can attack no sooner than {month}, which is too late."),
            Fraction::SURE => format!(" It is in time to attack the {men} besiegers in {month}."),
            chance => format!(
                " It can attack the {men} besiegers in {month}; unless it is stormed, the chance that the place still holds is {}.",
                percent(chance)
            ),
        };
    }
    if let Some(refusal) =
        plan.deeds.iter().map(|deed| deed.refusal.as_ref()).reduce(|all, next| next.and(all)).flatten()
    {
        text += &format!(" But {refusal}.");
    }
    let (month, with, without) = (aim.month, aim.total_with_success, aim.total_without_success);
    if plan.price > Marks::ZERO {
        text += &format!(" The dowry is {} marks.", plan.price);
    }
    text += &match plan.deeds.iter().any(|deed| deed.refusal.is_none()) && !plan.may_succeed {
        true => format!(" Nothing there is a military success, so disbanding in {month} costs {without} marks in all."),
        _ if with == without => format!(" Disbanding in {month} costs {without} marks in all."),
        _ if with == Marks::ZERO => {
            format!(" Disbanding in {month} is free after a success, and costs {without} marks without one.")
        }
        _ => format!(" Disbanding in {month} costs {with} marks in all after a success, and {without} without one."),
    };
    let is_in_doubt = aim.fallen.is_some_and(|fallen| fallen != Fraction::SURE) && month >= Month::August;
    if let Some(next) = row(month.next()).filter(|_| is_in_doubt) {
        text += &format!(" Each further month without one costs {}.", next.stays.total());
    }
    text
}

impl fmt::Display for CampaignPlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} to {}", self.army, self.goal_name)?;
        if !self.route.is_empty() {
            write!(f, "\nRoute\n{}", columns(&self.route.iter().map(leg_row).collect::<Vec<_>>()))?;
        }
        if !self.deeds.is_empty() {
            write!(f, "\nThere\n{}", columns(&self.deeds.iter().map(deed_row).collect::<Vec<_>>()))?;
        }
        let tolled = self.with_tolls.iter().map(|course| (&course.verdict, &course.months));
        for (verdict, months) in tolled.chain([(&self.verdict, &self.months)]) {
            write!(f, "\n{verdict}\n{}", month_rows(months, self.tolls > Marks::ZERO))?;
        }
        write!(f, "The last two columns are all its pay, fee and tolls from now on, if it disbands in that month.")
    }
}

fn month_rows(months: &[PlanMonth], has_crossings: bool) -> String {
    let heads = ["Month", "In", "Arrived", "Fallen", "Pay", "Fee", "In all", "After a success"];
    let mut rows: Vec<_> = [heads.map(String::from).to_vec()].into_iter().chain(months.iter().map(month_row)).collect();
    for (column, is_idle) in [(3, months.iter().all(|row| row.fallen.is_none())), (2, !has_crossings)] {
        if is_idle {
            rows.iter_mut().for_each(|row| drop(row.remove(column)));
        }
    }
    columns(&rows)
}

fn leg_row(leg: &PlanLeg) -> Vec<String> {
    let how = match (&leg.port, &leg.crossing) {
        (Some(port), _) => format!("by sea to {port}"),
        (_, Some(way)) if way.sure_toll == Marks::ZERO => format!("by the crossing at {}", way.name),
        (_, Some(way)) => {
            format!(
                "by the neutral crossing at {}: {}, or sure for {} marks",
                way.name,
                percent(way.chance),
                way.sure_toll
            )
        }
        (None, None) => String::new(),
    };
    vec![leg.month.map_or("too late".into(), |month| month.to_string()), leg.name.clone(), how]
}

fn deed_row(deed: &PlanDeed) -> Vec<String> {
    let counts = if deed.counts { "a military success" } else { "no military success" };
    let outlook = match &deed.refusal {
        Some(refusal) => format!("no: {refusal}"),
        None if deed.verb == DeedKind::Besiege => format!("from {}; taking it is {counts}", deed.month),
        None if deed.verb == DeedKind::Relieve => {
            format!("{} that it holds until {}; a win is {counts}", percent(deed.chance), deed.month)
        }
        None if deed.battle.is_some() => format!("a battle in {}; a win is {counts}", deed.month),
        None => format!("{} in {}; {counts}", percent(deed.chance), deed.month),
    };
    let verb = match deed.verb {
        DeedKind::Besiege => "besiege",
        DeedKind::Storm => "storm",
        DeedKind::Marry => "marry",
        DeedKind::Feud => "feud",
        DeedKind::Serve => "serve",
        DeedKind::Crown => "crown",
        DeedKind::Relieve => "relieve",
    };
    vec![verb.into(), outlook]
}

fn month_row(row: &PlanMonth) -> Vec<String> {
    let fallen = row.fallen.map_or(String::new(), percent);
    let marks = [row.disbands.fee, row.total_without_success, row.total_with_success];
    [row.month.to_string(), row.place.clone(), percent(row.arrived), fallen, row.disbands.pay.to_string()]
        .into_iter()
        .chain(marks.map(|marks| if row.may_disband { marks.to_string() } else { "-".into() }))
        .collect()
}
