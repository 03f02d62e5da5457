//! C30, C32: the secret tasks, and prestige.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Pending, Play, conquest};
use crate::{Alliance, Board, CampaignEvent as Event, CardKind, Date, EndedBy, Ending, Month, Task, TaskKind, Throne};

/// C32: one line of the count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct PrestigeItem {
    pub kind: PrestigeKind,
    /// How many of them, or the marks.
    pub count: i64,
    pub points: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PrestigeKind {
    Fortresses,
    Allies,
    Posts,
    Battles,
    Crown,
    Money,
    BrokenFaith,
}

/// The house with the highest score, unless another has as much.
pub(super) fn sole_best(scores: impl Iterator<Item = (Side, i64)> + Clone) -> Option<Side> {
    let (house, best) = scores.clone().max_by_key(|(_, score)| *score)?;
    (scores.filter(|(_, score)| *score == best).count() == 1).then_some(house)
}

/// C30: what the house has toward a task of this kind.
pub fn progress(board: &Board, house: Side, kind: TaskKind) -> i64 {
    match kind {
        TaskKind::Crown => matches!(board.throne, Throne::King(king) if board[king].house == house).into(),
        TaskKind::Wealth => board[house].worth().0,
        TaskKind::Army => {
            let in_the_field = board.armies_of(house).filter(|army| army.abroad.is_none() && !army.reserve);
            in_the_field.map(|army| i64::from(army.troops.men())).sum()
        }
        TaskKind::Allies => match board.rules().tasks {
            Some(rules) => {
                let (all, weddings) = counted_allies(board, house);
                (all - weddings.saturating_sub(rules.weddings.into())) as i64
            }
            None => permanent_allies(board, house),
        },
        TaskKind::Fortresses => {
            let seats = board.allies(house).filter_map(|alliance| board.seat(alliance));
            let is_first = |(place, seat): &(usize, _)| !seats.clone().take(*place).any(|other| other == *seat);
            let allied = seats.clone().enumerate().filter(is_first).map(|(_, seat)| seat);
            let allied = allied.filter(|&seat| board.holder(seat).is_none() && board.patron(seat) == Some(house));
            (board.fiefs(house).count() + allied.count()) as i64
        }
    }
}

fn permanent_allies(board: &Board, house: Side) -> i64 {
    board.allies(house).filter(|alliance| alliance.until.is_none()).count() as i64
}

/// C40: the allies whose seats no rival holds, and how many of those came by a marriage or a match.
pub fn counted_allies(board: &Board, house: Side) -> (usize, usize) {
    let is_free = |ally: &&Alliance| board.seat(ally).is_none_or(|seat| board.is_friendly(house, seat));
    let is_wedded =
        |ally: &&Alliance| ally.card().is_none_or(|card| matches!(board.setup[card].kind, CardKind::Marriage { .. }));
    let allies = board.allies(house).filter(is_free);
    (allies.clone().count(), allies.filter(is_wedded).count())
}

/// C40: the month in which the tasks' numbers fall to the scenario's own.
pub fn numbers_fall(board: &Board) -> Date {
    Date { year: board.setup.years.saturating_sub(1), month: Month::April }
}

/// C40: what a number is until then.
pub(super) fn raised(board: &Board, number: u32) -> u32 {
    let rules = board.rules().tasks.filter(|_| numbers_fall(board) > Date::FIRST);
    let percent = 100 + rules.map_or(0, |rules| u64::from(rules.early_percent));
    (u64::from(number) * percent / 100).try_into().unwrap_or(u32::MAX)
}

/// C40: a task with the number that it needs until then.
pub fn early(board: &Board, task: Task) -> Task {
    match task.kind {
        TaskKind::Wealth | TaskKind::Allies | TaskKind::Fortresses => Task { needs: raised(board, task.needs), ..task },
        TaskKind::Crown | TaskKind::Army => task,
    }
}

/// C40: a task with the number that it needs now.
pub fn this_year(board: &Board, task: Task) -> Task {
    if board.date < numbers_fall(board) { early(board, task) } else { task }
}

pub fn has_number(board: &Board, house: Side, task: Task) -> bool {
    progress(board, house, task.kind) >= this_year(board, task).needs.into()
}

/// C40: the months for which a house must keep the number of such a task.
pub fn months_needed(board: &Board, kind: TaskKind) -> Option<u8> {
    board.rules().tasks.filter(|_| kind != TaskKind::Crown).map(|rules| rules.months)
}

/// While the game goes on, a task that a house fulfils is not its own.
pub fn fulfils(board: &Board, house: Side, task: Task) -> bool {
    let held = board[house].held[task.kind as usize];
    months_needed(board, task.kind).map_or_else(|| has_number(board, house, task), |months| held >= months)
}

/// C32
pub fn prestige_items(board: &Board, house: Side) -> impl Iterator<Item = PrestigeItem> + use<> {
    let rules = &board.rules().prestige;
    let each = |kind, count: i64, points: u16| PrestigeItem { kind, count, points: count * i64::from(points) };
    let walls: i64 = board.fiefs(house).map(|fief| i64::from(board.defences(fief).walls - board.works_at(fief))).sum();
    let (allies, permanent) = (board.allies(house).count() as i64, permanent_allies(board, house));
    let of_allies =
        permanent * i64::from(rules.permanent_ally) + (allies - permanent) * i64::from(rules.temporary_ally);
    let worth = board[house].worth().0;
    let battles = each(PrestigeKind::Battles, board[house].battles_won.into(), rules.battle);
    let shame = board.rules().bargains.filter(|_| board[house].faith_broken > 0).map(|rules| {
        let item = each(PrestigeKind::BrokenFaith, board[house].faith_broken.into(), rules.broken_faith);
        PrestigeItem { points: -item.points, ..item }
    });
    let items = [
        PrestigeItem { count: board.fiefs(house).count() as i64, ..each(PrestigeKind::Fortresses, walls, rules.wall) },
        PrestigeItem { kind: PrestigeKind::Allies, count: allies, points: of_allies },
        each(
            PrestigeKind::Posts,
            board.allies_by(house, |kind| matches!(kind, CardKind::Post { .. })) as i64,
            rules.post,
        ),
        PrestigeItem {
            points: battles.points + i64::from(board[house].bases_beaten) * i64::from(rules.base),
            ..battles
        },
        each(PrestigeKind::Crown, progress(board, house, TaskKind::Crown), rules.crown),
        PrestigeItem { kind: PrestigeKind::Money, count: worth, points: worth.div_euclid(rules.marks_a_point.0) },
    ];
    items.into_iter().chain(shame)
}

/// C32
pub fn prestige(board: &Board, house: Side) -> i64 {
    prestige_items(board, house).fold(0, |sum, item| sum.saturating_add(item.points))
}

fn most_prestigious(board: &Board, houses: impl Iterator<Item = Side> + Clone) -> Option<Side> {
    sole_best(houses.map(|house| (house, prestige(board, house))))
}

impl Play<'_> {
    pub(super) fn deal_tasks(&mut self, picks: &[u16]) {
        for (house, &pick) in self.setup.sides().zip(picks) {
            self.emit(Event::TaskDealt { house, task: self.setup.tasks[usize::from(pick)] });
        }
    }

    /// C40: at a month's end.
    pub(super) fn count_months(&mut self) {
        let board = &self.game.board;
        if board.rules().tasks.is_none() || !(Month::May..=Month::November).contains(&board.date.month) {
            return;
        }
        let count = |house: Side, task: Task| {
            let held = board[house].held[task.kind as usize];
            let months = match months_needed(board, task.kind) {
                Some(needed) if held < needed && !has_number(board, house, task) => 0,
                Some(needed) if held < needed && conquest::seat_in_peril(board, house).is_none() => held + 1,
                _ => held,
            };
            (months != held).then_some(Event::NumberHeld { house, task: task.kind, months })
        };
        let each = |house| board.setup.tasks.iter().filter_map(move |&task| count(house, task));
        for event in board.playing().flat_map(each).collect::<Vec<_>>() {
            self.emit(event);
        }
    }

    /// C30: ends the game if a house has won, and says whether it is over.
    pub(super) fn judge(&mut self) -> bool {
        if self.playing().nth(1).is_none() {
            let winner = self.playing().next();
            self.finish(winner, EndedBy::Resignation);
        } else if self.is_between_actions() {
            let with_task = self.playing().filter_map(|house| Some((house, self.game.secrets.tasks[house.index()]?)));
            let fulfilled: Vec<_> = with_task.filter(|&(house, task)| fulfils(self, house, task)).collect();
            for &(house, task) in &fulfilled {
                self.emit(Event::TaskFulfilled { house, task });
            }
            if !fulfilled.is_empty() {
                self.finish(most_prestigious(self, fulfilled.iter().map(|(house, _)| *house)), EndedBy::Task);
            }
        }
        self.ending.is_some()
    }

    /// C32
    pub(super) fn end_by_prestige(&mut self) {
        self.finish(most_prestigious(self, self.playing()), EndedBy::Prestige);
    }

    /// A month that is cut short is still settled, so that the account book is whole. That cannot change the result.
    fn finish(&mut self, winner: Option<Side>, by: EndedBy) {
        let prestige = self.setup.sides().map(|house| prestige(self, house)).collect();
        let tasks = self.game.secrets.tasks[..self.houses.len()].to_vec();
        if self.game.agenda.iter().any(|step| matches!(step, Pending::Settle | Pending::Draw(super::Draw::Order))) {
            self.settle_dues();
        }
        self.emit(Event::CampaignEnded { ending: Ending { winner, by, prestige, tasks } });
    }
}
