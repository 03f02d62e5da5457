//! C40 in words: what counts toward a task, and who is close to one.

use michaelmas_game::Side;
use michaelmas_game::wording::{counted, sentence, thousands};

use crate::rules::{conquest, victory};
use crate::{Board, Task, TaskKind};

/// C40: what counts toward a task, where that is not plain from its words.
pub(crate) fn counting(board: &Board, kind: TaskKind) -> Option<String> {
    let rules = board.rules().tasks?;
    let own = match kind {
        TaskKind::Crown => {
            let month = rules.crowning_from;
            return Some(format!("Nobody is crowned before {month}, nor while his house's seat is besieged or lost."));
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

/// "5,000 men in the field"
pub(super) fn number(Task { kind, needs }: Task) -> String {
    let things = match kind {
        TaskKind::Crown => return "the crown".into(),
        TaskKind::Wealth => "marks",
        TaskKind::Army => "men in the field",
        TaskKind::Allies => "allies",
        TaskKind::Fortresses => "fortresses",
    };
    format!("{} {things}", thousands(needs))
}

/// C40: each house that has the number of a task, and has yet to show that it is not its own.
pub(crate) fn alarms(board: &Board) -> impl Iterator<Item = String> {
    let alarm = move |house: Side, task: Task| {
        let (held, needed) = (board[house].held[task.kind as usize], victory::months_needed(board, task.kind)?);
        let stopped = conquest::seat_in_peril(board, house).map_or(String::new(), |seat| {
            format!(" The count stands still while {} is besieged or lost.", board.map()[seat].name)
        });
        (held < needed && victory::has_number(board, house, task)).then(|| {
            let (house, number) = (sentence(board.house_name(house)), number(task));
            format!("{house} have {number}, and have kept that for {held} of {}.{stopped}", counted(needed, "month"))
        })
    };
    let houses = board.playing().filter(|_| board.ending.is_none());
    houses.flat_map(move |house| board.setup.tasks.iter().filter_map(move |&task| alarm(house, task)))
}
