//! A batch's results as tables of text. The HTML report sets the same rows.

use michaelmas_game::wording::{counted, listed, thousands};
use michaelmas_host::sim::{Rate, SimReport};

use super::BatchResult;
use crate::output::{columns, row};

pub(super) type Rows = Vec<Vec<String>>;

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn interval(rate: Rate) -> String {
    format!("{:.1} to {}", rate.low * 100.0, percent(rate.high))
}

pub(super) fn heading(report: &SimReport) -> String {
    let seats: Vec<_> = report.seats.iter().map(|seat| seat.bot.as_str()).collect();
    let swapped = if report.swapped { " (seats swapped)" } else { "" };
    let failed = if report.failed > 0 { format!(", of which {} failed", report.failed) } else { String::new() };
    format!(
        "{} of {}{swapped} from seed {}{failed}",
        counted(report.games as i64, "game"),
        seats.join(", "),
        report.seed
    )
}

/// Who won: by side, with draws, and by seat too if seats were swapped.
pub(super) fn results(report: &SimReport) -> Vec<(String, u64, Rate)> {
    let sides = report.wins.iter().map(|(side, &wins)| (side.clone(), wins, report.win_rates[side]));
    let seats = report.seats.iter().enumerate().filter(|_| report.swapped);
    let seats = seats.map(|(place, seat)| (format!("seat {}: {}", place + 1, seat.bot), seat.wins, seat.win_rate));
    sides.chain([("drawn".to_owned(), report.draws, report.draw_rate)]).chain(seats).collect()
}

fn wins(report: &SimReport) -> Rows {
    let rows = results(report).into_iter();
    let rows = rows.map(|(who, wins, rate)| row![who, thousands(wins as i64), percent(rate.rate), interval(rate)]);
    [row!["Winner", "Games", "Share", "95% interval"]].into_iter().chain(rows).collect()
}

pub(super) fn endings(report: &SimReport) -> Rows {
    let share = |games: u64| percent(games as f64 / (report.games - report.failed).max(1) as f64);
    let rows = report.endings.iter().map(|(by, &games)| row![by, thousands(games as i64), share(games)]);
    [row!["Decided by", "Games", "Share"]].into_iter().chain(rows).collect()
}

/// A table for each group of figures, the ungrouped ones first.
pub(super) fn figures(report: &SimReport) -> Vec<Rows> {
    let mut tables = vec![vec![row!["In a game", "Mean", "Median", "Games with any"]]];
    for (name, figure) in &report.figures {
        let (group, label) = name.split_once('/').unwrap_or(("In a game", name));
        let label =
            if name == "length" { format!("length in {}", report.length_unit) } else { label.replace('/', ": ") };
        let place = tables.iter().position(|table| table[0][0] == group).unwrap_or_else(|| {
            tables.push(vec![row![group, "Mean", "Median", "Games with any"]]);
            tables.len() - 1
        });
        let share = percent(figure.games as f64 / (report.games - report.failed).max(1) as f64);
        tables[place].push(row![label, format!("{:.2}", figure.mean), thousands(figure.median), share]);
    }
    tables
}

pub(super) fn batch(title: &str, report: &SimReport) -> String {
    let tables = [wins(report), endings(report)].into_iter().chain(figures(report));
    let tables: Vec<_> = tables.map(|rows| columns(&rows)).collect();
    let pace = format!("{} in {:.2} s", counted(report.decisions as i64, "decision"), report.seconds);
    let never = report.never_played.as_ref().filter(|kinds| !kinds.is_empty());
    let never = never.map_or(String::new(), |kinds| format!("Never played, and so not checked: {}\n", listed(kinds)));
    format!("{title}: {}\n\n{}\n\n{never}{pace}", heading(report), tables.join("\n\n"))
}

pub(super) fn sweep_rows(path: &str, batches: &[BatchResult]) -> Rows {
    let line = |BatchResult { value, report }: &BatchResult| {
        let rates =
            results(report).into_iter().map(|(.., rate)| format!("{} ({})", percent(rate.rate), interval(rate)));
        let length = report.figures.get("length").map_or(0.0, |length| length.mean);
        [value.clone().unwrap_or_default()].into_iter().chain(rates).chain([format!("{length:.1}")]).collect()
    };
    let first = &batches[0].report;
    let headings = [path.to_owned()].into_iter().chain(results(first).into_iter().map(|(who, ..)| who));
    [headings.chain([first.length_unit.to_owned()]).collect()].into_iter().chain(batches.iter().map(line)).collect()
}

pub(super) fn sweep(title: &str, path: &str, batches: &[BatchResult]) -> String {
    let table = columns(&sweep_rows(path, batches));
    format!("{title}: for each value, {}\nWin rates, with their 95% intervals\n\n{table}", heading(&batches[0].report))
}
