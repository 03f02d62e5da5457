//! The SQLite database: a row a step, written by one thread and synced to disk before a write returns.

mod for_host;
mod read;
mod write;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use michaelmas_game::Side;
use michaelmas_host::open_game::Role;
use michaelmas_host::store::Write;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, MigrationDefinitionError, Migrations};

use crate::ServerError;
use crate::app::locked;
use crate::error::Result;
use crate::secret::private_file;

const DATABASE: &str = "michaelmas.db";
const LOCK: &str = "server.lock";
const ADDRESS: &str = "server.url";
const IDLE_READERS: usize = 4;

/// A released migration is never changed; a new one goes after it.
const MIGRATIONS: &[M<'_>] = &[M::up(include_str!("../../migrations/1-games.sql"))];

/// A role as the table of tokens holds it.
fn role_number(role: Role) -> i64 {
    match role {
        Role::Seat(side) => side.0.into(),
        Role::Host => -1,
        Role::Onlooker => -2,
    }
}

fn role_numbered(number: i64) -> Role {
    match u8::try_from(number) {
        Ok(side) => Role::Seat(Side(side)),
        Err(_) if number == -1 => Role::Host,
        Err(_) => Role::Onlooker,
    }
}

pub(crate) struct Store {
    path: PathBuf,
    readers: Mutex<Vec<Connection>>,
    writer: write::Writer,
    /// The system frees it however the process ends.
    lock: File,
}

impl Store {
    pub(crate) fn open(data: &Path, storage_mib: u32) -> Result<Store, ServerError> {
        let (lock, path) = (claim(data)?, data.join(DATABASE));
        // Made here to be private, for it holds the seeds. SQLite gives its other files the same permissions.
        private_file().open(&path).map_err(ServerError::doing(format!("open {}", path.display())))?;
        let mut connection = for_writing(&path).map_err(unusable(&path))?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(|error| match error {
            rusqlite_migration::Error::MigrationDefinition(MigrationDefinitionError::DatabaseTooFarAhead) => {
                unusable(&path)("it was written by a newer Michaelmas")
            }
            error => unusable(&path)(error),
        })?;
        limit_size(&connection, storage_mib).map_err(unusable(&path))?;
        let writer = write::Writer::start(connection).map_err(ServerError::doing("start a thread"))?;
        Ok(Store { path, readers: Mutex::default(), writer, lock })
    }

    /// Tells a second server where this one is. Nothing depends on it, so a full disk is no bar to starting.
    pub(crate) fn note_address(&self, url: &str) {
        fs::write(self.path.with_file_name(ADDRESS), url).ok();
    }

    /// Makes all of the writes or none, and returns once they are on disk.
    pub(crate) fn write(&self, id: &str, writes: Vec<Write>) -> Result<()> {
        self.writer.write(id, writes)
    }

    /// The writer closes last, which folds the write-ahead log into the file.
    pub(crate) fn close(&self) {
        locked(&self.readers).clear();
        self.writer.stop();
        self.lock.unlock().ok();
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> rusqlite::Result<T> {
        let idle = locked(&self.readers).pop();
        let connection = idle.map_or_else(|| for_reading(&self.path), Ok)?;
        let result = work(&connection);
        let mut readers = locked(&self.readers);
        if readers.len() < IDLE_READERS {
            readers.push(connection);
        }
        result
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

/// Two servers would each trust their own copy of a game, so a folder has only one.
fn claim(data: &Path) -> Result<File, ServerError> {
    let using = || ServerError::doing(format!("use the data folder {}", data.display()));
    fs::create_dir_all(data).map_err(using())?;
    let lock = private_file().open(data.join(LOCK)).map_err(using())?;
    match lock.try_lock() {
        Ok(()) => {
            fs::remove_file(data.join(ADDRESS)).ok();
            Ok(lock)
        }
        Err(TryLockError::WouldBlock) => {
            let url = fs::read_to_string(data.join(ADDRESS)).ok().filter(|url| url.starts_with("http://"));
            Err(ServerError::DataTaken { data: data.to_owned(), url })
        }
        Err(TryLockError::Error(error)) => Err(using()(error)),
    }
}

fn unusable<E: ToString>(path: &Path) -> impl FnOnce(E) -> ServerError {
    |cause| ServerError::Database { path: path.to_owned(), cause: cause.to_string() }
}

fn for_writing(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.pragma_update(None, "journal_mode", "wal")?;
    connection.pragma_update(None, "synchronous", "full")?;
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "journal_size_limit", 16 << 20)?;
    Ok(connection)
}

fn limit_size(connection: &Connection, storage_mib: u32) -> rusqlite::Result<()> {
    let page: i64 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    connection.pragma_update(None, "max_page_count", ((i64::from(storage_mib) << 20) / page).max(1))
}

fn for_reading(path: &Path) -> rusqlite::Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.pragma_update(None, "query_only", true)?;
    Ok(connection)
}

/// Copies the database as it stands at one moment, while a server may be using it. Gives the number of games.
///
/// The file appears whole or not at all. To restore it, make it the `michaelmas.db` of an empty data folder.
pub fn backup(data: &Path, to: &Path) -> Result<u32, ServerError> {
    let from = data.join(DATABASE);
    if !from.is_file() {
        return Err(unusable(&from)("there is no such file; name the server's folder with --data"));
    }
    let folder = to.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let writing = || ServerError::doing(format!("write {}", to.display()));
    let is_in_data = fs::canonicalize(folder).map_err(writing())? == fs::canonicalize(data).map_err(writing())?;
    if is_in_data && to.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DATABASE)) {
        return Err(ServerError::Setting("a backup cannot take the place of the database itself".into()));
    } else if fs::metadata(to).is_ok_and(|found| !found.is_file()) {
        return Err(ServerError::Setting(format!("{} is not a file; give the backup a file's name", to.display())));
    }
    let draft = tempfile::Builder::new().prefix(".michaelmas-").tempfile_in(folder).map_err(writing())?;
    let games = copy(&from, draft.path()).map_err(|cause| writing()(std::io::Error::other(cause)))?;
    draft.as_file().sync_all().map_err(writing())?;
    draft.persist(to).map_err(|failed| writing()(failed.error))?;
    Ok(games)
}

fn copy(from: &Path, to: &Path) -> rusqlite::Result<u32> {
    let (source, mut target) = (for_reading(from)?, Connection::open(to)?);
    let backup = Backup::new(&source, &mut target)?;
    // All pages in one step: under a write-ahead log that is one snapshot, and holds up no writer.
    while backup.step(-1)? != StepResult::Done {
        std::thread::sleep(Duration::from_millis(50));
    }
    drop(backup);
    target.pragma_update(None, "journal_mode", "delete")?;
    target.query_row("SELECT count(*) FROM games", [], |row| row.get(0))
}
