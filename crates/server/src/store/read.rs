use michaelmas_game::SavedGame;
use michaelmas_game::content::{Kind, Source};
use michaelmas_game::saved::Part;
use michaelmas_host::api::Remark;
use michaelmas_host::open_game::Role;
use michaelmas_host::store::{Listed, StoredGame};
use rusqlite::types::Type;
use rusqlite::{Connection, Error, OptionalExtension, Params, Result, Row, params};
use serde::de::DeserializeOwned;

use super::{Store, role_numbered};
use crate::secret::Hashed;

const LISTED: &str = "SELECT id, created, updated, brief FROM games";

impl Store {
    pub(crate) fn role(&self, game: &str, Hashed(hash): Hashed) -> Result<Option<Role>> {
        let sql = "SELECT role FROM tokens WHERE hash = ? AND game = ?";
        self.read(|db| one(db, sql, params![hash, game], |row| row.get(0).map(role_numbered)).optional())
    }

    /// The caller holds the game's room, so nothing is written to it between these reads.
    pub(crate) fn game(&self, id: &str) -> Result<Option<StoredGame>> {
        self.read(|db| game(db, id))
    }

    pub(crate) fn listed(&self, id: &str) -> Result<Option<Listed>> {
        self.read(|db| one(db, &format!("{LISTED} WHERE id = ?"), [id], listed).optional())
    }

    pub(crate) fn list(&self) -> Result<Vec<Listed>> {
        self.read(|db| all(db, &format!("{LISTED} ORDER BY updated DESC, rowid DESC"), [], listed))
    }

    pub(crate) fn count(&self) -> Result<u32> {
        self.read(count)
    }

    /// The games in which a bot is to move, or a turn's time has run out.
    pub(crate) fn due(&self, now: i64) -> Result<Vec<String>> {
        self.read(|db| all(db, "SELECT id FROM games WHERE wake <= ?", [now], |row| row.get(0)))
    }

    pub(crate) fn talk(&self, game: &str, since: u32) -> Result<Vec<Remark>> {
        let sql = "SELECT remark FROM talk WHERE game = ? AND number >= ? ORDER BY number";
        self.read(|db| all(db, sql, params![game, since], first))
    }

    pub(crate) fn content(&self) -> Result<Vec<(Kind, Source)>> {
        let file = |row: &Row<'_>| Ok((first(row)?, Source::new(row.get_ref(1)?.as_str()?, row.get_ref(2)?.as_str()?)));
        self.read(|db| all(db, "SELECT json_quote(kind), id, text FROM content", [], file))
    }
}

pub(super) fn game(db: &Connection, id: &str) -> Result<Option<StoredGame>> {
    let sql = "SELECT format, head, setup, latest, company FROM states JOIN setups USING (game) WHERE game = ?";
    let stored = |row: &Row<'_>| {
        let steps: Vec<Part> = all(db, "SELECT step FROM steps WHERE game = ? ORDER BY number", [id], first)?;
        let (format, head, setup, latest) = (row.get(0)?, json(row, 1)?, json(row, 2)?, json(row, 3)?);
        Ok(StoredGame { saved: SavedGame { format, head, setup, steps, latest }, seating: json(row, 4)? })
    };
    one(db, sql, [id], stored).optional()
}

pub(super) fn count(db: &Connection) -> Result<u32> {
    one(db, "SELECT count(*) FROM games", [], |row| row.get(0))
}

fn one<T>(db: &Connection, sql: &str, values: impl Params, read: impl FnOnce(&Row<'_>) -> Result<T>) -> Result<T> {
    db.prepare_cached(sql)?.query_row(values, read)
}

fn all<T>(db: &Connection, sql: &str, values: impl Params, read: fn(&Row<'_>) -> Result<T>) -> Result<Vec<T>> {
    db.prepare_cached(sql)?.query_map(values, read)?.collect()
}

fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}

fn first<T: DeserializeOwned>(row: &Row<'_>) -> Result<T> {
    json(row, 0)
}

fn listed(row: &Row<'_>) -> Result<Listed> {
    Ok(Listed { id: row.get(0)?, created: row.get(1)?, updated: row.get(2)?, outline: json(row, 3).ok() })
}
