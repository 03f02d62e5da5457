//! Who stands highest at a year's end, and who is near a throne or a task, as far as anyone can see.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use michaelmas_game::Side;

use crate::CampaignEvent as Event;
use crate::rules::{election, victory};
use crate::{Board, Task, TaskKind};

/// A house is talked of once it has this share of a task's number.
const NEAR_PERCENT: i64 = 80;
const MOST_RUMOURS: usize = 2;
/// A house with this share of the leader's prestige is at its heels.
const CLOSE_PERCENT: i64 = 93;

pub(crate) struct Prospects {
    /// The houses with most prestige.
    pub(crate) first: Vec<Side>,
    pub(crate) first_before: Vec<Side>,
    pub(crate) close_behind: Option<Side>,
    /// The nearest first.
    pub(crate) rumours: Vec<Rumour>,
    /// A task that a house has fulfilled this year without winning, so that it cannot be its own.
    pub(crate) disproved: Option<(Side, Task)>,
    /// A house that lacks one vote at most for the next election, and its sure votes.
    pub(crate) favourite: Option<(Side, usize)>,
}

pub(crate) struct Rumour {
    pub(crate) house: Side,
    pub(crate) task: Task,
    /// What it has now; of men, the most that it had this year.
    pub(crate) has: i64,
    /// C40: the most months for which it has kept the number this year.
    pub(crate) months: u8,
}

/// What the board at a year's end no longer shows.
#[derive(Default)]
pub(super) struct Race {
    most_men: BTreeMap<Side, i64>,
    most_months: BTreeMap<(Side, TaskKind), u8>,
    disproved: BTreeSet<(Side, TaskKind)>,
    newly_disproved: Option<(Side, Task)>,
    first: Vec<Side>,
}

fn contests(board: &Board) -> impl Iterator<Item = (Side, Task)> {
    let tasks = board.setup.tasks.iter().filter(|task| task.kind != TaskKind::Crown);
    tasks.flat_map(|&task| board.playing().map(move |house| (house, task)))
}

impl Race {
    /// `board` is the board just before the event.
    pub(super) fn see(&mut self, board: &Board, event: &Event) {
        match *event {
            Event::NumberHeld { house, task, months } => {
                let most = self.most_months.entry((house, task)).or_default();
                *most = months.max(*most);
            }
            Event::MonthBegan { .. } => {
                for house in board.playing() {
                    let most = self.most_men.entry(house).or_default();
                    *most = victory::progress(board, house, TaskKind::Army).max(*most);
                }
                for (house, task) in contests(board).filter(|&(house, task)| victory::fulfils(board, house, task)) {
                    if self.disproved.insert((house, task.kind)) {
                        self.newly_disproved = Some((house, task));
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn close_year(&mut self, board: &Board) -> Prospects {
        let prestige = |house: &Side| victory::prestige(board, *house);
        let most = board.playing().map(|house| prestige(&house)).max().unwrap_or(0);
        let (first, others): (Vec<_>, Vec<_>) = board.playing().partition(|house| prestige(house) == most);
        let second = others.into_iter().max_by_key(prestige);
        let sure = |house| board.electors().filter(|&it| election::vote_of(board, it) == Some(house)).count();
        let favourite = board.playing().map(|house| (house, sure(house))).max_by_key(|(_, votes)| *votes);
        let prospects = Prospects {
            first_before: std::mem::replace(&mut self.first, first.clone()),
            first,
            close_behind: second.filter(|house| prestige(house) * 100 >= most * CLOSE_PERCENT),
            rumours: self.rumours(board),
            disproved: self.newly_disproved.take(),
            favourite: favourite
                .filter(|&(_, votes)| election::next(board).is_some() && votes > 0)
                .filter(|&(_, votes)| votes + 1 >= election::majority(board)),
        };
        self.most_men.clear();
        self.most_months.clear();
        prospects
    }

    /// One for a house and one for a task at most.
    fn rumours(&self, board: &Board) -> Vec<Rumour> {
        let rumour = |(house, task): (Side, Task)| {
            let has = match task.kind {
                TaskKind::Army => self.most_men.get(&house).copied().unwrap_or(0),
                kind => victory::progress(board, house, kind),
            };
            let months = self.most_months.get(&(house, task.kind)).copied().unwrap_or(0);
            // Months were kept at this year's number, but what might be enough is next year's.
            let is_late = months == 0 && board.date.after(1) >= victory::numbers_fall(board);
            Rumour { house, task: if is_late { task } else { victory::this_year(board, task) }, has, months }
        };
        let percent = |rumour: &Rumour| rumour.has * 100 / i64::from(rumour.task.needs.max(1));
        let open = contests(board).filter(|&(house, task)| {
            !self.disproved.contains(&(house, task.kind)) && !victory::fulfils(board, house, task)
        });
        let mut near: Vec<_> = open.map(rumour).filter(|it| it.months > 0 || percent(it) >= NEAR_PERCENT).collect();
        near.sort_by_key(|rumour| Reverse((rumour.months, percent(rumour))));
        let mut told: Vec<Rumour> = Vec::new();
        for rumour in near {
            if told.len() < MOST_RUMOURS && told.iter().all(|it| it.house != rumour.house && it.task != rumour.task) {
                told.push(rumour);
            }
        }
        told
    }
}
