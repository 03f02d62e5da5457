//! The SQLite database: a row a step, written by one thread and synced to disk before a write returns.

mod backup;
mod check;
mod checksums;
mod for_host;
mod read;
mod reserve;
mod schema;
mod write;
mod writer;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub use backup::{Copied, backup, restore};
use michaelmas_game::Side;
use michaelmas_host::open_game::Role;
use michaelmas_host::store::Write;
use reserve::Reserve;
use rusqlite::{Connection, ErrorCode, InterruptHandle, OpenFlags};
use rusqlite_migration::MigrationDefinitionError;
use writer::Writer;

use crate::app::locked;
use crate::error::Result;
use crate::secret::private_file;
use crate::{Limits, ServerError};

const DATABASE: &str = "michaelmas.db";
const RESERVE: &str = "michaelmas.db-reserve";
const LOCK: &str = "server.lock";
const ADDRESS: &str = "server.url";
const IDLE_READERS: usize = 4;
const NEWER: &str = "it was written by a newer Michaelmas";

/// A role as the table of tokens holds it.
pub(crate) fn role_number(role: Role) -> i64 {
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
    writer: Writer,
    /// Held while the database is examined for damage, which `interrupt` cuts short.
    examining: Mutex<()>,
    interrupt: Mutex<Option<InterruptHandle>>,
    /// The system frees it however the process ends.
    lock: File,
}

impl Store {
    pub(crate) fn open(data: &Path, limits: Limits) -> Result<Store, ServerError> {
        let (lock, path, reserve) = (claim(data)?, data.join(DATABASE), data.join(RESERVE));
        let opening = |path: &Path| ServerError::doing(format!("open {}", path.display()));
        let reserve = Reserve::open(&reserve).map_err(opening(&reserve))?;
        // Made here to be private, for it holds the seeds. SQLite gives its other files the same permissions.
        private_file().open(&path).map_err(opening(&path))?;
        let mut connection = for_writing(&path).map_err(unopened(&path))?;
        schema::migrations().to_latest(&mut connection).map_err(|error| match error {
            rusqlite_migration::Error::MigrationDefinition(MigrationDefinitionError::DatabaseTooFarAhead) => {
                unusable(&path)(NEWER)
            }
            error => unusable(&path)(error),
        })?;
        checksums::keep(&connection).map_err(unusable(&path))?;
        let writer = Writer::start(connection, reserve, limits).map_err(ServerError::doing("start a thread"))?;
        let (readers, examining, interrupt) = Default::default();
        Ok(Store { path, readers, writer, examining, interrupt, lock })
    }

    /// Tells a second server where this one is. Nothing depends on it, so a full disk is no bar to starting.
    pub(crate) fn note_address(&self, url: &str) {
        fs::write(self.path.with_file_name(ADDRESS), url).ok();
    }

    /// Makes all of the writes or none, and returns once they are on disk.
    pub(crate) fn write(&self, id: &str, writes: Vec<Write>) -> Result<()> {
        self.writer.write(id, writes)
    }

    /// Reads the whole database from its file, and tells what is wrong with it.
    pub(crate) fn damage(&self) -> rusqlite::Result<Option<String>> {
        let _examining = locked(&self.examining);
        let connection = for_reading(&self.path)?;
        *locked(&self.interrupt) = Some(connection.get_interrupt_handle());
        check::damage(&connection)
    }

    /// The writer closes last, which folds the write-ahead log into the file.
    pub(crate) fn close(&self) {
        locked(&self.interrupt).iter().for_each(InterruptHandle::interrupt);
        let _examining = locked(&self.examining);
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

/// SQLite's own words for a file or a folder that is closed to this user do not name the cause.
fn unopened(path: &Path) -> impl FnOnce(rusqlite::Error) -> ServerError {
    |error| match error.sqlite_error_code() {
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            unusable(path)(format!("this user has no permission to read it, or to write in its folder ({error})"))
        }
        _ => unusable(path)(error),
    }
}

fn for_writing(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.pragma_update(None, "journal_mode", "wal")?;
    connection.pragma_update(None, "synchronous", "full")?;
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    // A full disk has no room for temporary files.
    connection.pragma_update(None, "temp_store", "memory")?;
    connection.pragma_update(None, "journal_size_limit", 16 << 20)?;
    Ok(connection)
}

fn for_reading(path: &Path) -> rusqlite::Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.pragma_update(None, "query_only", true)?;
    Ok(connection)
}
