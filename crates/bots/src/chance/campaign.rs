//! A campaign's. From what is public of a house, one network tells how it stands with each task that it might have,
//! and how likely it is to have each.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use michaelmas_campaign::rules::victory;
use michaelmas_campaign::{Board, Task, TaskKind};
use michaelmas_game::{MOST_SIDES, Side};
use serde::Deserialize;

use super::exp;
use super::network::{Layer, number, signals};
use crate::campaign::features::{self, OF_A_HOUSE};

const KINDS: usize = TaskKind::ALL.len();

#[derive(Deserialize)]
struct Network {
    house: Layer<OF_A_HOUSE, 48>,
    summary: Layer<48, 24>,
    /// With each kind of task, and with none.
    standing: Layer<24, { KINDS + 1 }>,
    deeds: Layer<OF_A_HOUSE, 32>,
    task: Layer<32, KINDS>,
}

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../learned/campaign.json")).expect("the campaign's weights are built in")
});

/// Each house as the network is given it.
pub fn position(board: &Board) -> ArrayVec<[i16; OF_A_HOUSE], MOST_SIDES> {
    features::of(board).iter().map(signals).collect()
}

/// Where a task, or none, stands among a house's figures.
pub fn place_of(task: Option<Task>) -> usize {
    task.map_or(KINDS, |task| task.kind as usize)
}

/// How the game stands for one who knows some of the tasks.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// For each house, the chance that it has each kind of task, and that it has that one and wins.
    tasks: [[f64; KINDS + 1]; MOST_SIDES],
    wins: [[f64; KINDS + 1]; MOST_SIDES],
    /// How well each house's deeds fit each kind of task.
    fits: [[f64; KINDS + 1]; MOST_SIDES],
}

impl Outlook {
    pub fn of(board: &Board, known: impl Fn(Side) -> Option<Task>) -> Outlook {
        let (network, mut outlook) = (&*NETWORK, Outlook::default());
        if let Some(ending) = &board.ending {
            ending.winner.into_iter().for_each(|house| outlook.wins[house.index()][place_of(known(house))] = 1.0);
            return outlook;
        }
        let mut deal = Deal { houses: board.houses.len(), ..Deal::default() };
        board.setup.tasks.iter().for_each(|&task| deal.left[place_of(Some(task))] += 1);
        deal.left[KINDS] = board.houses.len().saturating_sub(board.setup.tasks.len());
        for (house, signals) in board.setup.sides().zip(position(board)) {
            let standing = network.standing.sums(&network.summary.pass(&network.house.pass(&signals)));
            deal.strengths[house.index()] =
                standing.map(|it| if board[house].resigned { 0.0 } else { exp(number(it)) });
            let fits = &mut outlook.fits[house.index()];
            if known(house).is_some() || board.setup.tasks.is_empty() {
                fits[place_of(known(house))] = 1.0;
                continue;
            }
            let guesses = network.task.sums(&network.deeds.pass(&signals));
            fits[KINDS] = 1.0;
            for &task in &board.setup.tasks {
                // While the game goes on, a task that a house fulfils is not its own.
                let is_open = board[house].resigned || !victory::fulfils(board, house, task);
                fits[task.kind as usize] = if is_open { exp(number(guesses[task.kind as usize])) } else { 1e-9 };
            }
        }
        let all = deal.sum(&mut outlook, 0, 1.0).max(f64::MIN_POSITIVE);
        outlook.tasks.iter_mut().chain(&mut outlook.wins).flatten().for_each(|chance| *chance /= all);
        outlook
    }

    pub fn chance(&self, house: Side) -> f64 {
        self.wins[house.index()].iter().sum()
    }

    pub fn has_task(&self, house: Side, kind: TaskKind) -> f64 {
        self.tasks[house.index()][kind as usize]
    }

    pub(crate) fn wins_with(&self, house: Side, kind: TaskKind) -> f64 {
        self.wins[house.index()][kind as usize]
    }

    /// How likely one way of dealing the tasks is, beside others.
    pub(crate) fn likelihood(&self, houses: usize, task: impl Fn(Side) -> Option<Task>) -> f64 {
        Side::all(houses).map(|house| self.fits[house.index()][place_of(task(house))]).product()
    }
}

/// Every way in which the tasks may have been dealt.
#[derive(Default)]
struct Deal {
    houses: usize,
    strengths: [[f64; KINDS + 1]; MOST_SIDES],
    left: [usize; KINDS + 1],
    dealt: [usize; MOST_SIDES],
}

impl Deal {
    /// Deals to the houses from `next` on, adds each whole deal to the outlook, and gives their weight in all.
    fn sum(&mut self, outlook: &mut Outlook, next: usize, weight: f64) -> f64 {
        if next == self.houses {
            let strengths = (0..next).map(|house| (house, self.dealt[house], self.strengths[house][self.dealt[house]]));
            let all: f64 = strengths.clone().map(|(.., strength)| strength).sum();
            for (house, task, strength) in strengths {
                outlook.tasks[house][task] += weight;
                outlook.wins[house][task] += weight * strength / all;
            }
            return weight;
        }
        let mut sum = 0.0;
        for task in 0..=KINDS {
            let weight = weight * outlook.fits[next][task] * self.left[task] as f64;
            if weight > 0.0 {
                (self.dealt[next], self.left[task]) = (task, self.left[task] - 1);
                sum += self.sum(outlook, next + 1, weight);
                self.left[task] += 1;
            }
        }
        sum
    }
}

#[test]
fn the_weights_fit_the_layers() {
    let Network { house, summary, standing, deeds, task } = &*NETWORK;
    assert!(house.is_whole() && summary.is_whole() && standing.is_whole() && deeds.is_whole() && task.is_whole());
}
