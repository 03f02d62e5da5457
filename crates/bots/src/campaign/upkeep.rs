//! C8, C9: what the calendar will cost one army.

use michaelmas_campaign::pay::Dues;
use michaelmas_campaign::{Army, Month};

use super::appraisal::{Appraisal, VICTORY, marks};
use super::{Trick, Weight};

/// April to November.
pub(super) const MONTHS: usize = Month::November.index() + 1;
/// Heartening, ransoms and the rest of what a lost battle brings.
pub(super) const ROUT: f64 = 8000.0;

/// Each figure is what one month adds to a plan's worth, so costs are negative. Months are counted from April.
pub(super) struct Upkeep {
    pub now: usize,
    pay: [f64; MONTHS],
    fee: [f64; MONTHS],
    /// The worth of an army that is kept beyond this month with no errand yet in mind.
    onward: [f64; MONTHS],
}

impl Upkeep {
    /// `earns` is what the army could make of a spare month.
    pub(super) fn new(appraisal: &Appraisal<'_>, army: &Army, earns: f64) -> Upkeep {
        let (board, rate) = (appraisal.board, army.troops.rate());
        // A mark is dearer to a house that may have to borrow it.
        let wages: f64 = board.armies_of(appraisal.house).map(|army| marks(army.troops.rate())).sum();
        let spare = marks(board[appraisal.house].worth()) - 2.0 * wages;
        let dearness = 1.0 + appraisal.temper[Weight::Thrift] * (-spare / 30_000.0).clamp(0.0, 1.5);

        let now = board.date.month.index();
        let dues: [Dues; MONTHS] = std::array::from_fn(|month| match Month::ALL[month] {
            this if month == now => army.dues(this, true),
            later => army.dues_later(later, false, true),
        });
        let (mut pay, fee) =
            (dues.map(|dues| -dearness * marks(dues.pay)), dues.map(|dues| -dearness * marks(dues.fee)));
        if appraisal.trick == Some(Trick::Summer) {
            pay[Month::September.index()..].fill(-VICTORY);
        }
        let rate = dearness * marks(rate);
        let mut onward = [f64::NEG_INFINITY; MONTHS];
        let mut spare_months = 0.0;
        for month in (0..MONTHS - 1).rev() {
            // About one month in three brings a success, which waives the pay and is the time to disband.
            spare_months += (appraisal.temper[Weight::SpareMonths] * earns + 0.7 * pay[month + 1]).max(0.0);
            if spare_months > 0.0 {
                onward[month] = spare_months + spare_months.min(0.6 * rate) - rate;
            }
        }
        Upkeep { now, pay, fee, onward }
    }

    /// Keeping the army through a month without a success.
    pub(super) fn keep(&self, month: usize) -> f64 {
        self.pay[month]
    }

    /// Keeping it from now until a month begins.
    pub(super) fn keep_until(&self, month: usize) -> f64 {
        self.pay[self.now.min(month)..month].iter().sum()
    }

    /// Disbanding it in a month without a success.
    pub(super) fn dismiss(&self, month: usize) -> f64 {
        self.pay[month] + self.fee[month]
    }

    /// The month in which its errand ends, and all that follows.
    pub(super) fn finish(&self, month: usize, success: bool) -> f64 {
        if success { self.onward[month].max(0.0) } else { self.pay[month] + self.onward[month].max(self.fee[month]) }
    }

    /// Losing a battle in a month.
    pub(super) fn rout(&self, month: usize) -> f64 {
        self.dismiss(month) - ROUT
    }
}
