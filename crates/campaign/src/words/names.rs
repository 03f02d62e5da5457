//! What things are called.

use std::fmt;
use std::str::FromStr;

use michaelmas_game::wording::{listed, thousands};
use michaelmas_game::{Side, near};

use crate::{Alliance, ArmyId, Board, Bond, Date, Marks, Month, PersonId, Troops};

/// One and many of each kind, in the order of [`Troops::counts`].
pub(super) const TROOP_NOUNS: [[&str; 2]; 4] = [
    ["knight", "knights"],
    ["pikeman", "pikemen"],
    ["missile man", "missile troops"],
    ["siege specialist", "siege specialists"],
];

impl Board {
    /// Its name inside a sentence: "the Staufers".
    pub fn house_name(&self, house: Side) -> String {
        format!("the {}", self.setup[house].name)
    }

    /// Its id in orders: `staufers-2`.
    pub fn army_id(&self, army: ArmyId) -> String {
        format!("{}-{}", self.setup[army.house].id, army.number)
    }

    /// Its name inside a sentence: "the Staufers' 2nd army".
    pub fn army_name(&self, army: ArmyId) -> String {
        format!("{} {} army", self.whose(army.house), army.ordinal())
    }

    /// "the Staufers'"
    pub(crate) fn whose(&self, house: Side) -> String {
        let name = &self.setup[house].name;
        format!("the {name}'{}", if name.ends_with('s') { "" } else { "s" })
    }

    /// Its name inside a sentence.
    pub fn ally_name(&self, alliance: &Alliance) -> String {
        match alliance.bond {
            Bond::Card(card) => self.setup[card].ally.clone(),
            Bond::Match(house) => self.house_name(house),
        }
    }

    pub fn person_id(&self, person: PersonId) -> String {
        self.named(person).id.clone()
    }

    pub fn person_name(&self, person: PersonId) -> String {
        self.named(person).name.clone()
    }

    /// "May 1250". The game's year runs from April to March, so its last three months are "January 1250/51".
    pub fn date_name(&self, Date { year, month }: Date) -> String {
        let year = (u32::from(self.setup.first_year) + u32::from(year)).saturating_sub(1);
        if month < Month::January {
            format!("{month} {year}")
        } else {
            format!("{month} {year}/{:02}", (year + 1) % 100)
        }
    }

    /// The first month of one of the game's years: "April 1251".
    pub(crate) fn year_start(&self, year: u8) -> String {
        self.date_name(Date { year, month: Month::April })
    }

    /// The last month of one of the game's years: "March 1250/51".
    pub(crate) fn year_end(&self, year: u8) -> String {
        self.date_name(Date { year, month: Month::March })
    }
}

impl ArmyId {
    /// "1st", "2nd", "11th"
    pub fn ordinal(self) -> String {
        let ending = match (self.number % 10, self.number % 100 / 10) {
            (_, 1) => "th",
            (1, _) => "st",
            (2, _) => "nd",
            (3, _) => "rd",
            _ => "th",
        };
        format!("{}{ending}", self.number)
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}

impl FromStr for Month {
    type Err = String;

    fn from_str(word: &str) -> Result<Month, String> {
        Ok(Month::ALL[near::find("month", word, Month::ALL.iter().map(|month| month.id()))?])
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&thousands(self.0))
    }
}

/// "200 knights and 1,500 pikemen", or "no men".
impl fmt::Display for Troops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = self.counts().into_iter().zip(TROOP_NOUNS).filter(|(men, _)| *men > 0);
        let text = listed(kinds.map(|(men, nouns)| format!("{} {}", thousands(men), nouns[usize::from(men != 1)])));
        f.pad(if text.is_empty() { "no men" } else { &text })
    }
}
