//! The database's tables, format by format.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::checksums;

pub(super) const FORMAT: usize = 2;
pub(super) const FIRST_WITH_CHECKSUMS: usize = 2;

/// A released migration is never changed; a new one goes after it. One that alters rows ends with `sum_anew`.
pub(super) fn migrations() -> Migrations<'static> {
    let all: [M<'_>; FORMAT] = [
        M::up(include_str!("../../migrations/1-games.sql")),
        M::up_with_hook(include_str!("../../migrations/2-checksums.sql"), |db| Ok(checksums::sum_anew(db)?)),
    ];
    Migrations::from_iter(all)
}

pub(super) fn format_of(db: &Connection) -> rusqlite::Result<usize> {
    db.pragma_query_value(None, "user_version", |row| row.get(0)).map(|format: i32| format as u32 as usize)
}

/// Whether our tables and indexes are those of this format. Any that the operator's own tools have added may stay.
pub(super) fn is_as_written(db: &Connection, format: usize) -> rusqlite::Result<bool> {
    let blank = |format| {
        let mut blank = Connection::open_in_memory()?;
        migrations().to_version(&mut blank, format).expect("the migrations apply to an empty database");
        definitions(&blank)
    };
    let (mut found, ours) = (definitions(db)?, blank(FORMAT)?);
    found.retain(|[name, ..]| ours.iter().any(|[our_name, ..]| our_name == name));
    Ok(found == blank(format)?)
}

fn definitions(db: &Connection) -> rusqlite::Result<Vec<[String; 4]>> {
    // A build on Windows may have had other line endings in its migrations.
    let sql = "SELECT name, type, tbl_name, replace(ifnull(sql, ''), char(13), '') FROM sqlite_schema ORDER BY name";
    db.prepare(sql)?.query_map([], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?]))?.collect()
}
