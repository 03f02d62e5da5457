//! A house's turn, and its month's end.

use michaelmas_campaign::planner::{Routes, Way};
use michaelmas_campaign::rules::actions;
use michaelmas_campaign::{Army, Marks, Month, Order, Season, TaskKind, rolls};

use super::appraisal::{Appraisal, marks};
use super::errand::{Arrival, Errand, Outlook, Plan};
use super::upkeep::Upkeep;

/// The most plans of one army that are offered as candidates.
const SHORTLIST: usize = 6;

/// An army's plans, best first.
pub(super) struct Prospects<'a> {
    pub(super) army: &'a Army,
    routes: Routes,
    plans: Vec<Plan>,
    upkeep: Upkeep,
}

impl Prospects<'_> {
    /// The worth of doing nothing more.
    fn idle(&self) -> f64 {
        self.upkeep.dismiss(self.upkeep.now)
    }

    pub(super) fn best(&self) -> Option<&Plan> {
        self.plans.first().filter(|plan| plan.worth > self.idle())
    }

    /// What its best plan adds to doing nothing.
    pub(super) fn surplus(&self) -> f64 {
        self.best().map_or(0.0, |plan| plan.worth - self.idle())
    }

    pub(super) fn errand(&self) -> Option<Errand> {
        self.best().map(|plan| plan.errand)
    }
}

impl<'a> Appraisal<'a> {
    /// Each army at home in turn, keeping off the errands of those before it.
    pub(super) fn prospects(&'a self, is_turn_over: bool) -> impl Iterator<Item = Prospects<'a>> {
        let (board, mut claimed) = (self.board, Vec::new());
        let armies = board.armies_of(self.house).filter(|army| army.abroad.is_none() && !army.reserve);
        armies.filter(|_| board.date.month.season() != Season::Winter).map(move |army| {
            let routes = Routes::of(board, &Army { acted: army.acted || is_turn_over, ..*army });
            let arrivals: Vec<_> = board.map().area_ids().map(|area| Arrival::by(board, &routes, area)).collect();
            let party: Vec<_> = board.party(army.id).collect();
            let (plans, upkeep) =
                Outlook { appraisal: self, army, party: &party, arrivals: &arrivals, claimed: &claimed }.plans();
            let prospects = Prospects { army, routes, plans, upkeep };
            claimed.extend(prospects.errand());
            prospects
        })
    }

    pub(super) fn turn(&'a self) -> Vec<(Order, f64)> {
        let may_act = |army: &Army| !army.acted && self.board.is_afield(army);
        let armies = self.board.armies_of(self.house).filter(|army| army.abroad.is_none() && !army.reserve);
        let waiting = armies.enumerate().filter(|(_, army)| may_act(army)).last().map_or(0, |(place, _)| place + 1);
        let for_an_army = || {
            let mut prospects = self.prospects(false).take(waiting).filter(|it| may_act(it.army));
            prospects.find_map(|prospects| self.orders_for(&prospects))
        };
        let first = self.household().or_else(|| self.stand()).or_else(|| self.betrayal()).or_else(|| self.reliefs());
        let mut orders = first.or_else(for_an_army).or_else(|| self.last_resorts()).unwrap_or_else(|| self.offers());
        orders.push((Order::End, 0.0));
        orders
    }

    /// What an army might do now, against waiting. `None` if it is best for it to wait.
    fn orders_for(&self, prospects: &Prospects<'_>) -> Option<Vec<(Order, f64)>> {
        let shortlist = prospects.plans.iter().take(SHORTLIST);
        let mut orders = shortlist.map(|plan| (self.next_step(prospects, plan), plan.worth - prospects.idle()));
        if let Some((Some(order), worth)) = orders.next().filter(|(_, worth)| *worth > 0.0) {
            let others = orders.filter_map(|(order, worth)| Some((order?, worth)));
            return Some([(order, worth)].into_iter().chain(others).collect());
        }
        if prospects.army.siege.is_some_and(|siege| siege.terms.is_some()) {
            return None;
        }
        // It can go no further this month, so whatever it can do where it stands is so much gained.
        let is_at_hand = |plan: &&Plan| plan.area == prospects.army.area && plan.month == prospects.upkeep.now;
        let windfalls = prospects.plans.iter().filter(is_at_hand).filter(|plan| plan.windfall > 0.0);
        let windfalls = windfalls.filter(|plan| actions::check_on_board(self.board, self.house, &plan.deed).is_ok());
        Some(windfalls.map(|plan| (plan.deed.clone(), plan.windfall)).collect::<Vec<_>>()).filter(|it| !it.is_empty())
    }

    /// The best of an army's errands for which this order is the next step.
    pub(super) fn errand_behind(&self, prospects: &Prospects<'_>, order: &Order) -> Option<Errand> {
        let plan = prospects.plans.iter().find(|plan| self.next_step(prospects, plan).as_ref() == Some(order));
        plan.map(|plan| plan.errand)
    }

    fn next_step(&self, prospects: &Prospects<'_>, plan: &Plan) -> Option<Order> {
        let (army, now) = (prospects.army.id, prospects.upkeep.now);
        let Some(leg) = prospects.routes.back_from(plan.area).last() else {
            return (plan.month == now).then(|| plan.deed.clone());
        };
        let toll = || {
            let (step, sure) = (self.board.rules().crossing.toll, rolls::sure_toll(self.board.rules()));
            let month_lost = (plan.worth - prospects.idle()) / 4.0;
            // Each step of the toll saves one month in six.
            let most = if month_lost / 6.0 > marks(step) { sure.min(self.cash()) } else { Marks::ZERO };
            step * most.steps_of(step, u8::MAX).into()
        };
        (leg.months == 0).then(|| match leg.way {
            Way::Land | Way::Crossing(_) => Order::March { army, to: leg.to, toll: Marks::ZERO },
            Way::Toll(_) => Order::March { army, to: leg.to, toll: toll() },
            Way::Sea(port) => Order::Sail { army, port },
        })
    }

    pub(super) fn month_end(&self) -> Vec<(Order, f64)> {
        let (board, month) = (self.board, self.board.date.month);
        let mut orders = vec![(Order::End, 0.0)];
        orders.extend(self.forfeit());
        if month == Month::November {
            // December's pay is no more than the fee, and the army gains April.
            let has_a_year = board.date.year < board.setup.years && board[self.house].debt == Marks::ZERO;
            for army in board.armies_of(self.house).filter(|army| has_a_year && !army.wintering) {
                let fee = army.dues(month, true).fee - army.troops.rate();
                orders.push((
                    Order::Winter { army: army.id },
                    marks(fee) + self.points(board.rules().prestige.wall) / 2.0,
                ));
            }
            return orders;
        }
        let reserves = board.armies_of(self.house).filter(|army| army.reserve);
        orders.extend(reserves.map(|army| (Order::Disband { army: army.id }, self.dismissal(army))));
        for prospects in self.prospects(true).filter(|_| !self.is_keeping(TaskKind::Army)) {
            let best = prospects.plans.first().map_or(f64::NEG_INFINITY, |plan| plan.worth);
            // Until August it costs nothing to wait for a success that would waive the fee.
            let is_free = month < Month::August && !prospects.army.success;
            let kept = best.max(prospects.idle() + if is_free { 1.0 } else { -1.0 });
            orders.push((Order::Disband { army: prospects.army.id }, prospects.idle() - kept));
        }
        orders
    }
}
