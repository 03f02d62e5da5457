//! C19, C20: which battles are worth fighting, and where it is dangerous to stand.

use michaelmas_campaign::rules::{attack, besieged, help, neutrals, relief};
use michaelmas_campaign::{AreaId, Army, ArmyId, Board, Marks, Month, Order, TaskKind, Throne, Troops};
use michaelmas_campaign::{FortressId, PersonId, Siege, Strength, Trait, Whereabouts, rolls};

use super::Weight;
use super::appraisal::{Appraisal, VICTORY, marks};
use super::defence::doom;
use super::errand::{Arrival, Errand, Outlook, Plan};
use super::upkeep::Upkeep;

/// What a base of each kind counts for in a battle between captains, in the order of [`Troops::counts`].
const BASE_WORTH: [f64; 4] = [2.4, 1.0, 0.9, 0.3];
/// The same in the full game, fitted to 900 of its battles.
const FULL_BASE_WORTH: [f64; 4] = [2.2, 1.0, 0.65, 0.3];
/// C44: what a step of discipline, of morale or of the knights' armour adds to an army.
const A_BETTER_DIE: f64 = 0.05;
/// What men count for who come on after the battle has begun.
pub(super) const LATE: f64 = 0.6;
/// The share of battles that somebody wins.
pub(super) const DECIDED: f64 = 0.97;
/// What the first to move counts for, since it is he who has to cross the field.
const ATTACKING: f64 = 0.93;

pub(super) fn might(board: &Board, troops: Troops, is_demoralised: bool) -> f64 {
    let a_base = board.rules().war.men_a_base();
    let worth = if board.setup.kit.rules.is_full() { FULL_BASE_WORTH } else { BASE_WORTH };
    let bases = (0..4).map(|kind| worth[kind] * f64::from(troops.counts()[kind]) / f64::from(a_base[kind]));
    // The commander counts for a little, however few his men.
    (bases.sum::<f64>() + 0.5) * if is_demoralised { 0.85 } else { 1.0 }
}

pub(super) fn might_of(board: &Board, army: &Army) -> f64 {
    let might = might(board, army.troops, board[army.house()].demoralised);
    if board.rules().princes.is_none() {
        return might;
    }
    let leader = board.led(army.id);
    let steps = leader.edge()
        + i8::from(leader.is(Trait::Valiant))
        + i8::from(board.has_strength(army.house(), Strength::Iron));
    might * (1.0 + A_BETTER_DIE * f64::from(steps))
}

/// The attacker's share of the battles that somebody wins. The sixth power fits simulated battles between captains.
pub(super) fn share(attacker: f64, defender: f64) -> f64 {
    let odds = ATTACKING * attacker / defender;
    let odds = odds * odds * odds;
    odds * odds / (1.0 + odds * odds)
}

/// C35: of the men who would come out of a fortress to join its relief.
pub(super) fn garrison_might(board: &Board, fortress: FortressId) -> f64 {
    LATE * might(board, relief::garrison(board, fortress), false)
}

/// Where armies stand, or may be raised, that would like to attack one army, each with the chance in a month that it
/// does so and wins.
pub(super) struct Dangers(Vec<(AreaId, f64)>);

impl Dangers {
    pub(super) fn to(appraisal: &Appraisal<'_>, army: &Army) -> Dangers {
        let (board, ours) = (appraisal.board, appraisal.might_of(army));
        let caught = 1.0 - rolls::withdrawal(board.rules(), army.troops).chance().value() / 2.0;
        let caught = (appraisal.temper[Weight::Peril] * caught).min(2.0);
        let danger = |theirs: f64| caught * (2.0 * share(theirs, ours) - 0.8).max(0.0) / 1.2;
        let mut dangers = Vec::new();
        for rival in
            board.playing().filter(|&rival| rival != appraisal.house && board.truce(appraisal.house, rival).is_none())
        {
            for enemy in board.armies_of(rival).filter(|enemy| enemy.abroad.is_none() && !enemy.reserve) {
                let keenness = if enemy.siege.is_some() { 0.2 } else { 0.35 };
                dangers.push((enemy.area, keenness * danger(might_of(board, enemy))));
            }
            if board.date.month == Month::April && board.armies_of(rival).next().is_none() {
                let usual = Troops { knights: board[rival].levy / 3, pikemen: board[rival].hire / 3, ..Troops::NONE };
                let chance = 0.2 * danger(might(board, usual, false));
                dangers.extend(board.fiefs(rival).map(|fief| (board.map()[fief].area, chance)));
            }
        }
        dangers.retain(|(_, chance)| *chance > 0.0);
        Dangers(dangers)
    }

    pub(super) fn in_area(&self, board: &Board, area: AreaId) -> f64 {
        let felt = |&(from, chance): &(AreaId, f64)| match board.map().distance(from, area) {
            0 | 1 => chance,
            2 => chance / 3.0,
            _ => 0.0,
        };
        self.0.iter().map(felt).fold(0.0, f64::max)
    }
}

impl Appraisal<'_> {
    pub(super) fn might_of(&self, army: &Army) -> f64 {
        might_of(self.board, army) * if army.house() == self.house { self.temper[Weight::Prowess] } else { 1.0 }
    }

    /// The attacker's share, with a garrison and, if the battle is this month, with the help that each may expect.
    pub(super) fn share_of(&self, attacker: &Army, defender: &Army, is_now: bool) -> f64 {
        let board = self.board;
        let mut sides = [attacker, defender].map(|army| self.might_of(army));
        if let Some(fortress) = relief::relieved(board, attacker.id, defender.id) {
            sides[0] += garrison_might(board, fortress);
        }
        for (army, side) in help::possible(board, [attacker.id, defender.id], defender.area).filter(|_| is_now) {
            let is_own = army.house() == [attacker, defender][side.index()].house();
            let comes = if is_own && army.siege.is_none() { 0.8 } else { 0.3 };
            sides[side.index()] += comes * LATE * self.might_of(army);
        }
        share(sides[0], sides[1])
    }

    /// C32: of a military success over a rival's troops.
    pub(super) fn glory(&self, beaten: Troops) -> f64 {
        let rules = self.board.rules();
        let bases = beaten
            .counts()
            .into_iter()
            .zip(rules.war.men_a_base())
            .map(|(men, a_base)| f64::from(men) / f64::from(a_base));
        self.points(rules.prestige.battle) + self.points(rules.prestige.base) * bases.sum::<f64>()
    }

    /// What it is worth to drive an army off, whether or not it stands to fight.
    pub(super) fn setback(&self, enemy: &Army) -> f64 {
        let (board, threat) = (self.board, &self.threats[enemy.house().index()]);
        let siege = enemy.siege.map_or(0.0, |siege| {
            let done = f64::from(siege.steps + 2) / f64::from(board.defences(siege.fortress).walls + 2);
            let done = if board.rules().defence.is_some() { doom(board, enemy, siege.steps) } else { done };
            let is_ours = board.patron(siege.fortress) == Some(self.house);
            done * self.fortress(siege.fortress) * if is_ours { 1.0 } else { threat.spite + threat.worst() / 2.0 }
        });
        let leads_it = |person: PersonId| board[person].whereabouts == Whereabouts::Army(enemy.id);
        let coronation = match board.throne {
            Throne::Elect(elect) if leads_it(elect) => VICTORY / 6.0 + threat.spite * self.crown(),
            _ => 0.0,
        };
        siege + coronation
    }

    /// C35: what more is lost if this army is beaten in relieving a place, which then falls at once.
    pub(super) fn stake(&self, relief: ArmyId, besieger: &Army) -> f64 {
        let siege = besieger.siege.filter(|_| relief::relieved(self.board, relief, besieger.id).is_some());
        siege.map_or(0.0, |siege| (1.0 - doom(self.board, besieger, siege.steps)) * self.fortress(siege.fortress))
    }

    /// What it is worth to beat it in battle, beyond that.
    pub(super) fn spoils(&self, army: &Army, enemy: &Army) -> f64 {
        let (board, threat) = (self.board, &self.threats[enemy.house().index()]);
        let counts = rolls::counts_as_success(board.rules(), army.troops.men(), enemy.troops.men());
        let glory = if counts { self.glory(enemy.troops) } else { 0.0 };
        let fee = if enemy.success { Marks::ZERO } else { enemy.troops.rate() };
        let months_left = Month::November.index().saturating_sub(board.date.month.index()) as f64;
        let season_lost = months_left * self.points(board.rules().prestige.wall) * (threat.spite + threat.worst());
        let dethroned = match board.throne {
            Throne::King(king) if board[king].house == enemy.house() => {
                self.crown() * if self.seeks(TaskKind::Crown) { 0.2 } else { threat.spite }
            }
            _ => 0.0,
        };
        // C40: a house that is keeping the number of its men loses the count with them.
        let count_lost = threat.months_left.map_or(0.0, |_| threat.fear(TaskKind::Army) * VICTORY / 4.0);
        // About four defeats in five are heavy.
        glory + 0.8 * (marks(fee) + season_lost + dethroned) + count_lost
    }

    /// By how much slipping away is better than standing.
    pub(super) fn withdrawal(&self, attacker: ArmyId, defender: ArmyId) -> f64 {
        let (Some(enemy), Some(army)) = (self.board.army(attacker), self.board.army(defender)) else { return 0.0 };
        let share = 1.0 - self.share_of(enemy, army, true);
        let (upkeep, month) = (Upkeep::new(self, army, 0.0), self.board.date.month.index());
        let siege = army.siege.map_or(0.0, |siege| {
            self.fortress(siege.fortress) * f64::from(siege.steps)
                / f64::from(self.board.defences(siege.fortress).walls)
        });
        let won = self.spoils(army, enemy) + siege + self.stake(attacker, army) - upkeep.dismiss(month);
        let lost = upkeep.rout(month) - self.points(self.board.rules().prestige.wall) * 2.0;
        -(share * won + (1.0 - share) * lost)
    }
}

impl Outlook<'_> {
    /// C37: the chance of beating them, and what the battle costs in men.
    pub(super) fn against_neutrals(&self, neutrals: Troops) -> (f64, f64) {
        let board = self.appraisal.board;
        let share = share(self.appraisal.might_of(self.army), might(board, neutrals, false));
        (DECIDED * share, 1500.0 + marks(self.army.troops.rate()) * (1.0 - share))
    }

    /// C35, C37: a fortress as a target, allowing for those who would relieve it.
    pub(super) fn opposed(&self, fortress: FortressId, gain: f64, arrival: Arrival) -> (FortressId, f64, Arrival) {
        let (appraisal, board) = (self.appraisal, self.appraisal.board);
        if let Some((wins, blood)) = neutrals::of_relief(board, fortress).map(|it| self.against_neutrals(it.troops)) {
            return (fortress, wins * gain - blood, arrival);
        }
        let Some(holder) = board.holder(fortress).filter(|_| board.rules().defence.is_some()) else {
            return (fortress, gain, arrival);
        };
        let may_come = |army: &&Army| {
            let marches = if army.reserve { relief::reach(board, army) } else { 2 };
            army.abroad.is_none() && board.map().distance(army.area, board.map()[fortress].area) <= marches
        };
        let keenness = |army: &Army| {
            if army.reserve {
                0.9
            } else if army.siege.is_some() {
                0.3
            } else {
                0.6
            }
        };
        let comers = board.armies_of(holder).filter(may_come).map(|army| (keenness(army), army.troops));
        let is_unmustered = board.date.month == Month::April && board.armies_of(holder).next().is_none();
        let usual = Troops { knights: board[holder].levy / 2, pikemen: board[holder].hire / 4, ..Troops::NONE };
        let (garrison, ours) = (garrison_might(board, fortress), self.appraisal.might_of(self.army));
        // The chance that a relief comes, and that it then wins. A hopeless one stays at home.
        let outcome = |(keenness, troops): (f64, Troops)| {
            let share = share(might(board, troops, false) + garrison, ours);
            (keenness * (4.0 * share).min(1.0), share, troops)
        };
        let outcomes = comers.chain(is_unmustered.then_some((0.5, usual))).map(outcome);
        let worst = outcomes.max_by(|one, other| (one.0 * one.1).total_cmp(&(other.0 * other.1)));
        let Some((comes, wins, troops)) = worst else { return (fortress, gain, arrival) };
        // That risk is spread over the months that a siege lasts.
        let peril = (appraisal.temper[Weight::Peril] * comes * wins / 3.5).min(0.6);
        let spoils = comes * (1.0 - wins) * (appraisal.glory(troops) + marks(troops.rate()));
        (fortress, gain + spoils, Arrival { peril: peril.max(arrival.peril), ..arrival })
    }

    pub(super) fn attack(&self, upkeep: &Upkeep, enemy: &Army, arrival: Arrival) -> Option<Plan> {
        let (appraisal, army, month) = (self.appraisal, self.army, arrival.month);
        let (board, setback) = (appraisal.board, appraisal.setback(enemy));
        let is_bound = enemy.siege.is_some_and(|siege| siege.steps + 1 < board.defences(siege.fortress).walls);
        // C35: the month that the place has set, or that this house could set for it.
        let terms = |siege: Siege| siege.terms.or(besieged::check_terms(board, appraisal.house, siege.fortress).ok());
        let last_month = enemy.siege.and_then(terms);
        // The chance that it is still there.
        let found = match month - upkeep.now {
            0 => 1.0,
            _ if let Some(last) = last_month => Some(0.9).filter(|_| month <= last.index())?,
            1 if is_bound => 0.7,
            2 if enemy.siege.is_some_and(|siege| siege.steps + 3 <= board.defences(siege.fortress).walls) => 0.55,
            _ if setback > VICTORY / 8.0 => 0.4,
            1 => 0.25,
            _ => return None,
        };
        let share = appraisal.share_of(army, enemy, month == upkeep.now);
        let fights = if share > 0.5 { 1.0 - attack::withdrawal(board, enemy.id).chance().value() } else { 1.0 };
        let counts = rolls::counts_as_success(board.rules(), army.troops.men(), enemy.troops.men());
        let gain = appraisal.temper[Weight::Battles] * (setback + appraisal.spoils(army, enemy));
        let idle = upkeep.finish(month, false);
        let (wins, loses) = (DECIDED * share, DECIDED * (1.0 - share));
        let losses = -marks(army.troops.rate()) * (0.5 - 0.4 * share);
        let rout = upkeep.rout(month) - appraisal.stake(army.id, enemy);
        let battle = wins * (gain + upkeep.finish(month, counts)) + loses * rout + (1.0 - DECIDED) * idle;
        let attack = fights * (battle + losses) + (1.0 - fights) * (setback + idle);
        Some(Plan {
            errand: Errand::Attack(enemy.id),
            area: enemy.area,
            month,
            worth: arrival.journey(upkeep) + found * attack + (1.0 - found) * idle,
            windfall: if share > 0.65 { attack - idle } else { 0.0 },
            deed: Order::Attack { army: army.id, enemy: enemy.id },
        })
    }
}
