//! Every event of a game. Words are made only when someone reads them.

use std::ops::Range;

use crate::{Audience, Game, Told};

/// A board is kept every so many events, so that reading starts near its first event.
const STRETCH: usize = 128;

/// An event, and who may know of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<Event> {
    pub event: Event,
    pub audience: Audience,
}

#[derive(Clone)]
pub struct Log<G: Game> {
    entries: Vec<Entry<G::Event>>,
    /// The board before each stretch of events.
    boards: Vec<G>,
    /// The board as all the events make it.
    last: G,
}

impl<G: Game> Log<G> {
    pub(super) fn new(opening: G) -> Log<G> {
        Log { entries: Vec::new(), boards: vec![opening.clone()], last: opening }
    }

    /// Secret ones too.
    pub fn entries(&self) -> &[Entry<G::Event>] {
        &self.entries
    }

    pub fn last_board(&self) -> &G {
        &self.last
    }

    /// The board after the first `events`, rebuilt with no rule.
    pub fn board_after(&self, events: usize) -> G {
        let events = events.min(self.entries.len());
        let mut board = self.boards[events / STRETCH].clone();
        self.entries[events - events % STRETCH..events].iter().for_each(|entry| board.apply(&entry.event));
        board
    }

    /// The entries with these numbers, each told of the board as it then stood.
    pub fn read(&self, numbers: Range<usize>) -> impl Iterator<Item = (usize, &Entry<G::Event>, Told)> {
        let mut board = None;
        (numbers.start..numbers.end.min(self.entries.len())).map(move |number| {
            let entry = &self.entries[number];
            let board = board.get_or_insert_with(|| self.board_after(number));
            let told = board.tell(&entry.event);
            board.apply(&entry.event);
            (number, entry, told)
        })
    }

    pub(super) fn push(&mut self, event: G::Event) {
        let audience = self.last.audience(&event);
        self.last.apply(&event);
        self.entries.push(Entry { event, audience });
        if self.entries.len().is_multiple_of(STRETCH) {
            self.boards.push(self.last.clone());
        }
    }

    pub(super) fn truncate(&mut self, events: usize) {
        self.last = self.board_after(events);
        self.entries.truncate(events);
        self.boards.truncate(events / STRETCH + 1);
    }
}
