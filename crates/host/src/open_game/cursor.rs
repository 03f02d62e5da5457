//! Which events a reader lacks, given that an undo cuts the log back.

use crate::api::LogPlace;

const UNDOS_REMEMBERED: usize = 64;

pub(super) struct Cuts {
    /// How often the log has been cut since the game began.
    undos: u64,
    /// The length to which each of the latest undos cut it, oldest first.
    lengths: Vec<usize>,
}

impl Cuts {
    pub(super) fn after(undos: u64) -> Cuts {
        Cuts { undos, lengths: Vec::new() }
    }

    pub(super) fn note(&mut self, length: usize) {
        self.undos += 1;
        if self.lengths.len() == UNDOS_REMEMBERED {
            self.lengths.remove(0);
        }
        self.lengths.push(length);
    }

    /// The first event, of a log of this `length`, that a reader at `place` lacks or has wrongly.
    pub(super) fn first_unread(&self, place: LogPlace, usual: usize, length: usize) -> usize {
        let first = place.since.or(place.last.map(|last| length.saturating_sub(last))).unwrap_or(usual).min(length);
        let missed = self.undos.checked_sub(place.undos.unwrap_or(self.undos));
        match missed.filter(|&missed| missed <= self.lengths.len() as u64) {
            Some(missed) => self.lengths.iter().rev().take(missed as usize).fold(first, |first, &cut| first.min(cut)),
            None => 0,
        }
    }
}
