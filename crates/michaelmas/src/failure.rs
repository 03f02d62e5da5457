//! How a failed command is shown.

use std::fmt;
use std::io::ErrorKind;
use std::process::ExitCode;

use michaelmas_game::content::Fault;
use michaelmas_host::HostError;
use miette::{Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, Report, SourceCode};

use crate::output::{CannotWrite, note};

/// A source line longer than this is not worth showing.
const LONGEST_EXCERPT: usize = 300;

/// Any error of the game's crates, ready to be shown.
#[derive(Debug)]
struct Failure(HostError);

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Failure {}
impl Diagnostic for Failure {}

/// Turns an error of the game's crates into the command's.
pub(crate) trait OrFail<T> {
    fn or_fail(self) -> miette::Result<T>;
}

impl<T, E: Into<HostError>> OrFail<T> for Result<T, E> {
    fn or_fail(self) -> miette::Result<T> {
        self.map_err(|error| Failure(error.into()).into())
    }
}

pub(crate) fn show(report: &Report) -> ExitCode {
    // The reader has what it wanted, as with `michaelmas replay game.json | head`.
    if report.downcast_ref::<CannotWrite>().is_some_and(|error| error.0.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    match report.downcast_ref::<Failure>() {
        Some(Failure(HostError::Faults(faults))) => faults.0.iter().for_each(show_fault),
        _ => note(format!("error: {}", report.chain().map(ToString::to_string).collect::<Vec<_>>().join(": "))),
    }
    ExitCode::FAILURE
}

fn show_fault(fault: &Fault) {
    note(format!("error: {fault}"));
    let text = &fault.file.text;
    let Some(span) = fault.span.as_ref().filter(|span| span.start < text.len()) else { return };
    let line_end = text.get(span.start..).and_then(|rest| rest.find('\n')).map_or(text.len(), |end| span.start + end);
    if fault.line().and_then(|line| text.lines().nth(line - 1)).is_none_or(|line| line.len() > LONGEST_EXCERPT) {
        return;
    }
    let excerpt = Excerpt { text: text.to_string(), label: LabeledSpan::underline(span.start..span.end.min(line_end)) };
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor()).with_context_lines(0);
    let mut drawn = String::new();
    if handler.render_report(&mut drawn, &excerpt).is_ok() {
        // The first line is miette's heading, which the line above has already given unwrapped.
        note(drawn.split_once('\n').map_or("", |(_, rest)| rest).trim_end());
    }
}

#[derive(Debug)]
struct Excerpt {
    text: String,
    label: LabeledSpan,
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("here")
    }
}

impl std::error::Error for Excerpt {}

impl Diagnostic for Excerpt {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(&self.text)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(std::iter::once(self.label.clone())))
    }
}
