//! Everything that one army could set out to do, and what each is worth.

use michaelmas_campaign::planner::Routes;
use michaelmas_campaign::{AreaId, Army, ArmyId, Board, CardId, CardKind, ExitId, FortressId, Marks, Month, Order};
use michaelmas_campaign::{PersonId, Revenue, Rules, Sex, TaskKind, Throne, Troops, rolls};
use michaelmas_game::Side;

use super::Weight;
use super::appraisal::{Counsel, marks};
use super::purse::{MONTHS, Purse};
use super::siege::Siegecraft;
use super::war::Dangers;

/// Ordinary fortresses that are more months away than this are not weighed.
const HORIZON: usize = 3;
/// The chance that nobody else takes an opportunity in a month.
const LEFT_OPEN: f64 = 0.88;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Take(FortressId),
    /// A marriage or a feud.
    Win(CardId),
    Match(Side),
    Attack(ArmyId),
    Plunder(AreaId),
    Serve,
    Crown,
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub errand: Errand,
    pub area: AreaId,
    /// When the deed is first tried, counted from April.
    pub month: usize,
    /// All that it gains, less all that the army will owe from now on.
    pub worth: f64,
    /// What one try at the deed gains an army that has nothing else to do in that month.
    pub windfall: f64,
    pub deed: Order,
}

/// When an army could first act in an area, and at what risk.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub month: usize,
    pub tolls: f64,
    /// The chance in a month there of being attacked and beaten.
    pub peril: f64,
}

impl Arrival {
    pub(super) fn by(board: &Board, routes: &Routes, area: AreaId) -> Option<Arrival> {
        let tolls = marks(rolls::sure_toll(board.rules())) * f64::from(routes.tolls_to(area));
        Some(Arrival { month: routes.first_action(area)?.index(), tolls, peril: 0.0 })
    }

    pub(super) fn journey(self, purse: &Purse) -> f64 {
        purse.keep_until(self.month) - self.tolls
    }
}

/// One army, real or thought of, and what is open to it.
pub(super) struct Outlook<'a> {
    pub counsel: &'a Counsel<'a>,
    pub army: &'a Army,
    /// Those who are with it, or could be.
    pub party: &'a [PersonId],
    /// One for each area.
    pub arrivals: &'a [Option<Arrival>],
    /// What the house's other armies are about.
    pub claimed: &'a [Errand],
}

impl Outlook<'_> {
    /// Its plans, best first, and its purse.
    pub(super) fn plans(&self) -> (Vec<Plan>, Purse) {
        let (board, targets) = (self.counsel.board, self.targets());
        let craft = Siegecraft::of(board, self.army);
        let now = board.date.month.index();
        let a_month = |&(fortress, gain, arrival): &(FortressId, f64, Arrival)| {
            let months =
                f64::from(board.defences(fortress).walls) * 0.85 + arrival.month.saturating_sub(now + 1) as f64;
            gain / (months + 0.3) * (1.0 - 2.0 * arrival.peril)
        };
        // What it could make of a spare month is judged by the next best targets, for by then the best will be taken.
        let mut rates: Vec<f64> = targets.iter().map(a_month).collect();
        rates.sort_by(|one, other| other.total_cmp(one));
        let sieges = rates.iter().skip(1).take(4).sum::<f64>() / 4.0 * 0.9;
        let raids = self.counsel.temper.foreseen(Weight::Raids) * 0.8 * self.loot().unwrap_or(0.0);
        let purse = Purse::new(self.counsel, self.army, sieges.max(raids));

        let mut plans: Vec<_> =
            targets.iter().map(|&(fortress, gain, at)| self.take(&purse, &craft, fortress, gain, at)).collect();
        let at = |area: AreaId, errand| self.arrivals[area.index()].filter(|_| self.may(errand));
        for &card in &board.open {
            let area = board.map()[board.setup[card].place].area;
            plans.extend(at(area, Errand::Win(card)).and_then(|arrival| self.win(&purse, card, area, arrival)));
        }
        for enemy in board.armies.iter().filter(|enemy| enemy.house() != self.counsel.house && enemy.abroad.is_none()) {
            let arrival = at(enemy.area, Errand::Attack(enemy.id));
            let arrival = arrival.filter(|_| board.truce(self.counsel.house, enemy.house()).is_none());
            plans.extend(arrival.and_then(|arrival| self.attack(&purse, enemy, arrival)));
        }
        self.add_matches(&purse, &mut plans);
        self.add_plunder(&purse, &mut plans);
        plans.extend(self.serve(&purse));
        plans.extend(self.crown(&purse));
        plans.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        (plans, purse)
    }

    fn may(&self, errand: Errand) -> bool {
        !self.claimed.contains(&errand)
            && self.counsel.trick.is_none_or(|trick| trick.allows(self.counsel.board, errand))
    }

    /// The fortresses that it could besiege, each with its worth.
    fn targets(&self) -> Vec<(FortressId, f64, Arrival)> {
        let (counsel, board) = (self.counsel, self.counsel.board);
        let (strength, dangers) =
            (rolls::siege_strength(board.rules(), self.army.troops), Dangers::to(counsel, self.army));
        let is_open = |&&fortress: &&FortressId| {
            let is_begun = self.army.siege.is_some_and(|siege| siege.fortress == fortress);
            let is_foreign = || !board.is_friendly(counsel.house, fortress) && !self.is_shielded(fortress);
            let is_free = || self.may(Errand::Take(fortress)) && board.besieger(fortress).is_none();
            board.defences(fortress).garrison <= strength && (is_begun || is_foreign() && is_free())
        };
        let seats = board.setup.electors.iter().filter(|_| counsel.seeks(TaskKind::Crown));
        let coveted: Vec<_> = seats.map(|elector| board.map()[elector.seat].area).collect();
        let mut targets = Vec::with_capacity(64);
        for (area, &arrival) in board.map().area_ids().zip(self.arrivals) {
            let is_near = |arrival: &Arrival| arrival.month <= board.date.month.index() + HORIZON;
            let Some(arrival) = arrival.filter(|arrival| is_near(arrival) || coveted.contains(&area)) else { continue };
            let arrival = Arrival { peril: dangers.in_area(board, area), ..arrival };
            let open = board.map().fortresses_in(area).iter().filter(is_open);
            targets.extend(open.map(|&fortress| (fortress, counsel.conquest(fortress), arrival)));
        }
        targets
    }

    /// By a truce, or as a house's last fief.
    fn is_shielded(&self, fortress: FortressId) -> bool {
        let (board, house) = (self.counsel.board, self.counsel.house);
        board
            .holder(fortress)
            .is_some_and(|holder| board.truce(house, holder).is_some() || board.fiefs(holder).nth(1).is_none())
    }

    fn unmarried(&self, sex: Sex, dowry: Marks) -> Option<PersonId> {
        let board = self.counsel.board;
        let is_fitting =
            self.army.troops.knights >= board.rules().family.wedding_knights && dowry <= self.counsel.cash();
        self.party.iter().copied().find(|&person| is_fitting && board[person].sex == sex && board[person].may_marry())
    }

    /// A deed that takes one action, gains so much and is no military success.
    fn simple(&self, purse: &Purse, errand: Errand, area: AreaId, arrival: Arrival, gain: f64, deed: Order) -> Plan {
        let worth = arrival.journey(purse) + gain + purse.finish(arrival.month, false);
        Plan { errand, area, month: arrival.month, worth, windfall: gain, deed }
    }

    fn win(&self, purse: &Purse, card: CardId, area: AreaId, arrival: Arrival) -> Option<Plan> {
        let (counsel, army, errand) = (self.counsel, self.army, Errand::Win(card));
        let (board, rules) = (counsel.board, counsel.board.rules());
        let a_month = (LEFT_OPEN - (counsel.temper[Weight::Race] - 1.0) * (1.0 - LEFT_OPEN)).max(0.0);
        let left_open: f64 = (purse.now..arrival.month).map(|_| a_month).product();
        match board.setup[card].kind {
            CardKind::Marriage { seeks, dowry, .. } => {
                let deed = Order::Marry { army: army.id, card, person: self.unmarried(seeks, dowry)? };
                Some(self.simple(purse, errand, area, arrival, left_open * (counsel.card(card) - marks(dowry)), deed))
            }
            CardKind::Feud { enemy, town } => {
                let towns = board.allies_by(counsel.house, |kind| matches!(kind, CardKind::Feud { town: true, .. }));
                let trial =
                    rolls::feud(rules, army.troops, enemy).filter(|_| !town || towns < rules.feud.towns.into())?;
                let (chance, month) = (left_open * trial.chance().value(), arrival.month);
                let gain = chance * counsel.card(card) - 1500.0;
                let mut plan = self.simple(purse, errand, area, arrival, gain, Order::Feud { army: army.id, card });
                if rolls::counts_as_success(rules, army.troops.men(), enemy) {
                    plan.worth += chance * (purse.finish(month, true) - purse.finish(month, false));
                    plan.windfall -= chance * purse.keep(month);
                }
                Some(plan)
            }
            CardKind::Post { .. } => None,
        }
    }

    fn add_matches(&self, purse: &Purse, plans: &mut Vec<Plan>) {
        let (counsel, board) = (self.counsel, self.counsel.board);
        let family = &board.rules().family;
        let suitors = [Sex::Princess, Sex::Prince].map(|sex| self.unmarried(sex, family.match_dowry));
        let rivals = board.playing().filter(|_| suitors != [None; 2]);
        for other in rivals.filter(|&other| self.may(Errand::Match(other)) && counsel.may_hope_for_match(other)) {
            let couple = suitors.into_iter().flatten().find_map(|person| {
                let is_fitting =
                    |&spouse: &PersonId| board[spouse].sex != board[person].sex && board[spouse].may_marry();
                Some((person, board.at_home(other).find(is_fitting)?))
            });
            // An army that has stood there since last month has had its answer.
            let is_new = |&area: &AreaId| area != self.army.area || self.army.moves > 0 && !self.army.acted;
            let courts = board.fiefs(other).map(|fief| board.map()[fief].area).filter(is_new);
            let nearest =
                courts.filter_map(|area| Some((area, self.arrivals[area.index()]?))).min_by_key(|(_, at)| at.month);
            let (Some((person, spouse)), Some((area, arrival))) = (couple, nearest) else { continue };
            let ally = counsel.permanent_ally(Revenue { levy: family.match_knights, ..Revenue::default() });
            let gain = counsel.temper[Weight::Matches]
                * 0.6
                * (ally - marks(family.match_dowry) - counsel.price_of_peace(other) - counsel.price_of_match(other));
            let deed = Order::Propose { army: self.army.id, person, spouse };
            plans.push(self.simple(purse, Errand::Match(other), area, arrival, gain, deed));
        }
    }

    /// C29: what it would get from an area on average, if it has the men.
    fn loot(&self) -> Option<f64> {
        let rules = self.counsel.board.rules();
        let mean = || (1..=6).map(|score| marks(rolls::plunder(rules, score))).sum::<f64>() / 6.0;
        (self.army.troops.men() >= rules.plunder.men).then(mean)
    }

    fn add_plunder(&self, purse: &Purse, plans: &mut Vec<Plan>) {
        let (counsel, board) = (self.counsel, self.counsel.board);
        let Some(loot) = self.loot() else { return };
        for (area, arrival) in board.map().area_ids().zip(self.arrivals) {
            let Some(arrival) = arrival.filter(|arrival| arrival.month <= purse.now + 1) else { continue };
            let fiefs = board.map().fortresses_in(area).iter().filter_map(|&fief| Some((fief, board.holder(fief)?)));
            let is_spared = |(_, holder)| holder == counsel.house || board.truce(counsel.house, holder).is_some();
            if self.may(Errand::Plunder(area)) && !board.plundered.contains(&area) && !fiefs.clone().any(is_spared) {
                let harm = fiefs.map(|(fief, holder): (FortressId, Side)| {
                    let menace = &counsel.menaces[holder.index()];
                    marks(board.map()[fief].revenue.income) / 2.0 * (menace.spite + 3.0 * menace.fear(TaskKind::Wealth))
                });
                let deed = Order::Plunder { army: self.army.id };
                let gain = counsel.temper[Weight::Plunder] * (loot + harm.sum::<f64>());
                plans.push(self.simple(purse, Errand::Plunder(area), area, arrival, gain, deed));
            }
        }
    }

    fn serve(&self, purse: &Purse) -> Option<Plan> {
        let (board, troops) = (self.counsel.board, self.army.troops);
        let service = &board.rules().service;
        if board[self.counsel.house].has_served || troops.rate() > service.most_rate || !self.may(Errand::Serve) {
            return None;
        }
        let exits = ExitId::all(board.map().exits.len());
        let exits = exits.filter_map(|exit| Some((exit, self.arrivals[board.map()[exit].area.index()]?)));
        let in_time = exits.filter(|(_, arrival)| Month::ALL[arrival.month] <= service.leaves_by);
        let (exit, arrival) = in_time.min_by_key(|(_, arrival)| (arrival.tolls as i64, arrival.month))?;
        let wages = purse.keep_until(MONTHS - 1) + purse.dismiss(MONTHS - 1);
        Some(Plan {
            errand: Errand::Serve,
            area: board.map()[exit].area,
            month: arrival.month,
            worth: self.counsel.temper[Weight::Service] * mean_hire(board.rules(), troops) + wages - arrival.tolls,
            windfall: 0.0,
            deed: Order::Serve { army: self.army.id, exit },
        })
    }

    fn crown(&self, purse: &Purse) -> Option<Plan> {
        let board = self.counsel.board;
        let is_ready = matches!(board.throne, Throne::Elect(elect) if self.party.contains(&elect))
            && self.army.troops.men() >= board.rules().election.crowning_men
            && self.may(Errand::Crown);
        let area = board.map()[board.setup.coronation.filter(|_| is_ready)?].area;
        let arrival = self.arrivals[area.index()]?;
        // Every month on the road is a chance for the others, and more men make it a smaller one.
        let spare = f64::from(self.army.troops.men()) / f64::from(board.rules().election.crowning_men.max(1));
        let safe: f64 = (purse.now..arrival.month).map(|_| 1.0 - 0.1 / spare).product();
        Some(self.simple(
            purse,
            Errand::Crown,
            area,
            arrival,
            safe * self.counsel.crown(),
            Order::Crown { army: self.army.id },
        ))
    }
}

/// C28
pub(super) fn mean_hire(rules: &Rules, troops: Troops) -> f64 {
    (1..=6).map(|score| marks(rolls::service(rules, troops, score).0)).sum::<f64>() / 6.0
}
