//! Room on the disk that is held back, because deleting a game is itself a write and must work when the disk is full.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use crate::secret::private_file;

/// Enough to fold the write-ahead log into the database and then delete the longest campaign.
const LARGEST: u64 = 16 << 20;

/// A file of filler.
pub(super) struct Reserve(File);

impl Reserve {
    /// It starts empty, so that a server can start on a full disk.
    pub(super) fn open(path: &Path) -> io::Result<Reserve> {
        private_file().truncate(true).open(path).map(Reserve)
    }

    /// Holds what a database of this many bytes needs, or as much of it as there is room for. Tells whether it is whole.
    pub(super) fn fill(&mut self, database: u64) -> bool {
        let Ok(held) = self.0.seek(io::SeekFrom::End(0)) else { return false };
        let lacking = (2 * database).min(LARGEST).saturating_sub(held);
        // Not zeros, which some file systems keep without using any room.
        io::copy(&mut io::repeat(0xa5).take(lacking), &mut self.0).is_ok()
    }

    pub(super) fn release(&mut self) {
        self.0.set_len(0).ok();
    }
}
