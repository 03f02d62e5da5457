use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use indexmap::IndexMap;
use michaelmas_bots::batch::Totals;
use schemars::JsonSchema;
use serde::Serialize;

use super::Batch;
use crate::Scenario;

/// What a batch found. `sim --json` prints it as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SimReport {
    /// Games played, failed ones included.
    pub games: u64,
    /// By side.
    pub wins: IndexMap<String, u64>,
    pub draws: u64,
    /// Orders that a seat chose.
    pub decisions: u64,
    pub seconds: f64,
    pub scenario: String,
    pub seed: u64,
    pub swapped: bool,
    /// Whether it was stopped before all its games were played.
    pub interrupted: bool,
    pub failed: u64,
    /// The first of the failed games.
    pub failures: Vec<Failure>,
    /// By side, as shares of the finished games.
    pub win_rates: IndexMap<String, Rate>,
    pub draw_rate: Rate,
    /// In the order given.
    pub seats: Vec<SeatRate>,
    /// Games by what ended them.
    pub endings: BTreeMap<&'static str, u64>,
    /// What the figure `length` counts.
    pub length_unit: &'static str,
    pub figures: BTreeMap<String, FigureReport>,
    /// Under the harness, the kinds of order that nobody gave, and that so went unchecked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub never_played: Option<BTreeSet<&'static str>>,
}

/// A share from 0 to 1, with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Rate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SeatRate {
    pub bot: String,
    pub wins: u64,
    pub win_rate: Rate,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Failure {
    pub seed: u64,
    pub fault: String,
    /// Where the game was saved, as far as it got.
    pub file: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct FigureReport {
    pub total: i64,
    pub mean: f64,
    pub median: i64,
    /// Games in which it was not 0.
    pub games: u64,
    /// Pairs of a value and the games that had it.
    pub counts: Vec<(i64, u64)>,
}

impl Rate {
    pub fn of(hits: u64, tries: u64) -> Rate {
        const Z: f64 = 1.959_964;
        if tries == 0 {
            return Rate { rate: 0.0, low: 0.0, high: 1.0 };
        }
        let (n, rate) = (tries as f64, hits as f64 / tries as f64);
        let (centre, scale) = (rate + Z * Z / (2.0 * n), 1.0 + Z * Z / n);
        let margin = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt();
        Rate {
            rate,
            low: ((centre - margin) / scale).clamp(0.0, rate),
            high: ((centre + margin) / scale).clamp(rate, 1.0),
        }
    }
}

impl SimReport {
    pub(super) fn new(
        scenario: &Scenario,
        batch: &Batch,
        seats: &[String],
        totals: &Totals,
        failures: Vec<Failure>,
        took: Duration,
    ) -> SimReport {
        let rate = |hits| Rate::of(hits, totals.finished());
        let wins: IndexMap<_, _> = scenario.sides().into_iter().map(|side| side.id).zip(totals.wins.clone()).collect();
        let seat = |(bot, &wins): (&String, &u64)| SeatRate { bot: bot.clone(), wins, win_rate: rate(wins) };
        let figures = totals.figures().map(|(name, spread)| {
            let (total, mean, median, games) =
                (spread.total(), spread.mean(), spread.median(), spread.games_with_any());
            (
                name.to_owned(),
                FigureReport { total, mean, median, games, counts: Vec::from_iter(spread.games_by_value) },
            )
        });
        SimReport {
            games: totals.games,
            win_rates: wins.iter().map(|(side, &wins)| (side.clone(), rate(wins))).collect(),
            wins,
            draws: totals.draws,
            decisions: totals.decisions,
            seconds: took.as_secs_f64(),
            scenario: scenario.id.clone(),
            seed: batch.seed,
            swapped: batch.swap,
            interrupted: totals.games < batch.games,
            failed: totals.failed,
            failures,
            draw_rate: rate(totals.draws),
            seats: seats.iter().zip(&totals.seat_wins).map(seat).collect(),
            endings: totals.endings.clone(),
            length_unit: scenario.inner.length_unit(),
            figures: figures.collect(),
            never_played: totals.never_played.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let Rate { low, high, .. } = Rate::of(50, 100);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
        assert!((Rate::of(0, 10).high - 0.2775).abs() < 1e-4);
    }
}
