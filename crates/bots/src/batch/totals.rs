use std::collections::{BTreeMap, BTreeSet};

use super::Finished;

/// The sums of a batch. Every part is a plain count, so batches run apart add up to the same as one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    /// By side.
    pub wins: Vec<u64>,
    /// By place in the list of seats as given, which differs from the side when seats are swapped.
    pub seat_wins: Vec<u64>,
    pub draws: u64,
    pub failed: u64,
    pub decisions: u64,
    /// Games by what ended them.
    pub endings: BTreeMap<&'static str, u64>,
    /// Under the harness, the kinds of order that nobody gave in any game.
    pub never_played: Option<BTreeSet<&'static str>>,
    figures: Vec<(String, BTreeMap<i64, u64>)>,
}

/// How one figure fell over the finished games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    /// How many games had each value.
    pub games_by_value: BTreeMap<i64, u64>,
}

impl Totals {
    pub fn new(sides: usize) -> Totals {
        Totals { wins: vec![0; sides], seat_wins: vec![0; sides], ..Totals::default() }
    }

    /// Adds a game in which seat `n` played side `n + rotation`. `None` is a game that failed.
    pub fn add(&mut self, game: Option<&Finished>, rotation: usize) {
        self.games += 1;
        let Some(game) = game else { return self.failed += 1 };
        self.decisions += game.decisions;
        *self.endings.entry(game.outcome.by.into()).or_default() += 1;
        if let Some(never) = &game.never_played {
            self.never_played.get_or_insert_with(|| never.clone()).retain(|kind| never.contains(kind));
        }
        match game.outcome.winner {
            Some(side) => {
                let sides = self.wins.len();
                self.wins[side.index()] += 1;
                self.seat_wins[(side.index() + sides - rotation) % sides] += 1;
            }
            None => self.draws += 1,
        }
        let mut summed: BTreeMap<&str, i64> = BTreeMap::new();
        game.figures.iter().for_each(|(name, value)| *summed.entry(name).or_default() += value);
        for (name, value) in summed {
            let place = self.figures.binary_search_by(|(known, _)| known.as_str().cmp(name)).unwrap_or_else(|place| {
                self.figures.insert(place, (name.to_owned(), BTreeMap::new()));
                place
            });
            *self.figures[place].1.entry(value).or_default() += 1;
        }
    }

    pub fn finished(&self) -> u64 {
        self.games - self.failed
    }

    /// Each figure by name, in alphabetical order.
    pub fn figures(&self) -> impl Iterator<Item = (&str, Spread)> {
        self.figures.iter().map(|(name, counted)| {
            let mut games_by_value = counted.clone();
            let left_out = self.finished() - counted.values().sum::<u64>();
            if left_out > 0 {
                *games_by_value.entry(0).or_default() += left_out;
            }
            (name.as_str(), Spread { games_by_value })
        })
    }
}

impl Spread {
    fn games(&self) -> u64 {
        self.games_by_value.values().sum()
    }

    pub fn total(&self) -> i64 {
        self.games_by_value.iter().map(|(value, &games)| value * games as i64).sum()
    }

    pub fn mean(&self) -> f64 {
        self.total() as f64 / self.games().max(1) as f64
    }

    /// The lower of the two middle values where there is an even number.
    pub fn median(&self) -> i64 {
        let (mut seen, games) = (0, self.games());
        let reaches_half = |(_, count): &(&i64, &u64)| {
            seen += **count;
            seen * 2 >= games
        };
        self.games_by_value.iter().find(reaches_half).map_or(0, |(value, _)| *value)
    }

    /// The games in which it was not 0.
    pub fn games_with_any(&self) -> u64 {
        self.games() - self.games_by_value.get(&0).unwrap_or(&0)
    }
}

#[cfg(test)]
mod tests {
    use michaelmas_game::{DecidedBy, Outcome, Side};

    use super::*;

    fn game(winner: u8, sieges: Option<i64>) -> Finished {
        let outcome = Outcome { winner: Some(Side(winner)), by: DecidedBy::Task, text: String::new() };
        Finished {
            outcome,
            decisions: 10,
            never_played: None,
            figures: sieges.map(|count| ("sieges".to_owned(), count)).into_iter().collect(),
        }
    }

    #[test]
    fn a_figure_left_out_counts_as_nought_and_a_failed_game_not_at_all() {
        let mut totals = Totals::new(2);
        [None, Some(2), Some(7)].into_iter().for_each(|sieges| totals.add(Some(&game(0, sieges)), 0));
        totals.add(None, 0);
        let (_, sieges) = totals.figures().next().unwrap();
        assert_eq!((sieges.mean(), sieges.median(), sieges.games_with_any()), (3.0, 2, 2));
        assert_eq!((totals.games, totals.failed, totals.decisions), (4, 1, 30));
    }

    #[test]
    fn a_win_goes_to_the_seat_that_played_the_side() {
        let mut totals = Totals::new(3);
        totals.add(Some(&game(0, None)), 1);
        assert_eq!((totals.wins, totals.seat_wins), (vec![1, 0, 0], vec![0, 0, 1]));
    }
}
