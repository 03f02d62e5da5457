//! Many games between bots, with the same totals on any number of threads.

mod one_game;
mod totals;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(feature = "threads")]
use rayon::prelude::*;

pub use one_game::{Finished, play, play_recorded};
pub use totals::{Spread, Totals};

/// Games in hand at once. Memory depends on this and not on the size of the batch.
const WINDOW: u64 = 512;

/// Plays each of `games` on the current thread pool, if there are threads, and hands the results to `take` in order.
///
/// Once `stop` is set no further game begins; those already finished are still handed over.
pub fn run<T: Send, E>(
    games: Range<u64>,
    stop: &AtomicBool,
    play: impl Fn(u64) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let is_stopped = || stop.load(Ordering::Relaxed);
    for first in games.clone().step_by(WINDOW as usize).take_while(|_| !is_stopped()) {
        let window = 0..WINDOW.min(games.end - first) as usize;
        #[cfg(feature = "threads")]
        let window = window.into_par_iter().with_max_len(1);
        let results: Vec<_> = window.map(|place| (!is_stopped()).then(|| play(first + place as u64))).collect();
        results.into_iter().flatten().try_for_each(&mut take)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games_played(games: Range<u64>, stop_at: u64) -> Vec<u64> {
        let (stop, mut taken) = (AtomicBool::new(false), Vec::new());
        let play = |game| {
            stop.fetch_or(game == stop_at, Ordering::Relaxed);
            game
        };
        let take = |game| {
            taken.push(game);
            Ok::<_, ()>(())
        };
        run(games, &stop, play, take).unwrap();
        taken
    }

    #[test]
    fn results_come_in_order_across_windows() {
        assert_eq!(games_played(5..1500, u64::MAX), (5..1500).collect::<Vec<_>>());
    }

    #[test]
    fn a_stop_keeps_the_games_already_played() {
        let taken = games_played(0..100_000, 600);
        assert!(taken.contains(&600) && taken.len() <= 1024);
    }
}
