//! The text of a spreadsheet as rows of cells, whatever parts them.

use michaelmas_game::content::reading::tidy;
use michaelmas_game::content::{Fault, Source};
use michaelmas_game::near;

use super::{FORMULA_MARKS, NEEDED};

/// Rows that hold anything. Empty ones do not count.
const MOST_ROWS: usize = 200;
const MOST_COLUMNS: usize = 200;

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// Whether one of its cells opens a quote and runs on into the rows below for want of the closing one.
    runs_on: bool,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn headed<'a>(&'a self, head: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.cells.len()).filter(move |&column| is_word(&self.cells[column], head))
    }

    pub(super) fn heads_found(&self) -> usize {
        NEEDED.iter().filter(|head| self.headed(head).next().is_some()).count()
    }
}

pub(super) fn is_word(cell: &str, word: &str) -> bool {
    cell.len() < 4 * word.len() && near::id_of(cell) == word
}

/// The rows, parted by whichever separator gives the best header row, and the place of that row.
pub(super) fn with_header(source: &Source) -> Result<(Vec<Row>, usize), Fault> {
    let mut best: Option<(usize, Vec<Row>, usize)> = None;
    for separator in *b",;\t|" {
        let rows = rows(source, separator)?;
        let header = (0..rows.len()).rev().max_by_key(|&place| rows[place].heads_found()).unwrap_or_default();
        let found = rows.get(header).map_or(0, Row::heads_found);
        if best.as_ref().is_none_or(|best| found > best.0) {
            best = Some((found, rows, header));
        }
    }
    let (found, rows, header) = best.unwrap_or_default();
    if let Some(row) = rows.iter().find(|row| row.runs_on) {
        Err(source.fault_on_line(row.line, "a quote (\") opens in this row and is not closed; close it or remove it"))
    } else if found == 0 {
        Err(source.fault_on_line(1, "a roster needs a header row with the columns army, unit and bases"))
    } else {
        Ok((rows, header))
    }
}

fn rows(source: &Source, separator: u8) -> Result<Vec<Row>, Fault> {
    let text = source.text.as_bytes();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text);
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| source.fault_in_file(format!("bad CSV: {error}")))?;
        if record.iter().all(|cell| cell.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '|'))) {
            continue;
        }
        // The reader puts a record's start before the empty lines that precede it.
        let (start, line) = record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let line = line + text[start..].iter().take_while(|&&byte| byte == b'\n').count();
        if rows.len() == MOST_ROWS || record.iter().skip(MOST_COLUMNS).any(|cell| !cell.trim().is_empty()) {
            let limits = format!("a roster has at most {MOST_ROWS} rows and {MOST_COLUMNS} columns");
            return Err(source.fault_on_line(line, limits));
        }
        let cells = record.iter().take(MOST_COLUMNS);
        let runs_on = cells.clone().any(|cell| runs_on(cell, &source.text[start..]));
        rows.push(Row { line, cells: cells.map(plain_cell).collect(), runs_on });
    }
    Ok(rows)
}

/// The CSV reader forgives a missing quote. A cell that truly has several lines stands whole between two.
fn runs_on(cell: &str, text: &str) -> bool {
    cell.trim_end().contains('\n') && !text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}

/// A cell without stray spaces, or the marks by which spreadsheets and our own writer keep it text.
fn plain_cell(cell: &str) -> String {
    let inside = |opening: &str| cell.strip_prefix(opening)?.trim_end().strip_suffix('"');
    let guarded =
        || cell.trim().strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_MARKS) || rest.parse::<u8>().is_ok());
    // After a space the CSV reader takes quotes to be part of the cell.
    tidy(inside("=\"").or_else(|| inside(" \"")).or_else(guarded).unwrap_or(cell))
}
