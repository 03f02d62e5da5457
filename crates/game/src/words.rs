use std::str::FromStr;

use michaelmas_dice::Scores;
use serde::Serialize;

use crate::{Awaiting, Game, Refusal, Side, near, wording};

/// The longest order line, in bytes.
pub const LONGEST_ORDER: usize = 2000;

/// An order or question as `help` shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Verb {
    /// The word itself, then what follows it: `charge UNIT TARGET`.
    pub usage: &'static str,
    pub help: &'static str,
}

impl Verb {
    pub const fn new(usage: &'static str, help: &'static str) -> Verb {
        Verb { usage, help }
    }

    pub fn word(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

/// The words of one order line, read from left to right. Comments, commas and extra spaces are dropped.
#[derive(Clone, Debug)]
pub struct Words<'a> {
    rest: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Words<'a> {
        Words { rest: line.split('#').next().unwrap_or_default() }
    }

    /// The next word in lower case, without taking it.
    pub fn peek(&self) -> Option<String> {
        self.clone().next()
    }

    /// What has not been read yet, as it was typed.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn is_empty(&self) -> bool {
        self.peek().is_none()
    }

    /// Takes the next word if it is `word`.
    pub fn accept(&mut self, word: &str) -> bool {
        let found = self.peek().is_some_and(|next| next == word);
        if found {
            self.next();
        }
        found
    }

    /// The next word, which stands for `what`: "the unit to charge".
    pub fn word(&mut self, what: &str) -> Result<String, Refusal> {
        self.next().ok_or_else(|| Refusal::new(format!("{what} is missing")))
    }

    /// The first word of an order, which must be one of `verbs`.
    pub fn verb(&mut self, verbs: &[Verb]) -> Result<&'static str, Refusal> {
        Ok(verbs[self.one_of("order", verbs.iter().map(Verb::word))?].word())
    }

    /// The place of the next word among `ids`, each of which is a `kind`: "unit", "area".
    pub fn one_of<'i>(&mut self, kind: &str, ids: impl Iterator<Item = &'i str> + Clone) -> Result<usize, Refusal> {
        let word = self.word(&format!("the {kind}"))?;
        near::find(kind, &word, ids).map_err(Refusal::new)
    }

    pub fn number<N: FromStr>(&mut self, what: &str) -> Result<N, Refusal> {
        let word = self.word(what)?;
        word.parse().map_err(|_| {
            let fault = if word.parse::<i128>().is_ok() { "is out of range" } else { "is not a whole number" };
            Refusal::new(format!("{} {fault} for {what}", near::quoted(&word)))
        })
    }

    /// Refuses any word left over.
    pub fn finish(&mut self) -> Result<(), Refusal> {
        match self.next() {
            Some(word) => Err(Refusal::new(format!("{} is one word too many", near::quoted(&word)))),
            None => Ok(()),
        }
    }
}

impl Iterator for Words<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let gap = |c: char| c.is_whitespace() || c == ',' || c == '\u{feff}';
        let rest = self.rest.trim_start_matches(gap);
        let (word, rest) = rest.split_at(rest.find(gap).unwrap_or(rest.len()));
        self.rest = rest;
        (!word.is_empty()).then(|| word.to_lowercase())
    }
}

/// The order on a line, if `side` may give it now.
pub(crate) fn order<G: Game>(game: &G, side: Side, line: &str) -> Result<G::Order, Refusal> {
    let mut words = Words::new(line);
    let order = game.parse(side, &mut words)?;
    words.finish()?;
    game.check(side, &order).map(|()| order)
}

/// The scores typed after `roll`, checked against the throw that is awaited.
pub(crate) fn scores(words: &mut Words<'_>, awaiting: Awaiting) -> Result<Scores, Refusal> {
    let Awaiting::Throw { die, count, purpose, .. } = awaiting else {
        return Err(Refusal::new("no dice are to be thrown now"));
    };
    let given = words.clone().count();
    if given != usize::from(count) {
        let needed = wording::counted(count, "score");
        return Err(Refusal::new(format!("the {purpose} roll is {count} {die}, so give {needed}, not {given}")));
    }
    let score = |word: String| {
        let cannot = || Refusal::new(format!("a {die} shows 1 to {}, not {}", die.sides(), near::quoted(&word)));
        word.parse().ok().filter(|&score| die.can_show(score)).ok_or_else(cannot)
    };
    words.map(score).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_comments_do_not_matter() {
        let words: Vec<_> = Words::new("\u{feff} Charge\tKNIGHTS  fyrd # now\r").collect();
        assert_eq!(words, ["charge", "knights", "fyrd"]);
    }

    #[test]
    fn a_misspelt_verb_gets_the_near_word() {
        let refusal = Words::new("chrage").verb(&[Verb::new("charge UNIT TARGET", ""), Verb::new("end", "")]);
        assert_eq!(refusal.unwrap_err().message, "there is no order \"chrage\"; did you mean \"charge\"?");
    }

    #[test]
    fn a_bad_number_says_what_it_was_for() {
        assert_eq!(
            Words::new("300").number::<u8>("a score").unwrap_err().message,
            "\"300\" is out of range for a score"
        );
        assert_eq!(Words::new("").number::<u8>("a score").unwrap_err().message, "a score is missing");
    }
}
