//! Reading the whole database for damage.

use michaelmas_game::session::VerifyError;
use rusqlite::{Connection, Error, ErrorCode, Result};

use super::{checksums, read, schema};

const MOST_NAMED: usize = 10;

/// What is wrong with the database, if anything. An error means that it could not be examined.
pub(super) fn damage(db: &Connection) -> Result<Option<String>> {
    // One transaction, so that a server's writes meanwhile are not seen by halves.
    match db.unchecked_transaction().and_then(|db| examine(&db)) {
        Err(error) if shows_damage(&error) => Ok(Some(error.to_string())),
        examined => examined,
    }
}

/// Our queries are sound, so they fail either for damage or for one of these reasons.
pub(super) fn shows_damage(error: &Error) -> bool {
    use ErrorCode::*;
    !matches!(
        error.sqlite_error_code(),
        Some(
            CannotOpen
                | DatabaseBusy
                | DatabaseLocked
                | DiskFull
                | FileLockingProtocolFailed
                | OperationInterrupted
                | OutOfMemory
                | PermissionDenied
                | ReadOnly
                | SystemIoFailure
        )
    )
}

fn examine(db: &Connection) -> Result<Option<String>> {
    let structure: String = db.query_row("PRAGMA main.integrity_check(1)", [], |row| row.get(0))?;
    let format = schema::format_of(db)?;
    if structure != "ok" {
        return Ok(structure.lines().last().map(str::to_owned));
    } else if !(1..=schema::FORMAT).contains(&format) || !schema::is_as_written(db, format)? {
        return Ok(Some("its tables are not those that Michaelmas makes".into()));
    }
    let changed = if format < schema::FIRST_WITH_CHECKSUMS { unplayable(db)? } else { checksums::changed(db)? };
    let named = changed[..changed.len().min(MOST_NAMED)].join(", ");
    Ok(match changed.len() {
        0 => None,
        1..=MOST_NAMED => Some(format!("what is stored of {named} has changed")),
        count => Some(format!("what is stored of {named} and {} more has changed", count - MOST_NAMED)),
    })
}

/// With no checksums to go by, each game is opened and played again.
fn unplayable(db: &Connection) -> Result<Vec<String>> {
    let mut ids = db.prepare("SELECT id FROM games UNION SELECT game FROM steps UNION SELECT game FROM tokens")?;
    let mut unplayable = Vec::new();
    for id in ids.query_map([], |row| row.get::<_, String>(0))? {
        let id = id?;
        let stored = read::game(db, &id).or_else(|error| if shows_damage(&error) { Ok(None) } else { Err(error) })?;
        let holds = stored.is_some_and(|stored| match michaelmas_host::verify(&stored.saved) {
            Ok(_) => true,
            Err(VerifyError::Partial | VerifyError::Revision { .. }) => michaelmas_host::open(&stored.saved).is_ok(),
            Err(_) => false,
        });
        unplayable.extend((!holds).then(|| format!("game {id}")));
    }
    Ok(unplayable)
}
