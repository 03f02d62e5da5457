//! A roster as CSV that no spreadsheet takes for a formula.

use super::FORMULA_MARKS;
use crate::content::RosterDraft;

pub(in crate::content) fn write(draft: &RosterDraft) -> String {
    let guarded = |cell: &str| if cell.starts_with(FORMULA_MARKS) { format!("'{cell}") } else { cell.to_owned() };
    let columns = if draft.units.iter().any(|line| line.name.is_some()) { 4 } else { 3 };
    let header = ["army", "unit", "bases", "name"].map(String::from);
    let lines = draft.units.iter().map(|line| {
        [&draft.army, &line.unit, &line.bases.to_string(), line.name.as_deref().unwrap_or_default()].map(guarded)
    });
    let rows: Vec<_> = std::iter::once(header).chain(lines).collect();
    // A spreadsheet set to another separator would start a new cell, perhaps a formula, at an unquoted semicolon.
    let has_semicolon = rows.iter().flatten().any(|cell| cell.contains(';'));
    let quotes = if has_semicolon { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
    let mut writer = csv::WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(&row[..columns])).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
