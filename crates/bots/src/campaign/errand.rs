//! Everything that one army could set out to do, and what each is worth.

use michaelmas_campaign::planner::Routes;
use michaelmas_campaign::rules::{conquest, feud, marriage, neutrals, plunder, service, siege};
use michaelmas_campaign::{AreaId, Army, ArmyId, Board, CardId, CardKind, ExitId, FortressId, Marks, Month, Order};
use michaelmas_campaign::{PersonId, Revenue, Rules, Sex, TaskKind, Throne, Troops, Whereabouts, rolls};
use michaelmas_game::Side;

use super::Weight;
use super::appraisal::{Appraisal, marks};
use super::siege::SiegeOdds;
use super::upkeep::{MONTHS, Upkeep};
use super::war::Dangers;

/// Ordinary fortresses that are more months away than this are not weighed.
const HORIZON: usize = 3;
/// The chance that nobody else takes an opportunity in a month.
const LEFT_OPEN: f64 = 0.88;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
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

    pub(super) fn journey(self, upkeep: &Upkeep) -> f64 {
        upkeep.keep_until(self.month) - self.tolls
    }
}

/// One army, real or thought of, and what is open to it.
pub(super) struct Outlook<'a> {
    pub appraisal: &'a Appraisal<'a>,
    pub army: &'a Army,
    /// Those who are with it, or could be.
    pub party: &'a [PersonId],
    /// One for each area.
    pub arrivals: &'a [Option<Arrival>],
    /// What the house's other armies are about.
    pub claimed: &'a [Errand],
}

impl Outlook<'_> {
    /// Its plans, best first, and its upkeep.
    pub(super) fn plans(&self) -> (Vec<Plan>, Upkeep) {
        let (mut plans, upkeep) = self.unranked_plans();
        plans.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        (plans, upkeep)
    }

    pub(super) fn best_plan(&self) -> Option<Plan> {
        self.unranked_plans().0.into_iter().min_by(|one, other| other.worth.total_cmp(&one.worth))
    }

    fn unranked_plans(&self) -> (Vec<Plan>, Upkeep) {
        let (board, targets) = (self.appraisal.board, self.targets());
        let odds = SiegeOdds::of(board, self.army);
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
        let raids = self.appraisal.temper.foreseen(Weight::Raids) * 0.8 * self.loot().unwrap_or(0.0);
        let upkeep = Upkeep::new(self.appraisal, self.army, sieges.max(raids));

        let mut plans: Vec<_> =
            targets.iter().map(|&(fortress, gain, at)| self.take(&upkeep, &odds, fortress, gain, at)).collect();
        let at = |area: AreaId, errand| self.arrivals[area.index()].filter(|_| self.may(errand));
        for &card in &board.open {
            let area = board.map()[board.setup[card].place].area;
            plans.extend(at(area, Errand::Win(card)).and_then(|arrival| self.win(&upkeep, card, area, arrival)));
        }
        let is_at_large = |enemy: &&Army| enemy.abroad.is_none() && !enemy.is_within_walls();
        for enemy in board.armies.iter().filter(|enemy| enemy.house() != self.appraisal.house).filter(is_at_large) {
            let arrival = at(enemy.area, Errand::Attack(enemy.id));
            let arrival = arrival.filter(|_| board.truce(self.appraisal.house, enemy.house()).is_none());
            plans.extend(arrival.and_then(|arrival| self.attack(&upkeep, enemy, arrival)));
        }
        self.add_matches(&upkeep, &mut plans);
        self.add_plunder(&upkeep, &mut plans);
        self.add_trades(&upkeep, &mut plans);
        plans.extend(self.serve(&upkeep));
        plans.extend(self.crown(&upkeep));
        (plans, upkeep)
    }

    fn may(&self, errand: Errand) -> bool {
        // C40: men who have only to be kept are risked for nothing but the seat.
        let (board, house) = (self.appraisal.board, self.appraisal.house);
        let is_needed = || {
            let besieger = conquest::seat(board, house).and_then(|seat| board.besieger(seat));
            besieger.is_some_and(|army| errand == Errand::Attack(army.id))
        };
        !self.claimed.contains(&errand)
            && (!self.appraisal.is_keeping(TaskKind::Army) || is_needed())
            && self.appraisal.trick.is_none_or(|trick| trick.allows(self.appraisal.board, errand))
    }

    /// The fortresses that it could besiege, each with its worth.
    fn targets(&self) -> Vec<(FortressId, f64, Arrival)> {
        let (appraisal, board) = (self.appraisal, self.appraisal.board);
        let (strength, dangers) =
            (rolls::siege_strength(board.rules(), self.army.troops), Dangers::to(appraisal, self.army));
        // The full game's sieges are long, and need men to spare for sickness.
        let sure_strength = if board.rules().conquest.is_some() { strength - strength / 12 } else { strength };
        let is_open = |&&fortress: &&FortressId| {
            let is_begun = self.army.siege.is_some_and(|siege| siege.fortress == fortress);
            let is_free = || self.may(Errand::Take(fortress)) && board.besieger(fortress).is_none();
            let is_allowed = || siege::check_target(board, appraisal.house, fortress).is_ok();
            let needed = rolls::besieging_strength(board.rules(), board.defences(fortress).garrison);
            needed <= if is_begun { strength } else { sure_strength } && (is_begun || is_allowed() && is_free())
        };
        let seats = board.setup.electors.iter().filter(|_| appraisal.seeks(TaskKind::Crown));
        let feared = board.playing().filter(|rival| appraisal.threats[rival.index()].worst() > 0.0);
        let seats = seats.map(|elector| elector.seat).chain(feared.filter_map(|rival| conquest::seat(board, rival)));
        let lost = conquest::seat(board, appraisal.house).filter(|&seat| board.holder(seat) != Some(appraisal.house));
        let coveted: Vec<_> = seats.chain(lost).map(|seat| board.map()[seat].area).collect();
        let mut targets = Vec::with_capacity(64);
        for (area, &arrival) in board.map().area_ids().zip(self.arrivals) {
            let is_near = |arrival: &Arrival| arrival.month <= board.date.month.index() + HORIZON;
            let Some(arrival) = arrival.filter(|arrival| is_near(arrival) || coveted.contains(&area)) else { continue };
            let arrival = Arrival { peril: dangers.in_area(board, area), ..arrival };
            let open = board.map().fortresses_in(area).iter().filter(is_open);
            targets.extend(open.map(|&fortress| self.opposed(fortress, appraisal.conquest(fortress), arrival)));
        }
        targets
    }

    fn unmarried(&self, sex: Sex, dowry: Marks) -> Option<PersonId> {
        let board = self.appraisal.board;
        let is_fitting =
            self.army.troops.knights >= board.rules().family.wedding_knights && dowry <= self.appraisal.cash();
        self.party.iter().copied().find(|&person| is_fitting && board[person].sex == sex && board[person].may_marry())
    }

    /// A deed that takes one action, gains so much and is no military success.
    fn simple(&self, upkeep: &Upkeep, errand: Errand, area: AreaId, arrival: Arrival, gain: f64, deed: Order) -> Plan {
        let worth = arrival.journey(upkeep) + gain + upkeep.finish(arrival.month, false);
        Plan { errand, area, month: arrival.month, worth, windfall: gain, deed }
    }

    fn win(&self, upkeep: &Upkeep, card: CardId, area: AreaId, arrival: Arrival) -> Option<Plan> {
        let (appraisal, army, errand) = (self.appraisal, self.army, Errand::Win(card));
        let (board, rules) = (appraisal.board, appraisal.board.rules());
        let a_month = (LEFT_OPEN - (appraisal.temper[Weight::Race] - 1.0) * (1.0 - LEFT_OPEN)).max(0.0);
        let left_open: f64 = (upkeep.now..arrival.month).map(|_| a_month).product();
        match board.setup[card].kind {
            CardKind::Marriage { seeks, dowry, .. } => {
                let deed = Order::Marry { army: army.id, card, person: self.unmarried(seeks, dowry)? };
                Some(self.simple(
                    upkeep,
                    errand,
                    area,
                    arrival,
                    left_open * (appraisal.card(card) - marks(dowry)),
                    deed,
                ))
            }
            CardKind::Feud { enemy, town } => {
                let is_wanted = !town || feud::may_win_town(board, appraisal.house);
                let attempt = rolls::feud(rules, army.troops, enemy).filter(|_| is_wanted)?;
                let battle = neutrals::of_feud(board, card).map(|neutrals| self.against_neutrals(neutrals.troops));
                let (wins, blood) = battle.unwrap_or((attempt.chance().value(), 1500.0));
                let (chance, month) = (left_open * wins, arrival.month);
                let gain = chance * appraisal.card(card) - blood;
                let mut plan = self.simple(upkeep, errand, area, arrival, gain, Order::Feud { army: army.id, card });
                if rolls::counts_as_success(rules, army.troops.men(), enemy) {
                    plan.worth += chance * (upkeep.finish(month, true) - upkeep.finish(month, false));
                    plan.windfall -= chance * upkeep.keep(month);
                }
                Some(plan)
            }
            CardKind::Post { .. } => None,
        }
    }

    fn add_matches(&self, upkeep: &Upkeep, plans: &mut Vec<Plan>) {
        let (appraisal, board) = (self.appraisal, self.appraisal.board);
        let family = &board.rules().family;
        let suitors = [Sex::Princess, Sex::Prince].map(|sex| self.unmarried(sex, family.match_dowry));
        let rivals = board.playing().filter(|_| suitors != [None; 2]);
        for other in rivals.filter(|&other| self.may(Errand::Match(other)) && appraisal.may_hope_for_match(other)) {
            let with_spouse = |person| Some((person, marriage::spouse_for(board, person, other)?));
            let couple = suitors.into_iter().flatten().find_map(with_spouse);
            // An army that has stood there since last month has had its answer.
            let is_new = |&area: &AreaId| area != self.army.area || self.army.moves > 0 && !self.army.acted;
            let courts = board.fiefs(other).map(|fief| board.map()[fief].area).filter(is_new);
            let nearest =
                courts.filter_map(|area| Some((area, self.arrivals[area.index()]?))).min_by_key(|(_, at)| at.month);
            let (Some((person, spouse)), Some((area, arrival))) = (couple, nearest) else { continue };
            let ally = appraisal.wedded_ally(Revenue { levy: family.match_knights, ..Revenue::default() });
            let gain = appraisal.temper[Weight::Matches]
                * 0.6
                * (ally
                    - marks(family.match_dowry)
                    - appraisal.price_of_peace(other)
                    - appraisal.price_of_match(other));
            let deed = Order::Propose { army: self.army.id, person, spouse };
            plans.push(self.simple(upkeep, Errand::Match(other), area, arrival, gain, deed));
        }
    }

    /// C29: what it would get from an area on average, if it has the men.
    fn loot(&self) -> Option<f64> {
        let rules = self.appraisal.board.rules();
        let mean = || (1..=6).map(|score| marks(plunder::loot(rules, score))).sum::<f64>() / 6.0;
        plunder::check_men(rules, self.army.troops).is_ok().then(mean)
    }

    fn add_plunder(&self, upkeep: &Upkeep, plans: &mut Vec<Plan>) {
        let (appraisal, board) = (self.appraisal, self.appraisal.board);
        let Some(loot) = self.loot() else { return };
        let lost = f64::from(100 - plunder::PLUNDERED_PERCENT) / 100.0;
        for (area, arrival) in board.map().area_ids().zip(self.arrivals) {
            let Some(arrival) = arrival.filter(|arrival| arrival.month <= upkeep.now + 1) else { continue };
            if self.may(Errand::Plunder(area)) && plunder::check_area(board, appraisal.house, area).is_ok() {
                let fiefs =
                    board.map().fortresses_in(area).iter().filter_map(|&fief| Some((fief, board.holder(fief)?)));
                let harm = fiefs.map(|(fief, holder): (FortressId, Side)| {
                    let threat = &appraisal.threats[holder.index()];
                    marks(board.map()[fief].revenue.income)
                        * lost
                        * (threat.spite + 3.0 * threat.fear(TaskKind::Wealth))
                });
                let deed = Order::Plunder { army: self.army.id };
                let gain = appraisal.temper[Weight::Plunder] * (loot + harm.sum::<f64>());
                plans.push(self.simple(upkeep, Errand::Plunder(area), area, arrival, gain, deed));
            }
        }
    }

    /// C38: a captive for a fief of his house, unless he is ransomed first.
    fn add_trades(&self, upkeep: &Upkeep, plans: &mut Vec<Plan>) {
        let (appraisal, board) = (self.appraisal, self.appraisal.board);
        let people = PersonId::all(board.people.len()).filter(|_| board.rules().conquest.is_some());
        for person in people.filter(|&it| board[it].whereabouts == Whereabouts::Captive(appraisal.house)) {
            let (house, ransom) = (board[person].house, board.rules().family.ransom);
            let stays = if board[house].treasury >= ransom * 2 { 0.1 } else { 0.9 };
            for fortress in board.fiefs(house).filter(|&it| conquest::seated_at(board, it).is_none()) {
                let (errand, area) = (Errand::Take(fortress), board.map()[fortress].area);
                let is_open = self.may(errand) && siege::check_target(board, appraisal.house, fortress).is_ok();
                let Some(arrival) = self.arrivals[area.index()].filter(|_| is_open) else { continue };
                let chance: f64 = (upkeep.now..arrival.month).map(|_| stays).product();
                let gain = chance * (appraisal.conquest(fortress) - marks(ransom) / 2.0);
                let deed = Order::Trade { army: self.army.id, fortress, person };
                plans.push(self.simple(upkeep, errand, area, arrival, gain, deed));
            }
        }
    }

    fn serve(&self, upkeep: &Upkeep) -> Option<Plan> {
        let (board, troops) = (self.appraisal.board, self.army.troops);
        if !self.may(Errand::Serve) {
            return None;
        }
        let exits = ExitId::all(board.map().exits.len());
        let exits = exits.filter_map(|exit| Some((exit, self.arrivals[board.map()[exit].area.index()]?)));
        let is_hired = |month| service::check_hire(board, self.appraisal.house, troops, month).is_ok();
        let in_time = exits.filter(|(_, arrival)| is_hired(Month::ALL[arrival.month]));
        let (exit, arrival) = in_time.min_by_key(|(_, arrival)| (arrival.tolls as i64, arrival.month))?;
        let wages = upkeep.keep_until(MONTHS - 1) + upkeep.dismiss(MONTHS - 1);
        Some(Plan {
            errand: Errand::Serve,
            area: board.map()[exit].area,
            month: arrival.month,
            worth: self.appraisal.temper[Weight::Service] * mean_hire(board.rules(), troops) + wages - arrival.tolls,
            windfall: 0.0,
            deed: Order::Serve { army: self.army.id, exit },
        })
    }

    fn crown(&self, upkeep: &Upkeep) -> Option<Plan> {
        let board = self.appraisal.board;
        let is_ready = matches!(board.throne, Throne::Elect(elect) if self.party.contains(&elect))
            && self.army.troops.men() >= board.rules().election.crowning_men
            && conquest::seat_in_peril(board, self.appraisal.house).is_none()
            && self.may(Errand::Crown);
        let area = board.map()[board.setup.coronation.filter(|_| is_ready)?].area;
        let arrival = self.arrivals[area.index()]?;
        let earliest = board.rules().tasks.map_or(0, |rules| rules.crowning_from.index());
        let arrival = Arrival { month: Some(arrival.month.max(earliest)).filter(|&month| month < MONTHS)?, ..arrival };
        // Every month on the road is a chance for the others, and more men make it a smaller one.
        let spare = f64::from(self.army.troops.men()) / f64::from(board.rules().election.crowning_men.max(1));
        let safe: f64 = (upkeep.now..arrival.month).map(|_| 1.0 - 0.1 / spare).product();
        Some(self.simple(
            upkeep,
            Errand::Crown,
            area,
            arrival,
            safe * self.appraisal.crown(),
            Order::Crown { army: self.army.id },
        ))
    }
}

/// C29: the cheapest army that can live by plunder, out of so many mercenaries.
pub(super) fn raiders(rules: &Rules, mercenaries: u32) -> Troops {
    Troops { missile: rules.plunder.men.div_ceil(10).saturating_mul(10).min(mercenaries), ..Troops::NONE }
}

/// C28
pub(super) fn mean_hire(rules: &Rules, troops: Troops) -> f64 {
    (1..=6).map(|score| marks(rolls::service(rules, troops, score).0)).sum::<f64>() / 6.0
}
