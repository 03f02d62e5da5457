//! Backing up and restoring. Either way the copy is checked whole before it takes any file's place.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode};
use tempfile::NamedTempFile;

use super::{DATABASE, LOCK, NEWER, check, claim, for_reading, read, schema, unopened, unusable};
use crate::ServerError;

/// What [`backup`] or [`restore`] did.
#[derive(Debug)]
pub struct Copied {
    pub games: u32,
    /// Without checksums, which an older database lacks, damage to names, talk, links and content cannot be seen.
    pub has_checksums: bool,
    /// The folder to which a restore moved the database that was there.
    pub set_aside: Option<PathBuf>,
}

/// Copies the database as it stands at one moment, while a server may be using it.
pub fn backup(data: &Path, to: &Path) -> Result<Copied, ServerError> {
    let from = data.join(DATABASE);
    must_be_file(&from, "there is no such file; name the server's folder with --data")?;
    let writing = || ServerError::doing(format!("write {}", to.display()));
    let place = real_place(to).map_err(writing())?;
    let folder = place.parent().unwrap_or(&place);
    let is_servers = |name: &str| name.starts_with(DATABASE) || name == LOCK;
    if folder == fs::canonicalize(data).map_err(writing())?
        && place.file_name().is_some_and(|name| is_servers(&name.to_string_lossy()))
    {
        return Err(ServerError::Setting("a backup cannot take the place of the server's own files".into()));
    } else if !may_be_replaced(&place).map_err(writing())? {
        let fault = format!("{} is not a backup, so it is left alone; give the backup another name", to.display());
        return Err(ServerError::Setting(fault));
    }
    let (draft, copied) = checked_copy(&from, &place)?;
    put_in_place(draft, &place).map_err(writing())?;
    Ok(copied)
}

/// Makes a backup the database of a folder whose server is stopped. The one that was there is moved into a subfolder.
pub fn restore(file: &Path, data: &Path) -> Result<Copied, ServerError> {
    must_be_file(file, "there is no such file")?;
    let writing = || ServerError::doing(format!("write in {}", data.display()));
    let (_lock, database) = (claim(data)?, data.join(DATABASE));
    give_to_owner_of(data, &data.join(LOCK)).map_err(writing())?;
    let (draft, copied) = checked_copy(file, &database)?;
    give_to_owner_of(data, draft.path()).map_err(writing())?;
    let set_aside = set_aside(data).map_err(writing())?;
    put_in_place(draft, &database).map_err(writing())?;
    Ok(Copied { set_aside, ..copied })
}

fn must_be_file(path: &Path, if_missing: &str) -> Result<(), ServerError> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(()),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(ServerError::doing(format!("read {}", path.display()))(error))
        }
        Ok(_) => Err(unusable(path)("it is not a file")),
        Err(_) => Err(unusable(path)(if_missing)),
    }
}

/// Where a file is or would be, past any symbolic links.
fn real_place(path: &Path) -> io::Result<PathBuf> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::canonicalize(path).or_else(|error| Ok(fs::canonicalize(folder)?.join(path.file_name().ok_or(error)?)))
}

/// Whether there is nothing to lose here but an earlier backup.
fn may_be_replaced(path: &Path) -> io::Result<bool> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() && found.len() > 0 => {}
        Ok(found) => return Ok(found.is_file()),
        Err(error) => return if error.kind() == ErrorKind::NotFound { Ok(true) } else { Err(error) },
    }
    let mut header = Vec::new();
    File::open(path)?.take(20).read_to_end(&mut header)?;
    // These two bytes are 2 in a database with a write-ahead log, which a server's has and a backup has not.
    let is_plain_sqlite = header.starts_with(b"SQLite format 3\0") && header.ends_with(&[1, 1]);
    let ours = "SELECT id, wake, brief, company FROM games, states";
    Ok(is_plain_sqlite && for_reading(path).is_ok_and(|db| db.prepare(ours).is_ok()))
}

/// A sound copy of `from`, in a hidden file beside `to`.
fn checked_copy(from: &Path, to: &Path) -> Result<(NamedTempFile, Copied), ServerError> {
    let writing = || ServerError::doing(format!("write {}", to.display()));
    let damaged = |fault| unusable(from)(format!("it is damaged: {fault}. {} is left as it was", to.display()));
    let failed = |error: rusqlite::Error| match error.sqlite_error_code() {
        _ if check::shows_damage(&error) => damaged(error.to_string()),
        Some(ErrorCode::DiskFull) => writing()(ErrorKind::StorageFull.into()),
        _ => ServerError::doing(format!("copy {} to {}", from.display(), to.display()))(io::Error::other(error)),
    };
    let opened = for_reading(from).and_then(|source| Ok((schema::format_of(&source)?, source)));
    let (format, source) =
        opened.map_err(|error| if check::shows_damage(&error) { failed(error) } else { unopened(from)(error) })?;
    if format > schema::FORMAT {
        return Err(unusable(from)(NEWER));
    }
    let folder = to.parent().unwrap_or(to);
    let draft = tempfile::Builder::new().prefix(".michaelmas-").tempfile_in(folder).map_err(writing())?;
    copy(&source, draft.path()).map_err(failed)?;
    // A new connection reads the file, and not what the copying left in memory.
    let copy = for_reading(draft.path()).map_err(failed)?;
    if let Some(fault) = check::damage(&copy).map_err(failed)? {
        return Err(damaged(fault));
    }
    let games = read::count(&copy).map_err(failed)?;
    Ok((draft, Copied { games, has_checksums: format >= schema::FIRST_WITH_CHECKSUMS, set_aside: None }))
}

fn copy(source: &Connection, to: &Path) -> rusqlite::Result<()> {
    let mut target = Connection::open(to)?;
    let backup = Backup::new(source, &mut target)?;
    // All pages in one step: under a write-ahead log that is one snapshot, and holds up no writer.
    while backup.step(-1)? != StepResult::Done {
        std::thread::sleep(Duration::from_millis(50));
    }
    drop(backup);
    target.pragma_update(None, "journal_mode", "delete")?;
    // A damaged header can make a database read-only, which only a write shows.
    target.execute_batch("BEGIN IMMEDIATE; COMMIT")
}

fn put_in_place(draft: NamedTempFile, place: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(place)?;
    // Not every system can sync a folder.
    place.parent().and_then(|folder| File::open(folder).ok()?.sync_all().ok());
    Ok(())
}

/// The write-ahead log goes too: left behind, it would be played into the restored database.
fn set_aside(data: &Path) -> io::Result<Option<PathBuf>> {
    let mut names = ["", "-wal", "-shm"].map(|ending| format!("{DATABASE}{ending}")).to_vec();
    names.retain(|name| data.join(name).exists());
    if names.is_empty() {
        return Ok(None);
    }
    let folder = tempfile::Builder::new().prefix("replaced-").tempdir_in(data)?.keep();
    names.iter().try_for_each(|name| fs::rename(data.join(name), folder.join(name)))?;
    give_to_owner_of(data, &folder).map(|()| Some(folder))
}

/// Root restores for a server that runs as a user of its own, who must be able to open the file.
#[cfg(unix)]
fn give_to_owner_of(folder: &Path, file: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};
    let owner = fs::metadata(folder)?;
    let is_roots = fs::symlink_metadata(file)?.uid() == 0;
    if is_roots && owner.uid() != 0 { lchown(file, Some(owner.uid()), Some(owner.gid())) } else { Ok(()) }
}

#[cfg(not(unix))]
fn give_to_owner_of(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}
