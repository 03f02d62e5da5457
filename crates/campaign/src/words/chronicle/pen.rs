//! What keeps a year's prose from repeating itself: who has been named, which month was last, and which turns of
//! phrase have been used.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use michaelmas_game::Side;
use michaelmas_game::wording::{listed, sentence, thousands};

use crate::show::chronicle::deeds::Force;
use crate::{AreaId, Board, FortressId, Month, PersonId};

/// From April on.
const FEASTS: [&str; 12] = [
    "after Easter",
    "at Whitsun",
    "at midsummer",
    "at haymaking",
    "at harvest",
    "at Michaelmas",
    "at the vintage",
    "at Martinmas",
    "in Advent",
    "at Epiphany",
    "at Candlemas",
    "in Lent",
];

pub(super) struct Pen<'a> {
    pub(super) board: &'a Board,
    sentences: Vec<String>,
    /// This year.
    named: Vec<PersonId>,
    /// In this paragraph.
    fresh: Vec<PersonId>,
    month: Option<Month>,
    is_elsewhere: bool,
    uses: BTreeMap<&'static str, usize>,
}

impl<'a> Pen<'a> {
    pub(super) fn new(board: &'a Board) -> Pen<'a> {
        Pen {
            board,
            sentences: Vec::new(),
            named: Vec::new(),
            fresh: Vec::new(),
            month: None,
            is_elsewhere: false,
            uses: BTreeMap::new(),
        }
    }

    /// Gives the words their capital and their full stop.
    pub(super) fn write(&mut self, words: impl AsRef<str>) {
        let lead = if std::mem::take(&mut self.is_elsewhere) { "elsewhere, " } else { "" };
        self.sentences.push(sentence(format!("{lead}{}.", words.as_ref())));
    }

    pub(super) fn write_one_of<const N: usize>(&mut self, topic: &'static str, ways: [String; N]) {
        let words = self.one_of(topic, ways);
        self.write(words);
    }

    /// The ways to say a thing take turns, and each year starts one further on.
    pub(super) fn one_of<T, const N: usize>(&mut self, topic: &'static str, mut ways: [T; N]) -> T {
        let uses = self.uses.entry(topic).or_default();
        ways.rotate_left((usize::from(self.board.date.year.saturating_sub(1)) + *uses) % N);
        *uses += 1;
        ways.into_iter().next().expect("there is a way to say it")
    }

    /// Whether a thing that bears saying only once a year has yet to be said.
    pub(super) fn is_unsaid(&self, topic: &str) -> bool {
        !self.uses.contains_key(topic)
    }

    pub(super) fn end_paragraph(&mut self) -> Option<String> {
        self.month = None;
        self.fresh.clear();
        Some(std::mem::take(&mut self.sentences).join(" ")).filter(|text| !text.is_empty())
    }

    /// The next date starts a story of its own.
    pub(super) fn forget_month(&mut self) {
        self.month = None;
    }

    /// The next sentence says that it has nothing to do with the last.
    pub(super) fn turn_elsewhere(&mut self) {
        self.is_elsewhere = true;
    }

    /// "in June", "at midsummer", "a month later"
    pub(super) fn when(&mut self, month: Month) -> String {
        match self.month.replace(month) {
            Some(last) if last == month => self.one_of("same month", ["that same month", "within days"]).into(),
            Some(last) if last.next() == month && self.one_of("next month", [true, false]) => "a month later".into(),
            _ => self.one_of("month", [FEASTS[month.index()].to_owned(), format!("in {month}")]),
        }
    }

    pub(super) fn house(&self, house: Side) -> String {
        self.board.house_name(house)
    }

    pub(super) fn houses(&self, houses: &[Side]) -> String {
        listed(houses.iter().map(|&house| self.house(house)))
    }

    pub(super) fn place(&self, fortress: FortressId) -> String {
        self.board.map()[fortress].name.clone()
    }

    pub(super) fn places(&self, fortresses: &[FortressId]) -> String {
        listed(fortresses.iter().map(|&fortress| self.place(fortress)))
    }

    /// A field is named for the chief place near it.
    pub(super) fn near(&self, area: AreaId) -> String {
        let map = self.board.map();
        let chief = map.fortresses_in(area).iter().min_by_key(|&&place| Reverse(map[place].kind));
        chief.map_or_else(|| format!("in {}", map[area].name), |&place| format!("near {}", map[place].name))
    }

    /// In full the first time in a paragraph, and then by the first name, unless that would be another's too.
    pub(super) fn person(&mut self, person: PersonId) -> String {
        let name = self.board.person_name(person);
        if !self.fresh.contains(&person) {
            self.fresh.push(person);
            self.named.push(person);
            return name;
        }
        let first = first_name(&name);
        let is_shared = |&other: &PersonId| other != person && first_name(&self.board.person_name(other)) == first;
        if self.fresh.iter().any(is_shared) { name } else { first.to_owned() }
    }

    pub(super) fn has_named(&self, person: PersonId) -> bool {
        self.named.contains(&person)
    }

    pub(super) fn people(&mut self, people: &[PersonId]) -> String {
        listed(people.iter().map(|&person| self.person(person)))
    }

    /// Its leader, with his house the first time. It may be one or many, so no verb or pronoun may tell which.
    pub(super) fn force(&mut self, force: Force) -> String {
        let house = self.house(force.house);
        match force.leader {
            None => house,
            Some(leader) if self.has_named(leader) => self.person(leader),
            Some(leader) => format!("{house} under {}", self.person(leader)),
        }
    }
}

/// The "Otto" of "Otto the Pious" or "Otto of Anhalt". Any other name stays whole.
fn first_name(name: &str) -> &str {
    let parts = name.split_once(' ').filter(|(_, rest)| rest.starts_with("of ") || rest.starts_with("the "));
    parts.map_or(name, |(first, _)| first)
}

/// Small numbers are written out.
pub(super) fn spelt(number: impl TryInto<i64>) -> String {
    const WORDS: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    let number = number.try_into().unwrap_or(i64::MAX);
    let word = usize::try_from(number).ok().and_then(|place| WORDS.get(place));
    word.map_or_else(|| thousands(number), |&word| word.to_owned())
}

/// "second", for a count of years.
pub(super) fn nth(number: usize) -> &'static str {
    ["first", "second", "third", "fourth", "fifth", "sixth"].get(number.saturating_sub(1)).unwrap_or(&"last")
}

/// "one month", "three months"
pub(super) fn so_many(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", spelt(number), if number == 1 { "" } else { "s" })
}

/// Nobody counted the men exactly: 2,437 are 2,400.
pub(super) fn roughly(men: u32) -> String {
    let step = if men < 200 { 10 } else { 100 };
    thousands(((men + step / 2) / step * step).max(men.min(step)))
}

/// "a, and b", "a, b, and c". Clauses that have commas of their own are parted by semicolons.
pub(super) fn clauses(clauses: &[String]) -> String {
    let stop = if clauses.iter().any(|clause| clause.contains(", ")) { ";" } else { "," };
    match clauses.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{}{stop} and {last}", rest.join(&format!("{stop} "))),
        _ => clauses.concat(),
    }
}

/// The items under each key, with the keys in the order in which they first come.
pub(super) fn grouped<Key: PartialEq, Item>(items: impl IntoIterator<Item = (Key, Item)>) -> Vec<(Key, Vec<Item>)> {
    let mut groups: Vec<(Key, Vec<Item>)> = Vec::new();
    for (key, item) in items {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}
