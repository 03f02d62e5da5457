//! Small checks that every reader of files makes.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use super::{Faults, Source, Spanned};
use crate::near;

const LONGEST_NAME: usize = 60;
const LONGEST_PROSE: usize = 600;

/// One file being read, and the faults found in it so far.
pub struct Reading<'a> {
    pub source: &'a Source,
    pub faults: Faults,
}

impl Reading<'_> {
    pub fn of(source: &Source) -> Reading<'_> {
        Reading { source, faults: Faults::default() }
    }

    pub fn refuse(&mut self, span: Range<usize>, cause: impl Into<String>) {
        self.faults.push(self.source.fault(span, cause));
    }

    /// The value of a step that went well. The cause of one that did not is noted at `span`.
    pub fn keep<T>(&mut self, span: Range<usize>, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.refuse(span, cause)).ok()
    }

    /// Stops the reading if anything is wrong so far, where going on would only find its echoes.
    pub fn so_far(&mut self) -> Result<(), Faults> {
        std::mem::take(&mut self.faults).or(())
    }

    pub fn name(&mut self, name: &Spanned<String>) -> String {
        self.keep(name.span(), tidy_name(name.get_ref())).unwrap_or_default()
    }

    /// An id, in whatever case and spacing it was written.
    pub fn id(&mut self, id: &Spanned<String>) -> String {
        near::id_of(&self.name(id))
    }

    pub fn prose(&mut self, text: Option<&Spanned<String>>) -> String {
        let Some(text) = text else { return String::new() };
        let tidied = tidy(text.get_ref());
        if tidied.chars().count() > LONGEST_PROSE {
            self.refuse(text.span(), format!("this text is longer than the limit of {LONGEST_PROSE} characters"));
        }
        tidied
    }

    /// A number that must lie within `bounds`. One that does not is noted, and the least allowed stands in for it.
    pub fn within<N>(&mut self, key: &str, number: &Spanned<N>, bounds: RangeInclusive<N>) -> N
    where
        N: Copy + PartialOrd + Display,
    {
        let (given, least, most) = (*number.get_ref(), *bounds.start(), *bounds.end());
        if bounds.contains(&given) {
            return given;
        }
        self.refuse(number.span(), format!("{key} must be from {least} to {most}, not {given}"));
        least
    }

    /// Notes each name that an earlier one already has, whatever its case and accents.
    pub fn distinct<'n>(&mut self, what: &str, names: impl Iterator<Item = &'n Spanned<String>>) {
        let mut seen = std::collections::BTreeSet::new();
        for name in names {
            if !seen.insert(near::id_of(name.get_ref())) {
                self.refuse(name.span(), format!("the {what} {} is used twice", near::quoted(name.get_ref())));
            }
        }
    }
}

/// Text with single spaces between its words, and no control characters.
pub fn tidy(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}');
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn tidy_name(name: &str) -> Result<String, String> {
    let name = tidy(name);
    if name.chars().count() > LONGEST_NAME {
        Err(format!("the name {} is longer than the limit of {LONGEST_NAME} characters", near::quoted(&name)))
    } else if near::id_of(&name).is_empty() {
        Err(format!("the name {} needs a letter or a digit", near::quoted(&name)))
    } else {
        Ok(name)
    }
}

/// A file's id: its name without folder or ending.
pub fn file_id(source: &Source) -> String {
    let name = source.name.rsplit(['/', '\\']).next().unwrap_or_default();
    near::id_of(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}

/// Rows of cells as lines, with each column as wide as its widest cell.
pub fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells: String = row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$}")).collect();
        format!("{}\n", cells.trim_end())
    };
    rows.iter().map(line).collect()
}
