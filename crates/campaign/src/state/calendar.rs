//! C1, C2: the year from April to March, and its three seasons.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// C1
pub const MOST_YEARS: u8 = 6;

/// The months in the order of the game's year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Month {
    April,
    May,
    June,
    July,
    August,
    September,
    October,
    November,
    December,
    January,
    February,
    March,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Season {
    Campaigning,
    Extended,
    Winter,
}

impl Month {
    pub const ALL: [Month; 12] = {
        use Month::*;
        [April, May, June, July, August, September, October, November, December, January, February, March]
    };

    /// April is 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn id(self) -> &'static str {
        const IDS: [&str; 12] = [
            "april",
            "may",
            "june",
            "july",
            "august",
            "september",
            "october",
            "november",
            "december",
            "january",
            "february",
            "march",
        ];
        IDS[self.index()]
    }

    /// C2
    pub fn season(self) -> Season {
        if self <= Month::August {
            Season::Campaigning
        } else if self <= Month::November {
            Season::Extended
        } else {
            Season::Winter
        }
    }

    /// April follows March.
    #[must_use]
    pub const fn next(self) -> Month {
        Month::ALL[(self.index() + 1) % 12]
    }

    /// This month and those after it, up to `last` in the same year.
    pub fn through(self, last: Month) -> impl Iterator<Item = Month> + Clone {
        Month::ALL.into_iter().filter(move |month| (self..=last).contains(month))
    }
}

/// A month of a year, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignDate")]
pub struct Date {
    pub year: u8,
    pub month: Month,
}

impl Date {
    pub const FIRST: Date = Date { year: 1, month: Month::April };

    #[must_use]
    pub fn after(self, months: u8) -> Date {
        let place = self.month.index() + usize::from(months);
        Date { year: self.year.saturating_add((place / 12) as u8), month: Month::ALL[place % 12] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn c2_five_months_of_campaigning_three_extended_and_four_of_winter() {
        let of = |season| Month::ALL.into_iter().filter(|month| month.season() == season).map(Month::id).collect();
        let seasons: [Vec<_>; 3] = [Season::Campaigning, Season::Extended, Season::Winter].map(of);
        assert_eq!(seasons[0], ["april", "may", "june", "july", "august"]);
        assert_eq!(seasons[1], ["september", "october", "november"]);
        assert_eq!(seasons[2], ["december", "january", "february", "march"]);
    }

    #[test]
    fn the_year_turns_after_march() {
        assert_eq!(Date::FIRST.after(11), Date { year: 1, month: Month::March });
        assert_eq!(Date::FIRST.after(13), Date { year: 2, month: Month::May });
    }

    #[test]
    fn a_misspelt_month_gets_the_near_name() {
        assert_eq!(" SEPTEMBER".parse(), Ok(Month::September));
        assert!("setpember".parse::<Month>().unwrap_err().ends_with("did you mean \"september\"?"));
    }
}
