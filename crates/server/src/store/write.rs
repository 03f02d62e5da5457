//! The one thread that writes. Orders that arrive together share a transaction, and so share the wait for the disk.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::{self, JoinHandle};

use michaelmas_game::saved::{FORMAT, Part};
use michaelmas_host::open_game::Role;
use michaelmas_host::store::{GameUpdate, Write};
use rusqlite::{Connection, Params, TransactionBehavior, params};

use super::role_number;
use crate::app::locked;
use crate::error::{Problem, Result};
use crate::secret::Hashed;

const LARGEST_BATCH: usize = 256;
/// Each browser that takes a game up gets a token of its own. Past this many the oldest lapses.
const MOST_HOST_TOKENS: u32 = 32;

struct Job {
    id: String,
    writes: Vec<Write>,
    done: SyncSender<Result<()>>,
}

pub(super) struct Writer(Mutex<Option<(Sender<Job>, JoinHandle<()>)>>);

impl Writer {
    pub(super) fn start(connection: Connection) -> std::io::Result<Writer> {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("writer".into()).spawn(move || work(connection, &queue))?;
        Ok(Writer(Mutex::new(Some((jobs, thread)))))
    }

    pub(super) fn write(&self, id: &str, writes: Vec<Write>) -> Result<()> {
        let (done, result) = mpsc::sync_channel(1);
        let sent =
            locked(&self.0).as_ref().and_then(|(jobs, _)| jobs.send(Job { id: id.to_owned(), writes, done }).ok());
        sent.and_then(|()| result.recv().ok()).unwrap_or_else(|| Err(Problem::internal("the writer has stopped")))
    }

    /// Finishes the writes in hand, and takes no more.
    pub(super) fn stop(&self) {
        if let Some((jobs, thread)) = locked(&self.0).take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

fn work(mut connection: Connection, queue: &Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let batch: Vec<_> = [first].into_iter().chain(queue.try_iter().take(LARGEST_BATCH)).collect();
        let is_written = commit(&mut connection, &batch).is_ok();
        if !is_written {
            // On a full disk the write-ahead log cannot grow, but once emptied it can be used again.
            connection.execute_batch("PRAGMA wal_checkpoint(RESTART)").ok();
        }
        for job in batch.chunks(1) {
            // Each is tried again alone, so that one game's fault refuses no other game's order.
            let result = if is_written { Ok(()) } else { commit(&mut connection, job).map_err(Problem::from) };
            job[0].done.send(result).ok();
        }
    }
}

fn commit(connection: &mut Connection, jobs: &[Job]) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for job in jobs {
        job.writes.iter().try_for_each(|write| make(&transaction, &job.id, write))?;
    }
    transaction.commit()
}

fn run(connection: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute(values).map(drop)
}

fn json(value: &impl serde::Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

fn make(db: &Connection, id: &str, write: &Write) -> rusqlite::Result<()> {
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
