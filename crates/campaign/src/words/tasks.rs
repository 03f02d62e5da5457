//! C40 in words: what counts toward a task, and who is close to one.

use michaelmas_game::Side;
use michaelmas_game::wording::{counted, listed, sentence, spaced, thousands};

use crate::rules::{conquest, election, victory};
use crate::{Board, Date, Task, TaskKind};

/// C40: what counts toward a task, where that is not plain from its words.
pub(crate) fn counting(board: &Board, kind: TaskKind) -> Option<String> {
    let rules = board.rules().tasks?;
    let own = match kind {
        TaskKind::Crown => {
            let (now, falls) = (election::majority(board), victory::numbers_fall(board));
            let later = election::majority_in(board, falls.year);
            let votes = (later < now).then(|| {
                format!("It takes {} to elect, and {later} from {}.", counted(now as u32, "vote"), board.date_name(falls))
            });
            return Some(spaced(votes.into_iter().chain(crowning(board))));
        }
        TaskKind::Wealth | TaskKind::Fortresses => String::new(),
        TaskKind::Army => "A reserve does not count, nor an army that disbands at the month's end, as all but those that winter do in November. ".into(),
        TaskKind::Allies => format!(
            "Allies from feuds count while they serve, marriages and matches for {} at most, and none whose seat a rival holds. ",
            rules.weddings
        ),
    };
    Some(format!("{own}Months count from May to November, but not while the house's seat is besieged or lost."))
}

pub(super) fn crowning(board: &Board) -> Option<String> {
    let month = board.rules().tasks?.crowning_from;
    Some(format!("Nobody is crowned before {month}, nor while his house's seat is besieged or lost."))
}

/// "5,000 men in the field", as it stands this year.
pub(super) fn number(board: &Board, task: Task) -> String {
    plain(victory::this_year(board, task))
}

/// "12 allies (9 from April 1254)"
pub(super) fn numbers(board: &Board, task: Task) -> String {
    let now = number(board, task);
    if victory::this_year(board, task) == task || board.ending.is_some() {
        return now;
    }
    format!("{now} ({} from {})", thousands(task.needs), board.date_name(victory::numbers_fall(board)))
}

fn plain(Task { kind, needs }: Task) -> String {
    let things = match kind {
        TaskKind::Crown => return "the crown".into(),
        TaskKind::Wealth => "marks",
        TaskKind::Army => "men in the field",
        TaskKind::Allies => "allies",
        TaskKind::Fortresses => "fortresses",
    };
    format!("{} {things}", thousands(needs))
}

/// C40: what the log adds as the month in which the numbers fall begins.
pub(super) fn fallen(board: &Board, date: Date) -> Option<String> {
    if date != victory::numbers_fall(board) {
        return None;
    }
    let tasks = board.setup.tasks.iter().filter(|&&task| victory::early(board, task) != task);
    let votes = election::majority_in(board, date.year);
    let votes = (votes < election::majority_in(board, date.year - 1)).then(|| counted(votes as u32, "vote"));
    let numbers: Vec<_> = votes.into_iter().chain(tasks.map(|&task| plain(task))).collect();
    (!numbers.is_empty()).then(|| format!(" From now on the tasks take only {}.", listed(numbers)))
}

/// C40: each house that has the number of a task, and has yet to show that it is not its own.
pub(crate) fn alarms(board: &Board) -> impl Iterator<Item = String> {
    let alarm = move |house: Side, task: Task| {
        let (held, needed) = (board[house].held[task.kind as usize], victory::months_needed(board, task.kind)?);
        let stopped = conquest::seat_in_peril(board, house).map_or(String::new(), |seat| {
            format!(" The count stands still while {} is besieged or lost.", board.map()[seat].name)
        });
        (held < needed && victory::has_number(board, house, task)).then(|| {
            let (house, number) = (sentence(board.house_name(house)), number(board, task));
            format!("{house} have {number}, and have kept that for {held} of {}.{stopped}", counted(needed, "month"))
        })
    };
    let houses = board.playing().filter(|_| board.ending.is_none());
    houses.flat_map(move |house| board.setup.tasks.iter().filter_map(move |&task| alarm(house, task)))
}
