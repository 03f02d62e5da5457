use std::str::FromStr;

use michaelmas_dice::Scores;
use serde::Serialize;

use crate::{Awaiting, Game, Refusal, Side, near, wording};

/// The longest order line, in bytes.
pub const LONGEST_ORDER: usize = 2000;
/// The most words that are tried as one name.
const LONGEST_NAME: usize = 8;
/// What people put between thousands.
const THOUSANDS: [char; 8] = [',', '.', '\'', '’', '_', ' ', '\u{a0}', '\u{202f}'];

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
    /// Whether a name runs on as far as it can, even when its first word is an id.
    is_greedy: bool,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Words<'a> {
        Words { rest: line.split('#').next().unwrap_or_default(), is_greedy: false }
    }

    /// Reads all that is left of the line. If it makes no sense with each id as one word, names may run on: `Knights 2`
    /// is then `knights-2`. Of two failures, the one that got further is told.
    pub fn whole<T>(&self, read: impl Fn(&mut Words<'a>) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let attempt = |is_greedy| {
            let mut words = Words { rest: self.rest, is_greedy };
            let found = read(&mut words).and_then(|found| words.finish().map(|()| found));
            found.map_err(|refusal| (words.rest.len(), refusal))
        };
        attempt(false).or_else(|(unread, first)| {
            attempt(true).map_err(|(still_unread, second)| if still_unread < unread { second } else { first })
        })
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

    /// The place of what is named next among `ids`, each of which is a `kind`: "unit", "area". An id may be typed as
    /// several words.
    pub fn one_of<'i>(&mut self, kind: &str, ids: impl Iterator<Item = &'i str> + Clone) -> Result<usize, Refusal> {
        self.one_named(kind, ids.map(|id| (id, id)))
    }

    /// As [`Words::one_of`], for things with an id and a name. A name that two of them share means neither.
    pub fn one_named<'i>(
        &mut self,
        kind: &str,
        things: impl Iterator<Item = (&'i str, &'i str)> + Clone,
    ) -> Result<usize, Refusal> {
        let start = self.rest;
        let word = self.word(&format!("the {kind}"))?;
        let ids = things.clone().map(|(id, _)| id);
        let by_word = near::find(kind, &word, ids);
        if let (Ok(place), false) = (&by_word, self.is_greedy) {
            return Ok(*place);
        }
        let known: Vec<_> = things.map(|(id, name)| (plain(id), plain(name))).collect();
        for (phrase, rest) in phrases(start).into_iter().rev() {
            let mut named = (0..known.len()).filter(|&place| known[place].1 == phrase);
            let by_name = || named.next().filter(|_| named.next().is_none());
            if let Some(place) = known.iter().position(|(id, _)| *id == phrase).or_else(by_name) {
                self.rest = rest;
                return Ok(place);
            }
        }
        by_word.map_err(Refusal::new)
    }

    /// A whole number of men or marks, whose thousands may be set apart: `1,500`, `1.500` or `1 500`.
    pub fn large_number<N: FromStr>(&mut self, what: &str) -> Result<N, Refusal> {
        let Some((number, rest)) = grouped(self.rest.trim_start_matches(is_gap)) else { return self.number(what) };
        self.rest = rest;
        Words::new(&number).number(what)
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
        let rest = self.rest.trim_start_matches(is_gap);
        let (word, rest) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        self.rest = rest;
        (!word.is_empty()).then(|| word.to_lowercase())
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '\u{feff}'
}

/// A name as an id, without its article.
fn plain(name: &str) -> String {
    let id = near::id_of(name);
    id.strip_prefix("the-").unwrap_or(&id).to_owned()
}

/// The first word of `text`, the first two, and so on, each as an id with the text after it. A comma ends them.
fn phrases(text: &str) -> Vec<(String, &str)> {
    let text = text.trim_start_matches(is_gap);
    let (mut phrases, mut end) = (Vec::new(), 0);
    for _ in 0..LONGEST_NAME {
        let word = text[end..].trim_start();
        end = text.len() - word.len() + word.find(is_gap).unwrap_or(word.len());
        // The 2 of `knights 2,5` is part of a number.
        let is_in_number = text[end..].strip_prefix(',').is_some_and(|after| after.starts_with(char::is_numeric));
        let phrase = plain(&text[..end]);
        if !phrase.is_empty() && (phrases.is_empty() || !is_in_number) {
            phrases.push((phrase, &text[end..]));
        }
    }
    phrases.dedup_by(|longer, shorter| longer.0 == shorter.0);
    phrases
}

/// The digits of a number in groups of three at the start of `text`, and the text after it.
fn grouped(text: &str) -> Option<(String, &str)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let sign = usize::from(text.starts_with(['-', '+']));
    let lead = Some(digits(&text[sign..])).filter(|lead| (1..=3).contains(lead))?;
    let (mut number, mut rest) = (text[..sign + lead].to_owned(), &text[sign + lead..]);
    let mark = rest.chars().next().filter(|mark| THOUSANDS.contains(mark))?;
    while let Some(group) = rest.strip_prefix(mark).filter(|group| digits(group) == 3) {
        number += &group[..3];
        rest = &group[3..];
    }
    (rest.is_empty() || rest.starts_with(is_gap)).then_some((number, rest))
}

/// The order on a line, if `side` may give it now.
pub(crate) fn order<G: Game>(game: &G, side: Side, line: &str) -> Result<G::Order, Refusal> {
    let order = Words::new(line).whole(|words| game.parse(side, words))?;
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
    fn thousands_may_be_set_apart() {
        let read = |line| Words::new(line).whole(|words| words.large_number::<i32>("the sum"));
        for line in ["1500", "1,500", "1.500", "1 500", "1'500", "1_500", "1\u{a0}500", " +1,500, "] {
            assert_eq!(read(line), Ok(1500), "{line}");
        }
        assert_eq!([read("-1,234,567"), read("12")], [Ok(-1_234_567), Ok(12)]);
        for line in ["1,5", "1.5", "1,5000", "1, 500", "1,500.000", "1500,000", "1,500x", "9,999,999,999"] {
            assert!(read(line).is_err(), "{line}");
        }
    }

    #[test]
    fn a_name_may_be_several_words() {
        let ids = ["knights", "knights-2", "greater-fyrd", "fyrd", "knights-fyrd"];
        let two = |line| {
            let id = |words: &mut Words<'_>| words.one_of("unit", ids.into_iter()).map(|place| ids[place]);
            Words::new(line).whole(|words| Ok([id(words)?, id(words)?])).map_err(|refusal| refusal.message)
        };
        assert_eq!(two("knights Greater Fyrd"), Ok(["knights", "greater-fyrd"]));
        assert_eq!(two("Knights 2, the \"Greater Fyrd\""), Ok(["knights-2", "greater-fyrd"]));
        assert_eq!(two("knights fyrd"), Ok(["knights", "fyrd"]));
        assert_eq!(two("Knights 2 fird").unwrap_err(), "there is no unit \"fird\"; did you mean \"fyrd\"?");
        assert_eq!(two("knights fyrd now").unwrap_err(), "\"now\" is one word too many");
    }

    #[test]
    fn a_name_that_two_share_means_neither() {
        let people = [("albert", "Albert the Bear"), ("otto-1", "Otto"), ("otto-2", "Otto")];
        let read = |line| Words::new(line).whole(|words| words.one_named("person", people.into_iter())).ok();
        assert_eq!([read("Albert the Bear"), read("otto"), read("Otto 2")], [Some(0), None, Some(2)]);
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
