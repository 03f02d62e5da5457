//! A batch's results as one HTML file with charts, which loads nothing from outside.

use michaelmas_game::wording::markup;
use michaelmas_host::html;
use michaelmas_host::sim::{Rate, SimReport};

use super::Trial;
use super::text::{self, percent};

pub(super) fn report(title: &str, swept: Option<&str>, trials: &[Trial]) -> String {
    let mut body = format!("<h1>{}</h1><p class=lead>A simulation between bots</p>", markup(title));
    if let Some(path) = swept {
        body += &format!("<h2>Wins by {}</h2>", markup(path));
        for side in trials[0].report.wins.keys() {
            let bar = |trial: &Trial| Some((trial.value.clone()?, *trial.report.win_rates.get(side)?));
            body +=
                &format!("<h3>{}</h3>{}", markup(side), rate_chart(&trials.iter().filter_map(bar).collect::<Vec<_>>()));
        }
        body += &html::table(&text::sweep_rows(path, trials));
    }
    for Trial { value, report } in trials {
        body += &match swept.zip(value.as_ref()) {
            Some((path, value)) => {
                format!("<details><summary>{} = {}</summary>{}</details>", markup(path), markup(value), batch(report))
            }
            None => batch(report),
        };
    }
    html::document(title, &body)
}

fn batch(report: &SimReport) -> String {
    let rates: Vec<_> = text::results(report).into_iter().map(|(who, _, rate)| (who, rate)).collect();
    let lengths = report.figures.get("length").map_or(String::new(), |length| length_chart(&length.counts));
    let tables: String = text::figures(report).iter().map(|rows| html::table(rows)).collect();
    format!(
        "<p>{}.</p><h2>Who won</h2>{}<p class=note>The black line is the 95% interval.</p>{}\
         <h2>Length in {}</h2>{lengths}<h2>What happened</h2>{tables}",
        markup(&text::heading(report)),
        rate_chart(&rates),
        html::table(&text::endings(report)),
        report.length_unit,
    )
}

/// A bar for each rate, with its interval.
fn rate_chart(rates: &[(String, Rate)]) -> String {
    let (x, height) = (|share: f64| 170.0 + share * 400.0, rates.len() * 32 + 24);
    let grid = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
        let (x, label) = (x(share), share * 100.0);
        format!("<path class=grid d='M{x} 0V{}'/><text class=axis x={x} y={}>{label}%</text>", height - 22, height - 6)
    });
    let bar = |(place, (label, rate)): (usize, &(String, Rate))| {
        let (y, low, high) = (place * 32 + 16, x(rate.low), x(rate.high));
        format!(
            "<text x=160 y={0} text-anchor=end>{1}</text><rect class=bar x=170 y={2} width={3:.1} height=20 />\
             <path class=whisker d='M{low:.1} {y}H{high:.1}m0 -5v10M{low:.1} {y}m0 -5v10'/><text x=585 y={0}>{4}</text>",
            y + 5,
            markup(label),
            y - 10,
            rate.rate * 400.0,
            percent(rate.rate),
        )
    };
    let bars: String = rates.iter().enumerate().map(bar).collect();
    format!("<svg viewBox='0 0 640 {height}' role=img aria-label='Win rates'>{}{bars}</svg>", grid.concat())
}

/// A column for each length, as tall as the number of games that had it.
fn length_chart(counts: &[(i64, u64)]) -> String {
    let (Some(&(first, _)), Some(&(last, _))) = (counts.first(), counts.last()) else { return String::new() };
    let (step, tallest) = (600.0 / (last - first + 1).max(8) as f64, counts.iter().map(|it| it.1).max().unwrap_or(1));
    let column = |&(length, games): &(i64, u64)| {
        let (x, height) =
            (320.0 + (length as f64 - (first + last + 1) as f64 / 2.0) * step, 130.0 * games as f64 / tallest as f64);
        let is_labelled = step >= 22.0 || length % 6 == 0;
        let label = format!("<text class=axis x={:.1} y=158>{length}</text>", x + step * 0.45);
        format!(
            "<rect class=bar x={x:.1} y={:.1} width={:.1} height={height:.1}><title>{length}: {games} games</title></rect>{}",
            140.0 - height,
            step * 0.9,
            if is_labelled { &label } else { "" },
        )
    };
    format!(
        "<svg viewBox='0 0 640 164' role=img aria-label='Games by length'>{}</svg>",
        counts.iter().map(column).collect::<String>()
    )
}
