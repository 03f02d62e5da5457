//! The frame and style of the self-contained reports.

use michaelmas_game::wording::markup;

/// A whole page around `body`, which is already HTML. Its policy lets nothing load and no script run.
pub fn document(title: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=en><head><meta charset=utf-8>\
         <meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         <meta name=viewport content='width=device-width, initial-scale=1'><title>{}</title><style>{}</style></head>\n\
         <body><main>{body}</main><footer>Made with Michaelmas</footer></body></html>\n",
        markup(title),
        include_str!("report.css"),
    )
}

/// Rows of text as a table, the first of them its headings.
pub fn table(rows: &[Vec<String>]) -> String {
    let row = |(place, cells): (usize, &Vec<String>)| {
        let tag = if place == 0 { "th" } else { "td" };
        format!("<tr>{}</tr>", cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", markup(cell))).collect::<String>())
    };
    format!("<div class=scroll><table>{}</table></div>", rows.iter().enumerate().map(row).collect::<String>())
}
