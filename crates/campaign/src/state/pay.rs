//! C6 to C9: what an army costs. These are published rules, so no number here can be tuned.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Marks, Month, Season};

/// For a knight, and for ten mercenaries.
pub const WAGE: Marks = Marks(50);

/// What one army owes for one month.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Dues {
    pub pay: Marks,
    pub fee: Marks,
}

impl Dues {
    pub fn total(self) -> Marks {
        self.pay + self.fee
    }
}

/// C6: a part of ten mercenaries counts as ten.
pub fn rate(knights: u32, mercenaries: u32) -> Marks {
    WAGE * knights + WAGE * mercenaries.div_ceil(10)
}

/// C7, C8, C9, C12: the dues of an army with this `rate`. December's pay is that of winter quarters.
pub fn dues(rate: Marks, month: Month, success: bool, disbands: bool) -> Dues {
    let is_paid = match month.season() {
        Season::Campaigning => month == Month::April,
        Season::Extended => !success,
        Season::Winter => month == Month::December,
    };
    let rate_if = |is_due: bool| if is_due { rate } else { Marks::ZERO };
    Dues { pay: rate_if(is_paid), fee: rate_if(disbands && !success) }
}

/// The dues of each month for an army that is raised in April and disbands in `last`.
pub fn year(rate: Marks, last: Month, successes: &[Month]) -> impl Iterator<Item = (Month, Dues)> {
    Month::April.through(last).map(move |month| (month, dues(rate, month, successes.contains(&month), month == last)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owed(month: Month, success: bool, disbands: bool) -> (i64, i64) {
        let Dues { pay, fee } = dues(rate(200, 1500), month, success, disbands);
        (pay.0, fee.0)
    }

    #[test]
    fn c6_the_rate_is_fifty_marks_a_knight_and_fifty_for_each_ten_mercenaries_begun() {
        assert_eq!([rate(200, 1500), rate(1, 0), rate(0, 10), rate(0, 11)], [17_500, 50, 50, 100].map(Marks));
    }

    #[test]
    fn c7_april_pay_is_never_waived_and_covers_the_summer() {
        assert_eq!([owed(Month::April, false, false), owed(Month::April, true, false)], [(17_500, 0); 2]);
        for month in Month::May.through(Month::August) {
            assert_eq!([owed(month, false, false), owed(month, true, false)], [(0, 0); 2]);
        }
    }

    #[test]
    fn c8_each_autumn_month_is_paid_unless_the_army_had_a_success() {
        for month in Month::September.through(Month::November) {
            assert_eq!([owed(month, false, false), owed(month, true, false)], [(17_500, 0), (0, 0)]);
        }
    }

    #[test]
    fn c9_the_fee_comes_on_top_unless_the_army_had_a_success() {
        for month in Month::May.through(Month::November) {
            let pay = if month > Month::August { 17_500 } else { 0 };
            assert_eq!([owed(month, false, true), owed(month, true, true)], [(pay, 17_500), (0, 0)]);
        }
    }
}
