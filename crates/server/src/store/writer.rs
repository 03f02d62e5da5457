//! The one thread that writes. Orders that arrive together share a transaction, and so share the wait for the disk.
//!
//! The limits on games and on size are checked here, inside the transaction, so they hold however requests race.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::{self, JoinHandle};

use michaelmas_game::wording::{counted, thousands};
use michaelmas_host::store::Write;
use rusqlite::{Connection, TransactionBehavior};

use super::reserve::Reserve;
use super::{read, write};
use crate::Limits;
use crate::app::locked;
use crate::error::{DISK_FULL, Problem, Result, is_disk_fault};

const LARGEST_BATCH: usize = 256;

struct Job {
    id: String,
    writes: Vec<Write>,
    done: SyncSender<Result<()>>,
}

impl Job {
    fn creates(&self) -> bool {
        self.writes.iter().any(|write| matches!(write, Write::Create { .. }))
    }

    fn only_deletes(&self) -> bool {
        self.writes.iter().all(|write| matches!(write, Write::Delete | Write::DeleteContent(_)))
    }
}

pub(super) struct Writer(Mutex<Option<(Sender<Job>, JoinHandle<()>)>>);

impl Writer {
    pub(super) fn start(connection: Connection, reserve: Reserve, limits: Limits) -> std::io::Result<Writer> {
        let (jobs, queue) = mpsc::channel();
        let database = Database { connection, reserve, limits, may_grow: true };
        let thread = thread::Builder::new().name("writer".into()).spawn(move || database.work(&queue))?;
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

enum Unwritten {
    PastMostGames,
    PastMostStorage,
    NoReserve,
    Failed(rusqlite::Error),
}

impl From<rusqlite::Error> for Unwritten {
    fn from(error: rusqlite::Error) -> Unwritten {
        Unwritten::Failed(error)
    }
}

fn lacked_room(result: &Result<(), Unwritten>) -> bool {
    matches!(result, Err(Unwritten::Failed(error)) if is_disk_fault(error))
}

struct Database {
    connection: Connection,
    reserve: Reserve,
    limits: Limits,
    /// Not while the reserve is short, or growth would use up the room that deleting needs.
    may_grow: bool,
}

impl Database {
    fn work(mut self, queue: &Receiver<Job>) {
        self.fill_reserve();
        while let Ok(first) = queue.recv() {
            let batch: Vec<_> = [first].into_iter().chain(queue.try_iter().take(LARGEST_BATCH)).collect();
            let is_written = self.commit(&batch).is_ok();
            for job in &batch {
                // Each is tried again alone, so that one game's fault refuses no other game's order.
                let result = if is_written { Ok(()) } else { self.commit_alone(job) };
                job.done.send(result.map_err(|unwritten| self.problem(unwritten))).ok();
            }
            self.fill_reserve();
        }
    }

    fn commit_alone(&mut self, job: &Job) -> Result<(), Unwritten> {
        let jobs = std::slice::from_ref(job);
        self.fill_reserve();
        let mut result = self.commit(jobs);
        if lacked_room(&result) {
            self.rewind_log();
            result = self.commit(jobs);
        }
        if lacked_room(&result) && job.only_deletes() {
            self.reserve.release();
            self.rewind_log();
            result = self.commit(jobs);
            self.rewind_log();
        }
        result
    }

    fn commit(&mut self, jobs: &[Job]) -> Result<(), Unwritten> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let before = size(&transaction)?;
        for job in jobs {
            if job.creates() && read::count(&transaction)? >= self.limits.games {
                return Err(Unwritten::PastMostGames);
            }
            job.writes.iter().try_for_each(|it| write::make(&transaction, &job.id, it))?;
        }
        let after = size(&transaction)?;
        if after > before && !jobs.iter().all(Job::only_deletes) {
            if after > u64::from(self.limits.storage_mib) << 20 {
                return Err(Unwritten::PastMostStorage);
            } else if !self.may_grow {
                return Err(Unwritten::NoReserve);
            }
        }
        Ok(transaction.commit()?)
    }

    /// On a full disk the write-ahead log cannot grow, but once emptied it can be used again.
    fn rewind_log(&self) {
        self.connection.execute_batch("PRAGMA wal_checkpoint(RESTART)").ok();
    }

    fn fill_reserve(&mut self) {
        self.may_grow = size(&self.connection).is_ok_and(|size| self.reserve.fill(size));
    }

    fn problem(&self, unwritten: Unwritten) -> Problem {
        let Limits { games, storage_mib, .. } = self.limits;
        match unwritten {
            Unwritten::PastMostGames => {
                Problem::too_many(format!("this server keeps at most {}; delete one", counted(games, "game")))
            }
            Unwritten::PastMostStorage => Problem::no_room(&format!(
                "the server's database has reached its limit of {} MiB (--max-storage)",
                thousands(storage_mib)
            )),
            Unwritten::NoReserve => Problem::no_room(DISK_FULL),
            Unwritten::Failed(error) => error.into(),
        }
    }
}

/// In bytes, free pages included.
fn size(db: &Connection) -> rusqlite::Result<u64> {
    let number = |name| db.pragma_query_value(None, name, |row| row.get::<_, u32>(0)).map(u64::from);
    Ok(number("page_count")? * number("page_size")?)
}
