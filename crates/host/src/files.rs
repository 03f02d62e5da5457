//! Saved games and reports on disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use michaelmas_game::SavedGame;
use michaelmas_game::saved::LARGEST_SAVE;

use crate::HostError;

/// The bytes of a saved game, read no further than just past the limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, HostError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|cause| HostError::System { doing: format!("read {}", path.display()), cause })
}

pub fn read_saved(path: &Path) -> Result<SavedGame, HostError> {
    Ok(crate::read_saved(&read_bytes(path)?)?)
}

/// Writes a file whole or not at all: a crash leaves the old one or the new one, never half of either.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), HostError> {
    replace(path, bytes).map_err(|cause| HostError::System { doing: format!("write {}", path.display()), cause })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device would replace it, where the user meant to write through it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(&path, bytes);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Said here, because the temporary file's error would name a path that the user never gave.
    fs::metadata(folder)?;
    let mut draft = tempfile::Builder::new().prefix(".michaelmas-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    // Makes the rename itself durable. Not every system can open a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).or(Ok(()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        write_whole(&path, b"old").unwrap();
        write_whole(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_missing_folder_is_named() {
        let error = write_whole(Path::new("no-such-folder/game.json"), b"").unwrap_err();
        assert!(error.to_string().starts_with("cannot write no-such-folder/game.json: "));
    }
}
