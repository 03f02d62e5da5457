//! C15: which armies to raise in April, where, and with whom.

use michaelmas_campaign::planner::Routes;
use michaelmas_campaign::rules::{actions, conquest, muster, victory};
use michaelmas_campaign::{AreaId, Army, ArmyId, CardKind, FortressId, Marks, Order, Origin, PersonId, SceneMuster};
use michaelmas_campaign::{MOST_ESCORT, Sex, TaskKind, Troops, pay};

use super::appraisal::{Appraisal, VICTORY, marks};
use super::errand::{Arrival, Errand, Outlook, Plan, raiders};
use super::{Trick, Weight};

/// What an army must promise beyond its cost to be worth the risks that no plan sees.
const MARGIN: f64 = 1500.0;

/// For each area, the soonest that a new army could act there, and where it should be raised for that.
struct Starts {
    arrivals: Vec<Option<Arrival>>,
    fiefs: Vec<FortressId>,
}

impl Appraisal<'_> {
    pub(super) fn muster(&self) -> Vec<(Order, f64)> {
        let first = || self.household().or_else(|| self.winning_muster()).or_else(|| self.study());
        let mut orders = first().unwrap_or_else(|| [self.armies_to_raise(), self.reserves()].concat());
        if orders.iter().all(|(_, worth)| *worth <= 0.0) {
            orders.extend(self.works());
        }
        // Rivals agree to a truce the more readily once the armies stand.
        if orders.iter().all(|(_, worth)| *worth <= 0.0) {
            orders.extend(self.truces());
            orders.extend(self.offers());
        }
        orders.push((Order::End, 0.0));
        orders
    }

    pub(super) fn commanders_at_home(&self) -> impl Iterator<Item = PersonId> + Clone {
        self.board.at_home(self.house).filter(|&person| self.board[person].may_command(self.board.date.year))
    }

    /// Every man that it can raise, if that fulfils its task.
    fn winning_muster(&self) -> Option<Vec<(Order, f64)>> {
        let (board, task) = (self.board, self.task.filter(|task| task.kind == TaskKind::Army)?);
        let wanted = u32::try_from(i64::from(task.needs) - victory::progress(board, self.house, task.kind)).ok()?;
        let left = muster::can_raise(board, self.house);
        let pikemen = left.mercenaries.min(wanted.next_multiple_of(10));
        let troops = Troops { knights: wanted.saturating_sub(pikemen), pikemen, ..Troops::NONE };
        if troops.knights > left.knights {
            return None;
        }
        // C40: they must be kept, so it raises all that it can, and at its seat.
        let seat = conquest::seat(board, self.house).filter(|_| board.rules().tasks.is_some());
        let troops = match seat {
            Some(seat) if wanted == 0 || board.holder(seat) != Some(self.house) => return None,
            Some(_) => {
                let missile = left.mercenaries / 30 * 10;
                let foot = Troops { pikemen: left.mercenaries - missile, missile, ..Troops::NONE };
                let paid = u32::try_from((self.cash() - foot.rate()).0 / pay::WAGE.0).ok()?;
                Some(Troops { knights: left.knights.min(paid), ..foot }).filter(|all| all.men() >= wanted)?
            }
            None => troops,
        };
        let raise = self.commanders_at_home().next().zip(seat.or(board.fiefs(self.house).next()));
        let raise = raise.map(|(commander, at)| Order::Raise { at, troops, people: vec![commander] });
        let reinforce =
            board.armies_of(self.house).map(|army| Order::Reinforce { army: army.id, troops, people: Vec::new() });
        let order = raise
            .into_iter()
            .chain(reinforce)
            .find(|order| actions::check_on_board(board, self.house, order).is_ok())?;
        Some(vec![(order, VICTORY)])
    }

    fn armies_to_raise(&self) -> Vec<(Order, f64)> {
        let (board, left) = (self.board, muster::can_raise(self.board, self.house));
        let slots = self.commanders_at_home().count().min(left.armies.into()) as u32;
        if slots == 0 || self.trick == Some(Trick::Hoard) {
            return Vec::new();
        }
        let claimed: Vec<_> = self.prospects(false).filter_map(|prospects| prospects.errand()).collect();
        let is_bride = |&person: &PersonId| board[person].sex == Sex::Princess && board[person].may_marry();
        let party: Vec<_> = self.commanders_at_home().chain(board.at_home(self.house).filter(is_bride)).collect();
        let id = ArmyId { house: self.house, number: board[self.house].armies_raised.saturating_add(1) };
        let mut starts = [None, None];

        let mut orders = Vec::new();
        for troops in self.patterns(left, slots) {
            let starts = starts[usize::from(troops.is_escort())].get_or_insert_with(|| self.starts(id, troops));
            let army = Army::new(id, board.map()[starts.fiefs[0]].area, troops);
            let outlook =
                Outlook { appraisal: self, army: &army, party: &party, arrivals: &starts.arrivals, claimed: &claimed };
            let Some(plan) = outlook.best_plan() else { continue };
            let gain =
                plan.worth - marks(troops.rate()) - MARGIN + (self.temper[Weight::Armies] - 1.0) * marks(troops.rate());
            // Men beyond an even share are missed by the armies still to be raised.
            let greed = (f64::from(troops.mercenaries() * slots) / f64::from(left.mercenaries.max(1)) - 1.0).max(0.0);
            let missed = self.temper[Weight::Sharing] * greed * self.points(board.rules().prestige.wall) * 2.0;
            let people = self.people_for(&plan, &party, slots);
            orders.push((Order::Raise { at: starts.fiefs[plan.area.index()], troops, people }, gain - missed));
        }
        orders
    }

    /// The armies worth thinking of, out of what is left for so many.
    fn patterns(&self, left: SceneMuster, slots: u32) -> Vec<Troops> {
        let rules = self.board.rules();
        let knights = |knights: u32| Troops { knights: knights.min(left.knights), ..Troops::NONE };
        let mut patterns = vec![knights(rules.family.wedding_knights.min(MOST_ESCORT)), knights(MOST_ESCORT)];
        if self.trick != Some(Trick::Weddings) {
            for (parts, of) in [(1, 3 * slots), (2, 3 * slots), (1, slots), (3, 2 * slots), (1, 1)] {
                let mercenaries = (left.mercenaries / 10 * parts / of * 10).min(left.mercenaries);
                let specialists = left.specialists.min(mercenaries).min(rules.siege.specialists / 10 * 10);
                let share = (self.temper[Weight::Pikemen] / 4.0).min(1.0);
                let pikemen = (f64::from(mercenaries - specialists) * share) as u32 / 10 * 10;
                let foot = Troops { knights: 0, pikemen, missile: mercenaries - specialists - pikemen, specialists };
                patterns.extend(
                    [rules.family.wedding_knights, left.knights.saturating_mul(parts) / of]
                        .map(|men| foot + knights(men)),
                );
                // C35, C37: pikes guard a camp and stand in a battle, where those are to be expected.
                if rules.defence.is_some() {
                    let pikemen = (foot.pikemen + foot.missile) / 20 * 10;
                    let foot = Troops { pikemen, missile: foot.pikemen + foot.missile - pikemen, ..foot };
                    patterns.push(foot + knights(left.knights.saturating_mul(parts) / of));
                    patterns.push(
                        Troops { pikemen: 0, missile: pikemen + foot.missile, ..foot } + knights(left.knights / 2),
                    );
                }
            }
            if self.temper.has_foresight {
                patterns.push(raiders(rules, left.mercenaries));
            }
            // The dearest army that is hired abroad, of knights first because the others need the foot.
            let wages = (rules.service.most_rate.0 / pay::WAGE.0).clamp(0, 10_000) as u32;
            let horse = knights(wages);
            patterns.push(Troops { pikemen: ((wages - horse.knights) * 10).min(left.mercenaries), ..horse });
        }
        let mut distinct = Vec::new();
        for troops in patterns {
            if self.can_afford(troops) && !distinct.contains(&troops) {
                distinct.push(troops);
            }
        }
        distinct
    }

    /// Whether it would still have enough in hand for the fee.
    pub(super) fn can_afford(&self, troops: Troops) -> bool {
        let wages: Marks = self.board.armies_of(self.house).map(|army| army.troops.rate()).sum();
        let in_hand = self.cash() + self.board.revenue(self.house).income.percent(50) - wages;
        let is_barred = self.is_keeping(TaskKind::Wealth) && troops.rate() > self.cash();
        troops != Troops::NONE && troops.rate() * 2 <= in_hand && !is_barred
    }

    fn starts(&self, id: ArmyId, troops: Troops) -> Starts {
        let (board, map) = (self.board, self.board.map());
        let mut homes: Vec<FortressId> = board.fiefs(self.house).collect();
        homes.sort_by_key(|&fief| map[fief].area);
        homes.dedup_by_key(|fief| map[*fief].area);
        let first = homes.first().copied().unwrap_or_default();
        let mut starts = Starts { arrivals: vec![None; map.areas.len()], fiefs: vec![first; map.areas.len()] };
        for fief in homes {
            let routes = Routes::of(board, &Army::new(id, map[fief].area, troops));
            for area in map.area_ids() {
                let Some(arrival) = Arrival::by(board, &routes, area) else { continue };
                let rank = |at: Arrival, from: AreaId| (at.month, at.tolls as i64, map.distance(from, area));
                let known = map[starts.fiefs[area.index()]].area;
                if starts.arrivals[area.index()].is_none_or(|best| rank(arrival, map[fief].area) < rank(best, known)) {
                    (starts.arrivals[area.index()], starts.fiefs[area.index()]) = (Some(arrival), fief);
                }
            }
        }
        starts
    }

    /// A commander, a second if one can be spared, and brides in case a suitor appears.
    fn people_for(&self, plan: &Plan, party: &[PersonId], slots: u32) -> Vec<PersonId> {
        let board = self.board;
        let is_wedding = match plan.errand {
            Errand::Win(card) => matches!(board.setup[card].kind, CardKind::Marriage { .. }),
            errand => matches!(errand, Errand::Match(_)),
        };
        let needed = match plan.deed {
            Order::Marry { person, .. } | Order::Propose { person, .. } => Some(person),
            Order::Crown { .. } => board.throne.claimant(),
            _ => None,
        };
        let mut people = party.to_vec();
        people.sort_by_key(|&person| {
            let is_elect = board.throne.claimant() == Some(person);
            let is_of_the_blood = !matches!(board[person].origin, Origin::SonInLaw(_));
            let weakness = if is_wedding { 0 } else { -board.character(person).edge() };
            (Some(person) != needed, is_elect, weakness, board[person].may_marry() != is_wedding, is_of_the_blood)
        });
        let of_sex = |sex| people.iter().copied().filter(move |&person| board[person].sex == sex);
        let commanders = if of_sex(Sex::Prince).count() > slots as usize { 2 } else { 1 };
        let brides = if is_wedding || slots == 1 { 3 } else { 1 };
        of_sex(Sex::Prince).take(commanders).chain(of_sex(Sex::Princess).take(brides)).collect()
    }
}
