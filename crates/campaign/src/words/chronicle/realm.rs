//! The state of the realm as a year closes: the throne, who is in chains, who stands highest, and the end.

use std::cmp::Reverse;

use michaelmas_game::Side;
use michaelmas_game::wording::{listed, thousands};

use super::pen::{Pen, clauses, grouped, roughly, so_many, spelt};
use crate::rules::{election, victory};
use crate::show::chronicle::Annal;
use crate::show::chronicle::deeds::{Dated, Deed};
use crate::show::chronicle::prospects::{Prospects, Rumour};
use crate::{EndedBy, Ending, Marks, PersonId, Task, TaskKind, Whereabouts};

pub(super) fn tell(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    captives(pen, annal);
    ruin(pen, annal);
    annal.deeds.iter().for_each(|dated| throne(pen, dated));
    if let Some(ending) = &annal.board.ending {
        return end(pen, ending);
    }
    let has_voted = annal.deeds.iter().any(|dated| matches!(dated.deed, Deed::Election { .. }));
    if let Some((house, votes)) = annal.prospects.favourite.filter(|_| !has_voted) {
        let (house, votes, all) = (pen.house(house), spelt(votes), spelt(pen.board.setup.electors.len()));
        pen.write(format!("the throne stood empty, but {house} could already count on {votes} of the {all} electors"));
    }
    standing(pen, &annal.prospects);
    rumours(pen, &annal.prospects);
}

fn captives(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    let board = pen.board;
    let ransoms = annal.deeds.iter().filter_map(|dated| match dated.deed {
        Deed::Ransom { person, marks } => Some((person, marks)),
        _ => None,
    });
    let paid: Marks = ransoms.clone().map(|(_, marks)| marks).sum();
    let freed: Vec<_> = grouped(ransoms).into_iter().map(|(person, _)| person).collect();
    let mut each = Vec::new();
    if !freed.is_empty() {
        let (was, freed) = (if freed.len() == 1 { "was" } else { "were" }, pen.people(&freed));
        let ways =
            [format!("{freed} {was} ransomed for {paid} marks"), format!("it took {paid} marks to bring home {freed}")];
        each.push(pen.one_of("ransom", ways));
    }
    let held = PersonId::all(board.people.len()).filter_map(|person| match board[person].whereabouts {
        Whereabouts::Captive(captor) => Some((captor, person)),
        _ => None,
    });
    for (captor, people) in grouped(held).into_iter().filter(|_| board.ending.is_none()) {
        let (captor, people) = (pen.house(captor), pen.people(&people));
        let ways =
            [format!("{people} spent the winter in the prison of {captor}"), format!("{captor} still held {people}")];
        each.push(pen.one_of("prison", ways));
    }
    if !each.is_empty() {
        pen.write(clauses(&each));
    }
}

fn ruin(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    let each = annal.deeds.iter().filter_map(|dated| match dated.deed {
        Deed::Bankruptcy { house } => Some((house, "could not pay their men and saw them all go home".to_owned())),
        Deed::Forfeit { house, fortress } => {
            Some((house, format!("gave up {} to their creditors", pen.place(fortress))))
        }
        Deed::Resignation { house } => Some((house, "withdrew from the struggle".into())),
        _ => None,
    });
    for (house, mut blows) in grouped(each) {
        blows.dedup();
        pen.write(format!("{} {}", pen.house(house), clauses(&blows)));
    }
}

fn throne(pen: &mut Pen<'_>, dated: &Dated) {
    let board = pen.board;
    let at = board.setup.coronation.map_or(String::new(), |place| format!(" at {}", pen.place(place)));
    match dated.deed {
        Deed::Election { ref votes, gifts, elect } => vote(pen, dated, votes, gifts, elect),
        Deed::Crowning { person } => {
            let (when, king, house) = (pen.when(dated.date.month), pen.person(person), pen.house(board[person].house));
            pen.write(format!("{when} {king} was crowned{at}, and {house} had a king"));
        }
        Deed::ThroneLost { person, was_crowned, is_dead } => {
            let name = pen.person(person);
            pen.write(match (is_dead, was_crowned) {
                (true, true) => format!("with {name} dead, the Empire was again without a king"),
                (true, false) => format!("{name} died elected but uncrowned"),
                (false, true) => format!("after the rout of his house, nobody would call {name} king any longer"),
                (false, false) => format!("{name} was never crowned{at}, and his election lapsed"),
            });
        }
        _ => {}
    }
}

fn vote(pen: &mut Pen<'_>, dated: &Dated, votes: &[Option<Side>], gifts: Marks, elect: Option<PersonId>) {
    let board = pen.board;
    let mut tally = grouped(votes.iter().flatten().map(|&house| (house, ())));
    tally.sort_by_key(|(_, votes)| Reverse(votes.len()));
    pen.forget_month();
    let when = pen.when(dated.date.month);
    let bribed = if gifts > Marks::ZERO { format!(", having pocketed {gifts} marks,") } else { String::new() };
    let Some((house, most)) = tally.first().map(|(house, votes)| (pen.house(*house), votes.len())) else {
        return pen.write(format!("{when} the electors met{}, and would name nobody", bribed.trim_end_matches(',')));
    };
    if let Some(person) = elect {
        let voices = if most == votes.len() { "all".into() } else { format!("{} of", spelt(most)) };
        let (elect, all) = (pen.person(person), spelt(votes.len()));
        let late = if board.ending.is_some() { ", too late to be crowned" } else { "" };
        pen.write(format!(
            "{when} the electors{bribed} gave {voices} their {all} voices to {house}, and {elect} was named king{late}"
        ));
        if let Some(place) = board.setup.coronation.filter(|_| board.ending.is_none()) {
            let place = pen.place(place);
            let ways = [
                format!("but he had still to come to {place}"),
                format!("it remained to fetch the crown from {place}"),
            ];
            pen.write_one_of("uncrowned", ways);
        }
    } else {
        let level: Vec<_> = tally.iter().filter(|(_, votes)| votes.len() == most).map(|(house, _)| *house).collect();
        let (each, needed) =
            (if level.len() > 1 { " each" } else { "" }, spelt(election::majority_in(board, dated.date.year)));
        let count = match (level.len(), so_many(most, "voice")) {
            (..=2, most) => format!("{} had {most}{each}, where {needed} were needed", pen.houses(&level)),
            (_, most) => format!("no house had more than {most}"),
        };
        let ways = [
            format!("{when} the electors{bribed} could not agree: {count}"),
            format!("{when} the electors{bribed} went home without making a king, for {count}"),
        ];
        pen.write_one_of("no king", ways);
    }
}

fn standing(pen: &mut Pen<'_>, Prospects { first, first_before, close_behind, .. }: &Prospects) {
    let houses = pen.houses(first);
    let behind = close_behind.filter(|house| first_before[..] != [*house]).map(|house| pen.house(house));
    let behind = behind.map_or(String::new(), |house| format!(", with {house} close behind"));
    let ways = match (&first[..], &first_before[..]) {
        ([_, _, ..], _) => [
            format!("at the year's end there was nothing to choose between {houses}"),
            format!("when the year closed, {houses} stood level in honour"),
        ],
        ([now], [before]) if now == before => [
            format!("{houses} still stood higher than any other house{behind}"),
            format!("{houses} kept the first place in the land{behind}"),
        ],
        (_, [before]) => {
            let before = pen.house(*before);
            [
                format!("by the year's end {houses} had risen above {before}{behind}"),
                format!("the first place in the land passed from {before} to {houses}{behind}"),
            ]
        }
        _ => [
            format!("at the year's end {houses} stood highest in the land{behind}"),
            format!("when the year closed, {houses} were first in honour{behind}"),
        ],
    };
    pen.write_one_of("standing", ways);
}

/// What a house would be after, if this were its task.
fn aim(Task { kind, needs }: Task) -> String {
    match kind {
        TaskKind::Crown => "the crown".into(),
        TaskKind::Wealth => format!("a treasure of {} marks", thousands(needs)),
        TaskKind::Army => format!("an army of {}", thousands(needs)),
        TaskKind::Allies => format!("a following of {} allies", spelt(needs)),
        TaskKind::Fortresses => format!("the lordship of {} fortresses", spelt(needs)),
    }
}

fn rumours(pen: &mut Pen<'_>, prospects: &Prospects) {
    let rumour = |&Rumour { house, task, has, months }: &Rumour| {
        let (house, needs) = (pen.house(house), spelt(task.needs));
        if let Some(needed) = victory::months_needed(pen.board, task.kind).filter(|_| months > 0) {
            return format!(
                "{house} had kept {} for {} of {}",
                aim(task),
                spelt(months),
                so_many(needed.into(), "month")
            );
        }
        let enough = if has < task.needs.into() {
            format!("where {needs} might be enough")
        } else {
            "and might need no more".into()
        };
        match task.kind {
            TaskKind::Wealth => format!("{house} had laid up {} marks, {enough}", thousands(has)),
            TaskKind::Army => format!("{house} had led out some {} men", roughly(has.try_into().unwrap_or(0))),
            TaskKind::Allies => format!("{house} had {} allies, {enough}", spelt(has)),
            TaskKind::Fortresses | TaskKind::Crown => format!("{house} counted {} fortresses, {enough}", spelt(has)),
        }
    };
    let each: Vec<_> = prospects.rumours.iter().map(rumour).collect();
    if !each.is_empty() {
        let lead =
            pen.one_of("rumour", ["the wise took note that", "it was whispered that", "neighbours were uneasy, for"]);
        pen.write(format!("{lead} {}", clauses(&each)));
    }
    if let Some((house, task)) = prospects.disproved {
        let (house, aim) = (pen.house(house), aim(task));
        pen.write(format!(
            "{house} had come to {aim} and were not content, so all knew that they wanted something else"
        ));
    }
}

fn end(pen: &mut Pen<'_>, ending: &Ending) {
    let board = pen.board;
    let task = |house: Side| ending.tasks.get(house.index()).copied().flatten();
    let by_task = ending.winner.filter(|_| ending.by == EndedBy::Task);
    let words = match (ending.winner.map(|house| pen.house(house)), by_task.and_then(task)) {
        (Some(house), Some(task)) if task.kind == TaskKind::Crown => {
            format!("this was what {house} had sought from the first, and with it they had won")
        }
        (Some(house), Some(task)) => {
            let when = pen.when(board.date.month);
            format!(
                "{when} {house} made sure of {}, which they had secretly sought from the first, and so they won",
                aim(task)
            )
        }
        (Some(house), None) if ending.by == EndedBy::Resignation => {
            format!("so {house} were left masters of the field")
        }
        (Some(house), None) => {
            let years = so_many(board.date.year.into(), "year");
            format!("so after {years} the reckoning was made, and {house} were judged the greatest house in the land")
        }
        (None, _) => "so the reckoning was made, and no one house could be called the greatest".into(),
    };
    pen.write(words);
    let others = board.setup.sides().filter(|&house| Some(house) != by_task);
    let aims = others.filter_map(|house| Some((pen.house(house), aim(task(house)?)))).enumerate();
    let aims = listed(
        aims.map(|(place, (house, aim))| format!("{house}{} {aim}", if place == 0 { " had wanted" } else { "" })),
    );
    if !aims.is_empty() {
        pen.write(format!("then it came out that {aims}"));
    }
    pen.write("here the chronicle ends");
}
