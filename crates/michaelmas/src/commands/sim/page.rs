//! A batch's results as one HTML file with charts, which loads nothing from outside.

use maud::{Markup, html};
use michaelmas_host::html;
use michaelmas_host::sim::{Rate, SimReport};

use super::BatchResult;
use super::text::{self, percent};

pub(super) fn report(title: &str, swept: Option<&str>, batches: &[BatchResult]) -> String {
    let body = html! {
        h1 { (title) }
        p.lead { "A simulation between bots" }
        @if let Some(path) = swept {
            h2 { "Wins by " (path) }
            @for side in batches[0].report.wins.keys() {
                @let bar = |batch: &BatchResult| Some((batch.value.clone()?, *batch.report.win_rates.get(side)?));
                h3 { (side) }
                (rate_chart(&batches.iter().filter_map(bar).collect::<Vec<_>>()))
            }
            (html::table(&text::sweep_rows(path, batches)))
        }
        @for BatchResult { value, report } in batches {
            @match swept.zip(value.as_ref()) {
                Some((path, value)) => details { summary { (path) " = " (value) } (batch(report)) },
                None => (batch(report)),
            }
        }
    };
    html::document(title, &body)
}

fn batch(report: &SimReport) -> Markup {
    let rates: Vec<_> = text::results(report).into_iter().map(|(who, _, rate)| (who, rate)).collect();
    html! {
        p { (text::heading(report)) "." }
        h2 { "Who won" }
        (rate_chart(&rates))
        p.note { "The black line is the 95% interval." }
        (html::table(&text::endings(report)))
        h2 { "Length in " (report.length_unit) }
        @if let Some(length) = report.figures.get("length") { (length_chart(&length.counts)) }
        h2 { "What happened" }
        @for rows in text::figures(report) { (html::table(&rows)) }
    }
}

/// A bar for each rate, with its interval.
fn rate_chart(rates: &[(String, Rate)]) -> Markup {
    let x = |share: f64| tenths(170.0 + share * 400.0);
    let height = rates.len() * 32 + 24;
    html! {
        svg viewBox={ "0 0 640 " (height) } role="img" aria-label="Win rates" {
            @for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                path.grid d={ "M" (x(share)) " 0V" (height - 22) } {}
                text.axis x=(x(share)) y=(height - 6) { (share * 100.0) "%" }
            }
            @for (place, (label, rate)) in rates.iter().enumerate() {
                @let y = place * 32 + 16;
                text x="160" y=(y + 5) text-anchor="end" { (label) }
                rect.bar x="170" y=(y - 10) width=(tenths(rate.rate * 400.0)) height="20" {}
                path.whisker d=(format!("M{0} {y}H{1}m0 -5v10M{0} {y}m0 -5v10", x(rate.low), x(rate.high))) {}
                text x="585" y=(y + 5) { (percent(rate.rate)) }
            }
        }
    }
}

/// A column for each length, as tall as the number of games that had it.
fn length_chart(counts: &[(i64, u64)]) -> Markup {
    let (Some(&(first, _)), Some(&(last, _))) = (counts.first(), counts.last()) else { return html! {} };
    let step = 600.0 / (last - first + 1).max(8) as f64;
    let tallest = counts.iter().map(|it| it.1).max().unwrap_or(1);
    html! {
        svg viewBox="0 0 640 164" role="img" aria-label="Games by length" {
            @for &(length, games) in counts {
                @let x = 320.0 + (length as f64 - (first + last + 1) as f64 / 2.0) * step;
                @let height = 130.0 * games as f64 / tallest as f64;
                rect.bar x=(tenths(x)) y=(tenths(140.0 - height)) width=(tenths(step * 0.9)) height=(tenths(height)) {
                    title { (length) ": " (games) " games" }
                }
                @if step >= 22.0 || length % 6 == 0 { text.axis x=(tenths(x + step * 0.45)) y="158" { (length) } }
            }
        }
    }
}

fn tenths(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
