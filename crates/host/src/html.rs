//! The frame and style of the self-contained reports.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A whole page. Its policy lets nothing load and no script run.
pub fn document(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body { main { (body) } footer { "Made with Michaelmas" } }
        }
    };
    page.into_string() + "\n"
}

/// Rows of text as a table, the first of them its headings.
pub fn table(rows: &[Vec<String>]) -> Markup {
    html! {
        .scroll { table {
            @for (place, cells) in rows.iter().enumerate() {
                tr { @for cell in cells { @if place == 0 { th { (cell) } } @else { td { (cell) } } } }
            }
        } }
    }
}
