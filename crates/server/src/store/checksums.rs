//! A checksum for each game and each file of content, since SQLite checks its own structure and not what rows say.
//!
//! Triggers add each row that is written and subtract each that goes, so a later write never hides damage. They belong
//! to the writer's connection alone, which leaves the file one that any SQLite tool can read.

use rusqlite::functions::{Context, FunctionFlags};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Result};

/// The tables whose rows are the owners. Every other table that is summed refers to `games`.
const OWNERS: [&str; 2] = ["games", "content"];

struct Summed {
    table: String,
    columns: Vec<String>,
}

impl Summed {
    fn all(db: &Connection) -> Result<Vec<Summed>> {
        let sql = r#"SELECT name FROM sqlite_schema AS it WHERE type = 'table' AND (name IN (?, ?)
            OR EXISTS (SELECT 1 FROM pragma_foreign_key_list(it.name) WHERE "table" = 'games' AND "from" = 'game'))"#;
        let tables: Vec<String> = db.prepare(sql)?.query_map(OWNERS, |row| row.get(0))?.collect::<Result<_>>()?;
        let mut columns = db.prepare("SELECT name FROM pragma_table_info(?) ORDER BY cid")?;
        let summed = |table: String| {
            let columns = columns.query_map([&table], |row| row.get(0))?.collect::<Result<_>>()?;
            Ok(Summed { table, columns })
        };
        tables.into_iter().map(summed).collect()
    }

    /// The SQL for whose `row` is, in words that the operator can be shown.
    fn owner(&self, row: &str) -> String {
        match &*self.table {
            "content" => format!("{row}.kind || ' ' || {row}.id"),
            "games" => format!("'game ' || {row}.id"),
            _ => format!("'game ' || {row}.game"),
        }
    }

    fn checksum(&self, row: &str) -> String {
        let values: Vec<_> = self.columns.iter().map(|column| format!("{row}.\"{column}\"")).collect();
        format!("checksum({})", values.join(", "))
    }

    fn triggers(&self) -> String {
        let change = |sign, row| {
            format!("UPDATE checksums SET sum = sum {sign} {} WHERE owner = {};", self.checksum(row), self.owner(row))
        };
        let (mut insert, mut delete) = (change('+', "new"), change('-', "old"));
        let (update, table) = (format!("{delete} {insert}"), &self.table);
        if OWNERS.contains(&&**table) {
            insert = format!("REPLACE INTO checksums VALUES ({}, {});", self.owner("new"), self.checksum("new"));
            delete = format!("DELETE FROM checksums WHERE owner = {};", self.owner("old"));
        }
        let trigger = |(event, body)| {
            format!("CREATE TEMP TRIGGER sum_{table}_{event} AFTER {event} ON main.{table} BEGIN {body} END;")
        };
        [("insert", insert), ("update", update), ("delete", delete)].map(trigger).concat()
    }

    /// A query for each owner's share of this table.
    fn sums(&self) -> String {
        // Grouping by the key itself lets SQLite read in order, and not sort every step of every game.
        let key = if OWNERS.contains(&&*self.table) { "rowid" } else { "game" };
        let (owner, checksum, table) = (self.owner("it"), self.checksum("it"), &self.table);
        format!("SELECT {owner} AS owner, sum({checksum}) AS part FROM {table} AS it GROUP BY {key}")
    }
}

/// The stored sums were made by this, so it never changes.
fn checksum(row: &mut Context<'_>) -> Result<u32> {
    let mut crc = crc32fast::Hasher::new();
    let mut add = |kind: u8, bytes: &[u8]| {
        crc.update(&[kind]);
        crc.update(&(bytes.len() as u64).to_le_bytes());
        crc.update(bytes);
    };
    for column in 0..row.len() {
        match row.get_raw(column) {
            ValueRef::Null => add(0, &[]),
            ValueRef::Integer(number) => add(1, &number.to_le_bytes()),
            ValueRef::Real(number) => add(2, &number.to_le_bytes()),
            ValueRef::Text(bytes) => add(3, bytes),
            ValueRef::Blob(bytes) => add(4, bytes),
        }
    }
    Ok(crc.finalize())
}

/// Teaches a connection the function `checksum`, and gives the tables to use it on.
fn prepare(db: &Connection) -> Result<Vec<Summed>> {
    db.create_scalar_function("checksum", -1, FunctionFlags::SQLITE_DETERMINISTIC, checksum)?;
    Summed::all(db)
}

fn sums_of_rows(db: &Connection) -> Result<String> {
    Ok(prepare(db)?.iter().map(Summed::sums).collect::<Vec<_>>().join(" UNION ALL "))
}

/// Has every write through this connection keep the checksums true.
pub(super) fn keep(db: &Connection) -> Result<()> {
    // Without this, a row that REPLACE removes fires no trigger.
    db.pragma_update(None, "recursive_triggers", true)?;
    prepare(db)?.iter().try_for_each(|table| db.execute_batch(&table.triggers()))
}

/// Takes the rows to be right as they stand.
pub(super) fn sum_anew(db: &Connection) -> Result<()> {
    let parts = sums_of_rows(db)?;
    db.execute("DELETE FROM checksums", [])?;
    db.execute(&format!("INSERT INTO checksums SELECT owner, sum(part) FROM ({parts}) GROUP BY owner"), []).map(drop)
}

/// The games and files whose rows are not those that were written.
pub(super) fn changed(db: &Connection) -> Result<Vec<String>> {
    let parts = format!("{} UNION ALL SELECT owner, -sum FROM checksums", sums_of_rows(db)?);
    let sql = format!("SELECT owner FROM ({parts}) GROUP BY owner HAVING sum(part) != 0");
    db.prepare(&sql)?.query_map([], |row| row.get(0))?.collect()
}
