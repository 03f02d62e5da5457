//! A round of a fight in floating point, quick enough for bots and for the odds shown on a target.

use std::collections::BTreeMap;

use michaelmas_dice::Die;

use super::advice::best_shares;
use super::wounds;
use crate::combat::morale;
use crate::combat::strength::{self, Split};
use crate::combat::strike::Strike;

/// Margins of victory past this many wounds count as this many.
const WIDEST: usize = 40;

/// How a round is likely to go for "us".
#[derive(Clone, Debug, PartialEq)]
pub struct Clash {
    /// Mean wounds dealt.
    pub dealt: f64,
    /// Mean wounds taken.
    pub taken: f64,
    /// The stronger side's best split, whichever side that is.
    pub split: Split,
    /// The chance of each margin in our favour; a draw is at `WIDEST`.
    margins: [f64; 2 * WIDEST + 1],
    lowest: usize,
    highest: usize,
}

/// B21-B24: a round in which we make `ours` and suffer `theirs`, with our strength first in `strengths`.
///
/// It is exact for one strike each way. With more, the stronger side does slightly better than this says, since it
/// can carry unused re-rolls from one strike to the next.
pub fn clash(ours: &[Strike], theirs: &[Strike], strengths: [u8; 2]) -> Clash {
    let (stronger, rerolls) = strength::rerolls(strengths).unwrap_or((0, 0));
    let strikes = [ours, theirs];
    let (split, shares) = best_shares(rerolls, strikes[stronger], strikes[1 - stronger]);
    let mut clash =
        Clash { dealt: 0.0, taken: 0.0, split, margins: [0.0; 2 * WIDEST + 1], lowest: WIDEST, highest: WIDEST };
    clash.margins[WIDEST] = 1.0;
    for (strike, attack, armour) in shares[stronger].each() {
        let wounds = wounds(strike, attack, armour);
        clash.dealt += wounds.mean();
        clash.deal(wounds.chances());
    }
    for (strike, attack, armour) in shares[1 - stronger].each() {
        let wounds = wounds(strike, attack, armour);
        clash.taken += wounds.mean();
        clash.take(wounds.chances());
    }
    clash
}

impl Clash {
    /// The chance of each pair of the wounds that one unit of ours takes and the margin by which we lose. `theirs` says
    /// of each strike whether it is aimed at that unit.
    pub(crate) fn wounds_and_margins(
        ours: &[Strike],
        theirs: &[(Strike, bool)],
        strengths: [u8; 2],
    ) -> BTreeMap<(u8, i16), f64> {
        let (stronger, rerolls) = strength::rerolls(strengths).unwrap_or((0, 0));
        let suffered: Vec<_> = theirs.iter().map(|&(strike, _)| strike).collect();
        let strikes = [ours, &suffered];
        let (_, shares) = best_shares(rerolls, strikes[stronger], strikes[1 - stronger]);
        let dealt = shares[stronger].each().map(|strike| (strike, false, -1));
        let taken = shares[1 - stronger].each().zip(theirs).map(|(strike, &(_, is_at_it))| (strike, is_at_it, 1));
        dealt.chain(taken).fold(
            BTreeMap::from([((0_u8, 0), 1.0)]),
            |before, ((strike, attack, armour), is_at_it, sign)| {
                let mut after = BTreeMap::new();
                for ((own, margin), so_far) in before {
                    for (count, chance) in (0..).zip(wounds(strike, attack, armour).chances()) {
                        let own = if is_at_it { own.saturating_add(count) } else { own };
                        *after.entry((own, margin + sign * i16::from(count))).or_default() += so_far * chance;
                    }
                }
                after
            },
        )
    }

    pub fn wins(&self) -> f64 {
        self.margins[WIDEST + 1..].iter().take(self.highest - WIDEST).sum()
    }

    pub fn draws(&self) -> f64 {
        self.margins[WIDEST]
    }

    pub fn loses(&self) -> f64 {
        self.margins[self.lowest..WIDEST].iter().sum()
    }

    /// B24: the chance that an enemy unit with this morale die is on the losing side and fails its test.
    pub fn they_break(&self, morale: Die, zero_holds: bool) -> f64 {
        breaking(self.margins[WIDEST..=self.highest].iter(), morale, zero_holds)
    }

    /// B24: the same for a unit of ours.
    pub fn we_break(&self, morale: Die, zero_holds: bool) -> f64 {
        breaking(self.margins[self.lowest..=WIDEST].iter().rev(), morale, zero_holds)
    }

    fn deal(&mut self, chances: &[f64]) {
        for margin in (self.lowest..=self.highest).rev() {
            let before = std::mem::take(&mut self.margins[margin]);
            for (wounds, chance) in chances.iter().enumerate() {
                self.margins[(margin + wounds).min(2 * WIDEST)] += before * chance;
            }
        }
        self.highest = (self.highest + chances.len() - 1).min(2 * WIDEST);
    }

    fn take(&mut self, chances: &[f64]) {
        for margin in self.lowest..=self.highest {
            let before = std::mem::take(&mut self.margins[margin]);
            for (wounds, chance) in chances.iter().enumerate() {
                self.margins[margin.saturating_sub(wounds)] += before * chance;
            }
        }
        self.lowest = self.lowest.saturating_sub(chances.len() - 1);
    }
}

/// `losing_by` runs from a draw upward.
fn breaking<'a>(losing_by: impl Iterator<Item = &'a f64>, morale: Die, zero_holds: bool) -> f64 {
    let faces = |(chance, margin): (&f64, u8)| chance * f64::from(morale::breaking_faces(morale, margin, zero_holds));
    losing_by.zip(0..).skip(1).map(faces).sum::<f64>() / f64::from(morale.sides())
}
