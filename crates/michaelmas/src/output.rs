//! Standard output and standard error, without the panic that `println!` gives on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};

use miette::Result;
use serde::Serialize;

#[derive(Debug)]
pub(crate) struct CannotWrite(pub(crate) io::Error);

impl Display for CannotWrite {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "cannot write the output: {}", self.0)
    }
}

impl std::error::Error for CannotWrite {}
impl miette::Diagnostic for CannotWrite {}

pub(crate) fn bytes(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes).and_then(|()| out.flush()).map_err(CannotWrite)?)
}

/// Prints a result for people, and a line end.
pub(crate) fn say(text: impl Display) -> Result<()> {
    bytes(format!("{}\n", printable(text.to_string().trim_end_matches('\n'))).as_bytes())
}

/// Prints one line of JSON.
pub(crate) fn json(value: &impl Serialize) -> Result<()> {
    let mut line = serde_json::to_vec(value).map_err(|error| CannotWrite(error.into()))?;
    line.push(b'\n');
    bytes(&line)
}

/// Prints a message on standard error. If even that is closed there is nobody to tell.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

/// Names come from users' files, and must not steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && !matches!(c, '\n' | '\t') { '?' } else { c }).collect()
}

/// Prose, with each paragraph broken between words into lines that fit a narrow terminal.
pub(crate) fn wrapped(text: &str) -> String {
    const WIDTH: usize = 78;
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            if !line.is_empty() && line.chars().count() + 1 + word.chars().count() > WIDTH {
                lines.push(std::mem::take(&mut line));
            }
            line.extend([if line.is_empty() { "" } else { " " }, word]);
        }
        lines.push(line);
    }
    lines.join("\n")
}

/// Rows in columns. A column is set to the right if every cell under its heading starts as a number does.
pub(crate) fn columns(rows: &[Vec<String>]) -> String {
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let is_number =
        |cell: &String| cell.is_empty() || cell.starts_with(|c: char| c.is_ascii_digit() || "-<>".contains(c));
    let layout: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0))
        .map(|column| {
            let width = cells(column).map(|cell| cell.chars().count()).max().unwrap_or(0).min(200);
            (width, cells(column).skip(1).all(is_number))
        })
        .collect();
    let line = |row: &Vec<String>| {
        let pad = |(cell, &(width, is_right)): (&String, &(usize, bool))| {
            if is_right { format!("{cell:>width$}") } else { format!("{cell:<width$}") }
        };
        row.iter().zip(&layout).map(pad).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// One row for [`columns`].
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;
