use std::fmt;
use std::ops::Range;

use super::Source;

/// Something wrong in a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: Source,
    /// Bytes of the file's text.
    pub span: Option<Range<usize>>,
    pub cause: String,
}

impl Fault {
    /// The line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        let start = self.span.as_ref()?.start;
        Some(self.file.text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "{}:{line}: {}", self.file.name, self.cause),
            None => write!(f, "{}: {}", self.file.name, self.cause),
        }
    }
}

impl std::error::Error for Fault {}

/// Every fault found, so that one reading reports them all.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// More than this many would only bury the first.
    const MOST: usize = 50;

    pub fn push(&mut self, fault: Fault) {
        if self.0.len() < Faults::MOST {
            self.0.push(fault);
        }
    }

    /// The value of a step that went well. The faults of one that did not are kept.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Faults>>) -> Option<T> {
        result.map_err(|faults| faults.into().0.into_iter().for_each(|fault| self.push(fault))).ok()
    }

    /// `value`, if no fault was found.
    pub fn or<T>(self, value: T) -> Result<T, Faults> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Faults {
        Faults(vec![fault])
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))
    }
}

/// The derived form would print each file whole.
impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Faults {}
