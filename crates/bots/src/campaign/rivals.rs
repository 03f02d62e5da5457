//! How near the other houses may be to winning. Their tasks are secret, so each is feared for whatever it is close to.

use michaelmas_campaign::rules::{election, victory};
use michaelmas_campaign::{Board, Pledge, Revenue, Task, TaskKind};
use michaelmas_game::{MOST_SIDES, Side};

use super::appraisal::{VICTORY, advance, marks};
use super::{Temper, Weight};
use crate::chance::campaign::Outlook;

/// The share of a task at which a rival begins to be feared.
const ALARM: f64 = 0.75;
/// The full game has more ways to stop a rival, so it begins sooner and tries harder.
const FULL_ALARM: f64 = 0.68;
const FULL_ZEAL: f64 = 1.3;
/// The spite that is added by each point of ill will, as a share; and by a promise of help against the rival.
const GRUDGE: f64 = 0.12;
const SWORN: f64 = 0.4;
/// For a rival who is about to win: the spite that he gets, the share that the others are spared, and the share of its
/// fear of them that is left.
const FOREMOST: f64 = 1.2;
const SPARED: f64 = 0.7;
const LESSER: f64 = 0.4;
/// With foresight: a rival is feared once he has this share of all the rivals' chances, and fully at the second.
const LIKELY: [f64; 2] = [0.25, 0.75];
/// The share of a task below which nobody is feared for it, however well he stands.
const FAR_OFF: f64 = 0.5;
/// A house that keeps a number is not stopped if that is less likely to be its task.
const SUSPECT: f64 = 0.15;
/// What a glance fears is feared in full with foresight too, unless the task is less likely than this to be the rival's.
const EVEN_ODDS: f64 = 0.2;
/// An election that is more months away frightens nobody.
const ELECTION_NEAR: u8 = 14;

/// What it is worth to set one rival back.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Threat {
    /// The share of the rival's own loss that counts as a gain.
    pub spite: f64,
    /// For each kind of task, from 0 (far from it) to 1 (about to fulfil it).
    fears: [f64; 5],
    /// C40: for which it has still to keep a number that may win it the game.
    pub months_left: Option<u8>,
    /// C45: whether a spy has told its task.
    pub is_known: bool,
}

impl Threat {
    pub(super) fn of_all(
        board: &Board,
        house: Side,
        task_of: impl Fn(Side) -> Option<Task>,
        temper: &Temper,
    ) -> [Threat; MOST_SIDES] {
        if temper.has_foresight {
            return Threat::foreseen(board, house, task_of, temper);
        }
        let mut threats = Threat::at_a_glance(board, house, task_of(house), temper);
        // C45: a rival whose task a spy has told is feared for that alone.
        for rival in board.playing().filter(|&rival| board.rules().cards.is_some() && rival != house) {
            task_of(rival).into_iter().for_each(|task| threats[rival.index()].learn(task.kind));
        }
        threats
    }

    /// By the learned chance of winning. What one rival loses, the others gain in proportion to their chances.
    fn foreseen(
        board: &Board,
        house: Side,
        task_of: impl Fn(Side) -> Option<Task>,
        temper: &Temper,
    ) -> [Threat; MOST_SIDES] {
        let (outlook, mut threats) = (Outlook::of(board, &task_of), [Threat::default(); MOST_SIDES]);
        let is_full = board.rules().regard.is_some();
        let glance = is_full.then(|| Threat::at_a_glance(board, house, task_of(house), temper));
        let (all, alarm) = ((1.0 - outlook.chance(house)).max(0.01), LIKELY[0] / temper[Weight::Alarm]);
        for rival in board.playing().filter(|&rival| rival != house) {
            let threat = &mut threats[rival.index()];
            threat.spite = Threat::soured(board, house, rival, temper[Weight::Spite] * outlook.chance(rival) / all);
            threat.is_known = task_of(rival).is_some();
            for &task in &board.setup.tasks {
                let likelihood = (outlook.wins_with(rival, task.kind) / all - alarm) / (LIKELY[1] - LIKELY[0]);
                if likelihood > 0.0 {
                    let nearness = (advance(board, rival, task) - FAR_OFF) / (1.0 - FAR_OFF);
                    threat.fears[task.kind as usize] = temper[Weight::Fear] * likelihood.min(1.5) * nearness.max(0.0);
                }
                let suspicion = outlook.has_task(rival, task.kind);
                if let Some(glance) = &glance {
                    let seen = (suspicion / EVEN_ODDS).min(1.0) * glance[rival.index()].fear(task.kind);
                    threat.fears[task.kind as usize] = threat.fear(task.kind).max(seen);
                }
                if suspicion > SUSPECT {
                    threat.count_down(board, rival, task);
                }
            }
        }
        if is_full {
            Threat::league(&mut threats);
        }
        threats
    }

    /// C42: houses league against one rival, and leave the others be.
    fn league(threats: &mut [Threat]) {
        let worst = threats.iter().map(Threat::worst).fold(0.0, f64::max);
        for threat in threats.iter_mut().filter(|_| worst > 0.0) {
            if threat.worst() == worst {
                threat.spite += FOREMOST * worst;
            } else {
                threat.spite *= 1.0 - SPARED * worst.min(1.0);
                threat.fears = threat.fears.map(|fear| fear * LESSER);
            }
        }
    }

    /// C42, C43: spite, as ill will and a promise of help against the rival change it.
    fn soured(board: &Board, house: Side, rival: Side, spite: f64) -> f64 {
        let grudge = (1.0 - GRUDGE * f64::from(board.regard(house, rival))).clamp(0.2, 3.0);
        spite * grudge + board.promise_of(house, Pledge::Help(rival)).map_or(0.0, |_| SWORN)
    }

    fn count_down(&mut self, board: &Board, rival: Side, task: Task) {
        if let Some(months) =
            victory::months_needed(board, task.kind).filter(|_| victory::has_number(board, rival, task))
        {
            let left = months - board[rival].held[task.kind as usize];
            self.months_left = Some(self.months_left.map_or(left, |other| other.min(left)));
        }
    }

    /// Each is feared for whichever task it is near to.
    fn at_a_glance(board: &Board, house: Side, own: Option<Task>, temper: &Temper) -> [Threat; MOST_SIDES] {
        let mut threats = [Threat::default(); MOST_SIDES];
        let rivals = board.playing().filter(|&rival| rival != house);
        // Quarrels cost money, and a house whose task is money leaves most of them to the others.
        let zeal = if own.is_some_and(|task| task.kind == TaskKind::Wealth) { 0.3 } else { 1.0 };
        let spite = zeal / rivals.clone().count().max(1) as f64;
        let is_late = board.date.year + 1 >= board.setup.years;
        let is_full = board.rules().regard.is_some();
        let leader = rivals.clone().filter(|_| is_late).max_by_key(|&rival| victory::prestige(board, rival));
        let alarm = 1.0 - temper[Weight::Alarm] * (1.0 - if is_full { FULL_ALARM } else { ALARM });
        let zeal = zeal * if is_full { FULL_ZEAL } else { 1.0 };
        for rival in rivals {
            let threat = &mut threats[rival.index()];
            threat.spite = temper[Weight::Spite] * if leader == Some(rival) { spite.max(0.6 * zeal) } else { spite };
            if is_full {
                threat.spite = Threat::soured(board, house, rival, threat.spite);
            }
            // No rival has this house's own task, but a rival king would keep it from the crown.
            for &task in board.setup.tasks.iter().filter(|&&task| Some(task) != own || task.kind == TaskKind::Crown) {
                if victory::months_needed(board, task.kind).is_some() && victory::fulfils(board, rival, task) {
                    continue;
                }
                let is_far = || election::next(board).is_some_and(|date| date > board.date.after(ELECTION_NEAR));
                if is_full && task.kind == TaskKind::Crown && is_far() {
                    continue;
                }
                threat.fears[task.kind as usize] =
                    temper[Weight::Fear] * zeal * ((advance(board, rival, task) - alarm) / (1.0 - alarm)).max(0.0);
                threat.count_down(board, rival, task);
            }
        }
        if is_full {
            Threat::league(&mut threats);
        }
        threats
    }

    fn learn(&mut self, task: TaskKind) {
        let fear = self.fear(task);
        (self.fears, self.is_known) = (Default::default(), true);
        self.fears[task as usize] = 2.0 * fear;
        self.months_left = self.months_left.filter(|_| fear >= 0.5);
    }

    pub(super) fn fear(&self, kind: TaskKind) -> f64 {
        self.fears[kind as usize]
    }

    pub(super) fn worst(&self) -> f64 {
        self.fears.into_iter().fold(0.0, f64::max)
    }

    /// If it ceases to be the patron of one fortress.
    pub(super) fn of_losing_place(&self, is_vote: bool) -> f64 {
        let vote = if is_vote { self.fear(TaskKind::Crown) * VICTORY / 8.0 } else { 0.0 };
        self.fear(TaskKind::Fortresses) * VICTORY / 30.0 + vote
    }

    pub(super) fn of_losing_revenue(&self, revenue: Revenue) -> f64 {
        let men = f64::from(revenue.levy) + f64::from(revenue.hire);
        self.fear(TaskKind::Army) * 60.0 * men + self.fear(TaskKind::Wealth) * 2.0 * marks(revenue.income)
    }

    /// If a marriage or a post goes to another.
    pub(super) fn of_losing_ally(&self) -> f64 {
        self.fear(TaskKind::Allies) * VICTORY / 40.0
    }
}
