//! The SQL for each kind of write.

use michaelmas_game::saved::{FORMAT, Part};
use michaelmas_host::open_game::Role;
use michaelmas_host::store::{GameUpdate, Write};
use rusqlite::{Connection, Params, params};

use super::role_number;
use crate::secret::Hashed;

/// Each browser that takes a game up gets a token of its own. Past this many the oldest lapses.
const MOST_HOST_TOKENS: u32 = 32;

fn run(connection: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute(values).map(drop)
}

fn json(value: &impl serde::Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

pub(super) fn make(db: &Connection, id: &str, write: &Write) -> rusqlite::Result<()> {
    match write {
        Write::Create { time, setup, steps } => {
            run(db, "INSERT INTO games VALUES (?1, ?2, ?2, NULL, '')", params![id, time])?;
            run(db, "INSERT INTO setups VALUES (?, ?)", [id, setup.get()])?;
            add_steps(db, id, 0, steps)
        }
        Write::Update(update) => update_game(db, id, update),
        Write::Delete => run(db, "DELETE FROM games WHERE id = ?", [id]),
        Write::Grant(role, token) => {
            let Hashed(hash) = Hashed::of(token);
            run(db, "INSERT INTO tokens VALUES (?, ?, ?)", params![hash, id, role_number(*role)])?;
            let lapse = "DELETE FROM tokens WHERE rowid IN
                    (SELECT rowid FROM tokens WHERE game = ? AND role = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
            run(db, lapse, params![id, role_number(*role), if *role == Role::Host { MOST_HOST_TOKENS } else { 1 }])
        }
        Write::Revoke(role) => {
            run(db, "DELETE FROM tokens WHERE game = ? AND role = ?", params![id, role_number(*role)])
        }
        Write::Say(said) => run(db, "INSERT INTO talk VALUES (?, ?, ?)", params![id, said.number, json(said)?]),
        Write::SaveContent(kind, source) => {
            run(db, "REPLACE INTO content VALUES (? ->> '$', ?, ?)", [&json(kind)?, id, &source.text])
        }
        Write::DeleteContent(kind) => {
            run(db, "DELETE FROM content WHERE kind = ? ->> '$' AND id = ?", [&json(kind)?, id])
        }
    }
}

fn update_game(db: &Connection, id: &str, update: &GameUpdate) -> rusqlite::Result<()> {
    let GameUpdate { time, wake, outline, seating, changes } = update;
    run(db, "UPDATE games SET updated = ?, wake = ?, brief = ? WHERE id = ?", params![time, wake, json(outline)?, id])?;
    let state = "INSERT INTO states VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT (game) DO UPDATE SET format = ?2, head = ?3, company = ?4, latest = ?5";
    run(db, state, params![id, FORMAT, json(&changes.head)?, json(seating)?, changes.latest.get()])?;
    let kept = changes.kept_steps as i64;
    run(db, "DELETE FROM steps WHERE game = ? AND number >= ?", params![id, kept])?;
    add_steps(db, id, kept, &changes.new_steps)
}

fn add_steps(db: &Connection, id: &str, first: i64, steps: &[Part]) -> rusqlite::Result<()> {
    let mut insert = db.prepare_cached("INSERT INTO steps VALUES (?, ?, ?)")?;
    (first..).zip(steps).try_for_each(|(number, step)| insert.execute(params![id, number, step.get()]).map(drop))
}
