use std::fs;
use std::path::{Path, PathBuf};

use michaelmas_host::{AnyGame, files};
use miette::{IntoDiagnostic, WrapErr};

use crate::failure::OrFail;
use crate::output::note;

/// Keeps a game in its file, if it has one.
pub(super) struct Keeper {
    file: Option<PathBuf>,
    /// The step that the file holds.
    kept: Option<u64>,
}

impl Keeper {
    /// Saves at once, so that a file that cannot be written is found before any play.
    pub(super) fn new(table: &dyn AnyGame, save: Option<&Path>, resumed: Option<&Path>) -> miette::Result<Keeper> {
        let mut keeper = Keeper { file: resumed.map(Path::to_owned), kept: resumed.map(|_| table.step()) };
        if let Some(file) = save {
            keeper.move_to(file, table)?;
        }
        Ok(keeper)
    }

    pub(super) fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Keeps the game in another file from now on. What that file held is set aside, not lost.
    pub(super) fn move_to(&mut self, file: &Path, table: &dyn AnyGame) -> miette::Result<()> {
        let is_own = self.file().is_some_and(|own| fs::canonicalize(own).ok() == fs::canonicalize(file).ok());
        if !is_own && fs::metadata(file).is_ok_and(|old| old.is_file() && old.len() > 0) {
            let aside = unused_name(file, "old");
            fs::copy(file, &aside)
                .into_diagnostic()
                .wrap_err_with(|| format!("cannot set {} aside", file.display()))?;
            note(format!("{} was there already; it is now {}", file.display(), aside.display()));
        }
        files::write_whole(file, &table.save().to_bytes()).or_fail()?;
        *self = Keeper { file: Some(file.to_owned()), kept: Some(table.step()) };
        Ok(())
    }

    pub(super) fn keep(&mut self, table: &dyn AnyGame) -> miette::Result<()> {
        if let Some(file) = self.file().filter(|_| self.kept != Some(table.step())) {
            files::write_whole(file, &table.save().to_bytes()).or_fail()?;
            self.kept = Some(table.step());
        }
        Ok(())
    }
}

/// `file.ending`, or with a number before the ending if that is taken.
pub(super) fn unused_name(file: &Path, ending: &str) -> PathBuf {
    let numbered = (2..u32::MAX).map(|number| file.with_added_extension(format!("{number}.{ending}")));
    let plain = file.with_added_extension(ending);
    [plain.clone()].into_iter().chain(numbered).find(|name| !name.exists()).unwrap_or(plain)
}
