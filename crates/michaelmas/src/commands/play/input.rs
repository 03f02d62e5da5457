//! Where order lines come from: a line editor at a terminal, or a pipe.

use std::io::{self, BufReader, Read, Stdin};

use michaelmas_game::{LONGEST_ORDER, Words};
use miette::{IntoDiagnostic, WrapErr};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

pub(super) struct Pipe(BufReader<Stdin>);

impl Pipe {
    pub(super) fn new() -> Pipe {
        Pipe(BufReader::new(io::stdin()))
    }

    /// The next line that is not blank or a comment. Of an overlong one, just enough is kept to have it refused.
    pub(super) fn line(&mut self) -> miette::Result<Option<String>> {
        loop {
            let (mut bytes, mut is_ended) = (Vec::new(), false);
            for byte in (&mut self.0).bytes() {
                let byte = byte.into_diagnostic().wrap_err("cannot read the orders")?;
                is_ended = matches!(byte, b'\n' | b'\r');
                if is_ended {
                    break;
                } else if bytes.len() <= LONGEST_ORDER {
                    bytes.push(byte);
                }
            }
            if bytes.is_empty() && !is_ended {
                return Ok(None);
            }
            let line = String::from_utf8_lossy(&bytes);
            let order = line.split('#').next().unwrap_or_default();
            if !Words::new(order).is_empty() || order.len() > LONGEST_ORDER {
                return Ok(Some(order.to_owned()));
            }
        }
    }

    /// Whether another order is certainly waiting, as in a script, so that saving can wait too.
    pub(super) fn has_more(&self) -> bool {
        let waiting = String::from_utf8_lossy(self.0.buffer());
        waiting.split_inclusive('\n').any(|line| line.ends_with('\n') && !Words::new(line).is_empty())
    }
}

pub(super) struct Keyboard(Editor<Lines, DefaultHistory>);

impl Keyboard {
    pub(super) fn new() -> miette::Result<Keyboard> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        Ok(Keyboard(Editor::with_config(config).into_diagnostic()?))
    }

    /// Tab completes from `lines`. Ctrl-C and Ctrl-D give `None`.
    pub(super) fn line(&mut self, lines: Vec<String>) -> miette::Result<Option<String>> {
        self.read("> ", lines)
    }

    /// Anything but a yes is a no.
    pub(super) fn agrees(&mut self, question: &str) -> miette::Result<bool> {
        let answer = self.read(question, vec!["yes".into(), "no".into()])?;
        Ok(answer.is_some_and(|answer| matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")))
    }

    fn read(&mut self, prompt: &str, lines: Vec<String>) -> miette::Result<Option<String>> {
        self.0.set_helper(Some(Lines(lines)));
        match self.0.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            Err(error) => Err(error).into_diagnostic(),
        }
    }
}

/// Whole lines that could be typed now.
struct Lines(Vec<String>);

impl Lines {
    /// Where the last word of `typed` starts, and the words that could stand there.
    fn next_words(&self, typed: &str) -> (usize, Vec<String>) {
        let start = typed.rfind(' ').map_or(0, |space| space + 1);
        let (typed, place) = (typed.to_lowercase(), typed[..start].split_whitespace().count());
        let fitting = self.0.iter().filter(|line| line.starts_with(typed.trim_start()));
        let mut words: Vec<_> =
            fitting.filter_map(|line| line.split(' ').nth(place)).map(|it| format!("{it} ")).collect();
        words.sort();
        words.dedup();
        (start, words)
    }
}

impl Completer for Lines {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.next_words(&line[..cursor]))
    }
}

impl rustyline::hint::Hinter for Lines {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Lines {}
impl rustyline::validate::Validator for Lines {}
impl rustyline::Helper for Lines {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tab_offers_the_next_word_of_the_lines_that_fit() {
        let lines = Lines(["charge knights fyrd", "charge knights housecarls", "chase"].map(String::from).to_vec());
        assert_eq!(lines.next_words("CHA"), (0, vec!["charge ".to_owned(), "chase ".to_owned()]));
        assert_eq!(lines.next_words("charge knights f"), (15, vec!["fyrd ".to_owned()]));
    }
}
